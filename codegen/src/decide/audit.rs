//! Finds misspelt names in the data files.
//!
//! A name that upstream drops is retired, not lost, so under the pinned headers every
//! entry has a match. Under other headers an entry may have none, and is passed over.

use super::Judgements;
use crate::{
    Error, Result,
    data::{DataFile, descriptions::Descriptions, exceptions::Exceptions},
    model::{Family, Model, Scope},
};

pub(crate) fn audit(model: &Model, judgements: Judgements) -> Result<()> {
    let Judgements { descriptions, exceptions, .. } = judgements;
    let families = || model.families.iter();
    let names = || families().flat_map(|family| &family.entries).map(|entry| entry.name.as_str());
    let is_type =
        |name: &str| families().flat_map(|family| &family.types).any(|ty| ty.name == name);
    let is_status = |name: &str| {
        let holds = |family: &Family| family.entries.iter().any(|entry| entry.name == name);
        families().any(|family| family.scope == Scope::Status && holds(family))
    };

    if let Some(name) = descriptions.0.keys().find(|name| !is_status(name)) {
        return Err(unknown(Descriptions::PATH, name, "status"));
    }

    let placed = exceptions.places.iter().flat_map(|place| &place.names);
    let mut patterns = placed.chain(exceptions.untyped.iter().flat_map(|rule| &rule.names));
    if let Some(pattern) = patterns.find(|pattern| !names().any(|name| pattern.matches(name))) {
        return Err(unknown(Exceptions::PATH, &pattern.0, "constant"));
    }

    let targets =
        exceptions.places.iter().flat_map(|place| place.types.iter().flatten().chain(&place.also));
    if let Some(name) =
        targets.chain(exceptions.types.iter().map(|ty| &ty.name.0)).find(|name| !is_type(name))
    {
        return Err(unknown(Exceptions::PATH, name, "type with constants"));
    }

    let mut renamed = exceptions.renames.iter().map(|rename| rename.name.as_str());
    match renamed.find(|&name| !is_type(name) && !names().any(|other| other == name)) {
        Some(name) => Err(unknown(Exceptions::PATH, name, "name")),
        None => Ok(()),
    }
}

fn unknown(file: &str, name: &str, what: &str) -> Error {
    Error::new(
        file,
        format_args!("{name:?} is no {what} in the pinned headers"),
        "correct the spelling, or remove the entry",
    )
}
