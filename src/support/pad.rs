//! Width and alignment for text that is written in several pieces.

use core::fmt::{self, Alignment, Formatter, Write};

/// Writes what `text` writes, padded to the formatter's width. With no allocator there is nowhere
/// to keep the text, so if a width is set, `text` runs twice: once to count, and once to write.
#[inline]
pub(crate) fn pad(
    f: &mut Formatter<'_>,
    text: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    match f.width() {
        None => text(f),
        Some(width) => pad_to(width, f, &text),
    }
}

/// A value that prints as what `text` writes, [padded](pad).
#[inline]
pub(crate) fn display(
    text: impl Fn(&mut dyn Write) -> fmt::Result + Copy,
) -> impl fmt::Display + fmt::Debug + Copy {
    Written(text)
}

#[derive(Clone, Copy)]
struct Written<F>(F);

impl<F: Fn(&mut dyn Write) -> fmt::Result> fmt::Display for Written<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        pad(f, &self.0)
    }
}

impl<F: Fn(&mut dyn Write) -> fmt::Result> fmt::Debug for Written<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        pad(f, &self.0)
    }
}

#[inline]
fn pad_to(
    width: usize,
    f: &mut Formatter<'_>,
    text: &dyn Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let mut length = CharCount(0);
    text(&mut length)?;
    let room = width.saturating_sub(length.0);
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => room / 2,
        Some(Alignment::Right) => room,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    text(f)?;
    (before..room).try_for_each(|_| f.write_char(fill))
}

struct CharCount(usize);

impl Write for CharCount {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}
