//! `debuginfo decode` and `debuginfo encode`.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};
use clnames::spirv;
use serde::Serialize;

use super::{Conversion, deviations::Tally};
use crate::{
    Outcome,
    output::{Output, say},
};

/// More than the longest instruction needs.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub enum Direction {
    Decode,
    Encode,
}

/// An instruction in the JSON form.
#[derive(Serialize)]
struct Converted {
    text: String,
    words: Vec<u32>,
}

pub fn run(out: &mut Output, conversion: &Conversion, direction: Direction) -> Result<Outcome> {
    let (mut all, mut is_clean) = (Vec::new(), true);
    let interactive = conversion.instruction.is_empty() && io::stdin().is_terminal();
    let mut convert = |place: &str, line: &str| {
        let words = match direction {
            Direction::Decode => words(line)?,
            Direction::Encode => spirv::encode(conversion.set, line)?,
        };
        let instruction = spirv::decode(conversion.set, &words)?;
        match direction {
            _ if out.json => {
                all.push(Converted { text: instruction.to_string(), words: words.clone() })
            }
            Direction::Decode => writeln!(out, "{instruction}")?,
            Direction::Encode => {
                writeln!(out, "{}", words.iter().map(u32::to_string).collect::<Vec<_>>().join(" "))?
            }
        }
        if interactive || instruction.strict().is_err() {
            out.flush()?;
        }
        let mut tally = Tally::default();
        instruction.deviations().for_each(|deviation| tally.add(&instruction, deviation));
        is_clean &= tally.report(place, conversion.strict) == Outcome::Success;
        anyhow::Ok(())
    };

    if conversion.instruction.is_empty() {
        if interactive {
            say("note", "type one instruction on each line, and end with Ctrl-D");
        }
        each_line(|number, line| convert(&format!("line {number}: "), line))?;
    } else {
        convert("", &conversion.instruction.join(" "))?;
    }
    if out.json {
        out.document("instructions", all)?;
    }
    Ok(Outcome::success_if(is_clean))
}

/// Passes over a BOM, empty lines and lines that are only a comment.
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

/// Words in decimal or hex, as a debugger or a Rust or C array prints them.
fn words(line: &str) -> Result<Vec<u32>> {
    let tokens = line
        .split(|c: char| c.is_whitespace() || ",[]{}".contains(c))
        .filter(|token| !token.is_empty());
    let word = |token: &str| {
        let word = match token.strip_prefix("0x").or_else(|| token.strip_prefix("0X")) {
            Some(hex) => u32::from_str_radix(hex, 16),
            None => token.parse(),
        };
        word.ok().with_context(|| {
            format!("found {:?}, expected a word from 0 to {}", format!("{token:.80}"), u32::MAX)
        })
    };
    tokens.map(word).collect()
}
