//! Look-ups: what a number or a name means.

mod print;

use anyhow::Result;
use clnames::{OPENCL_HEADERS, Status, cl};
use serde::Serialize;

use crate::{
    Outcome,
    catalog::{self, Entry, Type},
    number,
    output::Output,
    spelling,
};

/// The answer to one query. Its fields are those of the JSON form.
#[derive(Default, Serialize)]
struct Answer {
    query: String,
    known: bool,
    /// With `--as`, the value as that type prints it.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// A status first.
    matches: Vec<Entry>,
    suggestions: Vec<String>,
    /// Why it is unknown, or what else it may be.
    notes: Vec<String>,
}

pub fn run(out: &mut Output, queries: &[String], as_type: Option<Type>) -> Result<Outcome> {
    let answer = |query: &String| {
        let answer = match (as_type, number::parse(query)) {
            (Some(ty), _) => by_type(ty, query),
            (None, Some(number)) => by_number(number),
            (None, None) => by_name(number::bare(query)),
        };
        Answer { query: query.clone(), ..answer }
    };
    let answers: Vec<_> = queries.iter().map(answer).collect();
    if out.json {
        out.document("results", &answers)?;
    } else {
        print::answers(out, &answers)?;
    }
    Ok(Outcome::success_if(answers.iter().all(|answer| answer.known)))
}

fn status_of(value: i128) -> Option<Status> {
    Status::from_raw(value.try_into().ok()?)
}

fn by_number(number: i128) -> Answer {
    let negative = number::as_negative(number);
    let values = || [number].into_iter().chain(negative);
    let matches: Vec<_> = (values().filter_map(status_of).map(Entry::status))
        .chain(values().flat_map(cl::by_value).map(Entry::constant))
        .chain(catalog::debuginfo_types().filter_map(|ty| ty.entry_of(number)))
        .collect();

    let mut answer = Answer { known: !matches.is_empty(), matches, ..Answer::default() };
    if !answer.known {
        let signed =
            negative.map(|value| format!(" ({value} as a signed number)")).unwrap_or_default();
        answer.notes.push(format!(
            "No Khronos header of the pinned release, OpenCL-Headers {OPENCL_HEADERS}, defines {number}{signed}. \
             A driver, or a library on top of OpenCL, may have its own codes: look in its documentation."
        ));
    }
    if let Some(status) = status_of(-number).filter(|_| number > 0) {
        answer.suggestions.push(status.raw().to_string());
        answer.notes.push(format!("If the minus sign was lost: {} is {status}.", status.raw()));
    }
    answer
}

fn by_name(name: &str) -> Answer {
    let matches: Vec<_> = (name.parse().ok().map(Entry::status).into_iter())
        .chain(cl::by_name(name).map(Entry::constant))
        .chain(catalog::debuginfo_types().filter_map(|ty| ty.entry_named(name)))
        .collect();
    if !matches.is_empty() {
        // `cl_mem_flags` is a type, and in capitals a constant.
        let ty = catalog::types().find(|ty| ty.set.is_none() && ty.info.name() == name);
        let notes = ty
            .map(|ty| format!("It is also a type: try `clnames list {ty}`."))
            .into_iter()
            .collect();
        return Answer { known: true, matches, notes, ..Answer::default() };
    }
    let typed = catalog::types().flat_map(|ty| ty.info.members()).map(|member| member.name());
    let advice = match catalog::find_type(name) {
        Ok(ty) => format!("It is a type: try `clnames list {ty}`."),
        Err(_) => "Try `clnames search` with a part of it.".into(),
    };
    unknown_name(
        name,
        typed.chain(cl::constants().iter().map(cl::Constant::name)),
        "It is neither a number of up to 64 bits nor a name from the Khronos headers.",
        &advice,
    )
}

fn unknown_name(
    name: &str,
    names: impl Iterator<Item = &'static str>,
    cause: &str,
    advice: &str,
) -> Answer {
    let suggestions: Vec<_> =
        spelling::similar(name, names).into_iter().map(String::from).collect();
    let guess =
        (!suggestions.is_empty()).then(|| format!("Did you mean {}?", suggestions.join(" or ")));
    let notes = guess.into_iter().chain([format!("{cause} {advice}")]).collect();
    Answer { suggestions, notes, ..Answer::default() }
}

/// Flags may be given as names and numbers joined by `|`.
fn by_type(ty: Type, query: &str) -> Answer {
    let range = ty.info.range();
    let mut value = 0;
    for part in query.split(|c| c == '|' && ty.info.is_flags()) {
        let name = number::bare(part);
        let Some(number) = number::parse(part).or_else(|| ty.info.value_of(name)) else {
            let names = ty.info.members().iter().map(|member| member.name());
            let advice = format!("Try `clnames list {ty}`.");
            return unknown_name(
                name,
                names,
                &format!("It is neither a number nor a name of {ty}."),
                &advice,
            );
        };
        let mut readings = [number].into_iter().chain(number::as_negative(number));
        let Some(number) = readings.find(|number| range.contains(number)) else {
            let note =
                format!("It is outside the range of {ty}, {} to {}.", range.start(), range.end());
            return Answer { notes: vec![note], ..Answer::default() };
        };
        value |= number;
    }

    let text = ty.info.display(value).to_string();
    let named = text.split('|').filter_map(|name| ty.info.value_of(name.trim()));
    let mut answer = Answer {
        known: ty.info.is_known(value),
        matches: named.filter_map(|value| ty.entry_of(value)).collect(),
        ..Answer::default()
    };
    if !answer.known {
        let unnamed = answer.matches.iter().fold(value, |bits, entry| bits & !entry.value);
        let what = if ty.info.is_flags() { "the unknown bits" } else { "the value" };
        answer.notes.push(format!(
            "No Khronos header of the pinned release gives {ty} {what} {}.",
            number::hex(unnamed)
        ));
    }
    Answer { text: Some(text), ..answer }
}
