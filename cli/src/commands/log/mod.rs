//! `clnames log`: copies a log, and explains the OpenCL errors in it.

mod copy;
mod finding;
pub mod scan;
mod summary;
mod tally;

use std::{
    cell::LazyCell,
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;

use self::{
    copy::Copier,
    finding::Row,
    scan::{Event, Failure},
    tally::{Gap, Tally},
};
use crate::{
    commands::Outcome,
    output::{Output, json::Rows, say},
    recognise::{Finding, Grade},
    text::{
        argument,
        input::{self, STDIN},
    },
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The logs to read; `-` is standard input
    #[arg(value_name = "FILE", default_value = STDIN, value_parser = argument::path())]
    files: Vec<PathBuf>,

    /// Print only the distinct errors, each with its count and its first line
    #[arg(long)]
    summary: bool,
}

/// What is printed while the logs are read.
enum Form {
    /// The log itself, with each finding below its line.
    Annotated(Copier),
    /// Each error as soon as it is found, so that none is kept in memory.
    Json(Rows),
    Summary,
}

struct Report<'a> {
    out: &'a mut Output,
    form: Form,
    tally: Tally,
}

pub fn run(out: &mut Output, arguments: &Arguments) -> Result<Outcome> {
    out.stop_at_closed_pipe();
    let form = match (arguments.summary, out.json) {
        (true, _) => Form::Summary,
        (false, true) => Form::Json(Rows::start(out, "findings", "")?),
        (false, false) => Form::Annotated(Copier::new()),
    };
    let mut report = Report { out, form, tally: Tally::default() };
    let mut outcome = Outcome::Success;
    for path in &arguments.files {
        let file = path.to_string_lossy();
        let result = report.read(path);
        if !result.as_ref().is_ok_and(Vec::is_empty) {
            report.prepare_for_warning()?;
        }
        let reasons = match result {
            Ok(reasons) if arguments.summary => reasons,
            Ok(reasons) => {
                reasons.iter().for_each(|reason| say("warning", format_args!("{file}: {reason}")));
                reasons
            }
            Err(Failure::Read(error)) => {
                say("error", format_args!("cannot read {file}: {error}"));
                outcome = Outcome::Failure;
                vec![format!("it could not be read: {error}")]
            }
            Err(Failure::Write(error)) => return Err(error.into()),
        };
        report
            .tally
            .gaps
            .extend(reasons.into_iter().map(|reason| Gap { file: file.to_string(), reason }));
    }
    report.finish()?;
    Ok(outcome)
}

impl Report<'_> {
    /// Reads one log, and returns the reasons why it may have more errors than were found.
    fn read(&mut self, path: &Path) -> Result<Vec<String>, Failure> {
        let mut log = BufReader::new(input::decode(input::open(path).map_err(Failure::Read)?));
        if input::is_stdout(path) {
            // A summary is written at the end, so it may be appended to its log.
            let is_emptied = log.fill_buf().map_err(Failure::Read)?.is_empty();
            if is_emptied || !matches!(self.form, Form::Summary) {
                let cause = "it is also the output; write to another file";
                return Err(Failure::Read(io::Error::other(cause)));
            }
        }
        if let Form::Annotated(copier) = &mut self.form {
            copier.end_line(self.out).map_err(Failure::Write)?;
        }
        let file = path.to_string_lossy();
        let unsearched = scan::scan(log, |event| match (event, &mut self.form) {
            (Event::Pause, _) => self.out.flush(),
            (Event::Text(text), Form::Annotated(copier)) => copier.copy(self.out, text),
            (Event::Text(_), _) => Ok(()),
            (Event::Findings { line, number, findings }, _) => {
                self.add(&file, number, line, findings)
            }
        })?;
        Ok(unsearched.reasons())
    }

    /// A warning goes to the same terminal as the copy, whose colours could hide it.
    fn prepare_for_warning(&mut self) -> io::Result<()> {
        if let Form::Annotated(copier) = &mut self.form {
            copier.reset_colours(self.out)?;
        }
        self.out.flush()
    }

    fn add(
        &mut self,
        file: &str,
        number: u64,
        line: &[u8],
        findings: &[Finding],
    ) -> io::Result<()> {
        let Self { out, form, tally } = self;
        if let Form::Annotated(copier) = form {
            copier.copy(out, line)?;
            copier.end_line(out)?;
            copier.reset_colours(out)?;
        }
        let excerpt = LazyCell::new(|| tally::excerpt(line));
        for finding in findings {
            let needs_advice = tally.count(*finding, file, number, || excerpt.clone());
            match form {
                Form::Annotated(_) => finding::annotate(out, finding, needs_advice)?,
                Form::Json(rows) if finding.grade == Grade::Error => {
                    rows.push(out, &Row::new(file, number, finding))?;
                }
                Form::Json(_) | Form::Summary => {}
            }
        }
        Ok(())
    }

    fn finish(self) -> io::Result<()> {
        let Self { out, form, tally } = self;
        match form {
            Form::Annotated(_) => Ok(()),
            Form::Json(mut rows) => {
                rows.next_list(out, "possible", &tally.rows(Grade::Possible))?;
                rows.next_list(out, "unread", &tally.gaps)?;
                rows.finish(out)
            }
            Form::Summary => summary::print(out, &tally),
        }
    }
}
