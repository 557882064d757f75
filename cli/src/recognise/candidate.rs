//! The things in a line that may be its error, and where each of them stands.

use std::ops::Range;

use clnames::{Status, cl};

use super::{
    line::{Line, Token},
    vocabulary::Tag,
};
use crate::{catalog::Code, text::number};

/// No driver or library is known to use a code that is further from 0.
const GREATEST_CODE: i128 = 0xFFFF;

/// The errors that these functions nearly always mean, if a program says only that they failed.
const USUAL_ERRORS: [(&str, Status); 3] = [
    ("clGetPlatformIDs", Status::PlatformNotFoundKhr),
    ("clGetDeviceIDs", Status::DeviceNotFound),
    ("clBuildProgram", Status::BuildProgramFailure),
];

pub struct Candidate {
    pub code: Option<Code>,
    pub form: Form,
    pub place: Place,
    pub tokens: Range<usize>,
}

/// How an error is written, from the most reliable form to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// `CL_OUT_OF_RESOURCES`
    FullName,
    /// `-5`, `0xFFFFFFFB`
    Number,
    /// `OutOfResources`, `out of resources`
    Words,
    /// `clCreateKernel failed`. The code, if there is one, is a guess.
    NoCode,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// `error -5`, `clFinish(queue) = -5`, `-5 from clFinish`
    Labelled,
    /// `could not start: -5`
    SetApart,
    /// `could not start -5`
    Last,
    /// `from -5 to 5`, `an invalid value for --device`
    Loose,
    /// `low=-5`, `offset: -5`, `f(x, -5)`
    Value,
}

pub fn find(line: &Line) -> Vec<Candidate> {
    let mut found = Vec::new();
    let mut add = |code, form, tokens: Range<usize>| {
        found.push(Candidate { code, form, place: place(line, form, &tokens), tokens });
    };
    for (tokens, code) in line.names.iter().cloned() {
        let is_full_name = line.tokens[tokens.start].is_full_name;
        add(Some(code), if is_full_name { Form::FullName } else { Form::Words }, tokens);
    }
    for index in 0..line.tokens.len() {
        if let Some(code) = read_number(line, index).and_then(|value| code_of(line, value)) {
            add(Some(code), Form::Number, index..index + 1);
        }
    }
    if let Some(index) = line.tokens.iter().position(|token| token.ending.has(Tag::Failure)) {
        let is_named = |name| line.functions.iter().any(|(_, function)| function.name() == name);
        let usual = USUAL_ERRORS.iter().find(|(function, _)| is_named(*function));
        add(usual.map(|&(_, status)| Code::Khronos(status)), Form::NoCode, index..index + 1);
    }
    found
}

/// The meaning of a library that the line names comes first, and then that of Khronos.
fn code_of(line: &Line, value: i128) -> Option<Code> {
    let named = Code::others(value).find(|&code| line.names_source_of(code));
    // clFFT's 4096 and its neighbours are also common sizes, and the values of queries.
    let unnamed = Code::others(value).find(|_| cl::by_value(value).next().is_none());
    let unknown = (value < 0 || line.tags.has(Tag::Failure)).then_some(Code::Unknown(value));
    named.or(Code::khronos(value)).or(unnamed).or(unknown)
}

/// The number at `index`, unless it cannot be a code: a part of a date, a time, a time zone or a
/// version, or a measurement. These are the only cases that no other evidence can outweigh.
fn read_number(line: &Line, index: usize) -> Option<i128> {
    let Token { text, gap, rest, .. } = line.tokens[index];
    let value = number::in_sentence(gap, text, rest)?;
    let follows = |tag| line.previous(index).is_some_and(|previous| previous.ending.has(tag));
    // `error-5` only lacks a space.
    let is_joined = gap == "-" && index > 0 && !follows(Tag::Failure);
    let next = line.tokens.get(index + 1).filter(|it| it.gap == " " && !it.text.contains('_'));
    let has_unit = next.is_some_and(|next| next.ending.has(Tag::Unit));
    let is_vetoed = is_joined || has_unit || follows(Tag::TimeZone);
    (!is_vetoed && (1..=GREATEST_CODE).contains(&value.abs())).then_some(value)
}

fn place(line: &Line, form: Form, tokens: &Range<usize>) -> Place {
    let (first, next) = (&line.tokens[tokens.start], line.tokens.get(tokens.end));
    let gap = first.gap.strip_suffix('-').filter(|_| form == Form::Number).unwrap_or(first.gap);
    let separator = gap.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c));
    let previous = line.previous(tokens.start);
    let next_word = next.filter(|next| next.gap == " ");

    let runs_on = next_word.is_some_and(|next| !next.ending.has(Tag::Connective));
    let is_in_call = first.owner.is_some_and(|owner| line.tokens[owner].rest.starts_with('('));
    let is_in_list = separator.ends_with(',') || line.tokens[tokens.end - 1].rest.starts_with(',');
    // `clFinish(-5)` is a result, unlike `clFinish(-5, x)` and `clfftPlan(4096)`.
    let is_argument = is_in_call && (is_in_list || form == Form::Number && gap == first.gap);
    let is_call = |it: &Token| {
        let is_opencl = it.tags.has(Tag::OpenCl) || it.tags.has(Tag::Term);
        it.function.is_some() || is_opencl && it.rest.starts_with('(')
    };
    let is_value = |key: &Token| match separator {
        "=" | "," => true,
        ":" => key.ending.has(Tag::Quantity) || key.gap.contains([',', '{']),
        "" => key.ending.has(Tag::Quantity) || key.ending.has(Tag::Counted),
        _ => false,
    };

    if tokens.len() > 1 && runs_on || separator == "::" {
        Place::Loose
    } else if line.is_labelled(tokens.start) || previous.is_some_and(is_call) && !is_argument {
        Place::Labelled
    } else if is_argument || form == Form::Number && previous.is_some_and(is_value) {
        Place::Value
    } else if line.function_after(tokens.end).is_some() {
        Place::Labelled
    } else if !separator.is_empty() || previous.is_none() && form != Form::Number {
        Place::SetApart
    } else if next.is_none() {
        Place::Last
    } else {
        Place::Loose
    }
}
