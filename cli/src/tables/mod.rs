//! The commands for projects that keep a table of their own.

mod check;
mod export;

use anyhow::Result;

use crate::{Outcome, output::Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check an error table in your source code for missing names and wrong numbers
    Check(check::Options),
    /// Print the tables for use in another language
    Export(export::Options),
}

pub fn run(out: &mut Output, command: Command) -> Result<Outcome> {
    match command {
        Command::Check(options) => check::run(out, &options),
        Command::Export(options) => export::run(out, &options).map(|()| Outcome::Success),
    }
}
