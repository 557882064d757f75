//! Tables whose entries each say which code they are for: a `switch`, a map or a list of constants.

use std::collections::BTreeSet;

use clnames::Status;

use super::{
    array::Variable,
    compare,
    mention::{Mention, Spelling},
    numbering::Numbering,
    part::{ERRORS_OF_A_LONG_RUN, ERRORS_OF_A_TABLE, Entry, Kind, Part, Standing},
    row::{Row, count_errors_of, most},
};
use crate::{
    catalog,
    tables::{
        level::is_core,
        source::{Class, Family},
        verdict::{Finding, is_most},
    },
};

/// The rows of one table, and what they show about each other.
struct Run<'a> {
    /// Those that name an error.
    named: &'a [&'a Row<'a>],
    /// Those that do not, but are arms or are written like the others.
    alike: Vec<&'a Row<'a>>,
    numbering: Numbering,
    is_definitions: bool,
}

/// `named` are the rows that name an error, and `nameless` those around them.
pub fn read(named: &[&Row], nameless: &[&Row], block: Option<usize>) -> Option<Part> {
    let numbering = Numbering::of(named, block);
    let paired = count_errors_of(named, |row| numbering.pairs(row));
    if !is_most(paired, count_errors_of(named, |row| !row.falls_through())) {
        return None;
    }

    let shape = named[named.len() / 2].shape();
    let alike = nameless.iter().copied().filter(|row| row.is_arm() || row.shape() == shape);
    let is_definitions = most(named, Row::defines);
    let run = Run { named, alike: alike.collect(), numbering, is_definitions };
    let entries = run.entries();
    let standing = run.standing(&entries)?;

    let kind = if is_definitions { Kind::Definitions } else { Kind::Keyed(shape) };
    let variable = variable_of(named[0], block).map(|at| named[0].source.spelling(at).into());
    Some(Part { variable, ..Part::new(entries, kind, standing, block) })
}

impl Run<'_> {
    fn entries(&self) -> Vec<Entry> {
        let is_entry = |row: &&Row| {
            self.numbering.pairs(row) || row.is_arm() || self.is_definitions && row.defines()
        };
        let mut rows: Vec<_> = self.named.iter().copied().filter(is_entry).collect();
        rows.extend(&self.alike);
        rows.sort_by_key(|row| row.tokens.start);

        let confirmed = self.confirmed();
        let mut entries = Vec::new();
        for arm in rows.split_inclusive(|row| !row.falls_through()) {
            for row in arm {
                let judged = match arm {
                    [_] => self.by_name(row),
                    _ => self.with_shared_result(row, arm),
                };
                if let Some((status, finding)) =
                    judged.or_else(|| self.without_name(row, &confirmed))
                {
                    entries.push(Entry { tokens: row.tokens.clone(), status, finding });
                }
            }
        }
        entries
    }

    /// Judges one key of an arm that has several. In `case -5: case -6: return "out of resources";`
    /// the text may describe both, but a C name is right for only one.
    fn with_shared_result(&self, row: &Row, arm: &[&Row]) -> Option<(Status, Finding)> {
        let key = self.numbering.key(row)?;
        let result = arm[arm.len() - 1];
        let name = result.mentions.iter().find(|it| it.is_text() && it.is_official());
        if let Some(name) = name.filter(|name| name.code() != key.code) {
            return Some(compare::mismatch(name, key));
        }
        let is_key = |code| {
            arm.iter().any(|it| self.numbering.key(it).is_some_and(|it| code == it.code.into()))
        };
        match self.by_name(row)? {
            (status, Finding::Wrong(wrong))
                if wrong.found != wrong.expected && is_key(wrong.expected) =>
            {
                Some((status, Finding::Right))
            }
            judged => Some(judged),
        }
    }

    /// The errors that have their right name in some row.
    fn confirmed(&self) -> BTreeSet<Status> {
        let judged = self.named.iter().filter_map(|row| self.by_name(row));
        let right = judged.filter(|(_, finding)| matches!(finding, Finding::Right));
        right.map(|(status, _)| status).collect()
    }

    fn by_name(&self, row: &Row) -> Option<(Status, Finding)> {
        compare::by_name(row, self.numbering.key(row)?)
    }

    /// Judges a row that has no name beside its key, or has no key.
    fn without_name(&self, row: &Row, confirmed: &BTreeSet<Status>) -> Option<(Status, Finding)> {
        let Some(key) = self.numbering.key(row) else {
            let status = row.mentions.iter().find(|it| it.is_name && it.code() != 0)?.status;
            let finding =
                if row.is_macro_call() { Finding::UsesConstant } else { Finding::NotCompared };
            return Some((status, finding));
        };
        let status = catalog::status(key.code)?;
        if key.name_at.is_some() || row.falls_through() {
            return Some((status, Finding::UsesConstant));
        }
        if confirmed.contains(&status) {
            return None;
        }
        if compare::describes(row, status, confirmed) {
            return Some((status, Finding::Right));
        }
        // Other constants, and a project's own errors, share their values with some of OpenCL's.
        (is_core(status) && !self.is_definitions).then_some((status, Finding::NotCompared))
    }

    /// `None` if the entries are not those of a table of OpenCL's errors.
    fn standing(&self, entries: &[Entry]) -> Option<Standing> {
        if entries.is_empty() || self.is_prose(entries) {
            return None;
        }
        let errors = count_errors_of(self.named, |_| true);
        let is_long = errors >= ERRORS_OF_A_LONG_RUN && self.named.len() > self.alike.len();
        if is_long
            || count_errors_of(self.named, |row| self.is_tied_to_opencl(row)) >= ERRORS_OF_A_TABLE
            || errors > 0 && self.named.iter().all(|row| self.is_arm_with_c_name(row))
        {
            return Some(Standing::Table);
        }
        let is_understood = entries.iter().all(|entry| entry.finding.is_compared())
            || self.named.iter().all(|row| row.is_macro_call());
        is_understood.then_some(Standing::Fragment)
    }

    /// Documentation mentions errors in every way. There, only a list of right codes is a table.
    fn is_prose(&self, entries: &[Entry]) -> bool {
        let right = entries.iter().filter(|entry| matches!(entry.finding, Finding::Right));
        let lists_codes = most(self.named, |row| self.numbering.gives_code(row))
            && is_most(right.count(), entries.len());
        self.named[0].source.syntax.family == Family::Documentation && !lists_codes
    }

    /// Other APIs have an `InvalidValue` too, but not with OpenCL's number or its C name.
    fn is_tied_to_opencl(&self, row: &Row) -> bool {
        let has_its_number = self.numbering.gives_code(row)
            && row.value().map(i64::abs) == Some(row.mentions[0].code().abs());
        has_its_number || row.is_macro_call() || row.mentions.iter().any(Mention::is_official)
    }

    /// As in `case -30: return "CL_INVALID_VALUE";`, which can be nothing but an entry.
    fn is_arm_with_c_name(&self, row: &Row) -> bool {
        let name = row.mentions.iter().find(|it| it.spelling == Spelling::Quoted);
        let (Some(name), Some(key)) = (name, self.numbering.key(row)) else { return false };
        row.is_arm() && (key.code < 0 || key.code == name.code())
    }
}

/// The `names` of `names[K] = "…"`, or of `names = {K: "…"}`.
fn variable_of(row: &Row, block: Option<usize>) -> Option<usize> {
    let (source, first) = (row.source, row.first_token());
    if source.class(first) == Class::Word && source.is(first + 1, &["["]) {
        return Some(first);
    }
    let opener = block.filter(|&opener| source.heading(opener).any(|at| source.is(at, &["="])))?;
    Variable::of(source, opener).name
}
