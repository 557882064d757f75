//! What one row holds, and whether it has the form of an entry.

use std::ops::Range;

use super::{
    mention::{Mention, Spelling},
    part::count_errors,
    split,
};
use crate::{
    tables::{
        source::{Class, Source, expression},
        verdict::is_most,
    },
    text::number,
};

const OPERATORS: &[&str] = &["+", "*", "/", "<<", "^", "..", "..=", "..<", "<", "<=", ">=", "!="];

/// Before the first name of a row, each of these shows that the name is used, and not explained.
const ORDINARY_CODE: &[&str] = &[",", ";", "=", "?", "if", "return", "throw", "raise", "while"];

/// Rows of one table begin alike, whatever follows.
const TOKENS_OF_SHAPE: usize = 6;

pub struct Row<'a> {
    pub source: &'a Source,
    pub tokens: Range<usize>,
    pub mentions: &'a [Mention],
    pub number: Option<Number>,
}

/// The number that may be the row's code.
#[derive(Clone)]
pub struct Number {
    pub tokens: Range<usize>,
    /// `None` if it is part of an expression that cannot be computed.
    pub value: Option<i64>,
}

impl<'a> Row<'a> {
    pub fn new(source: &'a Source, tokens: Range<usize>, all: &'a [Mention]) -> Self {
        let mentions = split::mentions_in(all, &tokens);
        let mut row = Self { source, tokens, mentions, number: None };
        row.number = row.find_number();
        row
    }

    /// The first negative number, or else the first.
    fn find_number(&self) -> Option<Number> {
        let source = self.source;
        let numbers = self.tokens.clone().filter(|&at| source.literal(at).is_some());
        let at = numbers.min_by_key(|&at| !source.spelling(at).contains('-'))?;

        // The expression may start before its literal, as `-@as(c_int, 30)` does.
        let last_name = self.mentions.iter().map(|it| it.at).rfind(|&name| name < at);
        for start in last_name.map_or(self.tokens.start, |name| name + 1)..=at {
            let Some(value) = expression::read(source, start, &|_, _| None) else { continue };
            let is_continued = source.is(value.end, OPERATORS) && !source.starts_line(value.end);
            if value.end > at && !is_continued && !source.follows(start, OPERATORS) {
                let code = number::as_negative(value.number).unwrap_or(value.number);
                return Some(Number { tokens: start..value.end, value: code.try_into().ok() });
            }
        }
        Some(Number { tokens: at..at + 1, value: None })
    }

    pub fn value(&self) -> Option<i64> {
        self.number.as_ref()?.value
    }

    pub fn constant(&self) -> Option<&'a Mention> {
        self.mentions.iter().find(|mention| mention.spelling == Spelling::Constant)
    }

    pub fn strings(&self) -> impl Iterator<Item = usize> {
        self.tokens.clone().filter(|&at| self.source.class(at) == Class::String)
    }

    pub fn has_text(&self) -> bool {
        self.strings().next().is_some()
    }

    /// Whether it gives the name of an error its value.
    pub fn defines(&self) -> bool {
        self.mentions.iter().any(|mention| mention.is_defined)
    }

    /// The first token that is a name or the number.
    fn lead(&self) -> Option<Range<usize>> {
        let name = self.mentions.iter().find(|it| it.spelling != Spelling::Comment);
        let name = name.map(|it| it.at..it.at + 1);
        let number = self.number.as_ref().map(|it| it.tokens.clone());
        name.into_iter().chain(number).min_by_key(|tokens| tokens.start)
    }

    /// Whether it is chosen by its first name or number: `case K:`, `K =>` or `if (e == K)`.
    pub fn is_arm(&self) -> bool {
        let (source, Some(lead)) = (self.source, self.lead()) else { return false };
        let mut start = lead.start;
        while start >= self.tokens.start + 2 && source.is(start - 1, &[".", "::"]) {
            start -= 2;
        }
        source.follows(start, &["case", "Case", "when", "=="])
            || source.is(lead.end, &["=>", "->", "=="])
            || source.is(lead.end, &[":"]) && !source.follows(start, &["?"])
    }

    /// Whether it is an arm, or starts with its name or number, as `{K, "…"}` and `add(K, "…")` do.
    /// In `expect(f(), K, "…")` and `if (!p) return K;` other code comes first.
    pub fn is_about_its_error(&self) -> bool {
        let start = self.first_token();
        let end = self.lead().map_or(start, |lead| lead.start);
        !self.is_assertion()
            && (self.is_arm() || !(start..end).any(|at| self.source.is(at, ORDINARY_CODE)))
    }

    /// As in `assert_eq!(name(-30), "CL_INVALID_VALUE");`.
    pub fn is_assertion(&self) -> bool {
        let words = self.tokens.start..self.lead().map_or(0, |lead| lead.start);
        let mut words = words.map(|at| self.source.spelling(at).to_ascii_lowercase());
        words.any(|word| word.contains("assert") || word.contains("expect"))
    }

    /// Whether it passes a Khronos name to a macro, as `CASE(CL_X)` and `CASE(X)` do.
    pub fn is_macro_call(&self) -> bool {
        let Some(mention) = self.mentions.first() else { return false };
        let is_bare = self.source.spelling(mention.at) == &mention.name["CL_".len()..];
        let is_khronos =
            is_bare || matches!(mention.spelling, Spelling::Constant | Spelling::Quoted);
        let start = self.first_token();
        let opener = start + 1 + usize::from(self.source.is(start + 1, &["!"]));
        is_khronos
            && self.source.class(start) == Class::Word
            && self.source.opener(mention.at) == Some(opener)
            && !self.source.is(start, &["if", "while", "return", "case"])
    }

    /// Whether it is only a key, which shares the result of the next row: `case K:` or `K |`.
    pub fn falls_through(&self) -> bool {
        let Some(lead) = self.lead() else { return false };
        let is_first = self.source.is(self.tokens.start, &["case", "when"])
            || self.source.is(self.tokens.end, &["|"]);
        is_first && (lead.end..self.tokens.end).all(|at| self.source.is(at, &[":", ","]))
    }

    /// How it begins: `case 0 : return " ;` for `case -30: return "CL_INVALID_VALUE";`.
    pub fn shape(&self) -> String {
        let tokens = (self.first_token()..self.tokens.end).take(TOKENS_OF_SHAPE);
        let mut shape = String::new();
        for at in tokens.filter(|&at| !self.source.is(at, &[",", ";", "\\", "else"])) {
            let is_first_word = shape.is_empty() && self.mentions.iter().all(|it| it.at != at);
            shape += match self.source.class(at) {
                Class::Word if !is_first_word => "w",
                Class::Word => self.source.spelling(at).trim_end_matches(char::is_numeric),
                Class::String => "\"",
                Class::Number => "0",
                _ => self.source.spelling(at),
            };
            shape += " ";
        }
        shape
    }

    /// Some projects start a row with the comma.
    pub fn first_token(&self) -> usize {
        let is_separator = self.tokens.len() > 1 && self.source.is(self.tokens.start, &[","]);
        self.tokens.start + usize::from(is_separator)
    }
}

pub fn most<'a>(rows: &[&Row<'a>], holds: impl Fn(&Row<'a>) -> bool) -> bool {
    is_most(rows.iter().filter(|row| holds(row)).count(), rows.len())
}

/// How many different errors the chosen rows start with. Each row must name one.
pub fn count_errors_of(rows: &[&Row], is_chosen: impl Fn(&Row) -> bool) -> usize {
    count_errors(rows.iter().filter(|row| is_chosen(row)).map(|row| row.mentions[0].status))
}
