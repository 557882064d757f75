//! Who owns each range of numbers.

use crate::generated::cl::ranges::RANGES;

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
