//! The `clnames` command, which explains OpenCL numbers, names and logs, and exports the tables.
//!
//! This library is the inside of that binary, so that the fuzz targets can call it too. It has no
//! stable interface: depend on `clnames`.

#![allow(missing_debug_implementations, missing_docs, reason = "there is no public interface")]

// Each module imports only from those below it.
mod arguments;

mod commands;

mod recognise;
mod tables;

mod catalog;

mod output;

mod text;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::CommandFactory;

use crate::{
    arguments::{Arguments, Command},
    commands::{Outcome, check, debuginfo, export, list, log, lookup, search},
    output::{Escaped, Output},
};
#[doc(hidden)]
pub use crate::{
    commands::{
        debuginfo::write_walk,
        log::scan::{Event, scan},
    },
    recognise::{MAX_LINE_BYTES, Reader},
    tables::{File, Project, Requirements},
};

/// Runs the command on the arguments of the process.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let arguments = match Arguments::from_env() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => return report_usage_error(&error),
        Err(help) => help.exit(),
    };
    let mut out = Output::new(arguments.json);
    let outcome = run(arguments, &mut out);
    let flushed = out.flush().map_err(Into::into);
    match outcome.and_then(|outcome| flushed.map(|()| outcome)) {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Failure) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::say("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments, out: &mut Output) -> Result<Outcome> {
    match arguments.command {
        None => lookup::run(out, &arguments.lookup),
        Some(Command::Log(arguments)) => log::run(out, &arguments),
        Some(Command::List { r#type }) => Ok(list::run(out, r#type).map(|()| Outcome::Success)?),
        Some(Command::Search { words }) => search::run(out, &words),
        Some(Command::Check(options)) => check::run(out, &options),
        Some(Command::Export(options)) => export::run(out, &options).map(|()| Outcome::Success),
        Some(Command::Debuginfo(command)) => debuginfo::run(out, command),
        Some(Command::Completions { shell }) => {
            // `generate` panics on a closed pipe, so it writes to a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "clnames", &mut script);
            out.write_all(&script)?;
            Ok(Outcome::Success)
        }
    }
}

/// clap quotes the argument at fault, which must not steer the terminal.
fn report_usage_error(error: &clap::Error) -> ExitCode {
    for line in error.to_string().lines() {
        // If stderr cannot be written, there is nowhere to report that.
        let _ = writeln!(io::stderr(), "{}", Escaped(line));
    }
    ExitCode::from(2)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
