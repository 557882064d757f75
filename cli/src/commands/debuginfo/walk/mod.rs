//! `debuginfo walk`, which follows each function of a module as a debugger would.
//!
//! A first pass reads what holds for the whole module: its source texts, its tree of scopes and its
//! functions' names. A second follows one function at a time, and prints it.

// Each module imports only from those below it.
mod print;

mod follow;

mod declarations;
mod variables;

mod expression;
mod parts;
mod scopes;
mod sources;

mod lookup;
mod report;

use std::io::{self, Write};

use anyhow::{Context, Result};
use clnames::{
    spirv::{Labeler, Module},
    terminal,
};

use self::{follow::Walker, lookup::Lookup, report::Findings};
use super::{Walk, file};
use crate::{
    commands::Outcome,
    output::{Output, json::Rows, say},
};

pub fn run(out: &mut Output, options: &Walk) -> Result<Outcome> {
    let (name, bytes) = file::read(&options.file)?;
    let module = Module::parse(&bytes).with_context(|| name.clone())?;
    let labeler = Labeler::new(&module).with_context(|| name.clone())?;
    let mut walker = Walker::new(&module, Lookup::new(&labeler), bytes.len());

    if !options.strict {
        out.stop_at_closed_pipe();
    }
    if out.json {
        write_json(out, &mut walker)?;
    } else {
        write_text(out, &mut walker)?;
    }
    out.flush()?;

    if !walker.has_found_anything() {
        let missing = "has no function with source lines or scopes";
        say("note", format_args!("{name} {missing}; {}", file::HOW_TO_COMPILE));
    }
    Ok(summarise(&name, walker.findings(), options.strict))
}

fn write_text(out: &mut impl Write, walker: &mut Walker) -> io::Result<()> {
    while let Some(function) = walker.next_function() {
        print::function(out, &function)?;
    }
    print::declarations(out, walker.findings().in_declarations())
}

fn write_json(out: &mut Output, walker: &mut Walker) -> io::Result<()> {
    let mut rows = Rows::start(out, "functions", " ")?;
    while let Some(function) = walker.next_function() {
        rows.push(out, &function)?;
    }
    rows.next_list(out, "contradictions", &walker.findings().contradictions)?;
    rows.next_list(out, "unchecked", &walker.findings().unchecked)?;
    rows.finish(out)
}

fn summarise(name: &str, findings: &Findings, strict: bool) -> Outcome {
    if let Some(first) = findings.unchecked.first() {
        let count = findings.unchecked.len();
        let what = format!("{count} of the instructions went unchecked, such as %{}", first.id);
        say("note", format_args!("{name}: {what}: {}", first.message));
    }
    let count = findings.contradictions.len();
    if count > 0 {
        let level = if strict { "error" } else { "warning" };
        let plural = if count == 1 { "" } else { "s" };
        say(level, format_args!("{name}: {count} contradiction{plural}"));
    }
    Outcome::success_if(!strict || count == 0)
}

/// For the fuzzer: the walk of any module ends, marks each contradiction, and prints nothing
/// that could steer a terminal.
pub fn assert_walk_is_safe(bytes: &[u8]) {
    let Ok(module) = Module::parse(bytes) else { return };
    let labeler = Labeler::new(&module).unwrap();
    let mut walker = Walker::new(&module, Lookup::new(&labeler), bytes.len());
    let mut text = Vec::new();
    write_text(&mut text, &mut walker).unwrap();

    let text = String::from_utf8(text).unwrap();
    assert!(!text.contains(|c| c != '\n' && terminal::is_unsafe(c)), "{text:?}");
    // A name can start with `!` too, so there may be more lines than marks.
    let marks = text.lines().filter(|line| line.trim_start().starts_with("! ")).count();
    assert!(marks >= walker.findings().contradictions.len(), "{text}");
}
