//! Compares what a row says with the code that it is for.

use std::collections::BTreeSet;

use clnames::{Status, cl};

use super::{
    mention::{Mention, Spelling},
    row::Row,
};
use crate::{
    catalog::{self, spellings::letters},
    tables::{
        level::{errors, is_core},
        source::{Class, Source},
        verdict::{Finding, Mistake, Wrong},
    },
};

/// Libraries number their own errors from here down, as the extensions do, or from 1 up.
const FIRST_FOREIGN_CODE: i64 = -1000;

/// A name that differs in this many letters is a slip of the keyboard.
const MAX_TYPING_ERRORS: usize = 2;

/// What a description may leave out.
const FILLER_WORDS: [&str; 6] = ["CL", "INVALID", "NOT", "FOR", "IN", "OF"];

/// A description has a word of a name if it has this much of its start.
const STEM_LENGTH: usize = 4;

/// The code that a row is for, and the token that says so if that is a name.
#[derive(Clone, Copy)]
pub struct Key {
    pub code: i64,
    pub name_at: Option<usize>,
}

/// The error that a row is for, and whether its names agree with that. `None` if it has no name
/// beside its key.
pub fn by_name(row: &Row, key: Key) -> Option<(Status, Finding)> {
    let others = row.mentions.iter().filter(|it| Some(it.at) != key.name_at);
    let mut names: Vec<_> = others.clone().filter(|it| it.is_name).collect();
    if names.is_empty() {
        names.extend(others.clone().filter(|it| it.spelling == Spelling::Comment));
    }

    if let Some(name) = names.iter().find(|it| it.code() != key.code && !may_describe(it, key)) {
        return Some(mismatch(name, key));
    }
    let status = catalog::status(key.code)?;
    if let Some(wrong) = row.tokens.clone().find_map(|at| misspelling(row.source, at, status)) {
        return Some((status, Finding::Wrong(wrong)));
    }
    others.clone().any(|it| it.status == status).then_some((status, Finding::Right))
}

/// The finding for a name that is paired with another code than its own.
pub fn mismatch(name: &Mention, key: Key) -> (Status, Finding) {
    let (found, expected) = (key.code.into(), name.code().into());
    let wrong = Wrong { at: name.at, name: name.name, found, expected, mistake: Mistake::Pair };
    (catalog::status(key.code).unwrap_or(name.status), Finding::Wrong(wrong))
}

/// "Invalid device" is a fair text for `CL_INVALID_D3D10_DEVICE_KHR`, or for a library's own code.
fn may_describe(name: &Mention, key: Key) -> bool {
    let is_foreign = key.code <= FIRST_FOREIGN_CODE || key.code > 0 && key.code != -name.code();
    !name.is_official() && is_core(name.status) && name.code() != 0 && is_foreign
}

fn misspelling(source: &Source, at: usize, status: Status) -> Option<Wrong> {
    let text = source.content(at);
    let is_letter = |c: char| c.is_alphanumeric() || c == '_' || !c.is_ascii();
    let word = if source.class(at) == Class::String && text.chars().all(is_letter) {
        Some(&*text).filter(|text| is_wrong_name(text, status))
    } else {
        // Among other words, or as an identifier, a name must be one that Khronos does not have.
        let is_unknown =
            |word: &str| word.parse::<Status>().is_err() && cl::by_name(word).is_none();
        let mut words = text.split(|c| !is_letter(c)).filter(|word| word.starts_with("CL_"));
        words.find(|word| is_slip(word, status) && is_unknown(word))
    }?;
    let (code, mistake) = (status.raw().into(), Mistake::Spelling(Source::readable(word)));
    Some(Wrong { at, name: status.name(), found: code, expected: code, mistake })
}

/// Whether a text that stands alone is meant to be the error's name, but is not.
fn is_wrong_name(text: &str, status: Status) -> bool {
    // `CL_COMPLETE` is a name of 0 too.
    let is_right = text.parse() == Ok(status)
        || cl::by_name(text).is_some_and(|it| it.value() == status.raw().into());
    if is_right || !text.contains('_') || text.contains(char::is_lowercase) {
        return false;
    }
    // The names of extensions have had other suffixes.
    let claims_to_be_core =
        text.starts_with("CL_") && is_core(status) && !text.contains(bare(status.name()));
    claims_to_be_core || is_slip(text, status)
}

fn is_slip(word: &str, status: Status) -> bool {
    let (word, right) = (bare(word), bare(status.name()));
    word.len().abs_diff(right.len()) <= MAX_TYPING_ERRORS
        && (1..=MAX_TYPING_ERRORS).contains(&strsim::osa_distance(word, right))
}

fn bare(name: &str) -> &str {
    name.trim_start_matches("CL_")
}

/// Whether a row has half of the words of an error, and fits none of the errors better that the
/// table has no name for. "Bad kernel name" describes `CL_INVALID_KERNEL_NAME`, but not
/// `CL_INVALID_KERNEL`.
pub fn describes(row: &Row, status: Status, named: &BTreeSet<Status>) -> bool {
    let source = row.source;
    let texts =
        row.tokens.clone().filter(|&at| matches!(source.class(at), Class::String | Class::Word));
    let text: String = texts.map(|at| letters(source.spelling(at))).collect();

    let (found, absent) = count_words(&text, status);
    let fits_better = |other: Status| {
        let (other_found, other_absent) = count_words(&text, other);
        other_found >= found
            && other_absent <= absent
            && (other_found, other_absent) != (found, absent)
    };
    let mut rivals = errors().filter(|it| is_core(*it) && !named.contains(it));
    status == Status::Success || found >= absent && !rivals.any(fits_better)
}

/// How many words of an error's name the letters have, and how many they lack.
fn count_words(letters: &str, status: Status) -> (usize, usize) {
    let name = status.name();
    let name = if is_core(status) { name } else { name.rsplit_once('_').map_or(name, |it| it.0) };
    let words = name.split('_').filter(|word| !FILLER_WORDS.contains(word));
    let stems = words.map(|word| word[..word.len().min(STEM_LENGTH)].to_ascii_lowercase());
    let (found, absent): (Vec<_>, Vec<_>) = stems.partition(|stem| letters.contains(stem));
    (found.len(), absent.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_description_has_half_of_the_words_and_fits_no_other_error_better() {
        for (text, status, is_described) in [
            ("'Bad kernel name'", Status::InvalidKernelName, true),
            ("'Bad kernel name'", Status::InvalidKernel, false),
            ("'Bad kernel'", Status::InvalidKernelName, false),
            ("'Could not build the program'", Status::BuildProgramFailure, true),
            ("'Try again'", Status::OutOfResources, false),
        ] {
            let source = Source::example("a.py", text);
            let row = Row::new(&source, source.all(), &[]);
            assert_eq!(describes(&row, status, &BTreeSet::new()), is_described, "{text}");
        }
    }
}
