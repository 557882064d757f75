//! Writes the entries that a table lacks: into a closed switch, or for a person to paste.

// Each module imports only from those below it.
mod paste;
mod patch;

mod edit;

mod closed_switch;

mod arm;
mod subject;
mod template;

mod respell;

pub use self::paste::{Paste, pastes};
