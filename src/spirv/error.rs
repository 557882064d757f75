//! The error for input that cannot be read at all.

use core::fmt;

use super::opcode::{MAGIC, MAX_WORDS};
use crate::support::pad;

/// A module or an instruction could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReadError {
    offset: usize,
    kind: ReadErrorKind,
}

/// Why the input could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The first word, given here in little-endian order, is not SPIR-V's magic number.
    WrongMagic(u32),
    /// The input looks like text, such as SPIR-V assembly.
    Text,
    /// The input is LLVM bitcode.
    LlvmBitcode,
    /// The input ends before its first instruction, or inside a word.
    CutShort,
    /// An instruction has a word count of 0.
    ZeroWordCount,
    /// An instruction has this word count, which reaches past the end.
    PastTheEnd(u16),
    /// An instruction has this word count, too few for its opcode.
    TooFewWords(u16),
    /// A string has no terminating zero.
    UnterminatedString,
    /// An instruction has more words than its count can express, or a module 2^32 or more.
    TooLong,
    /// There is not enough memory for an index of the module's ids.
    OutOfMemory,
}

impl ReadError {
    #[inline]
    pub(super) fn new(offset: usize, kind: ReadErrorKind) -> Self {
        Self { offset, kind }
    }

    /// Where reading stopped, in words from the start of the input.
    #[must_use]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Why the input could not be read.
    #[must_use]
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }
}

impl fmt::Display for ReadError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            write!(out, "word {}: ", self.offset)?;
            describe(self.kind, out)
        })
    }
}

impl core::error::Error for ReadError {}

#[inline]
fn describe(kind: ReadErrorKind, out: &mut dyn fmt::Write) -> fmt::Result {
    const DAMAGED: &str = "the module is damaged, so build or copy it again";
    match kind {
        ReadErrorKind::WrongMagic(word) => write!(
            out,
            "wrong magic number 0x{word:08X}; a SPIR-V module starts with 0x{MAGIC:08X}"
        ),
        ReadErrorKind::Text => out.write_str(
            "no SPIR-V magic number: this looks like text; if it is assembly, run spirv-as on it \
             first",
        ),
        ReadErrorKind::LlvmBitcode => out
            .write_str("no SPIR-V magic number: this is LLVM bitcode; run llvm-spirv on it first"),
        ReadErrorKind::CutShort => {
            out.write_str("the input is cut short; check that it is complete")
        }
        ReadErrorKind::ZeroWordCount => {
            write!(out, "an instruction has a word count of 0; {DAMAGED}")
        }
        ReadErrorKind::PastTheEnd(count) => write!(
            out,
            "a word count of {count} reaches past the end; the module is cut short or damaged"
        ),
        ReadErrorKind::TooFewWords(count) => {
            write!(out, "a word count of {count} is too small for its opcode; {DAMAGED}")
        }
        ReadErrorKind::UnterminatedString => write!(out, "unterminated string; {DAMAGED}"),
        ReadErrorKind::TooLong => write!(
            out,
            "too long; an instruction has at most {MAX_WORDS} words, and a module fewer than 2^32"
        ),
        ReadErrorKind::OutOfMemory => {
            out.write_str("out of memory while indexing the module's ids; allow more memory")
        }
    }
}
