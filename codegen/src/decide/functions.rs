//! The functions of the OpenCL API, with their errors.

use std::collections::BTreeMap;

use super::{
    Context,
    origin::{Origins, is_beta},
    retired,
};
use crate::{
    model::{Function, Model, Scope},
    read::opencl::{Api, outline::Part},
    upstream::Repository,
};

/// Every function, by name. `model` has the statuses.
pub(super) fn functions(
    api: &Api,
    origins: &Origins,
    context: Context,
    model: &Model,
) -> Vec<Function> {
    let mut functions = BTreeMap::new();
    let mut add = |function: Function| {
        functions.entry(function.name.clone()).or_insert(function);
    };
    for ((header, parts), in_header) in api.outlines.iter().zip(&origins.in_headers) {
        for part in parts {
            let Part::Code(Some(declaration)) = part else { continue };
            let name = &declaration.name;
            if api.declarations.functions.contains(name) {
                let origin = origins.main(name, in_header[name.as_str()].clone());
                let (header, beta) = (Some(header.clone()), is_beta(declaration));
                add(Function { header, beta, ..Function::new(name.clone(), origin) });
            }
        }
    }
    // As with constants, the registry does not bring back what the headers dropped.
    let records = context.retired_from(Repository::OpenClHeaders).into_iter();
    let dropped = records.flat_map(|it| &it.functions).map(retired::function_of);
    dropped.clone().filter(|it| !it.registry_only).for_each(&mut add);
    for block in context.registry_of_new_names().iter().flat_map(|it| &it.blocks) {
        for name in &block.functions {
            add(Function {
                registry_only: true,
                beta: block.beta,
                ..Function::new(name.to_string(), block.origin.0.clone())
            });
        }
    }
    dropped.for_each(add);

    let mut functions: Vec<_> = functions.into_values().collect();
    for function in &mut functions {
        let name = function.name.as_str();
        function.page = context.registry.and_then(|it| it.pages.get(name)).map(ToString::to_string);
        let listed = context.registry.and_then(|it| it.errors.get(name));
        let added = context.curated.exceptions.errors_of(name, listed.is_some());
        let added = added.filter(|_| context.registry.is_some());
        let listed = listed.into_iter().flatten().map(|error| error.as_str());
        for variant in listed.chain(added).filter_map(|error| status_variant(model, error)) {
            if !function.errors.contains(&variant) {
                function.errors.push(variant);
            }
        }
    }
    functions
}

pub(super) fn status_variant(model: &Model, name: &str) -> Option<String> {
    let mut values = model.family(Scope::Status)?.types.iter().flat_map(|ty| &ty.values);
    let value = values.find(|value| value.current_members().any(|it| it.entry.name == name))?;
    Some(value.canonical.rust_name.clone())
}
