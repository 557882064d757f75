//! Which core version or extension defines each OpenCL name.

use std::collections::BTreeMap;

use crate::{
    data::registry::Registry,
    model::Origin,
    read::opencl::{
        Api, BETA_SWITCH,
        outline::{Declaration, Macro, Part, core_version},
    },
    upstream::layout::CORE_HEADER,
};

/// The origin of a name in the core header that no `#ifdef` guards.
const FIRST_VERSION: Origin = Origin::Core(1, 0);

/// What the headers and the registry say of the origins of constants and functions.
pub(super) struct Origins<'a> {
    /// For each header, in the order of `Api::outlines`, the origin of each name in it.
    pub in_headers: Vec<BTreeMap<&'a str, Origin>>,
    /// Every origin that the registry gives each name, in its order.
    in_registry: BTreeMap<&'a str, Vec<&'a Origin>>,
}

impl<'a> Origins<'a> {
    pub fn new(api: &'a Api, registry: Option<&'a Registry>) -> Self {
        let in_headers = api.outlines.iter().map(|(file, parts)| in_header(file, parts)).collect();
        let mut in_registry = BTreeMap::<_, Vec<_>>::new();
        for block in registry.iter().flat_map(|registry| &registry.blocks) {
            for name in block.constants.keys().chain(&block.functions) {
                in_registry.entry(name.as_str()).or_default().push(&block.origin.0);
            }
        }
        Self { in_headers, in_registry }
    }

    /// The main origin of `name`. A header says nothing about a name that it does not guard, so
    /// the registry's core version counts there.
    pub fn main(&self, name: &str, in_headers: Origin) -> Origin {
        let core = self.registered(name).find(|origin| matches!(origin, Origin::Core(..)));
        core.filter(|_| in_headers == FIRST_VERSION).cloned().unwrap_or(in_headers)
    }

    /// The extensions besides `main` that define `name`.
    pub fn others(&self, name: &str, main: &Origin) -> Vec<Origin> {
        let mut others = Vec::new();
        for origin in self.registered(name) {
            if matches!(origin, Origin::Extension(_)) && origin != main && !others.contains(origin)
            {
                others.push(origin.clone());
            }
        }
        others
    }

    fn registered(&self, name: &str) -> impl Iterator<Item = &'a Origin> {
        self.in_registry.get(name).into_iter().flatten().copied()
    }
}

/// The origin of each macro and function in the outline of `file`.
fn in_header<'a>(file: &str, parts: &'a [Part]) -> BTreeMap<&'a str, Origin> {
    let mut extension = (file != CORE_HEADER).then(|| first_extension(file, parts));
    let mut origins = BTreeMap::new();
    let mut previous = &Part::BlankLine;
    for part in parts {
        match part {
            // Of several extensions that are switched on in a row, the first is the base.
            Part::ExtensionBanner(name) | Part::ExtensionMacro(name)
                if extension.is_some() && !matches!(previous, Part::ExtensionMacro(_)) =>
            {
                extension = Some(name);
            }
            Part::Macro(Macro { declaration, .. }) | Part::Code(Some(declaration)) => {
                let origin = match extension {
                    Some(name) => Origin::Extension(name.to_owned()),
                    None => core_origin(declaration),
                };
                origins.entry(declaration.name.as_str()).or_insert(origin);
            }
            Part::ExtensionName { .. } => continue,
            _ => {}
        }
        previous = part;
    }
    origins
}

pub(super) fn is_beta(declaration: &Declaration) -> bool {
    declaration.guards.iter().any(|guard| guard == BETA_SWITCH)
}

fn core_origin(declaration: &Declaration) -> Origin {
    let newest = declaration.guards.iter().filter_map(|guard| core_version(guard)).max();
    newest.map_or(FIRST_VERSION, |(major, minor)| Origin::Core(major, minor))
}

/// Older headers define their names before they name their extension, or never name it.
fn first_extension<'a>(file: &'a str, parts: &'a [Part]) -> &'a str {
    let named = parts.iter().find_map(|part| match part {
        Part::ExtensionBanner(name) | Part::ExtensionMacro(name) => Some(name.as_str()),
        _ => None,
    });
    named.unwrap_or(file.trim_start_matches("CL/").trim_end_matches(".h"))
}
