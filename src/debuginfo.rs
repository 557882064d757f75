//! The enums and flags of SPIR-V's debug instruction sets.
//!
//! Each set has types of its own, because one name may have two values: `Float` is 4 in
//! [`legacy`] and 3 in the others. Names print as `spirv-dis` spells them.
//!
//! ```
//! use clnames::debuginfo::opencl100::{Flags, Instruction};
//!
//! assert_eq!(Instruction::from_raw(2).unwrap().name(), "DebugTypeBasic");
//! assert_eq!(Flags::IS_PUBLIC.to_string(), "FlagIsProtected|FlagIsPrivate");
//! ```

use core::{fmt, str::FromStr};

pub use crate::generated::debuginfo::*;
use crate::support::pad;

impl Set {
    /// The name that imports this version of the set, if there is such a version.
    ///
    /// [`import_name`](Self::import_name) gives the latest one, which older consumers reject or
    /// ignore. Only the shader set has a version other than 100.
    ///
    /// ```
    /// use clnames::debuginfo::Set;
    ///
    /// assert_eq!(Set::Shader.import_name_of(100), Some("NonSemantic.Shader.DebugInfo.100"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn import_name_of(self, version: u32) -> Option<&'static str> {
        match (self, version) {
            (Self::Shader, _) if version == shader::VERSION => Some(self.import_name()),
            (Self::Shader, 100) => Some("NonSemantic.Shader.DebugInfo.100"),
            (Self::Shader, 101) => Some("NonSemantic.Shader.DebugInfo.101"),
            (_, 100) => Some(self.import_name()),
            _ => None,
        }
    }

    /// The set that an `OpExtInstImport` of this name imports.
    #[inline]
    #[must_use]
    pub fn from_import_name(name: &str) -> Option<Self> {
        let matches = |known: &&str| match name.strip_prefix(known) {
            Some("") => !known.ends_with('.'),
            Some(version) => known.ends_with('.') && version.bytes().all(|it| it.is_ascii_digit()),
            None => false,
        };
        Self::ALL.iter().copied().find(|set| set.import_names().iter().any(matches))
    }
}

impl fmt::Display for Set {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The error of parsing a [`Set`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseSetError;

/// Takes the [name](Set::name) of a set in any letter case, or its import name.
impl FromStr for Set {
    type Err = ParseSetError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseSetError> {
        let named = Self::ALL.iter().copied().find(|set| set.name().eq_ignore_ascii_case(text));
        named.or_else(|| Self::from_import_name(text)).ok_or(ParseSetError)
    }
}

impl fmt::Display for ParseSetError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            out.write_str("no debug instruction set has this name; expected one of")?;
            Set::ALL.iter().try_for_each(|set| write!(out, " `{set}`"))
        })
    }
}

impl core::error::Error for ParseSetError {}
