//! The differences between two models. It walks whatever they hold, and has no list of its own.

use std::{collections::BTreeMap, fmt};

use clnames_codegen::model::{Entry, Model, Scope};
use serde::Serialize;

#[derive(Serialize)]
pub struct Change {
    pub change: Verb,
    pub kind: &'static str,
    /// For debug information, where one name may be in several sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<&'static str>,
    pub name: String,
    /// What `old` and `new` hold.
    pub field: Field,
    pub old: Option<Fact>,
    pub new: Option<Fact>,
}

/// The worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    Changed,
    Removed,
    Moved,
    Added,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    Value,
    Operands,
    /// The width of a type, or whether it is flags.
    Shape,
    Type,
    Origin,
}

#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub enum Fact {
    Number(i128),
    Text(String),
}

/// What is known of each name and type: by set, if it is in one, and by name.
type Index<'a> = BTreeMap<(Option<&'static str>, &'a str), (Scope, Vec<(Field, Fact)>)>;

pub fn compare(old: &Model, new: &Model) -> Vec<Change> {
    let mut changes = Vec::new();
    // A type that comes or goes is no news of its own: its members tell.
    for (mut old, new, with_arrivals) in
        [(names(old), names(new), true), (shapes(old), shapes(new), false)]
    {
        let mut report = |change, (set, name): (_, &str), scope: Scope, field, old, new| {
            let kind = if !scope.is_opencl() { "debuginfo" } else { scope.key() };
            if with_arrivals || change == Verb::Changed {
                changes.push(Change { change, kind, set, name: name.to_owned(), field, old, new });
            }
        };
        let value = |facts: Vec<(Field, Fact)>| facts.into_iter().next().map(|(_, fact)| fact);
        for (key, (scope, facts)) in new {
            let Some((_, old_facts)) = old.remove(&key) else {
                report(Verb::Added, key, scope, Field::Value, None, value(facts));
                continue;
            };
            for ((field, old), (_, new)) in
                old_facts.into_iter().zip(facts).filter(|(old, new)| old != new)
            {
                let verb = if matches!(field, Field::Type | Field::Origin) {
                    Verb::Moved
                } else {
                    Verb::Changed
                };
                report(verb, key, scope, field, Some(old), Some(new));
            }
        }
        for (key, (scope, facts)) in old {
            report(Verb::Removed, key, scope, Field::Value, value(facts), None);
        }
    }
    changes
}

fn set(scope: Scope) -> Option<&'static str> {
    (!scope.is_opencl()).then(|| scope.key())
}

/// Retired names do not count: upstream had dropped them before.
fn names(model: &Model) -> Index<'_> {
    let families = model.families.iter();
    let entries =
        families.flat_map(|family| family.live_entries().map(|entry| (family.scope, entry)));
    entries
        .map(|(scope, entry)| ((set(scope), entry.name.as_str()), (scope, facts(entry))))
        .collect()
}

fn shapes(model: &Model) -> Index<'_> {
    let types =
        model.families.iter().flat_map(|family| family.types.iter().map(|ty| (family.scope, ty)));
    let shape = |shape: String| vec![(Field::Shape, Fact::Text(shape))];
    types
        .map(|(scope, ty)| {
            ((set(scope), ty.name.as_str()), (scope, shape(ty.upstream_shape.to_string())))
        })
        .collect()
}

/// The value first.
fn facts(entry: &Entry) -> Vec<(Field, Fact)> {
    vec![
        (Field::Value, Fact::Number(entry.value)),
        (Field::Operands, list(&entry.operands)),
        (Field::Type, list(&entry.types)),
        (Field::Origin, list(&entry.origin)),
    ]
}

fn list(items: impl IntoIterator<Item: ToString>) -> Fact {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    Fact::Text(if items.is_empty() { "none".into() } else { items.join(", ") })
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value @ 0x100..) => write!(f, "{value} (0x{value:X})"),
            Self::Number(value) => value.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
