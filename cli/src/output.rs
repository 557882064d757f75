//! Everything that the command prints goes through here: colour, wrapped text, tables and JSON.

use std::{
    collections::BTreeMap,
    fmt::Display,
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
pub use clnames::terminal::Escaped;
use clnames::terminal::is_unsafe;
use serde::Serialize;

/// The version of every JSON form that the command prints.
pub const SCHEMA: u32 = 1;

pub const NAME: Style = AnsiColor::Cyan.on_default().bold();
pub const LABEL: Style = Style::new().dimmed();

const LINE_WIDTH: usize = 79;
const LABEL_WIDTH: usize = 9;

/// A label and its text, such as `("origin", "OpenCL 1.0")`.
pub type Fact = (&'static str, String);

/// Buffered stdout.
pub struct Output {
    writer: BufWriter<Stdout>,
    is_terminal: bool,
    colour: bool,
    /// Whether `--json` was given.
    pub json: bool,
}

/// Once the reader has closed the pipe, this discards the output, so that the exit status does not
/// depend on how much was read.
struct Stdout {
    stream: AutoStream<StdoutLock<'static>>,
    reports_closed_pipe: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let stdout = io::stdout().lock();
        let is_terminal = stdout.is_terminal();
        let colour = AutoStream::choice(&stdout) != ColorChoice::Never;
        // Without colour, `paint` adds no codes, so the stream need not search for codes to strip.
        let stream =
            if colour { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
        let stdout = Stdout { stream, reports_closed_pipe: false };
        Self { writer: BufWriter::with_capacity(1 << 16, stdout), is_terminal, colour, json }
    }

    /// Makes a closed pipe an error, which ends the command quietly and successfully. This suits a
    /// command that may read endless input, and whose exit status says nothing about that input.
    pub fn stop_at_closed_pipe(&mut self) {
        self.writer.get_mut().reports_closed_pipe = true;
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Breaks `text` into lines that fit after an indent. In a pipe it stays one line, for grep.
    pub fn wrap(&self, text: &str, indent: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line)
                    if !self.is_terminal || indent + line.len() + word.len() < LINE_WIDTH =>
                {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// Prints each fact that has a text, with the labels in one column and the texts in another.
    pub fn facts(&mut self, indent: usize, facts: &[Fact]) -> io::Result<()> {
        for (label, text) in facts {
            let mut label = *label;
            for line in self.wrap(text, indent + LABEL_WIDTH) {
                let painted = self.paint(LABEL, format_args!("{label:LABEL_WIDTH$}"));
                writeln!(self, "{:indent$}{painted}{line}", "")?;
                label = "";
            }
        }
        Ok(())
    }

    /// Prints columns under their titles, and leaves out empty ones. Numbers align to the right.
    pub fn table<const N: usize>(
        &mut self,
        titles: [&str; N],
        rows: &[[String; N]],
    ) -> io::Result<()> {
        let cells = |column: usize| rows.iter().map(move |row| row[column].as_str());
        let columns: Vec<_> = (0..N)
            .filter(|&column| cells(column).any(|cell| !cell.is_empty()))
            .map(|column| {
                let width =
                    cells(column).chain([titles[column]]).map(|cell| cell.chars().count()).max();
                (column, width.unwrap_or(0), cells(column).all(|cell| cell.parse::<i128>().is_ok()))
            })
            .collect();
        let line = |row: [&str; N]| {
            let padded = columns.iter().map(|&(column, width, is_number)| match is_number {
                true => format!("{:>width$}", row[column]),
                false => format!("{:width$}", row[column]),
            });
            padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        let titles = self.paint(LABEL, line(titles));
        writeln!(self, "{titles}")?;
        rows.iter()
            .try_for_each(|row| writeln!(self, "{}", line(row.each_ref().map(String::as_str))))
    }

    /// Prints the JSON object `{"schema": 1, KEY: VALUE}`.
    pub fn document(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        self.document_of(BTreeMap::from([(key, value)]))
    }

    /// Prints a JSON object with `"schema": 1` and the fields of `body`.
    pub fn document_of(&mut self, body: impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Document<T> {
            schema: u32,
            #[serde(flatten)]
            body: T,
        }

        self.json_text(&serde_json::to_string_pretty(&Document { schema: SCHEMA, body })?)?;
        writeln!(self)
    }

    /// Prints JSON text, and escapes the unsafe characters that JSON itself allows in a string.
    pub fn json_text(&mut self, json: &str) -> io::Result<()> {
        let mut rest = json;
        while let Some((start, c)) = rest.char_indices().find(|&(_, c)| c != '\n' && is_unsafe(c)) {
            write!(self, "{}\\u{:04x}", &rest[..start], u32::from(c))?;
            rest = &rest[start + c.len_utf8()..];
        }
        self.write_all(rest.as_bytes())
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Stdout {
    fn unless_closed<T>(&self, result: io::Result<T>, discarded: T) -> io::Result<T> {
        match result {
            Err(error)
                if error.kind() == io::ErrorKind::BrokenPipe && !self.reports_closed_pipe =>
            {
                Ok(discarded)
            }
            other => other,
        }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.stream.write(bytes);
        self.unless_closed(written, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.stream.flush();
        self.unless_closed(flushed, ())
    }
}

/// Prints one line on stderr, such as `warning: …`.
pub fn say(level: &str, message: impl Display) {
    // If stderr cannot be written, there is nowhere to report that.
    let _ = io::stderr().write_all(format!("{level}: {}\n", Escaped(message)).as_bytes());
}

/// The start of `text`, if it is too long to quote in full.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 400;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
