//! `search`: finds names and functions by the words in them and in their descriptions.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use crate::{
    catalog::{
        self, Entry, FunctionEntry,
        others::{self, Other},
    },
    commands::Outcome,
    output::{Column, Output, say},
};

/// What `search` finds. Its fields are those of the JSON form.
#[derive(Serialize)]
struct Found {
    entries: Vec<Entry>,
    functions: Vec<FunctionEntry>,
    others: Vec<Other>,
}

pub fn run(out: &mut Output, words: &[String]) -> Result<Outcome> {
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
    // A name with the words side by side is the best match, and a shorter one has less else in it.
    let side_by_side = words.join("_");
    entries.sort_by_cached_key(|entry| {
        let is_version_macro = entry.name.ends_with("_EXTENSION_VERSION");
        let is_in_name = has_all_words(&[entry.name, &entry.aliases.join(" ")]);
        let is_phrase = entry.name.to_lowercase().contains(&side_by_side);
        (is_version_macro, !is_in_name, !is_phrase, is_in_name.then_some(entry.name.len()))
    });
    let functions = catalog::functions().filter(|row| has_all_words(&[row.name, &row.origin]));
    let others = others::all().filter(|it| has_all_words(&[it.name, it.source]));
    let found = Found { entries, functions: functions.collect(), others: others.collect() };

    let is_found = found.entries.len() + found.functions.len() + found.others.len() > 0;
    if out.json {
        out.document_of(&found)?;
    } else if is_found {
        print_found(out, &found)?;
    } else {
        say("note", format_args!("nothing matches \"{phrase}\"; try fewer or shorter words"));
    }
    Ok(Outcome::success_if(is_found))
}

fn print_found(out: &mut Output, Found { entries, functions, others }: &Found) -> io::Result<()> {
    let mut gap = "";
    if !entries.is_empty() {
        catalog::print_entries(out, entries)?;
        gap = "\n";
    }
    if !functions.is_empty() {
        write!(out, "{gap}")?;
        catalog::print_functions(out, functions)?;
        gap = "\n";
    }
    if !others.is_empty() {
        write!(out, "{gap}")?;
        let rows = others.iter().map(|it| [it.value.to_string(), it.name.into(), it.source.into()]);
        let columns = ["VALUE", "OUTSIDE KHRONOS", "SOURCE"].map(Column::Always);
        out.table(columns, &Vec::from_iter(rows))?;
    }
    Ok(())
}
