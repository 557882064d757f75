//! The table of all constants, and the look-ups in it.

use super::{Constant, Group};
use crate::{
    generated::cl::table::{COUNT, GROUPS},
    support::index::{Index, find_name, hash_name},
};

const TABLE: &[Constant] = &flatten();

static CONSTANTS: &[Constant] = TABLE;
static BY_NAME: Index = index!(TABLE, slots_per_row = 2, |constant| hash_name(constant.name));
static BY_VALUE: Index = index!(TABLE, slots_per_row = 1, |constant| constant.value as u64);

const fn flatten() -> [Constant; COUNT] {
    let mut table = [Constant { name: "", value: 0, group: &Group::PLAIN }; COUNT];
    let (mut files, mut count) = (GROUPS, 0);
    while let [file, other_files @ ..] = files {
        let mut groups = *file;
        while let [group, other_groups @ ..] = groups {
            let mut names = group.names;
            while let &[(name, value), ref other_names @ ..] = names {
                table[count] = Constant { name, value, group };
                (names, count) = (other_names, count + 1);
            }
            groups = other_groups;
        }
        files = other_files;
    }
    table
}

/// Every constant: core, then KHR, EXT and the vendors, and last those that upstream dropped.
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
    find_name(BY_NAME.candidates(CONSTANTS, hash_name(name)), Constant::name, name)
}

/// Every constant with that value, in the order of [`constants`], so the best name comes first.
#[inline]
pub fn by_value(value: i128) -> impl Iterator<Item = &'static Constant> + Clone {
    BY_VALUE.candidates(CONSTANTS, value as u64).filter(move |constant| constant.value == value)
}
