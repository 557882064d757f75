//! The status enum, with each status's origin and description.

use quote::quote;

use super::{
    origin, types,
    writer::{Block, Writer, ident},
};
use crate::{Result, model::Family};

pub(super) fn emit(writer: &mut Writer, family: &Family) -> Result<()> {
    writer.add("status.rs", family.types.iter().flat_map(|ty| types::emit(family, ty)))?;

    let values = || family.types.iter().flat_map(|ty| &ty.values);
    let variants: Vec<_> = values().map(|value| ident(&value.canonical.rust_name)).collect();
    let origins = values().map(|value| origin(&value.canonical.entry));
    let descriptions = values().map(|value| match value.description() {
        Some(text) => quote!(Some(#text)),
        None => quote!(None),
    });
    let items = [
        quote!(
            use crate::{Origin, Status};
        ),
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
