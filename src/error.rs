//! A failed OpenCL call as a Rust error.

use core::{fmt, num::NonZeroI32};

use crate::{Status, status_name, support::pad};

/// Any status code but success, known or not.
///
/// It keeps the number, because drivers and libraries return codes that no Khronos header
/// has. `Result<(), Error>` is as small as the `cl_int` that it came from.
///
/// [`check`] makes one from what a call returns, and [`from_raw`](Self::from_raw) from the error of
/// a binding. It compares with a [`Status`] by its code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Error(NonZeroI32);

/// An [`Error`] with the name of the function that returned it. [`check_call`] and [`Error::during`]
/// make one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallError {
    function: &'static str,
    error: Error,
}

/// The error of converting `CL_SUCCESS` to an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NotAnError;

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

/// Like [`check`], but the error also names the function that returned the code.
///
/// # Errors
///
/// Any code but 0 is an error, a positive one too.
///
/// ```
/// use clnames::{Status, check_call};
///
/// let error = check_call("clFinish", -5).unwrap_err();
/// assert_eq!(error.to_string(), "clFinish failed: CL_OUT_OF_RESOURCES (-5)");
/// assert!(error.is(Status::OutOfResources));
/// ```
#[inline]
pub const fn check_call(function: &'static str, code: i32) -> Result<(), CallError> {
    match check(code) {
        Ok(()) => Ok(()),
        Err(error) => Err(error.during(function)),
    }
}

impl Error {
    /// No driver or library is known to use this number.
    const WITHOUT_CODE: Self = Self(NonZeroI32::new(-i32::MAX).unwrap());

    /// The error for a code that a binding has already reported as a failure.
    ///
    /// An `Error` cannot hold 0, which is success. If a binding fails with that code, the result
    /// prints as `OpenCL failure without an error code`, and [`raw`](Self::raw) gives `-i32::MAX`.
    ///
    /// ```
    /// # struct ClError(i32);
    /// # let result: Result<(), ClError> = Err(ClError(-5));
    /// use clnames::{Error, Status};
    ///
    /// let result = result.map_err(|ClError(code)| Error::from_raw(code).during("clFinish"));
    /// assert_eq!(result.unwrap_err().error(), Status::OutOfResources);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_raw(code: i32) -> Self {
        match NonZeroI32::new(code) {
            Some(code) => Self(code),
            None => Self::WITHOUT_CODE,
        }
    }

    /// The code.
    #[inline]
    #[must_use]
    pub const fn raw(self) -> i32 {
        self.0.get()
    }

    /// The status, if Khronos defines the code.
    #[inline]
    #[must_use]
    pub const fn status(self) -> Option<Status> {
        Status::from_raw(self.raw())
    }

    /// Whether this error has the code of `status`.
    #[inline]
    #[must_use]
    pub const fn is(self, status: Status) -> bool {
        self.raw() == status.raw()
    }

    /// The C name, if the code has one.
    #[inline]
    #[must_use]
    pub const fn name(self) -> Option<&'static str> {
        status_name(self.raw())
    }

    /// What went wrong and what to check first, if the code is known.
    #[inline]
    #[must_use]
    pub const fn description(self) -> Option<&'static str> {
        match self.status() {
            Some(status) => status.description(),
            None => None,
        }
    }

    /// Adds the name of the function that failed.
    #[inline]
    #[must_use]
    pub const fn during(self, function: &'static str) -> CallError {
        CallError { function, error: self }
    }
}

impl CallError {
    /// The name of the function that failed.
    #[must_use]
    pub const fn function(self) -> &'static str {
        self.function
    }

    /// The error that it returned.
    #[must_use]
    pub const fn error(self) -> Error {
        self.error
    }

    /// The code.
    #[must_use]
    pub const fn raw(self) -> i32 {
        self.error.raw()
    }

    /// Whether the function returned the code of `status`.
    #[must_use]
    pub const fn is(self, status: Status) -> bool {
        self.error.is(status)
    }
}

/// The reverse is left out, since it would make `status == text.parse()?` ambiguous.
impl PartialEq<Status> for Error {
    #[inline]
    fn eq(&self, status: &Status) -> bool {
        self.is(*status)
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::WITHOUT_CODE {
            return f.pad("OpenCL failure without an error code");
        }
        let name = self.name().unwrap_or("unknown OpenCL error");
        pad(f, |out| write!(out, "{name} ({})", self.raw()))
    }
}

/// The same as `Display`, so that `unwrap` and `main` show name and number.
impl fmt::Debug for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for CallError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| write!(out, "{} failed: {}", self.function, self.error))
    }
}

/// The same as `Display`, so that `unwrap` and `main` show the function, the name and the number.
impl fmt::Debug for CallError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for NotAnError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("CL_SUCCESS (0) is not an error")
    }
}

impl core::error::Error for Error {}

/// It has no `source`, because its message already includes the error.
impl core::error::Error for CallError {}

impl core::error::Error for NotAnError {}

impl TryFrom<i32> for Error {
    type Error = NotAnError;

    #[inline]
    fn try_from(code: i32) -> Result<Self, NotAnError> {
        check(code).err().ok_or(NotAnError)
    }
}

impl TryFrom<Status> for Error {
    type Error = NotAnError;

    #[inline]
    fn try_from(status: Status) -> Result<Self, NotAnError> {
        status.raw().try_into()
    }
}

impl From<CallError> for Error {
    #[inline]
    fn from(call: CallError) -> Self {
        call.error
    }
}

impl From<NonZeroI32> for Error {
    #[inline]
    fn from(code: NonZeroI32) -> Self {
        Self(code)
    }
}

impl From<Error> for i32 {
    #[inline]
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
