//! Whole debug instructions: words to text and back, and a reader for modules.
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
//! # Deviations
//!
//! Real compilers stray from the grammar, and `spirv-dis` stops where they do. Here such an
//! instruction is kept whole, [`Decoded::deviations`] reports each [`Deviation`], and
//! [`Module::strict`] turns the first into an error. The text still encodes back to the same words, by the
//! assembler's `!` for a raw word:
//!
//! | Deviation | Text |
//! |---|---|
//! | Unknown value | `DebugTypePointer %4 !4294967295 !0`: after a `!`, no operand may be a name |
//! | Unknown instruction | `!99 !4 !5`; in the shader set `99 %4 %5`, as `spirv-dis` prints it |
//! | Extra operand | `DebugTypeVector %4 2 !7`; in the shader set it is an id |
//! | Missing operand | `DebugTypeVector !4`: the last word is raw. With no operand, `!6 ; DebugTypeVector` |
//! | Id 0 | `%0` |

mod decode;
mod deviation;
mod encode;
mod error;
mod grammar;
mod lex;
mod module;
mod opcode;
mod print;
mod resolve;
mod words;

pub use self::{
    decode::{Decoded, Operand, Value, decode},
    deviation::{Deviation, DeviationKind},
    encode::{EncodeError, encode},
    error::{ReadError, ReadErrorKind},
    grammar::{OperandKind, OperandSpec, Quantifier},
    module::{ExtInst, Module},
    resolve::{Resolved, Resolver},
};
pub use crate::generated::debuginfo::spirv::*;

/// The enums of core SPIR-V that debug instructions use, as data.
#[must_use]
pub fn types() -> &'static [&'static crate::TypeInfo] {
    TYPES
}
