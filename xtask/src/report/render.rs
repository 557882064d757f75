//! The report for people: as text, and as Markdown.

use std::fmt::{Error, Write};

use clnames_codegen::text::markdown as escape;

use super::{
    Compared, Report,
    compare::{Change, Field, Verb},
};
use crate::terminal;

const UNDESCRIBED: &str = "Statuses that need a description in headers/descriptions.toml";

pub fn text(report: &Report) -> Result<String, Error> {
    let one_line = |text: &str| terminal::escape(text);
    let mut out = String::new();
    for Compared { project, old, new } in &report.sources {
        writeln!(out, "{project}: {old} -> {new}")?;
    }
    writeln!(out, "{}", summary(report))?;
    for (title, changes) in sections(report) {
        writeln!(out, "\n{title}:")?;
        let width = |cell: fn(&Change) -> usize| changes.iter().map(cell).max().unwrap_or(0);
        let (kinds, names) =
            (width(|change| kind(change).len()), width(|change| change.name.len()));
        for change in changes {
            writeln!(
                out,
                "  {:kinds$}  {:names$}  {}",
                kind(change),
                change.name,
                one_line(&detail(change, "->"))
            )?;
        }
    }
    for (title, items) in lists(report) {
        writeln!(out, "\n{title}:")?;
        items.iter().try_for_each(|item| writeln!(out, "  {}", one_line(item)))?;
    }
    Ok(out)
}

pub fn markdown(report: &Report) -> Result<String, Error> {
    let mut out = format!("## Khronos headers\n\n**{}**\n\n", summary(report));
    for Compared { project, old, new } in &report.sources {
        writeln!(out, "- {project}: `{old}` → `{new}`")?;
    }
    for (title, changes) in sections(report) {
        writeln!(out, "\n### {title}\n\n| Kind | Name | Detail |\n|---|---|---|")?;
        for change in changes {
            // A name is always a plain identifier.
            writeln!(
                out,
                "| {} | `{}` | {} |",
                kind(change),
                change.name,
                escape(&detail(change, "→"))
            )?;
        }
    }
    for (title, items) in lists(report) {
        writeln!(out, "\n### {title}\n")?;
        items.iter().try_for_each(|item| writeln!(out, "- {}", escape(item)))?;
    }
    Ok(out)
}

fn summary(report: &Report) -> String {
    match report.changes.len() {
        0 => "No drift.".into(),
        1 => "Drift: 1 change.".into(),
        count => format!("Drift: {count} changes."),
    }
}

fn sections(report: &Report) -> impl Iterator<Item = (String, &[Change])> {
    report.changes.chunk_by(|a, b| a.change == b.change).map(|changes| {
        let count = changes.len();
        let title = match changes[0].change {
            Verb::Changed => {
                format!("CHANGED ({count}): code that uses these now means something else")
            }
            Verb::Removed => format!("Removed ({count})"),
            Verb::Moved => format!("Moved ({count})"),
            Verb::Added => format!("Added ({count})"),
        };
        (title, changes)
    })
}

fn lists(report: &Report) -> impl Iterator<Item = (&str, &Vec<String>)> {
    [(UNDESCRIBED, &report.undescribed), ("Notes", &report.notes)]
        .into_iter()
        .filter(|(_, items)| !items.is_empty())
}

fn kind(change: &Change) -> String {
    change.set.map_or_else(|| change.kind.to_owned(), |set| format!("{} {set}", change.kind))
}

fn detail(change: &Change, arrow: &str) -> String {
    let facts: Vec<_> = change.old.iter().chain(&change.new).map(ToString::to_string).collect();
    let facts = facts.join(&format!(" {arrow} "));
    match change.field {
        Field::Value => facts,
        field => format!("{}: {facts}", format!("{field:?}").to_lowercase()),
    }
}
