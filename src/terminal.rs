//! Safe printing of text that comes from a driver, a module or a log.

use core::fmt::{self, Display, Write};

use crate::support::pad;

/// Whether `c` could steer a terminal: a control character, or one that reverses the direction
/// of text.
#[inline]
#[must_use]
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Displays a value with each [unsafe](is_unsafe) character written as a Rust escape.
///
/// ```
/// use clnames::terminal::Escaped;
///
/// assert_eq!(Escaped("a\n\x1b[2J").to_string(), r"a\n\u{1b}[2J");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Escaped<T>(pub T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| write!(Escaper(out), "{}", self.0))
    }
}

struct Escaper<'a>(&'a mut dyn Write);

impl Write for Escaper<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut written = 0;
        for (position, found) in text.match_indices(is_unsafe) {
            write!(self.0, "{}{}", &text[written..position], found.escape_default())?;
            written = position + found.len();
        }
        self.0.write_str(&text[written..])
    }
}
