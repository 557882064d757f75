//! What reaches the terminal: colour, tables, JSON, and text from outside made harmless.

use std::{
    env,
    fmt::{self, Display, Write as _},
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
};

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

/// The version of every JSON form that the command prints.
pub const SCHEMA: u32 = 1;

pub const NAME: Style = AnsiColor::Cyan.on_default().bold();
pub const LABEL: Style = Style::new().dimmed();

/// Buffered stdout.
pub struct Output {
    writer: BufWriter<StdoutLock<'static>>,
    is_terminal: bool,
    colour: bool,
    /// Whether `--json` was given.
    pub json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let stdout = io::stdout().lock();
        let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|value| value == "dumb");
        let is_terminal = stdout.is_terminal();
        Self {
            is_terminal,
            colour: is_terminal && !refused,
            writer: BufWriter::with_capacity(1 << 16, stdout),
            json,
        }
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// The lines of `text` after an indent: short ones on a terminal, and in a pipe one for grep.
    pub fn wrap(&self, text: &str, indent: usize) -> Vec<String> {
        const LINE_WIDTH: usize = 79;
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

    /// Aligned columns under their titles. Columns of numbers are aligned to the right.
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

    /// `{"schema": 1, KEY: …}`, indented.
    pub fn document(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Document<'a, T> {
            schema: u32,
            #[serde(flatten)]
            body: std::collections::BTreeMap<&'a str, T>,
        }

        self.json_text(&serde_json::to_string_pretty(&Document {
            schema: SCHEMA,
            body: [(key, value)].into(),
        })?)?;
        writeln!(self)
    }

    /// JSON lets some control characters stand raw in a string; this does not.
    pub fn json_text(&mut self, json: &str) -> io::Result<()> {
        for piece in json.split_inclusive(|c| c != '\n' && is_unsafe(c)) {
            match piece.chars().next_back().filter(|&c| c != '\n' && is_unsafe(c)) {
                Some(c) => write!(self, "{}\\u{:04x}", piece.trim_end_matches(c), u32::from(c))?,
                None => self.write_all(piece.as_bytes())?,
            }
        }
        Ok(())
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

/// One line on stderr, such as `warning: …`.
pub fn say(level: &str, message: impl Display) {
    // With stderr gone there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{level}: {}\n", Escaped(message)).as_bytes());
}

/// Prints with each character that could steer a terminal written as an escape.
pub struct Escaped<T>(pub T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.to_string();
        text.chars().try_for_each(|c| {
            if is_unsafe(c) { write!(f, "{}", c.escape_default()) } else { f.write_char(c) }
        })
    }
}

/// Control characters, and those that reverse the direction of text.
fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
