//! Prints instructions in the syntax of SPIR-V assembly.

use core::fmt::{self, Display, Write};

use super::{Decoded, ExtInst, Resolved, Resolver, Value, buffer::LineBuffer};

impl Display for Decoded<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LineBuffer::display(|line| write_instruction(line, self)).fmt(f)
    }
}

impl Display for ExtInst<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = LineBuffer::display(|line| {
            write_prefix(line, self)?;
            write_instruction(line, &self.instruction())
        });
        text.fmt(f)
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
        LineBuffer::display(move |out| self.write_resolved(out, line))
    }

    #[inline]
    fn write_resolved(&self, line: &mut LineBuffer, ext_inst: ExtInst) -> fmt::Result {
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

/// Writes the start of a line, such as `%94 = OpExtInst %3 %2 `.
#[inline]
fn write_prefix(line: &mut LineBuffer, ext_inst: &ExtInst) -> fmt::Result {
    line.number("%", ext_inst.result_id())?;
    line.write_str(" = ")?;
    line.write_str(ext_inst.opcode_name())?;
    line.number(" %", ext_inst.result_type())?;
    line.number(" %", ext_inst.set_id())?;
    line.write_str(" ")
}

/// Writes the name of an instruction, or its number as a raw word if it has no name.
#[inline]
pub(super) fn write_name(line: &mut LineBuffer, instruction: &Decoded) -> fmt::Result {
    match instruction.name() {
        Some(name) => line.write_str(name),
        None => write!(line, "!{}", instruction.number()),
    }
}

/// Writes text that assembles back to the same words.
///
/// The assembler accepts a deviation only after a raw word, and from there on it accepts no names.
#[inline]
fn write_instruction(line: &mut LineBuffer, instruction: &Decoded) -> fmt::Result {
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

/// Writes a space and a value. When inlined, its `match` merges with the one that made the value.
#[inline(always)]
fn write_value(line: &mut LineBuffer, value: Value) -> Result<Form, fmt::Error> {
    match value {
        Value::Id(id) => line.number(" %", id)?,
        Value::Literal(number) => line.number(" ", number)?,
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
