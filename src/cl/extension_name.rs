//! The macros that hold the names of extensions.

use crate::generated::cl::extension_names::EXTENSION_NAMES;

/// An `*_EXTENSION_NAME` macro. Its value is a string, so it is not a [`Constant`](super::Constant).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ExtensionName {
    /// The macro's name, such as `CL_KHR_FP16_EXTENSION_NAME`.
    pub name: &'static str,
    /// The extension's name, such as `cl_khr_fp16`.
    pub value: &'static str,
    /// The header that defines it, such as `CL/cl_ext.h`, unless upstream has removed it.
    pub header: Option<&'static str>,
    /// The upstream release that dropped it, if one did.
    pub removed_in: Option<&'static str>,
}

/// Every `*_EXTENSION_NAME` macro, in header order, and last those that upstream dropped.
#[inline]
#[must_use]
pub fn extension_names() -> &'static [ExtensionName] {
    EXTENSION_NAMES
}
