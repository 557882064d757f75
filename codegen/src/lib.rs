//! The generator behind `clnames`: Khronos headers to model, model to Rust.
//!
//! This crate serves the `bindgen` feature of `clnames` and its `cargo xtask`. It has no
//! stable interface of its own: depend on `clnames`.

mod data;
mod decide;
mod emit;
mod error;
mod files;
mod headers;
pub mod markdown;
pub mod model;
mod project;
mod read;
mod upstream;

pub use data::pin::{Pin, Pinned, Release};
pub use error::{Error, Result};
pub use files::{Files, read_tree, write_tree};
pub use headers::Headers;
pub use project::{Bump, Output, Project};
pub use read::libclang::load as load_libclang;
pub use upstream::Upstream;
