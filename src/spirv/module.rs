//! Finds the debug instructions in a module.

use alloc::vec::Vec;

use super::{
    Deviation, ExtInst, ReadError, ReadErrorKind, Value,
    dialect::Dialect,
    opcode::{self, GENERATOR_WORD, HEADER_WORDS, MAGIC},
    quirk,
    raw::RawInstruction,
    words::Words,
};
use crate::debuginfo::Set;

/// A SPIR-V module that splits into whole instructions. It borrows its input and copies nothing.
///
/// ```no_run
/// let bytes = std::fs::read("kernel.spv")?;
/// let module = clnames::spirv::Module::parse(&bytes)?;
/// for instruction in module.debug_instructions() {
///     println!("{instruction}");
///     instruction.deviations().for_each(|deviation| eprintln!("warning: {deviation}"));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Module<'a> {
    pub(super) words: Words<'a>,
    /// The debug sets, sorted by id.
    imports: Vec<(u32, Dialect)>,
}

impl<'a> Module<'a> {
    /// Reads a module from the bytes of a file, in either byte order.
    ///
    /// # Errors
    ///
    /// If the bytes are not a SPIR-V module, or the module is damaged. A deviation from the grammar
    /// of a debug set is not an error: see [`strict`](Self::strict).
    #[inline]
    pub fn parse(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let module = Self::read(words_of(bytes)?)?;
        if bytes.len() % 4 != 0 {
            return Err(ReadError::new(bytes.len() / 4, ReadErrorKind::CutShort));
        }
        Ok(module)
    }

    /// Reads a module from words in this machine's byte order, as compilers and other SPIR-V
    /// libraries hold them.
    ///
    /// ```
    /// let header = [0x0723_0203, 0x0001_0000, 0, 1, 0];
    /// let module = clnames::spirv::Module::from_words(&header)?;
    /// assert_eq!(module.debug_instructions().count(), 0);
    /// # Ok::<(), clnames::spirv::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    #[inline]
    pub fn from_words(words: &'a [u32]) -> Result<Self, ReadError> {
        match words.first() {
            Some(&MAGIC) => Self::read(Words::Native(words)),
            Some(&first) => Err(ReadError::new(0, ReadErrorKind::WrongMagic(first))),
            None => Err(ReadError::new(0, ReadErrorKind::CutShort)),
        }
    }

    /// Checks every instruction, and collects the imports.
    #[inline]
    fn read(words: Words<'a>) -> Result<Self, ReadError> {
        // The indexes keep offsets in 32 bits.
        if u32::try_from(words.len()).is_err() {
            return Err(ReadError::new(0, ReadErrorKind::TooLong));
        }
        if words.len() < HEADER_WORDS {
            return Err(ReadError::new(words.len(), ReadErrorKind::CutShort));
        }
        let mut module = Self { words, imports: Vec::new() };
        let mut offset = HEADER_WORDS;
        while offset < words.len() {
            let raw = RawInstruction::at(words, offset)?;
            raw.check()?;
            if raw.opcode == opcode::EXT_INST_IMPORT {
                module.add_import(raw)?;
            }
            offset += raw.words.len();
        }
        module.imports.sort_unstable_by_key(|&(id, dialect)| (id, dialect.set));
        Ok(module)
    }

    #[inline]
    fn add_import(&mut self, import: RawInstruction) -> Result<(), ReadError> {
        let name = import.text().string();
        let Some(set) = Set::from_import_name(&name) else { return Ok(()) };
        let generator = self.words.get(GENERATOR_WORD).unwrap_or_default();
        let out_of_memory = ReadError::new(import.offset, ReadErrorKind::OutOfMemory);
        self.imports.try_reserve(1).or(Err(out_of_memory))?;
        self.imports.push((import.word(1), Dialect::new(set, &name, generator)));
        Ok(())
    }

    /// Returns the module if all its debug instructions follow the grammar.
    ///
    /// # Errors
    ///
    /// The first deviation, even one that takes a [`Resolver`](super::Resolver::deviations) to see.
    ///
    /// # Panics
    ///
    /// If the module uses the shader set, and memory runs out while its ids are indexed.
    #[inline]
    pub fn strict(self) -> Result<Self, Deviation> {
        let has_constants = self.imports().any(|(_, set)| set.is_non_semantic());
        let resolver = has_constants.then(|| self.resolver());
        let first = self.debug_instructions().find_map(|line| {
            line.deviations().next().or_else(|| resolver.as_ref()?.deviations(line).next())
        });
        first.map_or(Ok(self), Err)
    }

    /// The debug sets that it imports, each with its id.
    #[inline]
    pub fn imports(&self) -> impl ExactSizeIterator<Item = (u32, Set)> + Clone {
        self.imports.iter().map(|&(id, dialect)| (id, dialect.set))
    }

    /// The instructions of the debug sets that it imports, in order.
    #[inline]
    pub fn debug_instructions(&self) -> impl Iterator<Item = ExtInst<'a>> + Clone {
        self.instructions().filter_map(|raw| self.as_debug_instruction(raw))
    }

    /// Every pass over a module calls this, and would spend much of its time copying the result.
    #[inline(always)]
    pub(super) fn as_debug_instruction(&self, raw: RawInstruction<'a>) -> Option<ExtInst<'a>> {
        if !raw.is_ext_inst() {
            return None;
        }
        let import = self.imports.binary_search_by_key(&raw.word(3), |import| import.0).ok()?;
        Some(ExtInst::new(raw, self.imports[import].1))
    }

    #[inline]
    pub(super) fn instructions(
        &self,
    ) -> impl Iterator<Item = RawInstruction<'a>> + Clone + use<'a> {
        self.instructions_from(HEADER_WORDS)
    }

    #[inline]
    pub(super) fn instructions_from(
        &self,
        mut offset: usize,
    ) -> impl Iterator<Item = RawInstruction<'a>> + Clone + use<'a> {
        let words = self.words;
        core::iter::from_fn(move || {
            let raw = RawInstruction::at(words, offset).ok()?;
            offset += raw.words.len();
            Some(raw)
        })
    }

    /// Whether llvm-spirv wrote `Arg Number` as a literal where the shader set has an id.
    ///
    /// It gives the id 1 to an import, so a first argument shows which of the two it wrote.
    #[inline]
    pub(super) fn has_literal_arg_numbers(&self) -> bool {
        let is_affected = |dialect: Dialect| dialect.is_llvm_spirv && dialect.set.is_non_semantic();
        let is_literal = |line: ExtInst| {
            let arg_number = line.instruction().operand(quirk::ARG_NUMBER);
            arg_number.is_some_and(|operand| operand.value() == Value::Id(1))
        };
        self.imports.iter().any(|import| is_affected(import.1))
            && self.debug_instructions().any(is_literal)
    }
}

/// Finds the byte order from the magic number, or says what else the bytes seem to be.
fn words_of(bytes: &[u8]) -> Result<Words<'_>, ReadError> {
    const LLVM_BITCODE: u32 = 0xDEC0_4342;
    const LLVM_BITCODE_WRAPPER: u32 = 0x0B17_C0DE;

    let kind = match bytes.first_chunk().map(|&first| u32::from_le_bytes(first)) {
        Some(MAGIC) => return Ok(Words::Little(bytes)),
        Some(first) if first.swap_bytes() == MAGIC => return Ok(Words::Big(bytes)),
        Some(LLVM_BITCODE | LLVM_BITCODE_WRAPPER) => ReadErrorKind::LlvmBitcode,
        Some(_) if looks_like_text(bytes) => ReadErrorKind::Text,
        Some(first) => ReadErrorKind::WrongMagic(first),
        None => ReadErrorKind::CutShort,
    };
    Err(ReadError::new(0, kind))
}

fn looks_like_text(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(64)];
    let is_utf16 = matches!(start, [0xFF, 0xFE, _, 0, ..]);
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    is_utf16 || start.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}
