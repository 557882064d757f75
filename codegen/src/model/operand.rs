//! The operands of debug instructions.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Scope;

/// An operand in the grammar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operand {
    /// Its name.
    pub name: String,
    /// What its word holds.
    pub kind: OperandKind,
    /// How often it occurs.
    pub quantifier: Quantifier,
    /// For an id of a constant that holds an enum value or flags, the scope and name of that type.
    #[serde(skip)]
    pub stands_for: Option<(Scope, String)>,
}

/// What an operand's word holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OperandKind {
    /// An id.
    Id,
    /// One id of a pair.
    IdPair,
    /// A number.
    Literal,
    /// A value of this type of this scope.
    Named(Scope, String),
}

/// How often an operand occurs. The aliases are the signs that a grammar uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quantifier {
    /// Exactly once.
    #[serde(alias = "")]
    One,
    /// At most once.
    #[serde(alias = "?")]
    Optional,
    /// Any number of times.
    #[serde(alias = "*")]
    Repeated,
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match &self.kind {
            OperandKind::Id => "id",
            OperandKind::IdPair => "id pair",
            OperandKind::Literal => "literal",
            OperandKind::Named(_, name) => name,
        };
        let quantifier = match self.quantifier {
            Quantifier::One => "",
            Quantifier::Optional => "optional ",
            Quantifier::Repeated => "repeated ",
        };
        write!(f, "{} ({quantifier}{kind})", self.name)
    }
}
