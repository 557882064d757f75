//! The commands `list` and `search`, which print tables of names.

use std::{
    io::{self, Write},
    str::FromStr,
};

use anyhow::Result;
use clnames::debuginfo::Set;
use serde::Serialize;

use crate::{
    Outcome,
    catalog::{self, Entry, FunctionRow, Kind, Type},
    output::{Output, say},
};

/// What `list` shows.
#[derive(Clone, Copy)]
pub enum Selection {
    Types,
    Constants,
    Functions,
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
            "functions" => Ok(Self::Functions),
            name => {
                name.parse().map(Self::Set).or_else(|_| catalog::find_type(text).map(Self::Type))
            }
        }
    }
}

pub fn list(out: &mut Output, selection: Selection) -> Result<Outcome> {
    let entries: Vec<_> = match selection {
        Selection::Types => return list_types(out),
        Selection::Functions => return list_functions(out),
        Selection::Constants => catalog::constants().collect(),
        Selection::Set(set) => {
            catalog::debuginfo().filter(|entry| entry.set == Some(set.name())).collect()
        }
        Selection::Type(ty) if ty.info == clnames::Status::type_info() => {
            catalog::statuses().collect()
        }
        Selection::Type(ty) => ty.entries().collect(),
    };
    if out.json {
        out.document("entries", entries)?;
    } else {
        table(out, &entries)?;
    }
    Ok(Outcome::Success)
}

/// What `search` finds. Its fields are those of the JSON form.
#[derive(Serialize)]
struct Found {
    entries: Vec<Entry>,
    functions: Vec<FunctionRow>,
}

pub fn search(out: &mut Output, words: &[String]) -> Result<Outcome> {
    let phrase = words.join(" ");
    let words: Vec<_> = phrase.split_whitespace().map(str::to_lowercase).collect();
    let has_all_words = |texts: &[&str]| {
        let text = texts.join(" ").to_lowercase();
        words.iter().all(|word| text.contains(word))
    };

    let mut entries: Vec<_> =
        catalog::statuses().chain(catalog::constants()).chain(catalog::debuginfo()).collect();
    entries.retain(|entry| {
        let (aliases, types, origins) =
            (entry.aliases.join(" "), entry.type_names(), entry.provenance());
        has_all_words(&[
            entry.name,
            &aliases,
            &types,
            &origins,
            entry.description.unwrap_or_default(),
        ])
    });
    // Entries that match by name come first.
    entries.sort_by_cached_key(|entry| !has_all_words(&[entry.name, &entry.aliases.join(" ")]));
    let functions = catalog::functions().filter(|row| has_all_words(&[row.name, &row.origin]));
    let found = Found { entries, functions: functions.collect() };

    let is_found = !found.entries.is_empty() || !found.functions.is_empty();
    if out.json {
        out.document_of(&found)?;
    } else if is_found {
        print_found(out, &found)?;
    } else {
        say("note", format_args!("nothing matches \"{phrase}\"; try fewer or shorter words"));
    }
    Ok(Outcome::success_if(is_found))
}

fn print_found(out: &mut Output, Found { entries, functions }: &Found) -> io::Result<()> {
    if !entries.is_empty() {
        table(out, entries)?;
    }
    if !entries.is_empty() && !functions.is_empty() {
        writeln!(out)?;
    }
    if !functions.is_empty() {
        function_table(out, functions)?;
    }
    Ok(())
}

/// Prints a row for each name. The aliases of a status get rows too, since unlike other aliases
/// they are not entries of their own.
pub fn table(out: &mut Output, entries: &[Entry]) -> io::Result<()> {
    let mut rows = Vec::new();
    for entry in entries {
        let row = |name: &str, origin| {
            let (value, returns) =
                (entry.value.to_string(), entry.returns.clone().unwrap_or_default());
            [value, entry.hex.clone(), name.into(), entry.type_names(), origin, returns]
        };
        rows.push(row(entry.name, entry.provenance()));
        if entry.kind == Kind::Status {
            for (alias, origin) in &entry.alias_origins {
                rows.push(row(alias, format!("{origin} (alias)")));
            }
        }
    }
    out.table(["VALUE", "HEX", "NAME", "TYPE", "ORIGIN", "RETURNS"], &rows)
}

fn function_table(out: &mut Output, functions: &[FunctionRow]) -> io::Result<()> {
    let rows: Vec<_> = functions.iter().map(|row| [row.name.into(), row.origin.clone()]).collect();
    out.table(["FUNCTION", "ORIGIN"], &rows)
}

fn list_functions(out: &mut Output) -> Result<Outcome> {
    let functions: Vec<_> = catalog::functions().collect();
    if out.json {
        out.document("functions", functions)?;
    } else {
        function_table(out, &functions)?;
    }
    Ok(Outcome::Success)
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
