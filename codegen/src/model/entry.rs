//! One name, with its value and its origin.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Operand, Release, Repr};

/// One name with its value.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The name, as tools print it.
    pub name: String,
    /// The value, as a C compiler computes it. Wide enough for `i64` and `u64`.
    pub value: i128,
    /// The types that it belongs to.
    pub types: Vec<String>,
    /// For an OpenCL name, its integer type as a plain constant.
    pub repr: Option<Repr>,
    /// For an OpenCL name, the header that defines it, such as `CL/cl.h`.
    pub header: Option<String>,
    /// For an OpenCL name, what defines it.
    pub origin: Option<Origin>,
    /// The other extensions that define it.
    pub other_origins: Vec<Origin>,
    /// Whether the registry has it and the headers do not.
    pub registry_only: bool,
    /// Whether it is hidden unless beta extensions are enabled.
    pub beta: bool,
    /// Whether the API calls it deprecated.
    pub deprecated: bool,
    /// The core version that deprecated it, if the registry says.
    pub deprecated_by: Option<Origin>,
    /// The constant that the specification offers in place of this deprecated one.
    pub replacement: Option<String>,
    /// Whether it is written as `0x` and four digits. Such values are unique across types.
    pub four_hex_digits: bool,
    /// The operands of an instruction, or those that follow an enumerant.
    pub operands: Vec<Operand>,
    /// For a retired name, the release that dropped it.
    pub removed_in: Option<Release>,
}

/// A macro that holds the name of an extension.
#[derive(Clone, Debug)]
pub struct ExtensionName {
    /// The macro's name, such as `CL_KHR_FP16_EXTENSION_NAME`.
    pub name: String,
    /// The extension's name, such as `cl_khr_fp16`.
    pub value: String,
    /// The header that defines it, unless it is retired.
    pub header: Option<String>,
    /// For a retired macro, the release that dropped it.
    pub removed_in: Option<Release>,
}

/// What defines an OpenCL name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A core version: major and minor.
    Core(u8, u8),
    /// An extension, by name.
    Extension(String),
}

impl Entry {
    /// Whether upstream has dropped it.
    pub fn is_retired(&self) -> bool {
        self.removed_in.is_some()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Core(major, minor) => write!(f, "OpenCL {major}.{minor}"),
            Self::Extension(name) => f.write_str(name),
        }
    }
}
