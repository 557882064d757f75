//! Instructions to text.

use core::fmt::{self, Display, Write};

use super::{Decoded, ExtInst, Value, grammar::Expected};

impl Display for Decoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Line::new(f);
        line.instruction(self)?;
        line.flush()
    }
}

impl Display for ExtInst<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Line::new(f);
        line.number(b"%", self.result_id())?;
        line.write_str(" = ")?;
        line.write_str(self.opcode_name())?;
        line.number(b" %", self.result_type())?;
        line.number(b" %", self.set_id())?;
        line.write_str(" ")?;
        line.instruction(&self.instruction())?;
        line.flush()
    }
}

const CAPACITY: usize = 256;

/// Gathers the many small pieces of a line. Passing each through the formatter on its own
/// would take most of the time of a listing.
struct Line<'a, 'f> {
    out: &'a mut fmt::Formatter<'f>,
    bytes: [u8; CAPACITY],
    length: usize,
}

impl<'a, 'f> Line<'a, 'f> {
    fn new(out: &'a mut fmt::Formatter<'f>) -> Self {
        Self { out, bytes: [0; CAPACITY], length: 0 }
    }

    fn instruction(&mut self, instruction: &Decoded) -> fmt::Result {
        let (set, number, operands) = (instruction.set(), instruction.number(), instruction.walk());
        match set.declaration(number) {
            // Only a raw word lets the assembler end an instruction early.
            Some((name, specs))
                if operands.len() == 0 && Expected::new(specs).required().is_some() =>
            {
                return write!(self, "!{number} ; {name}");
            }
            Some((name, _)) => self.write_str(name)?,
            None if set.is_non_semantic() => self.number(b"", number)?,
            None => self.number(b"!", number)?,
        }
        let mut names_allowed = true;
        for (operand, missing) in operands {
            match (operand.value(), missing) {
                (Value::Id(id), None) => self.number(b" %", id)?,
                (Value::Literal(number), None) => self.number(b" ", number)?,
                (Value::Named(type_info, word), None)
                    if names_allowed && type_info.is_known(word.into()) =>
                {
                    self.write_str(" ")?;
                    type_info.write(word.into(), self)?;
                }
                _ => {
                    names_allowed = false;
                    self.number(b" !", operand.word())?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn number<const N: usize>(&mut self, prefix: &[u8; N], mut number: u32) -> fmt::Result {
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        let (before, digits) = self.take(N + digits)?.split_at_mut(N);
        before.copy_from_slice(prefix);
        for digit in digits.iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        Ok(())
    }

    /// Room for `count` bytes, at most `CAPACITY`.
    #[inline]
    fn take(&mut self, count: usize) -> Result<&mut [u8], fmt::Error> {
        if self.length + count > CAPACITY {
            self.flush()?;
        }
        self.length += count;
        Ok(&mut self.bytes[self.length - count..self.length])
    }

    fn flush(&mut self) -> fmt::Result {
        let text = core::str::from_utf8(&self.bytes[..core::mem::take(&mut self.length)]);
        self.out.write_str(text.map_err(|_| fmt::Error)?)
    }
}

impl Write for Line<'_, '_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.len() > CAPACITY {
            self.flush()?;
            return self.out.write_str(text);
        }
        self.take(text.len())?.copy_from_slice(text.as_bytes());
        Ok(())
    }
}
