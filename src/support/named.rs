//! The trait of all generated types, and a wrapper for values that may have no name.

use core::{fmt, hash::Hash};

use super::{ParseNameError, TypeInfo, UnknownValue};

pub trait Sealed {}

/// Any generated enum or flags type, for generic code. Other code need not import it: each
/// type has a `raw` and a `type_info` of its own, each enum has a `from_raw`, and flags are made
/// with `From` or `from_bits_retain`.
///
/// No other crate can implement it.
pub trait Named:
    Copy
    + Eq
    + Hash
    + fmt::Debug
    + fmt::Display
    + TryFrom<Self::Raw>
    + Into<Self::Raw>
    + Sealed
    + 'static
{
    /// The integer type, with the width and sign of the C type.
    type Raw: Copy + Eq + Hash + fmt::Debug + fmt::Display + TryInto<i128> + TryFrom<i128>;

    /// The type's names and values.
    fn type_info() -> &'static TypeInfo;

    /// The value with this number. Flags keep unknown bits, and so never give `None`.
    #[inline]
    fn from_raw(raw: Self::Raw) -> Option<Self> {
        Self::try_from(raw).ok()
    }

    /// The number.
    #[inline]
    fn raw(self) -> Self::Raw {
        self.into()
    }
}

/// A value of `T`, or a number that no header names. Drivers do return such numbers.
///
/// ```
/// use clnames::{OrUnknown, Status};
///
/// assert_eq!(Status::or_unknown(-30), OrUnknown::Known(Status::InvalidValue));
/// assert_eq!(Status::or_unknown(-9999).to_string(), "unknown status (-9999)");
/// assert_eq!(Status::or_unknown(-9999).raw(), -9999);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OrUnknown<T: Named> {
    /// A value with a name.
    Known(T),
    /// Any other number.
    Unknown(T::Raw),
}

impl<T: Named> OrUnknown<T> {
    /// The value with this number, named if possible.
    #[must_use]
    pub fn from_raw(raw: T::Raw) -> Self {
        T::from_raw(raw).map_or(Self::Unknown(raw), Self::Known)
    }

    /// The number.
    #[must_use]
    pub fn raw(self) -> T::Raw {
        match self {
            Self::Known(value) => value.raw(),
            Self::Unknown(raw) => raw,
        }
    }

    /// The value, if it has a name.
    #[must_use]
    pub fn known(self) -> Option<T> {
        match self {
            Self::Known(value) => Some(value),
            Self::Unknown(_) => None,
        }
    }
}

impl<T: Named> From<T> for OrUnknown<T> {
    fn from(value: T) -> Self {
        Self::Known(value)
    }
}

impl<T: Named> fmt::Display for OrUnknown<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::type_info().pad(widen::<T>(self.raw()), f)
    }
}

/// `isize` has no `Into<i128>`, though it always fits.
pub(crate) fn widen<T: Named>(raw: T::Raw) -> i128 {
    raw.try_into().unwrap_or_default()
}

#[inline]
pub(crate) fn parse<T: Named>(text: &str) -> Result<T, ParseNameError> {
    let raw = T::type_info().parse(text).and_then(|value| value.try_into().ok());
    raw.and_then(T::from_raw).ok_or(ParseNameError(T::type_info()))
}

#[inline]
pub(crate) fn known<T: Named>(value: Option<T>, raw: T::Raw) -> Result<T, UnknownValue> {
    value.ok_or(UnknownValue { type_info: T::type_info(), value: widen::<T>(raw) })
}

#[cfg(any(feature = "constants", feature = "debuginfo"))]
#[inline]
pub(crate) fn debug_flags(
    name: &str,
    flags: &dyn fmt::Display,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(f, "{name}({flags})")
}
