//! Finds the tables of errors in one file, and compares their entries.
//!
//! ```text
//! tokens ─▶ mentions ─▶ rows ─▶ runs ─▶ parts of tables, with a finding for each entry
//! ```

// Each module imports only from those below it.
mod find;

mod keyed;

mod numbering;

mod array;

mod compare;

mod row;

mod part;

mod split;

mod mention;

pub use self::{
    find::find,
    part::{Entry, Kind, Part, Standing},
};
