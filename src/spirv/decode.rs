//! Words to typed operands.

use super::{
    Deviation, DeviationKind, OperandKind, OperandSpec, ReadError, ReadErrorKind,
    grammar::Expected, opcode::MAX_WORDS, words::Words,
};
use crate::{Named, TypeInfo, debuginfo::Set};

/// Reads one debug instruction: its number, then its operands.
///
/// These are the words of an `OpExtInst` from the fifth on. Straying from the grammar is no
/// error: see [`Decoded::deviations`].
///
/// # Errors
///
/// If there is no word, or more than the 65,531 that fit in an instruction.
pub fn decode(set: Set, words: &[u32]) -> Result<Decoded<'_>, ReadError> {
    match words.len() {
        0 => Err(ReadError::new(0, ReadErrorKind::CutShort)),
        1..=MAX_WORDS => Ok(Decoded::new(set, Words::Native(words), 0)),
        _ => Err(ReadError::new(MAX_WORDS, ReadErrorKind::TooLong)),
    }
}

/// A debug instruction, read in place.
///
/// It prints as `spirv-dis --raw-id` does, from the instruction's name on.
#[derive(Clone, Copy, Debug)]
pub struct Decoded<'a> {
    set: Set,
    words: Words<'a>,
    /// Of the first word, in the module if there is one.
    offset: usize,
}

/// One operand of a [`Decoded`] instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    spec: Option<&'static OperandSpec>,
    value: Value,
}

/// The word of an [`Operand`], by what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// An id.
    Id(u32),
    /// A number.
    Literal(u32),
    /// A value of this enum or flags type. It may be one that has no name.
    Named(&'static TypeInfo, u32),
    /// A word of which the grammar says nothing.
    Raw(u32),
}

impl<'a> Decoded<'a> {
    /// `words` is not empty.
    pub(super) fn new(set: Set, words: Words<'a>, offset: usize) -> Self {
        Self { set, words, offset }
    }

    /// Its set.
    #[must_use]
    pub fn set(&self) -> Set {
        self.set
    }

    /// Its number, which the set's `Instruction::from_raw` takes.
    #[inline]
    #[must_use]
    pub fn number(&self) -> u32 {
        self.words.get(0).unwrap_or_default()
    }

    /// Its name, if the set has an instruction with its number.
    #[must_use]
    pub fn name(&self) -> Option<&'static str> {
        Some(self.set.declaration(self.number())?.0)
    }

    /// Its number, then the word of each operand.
    pub fn words(self) -> impl ExactSizeIterator<Item = u32> + Clone {
        self.words.iter()
    }

    /// One operand for each word after the number.
    #[inline]
    pub fn operands(self) -> impl ExactSizeIterator<Item = Operand> + Clone {
        self.walk().map(|(operand, _)| operand)
    }

    /// The first operand with this name in the grammar, such as `Line`.
    #[must_use]
    pub fn operand(&self, name: &str) -> Option<Operand> {
        self.operands().find(|operand| operand.spec.is_some_and(|spec| spec.name() == name))
    }

    /// Each way in which it strays from the grammar, in the order of its words.
    #[inline]
    pub fn deviations(self) -> impl Iterator<Item = Deviation> {
        let (number, declared) = (self.number(), self.set.operands(self.number()));
        let mut operands = self.walk().zip(1..);
        // What is due after the operands that have been looked at.
        let mut due = match declared {
            None => Some((0, DeviationKind::UnknownInstruction)),
            Some(specs) if self.words.len() == 1 => {
                Expected::new(specs).required().map(|spec| (1, DeviationKind::MissingOperand(spec)))
            }
            Some(_) => None,
        };
        core::iter::from_fn(move || {
            let (index, kind) = loop {
                if let Some(due) = due.take() {
                    break due;
                }
                // The operands of an unknown instruction are no further news.
                let ((operand, missing), index) = declared.and(operands.next())?;
                due = missing.map(|spec| (index + 1, DeviationKind::MissingOperand(spec)));
                if let Some(kind) = operand.fault() {
                    break (index, kind);
                }
            };
            Some(Deviation::new(self.offset + index, self.set, number, kind))
        })
    }

    /// The instruction, if it follows the grammar.
    ///
    /// # Errors
    ///
    /// The first of its [`deviations`](Self::deviations).
    pub fn strict(self) -> Result<Self, Deviation> {
        self.deviations().next().map_or(Ok(self), Err)
    }

    /// Each operand and, with the last, the one that should have followed it.
    #[inline]
    pub(super) fn walk(
        &self,
    ) -> impl ExactSizeIterator<Item = (Operand, Option<&'static OperandSpec>)> + Clone + use<'a>
    {
        let mut expected = Expected::new(self.set.operands(self.number()).unwrap_or_default());
        let all_are_ids = self.set.is_non_semantic();
        let words = self.words.skip(1);
        let mut left = words.len();
        words.iter().map(move |word| {
            left -= 1;
            let spec = expected.accept(word);
            let value = match spec.map(OperandSpec::kind) {
                Some(OperandKind::Id | OperandKind::IdPair) => Value::Id(word),
                Some(OperandKind::Literal) => Value::Literal(word),
                Some(OperandKind::Named(type_info)) => Value::Named(type_info, word),
                None if all_are_ids => Value::Id(word),
                None => Value::Raw(word),
            };
            (Operand { spec, value }, if left == 0 { expected.required() } else { None })
        })
    }
}

impl Operand {
    /// What the grammar says of it; `None` for an extra operand.
    #[must_use]
    pub fn spec(&self) -> Option<&'static OperandSpec> {
        self.spec
    }

    /// Its word, by what it holds.
    #[inline]
    #[must_use]
    pub fn value(&self) -> Value {
        self.value
    }

    /// Its word.
    #[inline]
    #[must_use]
    pub fn word(&self) -> u32 {
        let (Value::Id(word) | Value::Literal(word) | Value::Named(_, word) | Value::Raw(word)) =
            self.value;
        word
    }

    /// Its value as the enum or flags type `T`, if that is its type and has such a value.
    #[must_use]
    pub fn get<T: Named<Raw = u32>>(&self) -> Option<T> {
        match self.value {
            Value::Named(type_info, word) if type_info == T::type_info() => T::from_raw(word),
            _ => None,
        }
    }

    #[inline]
    fn fault(&self) -> Option<DeviationKind> {
        match (self.spec, self.value) {
            (None, _) => Some(DeviationKind::ExtraOperand),
            (Some(spec), Value::Id(0)) => Some(DeviationKind::ZeroId(spec.name())),
            (Some(spec), Value::Named(type_info, word)) if !type_info.is_known(word.into()) => {
                Some(DeviationKind::UnknownValue(spec, word))
            }
            _ => None,
        }
    }
}
