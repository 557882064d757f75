//! `debuginfo list`, which prints the debug instructions of a module.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clnames::spirv::{Definitions, Labeler, Module, ReadError, Resolver, Value};

use super::{
    Listing,
    deviations::{Checks, Tally},
    file, json,
};
use crate::{
    commands::Outcome,
    output::{Output, json::Rows, say},
};

/// How each instruction is printed.
enum Form<'a> {
    Plain,
    Resolved(&'a Resolver<'a>),
    Labeled(&'a Labeler<'a>),
    Json(Option<&'a Resolver<'a>>),
}

/// The largest index that the options need. Each takes a pass over the module to build.
enum Index<'a> {
    None,
    Constants(Resolver<'a>),
    Everything(Labeler<'a>),
}

impl<'a> Index<'a> {
    fn new(module: &'a Module, listing: &Listing, json: bool) -> Result<Self, ReadError> {
        Ok(if listing.strict || listing.labels && !json {
            Self::Everything(Labeler::new(module)?)
        } else if listing.resolve || listing.labels {
            Self::Constants(module.try_resolver()?)
        } else {
            Self::None
        })
    }

    fn resolver(&self) -> Option<&Resolver<'a>> {
        match self {
            Self::None => None,
            Self::Constants(resolver) => Some(resolver),
            Self::Everything(labeler) => Some(labeler.resolver()),
        }
    }

    fn labeler(&self) -> Option<&Labeler<'a>> {
        if let Self::Everything(labeler) = self { Some(labeler) } else { None }
    }

    fn form(&'a self, listing: &Listing, json: bool) -> Form<'a> {
        let resolver = self.resolver().filter(|_| listing.resolve || listing.labels);
        match (self.labeler().filter(|_| listing.labels), resolver) {
            _ if json => Form::Json(resolver),
            (Some(labeler), _) => Form::Labeled(labeler),
            (None, Some(resolver)) => Form::Resolved(resolver),
            (None, None) => Form::Plain,
        }
    }
}

pub fn run(out: &mut Output, listing: &Listing) -> Result<Outcome> {
    let (name, bytes) = file::read(&listing.file)?;
    let module = Module::parse(&bytes).with_context(|| name.clone())?;
    let index = Index::new(&module, listing, out.json).with_context(|| name.clone())?;
    let checks = Checks {
        resolver: index.resolver(),
        definitions: index.labeler().filter(|_| listing.strict).map(Labeler::definitions),
    };

    let mut tally = Tally::default();
    if !listing.strict {
        out.stop_at_closed_pipe();
    }
    print(out, &module, &index.form(listing, out.json), checks, &mut tally)?;

    if checks.resolver.is_some() {
        tally.extend(module.debug_instructions().flat_map(|line| checks.deviations(line)));
    }
    if let Some(definitions) = checks.definitions {
        note_uncertain_ids(&name, &module, definitions);
    }
    if !out.json && module.debug_instructions().next().is_none() {
        say("note", format_args!("{name} has no debug instructions; {}", file::HOW_TO_COMPILE));
    }
    Ok(tally.report(&format!("{name}: "), listing.strict))
}

/// Prints the instructions, and counts their deviations in the same pass.
///
/// Inlined into its large caller, the loop takes more instructions.
#[inline(never)]
fn print(
    out: &mut Output,
    module: &Module,
    form: &Form,
    checks: Checks,
    tally: &mut Tally,
) -> io::Result<()> {
    let mut rows = out.json.then(|| Rows::start(out, "instructions", " ")).transpose()?;
    for line in module.debug_instructions() {
        match form {
            // On the most common path, this is measurably faster than `writeln!`.
            Form::Plain => write!(out, "{line}").and_then(|()| out.write_all(b"\n"))?,
            Form::Resolved(resolver) => writeln!(out, "{}", resolver.display(line))?,
            Form::Labeled(labeler) => writeln!(out, "{}", labeler.display(line))?,
            Form::Json(resolver) => {
                if let Some(rows) = &mut rows {
                    json::write_row(out, rows, line, *resolver, checks)?;
                }
            }
        }
        tally.extend(line.deviations());
    }
    if let Some(rows) = &mut rows {
        rows.finish(out)?;
    }
    out.flush()
}

/// Says how many operands `--strict` could not judge.
fn note_uncertain_ids(name: &str, module: &Module, definitions: &Definitions) {
    let is_uncertain =
        |value| matches!(value, Value::Id(id) if definitions.is_defined(id).is_none());
    let operands = module.debug_instructions().flat_map(|line| line.instruction().operands());
    let count = operands.filter(|operand| is_uncertain(operand.value())).count();
    if count > 0 {
        let why = "only an extension's instruction could define their ids; spirv-val can tell";
        say("note", format_args!("{name}: {count} of the operands went unchecked, because {why}"));
    }
}
