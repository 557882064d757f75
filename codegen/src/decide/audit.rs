//! Finds misspelt names in the data files.
//!
//! A name that upstream drops is retired, not lost, so under the pinned headers every
//! entry has a match. Under other headers an entry may have none, and is ignored.

use std::collections::BTreeSet;

use super::Context;
use crate::{
    data::{
        DataFile, causes::Causes, descriptions::Descriptions, exceptions::Exceptions,
        released::Released, value_types::ValueTypes,
    },
    error::{Error, Result},
    model::{Model, Note, NoteKind, Scope, advice::ANY_FUNCTION},
};

/// `released` has every name, even those from a registry that the folder now lacks.
pub(crate) fn audit(model: &Model, released: &Released, context: Context) -> Result<()> {
    let curated = context.curated;
    let (mut types, mut names, mut statuses) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for ty in &released.types {
        let members = ty.canonical.values().chain(ty.aliases.values()).map(String::as_str);
        types.insert(ty.name.as_str());
        names.extend(members.clone());
        statuses.extend(members.filter(|_| ty.scope == Scope::Status));
    }
    names.extend(released.untyped.values().flat_map(|it| it.values()).map(String::as_str));

    for name in curated.descriptions.0.keys() {
        expect(statuses.contains(name.as_str()), Descriptions::PATH, name, "status")?;
    }

    let exceptions = &curated.exceptions;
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
    for name in exceptions.replacements.iter().flat_map(|it| [&it.name, &it.by]) {
        expect(names.contains(name.as_str()), Exceptions::PATH, name, "constant")?;
    }

    let ValueTypes { queries, properties, .. } = &curated.value_types;
    for name in queries.iter().chain(properties).flat_map(|listing| &listing.names) {
        expect(names.contains(name.as_str()), ValueTypes::PATH, name, "constant")?;
    }

    let expect_pairs = |file, functions: &[String], status: &str| {
        for name in functions {
            // Without the registry there is no telling its functions from misspelt ones.
            let is_known =
                context.registry.is_none() || model.functions.iter().any(|it| it.name == *name);
            expect(is_known, file, name, "function")?;
        }
        expect(statuses.contains(status), file, status, "status")
    };
    for error in &exceptions.errors {
        expect_pairs(Exceptions::PATH, &error.functions, &error.status)?;
    }
    for (status, functions, _) in curated.causes.all() {
        let named: Vec<_> = functions.iter().filter(|it| *it != ANY_FUNCTION).cloned().collect();
        expect_pairs(Causes::PATH, &named, status)?;
    }

    let mut advised = BTreeSet::new();
    for status in curated.causes.suggestions.iter().flat_map(|entry| &entry.statuses) {
        expect(statuses.contains(status.as_str()), Causes::PATH, status, "status")?;
        advise_once(&mut advised, status.clone())?;
    }
    for entry in &curated.causes.function_suggestions {
        for status in &entry.statuses {
            expect_pairs(Causes::PATH, &entry.functions, status)?;
            for function in &entry.functions {
                advise_once(&mut advised, format!("{status} in {function}"))?;
            }
        }
    }
    Ok(())
}

/// Records that `error` has a thing to try. An explanation has room for only one.
fn advise_once(advised: &mut BTreeSet<String>, error: String) -> Result<()> {
    if advised.contains(&error) {
        let cause = format!("{error} has two things to try");
        return Err(Error::new(Causes::PATH, cause, "keep the better one"));
    }
    advised.insert(error);
    Ok(())
}

/// A note if `model` lacks released names. That happens only if a data file was removed or edited.
pub(crate) fn lost_names(model: &Model, released: &Released) -> Option<Note> {
    let members = model.families.iter().flat_map(|family| family.members());
    let present: BTreeSet<_> = members.map(|(_, member)| &member.entry.name).collect();
    let typed = released.types.iter().flat_map(|ty| [&ty.canonical, &ty.aliases]);
    let names = typed.chain(released.untyped.values()).flat_map(|names| names.values());
    let lost: BTreeSet<_> = names.filter(|name| !present.contains(name)).collect();
    let text =
        format!("released names are gone, such as {} ({} in all)", lost.first()?, lost.len());
    let advice = "restore the files under headers/ from version control";
    Some(Note::new(NoteKind::Compatibility, text).advise(advice))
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
