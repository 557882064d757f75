//! Finds the differences between two releases.

use std::collections::BTreeSet;

use clnames_codegen::{Registry, model::Model};

use super::{
    change::{Change, Field, NameKind, Verb},
    inventory::{Inventory, Item, Items, Key},
};

pub fn headers(old: &Model, new: &Model, registry: Option<&Registry>) -> Vec<Change> {
    let mut changes = inventories(&Inventory::of_headers(old), &Inventory::of_headers(new));
    // Only the registry is reliable on where a function comes from, and on what is not deprecated.
    changes.retain(|change| change.kind != NameKind::Function || change.change != Verb::Moved);
    changes.retain(|change| change.field != Field::Deprecated || change.is_deprecation());

    let registry = registry.map(Inventory::of_registry).unwrap_or_default();
    for change in changes.iter_mut().filter(|change| change.change == Verb::Added) {
        let key = (change.set, change.name.clone());
        let value = registry.names.get(&key).and_then(|item| item.facts.get(&Field::Value));
        change.in_registry = value == change.new.as_ref() || registry.functions.contains_key(&key);
    }
    changes
}

/// Without an old registry, everything in the new one counts as added.
pub fn registries(old: Option<&Registry>, new: &Registry) -> Vec<Change> {
    let old = old.map(Inventory::of_registry).unwrap_or_default();
    let changes = inventories(&old, &Inventory::of_registry(new));
    changes.into_iter().map(|change| Change { docs: true, ..change }).collect()
}

fn inventories(old: &Inventory, new: &Inventory) -> Vec<Change> {
    let mut changes = items(&old.types, &new.types);
    // A type that comes or goes is reported through its members.
    changes.retain(|change| change.change == Verb::Changed);
    changes.extend(items(&old.names, &new.names));
    changes.extend(items(&old.functions, &new.functions));
    changes
}

fn items(old: &Items, new: &Items) -> Vec<Change> {
    let mut changes = Vec::new();
    for key @ (set, name) in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let (before, after) = (old.get(key), new.get(key));
        let Some(item) = after.or(before) else { continue };
        for (verb, field) in differences(before, after) {
            let fact = |item: Option<&Item>| item?.facts.get(&field).cloned();
            changes.push(Change {
                change: verb,
                kind: item.kind,
                set: *set,
                name: name.clone(),
                field,
                old: fact(before),
                new: fact(after),
                alias_of: if verb == Verb::Added { older_name(key, old, new) } else { None },
                docs: false,
                in_registry: false,
            });
        }
    }
    changes
}

/// What happened to one item, and which fact shows it.
fn differences(old: Option<&Item>, new: Option<&Item>) -> Vec<(Verb, Field)> {
    let first_fact =
        |verb, item: &Item| item.facts.keys().take(1).map(|&field| (verb, field)).collect();
    match (old, new) {
        (None, None) => Vec::new(),
        (None, Some(new)) => first_fact(Verb::Added, new),
        (Some(old), None) => first_fact(Verb::Removed, old),
        (Some(old), Some(new)) => {
            let mut fields: BTreeSet<_> = old.facts.keys().chain(new.facts.keys()).collect();
            fields.retain(|field| old.facts.get(field) != new.facts.get(field));
            let verb = |field| match field {
                Field::Type | Field::Origin | Field::Header => Verb::Moved,
                _ => Verb::Changed,
            };
            fields.into_iter().map(|&field| (verb(field), field)).collect()
        }
    }
}

/// A name that means the same as the added one, both in the old release and in the new.
fn older_name(added: &Key, old: &Items, new: &Items) -> Option<String> {
    let ((set, name), added) = new.get_key_value(added)?;
    let value = added.facts.get(&Field::Value)?;
    for (key @ (older_set, older_name), before) in old {
        // A promoted name may have no type, or a core type in place of the extension's.
        let is_promotion = matches!(older_name.strip_prefix(name), Some("_KHR" | "_EXT"));
        let means_the_same = |older: &Item| {
            older.facts.get(&Field::Value) == Some(value)
                && (is_promotion || !older.types.is_disjoint(&added.types))
        };
        if older_set == set && means_the_same(before) && new.get(key).is_some_and(means_the_same) {
            return Some(older_name.clone());
        }
    }
    None
}
