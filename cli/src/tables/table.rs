//! A table as its users see it. It may have several parts, such as an array for each range of
//! codes, or the core errors in one file and those of a later version in another.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
};

use clnames::{Status, api};

use super::{
    errors::{Kind, Part, Standing},
    file::File,
    level::{Level, errors, is_core},
    source::{Family, Marker},
    verdict::Verdict,
};

/// A part is offered to this many of the largest tables, which bounds the time for many tiny ones.
const MAX_CANDIDATES: usize = 32;

/// Fewer core errors than this are a few special cases.
const MIN_ERRORS_TO_BE_COMPLETE: usize = 4;

pub struct Table {
    /// The largest comes first.
    pub parts: Vec<PartIndex>,
    pub errors: BTreeSet<Status>,
    pub purpose: Purpose,
    /// The required errors that it lacks.
    pub missing: Vec<Status>,
    /// `None` if it has the marker `clnames: ignore`.
    pub verdict: Option<Verdict>,
}

/// The index of a file, and that of a part in it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartIndex {
    pub file: usize,
    pub part: usize,
}

/// Which errors a table is meant to have.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    AllErrors,
    /// It has the marker `clnames: subset`.
    Subset,
    Documentation,
    /// Those of extensions, or a few special cases.
    FewErrors,
    /// Nearly all of its errors are those of this function.
    OneCall(&'static str),
}

impl PartIndex {
    pub fn get(self, files: &[File]) -> (&File, &Part) {
        (&files[self.file], &files[self.file].parts[self.part])
    }
}

impl Table {
    /// In the order of the files and their text.
    pub fn find(files: &[File], level: Level) -> Vec<Self> {
        let mut indices = Vec::new();
        for (file, found) in files.iter().enumerate() {
            indices.extend((0..found.parts.len()).map(|part| PartIndex { file, part }));
        }
        let standing = |index: &PartIndex| index.get(files).1.standing;
        let is_in_code =
            |index: &PartIndex| files[index.file].source.syntax.family != Family::Documentation;
        let has_table = indices.iter().any(|it| {
            standing(it) == Standing::Table && is_in_code(it) && it.get(files).1.is_long()
        });
        indices.retain(|index| standing(index) != Standing::LastResort || !has_table);
        indices.sort_by_key(|index| (standing(index), Reverse(index.get(files).1.entries.len())));

        let mut by_language: HashMap<&str, Vec<Self>> = HashMap::new();
        for index in indices {
            let (file, part) = index.get(files);
            let errors = part.errors();
            let tables = by_language.entry(file.source.syntax.extensions).or_default();
            let is_rest_of = |table: &&mut Self| {
                table.errors.is_disjoint(&errors) && belong_together(files, table.parts[0], index)
            };
            if let Some(table) = tables.iter_mut().take(MAX_CANDIDATES).find(is_rest_of) {
                table.parts.push(index);
                table.errors.extend(errors);
            } else if part.standing != Standing::Fragment {
                let (purpose, missing) = (Purpose::AllErrors, Vec::new());
                tables.push(Self { parts: vec![index], errors, purpose, missing, verdict: None });
            }
        }

        let mut tables: Vec<_> =
            by_language.into_values().flatten().map(|it| it.judged(files, level)).collect();
        // Prose is not held to the forms of code.
        tables.retain(|it| {
            it.purpose != Purpose::Documentation || it.verdict != Some(Verdict::Unverified)
        });
        tables.sort_by_key(|table| table.parts[0]);
        tables
    }

    fn judged(mut self, files: &[File], level: Level) -> Self {
        let parts = || self.parts.iter().map(|index| index.get(files).1);
        let has_marker = |marker| parts().any(|part| part.marker == Some(marker));
        self.purpose = match self.parts[0].get(files).0.source.syntax.family {
            _ if has_marker(Marker::Subset) || has_marker(Marker::Ignore) => Purpose::Subset,
            Family::Documentation => Purpose::Documentation,
            _ => Purpose::of(&self.errors),
        };
        self.missing = self.lacks().filter(|&status| level.includes(status)).collect();

        let of_entries = Verdict::of(parts().flat_map(|it| &it.entries).map(|it| &it.finding));
        let verdict = if self.missing.is_empty() { of_entries } else { Verdict::Wrong };
        self.verdict = (!has_marker(Marker::Ignore)).then_some(verdict);
        self
    }

    /// The errors that it is meant to have and has not, whether required or not.
    pub fn lacks(&self) -> impl Iterator<Item = Status> {
        errors()
            .filter(|status| self.purpose == Purpose::AllErrors && !self.errors.contains(status))
    }

    /// The file and line of its first entry.
    pub fn place<'a>(&self, files: &'a [File]) -> (&'a File, usize) {
        let (file, part) = self.parts[0].get(files);
        (file, file.line(part.entries[0].tokens.start))
    }
}

impl Purpose {
    fn of(errors: &BTreeSet<Status>) -> Self {
        let core: Vec<_> = errors.iter().filter(|&&status| is_core(status)).collect();
        if core.len() < MIN_ERRORS_TO_BE_COMPLETE {
            return Self::FewErrors;
        }
        let shared = |function: &&api::Function| {
            core.iter().filter(|it| function.errors().contains(it)).count()
        };
        match api::functions().iter().rev().max_by_key(shared) {
            Some(function) if 5 * shared(&function) >= 4 * core.len() => {
                Self::OneCall(function.name())
            }
            _ => Self::AllErrors,
        }
    }
}

/// Whether two parts that share no error are written alike, fill one variable, or stand in one
/// function. Other code that mentions an error does none of that.
fn belong_together(files: &[File], one: PartIndex, other: PartIndex) -> bool {
    let ((file, main), (_, rest)) = (one.get(files), other.get(files));
    let around = |part: &Part| part.block.and_then(|opener| file.source.opener(opener));
    let is_in_same_function = one.file == other.file
        && around(main)
            .is_some_and(|function| [rest.block, around(rest)].contains(&Some(function)));
    let is_alike = main.kind == rest.kind && (main.kind != Kind::Array || one.file == other.file);
    is_alike || is_in_same_function || main.variable.is_some() && main.variable == rest.variable
}
