//! The `cl` module: a file for each type, the untyped constants, and the table of all names.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{
    origin, types,
    writer::{Block, Writer, docs, ident, number},
};
use crate::{
    error::Result,
    model::{Entry, Family, Member, Model, Section},
};

pub(super) fn emit(writer: &mut Writer, model: &Model, family: &Family) -> Result<()> {
    for ty in &family.types {
        writer.add(&format!("cl/types/{}.rs", ty.name), types::emit(family.scope, ty))?;
    }
    let modules: Vec<_> = family.types.iter().map(|ty| ident(&ty.name)).collect();
    let names: Vec<_> = family.types.iter().map(|ty| ident(&ty.rust_name)).collect();
    let items = [
        quote!(#(mod #modules;)*),
        quote!(#(pub use #modules::#names;)*),
        quote!(pub(crate) static TYPES: &[&crate::TypeInfo] = &[#(#names::type_info()),*];),
    ];
    writer.add("cl/types/mod.rs", items.map(Block::Items))?;

    writer.add("cl/untyped.rs", [Block::Items(family.untyped.iter().map(untyped).collect())])?;
    table(writer, &model.constant_table)?;
    writer.add(
        "cl/mod.rs",
        [Block::Items(
            quote! { pub(crate) mod table; pub(crate) mod types; pub(crate) mod untyped; },
        )],
    )
}

fn untyped(member: &Member) -> TokenStream {
    let docs = docs([types::summary(member)]);
    let deprecation = types::deprecation(member.deprecation.as_ref());
    let (name, value) = (ident(&member.rust_name), value(&member.entry));
    quote!(#docs #deprecation pub const #name: i128 = #value;)
}

fn value(entry: &Entry) -> TokenStream {
    number(entry.value, entry.value > 0xFF)
}

fn table(writer: &mut Writer, sections: &[Section]) -> Result<()> {
    for Section { name, entries } in sections {
        let groups = entries.chunk_by(|a, b| shared_facts(a) == shared_facts(b)).map(group);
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

fn shared_facts(entry: &Entry) -> impl PartialEq {
    (
        &entry.origin,
        &entry.types,
        entry.beta,
        entry.deprecated,
        entry.four_hex_digits,
        &entry.removed_in,
    )
}

/// Neighbours that differ only in name and value.
fn group(entries: &[Entry]) -> TokenStream {
    let first = &entries[0];
    let (origin, types) = (origin(first.origin.as_ref()), &first.types);
    let marks = [
        (first.beta, "beta"),
        (first.deprecated, "deprecated"),
        (first.four_hex_digits, "four_hex_digits"),
    ];
    let marks = marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| ident(mark));
    let removed_in = first.removed_in.iter().map(ToString::to_string);
    let (names, values) = (entries.iter().map(|entry| &entry.name), entries.iter().map(value));
    quote! {
        Group {
            origin: #origin,
            types: &[#(#types),*],
            #(#marks: true,)*
            #(removed_in: Some(#removed_in),)*
            names: &[#((#names, #values)),*],
            ..Group::PLAIN
        }
    }
}
