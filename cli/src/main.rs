//! The `clnames` command, which explains OpenCL numbers, names and logs, and exports the tables.
//! It uses only the public interface of the library.

mod arguments;
mod catalog;
mod debuginfo;
mod explain;
mod listing;
mod log;
mod lookup;
mod number;
mod others;
mod output;
mod recognise;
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

/// The result of a command that ran to its end. It decides the exit status.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Success,
    /// Something was unknown or wrong, and the command has already reported it.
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
        None => lookup::run(out, &arguments.lookup),
        Some(Command::Log(arguments)) => log::run(out, &arguments),
        Some(Command::List { r#type }) => listing::list(out, r#type),
        Some(Command::Search { words }) => listing::search(out, &words),
        Some(Command::Tables(command)) => tables::run(out, command),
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

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
