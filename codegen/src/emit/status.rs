//! The status enum, and what is known of each status.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    optional, origin, types,
    writer::{Block, Writer, ident},
};
use crate::{
    error::Result,
    model::{Family, Model},
};

pub(super) fn emit(writer: &mut Writer, model: &Model, family: &Family) -> Result<()> {
    writer.add(
        "status.rs",
        family.types.iter().flat_map(|ty| types::emit(model, family.scope, ty)),
    )?;

    let [
        mut beta,
        mut registry_only,
        mut retired,
        mut alias_origins,
        mut origins,
        mut descriptions,
    ]: [TokenStream; 6] = Default::default();
    for value in family.types.iter().flat_map(|ty| &ty.values) {
        let (entry, variant) = (&value.canonical.entry, ident(&value.canonical.rust_name));
        let status = quote!(Status::#variant);
        beta.extend(entry.beta.then(|| quote!(#status,)));
        registry_only.extend(entry.registry_only.then(|| quote!(#status,)));
        if let Some(release) = entry.removed_in.as_ref().map(ToString::to_string) {
            retired.extend(quote!((#status, #release),));
        }
        for alias in value.members().skip(1).map(|member| &member.entry) {
            let (name, origin) = (&alias.name, origin(alias.origin.as_ref()));
            alias_origins.extend(quote!((#name, #origin),));
        }
        let origin = origin(entry.origin.as_ref());
        origins.extend(quote!(#status => #origin,));
        let description = optional(value.description.as_deref());
        descriptions.extend(quote!(#status => #description,));
    }

    let items = [
        quote! { use crate::{Origin, Status}; },
        quote! { pub(crate) const BETA: &[Status] = &[#beta]; },
        quote! { pub(crate) const REGISTRY_ONLY: &[Status] = &[#registry_only]; },
        quote! { pub(crate) const RETIRED: &[(Status, &str)] = &[#retired]; },
        quote! { pub(crate) const ALIAS_ORIGINS: &[(&str, Origin)] = &[#alias_origins]; },
        quote! { #[inline] pub(crate) const fn origin(status: Status) -> Origin { match status { #origins } } },
        quote! {
            #[inline] pub(crate) const fn description(status: Status) -> Option<&'static str> {
                match status { #descriptions }
            }
        },
    ];
    writer.add("status_details.rs", items.map(Block::Items))?;
    headers(writer, family)
}

/// The names that each header defines. They are in `cl/`, so that a default build skips them.
fn headers(writer: &mut Writer, family: &Family) -> Result<()> {
    let rows = family.entries.chunk_by(|a, b| a.header == b.header).filter_map(|entries| {
        let (header, names) = (entries[0].header.as_ref()?, entries.iter().map(|it| &it.name));
        Some(quote!((#header, &[#(#names),*])))
    });
    let table = quote!(pub(crate) const STATUS_HEADERS: &[(&str, &[&str])] = &[#(#rows),*];);
    writer.add("cl/status_headers.rs", [Block::Items(table)])
}
