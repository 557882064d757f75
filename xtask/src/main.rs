//! The maintenance commands of clnames. This crate does not depend on `clnames`, so it builds even
//! when `src/generated/` is broken.

mod bump;
mod changes;
mod checkout;
mod conda;
mod diff;
mod drift;
mod package;
mod process;
mod regen;
mod registry;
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

/// Maintains clnames. Each command installs the tools that it needs, and exits with 2 on an error.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Generate src/generated/ from the pinned releases
    Regen {
        /// Write nothing; print a diff and exit with 1 if a file is stale, missing or stray
        #[arg(long)]
        check: bool,
    },
    /// Copy the pinned headers to headers/khronos/
    Vendor,
    /// Compare the pinned releases, or your own headers, with others; exit with 1 if their names differ
    #[command(after_help = drift::SOURCES_HELP)]
    Diff(diff::DiffOptions),
    /// Pin other releases, regenerate src/generated/, and report what changed
    #[command(after_help = drift::SOURCES_HELP)]
    Bump(drift::Options),
    /// Run the tests
    Test {
        /// Also test installing, packaging, conda-forge and the oldest Rust, which takes much longer
        #[arg(long)]
        full: bool,
    },
    /// Measure clnames and other libraries
    Bench,
    /// Build and verify the .crate files; publish nothing
    Package {
        /// Do not build the packaged crates
        #[arg(long)]
        no_verify: bool,
    },
}

/// The result of a command that did not fail.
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
        Command::Diff(options) => return diff::diff(checkout, &options),
        Command::Regen { check: false } => regen::regen(checkout)?,
        Command::Vendor => vendor::vendor(checkout)?,
        Command::Bump(options) => bump::bump(checkout, &options)?,
        Command::Test { full } => suite::test(checkout, full)?,
        Command::Bench => suite::bench(checkout)?,
        Command::Package { no_verify } => package::package(checkout, no_verify)?,
    }
    Ok(Outcome::Clean)
}
