//! Which OpenCL macros are statuses, and which types own the others.

use std::collections::BTreeMap;

use super::heading::{Heading, Headings};
use crate::{
    data::exceptions::Exceptions,
    model::{Entry, Repr, STATUS_TYPE, Scope, Shape},
    read::{
        Facts,
        opencl::Api,
        outline::{Macro, Spelling},
    },
    text::words,
};

const STATUS_SHAPE: Shape = Shape { flags: false, repr: Repr::I32 };

/// The statuses, then the constants.
pub(super) fn place(api: &Api, exceptions: &Exceptions) -> Vec<Facts> {
    let shapes = shapes(api, exceptions);
    let (mut statuses, mut constants) = (Vec::new(), Vec::new());
    for (item, heading) in (Headings { shapes: &shapes, exceptions }).over(&api.parts) {
        let Some(&value) = api.values.get(&item.name) else { continue };
        let entry = Entry {
            name: item.name.clone(),
            value,
            origin: Some(item.origin.clone()),
            beta: item.beta,
            deprecated: words(&item.remark).any(|word| word.eq_ignore_ascii_case("deprecated")),
            token: item.spelling == Spelling::Token,
            ..Entry::default()
        };
        let placed = exceptions.places_of(&item.name).find_map(|place| place.types.clone());
        if placed.is_none()
            && is_status(item, &heading, api)
            && STATUS_SHAPE.repr.range().contains(&value)
        {
            statuses.push(Entry { types: vec![STATUS_TYPE.into()], ..entry });
            continue;
        }
        let named = match (placed, heading) {
            (Some(types), _) | (None, Heading::Types(types)) => types,
            (None, _) => Vec::new(),
        };
        let also = exceptions.places_of(&item.name).flat_map(|place| place.also.iter().cloned());
        let mut types: Vec<_> =
            named.into_iter().chain(also).filter(|ty| shapes.contains_key(ty)).collect();
        types.sort();
        types.dedup();
        constants.push(Entry { types, ..entry });
    }
    let status_shapes = [(STATUS_TYPE.into(), STATUS_SHAPE)].into();
    vec![
        Facts { scope: Scope::Status, c_prefix: "", entries: statuses, shapes: status_shapes },
        Facts { scope: Scope::Constant, c_prefix: "", entries: constants, shapes },
    ]
}

/// The rule of `h_extract`, success and each negative number, and beyond it whatever is
/// listed as an error, positive too. A type that is itself a `cl_int` keeps its members.
fn is_status(item: &Macro, heading: &Heading, api: &Api) -> bool {
    let is_cl_int = |ty: &String| api.typedefs.get(ty).is_some_and(|ty| ty.shape == STATUS_SHAPE);
    match heading {
        Heading::Errors => true,
        Heading::Types(types) if types.iter().any(is_cl_int) => false,
        _ => item.spelling == Spelling::Negative || item.name == "CL_SUCCESS",
    }
}

/// The types that may own constants.
fn shapes(api: &Api, exceptions: &Exceptions) -> BTreeMap<String, Shape> {
    let supplied = exceptions
        .types
        .iter()
        .filter_map(|ty| Some((ty.name.0.clone(), api.typedefs.get(ty.typedef.as_ref()?)?.shape)));
    let declared = api.typedefs.iter().filter(|(_, typedef)| !typedef.generic);
    // A typedef comes last, and so wins, once upstream adds it.
    supplied.chain(declared.map(|(name, typedef)| (name.clone(), typedef.shape))).collect()
}
