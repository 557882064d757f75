//! Prints answers as text.

use std::io::{Result, Write};

use clnames::api::Function;

use super::{answer::Answer, extension::Extension};
use crate::{
    catalog::{self, Code, Entry, EntryKind, Explanation, others::Other},
    output::{self, Escaped, Fact, NAME, Output},
};

/// A number with more meanings than this has them in a table.
const MOST_IN_FULL: usize = 3;
/// Below a status, a longer table than this is printed only with `--all`.
const MOST_BELOW_STATUS: usize = 10;

/// A paragraph of an answer.
enum Block<'a> {
    Facts(String, Vec<Fact>),
    Table(&'a [Entry]),
    Extension(&'a Extension),
    Sentence(String),
}

pub fn answers(out: &mut Output, answers: &[Answer], all: bool) -> Result<()> {
    for (position, answer) in answers.iter().enumerate() {
        if position > 0 {
            writeln!(out)?;
        }
        let blocks = if answer.text.is_none() { blocks(answer, all) } else { Vec::new() };
        let is_unexplained = blocks.is_empty() && !answer.known;
        let (lead, notes) =
            answer.notes.split_at(usize::from(answer.leads_with_note && answer.known));
        for note in lead {
            print_wrapped(out, 0, note)?;
            writeln!(out)?;
        }
        match &answer.text {
            Some(text) => writeln!(out, "{}", out.paint(NAME, text))?,
            None if is_unexplained => {
                let query = out.paint(NAME, Escaped(output::excerpt(&answer.query)));
                writeln!(out, "{query}: unknown")?;
                let code = Code::Unknown(answer.value.unwrap_or_default());
                out.facts(2, &Vec::from_iter(explanation(code, answer.function)))?;
            }
            None => print_blocks(out, &blocks)?,
        }

        if !is_unexplained && !notes.is_empty() {
            writeln!(out)?;
        }
        for note in notes {
            print_wrapped(out, if is_unexplained { 2 } else { 0 }, note)?;
        }
    }
    Ok(())
}

/// The meanings of an answer, with the one that most likely applies first.
fn blocks(answer: &Answer, all: bool) -> Vec<Block<'_>> {
    if let Some(function) = &answer.function_entry {
        return vec![Block::Facts(
            function.name.into(),
            function.facts(answer.reference.as_deref()),
        )];
    }
    if let Some(extension) = &answer.extension {
        return vec![Block::Extension(extension)];
    }
    if let Some(message) = answer.message.filter(|_| answer.matches.is_empty()) {
        return vec![Block::Facts(
            format!("possibly {}", message.title),
            message.facts(answer.header),
        )];
    }
    let is_meant = |other: &&Other| Some(other.source) == answer.source;
    let (meant, unmeant): (Vec<_>, Vec<_>) = answer.others.iter().partition(is_meant);

    // The function belongs to the first meaning alone.
    let mut function = answer.function;
    let mut blocks: Vec<_> = meant.into_iter().map(|it| other_block(it, function.take())).collect();
    blocks.extend(khronos_blocks(&answer.matches, &mut function, all));
    blocks.extend(unmeant.into_iter().map(|other| other_block(other, function.take())));
    blocks
}

fn khronos_blocks<'a>(
    matches: &'a [Entry],
    function: &mut Option<Function>,
    all: bool,
) -> Vec<Block<'a>> {
    let statuses = matches.iter().take_while(|entry| entry.kind == EntryKind::Status).count();
    // The debug sets mostly repeat one another, which a table shows best.
    let is_many = matches.len() > MOST_IN_FULL
        || matches.iter().filter(|entry| entry.set.is_some()).count() > 1;
    let (in_full, rest) = matches.split_at(if is_many { statuses } else { matches.len() });

    let mut blocks: Vec<_> =
        in_full.iter().map(|entry| entry_block(entry, function.take())).collect();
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

/// The explanation of `code`, and of its causes in `function` if there is one.
fn explanation(code: Code, function: Option<Function>) -> impl Iterator<Item = Fact> {
    let name = ("function", function.map_or("", |function| function.name()).into());
    [name].into_iter().chain(Explanation { code, function }.facts())
}

fn entry_block(entry: &Entry, function: Option<Function>) -> Block<'_> {
    let mut facts = entry.facts();
    if let Some(status) = catalog::status(entry.value).filter(|_| entry.kind == EntryKind::Status) {
        facts.extend(explanation(Code::Khronos(status), function));
    }
    Block::Facts(entry.name.into(), facts)
}

fn other_block(other: &Other, function: Option<Function>) -> Block<'static> {
    let mut facts = vec![catalog::value_fact(other.value)];
    facts.extend(other.facts());
    facts.extend(explanation(Code::Unknown(other.value), function));
    Block::Facts(other.name.into(), facts)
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
            Block::Table(entries) => catalog::print_entries(out, entries)?,
            Block::Extension(extension) => extension.print(out)?,
            Block::Sentence(text) => print_wrapped(out, 0, text)?,
        }
    }
    Ok(())
}

fn print_wrapped(out: &mut Output, indent: usize, text: &str) -> Result<()> {
    out.wrap(text, indent).iter().try_for_each(|line| writeln!(out, "{:indent$}{line}", ""))
}
