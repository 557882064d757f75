//! Mends the closed switches of a project.

use super::{
    file::File,
    judge::{Fix, Mistake},
    level::errors,
    mend::{self, ClosedSwitch, NotClosed},
    project::Project,
    whole::Whole,
};

/// The switch that holds the largest part of a table.
pub fn closed_switch<'a>(files: &'a [File], table: &Whole) -> Result<ClosedSwitch<'a>, NotClosed> {
    let (file, part) = table.parts[0].get(files);
    ClosedSwitch::new(&file.source, part.block.ok_or(NotClosed::NoSwitch)?)
}

impl Project {
    /// The same files, as a patch leaves them.
    pub fn patched(&self) -> Self {
        let mut files = Vec::new();
        for (index, file) in self.files.iter().enumerate() {
            let mut edits = Vec::new();
            for table in self.tables_of(index).filter(|_| file.bytes().is_some()) {
                let Ok(switch) = closed_switch(&self.files, table) else { continue };
                let required = errors().filter(|&it| self.requirements.level.includes(it));
                let is_elsewhere =
                    |status: &_| table.parts.len() > 1 && table.errors.contains(status);
                edits.extend(
                    switch.add(&required.filter(|it| !is_elsewhere(it)).collect::<Vec<_>>()),
                );
                for wrong in &file.findings.wrong {
                    let Some(Fix::Rename { at, .. }) = wrong.fix else { continue };
                    let named = wrong.name.parse().ok().filter(|_| wrong.mistake == Mistake::Pair);
                    edits.extend(switch.correct(at, named));
                }
            }
            let text = mend::apply(&file.source.text, edits);
            files.push(File::new(file.path.clone(), file.encoding.clone(), text));
        }
        Self::new(files, self.requirements)
    }
}
