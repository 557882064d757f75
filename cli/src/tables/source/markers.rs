//! The comments by which a project says what is deliberate.

use std::{ops::RangeInclusive, sync::LazyLock};

use regex::Regex;

use super::text::Source;

/// There is room for a function's documentation and heading between a marker and its table.
const MAX_LINES_BEFORE: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    /// `clnames: subset`
    Subset,
    /// `clnames: ignore`
    Ignore,
}

/// An entry of a table or a member of a group, with whatever the caller knows it by.
pub struct Markable<T> {
    pub lines: RangeInclusive<usize>,
    pub is_first: bool,
    pub id: T,
}

/// What a marker applies to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Entry,
    /// The whole table or group of the entry.
    Whole,
}

/// Gives each marker to the entries on its line, or else to the next one. Before the first entry
/// of a table or group, it applies to all of that.
pub fn assign<T: Copy>(source: &Source, mut entries: Vec<Markable<T>>) -> Vec<(Marker, Extent, T)> {
    entries.sort_by_key(|entry| *entry.lines.end());
    let mut assigned = Vec::new();
    for (marker, line) in find(source) {
        let rest = &entries[entries.partition_point(|entry| *entry.lines.end() < line)..];
        let Some(next) = rest.first() else { continue };
        if next.lines.contains(&line) {
            let on_line = rest.iter().take_while(|entry| entry.lines.contains(&line));
            assigned.extend(on_line.map(|entry| (marker, Extent::Entry, entry.id)));
        } else if next.lines.start() - line <= MAX_LINES_BEFORE {
            let extent = if next.is_first { Extent::Whole } else { Extent::Entry };
            assigned.push((marker, extent, next.id));
        }
    }
    assigned
}

/// The markers with their lines. Any text outside strings counts, so that any comment syntax does.
fn find(source: &Source) -> Vec<(Marker, usize)> {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\bclnames:[ \t]*(?:(subset)|ignore)\b").expect("the pattern is valid")
    });
    let mut markers = Vec::new();
    for found in MARKER.captures_iter(&source.text) {
        let offset = found.get_match().start();
        if !source.is_in_string(offset) {
            let marker = if found.get(1).is_some() { Marker::Subset } else { Marker::Ignore };
            markers.push((marker, source.line_of(offset)));
        }
    }
    markers
}
