//! Finds misspelt names in the data files.
//!
//! A name that upstream drops is retired, not lost, so under the pinned headers every
//! entry has a match. Under other headers an entry may have none, and is ignored.

use std::collections::BTreeSet;

use crate::{
    data::{
        DataFile, Judgements, descriptions::Descriptions, exceptions::Exceptions,
        released::Released,
    },
    error::{Error, Result},
    model::Scope,
};

/// `released` has every name, even those from a registry that the folder now lacks.
pub(crate) fn audit(judgements: &Judgements, released: &Released) -> Result<()> {
    let (mut types, mut names, mut statuses) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for ty in &released.types {
        let members = ty.canonical.values().chain(ty.aliases.values()).map(String::as_str);
        types.insert(ty.name.as_str());
        names.extend(members.clone());
        statuses.extend(members.filter(|_| ty.scope == Scope::Status));
    }
    names.extend(released.untyped.values().flat_map(|it| it.values()).map(String::as_str));

    for name in judgements.descriptions.0.keys() {
        expect(statuses.contains(name.as_str()), Descriptions::PATH, name, "status")?;
    }

    let exceptions = &judgements.exceptions;
    for pattern in exceptions.patterns() {
        let is_known = names.iter().any(|name| pattern.matches(name));
        expect(is_known, Exceptions::PATH, &pattern.0, "constant")?;
    }
    let assigned =
        exceptions.assignments.iter().flat_map(|it| it.types.iter().flatten().chain(&it.also));
    for name in assigned.chain(exceptions.types.iter().map(|ty| &ty.name.0)) {
        expect(types.contains(name.as_str()), Exceptions::PATH, name, "type with constants")?;
    }
    for name in exceptions.renames.iter().map(|rename| rename.name.as_str()) {
        expect(types.contains(name) || names.contains(name), Exceptions::PATH, name, "name")?;
    }
    Ok(())
}

fn expect(is_known: bool, file: &str, name: &str, what: &str) -> Result<()> {
    if is_known {
        return Ok(());
    }
    Err(Error::new(
        file,
        format_args!("{name:?} is no {what} in the pinned sources"),
        "correct the spelling, or remove the entry",
    ))
}
