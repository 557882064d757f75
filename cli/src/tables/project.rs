//! The files that are checked together, and the verdicts on them.

use std::collections::BTreeSet;

use clnames::cl;

use super::{
    constants::{Group, is_fixed},
    file::File,
    level::Level,
    table::Table,
    verdict::{Finding, Verdict},
};

pub struct Project {
    pub files: Vec<File>,
    /// In the order of the files and their text.
    pub tables: Vec<Table>,
    pub requirements: Requirements,
    /// Whether some file gives the macro of an error a value of its own.
    pub redefines_an_error: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Requirements {
    pub level: Level,
    /// Whether the level's constants must be defined too.
    pub constants: bool,
}

/// What there is to say about one file.
pub struct FileReport<'a> {
    pub file: &'a File,
    /// Those whose largest part is in this file.
    pub tables: Vec<&'a Table>,
    /// The finding for each entry of a table that is judged, after the entry's first token.
    pub entries: Vec<(usize, &'a Finding)>,
    /// The same for each member of a group.
    pub members: Vec<(usize, &'a Finding)>,
}

impl Project {
    pub fn new(files: Vec<File>, requirements: Requirements) -> Self {
        let tables = Table::find(&files, requirements.level);
        let redefines_an_error = files.iter().any(File::redefines_an_error);
        Self { files, tables, requirements, redefines_an_error }
    }

    /// One for each file that has a table or a group.
    pub fn reports(&self) -> Vec<FileReport<'_>> {
        let mut reports: Vec<_> = self.files.iter().map(FileReport::new).collect();
        for table in &self.tables {
            reports[table.parts[0].file].tables.push(table);
            for index in table.parts.iter().filter(|_| table.verdict.is_some()) {
                let entries = &index.get(&self.files).1.entries;
                reports[index.file]
                    .entries
                    .extend(entries.iter().map(|it| (it.tokens.start, &it.finding)));
            }
        }
        reports.retain(|it| {
            !it.tables.is_empty() || !it.entries.is_empty() || !it.file.groups.is_empty()
        });
        reports
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.files.iter().flat_map(|file| &file.groups)
    }

    /// Those of the tables and the groups.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        let of_tables = self.tables.iter().filter_map(|table| table.verdict);
        of_tables.chain(self.groups().filter_map(Group::verdict))
    }

    pub fn missing_constants(&self) -> Vec<&'static cl::Constant> {
        if !self.requirements.constants {
            return Vec::new();
        }
        let defined: BTreeSet<_> =
            self.groups().flat_map(|it| &it.members).map(|it| it.name).collect();
        let is_stable = |it: &&cl::Constant| it.is_in_headers() && !it.is_beta() && is_fixed(it);
        let is_required = |it: &&cl::Constant| self.requirements.level.includes_origin(it.origin());
        let required = cl::constants().iter().filter(is_stable).filter(is_required);
        required.filter(|constant| !defined.contains(constant.name())).collect()
    }

    pub fn passes(&self) -> bool {
        self.verdicts().all(|it| it == Verdict::Right) && self.missing_constants().is_empty()
    }
}

impl<'a> FileReport<'a> {
    fn new(file: &'a File) -> Self {
        let members = file.groups.iter().filter(|it| !it.is_ignored).flat_map(|it| &it.members);
        let members = members.map(|member| (member.tokens.start, &member.finding)).collect();
        Self { file, tables: Vec::new(), entries: Vec::new(), members }
    }

    /// Those of the entries and the members, in the order of the text.
    pub fn findings(&self) -> Vec<(usize, &'a Finding)> {
        let mut findings = [&*self.entries, &self.members].concat();
        findings.sort_by_key(|&(at, _)| at);
        // An error that a fragment defines is a member of a group too.
        let wrong_at = |finding: &Finding| finding.wrong().map(|wrong| wrong.at);
        findings.dedup_by(|one, other| {
            wrong_at(one.1).is_some() && wrong_at(one.1) == wrong_at(other.1)
        });
        findings
    }

    /// How many tables, groups and lines have the marker `clnames: ignore`.
    pub fn ignored(&self) -> usize {
        let lines = self.findings().into_iter().filter(|(_, it)| matches!(it, Finding::Ignored));
        let tables = self.tables.iter().filter(|table| table.verdict.is_none());
        lines.count() + tables.count() + self.file.groups.iter().filter(|it| it.is_ignored).count()
    }
}
