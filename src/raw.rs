//! Every status and constant as a plain `const` with its C name, aliases included.
//!
//! A `-sys` crate can replace its own list with `pub use clnames::raw::*`. The module holds nothing
//! but these constants.
//!
//! ```
//! use clnames::raw::{CL_DEVICE_NAME, CL_INVALID_VALUE, CL_UUID_SIZE_KHR};
//!
//! let query: u32 = CL_DEVICE_NAME;
//! let uuid = [0_u8; CL_UUID_SIZE_KHR];
//! assert!(matches!(-30, CL_INVALID_VALUE));
//! ```
//!
//! | Constant | Type |
//! |---|---|
//! | A status | `i32` |
//! | A value of a C typedef | That of the typedef: `u32` for a `cl_uint`, `u64` for a `cl_bitfield`, `isize` for an `intptr_t` |
//! | A value of several typedefs | That of the first that its header names, so `CL_QUEUE_PROPERTIES` is a `u32` |
//! | The length of an array | `usize` |
//! | A value of a plain integer field or argument | That of the field: `u32` for Intel's `CL_ME_*` or an `*_EXTENSION_VERSION` |
//! | An `*_EXTENSION_NAME` | `&str` |
//!
//! A constant that upstream removes stays, marked `#[deprecated]`. The limits of C types in
//! `cl_platform.h`, such as `CL_INT_MAX`, are not here.

pub use crate::generated::raw::*;
