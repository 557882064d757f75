//! The JSON form of `debuginfo list`.
//!
//! It is written piece by piece. One instruction may use a long string thousands of times, so
//! even a single row can be far larger than the module.

use std::{borrow::Cow, io};

use clnames::spirv::{Deviation, ExtInst, Operand, Resolved, Resolver, Value};
use serde::Serialize;

use crate::output::{
    Output,
    json::{List, Rows, Text},
};

/// Writes one instruction of `list`, all on one line.
pub fn write_row(
    out: &mut Output,
    rows: &mut Rows,
    line: ExtInst,
    resolver: Option<&Resolver>,
    deviations: &[Deviation],
) -> io::Result<()> {
    let instruction = line.instruction();
    let row = Row {
        offset: line.offset(),
        id: line.result_id(),
        set: instruction.set().name(),
        number: instruction.number(),
        name: instruction.name(),
        text: Text(line),
        operands: List(|| instruction.operands().map(|operand| Cell::new(operand, resolver))),
        deviations: List(|| deviations.iter().map(Text)),
    };
    rows.push(out, &row)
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
