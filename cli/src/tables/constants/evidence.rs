//! The rule by which a run of definitions is taken for a copy of Khronos constants.
//!
//! A member *fits* a convention if its words name a constant that way, and *agrees* if it has that
//! constant's value too. A run follows the convention if one of these holds:
//!
//! 1. Half of those that fit agree, and one does in a value such as 0x102B.
//! 2. Most members agree, and at least three do.
//! 3. The run has the name of the type, half of its members fit, and there is one more sign: a large
//!    value, a type such as `cl_uint`, or two members that agree and are most of the run. In a file
//!    where another run is OpenCL's, it is enough that half agree.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    candidate::{Candidate, Convention},
    runs::Run,
    vocabulary::{Constant, Meaning, Scope},
};
use crate::{
    catalog::spellings::letters,
    tables::{
        source::{Source, expression::Value},
        verdict::is_most,
    },
};

/// Queries and other enumerants are numbered from here on.
pub const FIRST_ENUMERANT: i128 = 0x900;

/// A wrong value this near to a large one was still meant to be it.
const MAX_SLIP: u128 = 0x10;

/// This many small values do not agree by chance.
const SMALL_VALUES_THAT_PROVE: usize = 3;

/// `QUEUE_PROFILING_ENABLE` is OpenCL's, but `DEVICE_NAME` may be anyone's.
const WORDS_OF_A_TELLING_NAME: usize = 3;

/// What a run shows about one convention.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// The definitions that have the prefix.
    members: usize,
    fitting: usize,
    /// A constant counts once, however often it is defined.
    pub agreeing: usize,
    has_enumerant: bool,
    has_large_value: bool,
    /// Whether one that agrees leaves out words of the type.
    has_short_name: bool,
    /// Whether the heading or the prefix has the name of the type, or a member has a telling name.
    is_named: bool,
    has_opencl_type: bool,
}

/// Where a run stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Code,
    /// Another run of the file is OpenCL's.
    Binding,
    /// Prose has names beside numbers for many reasons, so only values count.
    Documentation,
}

impl Evidence {
    pub fn is_convincing(self, setting: Setting) -> bool {
        let half_agree = 2 * self.agreeing >= self.fitting;
        let most_agree = is_most(self.agreeing, self.members);
        let are_enough = self.agreeing >= SMALL_VALUES_THAT_PROVE;
        if setting == Setting::Documentation && !are_enough {
            return false;
        }
        if self.has_enumerant && half_agree && self.fitting > 1 || most_agree && are_enough {
            return true;
        }

        let has_another_sign = self.has_large_value
            || self.has_opencl_type
            || most_agree && self.agreeing > 1
            || half_agree && setting == Setting::Binding;
        self.is_named && 2 * self.fitting >= self.members && has_another_sign
    }

    /// Adds a member whose words may stand for these constants.
    fn add(&mut self, value: &Value, meanings: &[Meaning], newly_agreed: Option<Meaning>) {
        let is_near = |it: Constant| {
            it.value >= FIRST_ENUMERANT && it.value.abs_diff(value.number) <= MAX_SLIP
        };
        self.fitting += 1;
        // `access_qualifier = CL_KERNEL_ARG_ACCESS_NONE` is near its query, but is its answer.
        self.has_large_value |=
            !value.is_reference && meanings.iter().any(|meaning| is_near(meaning.constant));
        if let Some(Meaning { constant, needs_type, .. }) = newly_agreed {
            self.agreeing += 1;
            self.has_enumerant |= is_enumerant(constant.value);
            self.has_short_name |= needs_type;
        }
    }
}

/// The evidence for each convention that the candidates of a run may follow.
pub fn weigh(source: &Source, run: &Run, candidates: &[Candidate]) -> Vec<(Convention, Evidence)> {
    let mut all: BTreeMap<&Convention, Evidence> = BTreeMap::new();
    let mut members: BTreeMap<&str, usize> = BTreeMap::new();
    let mut agreed_before = BTreeSet::new();
    for candidate in candidates {
        for prefix in &candidate.prefixes {
            *members.entry(prefix).or_default() += 1;
        }
        let Some(value) = &candidate.definition.value else { continue };
        let mut by_convention: BTreeMap<&Convention, Vec<Meaning>> = BTreeMap::new();
        for (convention, meaning) in &candidate.readings {
            by_convention.entry(convention).or_default().push(*meaning);
        }
        for (convention, meanings) in by_convention {
            let agreed = meanings.iter().copied().find(|it| candidate.agrees_with(it.constant));
            let newly_agreed =
                agreed.filter(|it| agreed_before.insert((convention, it.constant.name)));
            let evidence = all.entry(convention).or_default();
            evidence.add(value, &meanings, newly_agreed);
            evidence.is_named |= meanings.iter().any(|it| is_telling(convention, it.constant));
        }
    }

    let heading: String = run.heading.iter().map(|&at| letters(source.spelling(at))).collect();
    let mut weighed = Vec::new();
    for (convention @ Convention { scope, prefix }, mut evidence) in all {
        evidence.members = members[&**prefix];
        let is_run_named =
            scope.is_named_in(&heading) && is_most(evidence.members, candidates.len());
        evidence.is_named |= is_run_named || scope.is_named_in(prefix);
        evidence.has_opencl_type = run.has_opencl_type;
        // A run of whole names fits a type too, but does not leave out its words.
        if *scope == Scope::All || evidence.has_short_name || evidence.is_named {
            weighed.push((convention.clone(), evidence));
        }
    }
    weighed
}

fn is_telling(convention: &Convention, constant: Constant) -> bool {
    convention.is_plain() && constant.name.matches('_').count() >= WORDS_OF_A_TELLING_NAME
}

/// Unlike a bit, a mask or a count. The errors of extensions are such numbers too.
pub fn is_enumerant(value: i128) -> bool {
    let is_bit_or_mask = value.count_ones() == 1 || (value + 1).count_ones() == 1;
    value >= FIRST_ENUMERANT && !is_bit_or_mask || (-9999..=-1000).contains(&value)
}

#[cfg(test)]
mod tests {
    use super::{super::runs::runs, *};

    fn is_opencl(text: &str, setting: Setting) -> bool {
        let source = Source::example("a.cpp", text);
        let run = &runs(&source)[0];
        let candidates: Vec<_> =
            run.definitions.iter().map(|it| Candidate::new(&source, it, &run.heading)).collect();
        weigh(&source, run, &candidates).iter().any(|(_, evidence)| evidence.is_convincing(setting))
    }

    #[test]
    fn each_part_of_the_rule_has_its_threshold() {
        for (is_taken, text) in [
            (true, "enum Q { Name = 0x102B, Vendor = 0x102B }"),
            (false, "enum Q { Name = 0x102B, Vendor = 1, Version = 2 }"),
            (true, "enum F { ReadWrite = 1, WriteOnly = 2, ReadOnly = 4, UseHostPtr = 9 }"),
            (false, "enum F { ReadWrite = 1, WriteOnly = 2, ReadOnly = 3 }"),
            (true, "enum DeviceType { Cpu = 1, Gpu = 2, All = 0xFFFFFFFF }"),
            (true, "enum DeviceType : cl_bitfield { Cpu, Gpu }"),
            (true, "enum DeviceType { Cpu = 2, Gpu = 4, Accelerator = 5 }"),
            (false, "enum DeviceType { Cpu = 1, Gpu = 2, Accelerator = 4 }"),
            (false, "enum DeviceType { Default = 1, Cpu = 2, Gpu = 3, Accelerator = 4 }"),
        ] {
            assert_eq!(is_opencl(text, Setting::Code), is_taken, "{text}");
        }
    }

    #[test]
    fn a_binding_needs_less_evidence_and_documentation_more() {
        let settings = [Setting::Binding, Setting::Code, Setting::Documentation];
        let small = "enum MapFlags { Read = 1, Write = 4 }";
        assert_eq!(settings.map(|it| is_opencl(small, it)), [true, false, false]);
        let large = "enum Q { Name = 0x102B, Vendor = 0x102C }";
        assert_eq!(settings.map(|it| is_opencl(large, it)), [true, true, false]);
    }
}
