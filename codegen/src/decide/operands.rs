//! The types that the operands of debug instructions use.

use std::collections::BTreeSet;

use crate::{
    data::{
        DataFile,
        debug_operands::{DebugOperands, TypedOperand},
    },
    model::{INSTRUCTION_TYPE, Model, Note, NoteKind, Operand, OperandKind, Scope},
    read::ScopeNames,
};

/// Drops the enums of core SPIR-V that no operand uses.
pub(super) fn without_unused_enums(
    mut all: Vec<ScopeNames>,
    data: &DebugOperands,
) -> Vec<ScopeNames> {
    let mut used: BTreeSet<_> = data.operands.iter().map(|typed| typed.ty.clone()).collect();
    for names in all.iter().filter(|names| names.scope != Scope::Spirv) {
        for operand in names.entries.iter().flat_map(|entry| &entry.operands) {
            if let OperandKind::Named(Scope::Spirv, name) = &operand.kind {
                used.insert(name.clone());
            }
        }
    }
    for core in all.iter_mut().filter(|names| names.scope == Scope::Spirv) {
        core.entries.retain(|entry| entry.types.iter().any(|ty| used.contains(ty)));
    }
    all
}

/// Marks the id operands that stand for an enum value or for flags.
///
/// Returns a note on each entry that matches nothing. That is no error, so that a bump still
/// works when upstream renames an operand.
pub(super) fn assign_types(model: &mut Model, data: &DebugOperands) -> Vec<Note> {
    let mut notes = Vec::new();
    for typed in &data.operands {
        let has_type =
            |&scope: &Scope| model.family(scope).and_then(|it| it.type_named(&typed.ty)).is_some();
        let scope = [typed.set, Scope::Spirv].into_iter().find(has_type);
        for instruction in &typed.instructions {
            match scope.zip(operand(model, typed, instruction)) {
                Some((scope, operand)) => operand.stands_for = Some((scope, typed.ty.clone())),
                None => {
                    let TypedOperand { name, ty, .. } = typed;
                    let text =
                        format!("{instruction} has no operand {name:?}, or there is no type {ty}");
                    let advice = format!("correct the entry in {}", DebugOperands::PATH);
                    notes.push(Note::new(NoteKind::Untyped, text).advise(advice));
                }
            }
        }
    }
    notes
}

fn operand<'a>(
    model: &'a mut Model,
    typed: &TypedOperand,
    instruction: &str,
) -> Option<&'a mut Operand> {
    let family = model.families.iter_mut().find(|family| family.scope == typed.set)?;
    let ty = family.types.iter_mut().find(|ty| ty.name == INSTRUCTION_TYPE)?;
    let value = ty
        .values
        .iter_mut()
        .find(|value| value.members().any(|it| it.entry.name == instruction))?;
    value.canonical.entry.operands.iter_mut().find(|operand| operand.name == typed.name)
}
