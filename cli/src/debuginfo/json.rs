//! The JSON forms of the `debuginfo` commands.
//!
//! They are written piece by piece. One instruction may use a long string thousands of times, so
//! even a single row can be far larger than the module.

use std::{
    borrow::Cow,
    fmt::Display,
    io::{self, Write},
};

use clnames::spirv::{Decoded, ExtInst, Operand, Resolved, Resolver, Value};
use serde::{Serialize, Serializer};

use crate::output::{Output, SCHEMA};

/// Writes one instruction of `list`, all on one line.
pub fn write_row(out: &mut Output, line: ExtInst, resolver: Option<&Resolver>) -> io::Result<()> {
    let instruction = line.instruction();
    let row = Row {
        offset: line.offset(),
        id: line.result_id(),
        set: instruction.set().name(),
        number: instruction.number(),
        name: instruction.name(),
        text: Text(line),
        operands: List(|| instruction.operands().map(|operand| Cell::new(operand, resolver))),
        deviations: List(|| line.deviations().map(Text)),
    };
    Ok(serde_json::to_writer(Escaping(out), &row)?)
}

/// Writes the result of `decode` and `encode`.
pub fn write_conversions<'a>(
    out: &mut Output,
    instructions: impl Iterator<Item = Decoded<'a>> + Clone,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Document<Instructions> {
        schema: u32,
        instructions: Instructions,
    }

    #[derive(Serialize)]
    struct Converted<'a> {
        text: Text<Decoded<'a>>,
        words: Vec<u32>,
    }

    let converted = |it: Decoded<'a>| Converted { text: Text(it), words: it.words().collect() };
    let instructions = List(|| instructions.clone().map(converted));
    serde_json::to_writer_pretty(Escaping(out), &Document { schema: SCHEMA, instructions })?;
    writeln!(out)
}

/// An instruction of a module.
#[derive(Serialize)]
struct Row<'a, Operands, Deviations> {
    offset: usize,
    id: u32,
    set: &'static str,
    number: u32,
    name: Option<&'static str>,
    text: Text<ExtInst<'a>>,
    operands: Operands,
    deviations: Deviations,
}

/// An operand of a [`Row`].
#[derive(Default, Serialize)]
struct Cell<'a> {
    name: Option<&'static str>,
    word: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    string: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    integer: Option<i128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl<'a> Cell<'a> {
    fn new(operand: Operand, resolver: Option<&Resolver<'a>>) -> Self {
        let name = operand.spec().map(|spec| spec.name());
        let mut cell = Self { name, word: operand.word(), ..Self::default() };
        match resolver.and_then(|resolver| resolver.resolve_operand(operand)) {
            Some(Resolved::String(text)) => cell.string = Some(text),
            Some(Resolved::Integer(number)) => cell.integer = Some(number),
            _ => {}
        }
        match resolver.map_or(operand, |resolver| resolver.typed(operand)).value() {
            Value::Named(type_info, word) if type_info.is_known(word.into()) => {
                cell.text = Some(type_info.display(word.into()).to_string());
            }
            _ => {}
        }
        cell
    }
}

/// Serializes a value as the string that it displays as.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serializes the items that a function yields as a list, without collecting them.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Escapes the characters that JSON allows in a string, but that could steer a terminal.
struct Escaping<'a>(&'a mut Output);

impl Write for Escaping<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        // Most pieces are keys and punctuation, which would be slow to decode one by one.
        if bytes.iter().all(|byte| matches!(byte, b' '..=b'~')) {
            return self.0.write_all(bytes);
        }
        // serde_json never splits a character between two writes.
        self.0.json_text(&String::from_utf8_lossy(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
