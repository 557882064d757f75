//! Mends the closed switches of a project.

use std::collections::HashSet;

use super::{
    closed_switch::{ClosedSwitch, NotClosed},
    edit::{self, Edit},
};
use crate::tables::{
    file::File,
    level::errors,
    project::Project,
    table::{Purpose, Table},
    verdict::{Mistake, Verdict},
};

impl Project {
    /// The switch that holds the largest part of a table.
    pub fn closed_switch(&self, table: &Table) -> Result<ClosedSwitch<'_>, NotClosed> {
        let (file, part) = table.parts[0].get(&self.files);
        ClosedSwitch::new(file, part, self.redefines_an_error)
    }

    /// The same files, as a patch leaves them.
    pub fn patched(&self) -> Self {
        let mut edits: Vec<Vec<Edit>> = self.files.iter().map(|_| Vec::new()).collect();
        // One switch may hold a table in each branch of an `#if`, but must gain each arm only once.
        let mut mended = HashSet::new();
        for table in self.tables.iter().filter(|table| table.verdict == Some(Verdict::Wrong)) {
            let main = table.parts[0];
            if mended.insert((main.file, main.get(&self.files).1.block)) {
                edits[main.file].extend(self.edits(table).unwrap_or_default());
            }
        }
        let patch = |(file, edits): (&File, _)| {
            File::new(
                file.path.clone(),
                file.encoding.clone(),
                edit::apply(&file.source.text, edits),
            )
        };
        Self::new(self.files.iter().zip(edits).map(patch).collect(), self.requirements)
    }

    fn edits(&self, table: &Table) -> Option<Vec<Edit>> {
        let switch = self.closed_switch(table).ok()?;
        let parts: Vec<_> = table.parts.iter().map(|index| index.get(&self.files).1).collect();

        let elsewhere: Vec<_> = parts[1..].iter().flat_map(|part| part.errors()).collect();
        let is_wanted = |status: &_| {
            let is_required =
                table.purpose == Purpose::AllErrors && self.requirements.level.includes(*status);
            is_required && !elsewhere.contains(status)
        };
        let mut edits = switch.add(&errors().filter(is_wanted).collect::<Vec<_>>());

        for wrong in parts[0].entries.iter().filter_map(|entry| entry.finding.wrong()) {
            let named = wrong.name.parse().ok().filter(|_| matches!(wrong.mistake, Mistake::Pair));
            edits.extend(switch.correct(wrong.at, named));
        }
        Some(edits)
    }
}
