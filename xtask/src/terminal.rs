//! All output. Text from headers, git and paths passes through here, and cannot steer a terminal.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Context, Result};
use clnames_codegen::text::is_unsafe;

/// Writes a line of progress to stderr.
pub fn say(message: impl Display) {
    // If stderr is closed, there is no way to report that.
    let _ = writeln!(io::stderr(), "{}", escape_lines(&message.to_string()));
}

/// Writes a result to stdout. A reader that stops early, as `head` does, is not an error.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout();
    match stdout.write_all(escape_lines(text).as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to stdout"),
    }
}

/// Writes each unsafe character, a line feed too, like `\u001b`. That is also valid in JSON.
pub fn escape(line: &str) -> String {
    let mut escaped = String::with_capacity(line.len());
    for c in line.chars() {
        if is_unsafe(c) {
            escaped.push_str(&format!("\\u{:04x}", u32::from(c)));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

fn escape_lines(text: &str) -> String {
    text.split('\n').map(escape).collect::<Vec<_>>().join("\n")
}
