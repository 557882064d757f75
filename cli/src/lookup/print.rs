//! Prints answers as text.

use std::io::{Result, Write};

use clnames::OPENCL_HEADERS;

use super::answer::Answer;
use crate::{
    catalog::{Entry, FunctionRow, Kind},
    explain, listing, number,
    others::Other,
    output::{self, Escaped, Fact, NAME, Output},
};

/// A number with more meanings than this has them in a table.
const MOST_IN_FULL: usize = 3;
/// Below a status, a longer table than this is printed only with `--all`.
const MOST_BELOW_STATUS: usize = 10;

/// A paragraph of an answer.
enum Block<'a> {
    Facts(&'a str, Vec<Fact>),
    Table(&'a [Entry]),
    Sentence(String),
}

pub fn answers(out: &mut Output, answers: &[Answer], all: bool) -> Result<()> {
    for (position, answer) in answers.iter().enumerate() {
        if position > 0 {
            writeln!(out)?;
        }
        let blocks = if answer.text.is_none() { blocks(answer, all) } else { Vec::new() };
        let is_unexplained = blocks.is_empty() && !answer.known;
        match &answer.text {
            Some(text) => writeln!(out, "{}", out.paint(NAME, text))?,
            None if is_unexplained => {
                let query = out.paint(NAME, Escaped(output::excerpt(&answer.query)));
                writeln!(out, "{query}: unknown")?;
                out.facts(2, &function_facts(answer))?;
            }
            None => print_blocks(out, &blocks)?,
        }

        if !is_unexplained && !answer.notes.is_empty() {
            writeln!(out)?;
        }
        for note in &answer.notes {
            print_wrapped(out, if is_unexplained { 2 } else { 0 }, note)?;
        }
    }
    Ok(())
}

/// The meanings of an answer, with the one that most likely applies first.
fn blocks(answer: &Answer, all: bool) -> Vec<Block<'_>> {
    if let Some(function) = &answer.function_row {
        return vec![function_block(function, answer)];
    }
    let is_meant = |other: &&&Other| Some(other.source) == answer.source;
    let (meant, unmeant): (Vec<&Other>, Vec<&Other>) = answer.others.iter().partition(is_meant);

    let mut blocks: Vec<_> = meant.into_iter().map(other_block).collect();
    blocks.extend(khronos_blocks(&answer.matches, all));
    blocks.extend(unmeant.into_iter().map(other_block));
    if let Some(Block::Facts(_, facts)) = blocks.first_mut() {
        facts.extend(function_facts(answer));
    }
    blocks
}

fn khronos_blocks(matches: &[Entry], all: bool) -> Vec<Block<'_>> {
    let statuses = matches.iter().take_while(|entry| entry.kind == Kind::Status).count();
    // The debug sets mostly repeat one another, which a table shows best.
    let is_many = matches.len() > MOST_IN_FULL
        || matches.iter().filter(|entry| entry.set.is_some()).count() > 1;
    let (in_full, rest) = matches.split_at(if is_many { statuses } else { matches.len() });

    let mut blocks: Vec<_> = in_full.iter().map(entry_block).collect();
    match in_full.first() {
        Some(Entry { value, .. }) if rest.len() > MOST_BELOW_STATUS && !all => {
            blocks.push(Block::Sentence(format!(
                "{} other names have this value. Run `clnames --all {value}` to see them, or add \
                 `--as TYPE` to read it as one type.",
                rest.len()
            )));
        }
        _ if rest.is_empty() => {}
        _ => blocks.push(Block::Table(rest)),
    }
    blocks
}

fn entry_block(entry: &Entry) -> Block<'_> {
    let alias = |name: &&str| match entry.alias_origins.get(name) {
        Some(origin) => format!("{name} ({origin})"),
        None => name.to_string(),
    };
    let facts = vec![
        value_fact(entry.value),
        ("aliases", entry.aliases.iter().map(alias).collect::<Vec<_>>().join(", ")),
        ("type", if entry.kind == Kind::Status { String::new() } else { entry.type_names() }),
        ("returns", entry.returns.clone().unwrap_or_default()),
        ("origin", entry.provenance()),
        ("meaning", entry.description.unwrap_or_default().into()),
        headers_fact(entry.in_headers),
    ];
    Block::Facts(entry.name, facts)
}

fn other_block(other: &Other) -> Block<'_> {
    let facts = [value_fact(other.value)].into_iter().chain(explain::other(other));
    Block::Facts(other.name, facts.collect())
}

fn function_block<'a>(function: &'a FunctionRow, answer: &Answer) -> Block<'a> {
    let errors = match function.errors[..] {
        [] => "The specification lists none.".into(),
        _ => function.errors.join(", "),
    };
    let facts = vec![
        ("origin", function.origin.clone()),
        ("errors", errors),
        ("see", answer.reference.clone().unwrap_or_default()),
        headers_fact(function.in_headers),
    ];
    Block::Facts(function.name, facts)
}

fn value_fact(value: i128) -> Fact {
    ("value", format!("{value} ({})", number::hex(value)))
}

fn headers_fact(in_headers: bool) -> Fact {
    let note = format!("This name is not in the pinned headers, OpenCL-Headers {OPENCL_HEADERS}.");
    ("note", if in_headers { String::new() } else { note })
}

/// The function that returned the error, and what it means there.
fn function_facts(answer: &Answer) -> [Fact; 3] {
    [
        ("function", answer.function.map_or("", |function| function.name()).into()),
        ("causes", answer.causes.unwrap_or_default().into()),
        ("see", answer.reference.clone().unwrap_or_default()),
    ]
}

fn print_blocks(out: &mut Output, blocks: &[Block]) -> Result<()> {
    for (position, block) in blocks.iter().enumerate() {
        if position > 0 {
            writeln!(out)?;
        }
        match block {
            Block::Facts(name, facts) => {
                writeln!(out, "{}", out.paint(NAME, name))?;
                out.facts(2, facts)?;
            }
            Block::Table(entries) => listing::table(out, entries)?,
            Block::Sentence(text) => print_wrapped(out, 0, text)?,
        }
    }
    Ok(())
}

fn print_wrapped(out: &mut Output, indent: usize, text: &str) -> Result<()> {
    out.wrap(text, indent).iter().try_for_each(|line| writeln!(out, "{:indent$}{line}", ""))
}
