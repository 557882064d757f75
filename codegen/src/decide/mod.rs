//! The second stage: turns facts into the model. Every judgement is made here, once.
//!
//! It does no I/O and needs no libclang, so its tests run on a few lines of C.

pub(crate) mod audit;
mod compatibility;
mod draft;
mod family;
mod heading;
mod naming;
mod operands;
mod origin;
mod placement;
mod precedence;
#[cfg(test)]
mod tests;
mod typedefs;

pub(crate) use self::compatibility::History;
use crate::{
    data::Judgements,
    error::Result,
    model::{Model, Scope},
    read::{Content, Reading},
    upstream::Repository,
};

/// Everything besides the headers that the model depends on.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub judgements: &'a Judgements,
    pub history: &'a History,
    /// The repositories whose reading is of the pinned release.
    pub pinned: &'a [Repository],
}

pub(crate) fn decide(readings: &[Reading], context: Context) -> Result<Model> {
    let Context { judgements, history, pinned } = context;
    let exceptions = &judgements.exceptions;
    let mut model = Model::default();
    for reading in readings {
        let is_pinned = pinned.contains(&reading.layout.repository);
        let notes = &mut model.notes;
        notes.extend(reading.notes.iter().cloned());
        let facts = match &reading.content {
            Content::OpenCl(api) => placement::assign_types(api, exceptions),
            Content::Spirv(facts) => {
                operands::without_unused_enums(facts.clone(), &judgements.debug_operands)
            }
        };
        for draft in compatibility::keep_released(facts, is_pinned, history, exceptions, notes)? {
            model.families.push(family::finish(draft, &judgements.descriptions)?);
        }

        match &reading.content {
            Content::OpenCl(_) => {
                let constants = model.family(Scope::Constant);
                model.constant_table =
                    constants.map(precedence::constant_table).unwrap_or_default();
            }
            Content::Spirv(_) => {
                let unmatched = operands::assign_types(&mut model, &judgements.debug_operands);
                model.notes.extend(unmatched.into_iter().filter(|_| is_pinned));
            }
        }
    }
    Ok(model)
}
