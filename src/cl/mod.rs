//! Every OpenCL constant that is not a status code.
//!
//! Each C type that has constants is an enum or a flags type here, with the width and sign of
//! its typedef. A constant that serves two types is in both. One that has no type, such as
//! the size of an array, is in [`constants`] and, with the feature `raw`, in the module `raw`.
//!
//! ```
//! use clnames::cl::{self, ChannelOrder, DeviceInfo, MemFlags};
//!
//! assert_eq!(DeviceInfo::from_raw(0x1027), Some(DeviceInfo::Available));
//! assert_eq!(MemFlags::from_bits_retain(0x24).to_string(), "CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR");
//!
//! // Drivers return values that no header has.
//! let order = ChannelOrder::or_unknown(268435462);
//! assert_eq!(order.to_string(), "unknown cl_channel_order (0x10000006)");
//!
//! assert_eq!(cl::by_name("CL_RGBA").unwrap().value(), 0x10B5);
//! assert_eq!(cl::by_value(0x10B5).next().unwrap().types(), ["cl_channel_order"]);
//! ```

mod constant;
mod extension_name;
#[cfg(feature = "queries")]
pub(crate) mod query;
mod ranges;
mod status_header;
mod table;

#[cfg(feature = "queries")]
pub use self::query::{Fields, Items, PropertyKey, Query, Value, ValueType, Version, properties};
pub use self::{
    constant::Constant,
    extension_name::{ExtensionName, extension_names},
    ranges::range_owner,
    table::{by_name, by_value, constants},
};
pub use crate::generated::cl::types::*;
pub(crate) use constant::Group;

use crate::TypeInfo;

/// Every type of this module, by C name.
#[must_use]
pub fn types() -> &'static [&'static TypeInfo] {
    TYPES
}
