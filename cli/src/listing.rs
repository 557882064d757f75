//! `list` and `search`.

use std::{io, str::FromStr};

use anyhow::Result;
use clnames::debuginfo::Set;
use serde::Serialize;

use crate::{
    Outcome,
    catalog::{self, Entry, Kind, Type},
    output::{Output, say},
};

/// What `list` shows.
#[derive(Clone, Copy)]
pub enum Selection {
    Types,
    Constants,
    Set(Set),
    Type(Type),
}

/// A type in the JSON forms.
#[derive(Serialize)]
pub struct TypeRow {
    name: String,
    kind: &'static str,
    members: usize,
}

impl FromStr for Selection {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_ascii_lowercase().as_str() {
            "types" => Ok(Self::Types),
            "constants" => Ok(Self::Constants),
            name => catalog::find_set(name)
                .map_or_else(|| catalog::find_type(text).map(Self::Type), |set| Ok(Self::Set(set))),
        }
    }
}

pub fn list(out: &mut Output, selection: Selection) -> Result<Outcome> {
    let entries: Vec<_> = match selection {
        Selection::Types => return list_types(out),
        Selection::Constants => catalog::constants().collect(),
        Selection::Set(set) => {
            catalog::debuginfo().filter(|entry| entry.set == Some(set.name())).collect()
        }
        Selection::Type(ty) if ty.info == clnames::Status::type_info() => {
            catalog::statuses().collect()
        }
        Selection::Type(ty) => ty.entries().collect(),
    };
    show(out, &entries)?;
    Ok(Outcome::Success)
}

pub fn search(out: &mut Output, words: &[String]) -> Result<Outcome> {
    let phrase = words.join(" ");
    let words: Vec<_> = phrase.split_whitespace().map(str::to_lowercase).collect();
    let has_all = |text: String| {
        let text = text.to_lowercase();
        words.iter().all(|word| text.contains(word))
    };
    let names = |entry: &Entry| format!("{} {}", entry.name, entry.aliases.join(" "));
    let mut entries: Vec<_> =
        (catalog::statuses().chain(catalog::constants()).chain(catalog::debuginfo()))
            .filter(|entry| {
                let description = entry.description.unwrap_or_default();
                has_all(format!(
                    "{} {} {} {description}",
                    names(entry),
                    entry.type_names(),
                    entry.provenance()
                ))
            })
            .collect();
    // A match in the name is the better one.
    entries.sort_by_cached_key(|entry| !has_all(names(entry)));

    if entries.is_empty() && !out.json {
        say("note", format_args!("nothing matches \"{phrase}\"; try fewer or shorter words"));
    } else {
        show(out, &entries)?;
    }
    Ok(Outcome::success_if(!entries.is_empty()))
}

fn show(out: &mut Output, entries: &[Entry]) -> io::Result<()> {
    if out.json { out.document("entries", entries) } else { table(out, entries) }
}

/// A row for each name. Only a status has names that are no entries of their own.
pub fn table(out: &mut Output, entries: &[Entry]) -> io::Result<()> {
    let mut rows = Vec::new();
    for entry in entries {
        let row = |name: &str, origin| {
            [entry.value.to_string(), entry.hex.clone(), name.into(), entry.type_names(), origin]
        };
        rows.push(row(entry.name, entry.provenance()));
        let aliases = entry.aliases.iter().filter(|_| entry.kind == Kind::Status);
        rows.extend(aliases.map(|alias| row(alias, "(alias)".into())));
    }
    out.table(["VALUE", "HEX", "NAME", "TYPE", "ORIGIN"], &rows)
}

pub fn type_rows() -> Vec<TypeRow> {
    let row = |ty: Type| TypeRow {
        name: ty.to_string(),
        kind: if ty.info.is_flags() { "flags" } else { "enum" },
        members: ty.info.members().len(),
    };
    catalog::types().map(row).collect()
}

fn list_types(out: &mut Output) -> Result<Outcome> {
    if out.json {
        out.document("types", type_rows())?;
    } else {
        let rows: Vec<_> = type_rows()
            .into_iter()
            .map(|row| [row.name, row.kind.into(), row.members.to_string()])
            .collect();
        out.table(["TYPE", "KIND", "NAMES"], &rows)?;
    }
    Ok(Outcome::Success)
}
