//! Finds and describes the places where an instruction deviates from the grammar.

use alloc::vec::Vec;
use core::fmt;

use super::{Decoded, Operand, OperandSpec, Value, quirk};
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
    /// [`Resolver::undefined_ids`](super::Resolver::undefined_ids) reports it.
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
        let mut found = Vec::new();
        self.find_deviations(&mut found);
        found.into_iter()
    }

    #[inline]
    pub(super) fn find_deviations(self, found: &mut Vec<Deviation>) {
        let mut add =
            |position, kind| found.push(Deviation::new(self, self.offset + position, kind));
        // Without a declaration, there is nothing to check the operands against.
        let Some(specs) = self.specs() else { return add(0, DeviationKind::UnknownInstruction) };
        let mut operands = self.operands_as(specs);
        for (operand, position) in operands.by_ref().zip(1..) {
            if let Some(kind) = check_operand(operand) {
                add(position, kind);
            }
        }
        if let Some(missing) = operands.missing() {
            add(self.words().len(), DeviationKind::MissingOperand(missing));
        } else if let Some((position, kind)) = self.part_of_later_version() {
            add(position, kind);
        }
    }

    /// The position of the first word that only a later version than the imported one allows.
    #[inline]
    fn part_of_later_version(self) -> Option<(usize, DeviationKind)> {
        let version = self.dialect.version?;
        if self.dialect.lacks_instruction(self.number()) {
            return Some((0, DeviationKind::InstructionOfLaterVersion(version)));
        }
        let index = self.dialect.first_lacking_operand(self.number())?;
        let spec = self.operands().nth(index)?.spec?;
        Some((1 + index, DeviationKind::OperandOfLaterVersion(spec, version)))
    }

    /// The deviations that `check` finds in its operands.
    #[inline]
    pub(super) fn deviations_by(
        self,
        check: impl Fn(Operand) -> Option<DeviationKind>,
    ) -> impl Iterator<Item = Deviation> {
        let operands = self.operands().zip(self.offset + 1..);
        operands.filter_map(move |(operand, offset)| {
            Some(Deviation::new(self, offset, check(operand)?))
        })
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

#[inline]
fn check_operand(operand: Operand) -> Option<DeviationKind> {
    match (operand.spec, operand.value) {
        (None, _) => Some(DeviationKind::ExtraOperand),
        (_, Value::Id(0)) => Some(DeviationKind::ZeroId(operand.name())),
        (Some(spec), Value::Named(type_info, word)) if !type_info.is_known(word.into()) => {
            Some(DeviationKind::UnknownValue(spec, word))
        }
        _ => None,
    }
}
