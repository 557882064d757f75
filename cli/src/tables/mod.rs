//! The commands for projects that keep a table of their own.

mod export;

use anyhow::Result;

use crate::{Outcome, output::Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the tables for use in another language
    Export(export::Options),
}

pub fn run(out: &mut Output, command: Command) -> Result<Outcome> {
    match command {
        Command::Export(options) => export::run(out, &options).map(|()| Outcome::Success),
    }
}
