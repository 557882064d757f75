//! Finds misspelt names in the data files.
//!
//! A name that upstream drops is retired, not lost, so under the pinned headers every
//! entry has a match. Under other headers an entry may have none, and is ignored.

use std::collections::BTreeSet;

use crate::{
    data::{
        CuratedData, DataFile, causes::Causes, descriptions::Descriptions, exceptions::Exceptions,
        value_types::ValueTypes,
    },
    error::{Error, Result},
    model::{Model, Scope, advice::ANY_FUNCTION},
};

pub(crate) fn audit(model: &Model, curated: &CuratedData) -> Result<()> {
    let (mut types, mut names, mut statuses) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for family in &model.families {
        let entries = family.entries.iter().map(|entry| entry.name.as_str());
        types.extend(family.types.iter().map(|ty| ty.name.as_str()));
        names.extend(entries.clone());
        statuses.extend(entries.filter(|_| family.scope == Scope::Status));
    }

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
    for name in assigned {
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
            expect(model.functions.iter().any(|it| it.name == *name), file, name, "function")?;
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
