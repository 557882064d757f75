//! Facts to model. Every judgement is made here, once.

pub(crate) mod audit;
mod family;
mod heading;
mod naming;
mod placement;

use crate::{
    Release, Result, Upstream,
    data::{descriptions::Descriptions, exceptions::Exceptions, retired::Retired},
    model::Model,
    read::Reading,
};

/// What the data files add to the headers.
#[derive(Clone, Copy)]
pub(crate) struct Judgements<'a> {
    pub descriptions: &'a Descriptions,
    pub exceptions: &'a Exceptions,
    pub retired: &'a Retired,
}

pub(crate) fn decide(
    reading: &Reading,
    release: &Release,
    judgements: Judgements,
) -> Result<Model> {
    let (upstream, facts, mut notes) = match reading {
        Reading::OpenCl(api) => {
            (Upstream::OpenCl, placement::place(api, judgements.exceptions), api.notes.clone())
        }
        Reading::Spirv(facts) => (Upstream::Spirv, facts.clone(), Vec::new()),
    };
    let families = facts.into_iter().map(|facts| family::build(facts, judgements, &mut notes));
    let families = families.collect::<Result<_>>()?;
    Ok(Model { upstream, release: release.clone(), families, notes })
}
