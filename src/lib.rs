//! Names for every number in the OpenCL API and in SPIR-V debug information, generated
//! from the Khronos headers and registry.
//!
//! ```
//! use clnames::{Status, check, status_name};
//!
//! let error = check(-30).unwrap_err();
//! assert_eq!(error.to_string(), "CL_INVALID_VALUE (-30)");
//! assert_eq!(error.status(), Some(Status::InvalidValue));
//! assert_eq!(status_name(-1001), Some("CL_PLATFORM_NOT_FOUND_KHR"));
//! ```
//!
//! The crate is `no_std`, has no `unsafe` code, and links nothing.
//!
//! | Feature | Adds |
//! |---|---|
//! | (none) | [`Status`], [`Error`], [`CallError`], [`check`], [`check_call`], [`status_name`], [`compat`], [`terminal`] |
//! | `debuginfo` (default) | Module `debuginfo`: the enums and flags of the debug instruction sets |
//! | `constants` | Module `cl`: every other OpenCL constant |
//! | `functions` | Module `api`: every API function and its errors. Module `foreign`: the codes of drivers and libraries. `explain()` on an error: its likely causes, and one thing to try |
//! | `queries` | In `cl`: the type of each query's answer, decoding and printing of answers, and printing of property lists; turns on `constants` |
//! | `raw` | Module `raw`: every status and constant as a plain `const` with its C name, for bindings |
//! | `spirv` | Module `spirv`: operands, words to text and back, a module reader; needs `alloc` |
//! | `serde` | Enums as their names; flags, [`Error`] and [`OrUnknown`] as numbers |
//! | `bindgen` | Generates the tables at build time; needs libclang 11 or later |
//!
//! With `bindgen`, the variables `CLNAMES_OPENCL_HEADERS` and `CLNAMES_SPIRV_HEADERS` name
//! include folders to use in place of the pinned headers. Give absolute paths. The feature also
//! turns on `clang-sys/runtime` for your whole build, so any other crate's bindgen then needs its
//! own `runtime` feature, and cannot use `static`.
//!
//! # Names in Rust
//!
//! A name loses `CL_` and the leading words that it shares with its type:
//! `CL_DEVICE_NAME` of `cl_device_info` is `DeviceInfo::Name`. Searching these docs for the
//! C name finds it.
//!
//! Where several names have one value, the best is the variant and the one that is printed: core
//! wins over KHR, KHR over EXT, and EXT over a vendor. The others are associated constants, which
//! also work in patterns and still parse. So when OpenCL promotes an extension's name to core, the
//! old variant becomes a constant. A name that upstream drops stays too, marked `#[deprecated]`.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "spirv")]
extern crate alloc;

#[macro_use]
mod support;

#[cfg(feature = "functions")]
mod advice;
#[cfg(feature = "functions")]
pub mod api;
#[cfg(feature = "constants")]
pub mod cl;
pub mod compat;
#[cfg(feature = "debuginfo")]
pub mod debuginfo;
mod error;
#[cfg(feature = "functions")]
pub mod foreign;
mod origin;
#[cfg(feature = "raw")]
pub mod raw;
#[cfg(feature = "spirv")]
pub mod spirv;
mod status;
pub mod terminal;

// One module for both sources, or rustdoc would label every item with the `bindgen` feature.
#[allow(deprecated, non_upper_case_globals, unused_imports)]
mod generated {
    #[cfg(not(feature = "bindgen"))]
    include!("generated/mod.rs");
    #[cfg(feature = "bindgen")]
    include!(concat!(env!("OUT_DIR"), "/generated/mod.rs"));
}

#[cfg(feature = "functions")]
pub use advice::Explanation;
/// The crate that the flags types are made with. It is part of the public interface: bring
/// [`bitflags::Flags`] into scope from here, with no dependency of your own.
#[cfg(any(feature = "constants", feature = "debuginfo"))]
pub use bitflags;
pub use error::{CallError, Error, NotAnError, check, check_call};
pub use generated::status::Status;
pub use origin::Origin;
pub use status::status_name;
pub use support::{Member, Named, OrUnknown, ParseNameError, TypeInfo, UnknownValue};

/// The release of OpenCL-Headers that the tables were made from, such as `v2025.06.13`.
pub const OPENCL_HEADERS: &str = generated::OPENCL_HEADERS;

/// The release of OpenCL-Docs whose registry and specification add to the headers, such as
/// `v3.1.1`. It is `None` if the tables were generated without one.
pub const OPENCL_DOCS: Option<&str> = generated::OPENCL_DOCS;

/// The release of SPIRV-Headers that the tables were made from, such as `vulkan-sdk-1.4.350.0`.
pub const SPIRV_HEADERS: &str = generated::SPIRV_HEADERS;

#[cfg(all(doctest, feature = "queries", feature = "functions", feature = "debuginfo"))]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
