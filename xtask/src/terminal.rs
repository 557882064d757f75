//! All output. Text from headers, git and paths passes through here, and cannot steer a terminal.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Context, Result};

/// Progress, on stderr.
pub fn say(message: impl Display) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", escape(&message.to_string(), "\n"));
}

/// A result, on stdout. A closed pipe is no error.
pub fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(escape(text, "\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to stdout"),
    }
}

/// Writes each control character but the `allowed` ones as `\u001b`, which is also valid in JSON.
pub fn escape(text: &str, allowed: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && !allowed.contains(c) {
            escaped.push_str(&format!("\\u{:04x}", u32::from(c)));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
