//! Gathers the definitions of a file into runs: an enum, a class or a list of `#define` lines.

use std::collections::HashMap;

use super::{
    definition::{Definition, Form},
    vocabulary,
};
use crate::tables::source::{Class, Source, expression::Value};

/// Those of `class DeviceType(enum.IntFlag):`, before the first member.
const MAX_TOKENS_OF_HEADING: usize = 12;

/// Without one of these, the words before a run are only other code.
#[rustfmt::skip]
const NAMES_A_RUN: &[&str] = &[
    "cenum", "class", "const", "data", "defbitfield", "defcenum", "define", "enum", "for", "impl",
    "instance", "interface", "mod", "module", "namespace", "object", "struct", "type",
];

/// A qualified name is looked for among this many of the latest definitions of that name.
const MAX_NAMESAKES: usize = 8;

pub struct Run {
    /// The words that introduce it, such as `enum DeviceType : cl_bitfield`.
    pub heading: Vec<usize>,
    /// Whether it is an enum with a type such as `cl_uint`.
    pub has_opencl_type: bool,
    pub definitions: Vec<Definition>,
}

struct Finder<'a> {
    source: &'a Source,
    runs: Vec<Run>,
    /// The index of the run that may go on, by its bracket and whether it is only listed.
    open: HashMap<(Option<usize>, bool), usize>,
    /// The values that each name has been given so far, with the index of the run.
    values: HashMap<&'a str, Vec<(i128, usize)>>,
}

pub fn runs(source: &Source) -> Vec<Run> {
    let mut finder =
        Finder { source, runs: Vec::new(), open: HashMap::new(), values: HashMap::new() };
    let (mut at, mut previous_end) = (0, 0);
    while at < source.tokens.len() {
        let lookup = |name: &str, qualifier: Option<&str>| finder.value_of(name, qualifier);
        let Some(definition) = Definition::starting_at(source, at, &lookup) else {
            at += 1;
            continue;
        };
        at = definition.tokens.end;
        finder.add(definition, std::mem::replace(&mut previous_end, at));
    }
    finder.runs
}

impl Finder<'_> {
    fn add(&mut self, mut definition: Definition, previous_end: usize) {
        let source = self.source;
        let place = (definition.block, definition.form == Form::Listed);
        let is_continued = |&&index: &&usize| {
            let last = self.runs[index].definitions.last();
            last.is_some_and(|last| !source.ends_block(last.at, definition.at))
        };
        let index = self.open.get(&place).filter(is_continued).copied().unwrap_or_else(|| {
            self.runs.push(Run::before(source, &definition, previous_end));
            self.runs.len() - 1
        });
        self.open.insert(place, index);

        let run = &mut self.runs[index];
        if definition.form == Form::Counted {
            let number = match run.definitions.last() {
                Some(last) => last.value.as_ref().map(|value| value.number + 1),
                // A plain enum of names, as Java and Rust have, need not stand for numbers.
                None => run.has_opencl_type.then_some(0),
            };
            let Some(number) = number else { return };
            definition.value =
                Some(Value { number, end: definition.at + 1, wrapper: None, is_reference: false });
        }
        if let (Some(value), Form::Declared | Form::Counted) = (&definition.value, definition.form)
        {
            self.values
                .entry(source.spelling(definition.at))
                .or_default()
                .push((value.number, index));
        }
        run.definitions.push(definition);
    }

    /// A Khronos name has its own value, whatever the file gives it, so a mistake counts once.
    fn value_of(&self, name: &str, qualifier: Option<&str>) -> Option<i128> {
        let official = |name: &str| vocabulary::official(name).map(|it| it.value);
        let own = || {
            let mut latest = self.values.get(name)?.iter().rev().take(MAX_NAMESAKES);
            let is_in_scope = |run: usize| {
                let mut heading = self.runs[run].heading.iter();
                qualifier
                    .is_none_or(|qualifier| heading.any(|&at| self.source.is(at, &[qualifier])))
            };
            latest.find(|&&(_, run)| is_in_scope(run)).map(|&(value, _)| value)
        };
        let without_prefix = || qualifier.and_then(|_| official(&format!("CL_{name}")));
        official(name).or_else(own).or_else(without_prefix).or_else(|| built_in(name, qualifier))
    }
}

/// `true`, `u32::MAX` or `UInt64.MaxValue`.
fn built_in(name: &str, qualifier: Option<&str>) -> Option<i128> {
    let qualifier = qualifier.unwrap_or_default().to_ascii_lowercase();
    match (&*name.to_ascii_lowercase(), &*qualifier) {
        ("false", "") => Some(0),
        ("true", "") => Some(1),
        ("max" | "maxvalue", "u32" | "uint" | "uint32") => Some(u32::MAX.into()),
        ("max" | "maxvalue", "u64" | "ulong" | "uint64") => Some(u64::MAX.into()),
        _ => None,
    }
}

impl Run {
    fn before(source: &Source, first: &Definition, previous_end: usize) -> Self {
        let of_block = first.block.into_iter().flat_map(|opener| source.heading(opener));
        let has_opencl_type = source.is_in_enum(first.at)
            && of_block.clone().any(|at| source.spelling(at).starts_with("cl_"));
        let start = first.block.unwrap_or(0).max(previous_end);
        let before_member = (start..first.tokens.start).rev().take(MAX_TOKENS_OF_HEADING);
        let heading = of_block.chain(before_member).filter(|&at| source.class(at) == Class::Word);
        let mut heading: Vec<_> = heading.collect();
        if !heading.iter().any(|&at| source.is_keyword(at, NAMES_A_RUN)) {
            heading.clear();
        }
        Self { heading, has_opencl_type, definitions: Vec::new() }
    }
}
