//! A map from ids to offsets.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{Module, ReadError, ReadErrorKind};

/// Maps ids to offsets in a module, which are never 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    /// By id, with 0 for none. Compilers number ids from 1, so nearly all of them are here.
    dense: Vec<u32>,
    /// The ids from `dense_limit` on. Without a limit, a small file could ask for gigabytes just by
    /// using a large id.
    sparse: BTreeMap<u32, u32>,
    dense_limit: usize,
}

impl Index {
    #[inline]
    pub fn new(module: &Module) -> Self {
        // An instruction that defines an id has two words or more.
        Self { dense_limit: module.words.len() / 2, ..Self::default() }
    }

    /// Of several offsets for one id, it keeps the smallest. If memory runs out, the error names `at`.
    #[inline]
    pub fn add(&mut self, id: u32, offset: u32, at: usize) -> Result<(), ReadError> {
        let position = id as usize;
        if (self.dense.len()..self.dense_limit).contains(&position) {
            let error = ReadError::new(at, ReadErrorKind::OutOfMemory);
            self.dense.try_reserve(position + 1 - self.dense.len()).or(Err(error))?;
            self.dense.resize(position + 1, 0);
        }
        let slot =
            self.dense.get_mut(position).unwrap_or_else(|| self.sparse.entry(id).or_default());
        if *slot == 0 || offset < *slot {
            *slot = offset;
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<u32> {
        let slot = self.dense.get(id as usize).or_else(|| self.sparse.get(&id));
        slot.copied().filter(|&offset| offset != 0)
    }
}
