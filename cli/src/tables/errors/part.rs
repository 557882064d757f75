//! The part of a table that stands in one place. Most tables have only one.

use std::{collections::BTreeSet, ops::Range};

use clnames::Status;

use crate::tables::{source::Marker, verdict::Finding};

/// Other APIs share a few error names with OpenCL, but not this many.
pub const ERRORS_OF_A_TABLE: usize = 8;

/// No ordinary code names this many errors in a row, so such a run is a table in any form.
pub const ERRORS_OF_A_LONG_RUN: usize = 30;

pub struct Part {
    /// There is at least one.
    pub entries: Vec<Entry>,
    pub kind: Kind,
    pub standing: Standing,
    /// The bracket around the entries.
    pub block: Option<usize>,
    /// The name of the map or array that the entries go into.
    pub variable: Option<String>,
    pub marker: Option<Marker>,
}

pub struct Entry {
    pub tokens: Range<usize>,
    /// The error that it is for.
    pub status: Status,
    pub finding: Finding,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The entries give the names their values, as `#define` lines do.
    Definitions,
    /// Each entry says which code it is for, in this shape.
    Keyed(String),
    /// An entry's position in an array says so.
    Array,
    /// Nothing says so.
    Names,
}

/// When a part is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Always, since it is plainly a table of OpenCL's errors.
    Table,
    /// If the project has no other. A list of mere names usually serves a table nearby.
    LastResort,
    /// If it is the rest of another part. It is too short to tell from ordinary code.
    Fragment,
}

impl Part {
    pub fn new(entries: Vec<Entry>, kind: Kind, standing: Standing, block: Option<usize>) -> Self {
        Self { entries, kind, standing, block, variable: None, marker: None }
    }

    pub fn is_long(&self) -> bool {
        self.entries.len() >= ERRORS_OF_A_TABLE
    }

    /// An entry that is wrong counts for both of its halves, so that it is reported only once.
    pub fn errors(&self) -> BTreeSet<Status> {
        let named = self.entries.iter().filter_map(|it| it.finding.wrong()?.name.parse().ok());
        let statuses = self.entries.iter().map(|entry| entry.status).chain(named);
        statuses.filter(|&status| status != Status::Success).collect()
    }
}

pub fn count_errors(statuses: impl Iterator<Item = Status>) -> usize {
    statuses.filter(|&status| status != Status::Success).collect::<BTreeSet<_>>().len()
}
