//! The status enum, and what is known of each status.

use quote::quote;

use super::{
    origin, types,
    writer::{Block, Writer, ident},
};
use crate::{error::Result, model::Family};

pub(super) fn emit(writer: &mut Writer, family: &Family) -> Result<()> {
    writer.add("status.rs", family.types.iter().flat_map(|ty| types::emit(family.scope, ty)))?;

    let values = || family.types.iter().flat_map(|ty| &ty.values);
    let variants: Vec<_> = values().map(|value| ident(&value.canonical.rust_name)).collect();
    let origins = values().map(|value| origin(value.canonical.entry.origin.as_ref()));
    let descriptions = values().map(|value| match value.description() {
        Some(text) => quote!(Some(#text)),
        None => quote!(None),
    });
    let entries = || values().map(|value| &value.canonical.entry).zip(&variants);
    let beta = entries().filter(|(entry, _)| entry.beta).map(|(_, variant)| variant);
    let retired = entries().filter_map(|(entry, variant)| {
        let release = entry.removed_in.as_ref()?.as_str();
        Some(quote!((Status::#variant, #release)))
    });
    let items = [
        quote! { use crate::{Origin, Status}; },
        quote! { pub(crate) const BETA: &[Status] = &[#(Status::#beta),*]; },
        quote! { pub(crate) const RETIRED: &[(Status, &str)] = &[#(#retired),*]; },
        quote! {
            pub(crate) const fn origin(status: Status) -> Origin {
                match status { #(Status::#variants => #origins,)* }
            }
        },
        quote! {
            pub(crate) const fn description(status: Status) -> Option<&'static str> {
                match status { #(Status::#variants => #descriptions,)* }
            }
        },
    ];
    writer.add("status_details.rs", items.map(Block::Items))
}
