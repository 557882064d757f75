//! Values that are one integer: their widths, and what they mean.

use crate::TypeInfo;

/// A C integer type, as the target lays it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Integer {
    pub size: usize,
    pub alignment: usize,
    pub is_signed: bool,
}

/// What an integer means.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "which are used depends on the headers")]
pub(crate) enum Meaning {
    Number,
    /// The bits of a `float`.
    Float,
    Handle,
    /// A handle for which an empty answer means `NULL`.
    OptionalHandle,
    Version,
    /// A value of an enum, or flags.
    Named(&'static TypeInfo),
    /// A key of a property list, or 0 for none.
    Key(&'static TypeInfo),
    /// The state of a command, or the error that ended it.
    ExecutionStatus(&'static TypeInfo),
}

#[allow(dead_code, reason = "which are used depends on the headers")]
impl Integer {
    pub const I8: Self = Self::of::<i8>(true);
    pub const U8: Self = Self::of::<u8>(false);
    pub const I16: Self = Self::of::<i16>(true);
    pub const U16: Self = Self::of::<u16>(false);
    pub const I32: Self = Self::of::<i32>(true);
    pub const U32: Self = Self::of::<u32>(false);
    pub const I64: Self = Self::of::<i64>(true);
    pub const U64: Self = Self::of::<u64>(false);
    pub const ISIZE: Self = Self::of::<isize>(true);
    pub const USIZE: Self = Self::of::<usize>(false);
}

impl Integer {
    pub const fn of<T>(is_signed: bool) -> Self {
        Self { size: size_of::<T>(), alignment: align_of::<T>(), is_signed }
    }

    /// The same type, as it is stored in `size` bytes.
    #[inline]
    pub fn resized(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// The bits that store `number`, if it fits as a signed or as an unsigned number.
    #[inline]
    pub fn bits_of(self, number: i128) -> Option<u64> {
        let count = 1_i128 << (8 * self.size);
        (-count / 2..count).contains(&number).then_some(number.rem_euclid(count) as u64)
    }
}
