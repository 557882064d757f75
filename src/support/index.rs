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
    ($rows:expr, slots_per_row = $spread:expr, |$row:ident| $hash:expr) => {{
        const ROWS: usize = $rows.len();
        const LINKS: ([u16; $crate::support::index::slots(ROWS, $spread)], [u16; ROWS]) = {
            let (rows, mut hashes, mut number) = (&$rows, [0; ROWS], 0);
            while number < ROWS {
                let $row = &rows[number];
                hashes[number] = $hash;
                number += 1;
            }
            $crate::support::index::link(hashes)
        };
        $crate::support::index::Index { heads: &LINKS.0, next: &LINKS.1 }
    }};
}

const END: u16 = u16::MAX;
/// 2^64 over the golden ratio, which spreads runs of numbers evenly.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

pub(crate) const fn slots(rows: usize, slots_per_row: usize) -> usize {
    ((rows + 1) * slots_per_row).next_power_of_two()
}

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

/// A factor for the rows' keys under which no two share one of `SLOTS` slots, or 1 if none is soon found.
pub(crate) const fn separating_factor<const SLOTS: usize, T>(rows: &[(i32, T)]) -> u64 {
    let mut factor = 1;
    while factor < 64 {
        let (mut taken, mut rest) = ([false; SLOTS], rows);
        while let [(key, _), others @ ..] = rest {
            let slot = slot((*key as u64).wrapping_mul(factor), SLOTS);
            if taken[slot] {
                break;
            }
            (taken[slot], rest) = (true, others);
        }
        if rest.is_empty() {
            return factor;
        }
        factor += 1;
    }
    1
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
}

/// The row of that name, with or without `CL_`, in any letter case. Exact case wins.
#[inline]
pub(crate) fn find_name<'a, T>(
    rows: impl Iterator<Item = &'a T>,
    name_of: impl Fn(&T) -> &'static str,
    text: &str,
) -> Option<&'a T> {
    let mut other_case = None;
    for row in rows {
        let name = name_of(row);
        let name = if name.len() == text.len() { name.as_bytes() } else { without_prefix(name) };
        if name == text.as_bytes() {
            return Some(row);
        }
        if other_case.is_none() && name.eq_ignore_ascii_case(text.as_bytes()) {
            other_case = Some(row);
        }
    }
    other_case
}

/// The same for every spelling that `find_name` accepts.
///
/// The compiler hashes every name in every dependent's build, slowly, so this takes the
/// length and only a few bytes. The few names that agree in those share a chain.
#[inline]
pub(crate) const fn hash_name(name: &str) -> u64 {
    const LOWERCASE: u64 = 0x2020_2020_2020_2020;
    let name = without_prefix(name);
    let length = name.len();
    // The last bytes of a long name are mostly its vendor's.
    let sample = match *name {
        [first, .., a, b, _, c, _, d, last] => {
            [first, name[length / 3], name[length / 2], a, b, c, d, last]
        }
        [first, .., d, last] => [first, name[length / 2], 0, 0, 0, 0, d, last],
        _ => [0; 8],
    };
    (u64::from_le_bytes(sample) | LOWERCASE) ^ length as u64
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
        let find =
            |text| find_name(index.candidates(NAMES, hash_name(text)), |name| name, text).copied();
        assert_eq!(find("CL_sRGB"), Some("CL_sRGB"));
        assert_eq!(find("sRGB"), Some("CL_sRGB"));
        assert_eq!(find("cl_srgb"), Some("CL_SRGB"));
        assert_eq!(find("CL_Float"), None);
        assert_eq!(find("CL_CL_SRGB"), None);
        assert_eq!(find(""), None);
    }
}
