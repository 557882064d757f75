//! Tables whose entries each say which code they are for: a `switch`, a map or a list of constants.

use std::collections::{BTreeSet, HashSet};

use clnames::Status;

use super::{
    array::{Variable, has_negation},
    compare::{self, Key},
    mention::Spelling,
    part::{ERRORS_OF_A_LONG_RUN, ERRORS_OF_A_TABLE, Entry, Kind, Part, Standing, count_errors},
    row::Row,
};
use crate::{
    catalog,
    tables::{
        level::is_core,
        source::{Class, Family},
        verdict::{Finding, is_most},
    },
};

/// What the numbers of a table mean.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Numbering {
    Codes,
    /// `[30] = "CL_INVALID_VALUE"`, which is read with `-code`.
    Negated,
    /// Something else, as in `case CL_INVALID_VALUE: return 3;`.
    Own,
}

/// The rows of one table that name an error, and what they show about each other.
struct Evidence<'a> {
    rows: &'a [&'a Row<'a>],
    /// The tokens that a definition gives a value.
    defined: &'a HashSet<usize>,
    numbering: Numbering,
}

/// `named` are the rows that name an error, and `nameless` those around them.
pub fn read(
    named: &[&Row],
    nameless: &[&Row],
    defined: &HashSet<usize>,
    block: Option<usize>,
) -> Option<Part> {
    let mut evidence = Evidence { rows: named, defined, numbering: Numbering::Codes };
    evidence.numbering = evidence.find_numbering(block);
    let errors_of = |holds: &dyn Fn(&Row) -> bool| {
        count_errors(named.iter().filter(|it| holds(it)).map(|it| it.mentions[0].status))
    };
    if !is_most(errors_of(&|row| evidence.is_paired(row)), errors_of(&|row| !row.falls_through())) {
        return None;
    }

    let is_definitions =
        is_most(named.iter().filter(|it| evidence.defines(it)).count(), named.len());
    let shape = named[named.len() / 2].shape();
    let alike: Vec<_> =
        nameless.iter().filter(|row| row.is_arm() || row.shape() == shape).collect();
    let is_entry = |row: &&&Row| {
        evidence.is_paired(row) || row.is_arm() || is_definitions && evidence.defines(row)
    };
    let mut rows: Vec<_> = named.iter().filter(is_entry).chain(alike.iter().copied()).collect();
    rows.sort_by_key(|row| row.tokens.start);

    let by_name = |row: &Row| compare::by_name(row, evidence.key(row)?);
    let confirmed =
        named.iter().filter_map(|row| by_name(row)).filter(|it| matches!(it.1, Finding::Right));
    let confirmed: BTreeSet<_> = confirmed.map(|(status, _)| status).collect();

    let mut entries = Vec::new();
    let mut shared_keys = Vec::new();
    for row in rows {
        let mut judged =
            by_name(row).or_else(|| evidence.without_name(row, &confirmed, is_definitions));
        // `case -30: case -31: return "CL_INVALID_VALUE";` names one of its keys.
        let names_shared_key =
            |it: &Finding| it.wrong().is_some_and(|it| shared_keys.contains(&it.expected));
        if let Some((_, finding)) = judged.as_mut().filter(|(_, it)| names_shared_key(it)) {
            *finding = Finding::Right;
        }
        match evidence.key(row).filter(|_| row.falls_through()) {
            Some(key) => shared_keys.push(key.code.into()),
            None => shared_keys.clear(),
        }
        entries.extend(judged.map(|(status, finding)| Entry {
            tokens: row.tokens.clone(),
            status,
            finding,
        }));
    }

    let standing = evidence.standing(&entries, alike.len())?;
    let kind = if is_definitions { Kind::Definitions } else { Kind::Keyed(shape) };
    let variable = variable_of(named[0], block).map(|at| named[0].source.spelling(at).into());
    Some(Part { variable, ..Part::new(entries, kind, standing, block) })
}

impl Evidence<'_> {
    fn find_numbering(&self, block: Option<usize>) -> Numbering {
        let rows: Vec<_> = self.rows.iter().filter(|row| row.number.is_some()).collect();
        let most = |holds: &dyn Fn(&Row) -> bool| {
            is_most(rows.iter().filter(|it| holds(it)).count(), rows.len())
        };
        let has_code =
            |row: &Row, sign| row.mentions.iter().any(|it| row.value() == Some(sign * it.code()));

        if most(&|row| has_code(row, 1) || row.constant().is_some() && self.defines(row)) {
            Numbering::Codes
        } else if most(&|row| has_code(row, -1)) && is_read_negated(rows[0], block) {
            Numbering::Negated
        } else if most(&|row| row.constant().is_none() && row.value().is_some_and(i64::is_negative))
        {
            // Every number may be wrong, but they are all that the names are paired with.
            Numbering::Codes
        } else if self.rows.len() > 2 * rows.len() {
            // The few numbers are the codes of extensions, among constants.
            Numbering::Codes
        } else {
            Numbering::Own
        }
    }

    fn defines(&self, row: &Row) -> bool {
        row.mentions.iter().any(|mention| self.defined.contains(&mention.at))
    }

    /// Whether the row's number is meant to be its code.
    fn has_code(&self, row: &Row) -> bool {
        let is_incidental =
            row.constant().is_some() && !self.defines(row) && row.strings().count() > 0;
        let agrees = row.constant().is_some_and(|it| row.value() == Some(it.code()));
        row.number.is_some() && self.numbering != Numbering::Own && (!is_incidental || agrees)
    }

    /// The row's number, or else its constant, or else a member of the project's own.
    fn key(&self, row: &Row) -> Option<Key> {
        if self.has_code(row) {
            let sign = if self.numbering == Numbering::Negated { -1 } else { 1 };
            return Some(Key { code: row.value()?.checked_mul(sign)?, name_at: None });
        }
        let mut constants = row.mentions.iter().filter(|it| it.spelling == Spelling::Constant);
        let member = row.mentions.iter().find(|it| it.is_name && !it.is_text());
        let has_partner = row.mentions.len() > 1 || row.strings().count() > 0 || row.is_arm();
        let key = constants
            .find(|it| !self.defined.contains(&it.at))
            .or(member.filter(|_| has_partner))?;
        Some(Key { code: key.code(), name_at: Some(key.at) })
    }

    /// Whether the row gives its error a name, a text or a code. `case K: return FATAL;` does not.
    fn is_paired(&self, row: &Row) -> bool {
        let has_text = row.strings().count() > 0;
        let has_key = row.number.is_some() || row.mentions.iter().any(|it| !it.is_text());
        self.has_code(row) || has_key && has_text || row.mentions.len() > 1 || row.is_macro_call()
    }

    /// Judges a row that has no name beside its key, or has no key.
    fn without_name(
        &self,
        row: &Row,
        confirmed: &BTreeSet<Status>,
        is_definitions: bool,
    ) -> Option<(Status, Finding)> {
        let Some(key) = self.key(row) else {
            let status = row.mentions.iter().find(|it| it.is_name && it.code() != 0)?.status;
            return Some((
                status,
                if row.is_macro_call() { Finding::UsesConstant } else { Finding::NotCompared },
            ));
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
        (is_core(status) && !is_definitions).then_some((status, Finding::NotCompared))
    }

    /// `None` if the entries are not OpenCL's. There are so many `others` of the same shape.
    fn standing(&self, entries: &[Entry], others: usize) -> Option<Standing> {
        let count = |holds: &dyn Fn(&Row) -> bool| {
            count_errors(self.rows.iter().filter(|it| holds(it)).map(|it| it.mentions[0].status))
        };
        let is_tied_to_opencl = |row: &Row| {
            let agrees = self.has_code(row)
                && row.value().map(i64::abs) == Some(row.mentions[0].code().abs());
            agrees || row.is_macro_call() || row.mentions.iter().any(|it| it.is_official())
        };
        let is_explicit = |row: &&Row| {
            let is_quoted = row.mentions.iter().any(|it| it.spelling == Spelling::Quoted);
            is_quoted && row.is_arm() && self.key(row).is_some_and(|key| key.code < 0)
        };
        let is_long = count(&|_| true) >= ERRORS_OF_A_LONG_RUN && self.rows.len() > others;
        let is_by_name = |entry: &Entry| entry.finding.is_compared();

        // Prose and generated pages mention errors in every way. Only a list of codes is a table.
        let right = entries.iter().filter(|entry| matches!(entry.finding, Finding::Right)).count();
        let lists_codes =
            is_most(self.rows.iter().filter(|row| self.has_code(row)).count(), self.rows.len())
                && is_most(right, entries.len());
        let is_prose = self.rows[0].source.syntax.family == Family::Documentation && !lists_codes;

        if entries.is_empty() || is_prose {
            None
        } else if count(&is_tied_to_opencl) >= ERRORS_OF_A_TABLE
            || is_long
            || self.rows.iter().all(is_explicit)
        {
            Some(Standing::Table)
        } else if entries.iter().all(is_by_name) || self.rows.iter().all(|row| row.is_macro_call())
        {
            Some(Standing::Fragment)
        } else {
            None
        }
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

/// Whether the keys are subscripts, or the code is negated before it is looked up.
fn is_read_negated(row: &Row, block: Option<usize>) -> bool {
    let source = row.source;
    let is_subscript = row.number.as_ref().is_some_and(|it| source.is(it.tokens.end, &["]"]));
    is_subscript
        || block.is_some_and(|opener| {
            has_negation(source, source.heading(opener))
                || Variable::of(source, opener).is_read_by_code(0)
        })
}
