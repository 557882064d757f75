//! The `debuginfo` commands, which list, locate, walk, decode and encode SPIR-V debug instructions.

mod convert;
mod deviations;
mod file;
mod json;
mod list;
mod locate;
mod places;
mod walk;

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clnames::debuginfo::Set;

pub use self::walk::write_walk;
use crate::{commands::Outcome, output::Output, text::argument};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the debug instructions of a module, as spirv-dis --raw-id --no-indent does
    List(Listing),
    /// Say where in the source an instruction comes from, and where it was inlined
    Locate(Locate),
    /// Follow each function's lines, scopes and variables, and mark what contradicts itself
    Walk(Walk),
    /// Turn words into text: 2 4 5 3 gives DebugTypeBasic %4 %5 Float
    Decode(Conversion),
    /// Turn text into words: DebugTypeBasic %4 %5 Float gives 2 4 5 3
    Encode(Conversion),
}

#[derive(clap::Args)]
pub struct Listing {
    /// A SPIR-V module of up to 1 GiB, or - for stdin
    #[arg(value_parser = argument::path())]
    file: PathBuf,
    /// Show strings and integer constants in place of their ids
    #[arg(long)]
    resolve: bool,
    /// Also label each operand, name enums and flags, spell types and mark undefined ids
    #[arg(long)]
    labels: bool,
    /// Exit with status 1 if an instruction deviates from the grammar, or uses an undefined id
    #[arg(long)]
    strict: bool,
}

#[derive(clap::Args)]
pub struct Locate {
    /// A SPIR-V module of up to 1 GiB, or - for stdin
    #[arg(value_parser = argument::path())]
    file: PathBuf,
    /// An id such as %171, or a message of spirv-val. If no place is given, they are read from stdin
    #[arg(value_name = "PLACE")]
    places: Vec<String>,
    /// The instruction with this number, counted from 1 as spirv-val does
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = places::count)]
    instruction: Vec<usize>,
    /// The instruction that has the word at this offset from the start of the module
    #[arg(long, value_name = "WORDS", value_delimiter = ',', value_parser = places::count)]
    offset: Vec<usize>,
}

#[derive(clap::Args)]
pub struct Walk {
    /// A SPIR-V module of up to 1 GiB, or - for stdin
    #[arg(value_parser = argument::path())]
    file: PathBuf,
    /// Exit with status 1 if there is a contradiction, or something could not be checked
    #[arg(long)]
    strict: bool,
}

#[derive(clap::Args)]
pub struct Conversion {
    /// The instruction set
    #[arg(long, value_parser = set_parser(), ignore_case = true, default_value = "opencl100")]
    set: Set,
    /// Exit with status 1 if an instruction deviates from the grammar
    #[arg(long)]
    strict: bool,
    /// One instruction. If none is given, each line of stdin is read as one
    instruction: Vec<String>,
}

fn set_parser() -> impl TypedValueParser<Value = Set> {
    PossibleValuesParser::new(Set::ALL.iter().map(|set| set.name())).try_map(|name| name.parse())
}

pub fn run(out: &mut Output, command: Command) -> Result<Outcome> {
    match command {
        Command::List(listing) => list::run(out, &listing),
        Command::Locate(options) => locate::run(out, &options),
        Command::Walk(options) => walk::run(out, &options),
        Command::Decode(conversion) => convert::run(out, &conversion, convert::Direction::Decode),
        Command::Encode(conversion) => convert::run(out, &conversion, convert::Direction::Encode),
    }
}
