//! The functions of the OpenCL API.

use super::{Origin, Release};

/// A function of the OpenCL API.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// What defines it.
    pub origin: Origin,
    /// Whether the registry has it and the headers do not.
    pub registry_only: bool,
    /// Whether it is hidden unless beta extensions are enabled.
    pub beta: bool,
    /// For a retired function, the release that dropped it.
    pub removed_in: Option<Release>,
    /// The header that declares it, such as `CL/cl.h`.
    pub(crate) header: Option<String>,
    /// The name of its reference page.
    pub(crate) page: Option<String>,
    /// The errors that the specification lists, as variants of the status enum.
    pub(crate) errors: Vec<String>,
}

impl Function {
    pub(crate) fn new(name: String, origin: Origin) -> Self {
        Self {
            name,
            origin,
            registry_only: false,
            beta: false,
            removed_in: None,
            header: None,
            page: None,
            errors: Vec::new(),
        }
    }
}
