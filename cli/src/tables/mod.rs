//! Finds the error tables and constants in other projects' source code, judges them, and mends
//! them.
//!
//! ```text
//! text ─▶ source ─▶ find ─▶ judge ─▶ findings
//!                     └───────┴────▶ mend ─▶ edits
//! ```
//!
//! Nothing here knows a language's grammar, so each step goes by what the entries of a table have
//! in common. In doubt, [`judge`] only notes the line and [`mend`] refuses, because a false finding
//! fails the build of a correct program and a wrong edit breaks it.

// Each module imports only from those below it.
pub mod folder;
pub mod patch;

mod mend;
mod project;

mod whole;

mod file;

mod judge;

mod find;

mod level;
mod source;

pub use self::{
    file::File,
    judge::{Mistake, Wrong},
    level::{Level, errors},
    project::{Project, Requirements, Scope},
    whole::Whole,
};
