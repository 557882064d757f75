//! A file as tokens, and what their layout tells without a grammar.

// Each module imports only from those below it.
pub mod expression;
pub mod markers;

mod layout;
mod macros;

mod text;

mod tokens;

mod conditions;
mod literal;

mod syntax;

pub use self::{
    conditions::Directive,
    markers::Marker,
    syntax::{Family, Syntax},
    text::{CLOSERS, Source},
    tokens::Class,
};
