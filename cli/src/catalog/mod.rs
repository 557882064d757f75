//! What there is to say about each name, number and function, in the form that commands print.

mod code;
mod entry;
mod explanation;
mod function;
pub mod messages;
pub mod others;
pub mod spellings;
mod types;

use clnames::{Status, api, cl};

pub use self::{
    code::{Code, status},
    entry::{Entry, EntryKind, print_entries, value_fact},
    explanation::{Advice, Explanation},
    function::{FunctionEntry, print_functions},
    types::{Type, TypeEntry, debuginfo_types, find_type, type_entries, types},
};

pub fn statuses() -> impl Iterator<Item = Entry> {
    Status::ALL.iter().copied().map(Entry::status)
}

pub fn constants() -> impl Iterator<Item = Entry> {
    cl::constants().iter().map(Entry::constant)
}

pub fn debuginfo() -> impl Iterator<Item = Entry> {
    debuginfo_types().flat_map(Type::entries)
}

pub fn functions() -> impl Iterator<Item = FunctionEntry> {
    api::functions().iter().copied().map(FunctionEntry::new)
}

/// The header that defines a status, a constant or a function.
pub fn header_of(name: &str) -> Option<&'static str> {
    let of_function = || api::Function::by_name(name)?.header();
    Status::header_of(name).or_else(|| cl::by_name(name)?.header()).or_else(of_function)
}
