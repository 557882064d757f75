//! Reads words in place, from a slice of words or from bytes of either order and any alignment.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::{fmt, ops::Range};

/// One name may be asked for at every instruction, so its cost must have a bound.
pub(super) const MAX_NAME_BYTES: usize = 4096;

#[derive(Clone, Copy)]
pub(super) enum Words<'a> {
    Native(&'a [u32]),
    Little(&'a [u8]),
    Big(&'a [u8]),
}

impl<'a> Words<'a> {
    #[inline]
    pub fn len(self) -> usize {
        match self {
            Self::Native(words) => words.len(),
            Self::Little(bytes) | Self::Big(bytes) => bytes.len() / 4,
        }
    }

    #[inline]
    pub fn get(self, index: usize) -> Option<u32> {
        let chunk = |bytes: &[u8]| bytes.get(index * 4..)?.first_chunk().copied();
        match self {
            Self::Native(words) => words.get(index).copied(),
            Self::Little(bytes) => chunk(bytes).map(u32::from_le_bytes),
            Self::Big(bytes) => chunk(bytes).map(u32::from_be_bytes),
        }
    }

    #[inline]
    pub fn slice(self, range: Range<usize>) -> Option<Self> {
        let bytes = range.start * 4..range.end * 4;
        match self {
            Self::Native(words) => words.get(range).map(Self::Native),
            Self::Little(all) => all.get(bytes).map(Self::Little),
            Self::Big(all) => all.get(bytes).map(Self::Big),
        }
    }

    /// All but the first `count` words.
    #[inline]
    pub fn skip(self, count: usize) -> Self {
        self.slice(count..self.len()).unwrap_or(Self::Native(&[]))
    }

    /// The first `count` words, or all if there are fewer.
    #[inline]
    pub fn take(self, count: usize) -> Self {
        self.slice(0..count).unwrap_or(self)
    }

    #[inline]
    pub fn iter(self) -> Iter<'a> {
        Iter(self)
    }

    /// The length in bytes of the string that starts here, or `None` if it has no terminating zero.
    #[inline]
    pub fn string_length(self) -> Option<usize> {
        self.iter().flat_map(u32::to_le_bytes).position(|byte| byte == 0)
    }

    /// The bytes of the string that starts here. SPIR-V packs it from the low byte of each word up.
    #[inline]
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.iter().flat_map(u32::to_le_bytes).take_while(|&byte| byte != 0)
    }

    /// The string that starts here.
    #[inline]
    pub fn string(self) -> Cow<'a, str> {
        match self {
            Self::Little(bytes) => {
                String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or(bytes))
            }
            Self::Native(_) | Self::Big(_) => {
                Cow::Owned(String::from_utf8_lossy(&Vec::from_iter(self.bytes())).into_owned())
            }
        }
    }

    /// The string that starts here, up to [`MAX_NAME_BYTES`].
    #[inline]
    pub fn name(self) -> Cow<'a, str> {
        self.take(MAX_NAME_BYTES / 4).string()
    }
}

#[derive(Clone)]
pub(super) struct Iter<'a>(Words<'a>);

impl Iterator for Iter<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        fn pop<'a, T, const N: usize>(items: &mut &'a [T]) -> Option<&'a [T; N]> {
            let first;
            (first, *items) = items.split_first_chunk()?;
            Some(first)
        }

        Some(match &mut self.0 {
            Words::Native(words) => pop::<_, 1>(words)?[0],
            Words::Little(bytes) => u32::from_le_bytes(*pop(bytes)?),
            Words::Big(bytes) => u32::from_be_bytes(*pop(bytes)?),
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Iter<'_> {}

impl fmt::Debug for Words<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A module may have millions of words.
        let mut list = f.debug_list();
        list.entries(self.iter().take(32));
        if self.len() > 32 { list.finish_non_exhaustive() } else { list.finish() }
    }
}
