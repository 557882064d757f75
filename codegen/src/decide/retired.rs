//! The names that upstream has dropped: how they return to the model, and how a bump finds them.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::de::IgnoredAny;

use crate::{
    data::{
        Identifier, Number,
        retired::{Retired, RetiredExtensionName, RetiredFunction, RetiredName, RetiredType},
    },
    model::{Entry, ExtensionName, Family, Function, Model, Release, Scope},
    read::ScopeNames,
    upstream::Repository,
};

/// Adds each retired name that has not come back, with the most recently dropped first.
pub(super) fn restore(scopes: &mut [ScopeNames], retired: &Retired) {
    let mut live = BTreeSet::new();
    for names in scopes.iter() {
        live.extend(names.entries.iter().map(|entry| identity(names.scope, entry)));
    }
    let mut records: Vec<_> = retired.names.iter().collect();
    records.sort_by_key(|record| (record.moved, Reverse(&record.removed_in)));

    for ScopeNames { scope, entries, shapes, .. } in scopes {
        for ty in retired.types.iter().filter(|ty| ty.scope == *scope) {
            shapes.entry(ty.name.to_string()).or_insert(ty.shape);
        }
        for record in records.iter().filter(|record| record.scope == *scope) {
            let entry = entry_of(record);
            let id = identity(*scope, &entry);
            if live.contains(&id) {
                continue;
            }
            let mut restored = entries.iter_mut().filter(|other| other.is_retired());
            match restored.find(|other| identity(*scope, other) == id) {
                None => entries.push(entry),
                Some(_) if record.moved => {}
                Some(earlier) => earlier.types.extend(entry.types),
            }
        }
    }
}

/// What makes two entries the same name, even in different releases.
fn identity(scope: Scope, entry: &Entry) -> (Scope, Vec<String>, String) {
    // A status may become a constant, or the reverse.
    let namespace = if scope.is_opencl() { Scope::Constant } else { scope };
    let types = if scope.has_unique_names() { Vec::new() } else { entry.types.clone() };
    (namespace, types, entry.name.clone())
}

fn entry_of(record: &RetiredName) -> Entry {
    Entry {
        name: record.name.to_string(),
        value: record.value.value,
        types: record.ty.iter().cloned().collect(),
        origin: record.origin.clone(),
        four_hex_digits: record.four_hex_digits,
        operands: record.operands.clone(),
        removed_in: Some(record.removed_in.clone()),
        registry_only: record.registry_only,
        ..Entry::default()
    }
}

pub(super) fn function_of(record: &RetiredFunction) -> Function {
    Function {
        registry_only: record.registry_only,
        removed_in: Some(record.removed_in.clone()),
        ..Function::new(record.name.to_string(), record.origin.clone())
    }
}

/// The records of what is retired in `model`.
///
/// A bump passes the `next` release of each repository, and gets every live name too, as if that
/// release dropped it. That is harmless for the names that survive: a live name is never restored.
pub(crate) fn records(model: &Model, next: impl Fn(Repository) -> Option<Release>) -> Retired {
    let mut retired = Retired::default();
    for family in &model.families {
        let next = |registry_only| next(repository(family.scope, registry_only));
        for ty in &family.types {
            if let Some(release) = ty.removed_in().cloned().or_else(|| next(false)) {
                retired.types.push(RetiredType {
                    scope: family.scope,
                    name: Identifier(ty.name.clone()),
                    removed_in: Some(release),
                    shape: ty.shape,
                });
            }
        }
        for entry in &family.entries {
            if let Some(release) = entry.removed_in.clone().or_else(|| next(entry.registry_only)) {
                retired.names.extend(name_records(family, entry, &release));
            }
        }
    }
    retired.names.sort_by(|a, b| (a.scope, &a.name).cmp(&(b.scope, &b.name)));

    let next = |registry_only| next(repository(Scope::Constant, registry_only));
    for function in model.functions.iter().cloned() {
        let Function { name, origin, registry_only, removed_in, .. } = function;
        if let Some(removed_in) = removed_in.or_else(|| next(registry_only)) {
            let name = Identifier(name);
            retired.functions.push(RetiredFunction { name, removed_in, registry_only, origin });
        }
    }
    for ExtensionName { name, value, removed_in, .. } in model.extension_names.iter().cloned() {
        if let Some(removed_in) = removed_in.or_else(|| next(false)) {
            let (name, value) = (Identifier(name), Identifier(value));
            retired.extension_names.push(RetiredExtensionName { name, value, removed_in });
        }
    }
    retired.extension_names.sort_by(|a, b| a.name.cmp(&b.name));
    retired
}

fn name_records(family: &Family, entry: &Entry, removed_in: &Release) -> Vec<RetiredName> {
    let record = |ty: Option<&String>| RetiredName {
        scope: family.scope,
        name: Identifier(entry.name.clone()),
        ty: ty.cloned(),
        value: Number { value: entry.value, four_hex_digits: false },
        four_hex_digits: entry.four_hex_digits,
        removed_in: removed_in.clone(),
        registry_only: entry.registry_only,
        origin: entry.origin.clone(),
        operands: entry.operands.clone(),
        moved: false,
        _rust: IgnoredAny,
    };
    // The first type gives a plain constant its integer type.
    let mut types: Vec<_> = entry.types.iter().collect();
    types.sort_by_key(|ty| family.type_named(ty).map(|ty| ty.shape.repr) != entry.repr);
    if types.is_empty() {
        vec![record(None)]
    } else {
        types.into_iter().map(Some).map(record).collect()
    }
}

/// The repository that a name comes from.
fn repository(scope: Scope, registry_only: bool) -> Repository {
    match scope.is_opencl() {
        true if registry_only => Repository::OpenClDocs,
        true => Repository::OpenClHeaders,
        false => Repository::SpirvHeaders,
    }
}
