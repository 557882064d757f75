//! Hash indexes over static tables, built by the compiler: no set-up and no allocation.

/// Chains of row numbers, one for each slot. A chain runs in the table's order, and ends in
/// a number past every row.
#[derive(Clone, Copy)]
pub(crate) struct Index {
    pub heads: &'static [u16],
    pub next: &'static [u16],
}

/// An [`Index`] over a constant table. A macro, since a `const fn` cannot take a closure.
macro_rules! index {
    ($rows:expr, slots_per_row = $spread:literal, |$row:ident| $hash:expr) => {{
        const ROWS: usize = $rows.len();
        const LINKS: ([u16; ((ROWS + 1) * $spread).next_power_of_two()], [u16; ROWS]) = {
            let (rows, mut hashes, mut number) = (&$rows, [0; ROWS], 0);
            while number < ROWS {
                let $row = &rows[number];
                hashes[number] = $hash;
                number += 1;
            }
            $crate::kit::index::link(hashes)
        };
        $crate::kit::index::Index { heads: &LINKS.0, next: &LINKS.1 }
    }};
}

const END: u16 = u16::MAX;
/// 2^64 over the golden ratio, which spreads runs of numbers evenly.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

pub(crate) const fn link<const SLOTS: usize, const ROWS: usize>(
    hashes: [u64; ROWS],
) -> ([u16; SLOTS], [u16; ROWS]) {
    assert!(ROWS < END as usize, "a table holds at most 65,534 names");
    let (mut heads, mut next, mut row) = ([END; SLOTS], [END; ROWS], ROWS);
    while row > 0 {
        row -= 1;
        let slot = slot(hashes[row], SLOTS);
        next[row] = heads[slot];
        heads[slot] = row as u16;
    }
    (heads, next)
}

#[inline]
const fn slot(hash: u64, slots: usize) -> usize {
    (hash.wrapping_mul(SPREAD) >> (u64::BITS - slots.trailing_zeros())) as usize
}

impl Index {
    #[inline]
    pub const fn first(self, hash: u64) -> usize {
        self.heads[slot(hash, self.heads.len())] as usize
    }

    #[inline]
    pub const fn after(self, row: usize) -> usize {
        self.next[row] as usize
    }

    /// The rows that may have this hash.
    #[inline]
    pub fn candidates<T>(self, rows: &[T], hash: u64) -> impl Iterator<Item = &T> + Clone {
        let mut number = self.first(hash);
        core::iter::from_fn(move || {
            let row = rows.get(number)?;
            number = self.after(number);
            Some(row)
        })
    }

    /// The row of that name, with or without `CL_`, in any letter case. Exact case wins.
    #[inline]
    pub fn find_name<'a, T>(
        self,
        rows: &'a [T],
        name_of: fn(&T) -> &str,
        text: &str,
    ) -> Option<&'a T> {
        let mut other_case = None;
        for row in self.candidates(rows, hash_name(text)) {
            let name = name_of(row);
            let name =
                if name.len() == text.len() { name.as_bytes() } else { without_prefix(name) };
            if name == text.as_bytes() {
                return Some(row);
            }
            if other_case.is_none() && name.eq_ignore_ascii_case(text.as_bytes()) {
                other_case = Some(row);
            }
        }
        other_case
    }
}

/// The same for every spelling that `find_name` accepts.
///
/// Reading only the ends and the middle keeps both look-ups and the build quick; the few
/// names that agree there share a chain.
#[inline]
pub(crate) const fn hash_name(name: &str) -> u64 {
    const LOWERCASE: u64 = 0x2020_2020_2020_2020;
    let name = without_prefix(name);
    let middle = name.split_at(name.len().saturating_sub(8) / 2).1;
    let (first, middle, last) =
        match (name.first_chunk(), middle.first_chunk(), name.last_chunk(), name) {
            (Some(a), Some(b), Some(c), _) => {
                (u64::from_le_bytes(*a), u64::from_le_bytes(*b), u64::from_le_bytes(*c))
            }
            (.., [a, .., c]) => (*a as u64, 0, *c as u64),
            _ => (0, 0, 0),
        };
    let hash = (first | LOWERCASE)
        ^ (middle | LOWERCASE).rotate_left(21)
        ^ (last | LOWERCASE).rotate_left(42);
    (hash ^ hash >> 32).wrapping_add(name.len() as u64)
}

#[inline]
const fn without_prefix(name: &str) -> &[u8] {
    match name.as_bytes() {
        [b'C' | b'c', b'L' | b'l', b'_', rest @ ..] => rest,
        whole => whole,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exact_spelling_wins_over_an_earlier_row() {
        const NAMES: &[&str] = &["CL_SRGB", "CL_sRGB", "Float"];
        let index = index!(NAMES, slots_per_row = 2, |name| hash_name(name));
        let find = |text| index.find_name(NAMES, |name| name, text).copied();
        assert_eq!(find("CL_sRGB"), Some("CL_sRGB"));
        assert_eq!(find("sRGB"), Some("CL_sRGB"));
        assert_eq!(find("cl_srgb"), Some("CL_SRGB"));
        assert_eq!(find("CL_Float"), None);
        assert_eq!(find("CL_CL_SRGB"), None);
        assert_eq!(find(""), None);
    }
}
