//! Splits a module into instructions, without interpreting their operands.

use super::{
    ReadError, ReadErrorKind,
    opcode::{self, EXT_INST_PREFIX},
    words::Words,
};

/// An instruction of any kind, with all its words.
#[derive(Clone, Copy, Debug)]
pub(super) struct RawInstruction<'a> {
    /// Where it starts, in words from the start of the module.
    pub offset: usize,
    pub opcode: u16,
    pub words: Words<'a>,
}

impl<'a> RawInstruction<'a> {
    /// Reads the instruction that starts at `offset`.
    #[inline]
    pub fn at(module: Words<'a>, offset: usize) -> Result<Self, ReadError> {
        let error = |kind| ReadError::new(offset, kind);
        let first = module.get(offset).ok_or(error(ReadErrorKind::CutShort))?;
        let (count, opcode) = ((first >> 16) as u16, first as u16);
        if count == 0 {
            return Err(error(ReadErrorKind::ZeroWordCount));
        }
        let words = module.slice(offset..offset + usize::from(count));
        Ok(Self { offset, opcode, words: words.ok_or(error(ReadErrorKind::PastTheEnd(count)))? })
    }

    /// A word, or 0 if the instruction is too short. 0 is neither an id nor a line.
    #[inline]
    pub fn word(&self, index: usize) -> u32 {
        self.words.get(index).unwrap_or_default()
    }

    /// The text of an `OpString`, an `OpName` or an `OpExtInstImport`, still packed in words.
    #[inline]
    pub fn text(&self) -> Words<'a> {
        self.words.skip(2)
    }

    #[inline]
    pub fn is_ext_inst(&self) -> bool {
        matches!(self.opcode, opcode::EXT_INST | opcode::EXT_INST_WITH_FORWARD_REFS)
    }

    /// Checks that the instruction is complete, if it is of a kind that this crate reads.
    #[inline]
    pub fn check(&self) -> Result<(), ReadError> {
        let (least_words, has_text) = match self.opcode {
            opcode::STRING | opcode::EXT_INST_IMPORT => (2, true),
            opcode::TYPE_INT | opcode::CONSTANT => (4, false),
            _ if self.is_ext_inst() => (EXT_INST_PREFIX + 1, false),
            _ => return Ok(()),
        };
        if self.words.len() < least_words {
            Err(ReadError::new(self.offset, ReadErrorKind::TooFewWords(self.words.len() as u16)))
        } else if has_text && self.text().string_length().is_none() {
            Err(ReadError::new(self.offset, ReadErrorKind::UnterminatedString))
        } else {
            Ok(())
        }
    }
}
