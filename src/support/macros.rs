//! The macros that the generated files call. Each takes a type written as ordinary Rust, with
//! two attributes of our own: `info` on the type, and `names` or `name` on each member.
//!
//! For example, this call:
//!
//! ```text
//! enumeration! {
//!     /// The values of `cl_bool`.
//!     #[info("cl_bool", u32, Enum)]
//!     pub enum Bool {
//!         /// `CL_FALSE`.
//!         #[names("CL_FALSE", "CL_NON_BLOCKING" = NonBlocking)]
//!         False = 0,
//!     }
//! }
//! ```
//!
//! expands to the following, along with conversions and formatting:
//!
//! ```text
//! #[repr(u32)]
//! pub enum Bool { False = 0 }
//!
//! impl Bool {
//!     pub const ALL: &[Self] = &[Self::False];
//!     pub const fn from_raw(raw: u32) -> Option<Self> {
//!         Some(match raw { 0 => Self::False, _ => return None })
//!     }
//!     pub const fn name(self) -> &'static str {
//!         match self { Self::False => "CL_FALSE" }
//!     }
//!     pub const fn aliases(self) -> &'static [&'static str] {
//!         match self { Self::False => &["CL_NON_BLOCKING"], _ => &[] }
//!     }
//!     pub const fn type_info() -> &'static TypeInfo { /* both names, with the value 0 */ }
//! }
//! ```
//!
//! In `names`, each further C name comes with the name of its associated constant. One after a
//! semicolon is a name that upstream took away from the value.
//!
//! This code is compiled once for each type, in every dependent's build. So a body is one call
//! where it can be, and `#[inline]` leaves code generation to the crate that uses it. Paths are
//! written in full, because a generated type may be called `Option` or `Result`.

/// Only a large type is worth an index.
macro_rules! name_index {
    ($names:tt) => {
        core::option::Option::None
    };
    ($names:tt, indexed) => {
        core::option::Option::Some(index!($names, slots_per_row = 2, |name| {
            $crate::support::index::hash_name(name)
        }))
    };
}

/// What enums and flags have in common.
macro_rules! named {
    (
        $Type:ident($c_name:literal, $Raw:ident, $notation:ident $(, $indexed:ident)? $(; $field:ident = $list:expr)*),
        members = [$(($name:literal, $Rust:ident, $value:expr)),*]
    ) => {
        impl $Type {
            /// The type's names and values, as data.
            #[inline]
            #[must_use]
            pub const fn type_info() -> &'static $crate::TypeInfo {
                static INFO: $crate::TypeInfo = $crate::TypeInfo {
                    name: $c_name,
                    notation: $crate::support::type_info::Notation::$notation,
                    least: $Raw::MIN as i128,
                    most: $Raw::MAX as i128,
                    members: &[$($crate::Member { name: $name, rust_name: stringify!($Rust), value: $value }),*],
                    by_name: name_index!([$($name),*] $(, $indexed)?),
                    $($field: &$list,)*
                    ..$crate::TypeInfo::PLAIN
                };
                &INFO
            }
        }

        // The derive would add a function that is always compiled.
        impl core::cmp::Eq for $Type {}

        impl $crate::support::named::Sealed for $Type {}

        impl $crate::Named for $Type {
            type Raw = $Raw;

            #[inline]
            fn type_info() -> &'static $crate::TypeInfo {
                Self::type_info()
            }
        }

        impl core::convert::From<$Type> for $Raw {
            #[inline]
            fn from(value: $Type) -> Self {
                value.raw()
            }
        }
    };
}

macro_rules! enumeration {
    (
        $(#[doc = $doc:literal])+
        #[info($c_name:literal, $Raw:ident, Enum $(, $indexed:ident)? $(; $field:ident = $list:expr)*)]
        $(#[$attribute:meta])*
        pub enum $Enum:ident {$(
            $(#[doc = $variant_doc:literal])+
            #[names($name:literal $(, $($alias:literal = $Alias:ident),+)? $(; $former:literal = $Former:ident)*)]
            $(#[$variant_attribute:meta])*
            $Variant:ident = $value:literal,
        )+}
    ) => {
        $(#[doc = $doc])+
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[repr($Raw)]
        pub enum $Enum {$(
            $(#[doc = $variant_doc])+
            $(#[$variant_attribute])*
            $Variant = $value,
        )+}

        impl $Enum {
            /// Every value once, in header order.
            pub const ALL: &'static [Self] = &[$(Self::$Variant),+];

            /// The value with this number, if it has a name.
            #[inline]
            #[must_use]
            pub const fn from_raw(raw: $Raw) -> core::option::Option<Self> {
                core::option::Option::Some(match raw {
                    $($value => Self::$Variant,)+
                    _ => return core::option::Option::None,
                })
            }

            /// The value with this number, kept and printable even if it has no name.
            #[inline]
            #[must_use]
            pub fn or_unknown(raw: $Raw) -> $crate::OrUnknown<Self> {
                $crate::OrUnknown::from_raw(raw)
            }

            /// The number.
            #[inline]
            #[must_use]
            pub const fn raw(self) -> $Raw {
                self as $Raw
            }

            /// The name, as the header or the disassembler spells it.
            #[inline]
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }

            /// The other names of this value.
            #[inline]
            #[must_use]
            pub const fn aliases(self) -> &'static [&'static str] {
                #[allow(unreachable_patterns, reason = "every value may have an alias")]
                match self {
                    $($(Self::$Variant => &[$($alias),+],)?)+
                    _ => &[],
                }
            }
        }

        named! {
            $Enum($c_name, $Raw, Enum $(, $indexed)? $(; $field = $list)*),
            members = [$(
                ($name, $Variant, $value) $($(, ($alias, $Alias, $value))+)? $(, ($former, $Former, $value))*
            ),+]
        }

        impl core::fmt::Display for $Enum {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        /// Takes any C name of a value, with or without `CL_`, or any of its Rust names. Letter
        /// case does not matter.
        impl core::str::FromStr for $Enum {
            type Err = $crate::ParseNameError;

            #[inline]
            fn from_str(name: &str) -> core::result::Result<Self, $crate::ParseNameError> {
                $crate::support::named::parse(name)
            }
        }

        impl core::convert::TryFrom<$Raw> for $Enum {
            type Error = $crate::UnknownValue;

            #[inline]
            fn try_from(raw: $Raw) -> core::result::Result<Self, $crate::UnknownValue> {
                $crate::support::named::known(Self::from_raw(raw), raw)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $Enum {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> core::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $Enum {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> core::result::Result<Self, D::Error> {
                $crate::support::serde::from_name(deserializer)
            }
        }
    };
}

#[cfg(any(feature = "constants", feature = "debuginfo"))]
macro_rules! flags {
    (
        $(#[doc = $doc:literal])+
        #[info($c_name:literal, $Raw:ident, $notation:ident $(; $field:ident = $list:expr)*)]
        $(#[$attribute:meta])*
        pub struct $Flags:ident;
        impl $Same:ident {$(
            $(#[doc = $flag_doc:literal])+
            #[name($name:literal)]
            $(#[$($flag_attribute:tt)+])*
            pub const $FLAG:ident: Self = $value:literal;
        )+}
    ) => {
        $(#[doc = $doc])+
        ///
        /// [`from_bits_retain`](Self::from_bits_retain) and `From` keep bits that have no name,
        /// and `Display` shows them in hex.
        $(#[$attribute])*
        #[derive(Clone, Copy, Default, PartialEq, PartialOrd, Ord, Hash)]
        #[repr(transparent)]
        pub struct $Flags($Raw);

        bitflags::bitflags! {
            impl $Flags: $Raw {$(
                $(#[doc = $flag_doc])+
                $(#[$($flag_attribute)+])*
                const $FLAG = $value;
            )+}
        }

        impl $Flags {
            /// The number; the same as [`bits`](Self::bits).
            #[inline]
            #[must_use]
            pub const fn raw(self) -> $Raw {
                self.0
            }

            /// Whether every bit that is set has a name.
            #[inline]
            #[must_use]
            pub fn is_known(self) -> bool {
                Self::type_info().is_known(self.0 as i128)
            }
        }

        named! {
            $Flags($c_name, $Raw, $notation $(; $field = $list)*),
            members = [$(($name, $FLAG, $value)),+]
        }

        impl core::convert::From<$Raw> for $Flags {
            #[inline]
            fn from(raw: $Raw) -> Self {
                Self(raw)
            }
        }

        impl core::fmt::Display for $Flags {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                Self::type_info().pad(self.0 as i128, f)
            }
        }

        impl core::fmt::Debug for $Flags {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::support::named::debug_flags(stringify!($Flags), self, f)
            }
        }

        /// Takes C names, Rust names and hex numbers, joined by `|`. Letter case does not matter.
        impl core::str::FromStr for $Flags {
            type Err = $crate::ParseNameError;

            #[inline]
            fn from_str(text: &str) -> core::result::Result<Self, $crate::ParseNameError> {
                $crate::support::named::parse(text)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $Flags {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> core::result::Result<S::Ok, S::Error> {
                self.0.serialize(serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $Flags {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> core::result::Result<Self, D::Error> {
                $Raw::deserialize(deserializer).map(Self)
            }
        }
    };
}
