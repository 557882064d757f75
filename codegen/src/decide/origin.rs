//! Which core version or extension defines each name in an OpenCL header.

use std::collections::BTreeMap;

use crate::{
    model::Origin,
    read::opencl::{
        BETA_SWITCH,
        outline::{Declaration, Macro, Part, core_version},
    },
    upstream::layout::CORE_HEADER,
};

/// The origin of a name in the core header that no `#ifdef` guards.
pub(super) const FIRST_VERSION: Origin = Origin::Core(1, 0);

/// The origin of each macro and function in the outline of `file`.
pub(super) fn origins<'a>(file: &str, parts: &'a [Part]) -> BTreeMap<&'a str, Origin> {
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
