//! Upkeep of clnames. It never depends on `clnames`, so it builds when `src/generated/` is broken.

mod changes;
mod checkout;
mod conda;
mod drift;
mod package;
mod process;
mod regen;
mod report;
mod source;
mod suite;
mod terminal;
mod tools;
mod vendor;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::checkout::Checkout;

/// Upkeep of clnames. Each command first sets up what it lacks, and exits with 2 on an error.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Generate src/generated/ from the pinned headers
    Regen {
        /// Write nothing; print a diff and exit with 1 if a file is stale, missing or stray
        #[arg(long)]
        check: bool,
    },
    /// Lay the pinned headers under headers/khronos/
    Vendor,
    /// Compare the pinned headers with others; exit with 1 on drift
    Diff(drift::Options),
    /// Move the pin, regenerate, and report what changed
    Bump(drift::Options),
    /// Run every test
    Test,
    /// Measure clnames beside its peers
    Bench,
    /// Build and verify the .crate files; publish nothing
    Package,
}

/// How a command that ran to its end came out.
enum Outcome {
    Clean,
    Differs,
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(Outcome::Clean) => ExitCode::SUCCESS,
        Ok(Outcome::Differs) => ExitCode::from(1),
        Err(error) => {
            terminal::say(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<Outcome> {
    let checkout = &Checkout::open()?;
    if !matches!(command, Command::Vendor) {
        #[allow(unsafe_code)]
        // SAFETY: xtask has started no thread.
        unsafe { tools::load_libclang(checkout) }?;
    }
    match command {
        Command::Regen { check: true } => return regen::check(checkout),
        Command::Diff(options) => return drift::diff(checkout, &options),
        Command::Regen { check: false } => regen::regen(checkout)?,
        Command::Vendor => vendor::vendor(checkout)?,
        Command::Bump(options) => drift::bump(checkout, &options)?,
        Command::Test => suite::test(checkout)?,
        Command::Bench => suite::bench(checkout)?,
        Command::Package => package::package(checkout)?,
    }
    Ok(Outcome::Clean)
}
