//! The entries that a table lacks, in its own style, for a person to paste.

use std::collections::BTreeMap;

use clnames::Status;

use super::template::Template;
use crate::tables::{
    errors::{Entry, Kind},
    file::File,
    source::Source,
    table::Table,
};

pub struct Paste {
    /// That of the entry which they follow.
    pub line: usize,
    /// In an array, the index of the first. The others have the next ones.
    pub index: Option<u32>,
    /// With their indentation.
    pub entries: Vec<String>,
}

/// Empty if no two entries of the table are written alike.
pub fn pastes(files: &[File], table: &Table) -> Vec<Paste> {
    let (file, part) = table.parts[0].get(files);
    let source = &file.source;
    let sound = part.entries.iter().filter(|entry| entry.finding.wrong().is_none());
    let models: Vec<_> = sound.map(|entry| (entry.tokens.clone(), entry.status)).collect();
    let Some(template) = Template::of(source, &models) else { return Vec::new() };

    let mut missing = table.missing.clone();
    missing.sort_by_key(|status| (status.raw() > 0, status.raw().abs()));
    let mut pastes: BTreeMap<(usize, i64), Paste> = BTreeMap::new();
    for (count, status) in (0..).zip(missing) {
        let index = u32::try_from(-status.raw()).ok().filter(|_| part.kind == Kind::Array);
        let line = source.line(entry_before(&part.entries, status).tokens.end - 1);
        // Consecutive indices have the same distance from their count.
        let stretch = index.map_or(0, |index| i64::from(index) - count);
        let paste =
            pastes.entry((line, stretch)).or_insert(Paste { line, index, entries: Vec::new() });
        let entry = source.indent(template.tokens.start).to_owned() + &template.fill(status);
        paste.entries.push(Source::readable(&entry));
    }
    pastes.into_values().collect()
}

/// The entry with the nearest higher code, or else the last.
fn entry_before(entries: &[Entry], status: Status) -> &Entry {
    let higher = entries.iter().filter(|entry| entry.status.raw() > status.raw());
    higher.min_by_key(|entry| entry.status.raw()).unwrap_or(&entries[entries.len() - 1])
}
