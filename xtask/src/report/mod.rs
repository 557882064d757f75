//! The report of `diff` and `bump`.

mod compare;
mod render;

use anyhow::Result;
use clnames_codegen::{
    Project, Reading,
    model::{Model, Scope},
};
use serde::Serialize;

use self::compare::Change;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Markdown,
    Json,
}

/// Its fields are those of the JSON form.
#[derive(Serialize)]
pub struct Report {
    schema: u32,
    sources: Vec<Compared>,
    /// The worst first.
    changes: Vec<Change>,
    /// Statuses that have no description yet.
    undescribed: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Compared {
    project: String,
    old: String,
    new: String,
}

impl Default for Report {
    fn default() -> Self {
        Self {
            schema: 1,
            sources: Vec::new(),
            changes: Vec::new(),
            undescribed: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl Report {
    pub fn add(&mut self, project: &Project, old: &Reading, new: &Reading) -> Result<()> {
        self.sources.push(Compared {
            project: new.layout.to_string(),
            old: old.release.to_string(),
            new: new.release.to_string(),
        });
        let (old, new) = (&project.model(old)?, &project.model(new)?);
        self.changes.extend(compare::compare(old, new));
        self.changes.sort_by_key(|change| (change.change, change.field));

        let statuses = new.families.iter().filter(|family| family.scope == Scope::Status);
        let values = statuses.flat_map(|family| &family.types).flat_map(|ty| &ty.values);
        let undescribed = values
            .filter(|value| value.description().is_none())
            .map(|value| &value.canonical.entry);
        self.undescribed.extend(
            undescribed.filter(|entry| entry.removed_in.is_none()).map(|entry| entry.name.clone()),
        );
        self.add_notes(new);
        Ok(())
    }

    pub fn add_notes(&mut self, model: &Model) {
        for note in model.notes.iter().map(ToString::to_string) {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    pub fn has_drift(&self) -> bool {
        !self.changes.is_empty()
    }

    pub fn render(&self, format: Format) -> Result<String> {
        Ok(match format {
            Format::Text => render::text(self)?,
            Format::Markdown => render::markdown(self)?,
            Format::Json => serde_json::to_string_pretty(self)? + "\n",
        })
    }
}
