//! What all generated types share. The generated files hold data; the logic is here, once.

#[macro_use]
pub(crate) mod index;
#[macro_use]
mod macros;
#[cfg(feature = "debuginfo")]
#[macro_use]
mod debug_sets;
mod errors;
pub(crate) mod named;
mod pad;
#[cfg(feature = "serde")]
pub(crate) mod serde;
pub(crate) mod type_info;

pub use errors::{ParseNameError, UnknownValue};
pub use named::{Named, OrUnknown};
pub(crate) use pad::{display, pad};
pub use type_info::{Member, TypeInfo};
