//! The report of `diff` and `bump`.

mod change;
mod compare;
mod inventory;
mod outline;
mod render;

use anyhow::Result;
use clnames_codegen::{
    ParsedHeaders, Project, Registry, Repository,
    model::{Model, Note, NoteKind, Scope},
};
use serde::Serialize;

pub use self::change::NameKind;
use self::change::{Change, Field, Verb};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Markdown,
    Json,
}

#[derive(Default)]
pub struct Report {
    /// Whether to say what to do in the data files of clnames.
    gives_advice: bool,
    sources: Vec<Compared>,
    /// The most serious first.
    changes: Vec<Change>,
    /// The statuses that have no description.
    undescribed: Vec<String>,
    notes: Vec<Note>,
}

#[derive(Serialize)]
struct Compared {
    project: String,
    old: String,
    new: String,
}

impl Report {
    /// A report for a maintainer of clnames. The default one suits any project's headers.
    pub fn with_advice() -> Self {
        Self { gives_advice: true, ..Self::default() }
    }

    /// Adds the changes between two releases of headers, and returns the model of the new one.
    pub fn compare_headers(
        &mut self,
        project: &Project,
        old: &ParsedHeaders,
        new: &ParsedHeaders,
    ) -> Result<Model> {
        let (old, mut new) = self.models(project, old, new)?;
        self.add_changes(compare::headers(&old, &new, project.registry.as_ref()));
        new.forget_what_both_leave_out(&old);
        Ok(new)
    }

    /// Adds the changes between another project's headers and a release. It leaves out all that
    /// depends on the data of clnames: what the registry knows, and the types and origins of names,
    /// which are inferred from comments that older headers lack.
    pub fn compare_foreign_headers(
        &mut self,
        project: &Project,
        old: &ParsedHeaders,
        new: &ParsedHeaders,
    ) -> Result<()> {
        let (old, new) = self.models(project, old, new)?;
        let mut changes = compare::headers(&old, &new, None);
        changes.retain(|change| change.change != Verb::Moved || change.field == Field::Header);
        self.add_changes(changes);

        // What only one side leaves out could hide a difference.
        for (mut model, other) in [(old.clone(), &new), (new.clone(), &old)] {
            model.forget_what_both_leave_out(other);
            self.add_notes(model.notes.into_iter().filter(|note| note.kind == NoteKind::LeftOut));
        }
        Ok(())
    }

    /// Records which two releases are compared, and returns their models.
    fn models(
        &mut self,
        project: &Project,
        old: &ParsedHeaders,
        new: &ParsedHeaders,
    ) -> Result<(Model, Model)> {
        self.sources.push(Compared {
            project: new.layout.to_string(),
            old: old.release.to_string(),
            new: new.release.to_string(),
        });
        Ok((project.model(old)?, project.model(new)?))
    }

    /// Adds the changes between two releases of the registry that the headers do not show too.
    pub fn compare_registries(&mut self, old: Option<&Registry>, new: &Registry) {
        self.sources.push(Compared {
            project: Repository::OpenClDocs.to_string(),
            old: old.map_or("none".into(), |old| old.tag.to_string()),
            new: new.tag.to_string(),
        });
        let mut changes = compare::registries(old, new);
        changes.retain(|change| !self.changes.iter().any(|known| known.repeats(change)));
        self.add_changes(changes);

        let is_new = |text: &&String| old.is_none_or(|old| !old.notes.contains(text));
        let note =
            |text: &String| Note { kind: NoteKind::LeftOut, text: text.clone(), advice: None };
        self.add_notes(new.notes.iter().filter(is_new).map(note));
    }

    fn add_changes(&mut self, changes: Vec<Change>) {
        self.changes.extend(changes);
        self.changes.sort_by_key(|change| (change.change, change.field));
    }

    /// Adds the generator's notes on a model, and the statuses in it that have no description.
    pub fn review(&mut self, model: &Model) {
        self.add_notes(model.notes.iter().cloned());
        let statuses = model.families.iter().filter(|family| family.scope == Scope::Status);
        for value in statuses.flat_map(|family| &family.types).flat_map(|ty| &ty.values) {
            let entry = &value.canonical.entry;
            if value.description.is_none() && entry.removed_in.is_none() {
                self.undescribed.push(entry.name.clone());
            }
        }
    }

    fn add_notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            let note = Note { advice: note.advice.filter(|_| self.gives_advice), ..note };
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    /// Drops what concerns other kinds of names.
    pub fn limit_to(&mut self, kinds: &[NameKind]) {
        self.changes.retain(|change| kinds.contains(&change.kind));
        self.undescribed.retain(|_| kinds.contains(&NameKind::Status));
        self.notes
            .retain(|note| note.kind != NoteKind::Untyped || kinds.contains(&NameKind::Constant));
    }

    pub fn has_drift(&self) -> bool {
        self.drift().next().is_some()
    }

    fn drift(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().filter(|change| change.is_drift())
    }

    pub fn render(&self, format: Format) -> Result<String> {
        Ok(match format {
            Format::Text => render::text(self)?,
            Format::Markdown => render::markdown(self)?,
            Format::Json => render::json(self)?,
        })
    }
}
