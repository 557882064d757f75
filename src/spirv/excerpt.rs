//! Prints a part of a string, at a cost that does not depend on its length.

use core::fmt::{self, Display};

use super::{Entry, words::Words};
use crate::terminal::Escaped;

const SHOWN_CHARS: usize = 80;

/// The text of an `OpString`, cut short if it is long. `{:#}` puts it in quotes.
pub(super) struct Excerpt<'a> {
    text: Words<'a>,
    /// What matters in a path is its end.
    is_path: bool,
}

impl<'a> Excerpt<'a> {
    /// For the string in the operand with this name.
    #[inline]
    pub fn new(text: Words<'a>, operand: &str) -> Self {
        let is_path = matches!(operand, "File" | "Source" | "Path" | "Current Working Directory");
        Self { text, is_path }
    }

    /// The name or file of a debug instruction, unless that is empty.
    #[inline]
    pub fn name_of(entry: Entry<'a>) -> Option<Self> {
        // Searching the declaration keeps the cost low where the instruction has many operands.
        let specs = entry.instruction().specs()?;
        let position = specs.iter().position(|spec| matches!(spec.name(), "Name" | "File"))?;
        let operand = entry.instruction().operands().nth(position)?;
        let text = entry.context.resolver.text(operand.word())?;
        text.bytes().next().map(|_| Self::new(text, operand.name()))
    }
}

impl Display for Excerpt<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |f: &mut fmt::Formatter, shown: &str| {
            if f.alternate() { write!(f, "{shown:?}") } else { write!(f, "{}", Escaped(shown)) }
        };
        // A character takes at most one word, and the string ends in the last word.
        let (enough, full_words) = (SHOWN_CHARS + 1, self.text.len() - 1);
        if self.is_path {
            let end = self.text.skip(full_words.saturating_sub(enough)).string();
            let Some((cut, last_cut)) = end.char_indices().nth_back(SHOWN_CHARS) else {
                return show(f, &end);
            };
            f.write_str("...")?;
            return show(f, &end[cut + last_cut.len_utf8()..]);
        }
        let start = self.text.take(enough).string();
        let Some((cut, _)) = start.char_indices().nth(SHOWN_CHARS) else { return show(f, &start) };
        show(f, &start[..cut])?;
        write!(f, "...({} bytes)", 4 * full_words + self.text.skip(full_words).bytes().count())
    }
}
