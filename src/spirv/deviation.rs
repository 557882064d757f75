//! Finds and describes the places where an instruction deviates from the grammar.

use core::fmt;

use super::{Decoded, Operand, OperandSpec, Value, decode::Operands, quirk};
use crate::{debuginfo::Set, support::pad};

/// A place where a debug instruction deviates from the grammar.
///
/// The message says if a known quirk of the module's producer explains it, or if the module may
/// only be newer than the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deviation {
    offset: usize,
    set: Set,
    number: u32,
    kind: DeviationKind,
    explanation: Option<&'static str>,
}

/// How an instruction deviates from the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeviationKind {
    /// The set has no instruction with its number.
    UnknownInstruction,
    /// This operand has this value, which has no name, or has bits without one.
    UnknownValue(&'static OperandSpec, u32),
    /// The operand with this name is the id 0, which SPIR-V does not allow.
    ZeroId(&'static str),
    /// A word follows the last operand.
    ExtraOperand,
    /// The instruction ends before this operand.
    MissingOperand(&'static OperandSpec),
    /// The operand with this name is this id, which nothing in the module defines. Only
    /// [`Definitions::undefined_ids`](super::Definitions::undefined_ids) reports it.
    UndefinedId(&'static str, u32),
    /// The module imports this version of the set, and only a later one has the instruction.
    InstructionOfLaterVersion(u32),
    /// The module imports this version of the set, and only a later one has this operand.
    OperandOfLaterVersion(&'static OperandSpec, u32),
    /// llvm-spirv wrote this operand as a number, where the grammar has the id of a constant. Only
    /// [`Resolver::deviations`](super::Resolver::deviations) reports it.
    LiteralForId(&'static OperandSpec),
}

impl Deviation {
    #[cold]
    pub(super) fn new(instruction: Decoded, offset: usize, kind: DeviationKind) -> Self {
        let may_be_newer = match kind {
            // Khronos adds values without a new version, but none with the top bit.
            DeviationKind::UnknownValue(_, word) => word >> 31 == 0,
            DeviationKind::UnknownInstruction | DeviationKind::ExtraOperand => {
                instruction.dialect.is_newer()
            }
            _ => false,
        };
        let explanation = quirk::explain(instruction, offset, kind)
            .or(may_be_newer.then_some("it may be newer than the grammar that clnames knows"));
        Self { offset, set: instruction.set(), number: instruction.number(), kind, explanation }
    }

    /// Where the word is, or should be: in words from the start of the module, or of the
    /// slice given to [`decode`](super::decode()).
    #[inline]
    #[must_use]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The set of the instruction that deviates.
    #[inline]
    #[must_use]
    pub fn set(&self) -> Set {
        self.set
    }

    /// The number of that instruction in its set.
    #[inline]
    #[must_use]
    pub fn number(&self) -> u32 {
        self.number
    }

    /// How the instruction deviates.
    #[inline]
    #[must_use]
    pub fn kind(&self) -> DeviationKind {
        self.kind
    }

    #[inline]
    fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        let Self { offset, set, number, kind, explanation } = *self;
        match set.declaration(number) {
            Some((name, _)) => write!(out, "word {offset}: {name}: ")?,
            None => write!(out, "word {offset}: instruction {number}: ")?,
        }
        match kind {
            DeviationKind::UnknownInstruction => write!(out, "unknown in the {set} set"),
            DeviationKind::UnknownValue(spec, word) => {
                write!(out, "operand {:?} has the unknown value {word} (0x{word:X})", spec.name())
            }
            DeviationKind::ZeroId(name) => write!(out, "operand {name:?} has the id 0"),
            DeviationKind::UndefinedId(name, id) => {
                write!(out, "operand {name:?} has the id %{id}, which nothing defines")
            }
            DeviationKind::InstructionOfLaterVersion(version) => {
                write!(out, "not in version {version} of the set, which the module imports")
            }
            DeviationKind::OperandOfLaterVersion(spec, version) => write!(
                out,
                "operand {:?} is not in version {version} of the set, which the module imports",
                spec.name()
            ),
            DeviationKind::LiteralForId(spec) => write!(
                out,
                "operand {:?} is not an id; llvm-spirv writes the number itself, so it is read as \
                 one",
                spec.name()
            ),
            DeviationKind::ExtraOperand => out.write_str("an extra operand"),
            DeviationKind::MissingOperand(spec) => {
                write!(out, "operand {:?} is missing", spec.name())
            }
        }?;
        explanation.map_or(Ok(()), |explanation| write!(out, "; {explanation}"))
    }
}

impl fmt::Display for Deviation {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| self.write(out))
    }
}

impl core::error::Error for Deviation {}

impl<'a> Decoded<'a> {
    /// Every deviation from the grammar, in the order of its words.
    #[inline]
    pub fn deviations(self) -> impl Iterator<Item = Deviation> {
        Deviations::new(self, [false; 3])
    }

    /// Returns the instruction if it follows the grammar.
    ///
    /// # Errors
    ///
    /// The first of its [`deviations`](Self::deviations).
    #[inline]
    pub fn strict(self) -> Result<Self, Deviation> {
        self.deviations().next().map_or(Ok(self), Err)
    }
}

/// The deviations of one instruction that have not been reported yet.
pub(super) struct Deviations<'a> {
    instruction: Decoded<'a>,
    zero_ids: [bool; 3],
    operands: Operands<'a>,
    is_unknown: bool,
    is_finished: bool,
}

impl<'a> Deviations<'a> {
    /// In a module, three ids come just before the instruction. `zero_ids` tells which are 0.
    #[inline]
    pub fn new(instruction: Decoded<'a>, zero_ids: [bool; 3]) -> Self {
        let specs = instruction.specs();
        Self {
            instruction,
            zero_ids,
            operands: instruction.operands_as(specs.unwrap_or_default()),
            is_unknown: specs.is_none(),
            is_finished: false,
        }
    }

    #[inline]
    fn check(&self, operand: Operand) -> Option<DeviationKind> {
        match (operand.spec, operand.value) {
            (None, _) => Some(DeviationKind::ExtraOperand),
            (_, Value::Id(0)) => Some(DeviationKind::ZeroId(operand.name())),
            (Some(spec), Value::Named(type_info, word)) if !type_info.is_known(word.into()) => {
                Some(DeviationKind::UnknownValue(spec, word))
            }
            _ => None,
        }
    }

    /// Finds what the instruction uses of a later version than the module imports.
    #[inline]
    fn check_version(&self) -> Option<Deviation> {
        let (dialect, number) = (self.instruction.dialect, self.instruction.number());
        let version = dialect.version?;
        if dialect.lacks_instruction(number) {
            return Some(self.at(0, DeviationKind::InstructionOfLaterVersion(version)));
        }
        let index = dialect.first_lacking_operand(number)?;
        let spec = self.instruction.operands().nth(index)?.spec?;
        Some(self.at(1 + index, DeviationKind::OperandOfLaterVersion(spec, version)))
    }

    /// A deviation at this position among the instruction's words.
    #[inline]
    fn at(&self, position: usize, kind: DeviationKind) -> Deviation {
        Deviation::new(self.instruction, self.instruction.offset + position, kind)
    }
}

impl Iterator for Deviations<'_> {
    type Item = Deviation;

    #[inline]
    fn next(&mut self) -> Option<Deviation> {
        if self.is_finished {
            return None;
        }
        if let Some(index) = self.zero_ids.iter().position(|&is_zero| is_zero) {
            self.zero_ids[index] = false;
            let kind = DeviationKind::ZeroId(["Result Type", "Result", "Set"][index]);
            let offset = self.instruction.offset - self.zero_ids.len() + index;
            return Some(Deviation::new(self.instruction, offset, kind));
        }
        if self.is_unknown {
            // Without a declaration, there is nothing to check the operands against.
            self.is_finished = true;
            return Some(self.at(0, DeviationKind::UnknownInstruction));
        }
        let word_count = self.instruction.words().len();
        while let Some(operand) = self.operands.next() {
            if let Some(kind) = self.check(operand) {
                return Some(self.at(word_count - self.operands.len() - 1, kind));
            }
        }
        self.is_finished = true;
        match self.operands.missing() {
            Some(missing) => Some(self.at(word_count, DeviationKind::MissingOperand(missing))),
            None => self.check_version(),
        }
    }
}
