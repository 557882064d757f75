//! Compares the definitions that are OpenCL's with the constants that they stand for.

use std::{collections::HashMap, ops::Range};

use clnames::cl;

use super::{
    definition::{Definition, Form},
    evidence::{FIRST_ENUMERANT, Setting},
    matching::{Match, Matcher},
    runs::Run,
    vocabulary::Constant,
};
use crate::{
    catalog::{self, Type, spellings::letters},
    tables::{
        source::{Family, Source, expression::Value},
        verdict::{Finding, Mistake, Verdict, Wrong},
    },
};

/// The registry reserves no range above this.
const LAST_ENUMERANT: i128 = 0xF_FFFF;

/// The definitions of one run that stand for Khronos constants.
pub struct Group {
    /// There is at least one.
    pub members: Vec<Member>,
    /// The type of all the members, if their names leave out its words.
    pub ty: Option<Type>,
    /// Whether it has the marker `clnames: ignore`.
    pub is_ignored: bool,
}

pub struct Member {
    pub tokens: Range<usize>,
    /// The name in the Khronos headers.
    pub name: &'static str,
    pub finding: Finding,
}

/// If a run has a token that `is_in_table`, its errors and those entries are left to that table.
pub fn judge(source: &Source, runs: &[Run], is_in_table: impl Fn(usize) -> bool) -> Vec<Group> {
    let matchers: Vec<_> = runs.iter().map(|run| Matcher::new(source, run)).collect();
    let setting = match source.syntax.family {
        Family::Documentation => Setting::Documentation,
        _ if matchers.iter().any(Matcher::is_opencl) => Setting::Binding,
        _ => Setting::Code,
    };

    let mut groups = Vec::new();
    for (run, matcher) in runs.iter().zip(&matchers) {
        let (mut matches, ty) = matcher.matches(setting);
        if setting == Setting::Documentation {
            matches.retain(|it| it.definition.value.is_some());
        }
        if run.definitions.iter().any(|definition| is_in_table(definition.at)) {
            let is_entry = |it: &Definition| it.form == Form::Listed && is_in_table(it.at);
            matches.retain(|it| !it.constant.is_status && !is_entry(it.definition));
        }
        groups.extend((!matches.is_empty()).then(|| Group::new(source, &matches, ty)));
    }
    groups
}

impl Group {
    fn new(source: &Source, matches: &[Match], ty: Option<Type>) -> Self {
        let casts = casts(source, matches);
        let member = |found: &Match| Member {
            tokens: found.definition.tokens.clone(),
            name: found.constant.name,
            finding: compare(source, found, &casts, ty),
        };
        let ty = ty.filter(|ty| matches.iter().all(|it| has(ty, it.constant)));
        Self { members: matches.iter().map(member).collect(), ty, is_ignored: false }
    }

    /// `None` if it is ignored, or if no value was compared, so that its names may be variables.
    pub fn verdict(&self) -> Option<Verdict> {
        let findings = self.members.iter().map(|member| &member.finding);
        let is_judged = findings.clone().any(|it| !matches!(it, Finding::NotCompared));
        (is_judged && !self.is_ignored).then(|| Verdict::of(findings))
    }
}

/// For each unknown function around a value, whether it is a cast. It is if half of its values
/// agree, as those of `Flags(4)` do and those of `BIT(2)` do not.
fn casts<'a>(source: &'a Source, matches: &[Match]) -> HashMap<&'a str, bool> {
    let mut balances: HashMap<&str, isize> = HashMap::new();
    for found in matches {
        if let Some(wrapper) = found.definition.value.as_ref().and_then(|value| value.wrapper) {
            *balances.entry(source.spelling(wrapper)).or_default() +=
                if found.agrees { 1 } else { -1 };
        }
    }
    balances.into_iter().map(|(name, balance)| (name, balance >= 0)).collect()
}

fn compare(
    source: &Source,
    found: &Match,
    casts: &HashMap<&str, bool>,
    ty: Option<Type>,
) -> Finding {
    let &Match { definition, constant, agrees } = found;
    if agrees {
        return Finding::Right;
    }
    // As in `CL_X = #const CL_X`, or in `X = CL_X | CL_Y`, which is a mask of the binding's own.
    let end = source.rest_of_line(definition.tokens.end - 1).last().unwrap_or(definition.at);
    if (definition.at + 1..=end).any(|at| source.content(at) == constant.name) {
        return Finding::UsesConstant;
    }
    let is_known = |value: &&Value| value.wrapper.is_none_or(|at| casts[source.spelling(at)]);
    let Some(value) = definition.value.as_ref().filter(is_known) else {
        return Finding::NotCompared;
    };

    let owner = owner_of(value.number, constant, ty);
    // `version = CL_DRIVER_VERSION` is a name of the binding's own, and no slip.
    let own_name = letters(&source.content(definition.at));
    if value.is_reference && owner.is_some_and(|owner| letters(owner).contains(&own_name)) {
        return Finding::UsesConstant;
    }
    let (found, expected, mistake) = (value.number, constant.value, Mistake::Definition { owner });
    let wrong = Wrong { at: definition.at, name: constant.name, found, expected, mistake };
    if constant.is_beta { Finding::Beta(wrong) } else { Finding::Wrong(wrong) }
}

/// The name that has this value in the constant's type, or anywhere if it is an enumerant.
fn owner_of(value: i128, constant: Constant, ty: Option<Type>) -> Option<&'static str> {
    let ty = ty.into_iter().chain(catalog::types()).find(|ty| has(ty, constant));
    let is_enumerant = (FIRST_ENUMERANT..=LAST_ENUMERANT).contains(&value);
    let anywhere = cl::by_value(value).next().filter(|_| is_enumerant).map(|it| it.name());
    ty.and_then(|ty| ty.info.name_of(value)).or(anywhere)
}

fn has(ty: &Type, constant: Constant) -> bool {
    ty.info.members().iter().any(|member| member.name() == constant.name)
}
