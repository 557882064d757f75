//! Finds the error tables and constants in other projects' source code, judges them, and mends
//! them.
//!
//! ```text
//! text ─▶ source ─▶ errors, constants ─▶ file ─▶ project ─▶ verdicts
//!                                                   └─────▶ mend, for closed switches only
//! ```
//!
//! Each step lists the forms that it accepts. What has none of them is "unverified" or is not
//! patched, and is never called right.

// Each module imports only from those below it.
pub mod folder;
pub mod mend;

mod project;

mod table;

mod file;

mod constants;
mod errors;

mod level;
mod source;
mod verdict;

pub use self::{
    constants::Group,
    file::File,
    level::{Level, errors},
    project::{FileReport, Project, Requirements},
    table::{Purpose, Table},
    verdict::{Finding, Mistake, Verdict, Wrong},
};
