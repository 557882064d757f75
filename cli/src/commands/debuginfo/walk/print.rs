//! Prints a walk as text.

use std::io::{self, Write};

use super::report::{Change, Finding, Frame, Function, Step};
use crate::output::Escaped;

/// A longer scope pushes its line to the right, and not those of the whole function.
const WIDEST_COLUMN: usize = 40;

pub fn function(out: &mut impl Write, function: &Function) -> io::Result<()> {
    write!(out, "function {}", function.name)?;
    match (&function.file, function.line) {
        (Some(file), Some(line)) => writeln!(out, ", {}:{line}", Escaped(file))?,
        (Some(file), None) => writeln!(out, ", {}", Escaped(file))?,
        (None, _) => writeln!(out)?,
    }

    // With only `OpLine`, a column of scopes would say the same on every line.
    let has_scopes = function.has_scopes();
    let scope_width = column_width(function.steps.iter().map(|step| scope(step, function)));
    let line_width = column_width(function.steps.iter().map(|step| line(step, function)));

    for step in &function.steps {
        if has_scopes {
            write!(out, "  {:scope_width$}", scope(step, function))?;
        }
        write!(out, "  {:>line_width$}", line(step, function))?;
        match &step.text {
            Some(text) => writeln!(out, " | {}", Escaped(text))?,
            None => writeln!(out)?,
        }
        marks(out, &step.marks)?;
        for variable in &step.variables {
            change(out, variable)?;
            marks(out, &variable.marks)?;
        }
    }
    marks(out, function.mark.as_slice())
}

/// Prints the contradictions that belong to no step, if there are any.
pub fn declarations<'a>(
    out: &mut impl Write,
    findings: impl Iterator<Item = &'a Finding>,
) -> io::Result<()> {
    let mut findings = findings.peekable();
    if findings.peek().is_some() {
        writeln!(out, "declarations")?;
    }
    findings.try_for_each(|finding| writeln!(out, "      ! {}", finding.message))
}

fn column_width(cells: impl Iterator<Item = String>) -> usize {
    cells.map(|cell| cell.chars().count()).max().unwrap_or(0).min(WIDEST_COLUMN)
}

/// Each frame, with the file of a call unless that is the function's own.
fn scope(step: &Step, function: &Function) -> String {
    let Some(frames) = &step.scope else { return "(no scope)".into() };
    let describe = |frame: &Frame| match (frame.call_line, frame.file.as_deref()) {
        (Some(line), Some(file)) if Some(file) != function.file.as_deref() => {
            format!("{} ({}:{line})", frame.function, Escaped(file))
        }
        _ => frame.to_string(),
    };
    frames.iter().map(describe).collect::<Vec<_>>().join(" < ")
}

/// The line's number, after its file unless that is the function's own.
fn line(step: &Step, function: &Function) -> String {
    match (step.line, &step.file) {
        (None, _) => "-".into(),
        (Some(line), Some(file)) if step.file != function.file => {
            format!("{}:{line}", Escaped(file))
        }
        (Some(line), _) => line.to_string(),
    }
}

fn change(out: &mut impl Write, change: &Change) -> io::Result<()> {
    write!(out, "      {}{}", change.name, change.part)?;
    if let Some(ty) = &change.ty {
        write!(out, ": {ty}")?;
    }
    if let Some(value) = &change.value {
        write!(out, " = {value}")?;
    }
    if !change.expression.is_empty() {
        write!(out, " ({})", change.expression.join(", "))?;
    }
    writeln!(out)
}

fn marks(out: &mut impl Write, marks: &[String]) -> io::Result<()> {
    marks.iter().try_for_each(|mark| writeln!(out, "      ! {mark}"))
}
