//! What the grammar declares for each debug instruction set.

use super::OperandSpec;
use crate::debuginfo::{Set, legacy, opencl100, shader};

impl Set {
    /// The operands of the instruction with this number, if the set has one.
    #[inline]
    #[must_use]
    pub fn operands(self, number: u32) -> Option<&'static [OperandSpec]> {
        Some(self.declaration(number)?.1)
    }

    /// The instruction's name and operands.
    #[inline]
    pub(crate) fn declaration(self, number: u32) -> Option<(&'static str, &'static [OperandSpec])> {
        match self {
            Self::Opencl100 => {
                opencl100::Instruction::from_raw(number).map(|it| (it.name(), it.operands()))
            }
            Self::Legacy => {
                legacy::Instruction::from_raw(number).map(|it| (it.name(), it.operands()))
            }
            Self::Shader => {
                shader::Instruction::from_raw(number).map(|it| (it.name(), it.operands()))
            }
        }
    }

    /// In a non-semantic set every operand is an id, so even undeclared ones can be read.
    #[inline]
    pub(crate) fn is_non_semantic(self) -> bool {
        self == Self::Shader
    }
}
