//! Reads the debug information of SPIR-V modules, and converts it between words and text.
//!
//! ```
//! use clnames::{debuginfo::{Set, opencl100::BaseTypeAttributeEncoding}, spirv};
//!
//! let instruction = spirv::decode(Set::Opencl100, &[2, 4, 5, 3])?;
//! assert_eq!(instruction.to_string(), "DebugTypeBasic %4 %5 Float");
//! let encoding = instruction.operand("Encoding").unwrap();
//! assert_eq!(encoding.get(), Some(BaseTypeAttributeEncoding::Float));
//!
//! let words = spirv::encode(Set::Opencl100, "DebugTypeBasic %4 %5 Float")?;
//! assert_eq!(words, [2, 4, 5, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Module`] finds the debug instructions in a whole module. Each [`ExtInst`] prints as it does in
//! `spirv-dis`. A [`Context`] reads what they say about the source: it [locates](Context::locate)
//! any instruction, leads from one [`Entry`] to the next, and [prints](Context::display) them for
//! people.
//!
//! This lists the variables of each function, in any of the sets:
//!
#![doc = concat!("```\n", include_str!("example.rs"), "```")]
//!
//! # Deviations
//!
//! Real compilers deviate from the grammar, and `spirv-dis` stops where they do. This module keeps
//! such an instruction whole. [`Decoded::deviations`] reports each [`Deviation`], and
//! [`Module::strict`] turns the first into an error. The text still encodes back to the same words,
//! because it uses the assembler's `!` for a raw word:
//!
//! | Deviation | Text |
//! |---|---|
//! | Unknown value | `DebugTypePointer %4 !4294967295 !0`: after a `!`, no operand may be a name |
//! | Unknown instruction | `!99 !4 !5`; in the shader set `99 %4 %5`, as `spirv-dis` prints it |
//! | Extra operand | `DebugTypeVector %4 2 !7`; in the shader set it is an id |
//! | Missing operand | `DebugTypeVector !4`: the last word is raw. With no operand, `!6 ; DebugTypeVector` |
//! | Id 0 | `%0` |
//!
//! The shader set keeps enum values and flags in constants, so it takes [`Resolver::deviations`] to
//! find an unknown one. An instruction or operand that needs a later version of that set than the
//! module imports is a deviation too. So is whatever a still later version adds, except
//! for the working directory that version 102 adds to `DebugEntryPoint`.
//!
//! # Known quirks of llvm-spirv
//!
//! If the module's header says that llvm-spirv wrote it, a deviation also says what was most likely
//! meant.
//!
//! | Quirk | How it appears |
//! |---|---|
//! | It swaps the numbers of `DebugTypeTemplateParameterPack` and `DebugTypeTemplateTemplateParameter` | Each is listed as the other. In the shader set all operands are ids, so the swap may cause no deviation |
//! | It writes an unused word after the `Tag` of `DebugImportedEntity`, except in the shader set | `Source` is the id 0, each later operand holds the value of the one before, and there is an extra operand |
//! | It writes `Arg Number` as a literal, even in the shader set | [`DeviationKind::LiteralForId`]. [`Resolver`] and [`Context`] give the number that was meant |
//! | It writes the storage class 0xFFFFFFFF for a pointer without an address space | An unknown value in `DebugTypePointer` |
//! | It has more DWARF operations than the grammar, numbered from 10 | An unknown value in `DebugOperation` |
//! | It has imported `opencl100` under the name `SPIRV.debug` | The module is read as usual |
//! | It can import version 200 of the shader set, which has other operands in `DebugSource`, `DebugInlinedAt`, `DebugCompilationUnit` and `DebugLexicalBlock`, and instructions of its own | Those operands are read under their names. The instructions are unknown |

mod buffer;
mod context;
mod declarations;
mod decode;
mod deviation;
mod dialect;
mod encode;
mod entry;
mod error;
mod excerpt;
mod ext_inst;
mod frames;
mod grammar;
mod index;
mod labels;
mod lex;
mod module;
mod opcode;
mod preprocessor;
mod print;
mod quirk;
mod raw;
mod resolve;
mod scopes;
mod site;
mod sources;
mod spelling;
mod words;

pub use self::{
    context::{Context, Labeler, Place},
    decode::{Decoded, Kind, Operand, Value, decode},
    deviation::{Deviation, DeviationKind},
    encode::{EncodeError, encode},
    entry::Entry,
    error::{ReadError, ReadErrorKind},
    ext_inst::ExtInst,
    frames::{BrokenChain, Frame},
    grammar::{OperandKind, OperandSpec, Quantifier},
    module::Module,
    resolve::{Resolved, Resolver},
    site::{Role, Site},
    sources::Location,
};
pub use crate::generated::debuginfo::spirv::*;

/// The enums of core SPIR-V that debug instructions use, as data.
#[must_use]
pub fn types() -> &'static [&'static crate::TypeInfo] {
    TYPES
}
