//! Packed version numbers.

use core::fmt;

use crate::support::pad;

// Headers before OpenCL 3.0 lack `CL_VERSION_*_BITS`. A test holds these to them.
const MINOR_BITS: u32 = 10;
const PATCH_BITS: u32 = 12;

/// A `cl_version`: a major, a minor and a patch number in 32 bits.
///
/// ```
/// use clnames::cl::Version;
///
/// let version = Version::from_raw(0xC00000);
/// assert_eq!(version.to_string(), "3.0.0");
/// assert!(version >= Version::new(2, 1, 0));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(u32);

impl Version {
    /// Packs three numbers as `CL_MAKE_VERSION` does, which drops the bits that do not fit: a major
    /// and a minor number have 10 bits, and a patch number has 12.
    #[must_use]
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        let (minor, patch) = (minor % (1 << MINOR_BITS), patch % (1 << PATCH_BITS));
        Self((major << MINOR_BITS | minor) << PATCH_BITS | patch)
    }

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

/// The same as `Display`, since the packed number says little.
impl fmt::Debug for Version {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
