//! Packed version numbers.

use core::fmt;

use crate::support::pad;

// Headers before OpenCL 3.0 lack `CL_VERSION_*_BITS`. A test holds these to them.
const MINOR_BITS: u32 = 10;
const PATCH_BITS: u32 = 12;

/// A `cl_version`: a major, a minor and a patch number in 32 bits.
///
/// ```
/// assert_eq!(clnames::cl::Version::from_raw(0xC00000).to_string(), "3.0.0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(u32);

impl Version {
    /// The version that a `cl_version` holds.
    #[must_use]
    pub const fn from_raw(raw: u32) -> Self {
        Self(raw)
    }

    /// The `cl_version`.
    #[must_use]
    pub const fn raw(self) -> u32 {
        self.0
    }

    /// The first of the three numbers.
    #[must_use]
    pub const fn major(self) -> u32 {
        self.0 >> (MINOR_BITS + PATCH_BITS)
    }

    /// The second of the three numbers.
    #[must_use]
    pub const fn minor(self) -> u32 {
        (self.0 >> PATCH_BITS) % (1 << MINOR_BITS)
    }

    /// The third of the three numbers.
    #[must_use]
    pub const fn patch(self) -> u32 {
        self.0 % (1 << PATCH_BITS)
    }
}

impl fmt::Display for Version {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| write!(out, "{}.{}.{}", self.major(), self.minor(), self.patch()))
    }
}
