//! Decides which Khronos constant each definition of a run stands for.

use clnames::cl;

use super::{
    candidate::Candidate,
    definition::{Definition, Form},
    runs::Run,
    vocabulary::{self, Constant},
};
use crate::tables::source::{Family, Source};

/// A run, with what its definitions may stand for.
pub struct Matcher<'a> {
    source: &'a Source,
    candidates: Vec<Candidate<'a>>,
}

pub struct Match<'a> {
    pub definition: &'a Definition,
    pub constant: Constant,
    pub agrees: bool,
}

impl<'a> Matcher<'a> {
    pub fn new(source: &'a Source, run: &'a Run) -> Self {
        let candidate = |definition| Candidate::new(source, definition, &run.heading);
        let candidates: Vec<_> = run.definitions.iter().map(candidate).collect();
        Self { source, candidates }
    }

    /// The definitions that have the C name of a constant.
    pub fn matches(&self) -> Vec<Match<'a>> {
        let mut matches = Vec::new();
        for candidate in self.candidates.iter().filter(|it| it.definition.form != Form::Listed) {
            let definition = candidate.definition;
            if let Some(constant) = vocabulary::official(self.source.spelling(definition.at)) {
                matches.push(Match {
                    definition,
                    constant,
                    agrees: candidate.agrees_with(constant),
                });
            }
        }
        if !self.stand_alone(&matches) {
            matches.clear();
        }
        matches
    }

    fn stand_alone(&self, matches: &[Match]) -> bool {
        // Other projects have a `CL_NONE` or a `CL_LOCAL` of their own, but no `CL_DEVICE_NAME`.
        if matches.iter().all(|it| it.constant.name.matches('_').count() == 1) {
            return false;
        }
        if matches.iter().any(|it| it.agrees) {
            return true;
        }
        self.source.syntax.family != Family::Documentation
            && !matches.iter().all(|it| self.is_answer(it))
    }

    /// Whether it records what a device answers, as `CL_DEVICE_MAX_COMPUTE_UNITS = 8` does.
    fn is_answer(&self, found: &Match) -> bool {
        let Some(value) = &found.definition.value else { return false };
        let is_decimal = self.source.spelling(value.end - 1).bytes().all(|it| it.is_ascii_digit());
        let answer_type = cl::by_name(found.constant.name).and_then(|it| it.value_type());
        let answer_is_number = answer_type.is_some_and(|it| it.display_number(0).is_some());
        is_decimal && answer_is_number && value.number.abs_diff(found.constant.value) > 0x100
    }
}
