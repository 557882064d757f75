//! The types of the answers to queries, and the decoding and printing of those answers.

mod format;
mod print;
mod print_scalar;
mod properties;
mod scalar;
mod value;
mod version;

use core::{
    fmt::{self, Debug, Display},
    hash::{Hash, Hasher},
};

pub(crate) use self::{
    format::Format,
    scalar::{Integer, Meaning},
};
pub use self::{
    properties::{PropertyKey, properties},
    value::{Fields, Items, Value},
    version::Version,
};
use super::Constant;
use crate::{
    Named, TypeInfo,
    generated::cl::queries::{PROPERTY_KEYS, QUERIES},
    support::{display, named::widen},
};

/// A `*_info` enum, whose values are the queries of a function such as `clGetDeviceInfo`.
///
/// ```
/// use clnames::cl::{DeviceInfo, Query};
///
/// assert_eq!(DeviceInfo::MaxWorkItemSizes.value_type().unwrap().to_string(), "size_t[]");
///
/// let answer = 4_u64.to_ne_bytes(); // as clGetDeviceInfo wrote it
/// assert_eq!(DeviceInfo::Type.display(&answer).to_string(), "CL_DEVICE_TYPE_GPU");
/// ```
pub trait Query: Named {
    /// The type of the answer, if a public source gives it.
    #[must_use]
    fn value_type(self) -> Option<ValueType> {
        find(QUERIES, Self::type_info().name_of(widen::<Self>(self.raw()))?)
    }

    /// An answer as a value. Pass the bytes as the driver wrote them; they need not be aligned.
    ///
    /// This is `None` if the type of the answer is unknown, or if the bytes do not fit it. Some
    /// drivers answer with 4 bytes for 8, or the reverse, and such an integer is read at the size
    /// that it has.
    ///
    /// ```
    /// # fn main() { example().unwrap() }
    /// # fn example() -> Option<()> {
    /// use clnames::cl::{DeviceInfo, Query};
    ///
    /// assert_eq!(DeviceInfo::MaxComputeUnits.decode(&132_u32.to_ne_bytes())?.as_u64(), Some(132));
    /// assert_eq!(DeviceInfo::Name.decode(b"H200\0")?.as_str(), Some("H200"));
    ///
    /// let answer = [1024_usize, 64].map(usize::to_ne_bytes).concat();
    /// let sizes = DeviceInfo::MaxWorkItemSizes.decode(&answer)?.as_list()?;
    /// assert!(sizes.filter_map(|size| size.as_u64()).eq([1024, 64]));
    /// # Some(()) }
    /// ```
    #[must_use]
    fn decode(self, answer: &[u8]) -> Option<Value<'_>> {
        self.value_type()?.decode(answer)
    }

    /// An answer as text; see [`ValueType::display`]. One of unknown type is shown in hex.
    #[must_use]
    fn display(self, answer: &[u8]) -> impl Display + Debug + Copy {
        let format = self.value_type().map_or(&Format::Binary, |ty| &ty.0.format);
        display(move |out| format.write(answer, out))
    }
}

/// The type of the answer to a query, or of a value in a property list. It prints as a C type, such
/// as `cl_uint` or `size_t[]`.
#[derive(Clone, Copy)]
pub struct ValueType(&'static Row);

/// A value type with the names that have it, as the generated tables list them.
pub(crate) struct Row {
    pub c_type: &'static str,
    pub format: Format,
    pub names: &'static [&'static str],
}

fn find(rows: &'static [Row], name: &str) -> Option<ValueType> {
    rows.iter().find(|row| row.names.contains(&name)).map(ValueType)
}

impl Constant {
    /// If it is a query, the type of its answer; see [`Query`].
    #[inline]
    #[must_use]
    pub fn value_type(&self) -> Option<ValueType> {
        find(QUERIES, self.name())
    }

    /// If it is a [key of a property list](PropertyKey), the type of the value that follows it.
    ///
    /// ```
    /// let key = clnames::cl::by_name("CL_CONTEXT_PLATFORM").unwrap();
    /// assert_eq!(key.property_type().unwrap().name(), "cl_platform_id");
    /// ```
    #[inline]
    #[must_use]
    pub fn property_type(&self) -> Option<ValueType> {
        find(PROPERTY_KEYS, self.name())
    }
}

impl ValueType {
    /// The type in C.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.0.c_type
    }

    /// The size in bytes of the answer on this target, or of one element if it is an array.
    /// For text and binary data it is 1.
    ///
    /// ```
    /// use clnames::cl::{DeviceInfo, Query};
    ///
    /// assert_eq!(DeviceInfo::GlobalMemSize.value_type().unwrap().element_size(), 8);
    /// ```
    #[inline]
    #[must_use]
    pub fn element_size(self) -> usize {
        self.0.format.element_size()
    }

    /// The enum or flags type of the answer, or of the elements if it is an array.
    #[inline]
    #[must_use]
    pub fn type_info(self) -> Option<&'static TypeInfo> {
        match self.0.format.scalar()?.1 {
            Meaning::Named(info) | Meaning::Key(info) | Meaning::ExecutionStatus(info) => {
                Some(info)
            }
            _ => None,
        }
    }

    /// An answer as a value, if the bytes fit this type; see [`Query::decode`].
    #[inline]
    #[must_use]
    pub fn decode(self, answer: &[u8]) -> Option<Value<'_>> {
        self.0.format.decode(answer)
    }

    /// An answer as text. Pass the bytes as the driver wrote them; they need not be aligned.
    ///
    /// | Type | Text |
    /// |---|---|
    /// | An integer, an enum, flags | `132`, `CL_TRUE`, `CL_FP_DENORM \| CL_FP_INF_NAN` |
    /// | A string | The text, with control characters and invalid UTF-8 escaped |
    /// | A handle or a pointer | `0x5581c2a0`, `NULL` |
    /// | A version, a `cl_name_version` | `3.0.0`, `cl_khr_fp64 1.0.0` |
    /// | An array, another struct | `[1024, 1024, 64]`, `{pci_domain: 0, pci_bus: 65, …}` |
    /// | A UUID | `00010203-0405-0607-0809-0a0b0c0d0e0f` |
    /// | A property list | As [`properties`] prints it |
    /// | Binary data | `<03 02 23 07>` |
    ///
    /// Any bytes are accepted. Those that do not [fit the type](Query::decode) are shown as binary data.
    #[must_use]
    pub fn display(self, answer: &[u8]) -> impl Display + Debug + Copy {
        display(move |out| self.0.format.write(answer, out))
    }

    /// A number as the answer, or as one element of it. This is `None` if the number is out of
    /// range, or if the answer is not made of numbers.
    ///
    /// ```
    /// use clnames::cl::{DeviceInfo, Query};
    ///
    /// let version = DeviceInfo::NumericVersion.value_type().unwrap();
    /// assert_eq!(version.display_number(0xC00000).unwrap().to_string(), "3.0.0");
    /// ```
    #[inline]
    #[must_use]
    pub fn display_number(self, number: i128) -> Option<impl Display + Debug + Copy> {
        let (integer, meaning) = self.0.format.scalar()?;
        let bits = integer.bits_of(number)?;
        Some(display(move |out| meaning.write(&meaning.decode(integer, bits), out)))
    }
}

impl Display for ValueType {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Debug for ValueType {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ValueType").field(&self.name()).finish()
    }
}

impl PartialEq for ValueType {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.0.format == other.0.format
    }
}

impl Eq for ValueType {}

impl Hash for ValueType {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}
