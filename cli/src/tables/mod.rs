//! The commands for projects that keep a table of their own.

mod export;

use anyhow::Result;

use crate::{Outcome, output::Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the tables for another language
    Export {
        #[arg(ignore_case = true)]
        format: export::Format,
    },
}

pub fn run(out: &mut Output, command: Command) -> Result<Outcome> {
    match command {
        Command::Export { format } => export::run(out, format).map(|()| Outcome::Success),
    }
}
