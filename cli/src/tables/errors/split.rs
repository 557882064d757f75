//! Splits a file into rows, such as `case -30: return "CL_INVALID_VALUE";`, without a grammar.
//!
//! A piece of code that names too much to be one entry is cut where its layout parts it most
//! strongly, and so are the pieces of that.

use std::{cmp::Reverse, ops::Range};

use super::mention::{Mention, Spelling};
use crate::tables::source::Source;

/// An entry may have a constant, its name as a string, a member, a description and a comment.
const MAX_MENTIONS: usize = 5;

pub const MAX_TOKENS: usize = 64;

/// Deeper lines count as equally deep, which bounds how often a piece is cut.
const MAX_INDENTATION: usize = 64;

const STARTS_BRANCH: &[&str] =
    &["case", "default", "when", "if", "elif", "elsif", "elseif", "else", "|", "<tr>"];

/// How strongly the layout parts a token from the one before it. The first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Break {
    /// Between braces, indentation is only a habit.
    is_case_in_braces: bool,
    /// The indentation of the line that starts here.
    line: Option<Reverse<usize>>,
    punctuation: Punctuation,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Punctuation {
    None,
    /// Between `(a 1)` and `(b 2)`, or `X(a)` and `X(b)`.
    Parentheses,
    Comma,
    /// After `;` or `}`.
    Statement,
    /// Before a word such as `case`.
    Branch,
}

/// The tokens of each row, in order. A long row is cut short.
pub fn rows(source: &Source, mentions: &[Mention]) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut pieces = vec![source.all()];
    while let Some(piece) = pieces.pop() {
        let inside = mentions_in(mentions, &piece);
        if inside.is_empty() || piece.len() == 1 || is_one_entry(source, &piece, inside) {
            rows.push(piece.start..piece.end.min(piece.start + MAX_TOKENS));
            continue;
        }
        let cuts = strongest_breaks(source, piece.clone());
        if cuts.is_empty() {
            // The piece is a pair of brackets.
            pieces.push(piece.start + 1..(source.after(piece.start) - 1).min(piece.end));
            continue;
        }
        let mut end = piece.end;
        for start in cuts.into_iter().rev().chain([piece.start]) {
            pieces.push(start..end);
            end = start;
        }
    }
    rows.retain(|row| !row.is_empty());
    rows
}

pub fn mentions_in<'a>(mentions: &'a [Mention], tokens: &Range<usize>) -> &'a [Mention] {
    let count_before = |at| mentions.partition_point(|mention| mention.at < at);
    &mentions[count_before(tokens.start)..count_before(tokens.end)]
}

fn is_one_entry(source: &Source, piece: &Range<usize>, mentions: &[Mention]) -> bool {
    // A long entry has its names first, and then only descriptions.
    let head = piece.start..piece.end.min(piece.start + MAX_TOKENS);
    let (mentions, rest) = mentions.split_at(mentions_in(mentions, &head).len());
    if mentions.is_empty() || mentions.len() > MAX_MENTIONS || rest.iter().any(|it| it.is_name) {
        return false;
    }
    if head.skip(1).any(|at| source.is(at, &["case", "when"])) {
        return false;
    }
    // Two errors that are written alike play the same part, unless one is the other's value.
    let compete = |one: &Mention, other: &Mention| {
        one.at < other.at
            && one.status != other.status
            && one.spelling == other.spelling
            && (one.spelling != Spelling::Constant || !is_assigned(source, one.at..other.at))
    };
    !mentions.iter().any(|one| mentions.iter().any(|other| compete(one, other)))
}

/// As in `CL_INVALID_VALUE = C.CL_INVALID_EVENT`.
fn is_assigned(source: &Source, tokens: Range<usize>) -> bool {
    let mut between = tokens.start + 1..=tokens.end;
    between.clone().any(|at| source.is(at, &["="]))
        && !between.any(|at| source.starts_line(at) || source.is(at, &[",", ";"]))
}

fn strongest_breaks(source: &Source, piece: Range<usize>) -> Vec<usize> {
    let breaks: Vec<_> =
        source.siblings(piece).skip(1).map(|at| (Break::before(source, at), at)).collect();
    let strongest = breaks.iter().map(|&(strength, _)| strength).max();
    breaks.into_iter().filter(|&(it, _)| Some(it) == strongest).map(|(_, at)| at).collect()
}

impl Break {
    fn before(source: &Source, at: usize) -> Self {
        let punctuation = if source.is(at, STARTS_BRANCH) && !source.follows(at, &["else"]) {
            Punctuation::Branch
        } else if source.follows(at, &[";", "}"]) && !source.is(at, &[",", ";"]) {
            Punctuation::Statement
        } else if source.follows(at, &[","]) {
            Punctuation::Comma
        } else if source.follows(at, &[")"]) && (source.is(at, &["("]) || source.is(at + 1, &["("]))
        {
            Punctuation::Parentheses
        } else {
            Punctuation::None
        };
        if source.is(at, &["case", "default"]) && source.opener(at).is_some() {
            return Self { is_case_in_braces: true, line: None, punctuation };
        }
        let line =
            source.starts_line(at).then(|| Reverse(source.indent(at).len().min(MAX_INDENTATION)));
        Self { is_case_in_braces: false, line, punctuation }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::mention, *};

    #[test]
    fn each_entry_is_a_row() {
        for (between, entries) in [
            (" ", ["case -1: f(CL_SUCCESS); break;", "case -2: f(CL_MAP_FAILURE);"]),
            (" ", ["{-1, CL_SUCCESS},", "{-2,\nCL_MAP_FAILURE}"]),
            ("\n", ["* name: CL_SUCCESS\n  code: 0", "* code: 1\n  name: CL_MAP_FAILURE"]),
            ("\n", ["CL_SUCCESS = C.CL_MAP_FAILURE", "CL_MAP_FAILURE = C.CL_SUCCESS"]),
        ] {
            let source = Source::example("a.c", &entries.join(between));
            let rows = rows(&source, &mention::find(&source, &Default::default()));
            let text =
                |row: &Range<usize>| source.span(row.start).start..source.span(row.end - 1).end;
            assert_eq!(rows.iter().map(|it| &source.text[text(it)]).collect::<Vec<_>>(), entries);
        }
    }
}
