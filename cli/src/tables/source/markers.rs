//! The comments by which a project says what is deliberate.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::text::Source;

/// There is room for a function's documentation and heading between a marker and its table.
const MAX_LINES_BEFORE: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    /// `clnames: subset`
    Subset,
    /// `clnames: ignore`
    Ignore,
}

/// An entry of a table or a member of a group, with whatever the caller knows it by.
pub struct Markable<T> {
    pub tokens: Range<usize>,
    pub is_first: bool,
    pub is_in_table: bool,
    pub id: T,
}

/// What a marker applies to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Entry,
    /// The whole table or group of the entry.
    Whole,
}

/// Gives each marker to the entries on its line. One that has none is for the whole table or group
/// that starts soon after it, or else for an entry on the next line of code.
pub fn assign<T: Copy>(source: &Source, mut entries: Vec<Markable<T>>) -> Vec<(Marker, Extent, T)> {
    let last_line = |entry: &Markable<T>| source.line(entry.tokens.end - 1);
    let first_line = |entry: &Markable<T>| source.line(entry.tokens.start);
    entries.sort_by_key(last_line);

    let mut assigned = Vec::new();
    for (marker, offset) in find(source) {
        let line = source.line_of(offset);
        let rest = &entries[entries.partition_point(|entry| last_line(entry) < line)..];
        let on_line = &rest[..rest.iter().take_while(|entry| first_line(entry) <= line).count()];
        assigned.extend(on_line.iter().map(|entry| (marker, Extent::Entry, entry.id)));

        if !on_line.is_empty() || follows_a_statement(source, offset) {
            continue;
        }

        let mut near = rest.iter().take_while(|it| first_line(it) <= line + MAX_LINES_BEFORE);
        let Some(next) = near.find(|it| it.is_in_table || marker == Marker::Ignore) else {
            continue;
        };
        let next_token = source.first_token_after(source.end_of_line(line));
        let end_of_block = source.opener(next_token).map(|opener| source.after(opener));
        if next.is_first && end_of_block.is_none_or(|end| next.tokens.start < end) {
            assigned.push((marker, Extent::Whole, next.id));
        } else if first_line(next) == source.line(next_token) {
            assigned.push((marker, Extent::Entry, next.id));
        }
    }
    assigned
}

/// Whether a marker stands after code that opens no block, and so is about that code alone.
fn follows_a_statement(source: &Source, offset: usize) -> bool {
    let next = source.first_token_after(offset);
    // In a comment of an unknown syntax, the marker is made of tokens itself.
    let is_in_comment = !source.span(next).contains(&offset);
    let Some(previous) = next.checked_sub(1).filter(|_| is_in_comment) else { return false };
    source.line(previous) == source.line_of(offset) && !source.is(previous, &["{", "[", "("])
}

/// The markers with their offsets, each once for a line. Any text outside strings counts, so that
/// any comment syntax does.
fn find(source: &Source) -> Vec<(Marker, usize)> {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u:\bclnames:[ \t]*(?:(subset)|ignore))(?:[^-[:word:]]|$)")
            .expect("the pattern is valid")
    });
    let mut markers = Vec::new();
    for found in MARKER.captures_iter(&source.text) {
        let offset = found.get_match().start();
        if !source.is_in_string(offset) {
            let marker = if found.get(1).is_some() { Marker::Subset } else { Marker::Ignore };
            markers.push((marker, offset));
        }
    }
    markers.sort_by_key(|&(marker, offset)| (source.line_of(offset), marker));
    markers.dedup_by_key(|&mut (marker, offset)| (source.line_of(offset), marker));
    markers
}
