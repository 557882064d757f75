//! Why a number or a text is no value of a generated type.

use core::{error::Error, fmt};

use super::{TypeInfo, pad};

/// The error of `TryFrom`: a number that has no name in its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnknownValue {
    pub(crate) type_info: &'static TypeInfo,
    pub(crate) value: i128,
}

/// The error of `FromStr`: a text that is no name in its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseNameError(pub(crate) &'static TypeInfo);

impl UnknownValue {
    /// The number.
    #[must_use]
    pub const fn value(&self) -> i128 {
        self.value
    }
}

impl fmt::Display for UnknownValue {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.type_info.pad(self.value, f)
    }
}

impl fmt::Display for ParseNameError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            write!(out, "no {} has this name", self.0.name())?;
            let first = self.0.members().first();
            first.map_or(Ok(()), |first| write!(out, "; expected one like {}", first.name()))
        })
    }
}

impl Error for UnknownValue {}

impl Error for ParseNameError {}
