//! Finds the debug instructions in a module.

use alloc::{collections::BinaryHeap, vec::Vec};

use super::{
    Decoded, Deviation, DeviationKind, ReadError, ReadErrorKind,
    opcode::{self, EXT_INST_PREFIX, HEADER_WORDS, MAGIC},
    words::Words,
};
use crate::debuginfo::Set;

/// A SPIR-V module whose frame is sound, read in place.
///
/// ```no_run
/// let bytes = std::fs::read("kernel.spv")?;
/// let module = clnames::spirv::Module::parse(&bytes)?;
/// for instruction in module.debug_instructions() {
///     println!("{instruction}");
///     instruction.deviations().for_each(|deviation| eprintln!("warning: {deviation}"));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Module<'a> {
    words: Words<'a>,
    /// The debug sets, sorted by id.
    imports: Vec<(u32, Set)>,
}

/// An `OpExtInst` or `OpExtInstWithForwardRefsKHR` of a debug set.
///
/// It prints as the line that `spirv-dis --raw-id --no-indent` prints.
#[derive(Clone, Copy, Debug)]
pub struct ExtInst<'a> {
    raw: RawInstruction<'a>,
    set: Set,
}

/// Any instruction, with all its words.
#[derive(Clone, Copy, Debug)]
pub(super) struct RawInstruction<'a> {
    pub offset: usize,
    pub opcode: u16,
    pub words: Words<'a>,
}

impl<'a> Module<'a> {
    /// Checks the frame of a module in either byte order, and finds its debug sets.
    ///
    /// # Errors
    ///
    /// If the bytes are no SPIR-V module, or a broken one. Deviations from the grammar of the
    /// debug sets are no errors: see [`strict`](Self::strict).
    pub fn parse(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let words = words_of(bytes)?;
        let (mut imports, mut offset) = (Vec::new(), HEADER_WORDS);
        while offset < words.len() {
            let raw = RawInstruction::at(words, offset)?;
            raw.check()?;
            if raw.opcode == opcode::EXT_INST_IMPORT {
                imports.extend(
                    Set::from_import_name(&raw.words.skip(2).string())
                        .map(|set| (raw.word(1), set)),
                );
            }
            offset += raw.words.len();
        }
        if offset > words.len() || bytes.len() % 4 != 0 {
            return Err(ReadError::new(words.len(), ReadErrorKind::CutShort));
        }
        Ok(Self { words, imports: sorted(imports) })
    }

    /// The module, if all its debug instructions follow the grammar.
    ///
    /// # Errors
    ///
    /// The first deviation.
    pub fn strict(self) -> Result<Self, Deviation> {
        let first = self.debug_instructions().find_map(|line| line.deviations().next());
        first.map_or(Ok(self), Err)
    }

    /// The debug sets that it imports, each with its id.
    pub fn imports(&self) -> impl ExactSizeIterator<Item = (u32, Set)> + Clone {
        self.imports.iter().copied()
    }

    /// The instructions of those sets, in order.
    #[inline]
    pub fn debug_instructions(&self) -> impl Iterator<Item = ExtInst<'a>> + Clone {
        self.instructions().filter(RawInstruction::is_ext_inst).filter_map(|raw| {
            let import = self.imports.binary_search_by_key(&raw.word(3), |import| import.0).ok()?;
            Some(ExtInst { raw, set: self.imports[import].1 })
        })
    }

    #[inline]
    pub(super) fn instructions(
        &self,
    ) -> impl Iterator<Item = RawInstruction<'a>> + Clone + use<'a> {
        let words = self.words;
        let at = move |offset| RawInstruction::at(words, offset).ok();
        core::iter::successors(at(HEADER_WORDS), move |raw| at(raw.offset + raw.words.len()))
    }

    pub(super) fn words(&self) -> Words<'a> {
        self.words
    }
}

/// A heapsort: in place like `sort_unstable`, and far less code for every dependent to compile.
pub(super) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

fn words_of(bytes: &[u8]) -> Result<Words<'_>, ReadError> {
    let is_text = || {
        let start = &bytes[..bytes.len().min(64)];
        let is_utf16 = matches!(start, [0xFF, 0xFE, _, 0, ..]);
        let mut start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).iter();
        is_utf16 || start.all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
    };
    let kind = match bytes.first_chunk().map(|&first| u32::from_le_bytes(first)) {
        _ if u32::try_from(bytes.len() / 4).is_err() => ReadErrorKind::TooLong,
        Some(MAGIC) => return Ok(Words::Little(bytes)),
        Some(first) if first.swap_bytes() == MAGIC => return Ok(Words::Big(bytes)),
        // Bare, and in its wrapper.
        Some(0xDEC0_4342 | 0x0B17_C0DE) => ReadErrorKind::LlvmBitcode,
        Some(_) if is_text() => ReadErrorKind::Text,
        Some(first) => ReadErrorKind::WrongMagic(first),
        None => ReadErrorKind::CutShort,
    };
    Err(ReadError::new(0, kind))
}

impl<'a> RawInstruction<'a> {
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

    /// A word that `check` has shown to be there.
    #[inline]
    pub fn word(&self, index: usize) -> u32 {
        self.words.get(index).unwrap_or_default()
    }

    #[inline]
    fn is_ext_inst(&self) -> bool {
        matches!(self.opcode, opcode::EXT_INST | opcode::EXT_INST_WITH_FORWARD_REFS)
    }

    /// Checks the instructions that this crate reads.
    fn check(&self) -> Result<(), ReadError> {
        let (least, has_string) = match self.opcode {
            opcode::STRING | opcode::EXT_INST_IMPORT => (2, true),
            opcode::TYPE_INT | opcode::CONSTANT => (4, false),
            _ if self.is_ext_inst() => (EXT_INST_PREFIX + 1, false),
            _ => return Ok(()),
        };
        if self.words.len() < least {
            Err(ReadError::new(self.offset, ReadErrorKind::TooFewWords(self.words.len() as u16)))
        } else if has_string && !self.words.skip(least).holds_terminator() {
            Err(ReadError::new(self.offset, ReadErrorKind::UnterminatedString))
        } else {
            Ok(())
        }
    }
}

impl<'a> ExtInst<'a> {
    /// Where it starts, in words from the start of the module.
    #[inline]
    #[must_use]
    pub fn offset(&self) -> usize {
        self.raw.offset
    }

    /// `OpExtInst` or `OpExtInstWithForwardRefsKHR`.
    #[inline]
    #[must_use]
    pub fn opcode_name(&self) -> &'static str {
        if self.raw.opcode == opcode::EXT_INST {
            "OpExtInst"
        } else {
            "OpExtInstWithForwardRefsKHR"
        }
    }

    /// The id of its result's type.
    #[inline]
    #[must_use]
    pub fn result_type(&self) -> u32 {
        self.raw.word(1)
    }

    /// The id of its result.
    #[inline]
    #[must_use]
    pub fn result_id(&self) -> u32 {
        self.raw.word(2)
    }

    /// The id of its set's import.
    #[inline]
    #[must_use]
    pub fn set_id(&self) -> u32 {
        self.raw.word(3)
    }

    /// The debug instruction in it.
    #[inline]
    #[must_use]
    pub fn instruction(&self) -> Decoded<'a> {
        Decoded::new(
            self.set,
            self.raw.words.skip(EXT_INST_PREFIX),
            self.raw.offset + EXT_INST_PREFIX,
        )
    }

    /// Each id of its own that is 0, then the [deviations](Decoded::deviations) of its instruction.
    #[inline]
    pub fn deviations(self) -> impl Iterator<Item = Deviation> {
        let Self { raw, set } = self;
        let zeros =
            (1..EXT_INST_PREFIX).filter(move |&index| raw.word(index) == 0).map(move |index| {
                let kind = DeviationKind::ZeroId(["Result Type", "Result", "Set"][index - 1]);
                Deviation::new(raw.offset + index, set, raw.word(EXT_INST_PREFIX), kind)
            });
        zeros.chain(self.instruction().deviations())
    }
}
