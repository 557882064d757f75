//! Writes the entries that a table lacks into a closed switch.

// Each module imports only from those below it.
mod patch;

mod edit;

mod closed_switch;

mod arm;
mod template;

mod respell;
