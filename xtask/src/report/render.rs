//! The three forms of the report: text, Markdown and JSON.

use std::{
    collections::BTreeSet,
    fmt::{self, Write},
};

use clnames_codegen::text;
use serde::Serialize;

use super::{
    Compared, Report,
    change::Change,
    outline::{Body, Row, Section, sections, summary},
};
use crate::terminal;

pub fn text(report: &Report) -> Result<String, fmt::Error> {
    let mut out = String::new();
    for Compared { project, old, new } in &report.sources {
        writeln!(out, "{project}: {old} -> {new}")?;
    }
    writeln!(out, "{}", summary(report))?;
    for Section { title, body } in sections(report, "->") {
        writeln!(out, "\n{title}:")?;
        let lines = match body {
            Body::Table(rows) => aligned(&rows),
            Body::List(items) => items,
        };
        for line in lines {
            writeln!(out, "  {}", terminal::escape(&line))?;
        }
    }
    Ok(out)
}

fn aligned(rows: &[Row]) -> Vec<String> {
    let kinds = rows.iter().map(|row| row.kind.len()).max().unwrap_or(0);
    let names = rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
    let line = |Row { kind, name, detail }: &Row| format!("{kind:kinds$}  {name:names$}  {detail}");
    rows.iter().map(line).collect()
}

pub fn markdown(report: &Report) -> Result<String, fmt::Error> {
    let mut out = format!("## Khronos headers\n\n**{}**\n\n", summary(report));
    for Compared { project, old, new } in &report.sources {
        writeln!(out, "- {project}: `{old}` → `{new}`")?;
    }
    for Section { title, body } in sections(report, "→") {
        writeln!(out, "\n### {title}\n")?;
        match body {
            Body::Table(rows) => {
                writeln!(out, "| Kind | Name | Detail |\n|---|---|---|")?;
                for Row { kind, name, detail } in rows {
                    // A name is an identifier or a range of numbers, so it needs no escaping.
                    writeln!(out, "| {kind} | `{name}` | {} |", text::markdown(&detail))?;
                }
            }
            Body::List(items) => {
                for item in items {
                    writeln!(out, "- {}", text::markdown(&item))?;
                }
            }
        }
    }
    Ok(out)
}

pub fn json(report: &Report) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Json<'a> {
        schema: u32,
        sources: &'a [Compared],
        changes: Vec<&'a Change>,
        deprecated: BTreeSet<&'a str>,
        undescribed: &'a [String],
        notes: Vec<String>,
    }
    let deprecations = report.changes.iter().filter(|change| change.is_deprecation());
    let json = Json {
        schema: 1,
        sources: &report.sources,
        changes: report.drift().collect(),
        deprecated: deprecations.map(|change| change.name.as_str()).collect(),
        undescribed: &report.undescribed,
        notes: report.notes.iter().map(ToString::to_string).collect(),
    };
    Ok(serde_json::to_string_pretty(&json)? + "\n")
}
