//! What is known of one constant.

use core::fmt;

use crate::Origin;

/// One name from the OpenCL headers or the registry. An alias is a constant of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Constant {
    pub(super) name: &'static str,
    pub(super) value: i128,
    pub(super) group: &'static Group,
}

/// Neighbours in a header that differ only in name and value, as the generated table lists them.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Group {
    pub origin: Origin,
    pub other_origins: &'static [Origin],
    pub header: Option<&'static str>,
    pub types: &'static [&'static str],
    pub raw_type: &'static str,
    pub beta: bool,
    pub deprecated: bool,
    pub deprecated_by: Option<Origin>,
    /// Whether the values are written as `0x` and four digits.
    pub four_hex_digits: bool,
    pub removed_in: Option<&'static str>,
    pub names: &'static [(&'static str, i128)],
}

impl Group {
    pub const PLAIN: Self = Self {
        origin: Origin::Core(1, 0),
        other_origins: &[],
        header: None,
        types: &[],
        raw_type: "",
        beta: false,
        deprecated: false,
        deprecated_by: None,
        four_hex_digits: false,
        removed_in: None,
        names: &[],
    };
}

impl Constant {
    /// The C name.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The value that a C compiler for a 64-bit target gives it.
    #[must_use]
    pub const fn value(&self) -> i128 {
        self.value
    }

    /// The C names of the types that it belongs to. The size of an array, for example, has none.
    #[must_use]
    pub const fn types(&self) -> &'static [&'static str] {
        self.group.types
    }

    /// The primitive Rust type that it has in the module `raw`, such as `u32`.
    #[inline]
    #[must_use]
    pub const fn raw_type(&self) -> &'static str {
        self.group.raw_type
    }

    /// The other names that its value has in its types. A name that upstream removed is not an
    /// alias of the one that took over its value.
    #[inline]
    pub fn aliases(self) -> impl Iterator<Item = &'static str> {
        let is_alias = move |other: &&Self| {
            let shares_a_type = other.types().iter().any(|ty| self.types().contains(ty));
            other.name != self.name && shares_a_type && other.removed_in() == self.removed_in()
        };
        super::by_value(self.value).filter(is_alias).map(Self::name)
    }

    /// The core version or the extension that defines it.
    #[must_use]
    pub const fn origin(&self) -> Origin {
        self.group.origin
    }

    /// Its [`origin`](Self::origin), and then each other extension that defines the same name.
    #[inline]
    pub fn origins(self) -> impl Iterator<Item = Origin> {
        core::iter::once(self.group.origin).chain(self.group.other_origins.iter().copied())
    }

    /// The header that defines it, if it [is in one](Self::is_in_headers).
    ///
    /// ```
    /// assert_eq!(clnames::cl::by_name("CL_DEPTH_STENCIL").unwrap().header(), Some("CL/cl_gl.h"));
    /// ```
    #[must_use]
    pub const fn header(&self) -> Option<&'static str> {
        self.group.header
    }

    /// Whether the headers of [`OPENCL_HEADERS`](crate::OPENCL_HEADERS) define it. If they do not,
    /// it comes from the Khronos registry, or upstream has [removed](Self::removed_in) it.
    #[inline]
    #[must_use]
    pub const fn is_in_headers(&self) -> bool {
        self.group.header.is_some()
    }

    /// Whether it belongs to a beta extension, whose names and values may still change.
    #[must_use]
    pub const fn is_beta(&self) -> bool {
        self.group.beta
    }

    /// Whether the API calls it deprecated, or upstream has removed it.
    #[inline]
    #[must_use]
    pub const fn is_deprecated(&self) -> bool {
        self.group.deprecated || self.group.removed_in.is_some()
    }

    /// The core version that deprecated it, if the registry records one.
    #[must_use]
    pub const fn deprecated_by(&self) -> Option<Origin> {
        self.group.deprecated_by
    }

    /// The upstream release that dropped it, if one did.
    #[must_use]
    pub const fn removed_in(&self) -> Option<&'static str> {
        self.group.removed_in
    }

    pub(crate) const fn has_four_hex_digits(&self) -> bool {
        self.group.four_hex_digits
    }
}

impl fmt::Display for Constant {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Constant {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Constant")
            .field("name", &self.name)
            .field("value", &self.value)
            .field("types", &self.types())
            .field("origin", &self.origin())
            .finish_non_exhaustive()
    }
}
