//! `log --summary`: each distinct finding once, with its count and its first line.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use serde::Serialize;

use super::{
    finding,
    tally::{CountedRow, Distinct, Gap, Tally},
};
use crate::{
    catalog::messages::KERNEL_ERROR,
    output::{Escaped, Fact, NAME, Output},
    recognise::{Finding, Grade, is_compiler_error},
    text::input::STDIN,
};

const NOTHING_FOUND: &str = "No OpenCL errors were found.\n\
    A failure that the program reports only in its own words, or not at all, can be missed.";

/// How far apart the lines of one report may be: a banner, the call and its code, with an empty
/// line after each.
const REPORT_LINES: u64 = 4;

#[derive(Serialize)]
struct Document<'a> {
    findings: Vec<CountedRow<'a>>,
    possible: Vec<CountedRow<'a>>,
    unread: &'a [Gap],
}

pub fn print(out: &mut Output, tally: &Tally) -> io::Result<()> {
    if out.json {
        let [findings, possible] = [Grade::Error, Grade::Possible].map(|grade| tally.rows(grade));
        return out.document_of(Document { findings, possible, unread: &tally.gaps });
    }
    print_entries(out, tally)?;
    match (tally.distinct.is_empty(), tally.gaps.is_empty()) {
        (true, true) => return writeln!(out, "{NOTHING_FOUND}"),
        (false, true) => return Ok(()),
        (false, false) => writeln!(out)?,
        (true, false) => {}
    }
    writeln!(out, "Not all of the input could be searched, so errors may have been missed:")?;
    let mut gaps = tally.gaps.iter();
    gaps.try_for_each(|Gap { file, reason }| {
        writeln!(out, "  {}: {}", Escaped(file), Escaped(reason))
    })
}

fn print_entries(out: &mut Output, tally: &Tally) -> io::Result<()> {
    let (mut entries, mut nearby) = (Vec::new(), HashMap::<_, Vec<Fact>>::new());
    for distinct in tally.of_grade(Grade::Error).chain(tally.of_grade(Grade::Possible)) {
        let mut quote_in = |entry: &Distinct, label| {
            nearby.entry(entry.finding).or_default().push((label, quote(distinct)));
        };
        if let Some(report) = report_around(distinct, tally) {
            quote_in(report, "nearby");
            continue;
        }
        if let Some(build) = build_failed_by(distinct, tally) {
            quote_in(build, "compiler");
            // Only a known error has advice that the failed build lacks.
            if distinct.finding.message.is_some_and(|it| it.name == KERNEL_ERROR) {
                continue;
            }
        }
        entries.push(distinct);
    }
    let mut first_with_causes = HashMap::new();
    for (position, distinct @ Distinct { finding, count, .. }) in entries.into_iter().enumerate() {
        if position > 0 {
            writeln!(out)?;
        }
        let heading = finding::heading(finding);
        let times = if *count == 1 { "time" } else { "times" };
        writeln!(out, "{}: {count} {times}", out.paint(NAME, &heading))?;

        let mut facts = vec![("first", quote(distinct))];
        facts.extend(nearby.remove(finding).unwrap_or_default());
        facts.extend(finding::facts(finding));
        for (_, causes) in facts.iter_mut().filter(|it| it.0 == "causes" && !it.1.is_empty()) {
            if let Some(first) = first_with_causes.get(causes) {
                *causes = format!("The same as above, for {first}.");
            } else {
                first_with_causes.insert(causes.clone(), heading.clone());
            }
        }
        out.facts(2, &facts)?;
    }
    Ok(())
}

/// For a failure without a code, the error or known message that it seems to be one more line of:
/// one that is close by, occurs as often, and is not that of another function.
fn report_around<'a>(failure: &Distinct, tally: &'a Tally) -> Option<&'a Distinct> {
    let Finding { code: None, message: None, function, .. } = failure.finding else { return None };
    tally.distinct.iter().find(|it| {
        let is_explained = it.finding.grade == Grade::Error || it.finding.message.is_some();
        let is_close = it.file == failure.file && it.line.abs_diff(failure.line) <= REPORT_LINES;
        let is_same_call = function.is_none() || function == it.finding.function;
        is_explained && is_close && is_same_call && it.count == failure.count
    })
}

/// For the first compiler error in a file, the failed build in another line of that file.
fn build_failed_by<'a>(error: &Distinct, tally: &'a Tally) -> Option<&'a Distinct> {
    error.finding.message?;
    let in_file = || tally.distinct.iter().filter(|it| it.file == error.file);
    let first = in_file().find(|it| it.finding.is_cause() && is_compiler_error(&it.text))?;
    let builds = in_file().filter(|it| it.finding.is_failed_build() && it.line != error.line);
    builds
        .min_by_key(|it| it.finding.grade != Grade::Error)
        .filter(|_| first.finding == error.finding)
}

/// Its first line, after the place of that line.
fn quote(Distinct { file, line, text, .. }: &Distinct) -> String {
    let place = if file == STDIN { format!("line {line}") } else { format!("{file}:{line}") };
    Escaped(format_args!("{place}: {}", text.replace('\t', " "))).to_string()
}
