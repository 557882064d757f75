//! A failed OpenCL call as a Rust error.

use core::{fmt, num::NonZeroI32};

use crate::{Status, status_name};

/// Any status code but success, known or not.
///
/// It keeps the number, because drivers and libraries return codes that no Khronos header
/// has. `Result<(), Error>` is as small as the `cl_int` that it came from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Error(NonZeroI32);

/// Turns the return code of an OpenCL call into a `Result`.
///
/// # Errors
///
/// Any code but 0 is an error, a positive one too.
///
/// ```
/// assert!(clnames::check(0).is_ok());
/// assert_eq!(clnames::check(-9999).unwrap_err().to_string(), "unknown OpenCL error (-9999)");
/// ```
#[inline]
pub const fn check(code: i32) -> Result<(), Error> {
    match NonZeroI32::new(code) {
        None => Ok(()),
        Some(code) => Err(Error(code)),
    }
}

impl Error {
    /// The code.
    #[must_use]
    pub const fn raw(self) -> i32 {
        self.0.get()
    }

    /// The status, if a Khronos header defines the code.
    #[must_use]
    pub const fn status(self) -> Option<Status> {
        Status::from_raw(self.raw())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", status_name(self.raw()).unwrap_or("unknown OpenCL error"), self.raw())
    }
}

/// The same as `Display`, so that `unwrap` and `main` show name and number.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}

impl From<NonZeroI32> for Error {
    fn from(code: NonZeroI32) -> Self {
        Self(code)
    }
}

impl From<Error> for i32 {
    fn from(error: Error) -> Self {
        error.raw()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Error {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Error {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        NonZeroI32::deserialize(deserializer).map(Self)
    }
}
