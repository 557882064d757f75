//! The command line: its definition, and the usage errors that clap cannot find by itself.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};

use crate::{
    commands::{check, debuginfo, export, list::Selection, log, lookup},
    recognise::MAX_LINE_BYTES,
    text::argument::{self, shield},
};

const EXAMPLES: &str = "\
Examples:
  clnames -30                       Explain an error code
  clnames -30 clCreateBuffer        Show its causes in one function
  clnames 'clFinish(): error -36'   Explain a line from a log
  app 2>&1 | clnames log            Explain every error in a log, as it is written
  clnames 0x1027 invalid_value      Look up several numbers and names at once
  clnames --as cl_mem_flags 0x24    Read a number as one type
  clnames search build log          Search the names and descriptions
  clnames export c > clnames.h      Write the error table as a C header
  clnames check .                   Check a project's error tables and constants
  clnames debuginfo list k.spv      List the debug instructions of a SPIR-V module

The exit status is 0 on success, 1 if something is unknown, wrong or unreadable, and 2 on a
usage error.";

/// Names for OpenCL error codes, OpenCL constants and SPIR-V debug information
#[derive(Parser)]
#[command(name = "clnames", version = version(), after_help = EXAMPLES)]
#[command(arg_required_else_help = true, subcommand_negates_reqs = true)]
#[command(
    override_usage = "clnames [OPTIONS] <NUMBER|NAME|LINE>...\n       clnames [OPTIONS] <COMMAND>"
)]
pub struct Arguments {
    #[command(flatten)]
    pub lookup: lookup::Arguments,

    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Copy a log, and explain each OpenCL error below its line
    Log(log::Arguments),
    /// List the status codes, or the names of one type
    List {
        /// A type such as cl_mem_flags; or types, constants, functions, opencl100, legacy or shader
        #[arg(default_value = "status")]
        r#type: Selection,
    },
    /// Find the names and functions that have all these words in their name, type, origin or
    /// description
    Search {
        /// The words to find, in any letter case
        #[arg(value_name = "WORD", required = true, value_parser = argument::query())]
        words: Vec<String>,
    },
    /// Check the error tables and constants in your source code for missing names and wrong numbers
    Check(check::Options),
    /// Print the tables for use in another language
    Export(export::Options),
    /// List, walk, decode and encode SPIR-V debug instructions
    #[command(subcommand)]
    Debuginfo(debuginfo::Command),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Arguments {
    /// Parses the arguments of the process. `--help` and `--version` are errors too, as in clap.
    pub fn from_env() -> Result<Self, clap::Error> {
        let mut command = Self::command();
        // On Windows, the shell leaves a pattern such as `CL/*.h` to the program.
        let mut words = argument::shield_values(wild::args_os());
        if is_line_with_hyphens(&mut command, &words) {
            words.iter_mut().filter(|word| is_option(word) && *word != "--json").for_each(shield);
        }
        let arguments = Self::from_arg_matches(&command.try_get_matches_from_mut(words)?)?;
        match arguments.misuse() {
            Some(message) => Err(command.error(ErrorKind::ArgumentConflict, message)),
            None => Ok(arguments),
        }
    }

    fn misuse(&self) -> Option<String> {
        if self.lookup.queries.iter().map(String::len).sum::<usize>() > MAX_LINE_BYTES {
            return Some(format!(
                "the text is longer than the limit of {} KiB; use `clnames log` for a whole log",
                MAX_LINE_BYTES / 1024
            ));
        }
        let conflict = match self.command.as_ref()? {
            _ if !self.lookup.is_empty() => {
                Some("a look-up cannot be combined with a command; run them one at a time")
            }
            Command::Check(options) => options.conflict(self.json),
            Command::Export(options) => options.conflict(self.json),
            _ => None,
        };
        conflict.map(String::from)
    }
}

fn is_option(word: &OsString) -> bool {
    word.as_encoded_bytes().starts_with(b"-")
}

/// Whether the words are a line that was pasted without quotes, and has words such as `-DN=4`.
fn is_line_with_hyphens(command: &mut clap::Command, words: &[OsString]) -> bool {
    // This adds `--help`, `--version` and `help`.
    command.build();
    let is_known = |option: &OsString| {
        let option = option.to_string_lossy();
        let long = option.split('=').next().and_then(|name| name.strip_prefix("--"));
        let is_long = command.get_arguments().any(|it| long.is_some() && it.get_long() == long);
        is_long || matches!(&*option, "-" | "-h" | "-V")
    };
    let mut options = words.iter().take_while(|word| *word != "--").filter(|word| is_option(word));
    if options.all(is_known) {
        return false;
    }
    // The other words must be a line on their own, so that a misspelt option is still an error.
    let others = words.iter().skip(1).filter(|word| !is_option(word));
    let others = Vec::from_iter(others.map(|word| word.to_string_lossy().trim().to_owned()));
    let is_command = others.first().is_some_and(|first| command.find_subcommand(first).is_some());
    !is_command && lookup::is_unquoted_line(&others)
}

fn version() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "{version} (OpenCL-Headers {}, SPIRV-Headers {})",
        clnames::OPENCL_HEADERS,
        clnames::SPIRV_HEADERS
    )
}
