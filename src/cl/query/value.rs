//! An answer as a value. This is the one place that reads the bytes of an answer.

use core::{fmt, slice, str};

use super::{Format, Integer, Meaning, Version};

/// The answer to a query, or a part of it; see [`Query::decode`](super::Query::decode). It borrows
/// from the bytes of the answer. Each `as_` method gives `None` for a value of another kind.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// An unsigned integer, which may be a `cl_bool`, flags or an enum. The query's
    /// [`ValueType`](super::ValueType) gives its width and its names.
    Unsigned(u64),
    /// A signed integer of any width, such as a `cl_build_status`.
    Signed(i64),
    /// A `cl_float`.
    Float(f32),
    /// A handle, a pointer or a device address. `NULL` is 0.
    Handle(u64),
    /// A `cl_version`.
    Version(Version),
    /// A string, without the NULs at its end. A driver may write text that is not UTF-8.
    Text(&'a [u8]),
    /// Binary data, a UUID or a LUID.
    Bytes(&'a [u8]),
    /// A `cl_name_version`.
    NameVersion {
        /// The name, up to its first NUL.
        name: &'a [u8],
        /// The version.
        version: Version,
    },
    /// An array. A property list is an array of integers, which includes its terminator.
    List(Items<'a>),
    /// Any other struct.
    Struct(Fields<'a>),
}

/// An iterator over the elements of a [`Value::List`].
#[derive(Clone)]
pub struct Items<'a> {
    /// The format of the whole list.
    list: &'static Format,
    elements: slice::ChunksExact<'a, u8>,
}

/// An iterator over the fields of a [`Value::Struct`], each with its C name.
#[derive(Clone)]
pub struct Fields<'a> {
    fields: slice::Iter<'static, (&'static str, Format)>,
    bytes: &'a [u8],
    /// Where the previous field ends.
    end: usize,
}

impl Format {
    /// The value in `bytes`, if they fit this format.
    #[inline]
    pub fn decode<'a>(&'static self, bytes: &'a [u8]) -> Option<Value<'a>> {
        let length = bytes.len();
        Some(match *self {
            // Some drivers answer with 4 bytes for 8, or the reverse.
            Self::Scalar(integer, meaning) if [integer.size, 4, 8].contains(&length) => {
                meaning.decode(integer.resized(length), read_bits(bytes))
            }
            Self::Scalar(_, Meaning::OptionalHandle) if length == 0 => Value::Handle(0),
            Self::Text => Value::Text(without_final_nuls(bytes)),
            Self::FixedText(_) => Value::Text(bytes.split(|&byte| byte == 0).next()?),
            Self::Binary => Value::Bytes(bytes),
            Self::Uuid if length == 8 || length == 16 => Value::Bytes(bytes),
            Self::Struct(fields) if length == self.layout().0 => {
                Value::Struct(Fields { fields: fields.iter(), bytes, end: 0 })
            }
            Self::NameVersion(fields) if length == self.layout().0 => {
                let mut fields = Fields { fields: fields.iter(), bytes, end: 0 };
                match (fields.next()?.1, fields.next()?.1) {
                    (Value::Version(version), Value::Text(name)) => {
                        Value::NameVersion { name, version }
                    }
                    _ => return None,
                }
            }
            _ => Value::List(self.items(bytes).filter(|items| items.remainder().is_empty())?),
        })
    }

    /// If this is a list, the whole elements in `bytes`.
    #[inline]
    pub fn items<'a>(&'static self, bytes: &'a [u8]) -> Option<Items<'a>> {
        let is_list =
            matches!(self, Self::Array(_) | Self::NestedList(..) | Self::PropertyList(..));
        is_list.then(|| Items { list: self, elements: bytes.chunks_exact(self.element_size()) })
    }
}

impl Meaning {
    /// The value that `bits` store. A float or a version that overflows 32 bits stays an integer.
    #[inline]
    pub fn decode(self, integer: Integer, bits: u64) -> Value<'static> {
        match (self, u32::try_from(bits)) {
            (Self::Handle | Self::OptionalHandle, _) => Value::Handle(bits),
            (Self::Float, Ok(bits)) => Value::Float(f32::from_bits(bits)),
            (Self::Version, Ok(bits)) => Value::Version(Version::from_raw(bits)),
            _ if integer.is_signed => {
                let unused = 64 - 8 * integer.size;
                Value::Signed((bits << unused) as i64 >> unused)
            }
            _ => Value::Unsigned(bits),
        }
    }
}

/// An unsigned integer of up to 8 bytes, in the target's byte order.
#[inline]
fn read_bits(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    let start = if cfg!(target_endian = "big") { word.len() - bytes.len() } else { 0 };
    word[start..][..bytes.len()].copy_from_slice(bytes);
    u64::from_ne_bytes(word)
}

/// Only the NULs at the very end are dropped, so that nothing hides behind an early one.
#[inline]
fn without_final_nuls(mut bytes: &[u8]) -> &[u8] {
    while let [rest @ .., 0] = bytes {
        bytes = rest;
    }
    bytes
}

impl<'a> Value<'a> {
    /// An integer that is not negative.
    #[inline]
    #[must_use]
    pub fn as_u64(&self) -> Option<u64> {
        self.integer()?.try_into().ok()
    }

    /// An integer that fits an `i64`.
    #[inline]
    #[must_use]
    pub fn as_i64(&self) -> Option<i64> {
        self.integer()?.try_into().ok()
    }

    /// `CL_FALSE` or `CL_TRUE`, which are the integers 0 and 1.
    #[inline]
    #[must_use]
    pub fn as_bool(&self) -> Option<bool> {
        self.as_u64().filter(|&number| number <= 1).map(|number| number == 1)
    }

    /// A `cl_float`.
    #[inline]
    #[must_use]
    pub fn as_f32(&self) -> Option<f32> {
        if let Self::Float(number) = *self { Some(number) } else { None }
    }

    /// The address in a handle or a pointer.
    #[inline]
    #[must_use]
    pub fn as_handle(&self) -> Option<u64> {
        if let Self::Handle(address) = *self { Some(address) } else { None }
    }

    /// A `cl_version`, or the version in a `cl_name_version`.
    #[inline]
    #[must_use]
    pub fn as_version(&self) -> Option<Version> {
        match *self {
            Self::Version(version) | Self::NameVersion { version, .. } => Some(version),
            _ => None,
        }
    }

    /// A string, or the name in a `cl_name_version`, if it is UTF-8.
    #[inline]
    #[must_use]
    pub fn as_str(&self) -> Option<&'a str> {
        match *self {
            Self::Text(text) | Self::NameVersion { name: text, .. } => str::from_utf8(text).ok(),
            _ => None,
        }
    }

    /// Binary data, or a string in any encoding.
    #[inline]
    #[must_use]
    pub fn as_bytes(&self) -> Option<&'a [u8]> {
        if let Self::Bytes(bytes) | Self::Text(bytes) = *self { Some(bytes) } else { None }
    }

    /// The elements of an array.
    #[inline]
    #[must_use]
    pub fn as_list(&self) -> Option<Items<'a>> {
        if let Self::List(items) = self { Some(items.clone()) } else { None }
    }

    /// The field of a struct that has this C name.
    #[inline]
    #[must_use]
    pub fn field(&self, name: &str) -> Option<Self> {
        let Self::Struct(fields) = self else { return None };
        fields.clone().find(|field| field.0 == name).map(|field| field.1)
    }

    /// The number, if it is a plain integer.
    #[inline]
    pub(super) fn integer(&self) -> Option<i128> {
        match *self {
            Self::Unsigned(number) => Some(number.into()),
            Self::Signed(number) => Some(number.into()),
            _ => None,
        }
    }
}

impl<'a> Items<'a> {
    /// The bytes after the last whole element.
    #[inline]
    pub(super) fn remainder(&self) -> &'a [u8] {
        self.elements.remainder()
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Value<'a>;

    #[inline]
    fn next(&mut self) -> Option<Value<'a>> {
        let bytes = self.elements.next()?;
        match *self.list {
            Format::Array(element) | Format::NestedList(element, _) => element.decode(bytes),
            Format::PropertyList(word, _) => Some(Meaning::Number.decode(word, read_bits(bytes))),
            _ => None,
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.elements.size_hint()
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = (&'static str, Value<'a>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (name, format) = self.fields.next()?;
        let position = format.position_after(self.end);
        self.end = position.end;
        Some((name, format.decode(self.bytes.get(position)?)?))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.fields.size_hint()
    }
}

impl ExactSizeIterator for Items<'_> {}

impl ExactSizeIterator for Fields<'_> {}

impl PartialEq for Items<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.clone().eq(other.clone())
    }
}

impl PartialEq for Fields<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.clone().eq(other.clone())
    }
}

/// As if it were derived, except that text is shown as text.
impl fmt::Debug for Value<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (variant, content): (_, &dyn fmt::Debug) = match self {
            Self::Unsigned(number) => ("Unsigned", number),
            Self::Signed(number) => ("Signed", number),
            Self::Float(number) => ("Float", number),
            Self::Handle(address) => ("Handle", address),
            Self::Version(version) => ("Version", version),
            Self::Text(text) => ("Text", &Quoted(text)),
            Self::Bytes(bytes) => ("Bytes", bytes),
            Self::List(items) => ("List", items),
            Self::Struct(fields) => ("Struct", fields),
            Self::NameVersion { name, version } => {
                let mut fields = f.debug_struct("NameVersion");
                return fields.field("name", &Quoted(name)).field("version", version).finish();
            }
        };
        f.debug_tuple(variant).field(content).finish()
    }
}

/// Text that may not be UTF-8, as a string literal.
struct Quoted<'a>(&'a [u8]);

impl fmt::Debug for Quoted<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match str::from_utf8(self.0) {
            Ok(text) => text.fmt(f),
            Err(_) => write!(f, "b\"{}\"", self.0.escape_ascii()),
        }
    }
}

impl fmt::Debug for Items<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl fmt::Debug for Fields<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.clone()).finish()
    }
}
