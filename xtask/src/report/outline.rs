//! The wording and the order of the report for people, which text and Markdown share.

use clnames_codegen::model::NoteKind;

use super::{
    Report,
    change::{Change, Fact, Field, Verb},
};

pub struct Section {
    pub title: String,
    pub body: Body,
}

pub enum Body {
    Table(Vec<Row>),
    List(Vec<String>),
}

pub struct Row {
    pub kind: String,
    pub name: String,
    pub detail: String,
}

/// The section that a change is listed in.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Meaning,
    Removed,
    Moved,
    Deprecated,
    Added,
    InRegistry,
    Specification,
    ExtensionMacros,
}

impl Topic {
    fn of(change: &Change) -> Self {
        let is_extension_macro =
            ["_EXTENSION_NAME", "_EXTENSION_VERSION"].iter().any(|it| change.name.ends_with(it));
        match (change.change, change.field) {
            _ if is_extension_macro => Self::ExtensionMacros,
            _ if change.is_deprecation() => Self::Deprecated,
            (Verb::Changed, Field::Value | Field::Operands | Field::Shape) => Self::Meaning,
            (Verb::Changed, _) | (_, Field::Owner) => Self::Specification,
            (Verb::Removed, _) => Self::Removed,
            (Verb::Moved, _) => Self::Moved,
            (Verb::Added, _) if change.in_registry => Self::InRegistry,
            (Verb::Added, _) => Self::Added,
        }
    }
}

pub fn summary(report: &Report) -> String {
    match report.drift().count() {
        0 => "No drift.".into(),
        1 => "Drift: 1 change.".into(),
        count => format!("Drift: {count} changes."),
    }
}

/// The sections that are not empty. What can break a program, or needs work, comes first.
pub fn sections(report: &Report, arrow: &str) -> Vec<Section> {
    let changes = |topic| -> Vec<_> {
        report.changes.iter().filter(|change| Topic::of(change) == topic).collect()
    };
    let table = |topic, title: &str, remark: &str| {
        let rows: Vec<_> = changes(topic).into_iter().map(|change| row(change, arrow)).collect();
        let title = format!("{title} ({}){remark}", rows.len());
        (!rows.is_empty()).then_some(Section { title, body: Body::Table(rows) })
    };
    let list = |title: &str, items: Vec<String>| {
        (!items.is_empty()).then(|| Section { title: title.into(), body: Body::List(items) })
    };

    // Only a maintainer of clnames can describe a status, or give a constant its type.
    let undescribed = if report.gives_advice { report.undescribed.clone() } else { Vec::new() };
    let notes =
        report.notes.iter().filter(|note| report.gives_advice || note.kind != NoteKind::Untyped);

    let sections = [
        table(Topic::Meaning, "CHANGED", ": code that uses these now means something else"),
        table(Topic::Removed, "Removed", ""),
        table(Topic::Moved, "Moved", ""),
        table(Topic::Deprecated, "Deprecated", ""),
        list("Statuses that need a description in headers/descriptions.toml", undescribed),
        list("Notes", notes.map(ToString::to_string).collect()),
        table(Topic::Added, "Added", ""),
        table(Topic::InRegistry, "Added to the headers", ", but already known from the registry"),
        table(Topic::Specification, "Other changes in the specification", ""),
        list("Names and versions of extensions", fold(&changes(Topic::ExtensionMacros))),
    ];
    sections.into_iter().flatten().collect()
}

fn row(change: &Change, arrow: &str) -> Row {
    let kind = match change.set {
        Some(set) => format!("{} {set}", change.kind),
        None if change.docs => format!("{} (docs)", change.kind),
        None => change.kind.to_string(),
    };
    let mut detail = detail(change, arrow);
    if let Some(older) = &change.alias_of {
        detail += &format!(", a second name for {older}");
    }
    Row { kind, name: change.name.clone(), detail }
}

fn detail(change: &Change, arrow: &str) -> String {
    let or_none = |fact: &Option<Fact>| fact.as_ref().map_or("none".into(), ToString::to_string);
    let facts = match (change.change, &change.old, &change.new) {
        (_, None, Some(by)) if change.is_deprecation() => return format!("by {by}"),
        (_, Some(Fact::Names(old)), Some(Fact::Names(new))) => {
            let gained = new.difference(old).map(|name| format!("+{name}"));
            let lost = old.difference(new).map(|name| format!("-{name}"));
            gained.chain(lost).collect::<Vec<_>>().join(" ")
        }
        (Verb::Added, _, fact) | (Verb::Removed, fact, _) => or_none(fact),
        (_, old, new) => format!("{} {arrow} {}", or_none(old), or_none(new)),
    };
    match change.field {
        Field::Value => facts,
        field => format!("{field}: {facts}"),
    }
}

/// Sums up changes in one line, if there are any. Added names are only counted.
fn fold(changes: &[&Change]) -> Vec<String> {
    let mut parts = Vec::new();
    for group in changes.chunk_by(|a, b| a.change == b.change) {
        let (count, verb) = (group.len(), group[0].change);
        let names = Fact::list(group.iter().map(|change| &change.name));
        parts.push(match verb {
            Verb::Added => format!("{count} {verb}"),
            _ => format!("{count} {verb} ({names})"),
        });
    }
    if parts.is_empty() { parts } else { vec![parts.join(", ")] }
}
