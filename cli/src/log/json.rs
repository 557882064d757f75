//! `log --json`: every finding, printed as soon as it is found so that none is kept in memory.

use std::io::{self, Write};

use serde::Serialize;

use super::{Report, scan::Event};
use crate::{
    output::{Output, SCHEMA},
    recognise::Finding,
};

/// A finding in the JSON forms.
#[derive(Serialize)]
pub struct Row<'a> {
    file: &'a str,
    line: u64,
    value: i128,
    name: &'static str,
    source: Option<&'static str>,
    function: Option<&'static str>,
}

impl<'a> Row<'a> {
    pub fn new(file: &'a str, line: u64, finding: &Finding) -> Self {
        let Finding { code, function } = *finding;
        let function = function.map(|function| function.name());
        Self { file, line, value: code.value(), name: code.name(), source: code.source(), function }
    }
}

pub struct Stream {
    /// What goes before the next row.
    separator: &'static str,
}

impl Stream {
    pub fn start(out: &mut Output) -> io::Result<Self> {
        write!(out, "{{\"schema\":{SCHEMA},\"findings\":[")?;
        Ok(Self { separator: "\n" })
    }
}

impl Report for Stream {
    fn add(&mut self, out: &mut Output, file: &str, event: Event) -> io::Result<()> {
        let Event::Errors { number, findings, .. } = event else { return Ok(()) };
        for finding in findings {
            out.write_all(self.separator.as_bytes())?;
            out.json_text(&serde_json::to_string(&Row::new(file, number, finding))?)?;
            self.separator = ",\n";
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "\n]}}")
    }
}
