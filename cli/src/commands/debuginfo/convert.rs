//! `debuginfo decode` and `debuginfo encode`, which convert between words and text.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};
use clnames::spirv::{self, Decoded};
use serde::Serialize;

use super::{Conversion, deviations::Tally};
use crate::{
    commands::Outcome,
    output::{Output, say},
    text::number,
};

/// This is more than the longest instruction needs.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub enum Direction {
    Decode,
    Encode,
}

#[derive(Serialize)]
struct Converted {
    text: String,
    words: Vec<u32>,
}

pub fn run(out: &mut Output, conversion: &Conversion, direction: Direction) -> Result<Outcome> {
    let Conversion { set, strict, instruction: ref arguments } = *conversion;
    let is_interactive = arguments.is_empty() && io::stdin().is_terminal();
    // JSON is held until the input ends, so that a bad line never leaves half a document.
    let (mut held, mut is_clean) = (Vec::new(), true);
    if !strict {
        out.stop_at_closed_pipe();
    }

    let mut convert = |prefix: &str, line: &str| {
        let words = match direction {
            Direction::Decode => parse_words(line)?,
            Direction::Encode => spirv::encode(set, line)?,
        };
        let instruction = spirv::decode(set, &words)?;
        if out.json {
            held.push(Converted { text: instruction.to_string(), words: words.clone() });
        } else {
            write_line(out, instruction, direction)?;
            // A warning should appear below the line that it is about.
            if is_interactive || instruction.strict().is_err() {
                out.flush()?;
            }
        }
        let mut tally = Tally::default();
        tally.extend(instruction.deviations());
        is_clean &= tally.report(prefix, strict) == Outcome::Success;
        anyhow::Ok(())
    };

    if arguments.is_empty() {
        if is_interactive {
            say("note", "type one instruction on each line, and end with Ctrl-D");
        }
        each_line(|number, line| convert(&format!("line {number}: "), line))?;
    } else {
        convert("", &arguments.join(" "))?;
    }
    if out.json {
        out.document("instructions", held)?;
    }
    Ok(Outcome::success_if(is_clean))
}

fn write_line(out: &mut Output, instruction: Decoded, direction: Direction) -> io::Result<()> {
    match direction {
        Direction::Decode => writeln!(out, "{instruction}"),
        Direction::Encode => {
            let words: Vec<_> = instruction.words().map(|word| word.to_string()).collect();
            writeln!(out, "{}", words.join(" "))
        }
    }
}

/// Calls `convert` with each line of stdin and its number. Skips a BOM, empty lines and comments.
fn each_line(mut convert: impl FnMut(usize, &str) -> Result<()>) -> Result<()> {
    let mut stdin = io::stdin().lock();
    for number in 1.. {
        let mut bytes = Vec::new();
        let count = stdin
            .by_ref()
            .take(MAX_LINE_BYTES + 1)
            .read_until(b'\n', &mut bytes)
            .context("cannot read stdin")?;
        if count == 0 {
            break;
        }
        ensure!(
            count as u64 <= MAX_LINE_BYTES,
            "line {number}: longer than the limit of 1 MiB; give one instruction on each line"
        );
        ensure!(
            !bytes.contains(&0),
            "line {number}: not UTF-8 text; save it as UTF-8, or read a module with `debuginfo list`"
        );
        let line = String::from_utf8_lossy(&bytes);
        // A lone CR ends a line too, or two instructions would be read as one.
        let pieces = line.trim_start_matches('\u{feff}').split('\r').map(str::trim);
        for piece in pieces.filter(|piece| !piece.is_empty() && !piece.starts_with(';')) {
            convert(number, piece).with_context(|| format!("line {number}"))?;
        }
    }
    Ok(())
}

/// Reads words in decimal or hex, as a debugger prints them or as they stand in a Rust or C array.
fn parse_words(line: &str) -> Result<Vec<u32>> {
    let tokens = line
        .split(|c: char| c.is_whitespace() || ",[]{}".contains(c))
        .filter(|token| !token.is_empty());
    let word = |token: &str| {
        let number = number::leading(token.trim_start_matches('+'));
        let word = number.and_then(|(word, rest)| word.try_into().ok().filter(|_| rest.is_empty()));
        word.with_context(|| {
            format!("found {:?}, expected a word from 0 to {}", format!("{token:.80}"), u32::MAX)
        })
    };
    tokens.map(word).collect()
}
