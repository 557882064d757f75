//! The frame of a SPIR-V module, which no revision can change. The tests hold these
//! numbers against the assembler.

pub(super) const MAGIC: u32 = 0x0723_0203;
pub(super) const HEADER_WORDS: usize = 5;

pub(super) const STRING: u16 = 7;
pub(super) const EXT_INST_IMPORT: u16 = 11;
pub(super) const EXT_INST: u16 = 12;
pub(super) const TYPE_INT: u16 = 21;
pub(super) const CONSTANT: u16 = 43;
pub(super) const EXT_INST_WITH_FORWARD_REFS: u16 = 4433;

/// The words of an `OpExtInst` before its instruction number: opcode, type, result and set.
pub(super) const EXT_INST_PREFIX: usize = 4;
/// The most words that a debug instruction can have, from its number on.
pub(super) const MAX_WORDS: usize = u16::MAX as usize - EXT_INST_PREFIX;
