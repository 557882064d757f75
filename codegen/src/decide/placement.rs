//! Which OpenCL names are statuses, and which types own the others.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Context,
    heading::{Heading, Headings, Listed},
    origin::{Origins, is_beta},
    registry, typedefs,
};
use crate::{
    model::{Entry, Repr, STATUS_TYPE, Scope, Shape},
    read::{
        ScopeNames,
        bindings::Declarations,
        opencl::{Api, Integer, outline::Spelling},
    },
    text::words,
};

const STATUS_SHAPE: Shape = Shape { flags: false, repr: Repr::I32 };

/// The statuses, then the constants.
pub(super) fn assign_types(api: &Api, origins: &Origins, context: Context) -> Vec<ScopeNames> {
    let exceptions = &context.curated.exceptions;
    let shapes = typedefs::shapes(&api.declarations, exceptions);
    let headings = Headings { shapes: &shapes, exceptions };
    let mut listed = listed_in_headers(api, origins, &headings);
    if let Some(registry) = context.registry_of_new_names() {
        registry::add_constants(&mut listed, registry, context.retired, &headings);
    }
    if let Some(registry) = context.registry {
        listed.iter_mut().for_each(|item| registry::annotate(&mut item.entry, registry, origins));
    }
    let names: BTreeSet<_> = listed.iter().map(|item| item.entry.name.clone()).collect();
    for Listed { entry, .. } in &mut listed {
        let replacement = exceptions.replacement_of(&entry.name);
        entry.replacement = replacement.filter(|&name| names.contains(name)).cloned();
        if let Some(corrected) = exceptions.origin_of(&entry.name) {
            (entry.origin, entry.other_origins) = (Some(corrected.0.clone()), Vec::new());
        }
    }

    let (mut statuses, mut constants) = (Vec::new(), Vec::new());
    for item in listed {
        let assigned = exceptions.assignments_of(&item.entry.name).find_map(|it| it.types.clone());
        if assigned.is_none() && is_status(&item, &api.declarations) {
            statuses.push(Entry { types: vec![STATUS_TYPE.into()], ..item.entry });
            continue;
        }
        let mut types = match (assigned, item.heading) {
            (Some(types), _) | (None, Heading::Types(types)) => types,
            (None, _) => Vec::new(),
        };
        types.extend(exceptions.assignments_of(&item.entry.name).flat_map(|it| it.also.clone()));
        constants.push(Entry { types, ..item.entry });
    }
    let status_shapes = BTreeMap::from([(STATUS_TYPE.into(), STATUS_SHAPE)]);
    vec![
        ScopeNames { scope: Scope::Status, c_prefix: "", entries: statuses, shapes: status_shapes },
        ScopeNames { scope: Scope::Constant, c_prefix: "", entries: constants, shapes },
    ]
}

fn listed_in_headers(api: &Api, origins: &Origins, headings: &Headings) -> Vec<Listed> {
    let mut listed = Vec::new();
    for ((file, parts), origins) in api.outlines.iter().zip(&origins.in_headers) {
        for (item, heading) in headings.over(parts) {
            let name = &item.declaration.name;
            let Some(&Integer { value, repr }) = api.values.get(name) else { continue };
            let entry = Entry {
                name: name.clone(),
                value,
                repr: Some(repr),
                header: Some(file.clone()),
                origin: origins.get(name.as_str()).cloned(),
                beta: is_beta(&item.declaration),
                deprecated: words(&item.remark).any(|word| word.eq_ignore_ascii_case("deprecated")),
                four_hex_digits: item.spelling == Spelling::FourHexDigits,
                ..Entry::default()
            };
            listed.push(Listed {
                entry,
                heading,
                is_negative: item.spelling == Spelling::Negative,
            });
        }
    }
    listed
}

/// As in `h_extract`, success and each negative number are statuses. So is whatever is listed as
/// an error, even if it is positive. A type that is itself a `cl_int` keeps its negative members.
fn is_status(item: &Listed, declarations: &Declarations) -> bool {
    let is_cl_int = |ty: &String| typedefs::shape(declarations, ty) == Some(STATUS_SHAPE);
    let is_listed_as_one = match &item.heading {
        Heading::Errors => true,
        Heading::Types(types) if types.iter().any(is_cl_int) => false,
        _ => item.is_negative || item.entry.name == "CL_SUCCESS",
    };
    is_listed_as_one && STATUS_SHAPE.repr.holds(item.entry.value)
}
