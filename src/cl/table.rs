//! The table of all constants, and the look-ups in it.

use super::{Constant, Group};
use crate::{
    generated::cl::table::GROUPS,
    kit::index::{Index, hash_name},
};

const TABLE: &[Constant] = &{
    let mut table = [Constant { name: "", value: 0, group: &Group::PLAIN }; flatten(&mut [])];
    flatten(&mut table);
    table
};

static CONSTANTS: &[Constant] = TABLE;
static BY_NAME: Index = index!(TABLE, slots_per_row = 2, |constant| hash_name(constant.name));
static BY_VALUE: Index = index!(TABLE, slots_per_row = 1, |constant| constant.value as u64);

/// Fills `table` as far as it reaches, and returns the number of constants.
const fn flatten(table: &mut [Constant]) -> usize {
    let (mut files, mut count) = (GROUPS, 0);
    while let [file, other_files @ ..] = files {
        let mut groups = *file;
        while let [group, other_groups @ ..] = groups {
            let mut names = group.names;
            while let &[(name, value), ref other_names @ ..] = names {
                if count < table.len() {
                    table[count] = Constant { name, value, group };
                }
                (names, count) = (other_names, count + 1);
            }
            groups = other_groups;
        }
        files = other_files;
    }
    count
}

/// Every constant: core, then KHR, EXT and the vendors, then those that upstream dropped.
#[must_use]
pub fn constants() -> &'static [Constant] {
    CONSTANTS
}

/// The constant of that name, with or without `CL_`, in any letter case. The exact spelling wins.
///
/// Status codes are not among them: parse those as a [`Status`](crate::Status).
#[inline]
#[must_use]
pub fn by_name(name: &str) -> Option<&'static Constant> {
    BY_NAME.find_name(CONSTANTS, |constant| constant.name, name)
}

/// Every constant with that value, in the order of [`constants`], so the best name comes first.
#[inline]
pub fn by_value(value: i128) -> impl Iterator<Item = &'static Constant> + Clone {
    BY_VALUE.candidates(CONSTANTS, value as u64).filter(move |constant| constant.value == value)
}
