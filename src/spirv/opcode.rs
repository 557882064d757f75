//! The parts of core SPIR-V that the module reader relies on.
//!
//! No revision of SPIR-V can change these numbers. The conformance tests compare them with the
//! assembler and with the core grammar.

pub(super) const MAGIC: u32 = 0x0723_0203;
pub(super) const HEADER_WORDS: usize = 5;
/// The position of the header word whose upper half identifies the tool that wrote the module.
pub(super) const GENERATOR_WORD: usize = 2;

pub(super) const UNDEF: u16 = 1;
pub(super) const SOURCE_CONTINUED: u16 = 2;
pub(super) const SOURCE: u16 = 3;
pub(super) const NAME: u16 = 5;
pub(super) const STRING: u16 = 7;
pub(super) const LINE: u16 = 8;
pub(super) const EXT_INST_IMPORT: u16 = 11;
pub(super) const EXT_INST: u16 = 12;
pub(super) const TYPE_VOID: u16 = 19;
pub(super) const TYPE_INT: u16 = 21;
pub(super) const TYPE_FLOAT: u16 = 22;
pub(super) const TYPE_STRUCT: u16 = 30;
pub(super) const CONSTANT_TRUE: u16 = 41;
pub(super) const CONSTANT_FALSE: u16 = 42;
pub(super) const CONSTANT: u16 = 43;
pub(super) const FUNCTION: u16 = 54;
pub(super) const FUNCTION_PARAMETER: u16 = 55;
pub(super) const FUNCTION_END: u16 = 56;
pub(super) const VARIABLE: u16 = 59;
pub(super) const NO_LINE: u16 = 317;
pub(super) const UNTYPED_VARIABLE: u16 = 4418;
pub(super) const EXT_INST_WITH_FORWARD_REFS: u16 = 4433;

/// The words of an `OpExtInst` before its instruction number: opcode, type, result and set.
pub(super) const EXT_INST_PREFIX: usize = 4;
/// The most words that a debug instruction can have, from its number on.
pub(super) const MAX_WORDS: usize = u16::MAX as usize - EXT_INST_PREFIX;

/// Whether an instruction is the last of its block.
#[inline]
pub(super) fn ends_block(opcode: u16) -> bool {
    // The branches, returns and aborts of core SPIR-V, and then those of extensions.
    matches!(opcode, 249..=255 | 4416 | 4448 | 4449 | 5121 | 5294)
}

/// Whether an instruction of a function only declares something, or gives its code a structure.
#[inline]
pub(super) fn does_no_work(opcode: u16) -> bool {
    // The range holds `OpPhi`, the two merges and `OpLabel`.
    matches!(
        opcode,
        UNDEF | LINE | NO_LINE | FUNCTION_PARAMETER | VARIABLE | UNTYPED_VARIABLE | 245..=248
    )
}

/// Which word of an instruction holds the id that it defines.
pub(super) enum ResultId {
    /// The instruction defines no id.
    None,
    /// The word at this position.
    At(usize),
    /// The opcode belongs to an extension. If it defines an id, that is word 1 or word 2.
    Unknown,
}

#[inline]
pub(super) fn result_id(opcode: u16) -> ResultId {
    match opcode {
        // Strings, imports, types, decoration groups and labels have no result type.
        STRING | EXT_INST_IMPORT | 19..=38 | 322 | 327 | 73 | 248 => ResultId::At(1),
        // Source text, names, module settings and decorations.
        0 | 2..=10 | 14..=17 | 39 | 71..=75 | 317 | 330..=332 | 5632 | 5633 => ResultId::None,
        // Stores, barriers and control flow.
        56 | 62..=64 | 99 | 218..=225 | 228 | 246..=257 | 319 | 329 => ResultId::None,
        // Events and pipes.
        260 | 280 | 281 | 287 | 288 | 297 | 298 | 301 | 302 => ResultId::None,
        // All other instructions of SPIR-V 1.6 have a result type, and then a result.
        ..=403 | EXT_INST_WITH_FORWARD_REFS => ResultId::At(2),
        _ => ResultId::Unknown,
    }
}
