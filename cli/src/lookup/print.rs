//! Answers as text.

use std::io::{Result, Write};

use super::Answer;
use crate::{
    catalog::{Entry, Kind},
    listing,
    output::{Escaped, LABEL, NAME, Output},
};

/// More meanings than this go in a table.
const MOST_IN_FULL: usize = 3;
const LABEL_WIDTH: usize = 9;

pub fn answers(out: &mut Output, answers: &[Answer]) -> Result<()> {
    for (position, answer) in answers.iter().enumerate() {
        if position > 0 {
            writeln!(out)?;
        }
        match &answer.text {
            Some(text) => writeln!(out, "{}", out.paint(NAME, text))?,
            None if answer.known => meanings(out, &answer.matches)?,
            None => writeln!(out, "{}: unknown", out.paint(NAME, Escaped(&answer.query)))?,
        }
        if answer.known && !answer.notes.is_empty() {
            writeln!(out)?;
        }
        let indent = if answer.known { "" } else { "  " };
        for line in
            answer.notes.iter().flat_map(|note| out.wrap(note, indent.len())).collect::<Vec<_>>()
        {
            writeln!(out, "{indent}{line}")?;
        }
    }
    Ok(())
}

fn meanings(out: &mut Output, matches: &[Entry]) -> Result<()> {
    let statuses = matches.iter().take_while(|entry| entry.kind == Kind::Status).count();
    // The debug sets mostly repeat one another, which a table shows best.
    let is_many = matches.len() > MOST_IN_FULL
        || matches.iter().filter(|entry| entry.set.is_some()).count() > 1;
    let (in_full, rest) = matches.split_at(if is_many { statuses } else { matches.len() });
    for (position, entry) in in_full.iter().enumerate() {
        writeln!(out, "{}{}", if position > 0 { "\n" } else { "" }, out.paint(NAME, entry.name))?;
        let facts = [
            ("value", format!("{} ({})", entry.value, entry.hex)),
            ("aliases", entry.aliases.join(", ")),
            ("type", if entry.kind == Kind::Status { String::new() } else { entry.type_names() }),
            ("origin", entry.provenance()),
            ("meaning", entry.description.unwrap_or_default().into()),
        ];
        for (label, text) in facts {
            for (number, line) in out.wrap(&text, LABEL_WIDTH + 2).into_iter().enumerate() {
                let label = out
                    .paint(LABEL, format!("{:LABEL_WIDTH$}", if number == 0 { label } else { "" }));
                writeln!(out, "  {label}{line}")?;
            }
        }
    }
    if !rest.is_empty() {
        write!(out, "{}", if in_full.is_empty() { "" } else { "\n" })?;
        listing::table(out, rest)?;
    }
    Ok(())
}
