//! The `clnames` command: look-ups, exports and listings, from the library's tables alone.

mod arguments;
mod catalog;
mod debuginfo;
mod listing;
mod lookup;
mod number;
mod output;
mod spelling;
mod tables;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::CommandFactory;

use crate::{
    arguments::{Arguments, Command},
    output::Output,
};

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Success,
    /// Something was unknown, or broke a rule. The command has said what.
    Failure,
}

impl Outcome {
    fn success_if(condition: bool) -> Self {
        if condition { Self::Success } else { Self::Failure }
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::from_env();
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
        None => lookup::run(out, &arguments.queries, arguments.as_type),
        Some(Command::List { r#type }) => listing::list(out, r#type),
        Some(Command::Search { words }) => listing::search(out, &words),
        Some(Command::Tables(command)) => tables::run(out, command),
        Some(Command::Debuginfo(command)) => debuginfo::run(out, command),
        Some(Command::Completions { shell }) => {
            // Through a buffer, since `generate` panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "clnames", &mut script);
            out.write_all(&script)?;
            Ok(Outcome::Success)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
