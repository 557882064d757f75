//! Writes the entries that a table lacks: into a [`ClosedSwitch`], or for a person to paste.

// Each module imports only from those below it.
mod edit;

mod closed_switch;

mod arm;
mod template;

mod respell;

pub use self::{
    closed_switch::{ClosedSwitch, NotClosed},
    edit::apply,
};
