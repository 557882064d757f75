// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

#[cfg(feature = "queries")]
pub(crate) mod queries;
pub(crate) mod ranges;
pub(crate) mod table;
pub(crate) mod types;
pub(crate) mod untyped;
