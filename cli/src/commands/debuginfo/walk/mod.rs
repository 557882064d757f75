//! `debuginfo walk`, which follows each function of a module as a debugger would.

// Each module imports only from those below it.
mod print;

mod follow;

mod declarations;
mod variables;

mod expression;
mod parts;
mod stack;

mod report;

use std::io::{self, Write};

use anyhow::Result;
use clnames::spirv::Context;

use self::report::Findings;
use super::{Walk, file};
use crate::{
    commands::Outcome,
    output::{Output, json::Rows, say},
};

pub fn run(out: &mut Output, options: &Walk) -> Result<Outcome> {
    let file = file::read(&options.file)?;
    let context = file.context()?;
    if !options.strict {
        out.stop_at_closed_pipe();
    }
    let findings = if out.json { write_json(out, &context)? } else { write_walk(out, &context)? };
    out.flush()?;

    if !findings.has_source {
        let missing = "has no function with source lines or scopes";
        say("note", format_args!("{} {missing}; {}", file.name, file::HOW_TO_COMPILE));
    }
    Ok(summarise(&file.name, &findings, options.strict))
}

/// Prints the walk of a module as text.
pub fn write_walk(out: &mut impl Write, context: &Context) -> io::Result<Findings> {
    let findings = follow::walk(context, |function| print::function(out, function))?;
    print::declarations(out, findings.in_declarations())?;
    Ok(findings)
}

fn write_json(out: &mut Output, context: &Context) -> io::Result<Findings> {
    let mut rows = Rows::start(out, "functions", " ")?;
    let findings = follow::walk(context, |function| rows.push(out, function))?;
    rows.next_list(out, "contradictions", &findings.contradictions)?;
    rows.next_list(out, "unchecked", &findings.unchecked)?;
    rows.finish(out)?;
    Ok(findings)
}

fn summarise(name: &str, findings: &Findings, strict: bool) -> Outcome {
    let level = if strict { "error" } else { "warning" };
    if let Some(first) = findings.unchecked.first() {
        let count = findings.unchecked.len();
        let what = format!("{count} of the instructions went unchecked, such as %{}", first.id);
        say(level, format_args!("{name}: {what}: {}", first.message));
    }
    let count = findings.contradictions.len();
    if count > 0 {
        let plural = if count == 1 { "" } else { "s" };
        say(level, format_args!("{name}: {count} contradiction{plural}"));
    }
    Outcome::success_if(!strict || count == 0 && findings.unchecked.is_empty())
}
