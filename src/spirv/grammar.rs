//! The operands that the grammar declares, and a cursor that matches words with them.

use crate::TypeInfo;

/// An operand as the grammar declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OperandSpec {
    name: &'static str,
    kind: OperandKind,
    quantifier: Quantifier,
    parameters: &'static [(u32, &'static [Self])],
    stands_for: Option<&'static TypeInfo>,
}

/// What an operand's word holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OperandKind {
    /// An id.
    Id,
    /// One id of a pair. Like SPIRV-Tools, this crate does not insist on whole pairs.
    IdPair,
    /// A number.
    Literal,
    /// A value of this enum or flags type.
    Named(&'static TypeInfo),
}

/// How often an operand occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantifier {
    /// Exactly once.
    One,
    /// At most once.
    Optional,
    /// Any number of times, or not at all.
    Repeated,
}

impl OperandSpec {
    /// Its name, such as `Base Type`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Whether `name` is its name, apart from spaces, punctuation and letter case.
    #[inline]
    pub(super) fn is_called(&self, name: &str) -> bool {
        // The name of a pair starts with that of its first half: "Value, Name, Value, Name, ...".
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            let first_half = name.bytes().take_while(|&byte| byte != b',');
            first_half.filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
        }
        self.name == name || letters(self.name).eq(letters(name))
    }

    /// What its word holds.
    #[inline]
    #[must_use]
    pub const fn kind(&self) -> OperandKind {
        self.kind
    }

    /// How often it occurs.
    #[must_use]
    pub const fn quantifier(&self) -> Quantifier {
        self.quantifier
    }

    /// For an id that names a constant, the enum or flags type of that constant's value.
    ///
    /// Only a non-semantic set has such operands, because it may use nothing but ids.
    #[must_use]
    pub const fn stands_for(&self) -> Option<&'static TypeInfo> {
        self.stands_for
    }

    /// The operands that must follow when this one has `value`, like the two of `BitPiece`.
    #[inline]
    #[must_use]
    pub fn parameters(&self, value: u32) -> &'static [Self] {
        self.parameters.iter().find(|row| row.0 == value).map_or(&[], |row| row.1)
    }
}

/// The constructors that the generated operand tables call.
impl OperandSpec {
    const fn new(name: &'static str, kind: OperandKind) -> Self {
        Self { name, kind, quantifier: Quantifier::One, parameters: &[], stands_for: None }
    }

    pub(crate) const fn id(name: &'static str) -> Self {
        Self::new(name, OperandKind::Id)
    }

    pub(crate) const fn id_pair(name: &'static str) -> Self {
        Self::new(name, OperandKind::IdPair)
    }

    pub(crate) const fn literal(name: &'static str) -> Self {
        Self::new(name, OperandKind::Literal)
    }

    pub(crate) const fn named(name: &'static str, type_info: &'static TypeInfo) -> Self {
        Self::new(name, OperandKind::Named(type_info))
    }

    pub(crate) const fn optional(self) -> Self {
        Self { quantifier: Quantifier::Optional, ..self }
    }

    pub(crate) const fn repeated(self) -> Self {
        Self { quantifier: Quantifier::Repeated, ..self }
    }

    pub(crate) const fn followed_by(self, parameters: &'static [(u32, &'static [Self])]) -> Self {
        Self { parameters, ..self }
    }

    /// Marks an id operand whose `OpConstant` holds a value of this type.
    pub(crate) const fn standing_for(self, type_info: &'static TypeInfo) -> Self {
        Self { stands_for: Some(type_info), ..self }
    }
}

/// The operands that may still follow. Decoding and encoding both use it to match words with them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expected {
    parameters: &'static [OperandSpec],
    operands: &'static [OperandSpec],
}

impl Expected {
    #[inline]
    pub fn new(operands: &'static [OperandSpec]) -> Self {
        Self { parameters: &[], operands }
    }

    #[inline]
    pub fn peek(&self) -> Option<&'static OperandSpec> {
        self.parameters.first().or(self.operands.first())
    }

    /// The operand that is missing if the instruction ends here.
    #[inline]
    pub fn required(&self) -> Option<&'static OperandSpec> {
        self.peek().filter(|spec| spec.quantifier == Quantifier::One)
    }

    /// Takes the next word, and returns the operand that it belongs to.
    #[inline]
    pub fn accept(&mut self, word: u32) -> Option<&'static OperandSpec> {
        if let Some((parameter, rest)) = self.parameters.split_first() {
            self.parameters = rest;
            return Some(parameter);
        }
        let (spec, rest) = self.operands.split_first()?;
        if spec.quantifier != Quantifier::Repeated {
            self.operands = rest;
        }
        self.parameters = spec.parameters(word);
        Some(spec)
    }
}
