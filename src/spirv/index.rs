//! A compact map from ids to values.

use alloc::vec::Vec;

use super::{ReadError, ReadErrorKind};

/// Maps ids to 32-bit values, such as offsets, at eight bytes an entry.
///
/// The entries are sorted and searched. An array indexed by id would be faster, but a small file
/// could then ask for gigabytes just by using a large id.
#[derive(Clone, Debug, Default)]
pub(super) struct Index(Vec<(u32, u32)>);

/// The entries of an [`Index`], in any order.
#[derive(Default)]
pub(super) struct IndexBuilder(Vec<(u32, u32)>);

impl IndexBuilder {
    /// Adds an entry for the instruction at `offset`, which the error names if memory runs out.
    #[inline]
    pub fn add(&mut self, id: u32, value: u32, offset: usize) -> Result<(), ReadError> {
        self.0.try_reserve(1).map_err(|_| ReadError::new(offset, ReadErrorKind::OutOfMemory))?;
        self.0.push((id, value));
        Ok(())
    }

    #[inline]
    pub fn finish(mut self) -> Index {
        self.0.sort_unstable();
        Index(self.0)
    }
}

impl Index {
    /// The value of an id, or the smallest if it has several.
    #[inline]
    pub fn get(&self, id: u32) -> Option<u32> {
        let first = self.0.partition_point(|entry| entry.0 < id);
        self.0.get(first).filter(|entry| entry.0 == id).map(|entry| entry.1)
    }
}
