//! Sorts the names of one scope into their types, names them for Rust, and groups them by value.

use std::collections::BTreeMap;

use super::{naming, precedence::precedence};
use crate::{
    data::{CuratedData, DataFile, exceptions::Exceptions},
    error::{Error, Result},
    model::{Entry, Family, Member, Repr, Scope, Shape, Type, Value},
    read::ScopeNames,
};

pub(super) fn family(names: ScopeNames, curated: &CuratedData) -> Result<Family> {
    let ScopeNames { scope, c_prefix, mut entries, shapes } = names;
    for entry in &mut entries {
        entry.types.retain(|ty| shapes.get(ty).is_some_and(|shape| shape.repr.holds(entry.value)));
        entry.repr = scope.is_opencl().then(|| raw_type(entry, &shapes, &curated.exceptions));
        entry.types.sort();
        entry.types.dedup();
    }

    let builder = Builder { scope, c_prefix, entries: &entries, curated };
    let mut types = Vec::new();
    for (name, shape) in shapes {
        types.push(builder.ty(name, shape)?);
    }
    types.retain(|ty| !ty.values.is_empty());
    let mut taken = BTreeMap::new();
    for ty in &types {
        if let Some(other) = taken.insert(&ty.rust_name, &ty.name) {
            return Err(collision(other, &ty.name, &ty.rust_name));
        }
    }

    let untyped = entries.iter().filter(|entry| entry.types.is_empty());
    let untyped = builder.members(untyped, c_prefix, |name| naming::untyped_name(scope, name))?;
    Ok(Family { scope, entries, types, untyped })
}

/// The type of a plain constant: that of the first type that its heading names, or else the one
/// that an exception gives it, or else the one that it has in C.
fn raw_type(entry: &Entry, shapes: &BTreeMap<String, Shape>, exceptions: &Exceptions) -> Repr {
    if let Some(first) = entry.types.first() {
        return shapes[first].repr;
    }
    let given = exceptions.raw_type_of_untyped(&entry.name);
    let given = given.filter(|repr| repr.on_64_bits().holds(repr.convert(entry.value)));
    given.or(entry.repr).unwrap_or(Repr::of_literal(entry.value))
}

struct Builder<'a> {
    scope: Scope,
    c_prefix: &'static str,
    entries: &'a [Entry],
    curated: &'a CuratedData,
}

impl<'a> Builder<'a> {
    fn ty(&self, name: String, shape: Shape) -> Result<Type> {
        let Self { scope, c_prefix, .. } = *self;
        let c_name = format!("{c_prefix}{name}");
        // `spirv.h` puts the type's name before each enumerant; the other headers do not.
        let (member_prefix, c_prefixes) = match scope {
            Scope::Spirv => (c_name.as_str(), vec![c_name.clone()]),
            Scope::Set(set) => (c_prefix, set.files.iter().map(|it| it.prefix.into()).collect()),
            Scope::Status | Scope::Constant => ("", Vec::new()),
        };
        let entries = self.entries.iter().filter(|entry| entry.types.contains(&name));
        let usual_name = |member: &str| naming::member_name(scope, &name, shape.flags, member);
        let members = self.members(entries, member_prefix, usual_name)?;
        let renamed = self.curated.exceptions.rust_name(&name);
        Ok(Type {
            rust_name: naming::not_reserved(
                scope,
                renamed.unwrap_or(naming::type_name(scope, &name)),
            ),
            values: self.values(members),
            c_name: (scope != Scope::Status).then_some(c_name),
            c_prefixes,
            name,
            shape,
        })
    }

    /// Two live names must differ in Rust. A retired name gives way, and gains an underscore.
    fn members(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        c_prefix: &str,
        usual_name: impl Fn(&str) -> String,
    ) -> Result<Vec<Member>> {
        let mut members = Vec::<Member>::new();
        for entry in entries {
            let renamed = self.curated.exceptions.rust_name(&entry.name);
            let mut rust_name = renamed.unwrap_or_else(|| usual_name(&entry.name));
            while let Some(other) = members.iter().find(|other| other.rust_name == rust_name) {
                if !entry.is_retired() {
                    return Err(collision(&other.entry.name, &entry.name, &rust_name));
                }
                rust_name.push('_');
            }
            let c_name = format!("{c_prefix}{}", entry.name);
            members.push(Member { rust_name, entry: entry.clone(), c_name });
        }
        Ok(members)
    }

    /// A value stands where its canonical name stands in the headers.
    fn values(&self, members: Vec<Member>) -> Vec<Value> {
        let mut ranked: Vec<_> = members.into_iter().enumerate().collect();
        ranked.sort_by_key(|(_, member)| precedence(&member.entry));

        let mut by_number = BTreeMap::<_, (usize, Value)>::new();
        for (position, member) in ranked {
            let (number, description) = (member.entry.value, self.description(&member.entry));
            match by_number.get_mut(&number) {
                None => {
                    let (aliases, former) = (Vec::new(), Vec::new());
                    let value = Value { canonical: member, aliases, former, description };
                    by_number.insert(number, (position, value));
                }
                // Names that were retired together are still each other's aliases.
                Some((_, value)) if member.entry.removed_in == value.canonical.entry.removed_in => {
                    value.description = value.description.take().or(description);
                    value.aliases.push(member);
                }
                Some((_, value)) => value.former.push(member),
            }
        }
        let in_header_order: BTreeMap<_, _> = by_number.into_values().collect();
        in_header_order.into_values().collect()
    }

    fn description(&self, entry: &Entry) -> Option<String> {
        let line = self.curated.descriptions.0.get(&entry.name);
        line.filter(|_| self.scope == Scope::Status).map(|line| line.as_str().to_owned())
    }
}

fn collision(first: &str, second: &str, rust_name: &str) -> Error {
    Error::new(
        format_args!("{first} and {second}"),
        format_args!("both would be {rust_name} in Rust"),
        format_args!("give the newer one a [[rename]] entry in {}", Exceptions::PATH),
    )
}
