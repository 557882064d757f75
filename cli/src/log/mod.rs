//! `clnames log`: copies a log, and explains the OpenCL errors in it.

mod annotate;
mod copy;
mod json;
mod scan;
mod summary;

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::Result;

use self::scan::{Event, Failure};
use crate::{
    Outcome,
    output::{Output, say},
    recognise::{Filter, Finding},
};

/// The file name that stands for standard input.
const STDIN: &str = "-";

#[derive(clap::Args)]
pub struct Arguments {
    /// The logs to read; `-` is standard input
    #[arg(value_name = "FILE", default_value = STDIN)]
    files: Vec<PathBuf>,

    /// Print only the distinct errors, each with its count and its first line
    #[arg(long)]
    summary: bool,
}

/// One of the forms that the command can print.
trait Report {
    /// Takes the next event of the log named `file`.
    fn add(&mut self, out: &mut Output, file: &str, event: Event) -> io::Result<()>;

    /// Called once, after the last log.
    fn finish(&mut self, _out: &mut Output) -> io::Result<()> {
        Ok(())
    }
}

/// Two findings are the same error if they have the same code and the same function, since the
/// causes depend on both. The tables bound the number of keys, so a map of them stays small.
type ErrorKey = (&'static str, Option<&'static str>);

fn key(finding: &Finding) -> ErrorKey {
    (finding.code.name(), finding.function.map(|function| function.name()))
}

pub fn run(out: &mut Output, arguments: &Arguments) -> Result<Outcome> {
    out.stop_at_closed_pipe();
    let mut report: Box<dyn Report> = match (arguments.summary, out.json) {
        (true, _) => Box::new(summary::Summary::default()),
        (false, true) => Box::new(json::Stream::start(out)?),
        (false, false) => Box::new(annotate::Annotator::new()),
    };
    let mut filter = Filter::new();
    let mut outcome = Outcome::Success;
    for path in &arguments.files {
        let file = path.to_string_lossy();
        let scanned = open(path).map_err(Failure::Read).and_then(|log| {
            scan::scan(log, &mut filter, |event| match event {
                Event::Pause => io::Write::flush(out),
                event => report.add(out, &file, event),
            })
        });
        match scanned {
            Ok(()) => {}
            Err(Failure::Read(error)) => {
                say("error", format_args!("cannot read {file}: {error}"));
                outcome = Outcome::Failure;
            }
            Err(Failure::Write(error)) => return Err(error.into()),
        }
    }
    report.finish(out)?;
    Ok(outcome)
}

fn open(path: &Path) -> io::Result<impl Read> {
    let log: Box<dyn Read> =
        if path == Path::new(STDIN) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    // Windows PowerShell redirects output as UTF-16, with a byte order mark.
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(decoder.utf8_passthru(true).strip_bom(true).build(log))
}
