//! The functions of the OpenCL API: the errors that each may return, and their likely causes.
//!
//! ```
//! use clnames::{Status, api::Function};
//!
//! let function = Function::by_name("clCreateBuffer").unwrap();
//! assert_eq!(function.origin().to_string(), "OpenCL 1.0");
//! assert!(function.errors().contains(&Status::InvalidBufferSize));
//! assert!(function.causes(Status::InvalidValue).is_some());
//! ```

use core::{
    error::Error,
    fmt::{self, Debug, Display},
    str::FromStr,
};

use crate::{
    Origin, Status,
    generated::functions::FUNCTIONS,
    support::{
        display,
        index::{Index, find_name, hash_name},
    },
};

const REFERENCE_PAGES: &str = "https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html";

static TABLE: &[Function] = FUNCTIONS;
static BY_NAME: Index = index!(FUNCTIONS, slots_per_row = 2, |function| hash_name(function.name));

/// A function of the core API or of an extension. It prints, parses and sorts as its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Function {
    pub(crate) name: &'static str,
    pub(crate) origin: Origin,
    pub(crate) errors: &'static [Status],
    pub(crate) page: Option<&'static str>,
    pub(crate) header: Option<&'static str>,
    pub(crate) beta: bool,
    pub(crate) removed_in: Option<&'static str>,
}

/// Every function, ordered by name.
#[must_use]
pub fn functions() -> &'static [Function] {
    TABLE
}

impl Function {
    /// The base of the generated instances, which set only the fields that they need.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        origin: Origin::Core(1, 0),
        errors: &[],
        page: None,
        header: None,
        beta: false,
        removed_in: None,
    };

    /// The function of that name, in any letter case.
    #[must_use]
    pub fn by_name(name: &str) -> Option<Self> {
        find_name(BY_NAME.candidates(TABLE, hash_name(name)), |it| it.name, name).copied()
    }

    /// The C name.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The core version or the extension that defines it.
    #[must_use]
    pub const fn origin(&self) -> Origin {
        self.origin
    }

    /// The errors that the specification lists for it. Drivers return others too. This is empty
    /// if the function returns no status, or if clnames has no list, as for many vendors' functions.
    #[must_use]
    pub const fn errors(&self) -> &'static [Status] {
        self.errors
    }

    /// The address of its Khronos reference page. Most vendor extensions have none.
    #[must_use]
    pub fn reference_url(self) -> Option<impl Display + Debug + Copy> {
        let page = self.page?;
        Some(display(move |out| write!(out, "{REFERENCE_PAGES}/{page}.html")))
    }

    /// The header that declares it, such as `CL/cl_gl.h`, if it [is in one](Self::is_in_headers).
    #[must_use]
    pub const fn header(&self) -> Option<&'static str> {
        self.header
    }

    /// Whether the headers of [`OPENCL_HEADERS`](crate::OPENCL_HEADERS) declare it. If they do not,
    /// it comes from the Khronos registry, or upstream has [removed](Self::removed_in) it.
    #[must_use]
    pub const fn is_in_headers(&self) -> bool {
        self.header.is_some()
    }

    /// Whether it belongs to a beta extension, and so may still change.
    #[must_use]
    pub const fn is_beta(&self) -> bool {
        self.beta
    }

    /// The upstream release that dropped it, if one did.
    #[must_use]
    pub const fn removed_in(&self) -> Option<&'static str> {
        self.removed_in
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl FromStr for Function {
    type Err = ParseFunctionError;

    fn from_str(name: &str) -> Result<Self, ParseFunctionError> {
        Self::by_name(name).ok_or(ParseFunctionError)
    }
}

impl Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Function")
            .field("name", &self.name)
            .field("origin", &self.origin)
            .finish_non_exhaustive()
    }
}

/// The error of `FromStr`: a text that is not the name of a [`Function`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseFunctionError;

impl Display for ParseFunctionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("no OpenCL function has this name; expected one like clCreateBuffer")
    }
}

impl Error for ParseFunctionError {}
