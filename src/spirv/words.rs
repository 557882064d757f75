//! Words, read in place from bytes of either order and any alignment.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::{fmt, ops::Range};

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

    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = u32> + Clone + use<'a> {
        (0..self.len()).map(move |index| self.get(index).unwrap_or_default())
    }

    /// Whether a string that starts here also ends here.
    pub fn holds_terminator(self) -> bool {
        self.iter().any(|word| word.to_le_bytes().contains(&0))
    }

    /// The string that starts here. SPIR-V packs it from the low byte of each word up.
    pub fn string(self) -> Cow<'a, str> {
        match self {
            Self::Little(bytes) => {
                String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or(bytes))
            }
            Self::Native(_) | Self::Big(_) => {
                let bytes: Vec<_> =
                    self.iter().flat_map(u32::to_le_bytes).take_while(|&byte| byte != 0).collect();
                Cow::Owned(String::from_utf8_lossy(&bytes).into_owned())
            }
        }
    }
}

impl fmt::Debug for Words<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A module may have millions.
        let mut list = f.debug_list();
        list.entries(self.iter().take(32));
        if self.len() > 32 { list.finish_non_exhaustive() } else { list.finish() }
    }
}
