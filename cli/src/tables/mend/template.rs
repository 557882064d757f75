//! One entry of a table, as the model for those that it lacks.

use std::ops::Range;

use clnames::Status;

use super::respell::respell;
use crate::tables::source::{Class, Source};

/// Each of this many entries is tried as the model of the others.
const SAMPLE_SIZE: usize = 16;

#[derive(Clone)]
pub struct Template<'a> {
    source: &'a Source,
    pub tokens: Range<usize>,
    status: Status,
    texts: Texts,
}

/// What a new entry has in place of the model's strings.
#[derive(Clone, Copy, PartialEq)]
enum Texts {
    /// The same words around another name, since that is how the table's own entries differ.
    Respelled,
    /// The error's name alone, since each entry has a sentence of its own.
    Name,
}

impl<'a> Template<'a> {
    /// The entry from which most of the others can be written. Each is given by its tokens and
    /// its error.
    pub fn of(source: &'a Source, entries: &[(Range<usize>, Status)]) -> Option<Self> {
        let errors = entries.iter().filter(|(_, status)| *status != Status::Success);
        let sample: Vec<_> = errors.step_by(entries.len().div_ceil(SAMPLE_SIZE).max(1)).collect();

        for texts in [Texts::Respelled, Texts::Name] {
            let model = |(tokens, status): &&(Range<usize>, Status)| Self {
                source,
                tokens: tokens.clone(),
                status: *status,
                texts,
            };
            let likeness = |model: &Self| {
                sample.iter().filter(|(tokens, status)| model.gives(tokens, *status)).count()
            };
            let best = sample.iter().map(model).filter(Self::is_usable).max_by_key(likeness);
            let needed = match texts {
                Texts::Respelled => sample.len() / 2 + 1,
                Texts::Name => sample.len().min(2),
            };
            if let Some(best) = best.filter(|best| likeness(best) >= needed) {
                return Some(best);
            }
        }
        None
    }

    /// The entry for an error, from its first token to its last.
    pub fn fill(&self, status: Status) -> String {
        let mut entry = String::new();
        let mut growth = 0;
        for at in self.tokens.clone() {
            if at > self.tokens.start {
                entry += &realigned(self.source.space_before(at), &mut growth);
            }
            let token = self.token(at, status);
            growth += token.len() as isize - self.source.spelling(at).len() as isize;
            entry += &token;
        }
        entry
    }

    /// The string literal that the entry for an error has, if entries have one.
    pub fn text(&self, status: Status) -> Option<String> {
        Some(self.token(self.longest_string()?, status))
    }

    fn token(&self, at: usize, status: Status) -> String {
        let old = self.source.spelling(at);
        let new = match self.source.class(at) {
            Class::Number => self.number(at, status),
            Class::String if self.texts == Texts::Name && self.longest_string() == Some(at) => {
                let quote = &old[old.len() - 1..];
                Some([quote, status.name(), quote].concat())
            }
            _ => respell(old, self.status.name(), status.name()),
        };
        new.unwrap_or(old.into())
    }

    /// The other code, written as the number at this token writes the model's.
    fn number(&self, at: usize, status: Status) -> Option<String> {
        let literal = self.source.literal(at)?;
        let notations: [fn(i32) -> i128; 3] =
            [|code| code.into(), |code| (-code).into(), |code| (code as u32).into()];
        let notation = notations.iter().find(|it| it(self.status.raw()) == literal.value)?;
        Some(literal.with_value(notation(status.raw())))
    }

    fn longest_string(&self) -> Option<usize> {
        let strings = self.tokens.clone().filter(|&at| self.source.class(at) == Class::String);
        strings.max_by_key(|&at| self.source.spelling(at).len())
    }

    /// A comment, or a sentence without the name, would be untrue of another error.
    fn is_usable(&self) -> bool {
        let has_name = |at| respell(self.source.spelling(at), self.status.name(), "X").is_some();
        let inside = self.tokens.start + 1..self.tokens.end;
        self.source.asides_before(inside).is_empty()
            && (self.texts == Texts::Name || self.longest_string().is_none_or(has_name))
    }

    /// Whether it gives this entry of the table, but for spaces and any sentence that it replaces.
    fn gives(&self, tokens: &Range<usize>, status: Status) -> bool {
        let is_same = |(own, other): (usize, usize)| {
            self.texts == Texts::Name && self.source.class(other) == Class::String
                || self.token(own, status) == self.source.spelling(other)
        };
        tokens.len() == self.tokens.len() && self.tokens.clone().zip(tokens.clone()).all(is_same)
    }
}

/// Keeps a column where it is, although the text before it has grown by so many characters.
fn realigned(space: &str, growth: &mut isize) -> String {
    if space.contains(['\r', '\n']) {
        *growth = 0;
        // `git apply` would warn about the model's trailing spaces.
        return space.trim_start_matches([' ', '\t']).into();
    }
    if space.len() > 1 && !space.contains('\t') {
        let width = space.len().saturating_add_signed(-std::mem::take(growth));
        return " ".repeat(width.max(1));
    }
    space.into()
}
