//! Reads the words of an instruction as typed operands.

use super::{
    OperandKind, OperandSpec, Quantifier, ReadError, ReadErrorKind,
    dialect::Dialect,
    grammar::Expected,
    opcode::MAX_WORDS,
    words::{self, Words},
};
use crate::{
    Named, TypeInfo,
    debuginfo::{Set, shader},
};

/// What a debug instruction is, in any set. The sets give an instruction the same number, and the
/// shader set has them all but `DebugModuleINTEL`.
pub type Kind = shader::Instruction;

/// Reads one debug instruction: its number, then its operands.
///
/// These are the words of an `OpExtInst` from the fifth on. A deviation from the grammar is not an
/// error: see [`Decoded::deviations`].
///
/// # Errors
///
/// If there is no word, or more than the 65,531 that fit in an instruction.
#[inline]
pub fn decode(set: Set, words: &[u32]) -> Result<Decoded<'_>, ReadError> {
    match words.len() {
        0 => Err(ReadError::new(0, ReadErrorKind::CutShort)),
        1..=MAX_WORDS => Ok(Decoded::new(Dialect::standard(set), Words::Native(words), 0)),
        _ => Err(ReadError::new(MAX_WORDS, ReadErrorKind::TooLong)),
    }
}

/// A debug instruction. It borrows its words, and decodes them when asked.
///
/// It prints as `spirv-dis --raw-id` does, from the instruction's name on.
#[derive(Clone, Copy, Debug)]
pub struct Decoded<'a> {
    pub(super) dialect: Dialect,
    number: u32,
    /// The number, and then the operands.
    words: Words<'a>,
    /// The position of the first word in the module, or 0 if there is no module.
    pub(super) offset: usize,
}

/// One operand of a [`Decoded`] instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    pub(super) spec: Option<&'static OperandSpec>,
    pub(super) value: Value,
}

/// The word of an [`Operand`], with the meaning that the grammar gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// An id.
    Id(u32),
    /// A number.
    Literal(u32),
    /// A value of this enum or flags type. It may be one that has no name.
    Named(&'static TypeInfo, u32),
    /// A word that the grammar does not describe.
    Raw(u32),
}

impl<'a> Decoded<'a> {
    /// `words` must not be empty.
    #[inline]
    pub(super) fn new(dialect: Dialect, words: Words<'a>, offset: usize) -> Self {
        Self { dialect, number: words.get(0).unwrap_or_default(), words, offset }
    }

    /// The set that it belongs to.
    #[inline]
    #[must_use]
    pub fn set(&self) -> Set {
        self.dialect.set
    }

    /// Its number, which the set's `Instruction::from_raw` takes.
    #[inline]
    #[must_use]
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Its name, if the set has an instruction with its number.
    #[inline]
    #[must_use]
    pub fn name(&self) -> Option<&'static str> {
        Some(self.set().declaration(self.number())?.0)
    }

    /// What it is, for code that handles every set alike.
    #[inline]
    #[must_use]
    pub fn kind(&self) -> Option<Kind> {
        self.name().and(Kind::from_raw(self.number))
    }

    /// Its number, then the word of each operand.
    #[inline]
    pub fn words(self) -> impl ExactSizeIterator<Item = u32> + Clone {
        self.words.iter()
    }

    /// One operand for each word after the number.
    #[inline]
    pub fn operands(self) -> impl ExactSizeIterator<Item = Operand> + Clone {
        self.operands_as(self.specs().unwrap_or_default())
    }

    /// The first operand with this name in the grammar, such as `Arg Number`. The one word that
    /// [`Context::display`](super::Context::display) makes of the name, `ArgNumber`, works too.
    #[inline]
    #[must_use]
    pub fn operand(&self, name: &str) -> Option<Operand> {
        for operand in self.operands() {
            let spec = operand.spec?;
            if spec.is_called(name) {
                return Some(operand);
            }
            // The rest have the same name, and there may be thousands.
            if spec.quantifier() == Quantifier::Repeated {
                break;
            }
        }
        None
    }

    /// The operands that its set declares for it, in the version that its module imports.
    #[inline]
    pub(super) fn specs(&self) -> Option<&'static [OperandSpec]> {
        self.dialect.operands(self.number, self.words.len() - 1)
    }

    /// Matches its words with the operands that the grammar declares for it.
    #[inline]
    pub(super) fn operands_as(&self, specs: &'static [OperandSpec]) -> Operands<'a> {
        Operands {
            words: self.words.skip(1).iter(),
            expected: Expected::new(specs),
            extras_are_ids: self.set().is_non_semantic(),
        }
    }
}

/// The operands of an instruction that have not been read yet.
#[derive(Clone)]
pub(super) struct Operands<'a> {
    words: words::Iter<'a>,
    expected: Expected,
    extras_are_ids: bool,
}

impl Operands<'_> {
    /// The operand that the grammar still requires, if the words have run out.
    #[inline]
    pub fn missing(&self) -> Option<&'static OperandSpec> {
        if self.words.len() == 0 { self.expected.required() } else { None }
    }
}

impl Iterator for Operands<'_> {
    type Item = Operand;

    #[inline]
    fn next(&mut self) -> Option<Operand> {
        let word = self.words.next()?;
        let spec = self.expected.accept(word);
        let value = match spec.map(OperandSpec::kind) {
            Some(OperandKind::Id | OperandKind::IdPair) => Value::Id(word),
            Some(OperandKind::Literal) => Value::Literal(word),
            Some(OperandKind::Named(type_info)) => Value::Named(type_info, word),
            None if self.extras_are_ids => Value::Id(word),
            None => Value::Raw(word),
        };
        Some(Operand { spec, value })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.words.size_hint()
    }
}

impl ExactSizeIterator for Operands<'_> {}

impl Operand {
    /// Its declaration in the grammar, or `None` for an extra operand.
    #[inline]
    #[must_use]
    pub fn spec(&self) -> Option<&'static OperandSpec> {
        self.spec
    }

    #[inline]
    pub(super) fn name(&self) -> &'static str {
        self.spec.map_or("Extra", OperandSpec::name)
    }

    /// Its word, with the meaning that the grammar gives it.
    #[inline]
    #[must_use]
    pub fn value(&self) -> Value {
        self.value
    }

    /// Its word as a plain number.
    #[inline]
    #[must_use]
    pub fn word(&self) -> u32 {
        let (Value::Id(word) | Value::Literal(word) | Value::Named(_, word) | Value::Raw(word)) =
            self.value;
        word
    }

    /// Its value as the enum or flags type `T`, if that is its type and has such a value.
    ///
    /// In the shader set, pass the operand through [`Resolver::typed`](super::Resolver::typed)
    /// first.
    #[must_use]
    pub fn get<T: Named<Raw = u32>>(&self) -> Option<T> {
        match self.value {
            Value::Named(type_info, word) if type_info == T::type_info() => T::from_raw(word),
            _ => None,
        }
    }
}
