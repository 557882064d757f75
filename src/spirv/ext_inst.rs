//! A debug instruction as it stands in a module.

use alloc::vec::Vec;

use super::{
    Decoded, Deviation, DeviationKind,
    dialect::Dialect,
    opcode::{self, EXT_INST_PREFIX},
    raw::RawInstruction,
};

/// An `OpExtInst` or `OpExtInstWithForwardRefsKHR` of a debug set.
///
/// It prints as the line that `spirv-dis --raw-id --no-indent` prints.
#[derive(Clone, Copy, Debug)]
pub struct ExtInst<'a> {
    opcode: u16,
    /// The ids of the result type, the result and the set.
    ids: [u32; 3],
    instruction: Decoded<'a>,
}

impl<'a> ExtInst<'a> {
    #[inline]
    pub(super) fn new(raw: RawInstruction<'a>, dialect: Dialect) -> Self {
        let words = raw.words.skip(EXT_INST_PREFIX);
        Self {
            opcode: raw.opcode,
            ids: [raw.word(1), raw.word(2), raw.word(3)],
            instruction: Decoded::new(dialect, words, raw.offset + EXT_INST_PREFIX),
        }
    }

    /// Where it starts, in words from the start of the module.
    #[inline]
    #[must_use]
    pub fn offset(&self) -> usize {
        self.instruction.offset - EXT_INST_PREFIX
    }

    /// `OpExtInst` or `OpExtInstWithForwardRefsKHR`.
    #[inline]
    #[must_use]
    pub fn opcode_name(&self) -> &'static str {
        if self.opcode == opcode::EXT_INST { "OpExtInst" } else { "OpExtInstWithForwardRefsKHR" }
    }

    /// The id of its result's type.
    #[inline]
    #[must_use]
    pub fn result_type(&self) -> u32 {
        self.ids[0]
    }

    /// The id of its result.
    #[inline]
    #[must_use]
    pub fn result_id(&self) -> u32 {
        self.ids[1]
    }

    /// The id of its set's import.
    #[inline]
    #[must_use]
    pub fn set_id(&self) -> u32 {
        self.ids[2]
    }

    /// The debug instruction in it.
    #[inline]
    #[must_use]
    pub fn instruction(&self) -> Decoded<'a> {
        self.instruction
    }

    /// Reports a result type, result or set whose id is 0, and then the
    /// [deviations](Decoded::deviations) of the debug instruction.
    #[inline]
    pub fn deviations(self) -> impl Iterator<Item = Deviation> {
        let mut found = Vec::new();
        for (index, name) in ["Result Type", "Result", "Set"].into_iter().enumerate() {
            if self.ids[index] == 0 {
                let offset = self.offset() + 1 + index;
                found.push(Deviation::new(self.instruction, offset, DeviationKind::ZeroId(name)));
            }
        }
        self.instruction.find_deviations(&mut found);
        found.into_iter()
    }
}
