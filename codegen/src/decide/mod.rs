//! The second stage: turns the parsed headers into the model. Every judgement is made here, once.
//!
//! It does no I/O and needs no libclang, so its tests run on a few lines of C.

mod advice;
pub(crate) mod audit;
mod extension_names;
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
mod registry;
pub(crate) mod retired;
pub(crate) mod rust_names;
#[cfg(test)]
mod tests;
mod typedefs;

use crate::{
    data::{CuratedData, DataFile, exceptions::Exceptions, registry::Registry, retired::Retired},
    error::Result,
    model::{Family, Model, Note, NoteKind, Scope},
    read::{Content, ParsedHeaders, ScopeNames, opencl::Api},
    upstream::Repository,
};

/// Everything besides the headers that the model depends on.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub curated: &'a CuratedData,
    pub registry: Option<&'a Registry>,
    pub retired: &'a Retired,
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

    /// Likewise, only the pinned headers gain the retired names.
    fn retired_from(&self, repository: Repository) -> Option<&'a Retired> {
        self.is_pinned(repository).then_some(self.retired)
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
    let retired = context.retired_from(Repository::OpenClHeaders);
    let names = placement::assign_types(&api, &origins, context);
    add_families(model, names, retired, context.curated)?;
    if let Some(constants) = model.families.iter().find(|family| family.scope == Scope::Constant) {
        let formats = format::Formats { declarations: &api.declarations, constants };
        model.notes.extend(untyped_constants(constants, &context.curated.exceptions));
        model.constant_table = precedence::constant_table(constants);
        model.queries = queries::queries(&formats, context);
        model.property_keys = queries::property_keys(&formats, context);
        if context.registry_of_new_names().is_some() {
            model.notes.extend(queries::undeclared_types(&formats, &context.curated.value_types));
        }
    }
    model.extension_names = extension_names::extension_names(&api, retired);
    model.ranges = context.registry.map(registry::ranges).unwrap_or_default();
    model.functions = functions::functions(&api, &origins, context, model);
    model.advice = advice::advice(context.curated, model);
    Ok(())
}

fn add_spirv(model: &mut Model, names: Vec<ScopeNames>, context: Context) -> Result<()> {
    let data = &context.curated.debug_operands;
    let retired = context.retired_from(Repository::SpirvHeaders);
    add_families(model, operands::without_unused_enums(names, data), retired, context.curated)?;
    let unmatched = operands::assign_types(model, data);
    model
        .notes
        .extend(unmatched.into_iter().filter(|_| context.is_pinned(Repository::SpirvHeaders)));
    Ok(())
}

fn add_families(
    model: &mut Model,
    mut scopes: Vec<ScopeNames>,
    retired: Option<&Retired>,
    curated: &CuratedData,
) -> Result<()> {
    if let Some(retired) = retired {
        retired::restore(&mut scopes, retired);
    }
    for names in scopes {
        model.families.push(family::family(names, curated)?);
    }
    Ok(())
}

/// A note on each live constant that has no type, unless an exception expects that.
fn untyped_constants(constants: &Family, exceptions: &Exceptions) -> Vec<Note> {
    let entries = constants.untyped.iter().map(|member| &member.entry);
    let unexpected =
        entries.filter(|it| !it.is_retired() && !exceptions.is_known_untyped(&it.name));
    let notes = unexpected.map(|entry| {
        Note::new(NoteKind::Untyped, format_args!("{} has no type", entry.name))
            .advise(format_args!("assign it one in {}", Exceptions::PATH))
    });
    notes.collect()
}
