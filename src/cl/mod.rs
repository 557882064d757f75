//! Every OpenCL constant that is not a status code.
//!
//! Each C type that has constants is an enum or a flags type here, with the width and sign of
//! its typedef. A constant that serves two types is in both.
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
#[cfg(feature = "queries")]
pub(crate) mod query;
mod table;

#[cfg(feature = "queries")]
pub use self::query::{PropertyKey, Query, ValueType, Version, properties};
pub use self::{
    constant::Constant,
    table::{by_name, by_value, constants},
};
pub use crate::generated::cl::types::*;
pub(crate) use constant::Group;

use crate::{TypeInfo, generated::cl::ranges::RANGES};

/// The constants that belong to no type, under their C names: sizes, extension versions, and
/// values for fields that are plain integers.
///
/// Each is an `i128`, so that no change of value upstream can change its type.
pub mod untyped {
    pub use crate::generated::cl::untyped::*;
}

/// Every type of this module, by C name.
#[must_use]
pub fn types() -> &'static [&'static TypeInfo] {
    TYPES
}

/// The vendor, or Khronos, to whom the range of numbers around `value` is allocated. This tells
/// whose documentation to read for an error code or a constant that has no name.
///
/// ```
/// assert_eq!(clnames::cl::range_owner(-1103), Some("Qualcomm"));
/// assert_eq!(clnames::cl::range_owner(-9999), None);
/// ```
#[inline]
#[must_use]
pub fn range_owner(value: i128) -> Option<&'static str> {
    RANGES.iter().find(|(first, last, _)| (first..=last).contains(&&value)).map(|range| range.2)
}
