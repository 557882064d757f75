//! Decides which Khronos constant each definition of a run stands for.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use clnames::cl;

use super::{
    candidate::{Candidate, Convention},
    definition::{Definition, Form},
    evidence::{self, Evidence, FIRST_ENUMERANT, Setting},
    runs::Run,
    vocabulary::{self, Constant, Meaning, Scope},
};
use crate::{
    catalog::Type,
    tables::{
        source::{Class, Source},
        verdict::is_most,
    },
};

/// Those of `[NativeName("Name", "CL_X")]`, and of a modifier or two.
const MAX_TOKENS_OF_ATTRIBUTE: usize = 12;

/// A run, with what its definitions may stand for.
pub struct Matcher<'a> {
    source: &'a Source,
    candidates: Vec<Candidate<'a>>,
    /// From the convention that most members agree with.
    evidence: Vec<(Convention, Evidence)>,
}

pub struct Match<'a> {
    pub definition: &'a Definition,
    pub constant: Constant,
    pub agrees: bool,
}

/// The conventions that a run follows, each with its rank.
type Followed<'a> = BTreeMap<&'a Convention, usize>;

impl<'a> Matcher<'a> {
    pub fn new(source: &'a Source, run: &'a Run) -> Self {
        let candidate = |definition| Candidate::new(source, definition, &run.heading);
        let candidates: Vec<_> = run.definitions.iter().map(candidate).collect();
        let mut evidence = evidence::weigh(source, run, &candidates);
        evidence.sort_by_key(|(_, evidence)| Reverse(evidence.agreeing));
        Self { source, candidates, evidence }
    }

    pub fn is_opencl(&self) -> bool {
        self.evidence.iter().any(|(_, evidence)| evidence.is_convincing(Setting::Code))
    }

    /// The definitions that stand for a constant, and the type that fits them best.
    pub fn matches(&self, setting: Setting) -> (Vec<Match<'a>>, Option<Type>) {
        let followed = self.followed(setting);
        let mut matches = Vec::new();
        for candidate in &self.candidates {
            let constants = self.constants_of(candidate, &followed);
            let agreed = constants.iter().find(|&&constant| candidate.agrees_with(constant));
            let first = constants.first().filter(|&&it| !has_own_number(candidate, it));
            if let Some(&constant) = agreed.or(first) {
                matches.push(Match {
                    definition: candidate.definition,
                    constant,
                    agrees: agreed.is_some(),
                });
            }
        }
        if followed.is_empty() && !self.stand_alone(&matches, setting) {
            matches.clear();
        }
        let best = followed.iter().min_by_key(|(_, rank)| **rank);
        (matches, best.and_then(|(convention, _)| convention.scope.ty()))
    }

    /// Of the debug sets that have a type of one name, only the best counts.
    fn followed(&self, setting: Setting) -> Followed<'_> {
        let mut best_sets = HashMap::new();
        let mut is_of_best_set =
            |ty: Type| *best_sets.entry(ty.info.name()).or_insert(ty.set) == ty.set;
        let mut followed = Followed::new();
        for (convention, evidence) in &self.evidence {
            if evidence.is_convincing(setting)
                && convention.scope.ty().is_none_or(&mut is_of_best_set)
            {
                followed.insert(convention, followed.len());
            }
        }
        followed
    }

    /// From the likeliest.
    fn constants_of(&self, candidate: &Candidate, followed: &Followed) -> Vec<Constant> {
        let definition = candidate.definition;
        // Without a number, `cl_device_type = cl_bitfield` declares a type.
        if definition.value.is_none() && self.source.spelling(definition.at).starts_with("cl_") {
            return Vec::new();
        }
        let is_declared = definition.form != Form::Listed;
        let official = vocabulary::official(&self.source.content(definition.at));
        if let Some(constant) = official.filter(|_| is_declared) {
            return vec![constant];
        }

        // `NativeKernel` is not `Kernel` after a prefix, so the shortest prefix that fits wins.
        let mut readings: Vec<_> = candidate.readings.iter().collect();
        readings
            .sort_by_key(|(it, _)| (!followed.contains_key(it), it.prefix.len(), followed.get(it)));
        let Some((best, _)) = readings.first().filter(|(it, _)| followed.contains_key(it)) else {
            let elsewhere =
                || self.in_attribute(definition).or_else(|| self.in_comment(definition));
            return (is_declared && definition.value.is_some())
                .then(elsewhere)
                .flatten()
                .into_iter()
                .collect();
        };
        // Where types are mixed, `D3D10_DEVICE_KHR` may be short for `CL_CONTEXT_D3D10_DEVICE_KHR`.
        let is_possible = |it: &Convention| {
            it.prefix == best.prefix && (followed.contains_key(it) || best.scope == Scope::All)
        };
        readings
            .iter()
            .filter(|(it, _)| is_possible(it))
            .map(|(_, meaning)| meaning.constant)
            .collect()
    }

    /// As in `[NativeName("CL_MEM_READ_ONLY")] ReadOnly = 4`.
    fn in_attribute(&self, definition: &Definition) -> Option<Constant> {
        let source = self.source;
        let is_of_member =
            |&at: &usize| source.opener(at) != definition.block || !source.is(at, &[",", ";"]);
        let before = (0..definition.tokens.start)
            .rev()
            .take(MAX_TOKENS_OF_ATTRIBUTE)
            .take_while(is_of_member);
        let mut strings = before.filter(|&at| source.class(at) == Class::String);
        let constant = strings.find_map(|at| vocabulary::official(&source.content(at)));
        constant.filter(|_| source.is_in_enum(definition.at))
    }

    /// As in `Readable = 4, // CL_MEM_READ_ONLY`, where the comment holds nothing else.
    fn in_comment(&self, definition: &Definition) -> Option<Constant> {
        let comment = self.source.comment_of(definition.tokens.clone())?;
        let name = comment.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        vocabulary::official(name).filter(|constant| !constant.is_status)
    }

    /// Whether definitions that have their C names are judged, although their run follows no
    /// convention.
    fn stand_alone(&self, matches: &[Match], setting: Setting) -> bool {
        // Other projects have a `CL_NONE` or a `CL_LOCAL` of their own, but no `CL_DEVICE_NAME`.
        if matches.iter().all(|it| it.constant.name.matches('_').count() == 1) {
            return false;
        }
        if matches.iter().any(|it| it.agrees) {
            return true;
        }
        let under_c_name =
            matches.iter().filter(|it| self.source.is(it.definition.at, &[it.constant.name]));
        setting != Setting::Documentation
            && is_most(under_c_name.count(), matches.len())
            && !matches.iter().all(|it| self.is_answer(it))
    }

    /// Whether it records what a device answers, as `CL_DEVICE_MAX_COMPUTE_UNITS = 8` does.
    fn is_answer(&self, found: &Match) -> bool {
        let Some(value) = &found.definition.value else { return false };
        let is_decimal = self.source.spelling(value.end - 1).bytes().all(|it| it.is_ascii_digit());
        let answer_type = cl::by_name(found.constant.name).and_then(|it| it.value_type());
        let answer_is_number = answer_type.is_some_and(|it| it.display_number(0).is_some());
        is_decimal && answer_is_number && !evidence::is_enumerant(value.number)
    }
}

/// Whether a name with a prefix of its own has a small value in place of an enumerant. OpenCL C
/// gives `CLK_RGBA` the value of `CL_RGBA`, but `CLK_ADDRESS_CLAMP` is 4.
fn has_own_number(candidate: &Candidate, constant: Constant) -> bool {
    let is_whole_name = |(it, meaning): &(Convention, Meaning)| {
        meaning.constant.name == constant.name && it.scope == Scope::All
    };
    let has_own_prefix = candidate
        .readings
        .iter()
        .find(|it| is_whole_name(it))
        .is_some_and(|(it, _)| !it.is_plain());
    let is_small = candidate
        .definition
        .value
        .as_ref()
        .is_some_and(|it| (0..FIRST_ENUMERANT).contains(&it.number));
    has_own_prefix && is_small && constant.value >= FIRST_ENUMERANT
}
