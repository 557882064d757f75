//! The command line.

use std::{env, ffi::OsString};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};

use crate::{
    catalog::{self, Type},
    debuginfo,
    listing::Selection,
    output::Escaped,
    tables,
};

const MAX_QUERY_BYTES: usize = 256;

const EXAMPLES: &str = "\
Examples:
  clnames -30                       What is this error?
  clnames 0x1027 invalid_value      Numbers and names, several at once
  clnames --as cl_mem_flags 0x24    A number as one type
  clnames search build log          Search names and descriptions
  clnames export c > clnames.h      The error table as a C header
  clnames debuginfo list k.spv      The debug instructions of a module

Exit status: 0 if all is known, 1 if something is unknown or unreadable, 2 on a usage error.";

/// Names for OpenCL error codes, OpenCL constants and SPIR-V debug information
#[derive(Parser)]
#[command(name = "clnames", version = version(), after_help = EXAMPLES)]
#[command(arg_required_else_help = true, subcommand_negates_reqs = true)]
#[command(
    override_usage = "clnames [OPTIONS] <NUMBER|NAME>...\n       clnames [OPTIONS] <COMMAND>"
)]
pub struct Arguments {
    /// What to explain, such as -30, 0xFFFFFFE2, CL_INVALID_VALUE or invalid_value
    #[arg(value_name = "NUMBER|NAME", required = true, value_parser = query)]
    pub queries: Vec<String>,

    /// Read each as this enum or flags type; `clnames list types` names them
    #[arg(long = "as", value_name = "TYPE", value_parser = catalog::find_type)]
    pub as_type: Option<Type>,

    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the status codes, or the names of one type
    List {
        /// A type such as cl_mem_flags; or types, constants, opencl100, legacy or shader
        #[arg(default_value = "status")]
        r#type: Selection,
    },
    /// Find the names that have all these words in their name, type, origin or description
    Search {
        /// In any letter case
        #[arg(value_name = "WORD", required = true, value_parser = query)]
        words: Vec<String>,
    },
    #[command(flatten)]
    Tables(tables::Command),
    /// List, decode and encode SPIR-V debug instructions
    #[command(subcommand)]
    Debuginfo(debuginfo::Command),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Arguments {
    /// Exits on `--help`, on `--version` and on a usage error.
    pub fn from_env() -> Self {
        let mut words: Vec<_> = env::args_os().collect();
        words.iter_mut().take_while(|word| *word != "--").for_each(shield_negative_number);
        let arguments = Self::try_parse_from(&words).unwrap_or_else(|error| {
            // clap quotes the argument at fault, so have it find the fault in a harmless copy.
            let harmless = words.iter().map(|word| Escaped(word.to_string_lossy()).to_string());
            Self::try_parse_from(harmless).err().unwrap_or(error).exit()
        });
        let is_lookup = arguments.as_type.is_some() || !arguments.queries.is_empty();
        if is_lookup && arguments.command.is_some() {
            let message = "a look-up cannot be combined with a command; run them one at a time";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit()
        }
        arguments
    }
}

/// A leading space keeps clap from taking `-30,` or `-0x1E` for options. Its own setting covers
/// only plain numbers, and the one for all hyphens would swallow a later `--json`.
fn shield_negative_number(word: &mut OsString) {
    if let [b'-', b'0'..=b'9', ..] = word.as_encoded_bytes() {
        *word = OsString::from_iter([" ".as_ref(), word.as_os_str()]);
    }
}

fn query(text: &str) -> Result<String, String> {
    match text.trim() {
        "" => Err("it is empty".into()),
        text if text.len() > MAX_QUERY_BYTES => {
            Err(format!("it is longer than the limit of {MAX_QUERY_BYTES} bytes"))
        }
        text => Ok(text.to_owned()),
    }
}

fn version() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "{version} (OpenCL-Headers {}, SPIRV-Headers {})",
        clnames::OPENCL_HEADERS,
        clnames::SPIRV_HEADERS
    )
}
