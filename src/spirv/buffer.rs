//! A small buffer for the text of one instruction.
//!
//! A listing is mostly short numbers. If each of them goes through `write!` to the formatter, the
//! listing takes about twice as long, as `cargo xtask bench` shows.

use core::fmt::{self, Write};

use crate::support::display;

const CAPACITY: usize = 256;

pub(super) struct LineBuffer<'a> {
    out: &'a mut dyn Write,
    bytes: [u8; CAPACITY],
    length: usize,
}

impl LineBuffer<'_> {
    /// A value that prints as what `write` writes.
    #[inline]
    pub fn display(write: impl Fn(&mut LineBuffer) -> fmt::Result + Copy) -> impl fmt::Display {
        display(move |out| {
            let mut line = LineBuffer { out, bytes: [0; CAPACITY], length: 0 };
            write(&mut line)?;
            line.flush()
        })
    }

    /// Writes a prefix, and then a number in decimal.
    #[inline(always)]
    pub fn number(&mut self, prefix: &str, mut number: u32) -> fmt::Result {
        self.write_str(prefix)?;
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        for digit in self.append(digits)?.iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        Ok(())
    }

    /// The next `count` bytes, which the caller must fill.
    #[inline(always)]
    fn append(&mut self, count: usize) -> Result<&mut [u8], fmt::Error> {
        if self.length + count > CAPACITY {
            self.flush()?;
        }
        self.length += count;
        Ok(&mut self.bytes[self.length - count..self.length])
    }

    #[inline]
    fn flush(&mut self) -> fmt::Result {
        let bytes = &self.bytes[..core::mem::take(&mut self.length)];
        self.out.write_str(core::str::from_utf8(bytes).or(Err(fmt::Error))?)
    }
}

impl Write for LineBuffer<'_> {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.len() > CAPACITY {
            self.flush()?;
            return self.out.write_str(text);
        }
        self.append(text.len())?.copy_from_slice(text.as_bytes());
        Ok(())
    }
}
