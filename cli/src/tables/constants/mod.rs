//! Finds the definitions of constants in one file, and compares them with the Khronos headers.
//!
//! ```text
//! tokens ─▶ definitions, in runs ─▶ evidence ─▶ matches with constants ─▶ groups
//! ```

// Each module imports only from those below it.
mod group;

mod matching;

mod evidence;

mod candidate;
mod runs;

mod definition;
mod vocabulary;

pub use self::{
    definition::Form,
    group::{Group, judge},
    runs::runs,
    vocabulary::is_fixed,
};
