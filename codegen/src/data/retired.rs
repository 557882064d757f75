//! `headers/retired.toml`: what upstream dropped, kept so that dependents still build.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{DataFile, Identifier, Number, Schema1};
use crate::{
    Release, Result,
    model::{Entry, Family, Member, Model, Operand, Origin, Scope, Shape, Type},
};

const COMMENT: &str = "\
# Names and types that upstream dropped, moved or reshaped. The crate keeps them, so
# that no dependent's build breaks. `cargo xtask bump` rewrites this file.
";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Retired {
    schema: Schema1,
    #[serde(default, rename = "type", skip_serializing_if = "Vec::is_empty")]
    pub types: Vec<RetiredType>,
    #[serde(default, rename = "name", skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<RetiredName>,
}

/// A type that is gone, or that keeps a shape which upstream has changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredType {
    pub scope: Scope,
    pub name: Identifier,
    pub removed_in: Option<Release>,
    pub shape: Shape,
}

/// A name that is gone from one type, or from the untyped names.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredName {
    pub scope: Scope,
    pub name: Identifier,
    #[serde(rename = "type")]
    pub ty: Option<String>,
    pub rust: Identifier,
    value: Number,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    token: bool,
    removed_in: Release,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub moved: bool,
    origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    operands: Vec<Operand>,
}

impl DataFile for Retired {
    const PATH: &'static str = "headers/retired.toml";
}

impl Retired {
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.render(COMMENT)
    }

    /// Records each type of `old` that `new` lacks or shapes otherwise.
    pub fn keep_types(&mut self, old: &Model, new: &Model, release: impl Fn(Scope) -> Release) {
        for (old_family, new_family) in old.families.iter().zip(&new.families) {
            for ty in &old_family.types {
                let removed_in = match new_family.types.iter().find(|other| other.name == ty.name) {
                    Some(other) if other.shape == ty.shape => continue,
                    Some(_) => None,
                    None => {
                        Some(ty.removed_in.clone().unwrap_or_else(|| release(old_family.scope)))
                    }
                };
                let (scope, name) = (old_family.scope, Identifier(ty.name.clone()));
                self.types.push(RetiredType { scope, name, removed_in, shape: ty.shape });
            }
        }
        self.types.sort_by_key(|ty| (ty.scope, ty.name.0.clone()));
    }

    /// Records each name of `old` that `new` lacks in the same place, and no others.
    pub fn keep_names(&mut self, old: &Model, new: &Model, release: impl Fn(Scope) -> Release) {
        self.names.clear();
        for (old_family, new_family) in old.families.iter().zip(&new.families) {
            let kept: BTreeSet<_> = new_family.members().map(place).collect();
            let lost = old_family.members().filter(|&member| !kept.contains(&place(member)));
            self.names.extend(lost.map(|lost| {
                let record = RetiredName::new(old_family, lost, &release(old_family.scope));
                let lives_on = new_family.live_entries().any(|entry| entry.name == record.name.0);
                RetiredName { moved: record.moved || lives_on, ..record }
            }));
        }
        self.names.sort_by_key(|name| (name.scope, name.name.0.clone(), name.ty.clone()));
    }
}

fn place<'a>((ty, member): (Option<&'a Type>, &'a Member)) -> (Option<&'a str>, &'a str) {
    (ty.map(|ty| ty.name.as_str()), &member.entry.name)
}

impl RetiredName {
    fn new(family: &Family, (ty, member): (Option<&Type>, &Member), release: &Release) -> Self {
        let entry = member.entry.clone();
        Self {
            scope: family.scope,
            name: Identifier(entry.name),
            ty: ty.map(|ty| ty.name.clone()),
            rust: Identifier(member.rust_name.clone()),
            value: Number { value: entry.value, four_hex_digits: false },
            token: entry.four_hex_digits,
            removed_in: entry.removed_in.unwrap_or_else(|| release.clone()),
            moved: entry.moved,
            origin: entry.origin,
            operands: entry.operands,
        }
    }

    pub fn to_entry(&self) -> Entry {
        Entry {
            name: self.name.0.clone(),
            value: self.value.value,
            types: self.ty.iter().cloned().collect(),
            origin: self.origin.clone(),
            four_hex_digits: self.token,
            operands: self.operands.clone(),
            removed_in: Some(self.removed_in.clone()),
            moved: self.moved,
            ..Entry::default()
        }
    }
}
