//! Deviations from the grammar, with repeats summed up.

use std::collections::HashMap;

use clnames::spirv::{Decoded, Deviation, DeviationKind};

use crate::{Outcome, output::say};

/// A damaged module may deviate in a million ways, which nobody would read.
const MOST_KINDS: usize = 100;

#[derive(Default)]
pub struct Tally {
    /// For each instruction and kind, the first occurrence and the count.
    seen: HashMap<(Option<&'static str>, u32, DeviationKind), (Deviation, usize)>,
    others: usize,
}

impl Tally {
    pub fn add(&mut self, instruction: &Decoded, deviation: Deviation) {
        let key = (instruction.name(), instruction.number(), deviation.kind());
        if self.seen.len() < MOST_KINDS || self.seen.contains_key(&key) {
            self.seen.entry(key).or_insert((deviation, 0)).1 += 1;
        } else {
            self.others += 1;
        }
    }

    /// Prints them to stderr, each after `place`.
    pub fn report(self, place: &str, strict: bool) -> Outcome {
        let level = if strict { "error" } else { "warning" };
        let mut seen: Vec<_> = self.seen.into_values().collect();
        seen.sort_by_key(|(first, _)| first.offset());
        for (first, count) in &seen {
            let repeats =
                if *count > 1 { format!(" ({count} times in all)") } else { String::new() };
            say(level, format_args!("{place}{first}{repeats}"));
        }
        if self.others > 0 {
            say(level, format_args!("{place}{} more deviations of other kinds", self.others));
        }
        Outcome::success_if(!strict || seen.is_empty())
    }
}
