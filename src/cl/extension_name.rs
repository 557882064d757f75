//! The macros that hold the names of extensions.

use crate::generated::cl::extension_names::EXTENSION_NAMES;

/// An `*_EXTENSION_NAME` macro. Its value is a string, so it is not a [`Constant`](super::Constant).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExtensionName {
    pub(crate) name: &'static str,
    pub(crate) value: &'static str,
    pub(crate) header: Option<&'static str>,
    pub(crate) removed_in: Option<&'static str>,
}

impl ExtensionName {
    /// The macro's name, such as `CL_KHR_FP16_EXTENSION_NAME`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The extension's name, such as `cl_khr_fp16`.
    #[must_use]
    pub const fn value(&self) -> &'static str {
        self.value
    }

    /// The header that defines it, such as `CL/cl_ext.h`, unless upstream has removed it.
    #[must_use]
    pub const fn header(&self) -> Option<&'static str> {
        self.header
    }

    /// The upstream release that dropped it, if one did.
    #[must_use]
    pub const fn removed_in(&self) -> Option<&'static str> {
        self.removed_in
    }
}

/// Every `*_EXTENSION_NAME` macro, in header order, and last those that upstream dropped.
#[inline]
#[must_use]
pub fn extension_names() -> &'static [ExtensionName] {
    EXTENSION_NAMES
}
