//! What to take from the registry. The headers win every conflict.

use std::collections::BTreeSet;

use super::{
    heading::{Heading, Headings, Listed},
    origin::Origins,
};
use crate::{
    data::{registry::Registry, retired::Retired},
    model::{Entry, OwnedRange},
    read::bindings::{Declarations, Declared},
};

pub(super) fn add_typedefs(declarations: &mut Declarations, registry: &Registry) {
    for (name, base) in &registry.typedefs {
        declarations.typedefs.entry(name.to_string()).or_insert(Declared::Named(base.to_string()));
    }
}

/// Adds the constants that the headers lack. The Khronos headers are generated from the registry,
/// so a block's heading gives the type that a later release of the headers will give.
///
/// A name that the headers had and dropped is not added: there the registry is behind them.
pub(super) fn add_constants(
    listed: &mut Vec<Listed>,
    registry: &Registry,
    retired: &Retired,
    headings: &Headings,
) {
    let mut known: BTreeSet<_> = listed.iter().map(|item| item.entry.name.clone()).collect();
    let dropped = retired.names.iter().filter(|it| it.scope.is_opencl() && !it.registry_only);
    known.extend(dropped.map(|record| record.name.to_string()));
    for block in &registry.blocks {
        let mut constants: Vec<_> = block.constants.iter().collect();
        constants.retain(|(name, _)| known.insert(name.to_string()));
        constants.sort_by_key(|(_, number)| number.value.abs());
        for (name, number) in constants {
            let entry = Entry {
                name: name.to_string(),
                value: number.value,
                origin: Some(block.origin.0.clone()),
                four_hex_digits: number.four_hex_digits,
                registry_only: true,
                beta: block.beta,
                ..Entry::default()
            };
            let heading = block.heading.as_ref().map(|text| headings.read(text.as_str(), false));
            listed.push(Listed {
                entry,
                heading: heading.unwrap_or(Heading::None),
                is_negative: false,
            });
        }
    }
}

/// Adds the registry's origins and deprecation of one name.
pub(super) fn annotate(entry: &mut Entry, registry: &Registry, origins: &Origins) {
    if let Some(in_headers) = entry.origin.take() {
        let main = origins.main(&entry.name, in_headers);
        entry.other_origins = origins.others(&entry.name, &main);
        entry.origin = Some(main);
    }
    entry.deprecated_by = registry.deprecated.get(entry.name.as_str()).map(|it| it.0.clone());
    entry.deprecated |= entry.deprecated_by.is_some();
}

pub(super) fn ranges(registry: &Registry) -> Vec<OwnedRange> {
    let ranges = registry.ranges.iter().map(|range| OwnedRange {
        numbers: range.first.into()..=range.last.into(),
        owner: range.owner.as_str().to_owned(),
    });
    ranges.collect()
}
