//! Known habits of llvm-spirv, which explain some deviations.

use super::{Decoded, DeviationKind, Kind, Operand, Value};

/// The operand that llvm-spirv writes as a literal, even in the shader set.
pub(super) const ARG_NUMBER: &str = "Arg Number";

/// Whether this is an [`ARG_NUMBER`] that the grammar declares as an id.
#[inline]
pub(super) fn is_arg_number_id(operand: Operand) -> bool {
    matches!(operand.value(), Value::Id(_)) && operand.name() == ARG_NUMBER
}

/// What llvm-spirv most likely meant by a deviation at this word of the module, if it wrote it.
pub(super) fn explain(
    instruction: Decoded,
    offset: usize,
    deviation: DeviationKind,
) -> Option<&'static str> {
    let kind = instruction.kind().filter(|_| instruction.dialect.is_llvm_spirv)?;
    // Its layouts agree with the grammar on the first operands, so they explain nothing there.
    let position = offset.checked_sub(instruction.offset)?;
    let has_one_extra = instruction.operands().len() == instruction.specs()?.len() + 1;
    Some(match kind {
        Kind::DebugTypeTemplateTemplateParameter if position > 1 => {
            "llvm-spirv swaps two instruction numbers, and most likely meant \
             DebugTypeTemplateParameterPack"
        }
        Kind::DebugTypeTemplateParameterPack if position > 1 => {
            "llvm-spirv swaps two instruction numbers, and most likely meant \
             DebugTypeTemplateTemplateParameter"
        }
        Kind::DebugImportedEntity
            if position > 2 && has_one_extra && !instruction.set().is_non_semantic() =>
        {
            "llvm-spirv writes an extra word after \"Tag\", so each later operand is most likely \
             one word further on"
        }
        Kind::DebugOperation if matches!(deviation, DeviationKind::UnknownValue(..)) => {
            "llvm-spirv has more DWARF operations than the grammar"
        }
        _ => return None,
    })
}
