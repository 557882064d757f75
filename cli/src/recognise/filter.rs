//! A fast search for the few lines of a log that are worth reading token by token.

use std::{borrow::Cow, ops::Range, sync::LazyLock};

use clnames::{Status, api, foreign};
use regex::bytes::{Regex, RegexBuilder};

use super::{
    SEARCH_CACHE_BYTES,
    diagnostic::INCLUDED_FROM,
    message,
    vocabulary::{self, Entry, Meaning, Tag},
};
use crate::{
    catalog::spellings::ABBREVIATIONS,
    text::{lines, markup},
};

/// What may stand between two letters of an entry of the vocabulary.
const JOINT: &str = r"[^a-z0-9\r\n]*";
/// How much of an entry is searched for.
const MOST_LETTERS: usize = 10;
/// Follows the letters of an entry that is searched for whole.
const WORD_END: &str = "$";

/// Matches the lines that can have a finding.
pub static SUSPECTS: LazyLock<Filter> = LazyLock::new(|| Filter::new(&suspects()));
/// Also matches those that can mention OpenCL.
pub static SUSPECTS_AND_MENTIONS: LazyLock<Filter> =
    LazyLock::new(|| Filter::new(&format!("{}|{}", suspects(), mentions())));

pub struct Filter(Regex);

impl Filter {
    /// `pattern` must not match a line end.
    fn new(pattern: &str) -> Self {
        let mut builder = RegexBuilder::new(pattern);
        builder.unicode(false).multi_line(true).crlf(true).dfa_size_limit(SEARCH_CACHE_BYTES);
        Self(builder.build().expect("the pattern is valid"))
    }

    /// The first matching line of `text` after `start`: its bytes without the line end, and its
    /// text without markup.
    pub fn find<'a>(
        &self,
        text: &'a [u8],
        mut start: usize,
    ) -> Option<(Range<usize>, Cow<'a, str>)> {
        loop {
            let line = lines::around(text, self.0.shortest_match_at(text, start)?);
            match markup::plain_text(&text[line.clone()]) {
                // It matched only for its markup.
                Cow::Owned(plain) if !self.0.is_match(plain.as_bytes()) => start = line.end,
                plain => return Some((line, plain)),
            }
        }
    }
}

fn suspects() -> String {
    let is_name = |entry: &Entry| matches!(entry.meaning, Some(Meaning::Name(_)));
    let words = entries(|entry| is_name(entry) || entry.tags.has(Tag::Failure));
    let messages = Vec::from_iter(message::patterns().map(|(pattern, _)| pattern.tail())).join("|");
    format!("{words}|(?i:{messages})|{INCLUDED_FROM}|{}|{}", numbers(), markup::pattern())
}

fn mentions() -> String {
    // The first letters of the functions are enough, and are far quicker to compile.
    let is_function = |entry: &Entry| matches!(entry.meaning, Some(Meaning::Function(_)));
    let words = entries(|entry| entry.tags.has(Tag::OpenCl) && !is_function(entry));
    let mut starts = Vec::from_iter(api::functions().iter().map(|it| &it.name()[2..5]));
    starts.dedup();
    format!(r"{words}|(?i:cl(?:\.|::)?_*(?:{}))|CL_", starts.join("|"))
}

/// Matches the chosen entries, however they are spelt. A long one is matched by its start, which
/// is quicker to compile, and a short one only where no lower-case letter follows.
fn entries(is_chosen: impl Fn(&Entry) -> bool) -> String {
    let mut spellings = Vec::new();
    for (letters, _) in vocabulary::all().iter().filter(|(_, entry)| is_chosen(entry)) {
        spellings.push(letters.clone());
    }
    for (word, short) in ABBREVIATIONS {
        let abbreviated = spellings.iter().filter(|it| it.contains(short));
        spellings.extend(Vec::from_iter(abbreviated.map(|it| it.replace(short, word))));
    }
    for spelling in &mut spellings {
        if spelling.len() > MOST_LETTERS {
            spelling.truncate(MOST_LETTERS);
        } else {
            spelling.push_str(WORD_END);
        }
    }
    spellings.sort();
    format!("(?i:{})", any_of(&Vec::from_iter(spellings.iter().map(String::as_str))))
}

/// Matches any of these sorted words. Those with the same start share it, as in `e(?:rr|xit)`,
/// which makes the search much quicker to prepare than `err|exit`.
fn any_of(words: &[&str]) -> String {
    let mut branches = Vec::new();
    for group in words.chunk_by(|left, right| left.get(..1) == right.get(..1)) {
        branches.push(match group[0] {
            "" => String::new(),
            WORD_END => r"(?-i:$|[^a-z\r\n])".into(),
            word => {
                let rests = Vec::from_iter(group.iter().map(|it| &it[1..]));
                format!("{}{JOINT}(?:{})", &word[..1], any_of(&rests))
            }
        });
    }
    branches.join("|")
}

/// Matches any code, except a negative one in a date (`12-05`), a fraction or a setting (`low=-5`).
fn numbers() -> String {
    let mut codes = Vec::from_iter(Status::ALL.iter().map(|status| status.raw()));
    codes.extend(foreign::codes().iter().map(|other| other.value));
    let positive: String =
        codes.iter().filter(|&&it| it > 0).map(|it| format!("{it}|0x0*{it:x}|")).collect();
    let label = entries(|it| it.tags.has(Tag::Label) || it.tags.has(Tag::Outcome));
    let space = r"[\s&&[^\r\n]]";
    let result = format!(r"(?:{label}.*|(?i:cl)\w+|^|[^\w\s]){space}*=|{label}");
    let before = format!(r"(?:^|[^\w\s=]|\w{space}|{result}){space}*");
    let after = r"(?:$|[^0-9.\r\n]|\.(?:$|[^0-9\r\n]))";
    format!(r"{before}-[0-9]+{after}|(?i:\b(?:{positive}42949|18446744073709|(?:0x0*)?ffff))")
}
