//! Which of several names for one value is the best, and the order of the table of constants.

use crate::model::{Entry, Family, Origin, Section};

/// Whose name it is. The first is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Core,
    Khr,
    Ext,
    Vendor,
    Retired,
}

/// Among the names of one value, the least wins.
pub(super) fn precedence(entry: &Entry) -> (Rank, bool) {
    let rank = match vendor(entry) {
        _ if entry.is_retired() => Rank::Retired,
        None => Rank::Core,
        Some("khr") => Rank::Khr,
        Some("ext") => Rank::Ext,
        Some(_) => Rank::Vendor,
    };
    (rank, entry.deprecated)
}

/// All the constants, ordered so that the canonical name of a value comes before its others.
pub(super) fn constant_table(family: &Family) -> Vec<Section> {
    let section = |entry: &Entry| match (precedence(entry).0, vendor(entry)) {
        (Rank::Retired, _) => (Rank::Retired, "retired".to_owned()),
        (rank, Some(vendor)) => (rank, format!("cl_{}", vendor.to_lowercase())),
        (rank, None) => (rank, "core_api".to_owned()),
    };

    let mut entries: Vec<_> = family.entries.iter().map(|entry| (section(entry), entry)).collect();
    entries.sort_by_key(|(section, entry)| (section.clone(), entry.deprecated));
    let sections = entries.chunk_by(|a, b| a.0 == b.0).map(|run| Section {
        name: run[0].0.1.clone(),
        entries: run.iter().map(|&(_, entry)| entry.clone()).collect(),
    });
    sections.collect()
}

/// The author of the name's extension, such as `khr` or `intel`.
fn vendor(entry: &Entry) -> Option<&str> {
    match &entry.origin {
        Some(Origin::Extension(name)) => Some(name.split('_').nth(1).unwrap_or(name)),
        _ => None,
    }
}
