//! Turns a value that was one integer into text.

use core::fmt::{self, Write};

use super::{Meaning, Value};
use crate::Error;

impl Meaning {
    /// Writes what [`decode`](Self::decode) gave.
    #[inline]
    pub fn write(self, value: &Value, out: &mut dyn Write) -> fmt::Result {
        match *value {
            Value::Handle(0) => out.write_str("NULL"),
            Value::Handle(address) => write!(out, "{address:#x}"),
            Value::Float(number) => write!(out, "{number:?}"),
            Value::Version(version) => write!(out, "{version}"),
            _ => value.integer().map_or(Ok(()), |number| self.write_integer(number, out)),
        }
    }

    #[inline]
    fn write_integer(self, number: i128, out: &mut dyn Write) -> fmt::Result {
        match (self, number) {
            (Self::Number, _) | (Self::Key(_), 0) => write!(out, "{number}"),
            (Self::Handle | Self::OptionalHandle | Self::Float | Self::Version, _) => {
                write!(out, "{number:#x}")
            }
            (Self::Named(info) | Self::Key(info), _) => info.write(number, out),
            (Self::ExecutionStatus(states), _) => {
                // A few errors are positive.
                let error = i32::try_from(number).ok().and_then(|code| Error::try_from(code).ok());
                match error.filter(|error| number < 0 || error.name().is_some()) {
                    Some(error) => write!(out, "{error}"),
                    None => states.write(number, out),
                }
            }
        }
    }
}
