//! What a module's producer and imports imply for its debug instructions.
//!
//! The grammar of the shader set describes one version. What this file says about the others comes
//! from the set's specification, and for version 200 from llvm-spirv.

use super::{Kind, OperandSpec, SourceLanguage};
use crate::debuginfo::{Set, shader};

/// The number that Khronos has registered for llvm-spirv, in the upper half of the generator word.
const LLVM_SPIRV: u32 = 6;

const fn id(name: &'static str) -> OperandSpec {
    OperandSpec::id(name)
}

const ENTRY_POINT_102: &[OperandSpec] = &[
    id("Entry Point"),
    id("Compilation Unit"),
    id("Compiler Signature"),
    id("Command-line Arguments"),
    id("Current Working Directory").optional(),
];
const COMPILATION_UNIT_200: &[OperandSpec] = &[
    id("Version"),
    id("DWARF Version"),
    id("Source"),
    id("Language").standing_for(SourceLanguage::type_info()),
    id("Producer").optional(),
];
const LEXICAL_BLOCK_200: &[OperandSpec] = &[
    id("Source"),
    id("Line"),
    id("Column"),
    id("Parent"),
    id("Name").optional(),
    id("Inline Namespace").optional(),
];
const SOURCE_200: &[OperandSpec] =
    &[id("File"), id("Checksum Kind"), id("Checksum Value"), id("Text").optional()];
const INLINED_AT_200: &[OperandSpec] =
    &[id("Line"), id("Column"), id("Scope"), id("Inlined").optional()];

/// A debug set as one module uses it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dialect {
    pub set: Set,
    /// Only the shader set has its version in its import name.
    pub version: Option<u32>,
    pub is_llvm_spirv: bool,
}

impl Dialect {
    /// For an instruction on its own, with no module around it.
    #[inline]
    pub fn standard(set: Set) -> Self {
        Self { set, version: None, is_llvm_spirv: false }
    }

    #[inline]
    pub fn new(set: Set, import_name: &str, generator_word: u32) -> Self {
        let ending = import_name.rsplit('.').next().filter(|_| set == Set::Shader);
        let version = ending.map(|digits| digits.parse().unwrap_or(u32::MAX));
        Self { set, version, is_llvm_spirv: generator_word >> 16 == LLVM_SPIRV }
    }

    /// Whether the import asks for a later version of the set than the grammar describes.
    #[inline]
    pub fn is_newer(self) -> bool {
        self.version > Some(shader::VERSION)
    }

    /// The operands that this version declares for an instruction that has `count` of them.
    #[inline]
    pub fn operands(self, number: u32, count: usize) -> Option<&'static [OperandSpec]> {
        if !self.is_newer() {
            return self.set.operands(number);
        }
        Some(match (self.version?, Kind::from_raw(number)?) {
            (200, Kind::DebugCompilationUnit) => COMPILATION_UNIT_200,
            (200, Kind::DebugLexicalBlock) => LEXICAL_BLOCK_200,
            (200, Kind::DebugInlinedAt) => INLINED_AT_200,
            // Without a checksum, the text may follow the file as in other versions.
            (200, Kind::DebugSource) if count > 2 => SOURCE_200,
            (102..200, Kind::DebugEntryPoint) => ENTRY_POINT_102,
            (_, kind) => kind.operands(),
        })
    }

    /// Each version numbers its new instructions after those of the one before.
    #[inline]
    pub fn lacks_instruction(self, number: u32) -> bool {
        matches!((self.version, number), (Some(100), 109..) | (Some(101), 111..))
    }

    /// The index of the first operand that a later version added to this instruction.
    #[inline]
    pub fn first_lacking_operand(self, number: u32) -> Option<usize> {
        match (self.version?, Kind::from_raw(number)?) {
            (100, Kind::DebugTypeBasic) | (100 | 101, Kind::DebugEntryPoint) => Some(4),
            _ => None,
        }
    }
}
