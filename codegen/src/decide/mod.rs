//! Facts to model. Every judgement is made here, once.

pub(crate) mod audit;
mod family;
mod heading;
mod naming;
mod origin;
mod placement;
mod typedefs;

use crate::{
    Result,
    data::{descriptions::Descriptions, exceptions::Exceptions, retired::Retired},
    model::Model,
    read::{Content, Reading},
};

/// What the data files add to the headers.
#[derive(Clone, Copy)]
pub(crate) struct Judgements<'a> {
    pub descriptions: &'a Descriptions,
    pub exceptions: &'a Exceptions,
    pub retired: &'a Retired,
}

pub(crate) fn decide(readings: &[Reading], judgements: Judgements) -> Result<Model> {
    let mut model = Model::default();
    for reading in readings {
        model.notes.extend(reading.notes.iter().cloned());
        let facts = match &reading.content {
            Content::OpenCl(api) => placement::place(api, judgements.exceptions),
            Content::Spirv(facts) => facts.clone(),
        };
        for facts in facts {
            model.families.push(family::build(facts, judgements, &mut model.notes)?);
        }
    }
    Ok(model)
}
