//! The files that are checked together, and what is missing from them.

use std::collections::BTreeSet;

use clnames::{Status, cl};

use super::{
    file::File,
    find::definitions::is_version,
    judge::Wrong,
    level::{Level, errors},
    source::names::ERRORS_THAT_PROVE_A_SPELLING,
    whole::Whole,
};

pub struct Project {
    pub files: Vec<File>,
    pub wholes: Vec<Whole>,
    pub requirements: Requirements,
}

#[derive(Clone, Copy, Default)]
pub struct Requirements {
    pub scope: Scope,
    pub level: Level,
    /// Whether the level's constants must be defined too.
    pub constants: bool,
}

/// What must be complete.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scope {
    /// A status may be named anywhere in the files.
    AllFiles,
    /// Ordinary code between the tables does not count, for or against.
    #[default]
    EachTable,
}

impl Project {
    pub fn new(files: Vec<File>, requirements: Requirements) -> Self {
        Self { wholes: Whole::find(&files), files, requirements }
    }

    /// Whether there is nothing to check.
    pub fn is_empty(&self) -> bool {
        let has_statuses = match self.requirements.scope {
            Scope::AllFiles => self.files.iter().any(|file| !file.lines.is_empty()),
            Scope::EachTable => self.tables().next().is_some() || self.wrong().next().is_some(),
        };
        !has_statuses && !self.files.iter().any(File::has_constants)
    }

    /// The tables that are asked to be complete.
    pub fn tables(&self) -> impl Iterator<Item = &Whole> {
        self.wholes.iter().filter(|whole| whole.is_general)
    }

    /// The others that are more than a few names in a row.
    pub fn partial_tables(&self) -> impl Iterator<Item = &Whole> {
        self.wholes
            .iter()
            .filter(|it| !it.is_general && it.errors.len() >= ERRORS_THAT_PROVE_A_SPELLING)
    }

    /// Every file that was named, or those of a folder that there is something to say about.
    pub fn reported_files(&self) -> impl Iterator<Item = (usize, &File)> {
        self.files.iter().enumerate().filter(|&(index, file)| {
            self.requirements.scope == Scope::AllFiles
                || self.tables_of(index).next().is_some()
                || file.has_constants()
                || !file.findings.wrong.is_empty()
                || !file.findings.unjudged.is_empty()
        })
    }

    /// The tables whose largest part is in the file with this index.
    pub fn tables_of(&self, file: usize) -> impl Iterator<Item = &Whole> {
        let start = self.wholes.partition_point(|whole| whole.parts[0].file < file);
        let own = self.wholes[start..].iter().take_while(move |whole| whole.parts[0].file == file);
        own.filter(|whole| whole.is_general)
    }

    /// The required errors that a table lacks.
    pub fn lacks(&self, table: &Whole) -> Vec<Status> {
        table.missing().filter(|&status| self.requirements.level.includes(status)).collect()
    }

    /// Whether the files hold constants and no error, so that none is asked for.
    pub fn has_only_constants(&self) -> bool {
        self.files.iter().any(File::has_constants) && errors().all(|it| !self.names(it))
    }

    fn names(&self, status: Status) -> bool {
        self.files.iter().any(|file| file.lines.contains_key(&status))
    }

    /// The errors that none of the files names, whether required or not.
    pub fn unnamed(&self) -> Vec<Status> {
        if self.has_only_constants() {
            return Vec::new();
        }
        errors().filter(|&status| !self.names(status)).collect()
    }

    pub fn missing_constants(&self) -> Vec<&'static cl::Constant> {
        if !self.requirements.constants {
            return Vec::new();
        }
        let defined: BTreeSet<_> = self.files.iter().flat_map(|it| &it.findings.defined).collect();
        let is_stable =
            |it: &&cl::Constant| it.is_in_headers() && !it.is_beta() && !is_version(it.name());
        let is_required = |it: &&cl::Constant| self.requirements.level.includes_origin(it.origin());
        let required = cl::constants().iter().filter(is_stable).filter(is_required);
        required.filter(|constant| !defined.contains(&constant.name())).collect()
    }

    pub fn wrong(&self) -> impl Iterator<Item = (&File, &Wrong)> {
        self.files.iter().flat_map(|file| file.findings.wrong.iter().map(move |it| (file, it)))
    }

    /// The required errors that are missing, from all the files or from any table.
    pub fn missing(&self) -> Vec<Status> {
        let mut missing = match self.requirements.scope {
            Scope::AllFiles => self.unnamed(),
            Scope::EachTable => errors()
                .filter(|it| self.tables().any(|table| !table.errors.contains(it)))
                .collect(),
        };
        missing.retain(|&status| self.requirements.level.includes(status));
        missing
    }

    pub fn passes(&self) -> bool {
        self.wrong().next().is_none()
            && self.missing().is_empty()
            && self.missing_constants().is_empty()
    }
}
