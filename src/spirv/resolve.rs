//! Ids to the strings and integers that they stand for.

use alloc::{borrow::Cow, vec::Vec};

use super::{
    Module,
    module::{RawInstruction, sorted},
    opcode,
    words::Words,
};

/// An index of a module's `OpString` and `OpConstant` instructions.
#[derive(Clone, Debug)]
pub struct Resolver<'a> {
    words: Words<'a>,
    /// Id and offset, sorted. A table by id would be as large as the file claims its ids are.
    definitions: Vec<(u32, u32)>,
}

/// What an id stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Resolved<'a> {
    /// The text of an `OpString`. Bytes that are not UTF-8 become U+FFFD.
    String(Cow<'a, str>),
    /// The value of an `OpConstant` of up to 64 bits, with the sign of its type.
    Integer(i128),
}

impl<'a> Module<'a> {
    /// Indexes the strings and constants, in one pass and at eight bytes each.
    #[must_use]
    pub fn resolver(&self) -> Resolver<'a> {
        let definition = |raw: RawInstruction| match raw.opcode {
            opcode::STRING | opcode::TYPE_INT => Some((raw.word(1), raw.offset as u32)),
            opcode::CONSTANT => Some((raw.word(2), raw.offset as u32)),
            _ => None,
        };
        let mut definitions = sorted(self.instructions().filter_map(definition).collect());
        definitions.dedup_by_key(|definition| definition.0);
        Resolver { words: self.words(), definitions }
    }
}

impl<'a> Resolver<'a> {
    /// The string or the integer with this id; `None` if it is anything else.
    #[must_use]
    pub fn resolve(&self, id: u32) -> Option<Resolved<'a>> {
        let definition = self.definition(id)?;
        match definition.opcode {
            opcode::STRING => Some(Resolved::String(definition.words.skip(2).string())),
            opcode::CONSTANT => self.integer(definition).map(Resolved::Integer),
            _ => None,
        }
    }

    fn integer(&self, constant: RawInstruction) -> Option<i128> {
        let ty = self.definition(constant.word(1)).filter(|ty| ty.opcode == opcode::TYPE_INT)?;
        let (width, signed) = (ty.word(2), ty.word(3) != 0);
        let high = match width {
            1..=32 => 0,
            33..=64 => constant.words.get(4)?,
            _ => return None,
        };
        // Shifting up and back drops the spare bits, and extends the sign if there is one.
        let spare = u64::BITS - width;
        let bits = (u64::from(high) << 32 | u64::from(constant.word(3))) << spare;
        Some(if signed { (bits as i64 >> spare).into() } else { (bits >> spare).into() })
    }

    fn definition(&self, id: u32) -> Option<RawInstruction<'a>> {
        let position =
            self.definitions.binary_search_by_key(&id, |definition| definition.0).ok()?;
        RawInstruction::at(self.words, self.definitions[position].1 as usize).ok()
    }
}
