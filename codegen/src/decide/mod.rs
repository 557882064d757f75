//! The second stage: turns the parsed headers into the model. Every judgement is made here, once.
//!
//! It does no I/O and needs no libclang, so its tests run on a few lines of C.

mod advice;
pub(crate) mod audit;
mod compatibility;
mod draft;
mod family;
mod format;
mod functions;
mod heading;
mod naming;
mod operands;
mod origin;
mod placement;
mod precedence;
mod queries;
mod raw;
mod registry;
#[cfg(test)]
mod tests;
mod typedefs;

pub(crate) use self::compatibility::History;
use crate::{
    data::{CuratedData, registry::Registry},
    error::Result,
    model::{Model, Scope},
    read::{Content, LiveNames, ParsedHeaders, opencl::Api},
    upstream::Repository,
};

/// Everything besides the headers that the model depends on.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub curated: &'a CuratedData,
    pub registry: Option<&'a Registry>,
    pub history: &'a History,
    /// The repositories whose headers are those of the pinned release.
    pub pinned: &'a [Repository],
}

impl<'a> Context<'a> {
    pub fn is_pinned(&self, repository: Repository) -> bool {
        self.pinned.contains(&repository)
    }

    /// The registry adds names only to the pinned headers: other headers are taken as they are.
    fn registry_of_new_names(&self) -> Option<&'a Registry> {
        self.registry.filter(|_| self.is_pinned(Repository::OpenClHeaders))
    }
}

pub(crate) fn decide(inputs: &[ParsedHeaders], context: Context) -> Result<Model> {
    let mut model = Model::default();
    for parsed in inputs {
        model.notes.extend(parsed.notes.iter().cloned());
        match parsed.content.clone() {
            Content::OpenCl(api) => add_opencl(&mut model, api, context)?,
            Content::Spirv(names) => add_spirv(&mut model, names, context)?,
        }
    }
    Ok(model)
}

fn add_opencl(model: &mut Model, mut api: Api, context: Context) -> Result<()> {
    if let Some(registry) = context.registry_of_new_names() {
        registry::add_typedefs(&mut api.declarations, registry);
    }
    format::add_structs(&mut api.declarations, &context.curated.value_types);
    let origins = origin::Origins::new(&api, context.registry);
    add_families(model, placement::assign_types(&api, &origins, context), context)?;
    if let Some(constants) = model.families.iter().find(|family| family.scope == Scope::Constant) {
        let formats = format::Formats { declarations: &api.declarations, constants };
        model.constant_table = precedence::constant_table(constants);
        model.queries = queries::queries(&formats, context);
        model.property_keys = queries::property_keys(&formats, context);
        if context.registry_of_new_names().is_some() {
            model.notes.extend(queries::undeclared_types(&formats, &context.curated.value_types));
        }
    }
    model.raw = raw::constants(&model.families, context, &mut model.notes);
    model.ranges = context.registry.map(registry::ranges).unwrap_or_default();
    model.functions = functions::functions(&api, &origins, context, model);
    model.advice = advice::advice(context.curated, model);
    Ok(())
}

fn add_spirv(model: &mut Model, names: Vec<LiveNames>, context: Context) -> Result<()> {
    let data = &context.curated.debug_operands;
    add_families(model, operands::without_unused_enums(names, data), context)?;
    let unmatched = operands::assign_types(model, data);
    model
        .notes
        .extend(unmatched.into_iter().filter(|_| context.is_pinned(Repository::SpirvHeaders)));
    Ok(())
}

fn add_families(model: &mut Model, names: Vec<LiveNames>, context: Context) -> Result<()> {
    for draft in compatibility::keep_released(names, context, &mut model.notes)? {
        model.families.push(family::finish(draft, &context.curated.descriptions)?);
    }
    Ok(())
}
