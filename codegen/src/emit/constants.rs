//! The `cl` module: a file for each type, and the tables of all names.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{
    optional, origin, queries, types,
    writer::{Block, Writer, ident, number},
};
use crate::{
    error::Result,
    model::{Entry, ExtensionName, Family, Model, OwnedRange, Release, Section},
};

pub(super) fn emit(writer: &mut Writer, model: &Model, family: &Family) -> Result<()> {
    for ty in &family.types {
        writer.add(&format!("cl/types/{}.rs", ty.name), types::emit(model, family.scope, ty))?;
    }
    let modules: Vec<_> = family.types.iter().map(|ty| ident(&ty.name)).collect();
    let names: Vec<_> = family.types.iter().map(|ty| ident(&ty.rust_name)).collect();
    let items = [
        quote!(#(mod #modules;)*),
        quote!(#(pub use #modules::#names;)*),
        quote!(pub(crate) static TYPES: &[&crate::TypeInfo] = &[#(#names::type_info()),*];),
    ];
    writer.add("cl/types/mod.rs", items.map(Block::Items))?;

    extension_names(writer, &model.extension_names)?;
    table(writer, model)?;
    ranges(writer, &model.ranges)?;
    queries::emit(writer, model)?;
    let modules = quote! {
        pub(crate) mod extension_names;
        #[cfg(feature = "queries")]
        pub(crate) mod queries;
        pub(crate) mod ranges;
        pub(crate) mod status_headers;
        pub(crate) mod table;
        pub(crate) mod types;
    };
    writer.add("cl/mod.rs", [Block::Items(modules)])
}

fn ranges(writer: &mut Writer, ranges: &[OwnedRange]) -> Result<()> {
    let rows = ranges.iter().map(|OwnedRange { numbers, owner }| {
        let [first, last] = [numbers.start(), numbers.end()].map(|&it| number(it, true));
        quote!((#first, #last, #owner))
    });
    let table = quote!(pub(crate) const RANGES: &[(i128, i128, &str)] = &[#(#rows),*];);
    writer.add("cl/ranges.rs", [Block::Items(table)])
}

fn extension_names(writer: &mut Writer, macros: &[ExtensionName]) -> Result<()> {
    let rows = macros.iter().map(|ExtensionName { name, value, header, removed_in }| {
        let header = optional(header.as_deref());
        let removed_in = optional(removed_in.as_ref().map(Release::as_str));
        quote!(ExtensionName { name: #name, value: #value, header: #header, removed_in: #removed_in })
    });
    let items = [
        quote! { use crate::cl::ExtensionName; },
        quote!(pub(crate) const EXTENSION_NAMES: &[ExtensionName] = &[#(#rows),*];),
    ];
    writer.add("cl/extension_names.rs", items.map(Block::Items))
}

fn value(entry: &Entry) -> TokenStream {
    number(entry.value, entry.value > 0xFF)
}

fn table(writer: &mut Writer, model: &Model) -> Result<()> {
    let sections = &model.constant_table;
    for Section { name, entries } in sections {
        // Neighbours that differ only in name and value form one group.
        let rows: Vec<_> = entries.iter().map(|entry| (shared_facts(entry), entry)).collect();
        let groups = rows.chunk_by(|a, b| a.0.to_string() == b.0.to_string()).map(|rows| {
            let facts = &rows[0].0;
            let names = rows.iter().map(|(_, entry)| &entry.name);
            let values = rows.iter().map(|(_, entry)| value(entry));
            quote!(Group { #facts names: &[#((#names, #values)),*], ..Group::PLAIN })
        });
        let items = [
            quote! { use crate::{Origin, cl::Group}; },
            quote!(pub(super) const GROUPS: &[Group] = &[#(#groups),*];),
        ];
        writer.add(&format!("cl/table/{name}.rs"), items.map(Block::Items))?;
    }
    let modules: Vec<_> = sections.iter().map(|section| ident(&section.name)).collect();
    let count = Literal::usize_unsuffixed(sections.iter().map(|it| it.entries.len()).sum());
    let items = [
        quote!(#(mod #modules;)*),
        quote!(pub(crate) const COUNT: usize = #count;),
        quote!(pub(crate) const GROUPS: &[&[crate::cl::Group]] = &[#(#modules::GROUPS),*];),
    ];
    writer.add("cl/table/mod.rs", items.map(Block::Items))
}

/// The fields of a `Group` that describe `entry`.
fn shared_facts(entry: &Entry) -> TokenStream {
    let (main_origin, types) = (origin(entry.origin.as_ref()), &entry.types);
    let mut fields = quote!(origin: #main_origin, types: &[#(#types),*],);
    if !entry.other_origins.is_empty() {
        let others = entry.other_origins.iter().map(Some).map(origin);
        fields.extend(quote!(other_origins: &[#(#others),*],));
    }
    if let Some(raw_type) = entry.repr.map(|repr| repr.to_string()) {
        fields.extend(quote!(raw_type: #raw_type,));
    }
    fields.extend(entry.header.as_ref().map(|header| quote!(header: Some(#header),)));
    fields.extend(entry.beta.then(|| quote!(beta: true,)));
    fields.extend(entry.deprecated.then(|| quote!(deprecated: true,)));
    fields.extend(entry.four_hex_digits.then(|| quote!(four_hex_digits: true,)));
    let deprecated_by = entry.deprecated_by.iter().map(Some).map(origin);
    let removed_in = entry.removed_in.iter().map(ToString::to_string);
    quote!(#fields #(deprecated_by: Some(#deprecated_by),)* #(removed_in: Some(#removed_in),)*)
}
