//! The trait of all generated types, and a wrapper for values that may have no name.

use core::{
    fmt::{self, Write},
    hash::Hash,
};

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
pub(crate) fn parse_enum<T: Named>(all: &[T], text: &str) -> Result<T, ParseNameError> {
    let by_c_name = T::type_info().value_of(text).and_then(narrow);
    // `Debug` already holds the variants' names, so they need no table of their own.
    let by_variant = || all.iter().copied().find(|value| debugs_as(value, text));
    by_c_name.or_else(by_variant).ok_or(ParseNameError(T::type_info()))
}

#[cfg(any(feature = "constants", feature = "debuginfo"))]
#[inline]
pub(crate) fn parse_flags<T: Named + bitflags::Flags>(text: &str) -> Result<T, ParseNameError> {
    let by_rust_name = |name: &str| T::from_name(name).map(|flags| widen::<T>(flags.raw()));
    let value = T::type_info().parse_flags(text, by_rust_name);
    value.and_then(narrow).ok_or(ParseNameError(T::type_info()))
}

fn narrow<T: Named>(value: i128) -> Option<T> {
    T::from_raw(value.try_into().ok()?)
}

#[inline]
fn debugs_as(value: &dyn fmt::Debug, text: &str) -> bool {
    struct Unmatched<'a>(&'a str);

    impl Write for Unmatched<'_> {
        #[inline]
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0 = self.0.strip_prefix(piece).ok_or(fmt::Error)?;
            Ok(())
        }
    }

    let mut rest = Unmatched(text);
    write!(rest, "{value:?}").is_ok() && rest.0.is_empty()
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
