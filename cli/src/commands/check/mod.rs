//! `check`: compares another project's error tables and constants with the library's.

// Each module imports only from those below it.
mod diff;
mod json;
mod text;

mod sentences;

use std::{env, io::Write, path::PathBuf};

use anyhow::{Context, Result, bail};
use ignore::overrides::{Override, OverrideBuilder};

use self::text::Detail;
use crate::{
    commands::Outcome,
    output::{self, Output},
    tables::{Level, Project, Requirements, Verdict, folder::Search},
    text::argument,
};

const AFTER_HELP: &str = "\
Examples:
  clnames check .
  clnames check --patch . | git apply
  clnames check --require 1.2 --exclude 'tests/**' .
  clnames check --constants --require all src/ffi/*.rs

Each table and each group of constants is right, wrong or unverified. A comment
with `clnames: subset` before a table lets it lack errors, and one with
`clnames: ignore` skips the next table, group or line.

The exit status is 1 if anything is wrong or unverified, if a file is
unreadable, or if the files have nothing of OpenCL. With --patch, it is 1 if the
diff leaves anything for you to do.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// Folders, or source files in any language; `-` is standard input
    #[arg(value_name = "PATH", required = true, value_parser = argument::path())]
    paths: Vec<PathBuf>,

    /// The errors that a table must name: those of an OpenCL version such as 1.2, those of
    /// every version (core), or those of the extensions too (all)
    #[arg(long, value_name = "VERSION|core|all", default_value = "core")]
    require: Level,

    /// Also require the other constants of that level
    #[arg(long)]
    constants: bool,

    /// Skip the files and folders that match, as ripgrep's -g '!GLOB' does; may be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,

    /// Print a diff that completes each plain switch and corrects its names; no file is changed
    #[arg(long)]
    patch: bool,
}

impl Options {
    /// Why these options cannot be used with `--json`.
    pub fn conflict(&self, json: bool) -> Option<&'static str> {
        (json && self.patch).then_some("a diff is not JSON; leave out `--json` or `--patch`")
    }

    fn excluded(&self) -> Result<Override> {
        let mut builder = OverrideBuilder::new(env::current_dir()?);
        for glob in &self.exclude {
            builder
                .add(&format!("!{glob}"))
                .with_context(|| format!("cannot use `--exclude {glob}`"))?;
        }
        Ok(builder.build()?)
    }
}

pub fn run(out: &mut Output, options: &Options) -> Result<Outcome> {
    let mut search = Search::new(&options.paths, &options.excluded()?);
    for error in &search.unread {
        output::say("error", error);
    }
    let requirements = Requirements { level: options.require, constants: options.constants };
    let mut project = Project::new(std::mem::take(&mut search.files), requirements);
    if project.reports().is_empty() && !search.uses_errors {
        if !search.unread.is_empty() {
            return Ok(Outcome::Failure);
        }
        bail!(sentences::nothing_to_check(&options.paths, &project, &search));
    }

    if options.patch {
        let patched = project.patched();
        diff::print(out, &project.files, &patched.files)?;
        project = patched;
        print_what_is_left(&project);
    } else if out.json {
        json::print(out, &project, &search)?;
    } else {
        print_report(out, &project, &search)?;
    }
    Ok(Outcome::success_if(project.passes() && search.unread.is_empty()))
}

fn print_report(out: &mut Output, project: &Project, search: &Search) -> Result<()> {
    let mut lines = text::findings(project, Detail::All);
    lines.push(text::totals(project, search));
    let mut wrong = project.tables.iter().filter(|table| table.verdict == Some(Verdict::Wrong));
    if wrong.any(|table| project.closed_switch(table).is_ok()) {
        lines.push("To print a diff that mends a switch, add `--patch`.".into());
    }
    lines.extend(text::help(project).into_iter().map(String::from));
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{}", sentences::printable(line)))?)
}

fn print_what_is_left(patched: &Project) {
    if patched.passes() {
        return;
    }
    output::say(
        "not mended",
        "the diff leaves this for you to do, at these lines of the patched files",
    );
    let help = text::help(patched).into_iter().map(String::from);
    for line in text::findings(patched, Detail::Failures).into_iter().chain(help) {
        // If stderr cannot be written, there is nowhere to report that.
        let _ = writeln!(std::io::stderr(), "{}", sentences::printable(&line));
    }
}
