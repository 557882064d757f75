//! `check`: compares another project's error tables and constants with the library's.

// Each module imports only from those below it.
mod json;
mod patch;

mod by_file;
mod by_table;

mod diff;
mod sentences;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::{
    commands::Outcome,
    output::{self, Output},
    tables::{File, Level, Project, Requirements, Scope, folder::Search},
    text::{argument, input},
};

const AFTER_HELP: &str = "\
Examples:
  clnames check .
  clnames check --patch . | git apply
  clnames check --require 1.2 src/errors.py
  clnames check --constants --require all src/ffi/*.rs

The exit status is 1 if a name has the wrong number, if a required name is
missing, if a file is unreadable, or if there is nothing to check. With --patch,
it is 1 if the diff leaves anything for you to do.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// A folder, in which each table is judged on its own; or source files in any language, which
    /// count as one table; `-` is standard input
    #[arg(value_name = "PATH", required = true, value_parser = argument::path())]
    paths: Vec<PathBuf>,

    /// The errors that a table must name: those of an OpenCL version such as 1.2, those of
    /// every version (core), or those of the extensions too (all)
    #[arg(long, value_name = "VERSION|core|all", default_value = "core")]
    require: Level,

    /// Also require the other constants of that level
    #[arg(long)]
    constants: bool,

    /// Print a diff that corrects the wrong entries and adds the missing ones; no file is changed
    #[arg(long)]
    patch: bool,
}

impl Options {
    /// Why these options cannot be used with `--json`.
    pub fn conflict(&self, json: bool) -> Option<&'static str> {
        (json && self.patch).then_some("a diff is not JSON; leave out `--json` or `--patch`")
    }
}

pub fn run(out: &mut Output, options: &Options) -> Result<Outcome> {
    let has_folder = options.paths.iter().any(|path| path.is_dir());
    let scope = if has_folder { Scope::EachTable } else { Scope::AllFiles };
    let Search { files, passed_over } = read(&options.paths, scope)?;
    for error in &passed_over.unread {
        output::say("error", error);
    }

    let requirements = Requirements { scope, level: options.require, constants: options.constants };
    let project = Project::new(files, requirements);
    if project.is_empty() {
        let paths: Vec<_> = options.paths.iter().map(|path| path.to_string_lossy()).collect();
        bail!("{}: {}", paths.join(", "), sentences::nothing_to_check(&project, &passed_over));
    }

    let is_all_read = passed_over.unread.is_empty();
    if options.patch {
        let is_done = patch::run(out, project)?;
        return Ok(Outcome::success_if(is_done && is_all_read));
    }
    match scope {
        _ if out.json => json::print(out, &project, &passed_over)?,
        Scope::AllFiles => by_file::print(out, &project)?,
        Scope::EachTable => by_table::print(out, &project, &passed_over)?,
    }
    Ok(Outcome::success_if(project.passes() && is_all_read))
}

/// Files that count as one table must all be readable. In a search, the others go on.
fn read(paths: &[PathBuf], scope: Scope) -> Result<Search> {
    let mut search = Search::default();
    for path in paths {
        if path.is_dir() {
            search.add_folder(path);
            continue;
        }
        let read = || File::read(path, input::open(path)?);
        match (read().with_context(|| path.display().to_string()), scope) {
            (file, Scope::AllFiles) => search.files.push(file?),
            (file, Scope::EachTable) => search.add_named(file),
        }
    }
    Ok(search)
}
