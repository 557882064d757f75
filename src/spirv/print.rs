//! Prints instructions in the syntax of SPIR-V assembly.

use core::fmt::{self, Display, Write};

use super::{Decoded, ExtInst, Resolved, Resolver, Value};
use crate::support::pad;

impl Display for Decoded<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |line| write_instruction(line, self))
    }
}

impl Display for ExtInst<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |line| {
            write_prefix(line, self)?;
            write_instruction(line, &self.instruction())
        })
    }
}

impl<'a> Resolver<'a> {
    /// Prints an instruction with strings and integers in place of their ids. The text is meant
    /// for people, and does not assemble.
    ///
    /// ```text
    /// %94 = OpExtInst %3 %2 DebugTypedef "real" %93 %84 0 0 %85
    /// ```
    #[inline]
    #[must_use]
    pub fn display<'b>(&'b self, line: ExtInst<'b>) -> impl Display + use<'a, 'b> {
        Printer(move |out: &mut dyn Write| self.write_resolved(out, line))
    }

    #[inline]
    fn write_resolved(&self, line: &mut dyn Write, ext_inst: ExtInst) -> fmt::Result {
        write_prefix(line, &ext_inst)?;
        write_name(line, &ext_inst.instruction())?;
        for operand in ext_inst.instruction().operands() {
            match self.resolve_operand(operand) {
                // `Debug` quotes the text, and escapes what could steer a terminal.
                Some(Resolved::String(text)) => write!(line, " {text:?}")?,
                Some(Resolved::Integer(number)) => write!(line, " {number}")?,
                None => _ = write_value(line, operand.value())?,
            }
        }
        Ok(())
    }
}

/// Displays what a function writes.
pub(super) struct Printer<F>(pub F);

impl<F: Fn(&mut dyn Write) -> fmt::Result> Display for Printer<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &self.0)
    }
}

/// Writes the start of a line, such as `%94 = OpExtInst %3 %2 `.
#[inline]
fn write_prefix(line: &mut dyn Write, ext_inst: &ExtInst) -> fmt::Result {
    let (id, opcode) = (ext_inst.result_id(), ext_inst.opcode_name());
    write!(line, "%{id} = {opcode} %{} %{} ", ext_inst.result_type(), ext_inst.set_id())
}

/// Writes the name of an instruction, or its number as a raw word if it has no name.
#[inline]
pub(super) fn write_name(line: &mut dyn Write, instruction: &Decoded) -> fmt::Result {
    match instruction.name() {
        Some(name) => line.write_str(name),
        None => write!(line, "!{}", instruction.number()),
    }
}

/// Writes text that assembles back to the same words.
///
/// The assembler accepts a deviation only after a raw word, and from there on it accepts no names.
#[inline]
fn write_instruction(line: &mut dyn Write, instruction: &Decoded) -> fmt::Result {
    let (set, number) = (instruction.set(), instruction.number());
    let (name, specs) = set.declaration(number).unzip();
    let mut operands = instruction.operands_as(specs.unwrap_or_default());
    match name {
        Some(name) if operands.missing().is_some() => return write!(line, "!{number} ; {name}"),
        Some(name) => line.write_str(name)?,
        None if set.is_non_semantic() => write!(line, "{number}")?,
        None => write!(line, "!{number}")?,
    }
    let mut names_allowed = true;
    while let Some(operand) = operands.next() {
        let ends_early = operands.missing().is_some();
        let value = match operand.value() {
            Value::Named(_, word) if !names_allowed => Value::Raw(word),
            _ if ends_early => Value::Raw(operand.word()),
            value => value,
        };
        names_allowed &= write_value(line, value)? != Form::Raw;
    }
    Ok(())
}

/// How [`write_value`] wrote a value.
#[derive(PartialEq)]
enum Form {
    Ordinary,
    /// As a raw word, such as `!7`.
    Raw,
}

/// Writes a space and a value.
#[inline]
fn write_value(line: &mut dyn Write, value: Value) -> Result<Form, fmt::Error> {
    match value {
        Value::Id(id) => write!(line, " %{id}")?,
        Value::Literal(number) => write!(line, " {number}")?,
        Value::Named(type_info, word) if type_info.is_known(word.into()) => {
            line.write_str(" ")?;
            type_info.write(word.into(), line)?;
        }
        Value::Named(_, word) | Value::Raw(word) => {
            write!(line, " !{word}")?;
            return Ok(Form::Raw);
        }
    }
    Ok(Form::Ordinary)
}
