//! What defines an OpenCL name.

use core::fmt;

use crate::support::pad;

/// The core version or the extension that defines a name.
///
/// It prints as `OpenCL 1.2` or `cl_khr_icd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// The core API, since this major and minor version.
    Core(u8, u8),
    /// The extension of this name.
    Extension(&'static str),
}

impl fmt::Display for Origin {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Core(major, minor) => pad(f, |out| write!(out, "OpenCL {major}.{minor}")),
            Self::Extension(name) => f.pad(name),
        }
    }
}
