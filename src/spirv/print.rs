//! Instructions to text.

use core::fmt::{self, Display};

use super::{Decoded, ExtInst, Value, grammar::Expected};

impl Display for Decoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, operands) = (self.number(), self.walk());
        match self.set().declaration(number) {
            // Only a raw word lets the assembler end an instruction early.
            Some((name, specs))
                if operands.len() == 0 && Expected::new(specs).required().is_some() =>
            {
                return write!(f, "!{number} ; {name}");
            }
            Some((name, _)) => f.write_str(name)?,
            None if self.set().is_non_semantic() => write!(f, "{number}")?,
            None => write!(f, "!{number}")?,
        }
        let mut names_allowed = true;
        for (operand, missing) in operands {
            match (operand.value(), missing) {
                (Value::Id(id), None) => write!(f, " %{id}")?,
                (Value::Literal(number), None) => write!(f, " {number}")?,
                (Value::Named(type_info, word), None)
                    if names_allowed && type_info.is_known(word.into()) =>
                {
                    write!(f, " {}", type_info.display(word.into()))?;
                }
                _ => {
                    names_allowed = false;
                    write!(f, " !{}", operand.word())?;
                }
            }
        }
        Ok(())
    }
}

impl Display for ExtInst<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (result, ty, set) = (self.result_id(), self.result_type(), self.set_id());
        write!(f, "%{result} = {} %{ty} %{set} {}", self.opcode_name(), self.instruction())
    }
}
