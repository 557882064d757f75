//! The enums and flags of SPIR-V's three debug instruction sets.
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

use crate::{TypeInfo, generated::debuginfo as generated, kit::pad};

/// `OpenCL.DebugInfo.100`, which compilers of OpenCL kernels write.
pub mod opencl100 {
    pub use super::generated::opencl100::*;
}

/// `DebugInfo`, the first set, which `OpenCL.DebugInfo.100` replaced.
pub mod legacy {
    pub use super::generated::legacy::*;
}

/// `NonSemantic.Shader.DebugInfo`, which compilers of Vulkan shaders write.
///
/// Every operand in this set is an id. Where one stands for an enum or for flags, the value is
/// in an `OpConstant`.
pub mod shader {
    pub use super::generated::shader::*;
}

/// A debug instruction set. It prints as the name of its module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Set {
    /// See [`opencl100`].
    Opencl100,
    /// See [`legacy`].
    Legacy,
    /// See [`shader`].
    Shader,
}

impl Set {
    /// Every set.
    pub const ALL: &'static [Self] = &[Self::Opencl100, Self::Legacy, Self::Shader];

    /// The set that an `OpExtInstImport` of this name imports.
    #[must_use]
    pub fn from_import_name(name: &str) -> Option<Self> {
        let is_number =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        match name {
            // llvm-spirv has written the second name over the same instructions.
            "OpenCL.DebugInfo.100" | "SPIRV.debug" => Some(Self::Opencl100),
            "DebugInfo" => Some(Self::Legacy),
            _ => name
                .strip_prefix("NonSemantic.Shader.DebugInfo.")
                .is_some_and(is_number)
                .then_some(Self::Shader),
        }
    }

    /// The name of its module: `opencl100`, `legacy` or `shader`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Opencl100 => "opencl100",
            Self::Legacy => "legacy",
            Self::Shader => "shader",
        }
    }

    /// Its instructions, as data.
    #[must_use]
    pub const fn instructions(self) -> &'static TypeInfo {
        match self {
            Self::Opencl100 => opencl100::Instruction::type_info(),
            Self::Legacy => legacy::Instruction::type_info(),
            Self::Shader => shader::Instruction::type_info(),
        }
    }

    /// All its types, as data, the instructions among them.
    #[must_use]
    pub fn types(self) -> &'static [&'static TypeInfo] {
        match self {
            Self::Opencl100 => generated::opencl100::TYPES,
            Self::Legacy => generated::legacy::TYPES,
            Self::Shader => generated::shader::TYPES,
        }
    }
}

impl fmt::Display for Set {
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
