//! Reports deviations from the grammar, and turns them into the exit status of `--strict`.

use std::collections::HashMap;

use clnames::{
    debuginfo::Set,
    spirv::{Deviation, DeviationKind},
};

use crate::{commands::Outcome, output::say};

/// A damaged module may deviate in a million ways, which nobody would read.
const MOST_KINDS: usize = 100;

/// Counts deviations, so that repeats take only one line.
#[derive(Default)]
pub struct Tally {
    /// For each instruction and kind of deviation, the first occurrence and the count.
    seen: HashMap<(Set, u32, DeviationKind), (Deviation, usize)>,
    others: usize,
}

impl Tally {
    #[inline]
    pub fn extend(&mut self, deviations: impl Iterator<Item = Deviation>) {
        deviations.for_each(|deviation| self.add(deviation));
    }

    fn add(&mut self, deviation: Deviation) {
        let key = (deviation.set(), deviation.number(), deviation.kind());
        if self.seen.len() < MOST_KINDS || self.seen.contains_key(&key) {
            self.seen.entry(key).or_insert((deviation, 0)).1 += 1;
        } else {
            self.others += 1;
        }
    }

    /// Prints the deviations to stderr, each after `prefix`.
    pub fn report(self, prefix: &str, strict: bool) -> Outcome {
        let level = if strict { "error" } else { "warning" };
        let mut seen: Vec<_> = self.seen.into_values().collect();
        seen.sort_by_key(|(first, _)| first.offset());
        for (first, count) in &seen {
            let repeats =
                if *count > 1 { format!(" ({count} times in all)") } else { String::new() };
            say(level, format_args!("{prefix}{first}{repeats}"));
        }
        if self.others > 0 {
            say(level, format_args!("{prefix}{} more deviations of other kinds", self.others));
        }
        Outcome::success_if(!strict || seen.is_empty())
    }
}
