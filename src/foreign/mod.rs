//! Error codes that Khronos does not define. Drivers, libraries and frameworks return them through
//! the same `cl_int`, and some have the value of a [`Status`](crate::Status).
//!
//! ```
//! let code = clnames::foreign::by_value(-2000).next().unwrap();
//! assert_eq!((code.source.name, code.name), ("cl3", "DLOPEN_RUNTIME_LOAD_FAILED"));
//! ```

mod table;

/// What a number means to one driver, library or framework.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Code {
    /// Who uses it.
    pub source: &'static Source,
    /// The number.
    pub value: i32,
    /// Its identifier, or a short phrase if it has none.
    pub name: &'static str,
    /// What went wrong, and what to check.
    pub description: &'static str,
}

/// Who uses a code, and how that is known.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Source {
    /// Such as `CLBlast` or `NVIDIA`.
    pub name: &'static str,
    /// What kind of software it is.
    pub kind: SourceKind,
    /// False if the code is known only from bug reports.
    pub is_documented: bool,
    /// The URLs of the public pages that the facts come from.
    pub references: &'static [&'static str],
}

/// What kind of software a [`Source`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SourceKind {
    /// An OpenCL driver, so the functions of the API return its codes.
    Driver,
    /// A library or a binding on top of OpenCL.
    Library,
    /// A program whose codes say only that an OpenCL step inside it failed.
    Framework,
}

/// Every code, grouped by source.
#[must_use]
pub fn codes() -> &'static [Code] {
    table::CODES
}

/// The meanings of a number, with that of the most widely used source first.
pub fn by_value(value: i32) -> impl Iterator<Item = &'static Code> + Clone {
    codes().iter().filter(move |code| code.value == value)
}
