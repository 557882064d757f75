//! `debuginfo`: SPIR-V debug instructions.

mod convert;
mod deviations;
mod list;

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clnames::debuginfo::Set;

use crate::{Outcome, catalog, output::Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the debug instructions of a module, as spirv-dis --raw-id --no-indent does
    List {
        /// A SPIR-V module of up to 1 GiB, or - for stdin
        file: PathBuf,
        /// Show strings and integer constants in place of their ids
        #[arg(long)]
        resolve: bool,
        /// Exit with 1 if an instruction deviates from the grammar
        #[arg(long)]
        strict: bool,
    },
    /// Turn words into text: 2 4 5 3 gives DebugTypeBasic %4 %5 Float
    Decode(Conversion),
    /// Turn text into words: DebugTypeBasic %4 %5 Float gives 2 4 5 3
    Encode(Conversion),
}

#[derive(clap::Args)]
pub struct Conversion {
    /// The instruction set
    #[arg(long, value_parser = set_parser(), ignore_case = true, default_value = "opencl100")]
    set: Set,
    /// Exit with 1 if an instruction deviates from the grammar
    #[arg(long)]
    strict: bool,
    /// One instruction; if none is given, one on each line of stdin
    instruction: Vec<String>,
}

fn set_parser() -> impl TypedValueParser<Value = Set> {
    let names = PossibleValuesParser::new(Set::ALL.iter().map(|set| set.name()));
    names.try_map(|name| catalog::find_set(&name).ok_or("no such set"))
}

pub fn run(out: &mut Output, command: Command) -> Result<Outcome> {
    match command {
        Command::List { file, resolve, strict } => list::run(out, &file, resolve, strict),
        Command::Decode(conversion) => convert::run(out, &conversion, convert::Direction::Decode),
        Command::Encode(conversion) => convert::run(out, &conversion, convert::Direction::Encode),
    }
}
