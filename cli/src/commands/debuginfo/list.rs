//! `debuginfo list`, which prints the debug instructions of a module.

use std::io::Write;

use anyhow::{Context as _, Result};
use clnames::spirv::{Context, Module, Resolver, Value};

use super::{Listing, deviations::Tally, file, json};
use crate::{
    commands::Outcome,
    output::{Output, json::Rows, say},
};

pub fn run(out: &mut Output, listing: &Listing) -> Result<Outcome> {
    let Listing { ref file, resolve, labels, strict } = *listing;
    let file = file::read(file)?;
    let (name, module) = (&file.name, file.module()?);
    // Each index takes passes over the module, so it is built only if the options need it.
    let context = (labels && !out.json).then(|| file.context()).transpose()?;
    let needs_ids = context.is_none() && (resolve || labels || strict);
    let ids = needs_ids.then(|| Resolver::new(&module)).transpose().context(name.clone())?;
    let resolver = context.as_ref().map(Context::resolver).or(ids.as_ref());
    if !strict {
        out.stop_at_closed_pipe();
    }

    let mut tally = Tally::default();
    let mut rows = out.json.then(|| Rows::start(out, "instructions", " ")).transpose()?;
    let mut deviations = Vec::new();
    for line in module.debug_instructions() {
        deviations.extend(line.deviations());
        if let Some(resolver) = resolver {
            deviations.extend(resolver.deviations(line));
        }
        if let Some(resolver) = resolver.filter(|_| strict) {
            deviations.extend(resolver.undefined_ids(line));
        }
        match (&mut rows, &context, resolver.filter(|_| resolve || labels)) {
            (Some(rows), _, resolver) => json::write_row(out, rows, line, resolver, &deviations)?,
            (None, Some(context), _) => writeln!(out, "{}", context.display(line))?,
            (None, None, Some(resolver)) => writeln!(out, "{}", resolver.display(line))?,
            // On the most common path, this is measurably faster than `writeln!`.
            (None, None, None) => write!(out, "{line}").and_then(|()| out.write_all(b"\n"))?,
        }
        tally.extend(deviations.drain(..));
    }
    rows.map(|mut rows| rows.finish(out)).transpose()?;
    out.flush()?;

    if let Some(resolver) = resolver.filter(|_| strict) {
        note_uncertain_ids(name, &module, resolver);
    }
    if !out.json && module.debug_instructions().next().is_none() {
        say("note", format_args!("{name} has no debug instructions; {}", file::HOW_TO_COMPILE));
    }
    Ok(tally.report(&format!("{name}: "), strict))
}

/// Says how many operands `--strict` could not judge.
fn note_uncertain_ids(name: &str, module: &Module, resolver: &Resolver) {
    let is_uncertain = |value| matches!(value, Value::Id(id) if resolver.is_defined(id).is_none());
    let operands = module.debug_instructions().flat_map(|line| line.instruction().operands());
    let count = operands.filter(|operand| is_uncertain(operand.value())).count();
    if count > 0 {
        let why = "only an extension's instruction could define their ids; spirv-val can tell";
        say("note", format_args!("{name}: {count} of the operands went unchecked, because {why}"));
    }
}
