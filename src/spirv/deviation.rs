//! The ways in which an instruction strays from the grammar.

use core::fmt;

use super::OperandSpec;
use crate::debuginfo::Set;

/// A place where a debug instruction strays from the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deviation {
    offset: usize,
    set: Set,
    number: u32,
    kind: DeviationKind,
}

/// How an instruction strays from the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeviationKind {
    /// The set has no instruction with its number.
    UnknownInstruction,
    /// This operand has this value, which has no name, or has bits without one.
    UnknownValue(&'static OperandSpec, u32),
    /// The id of this name is 0, which no id may be.
    ZeroId(&'static str),
    /// A word follows the last operand.
    ExtraOperand,
    /// The instruction ends before this operand.
    MissingOperand(&'static OperandSpec),
}

impl Deviation {
    pub(super) fn new(offset: usize, set: Set, number: u32, kind: DeviationKind) -> Self {
        Self { offset, set, number, kind }
    }

    /// Where the word is, or should be: in words from the start of the module, or of the
    /// slice given to [`decode`](super::decode()).
    #[must_use]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// How it strays.
    #[must_use]
    pub fn kind(&self) -> DeviationKind {
        self.kind
    }
}

impl fmt::Display for Deviation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { offset, set, number, kind } = *self;
        match set.declaration(number) {
            Some((name, _)) => write!(f, "word {offset}: {name}: ")?,
            None => write!(f, "word {offset}: instruction {number}: ")?,
        }
        match kind {
            DeviationKind::UnknownInstruction => write!(f, "unknown in the {set} set"),
            DeviationKind::UnknownValue(spec, word) => {
                write!(f, "operand {:?} has the unknown value {word} (0x{word:X})", spec.name())
            }
            DeviationKind::ZeroId(name) => write!(f, "operand {name:?} has the id 0"),
            DeviationKind::ExtraOperand => f.write_str("an extra operand"),
            DeviationKind::MissingOperand(spec) => {
                write!(f, "operand {:?} is missing", spec.name())
            }
        }
    }
}

impl core::error::Error for Deviation {}
