//! The texts of other well-known tables, for programs whose logs must not change.
//!
//! Each has the form of its model, and knows every name that this crate knows.

use core::fmt::{Debug, Display};

use crate::{status_name, support::display};

/// An error as Perl's OpenCL module prints it, from the table that its script `h_extract` writes.
///
/// ```
/// assert_eq!(clnames::compat::h_extract(-30).to_string(), "INVALID_VALUE");
/// assert_eq!(clnames::compat::h_extract(-9999).to_string(), "ERROR(-9999)");
/// ```
#[inline]
#[must_use]
pub fn h_extract(code: i32) -> impl Display + Debug + Copy {
    display(move |out| match status_name(code) {
        Some(name) => out.write_str(without_prefix(name)),
        None => write!(out, "ERROR({code})"),
    })
}

/// A constant as Perl's OpenCL module prints it.
///
/// Like `h_extract`, it names only the constants written as `0x` and four digits: the
/// smaller ones mean something else in each type.
///
/// ```
/// assert_eq!(clnames::compat::h_extract_enum(0x1027).to_string(), "DEVICE_AVAILABLE");
/// assert_eq!(clnames::compat::h_extract_enum(1).to_string(), "ENUM(0x0001)");
/// ```
#[cfg(feature = "constants")]
#[inline]
#[must_use]
pub fn h_extract_enum(value: u32) -> impl Display + Debug + Copy {
    let constant =
        crate::cl::by_value(value.into()).find(|constant| constant.has_four_hex_digits());
    // The positive errors are written that way too.
    let error = || status_name(i32::try_from(value).ok().filter(|&code| code > 0)?);
    let name = constant.map(crate::cl::Constant::name).or_else(error);
    display(move |out| match name {
        Some(name) => out.write_str(without_prefix(name)),
        None => write!(out, "ENUM(0x{value:04x})"),
    })
}

/// An error as the classic C array `ocl_errstr[-code]` gives it, but safe for any code.
///
/// ```
/// assert_eq!(clnames::compat::dense_table(-30), "CL_INVALID_VALUE");
/// assert_eq!(clnames::compat::dense_table(-20), "<unknown error>");
/// ```
#[inline]
#[must_use]
pub const fn dense_table(code: i32) -> &'static str {
    match status_name(code) {
        Some(name) => name,
        None => "<unknown error>",
    }
}

/// An error as the exceptions of LWJGL, the Java binding, print it.
///
/// ```
/// assert_eq!(clnames::compat::lwjgl(-30).to_string(), "Error Code: CL_INVALID_VALUE (0xFFFFFFE2)");
/// ```
#[inline]
#[must_use]
pub fn lwjgl(code: i32) -> impl Display + Debug + Copy {
    let name = status_name(code).unwrap_or("UNKNOWN");
    display(move |out| write!(out, "Error Code: {name} (0x{code:X})"))
}

#[inline]
fn without_prefix(name: &str) -> &str {
    name.strip_prefix("CL_").unwrap_or(name)
}
