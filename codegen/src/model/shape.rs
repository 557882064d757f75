//! The kind and the integer type of an enum or of flags.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

/// Whether a type is an enum or flags, and which integer holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// Whether values combine as bits.
    pub flags: bool,
    /// The integer type.
    pub repr: Repr,
}

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Repr {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    Isize,
    Usize,
}

impl Repr {
    /// The type that C gives a literal in hex: the first that holds it.
    pub(crate) fn of_literal(value: i128) -> Self {
        let narrower = [Self::I32, Self::U32, Self::I64];
        narrower.into_iter().find(|repr| repr.holds(value)).unwrap_or(Self::U64)
    }

    /// Whether it holds `value` on every target of 32 bits or more.
    pub(crate) fn holds(self, value: i128) -> bool {
        self.range().contains(&value)
    }

    /// The number that a field of this type holds once C has stored `value` in it. The headers
    /// write some 32-bit masks like `(0xFF << 24)`, which is a negative `int`.
    pub(crate) fn convert(self, value: i128) -> i128 {
        if self == Self::U32 && Self::I32.holds(value) { (value as u32).into() } else { value }
    }

    /// The type that it is on a 64-bit target, for which the headers are read.
    pub(crate) fn on_64_bits(self) -> Self {
        match self {
            Self::Isize => Self::I64,
            Self::Usize => Self::U64,
            fixed => fixed,
        }
    }

    fn range(self) -> RangeInclusive<i128> {
        match self {
            Self::I8 => i8::MIN.into()..=i8::MAX.into(),
            Self::U8 => 0..=u8::MAX.into(),
            Self::I16 => i16::MIN.into()..=i16::MAX.into(),
            Self::U16 => 0..=u16::MAX.into(),
            Self::I32 | Self::Isize => i32::MIN.into()..=i32::MAX.into(),
            Self::U32 | Self::Usize => 0..=u32::MAX.into(),
            Self::I64 => i64::MIN.into()..=i64::MAX.into(),
            Self::U64 => 0..=u64::MAX.into(),
        }
    }
}

impl fmt::Display for Repr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.repr, if self.flags { "flags" } else { "enum" })
    }
}
