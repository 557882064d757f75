//! Reads the places that `debuginfo locate` is asked about.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context, Result, ensure};
use clnames::spirv::Place;

use super::Locate;
use crate::text::{input, number};

pub const EXPECTED: &str = "give a numeric id such as %171, as `spirv-dis --raw-id` prints it, a \
                            message of spirv-val in quotes, --instruction or --offset";

/// The places among the arguments, or on stdin if there are none.
pub fn read(options: &Locate) -> Result<Vec<Place>> {
    let mut places = Vec::new();
    for text in &options.places {
        places.extend(parse(text)?);
    }
    places.extend(options.instruction.iter().copied().map(Place::Instruction));
    places.extend(options.offset.iter().copied().map(Place::Offset));
    if !places.is_empty() || input::is_stdin(&options.file) || io::stdin().is_terminal() {
        return Ok(places);
    }
    let mut bytes = Vec::new();
    input::decode(io::stdin().lock()).read_to_end(&mut bytes).context("cannot read stdin")?;
    parse(&String::from_utf8_lossy(&bytes))
}

/// The place of each message of `spirv-val`, or if there is none, the id that starts each line.
fn parse(text: &str) -> Result<Vec<Place>> {
    let messages: Vec<_> = text.lines().filter_map(place_of_message).collect();
    if !messages.is_empty() {
        return Ok(messages);
    }
    let mut places = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        // The rest of an instruction may follow its result.
        let ids = line.split_once(" = ").map_or(line, |(result, _)| result);
        for word in ids.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            let id = word.strip_prefix('%').unwrap_or(word).parse();
            ensure!(id.is_ok(), "{:?} is not a place; {EXPECTED}", format!("{line:.80}"));
            places.push(Place::Id(id?));
        }
    }
    Ok(places)
}

/// `spirv-val` writes `error: line 12: …`, where the number counts instructions.
fn place_of_message(line: &str) -> Option<Place> {
    let (before, rest) = line.split_once("line ")?;
    let starts_message = matches!(before.trim_end().chars().last(), None | Some(':'));
    let digits = rest.split(':').next().filter(|_| starts_message)?;
    digits.trim().parse().ok().map(Place::Instruction)
}

/// The parser for a number in decimal or hex.
pub fn count(text: &str) -> Result<usize, &'static str> {
    let whole = number::leading(text).filter(|(_, rest)| rest.is_empty());
    whole
        .and_then(|(number, _)| number.try_into().ok())
        .ok_or("expected a number such as 12 or 0xC")
}
