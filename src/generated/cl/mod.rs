// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

pub(crate) mod extension_names;
#[cfg(feature = "queries")]
pub(crate) mod queries;
pub(crate) mod ranges;
pub(crate) mod status_headers;
pub(crate) mod table;
pub(crate) mod types;
