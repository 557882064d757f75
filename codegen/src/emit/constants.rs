//! The `cl` module: a file for each type, the untyped constants, and the table of all names.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    origin, types,
    writer::{Block, Writer, docs, ident, number},
};
use crate::{
    Result,
    model::{Entry, Family, Member},
};

pub(super) fn emit(writer: &mut Writer, family: &Family) -> Result<()> {
    for ty in &family.types {
        writer.add(&format!("cl/types/{}.rs", ty.name), types::emit(family, ty))?;
    }
    let modules: Vec<_> = family.types.iter().map(|ty| ident(&ty.name)).collect();
    let names: Vec<_> = family.types.iter().map(|ty| ident(&ty.rust_name)).collect();
    let items = [
        quote!(#(mod #modules;)*),
        quote!(#(pub use #modules::#names;)*),
        quote!(pub(crate) static TYPES: &[&crate::TypeInfo] = &[#(#names::type_info()),*];),
    ];
    writer.add("cl/types/mod.rs", items.map(Block::Items))?;

    writer.add(
        "cl/untyped.rs",
        [Block::Items(family.untyped.iter().map(|member| untyped(family, member)).collect())],
    )?;
    table(writer, family)?;
    writer.add(
        "cl/mod.rs",
        [Block::Items(
            quote! { pub(crate) mod table; pub(crate) mod types; pub(crate) mod untyped; },
        )],
    )
}

fn untyped(family: &Family, member: &Member) -> TokenStream {
    let docs = docs([types::summary(member)]);
    let deprecation = types::deprecation(member.entry.removed_in.as_ref(), family.scope);
    let (name, value) = (ident(&member.rust_name), value(&member.entry));
    quote!(#docs #deprecation pub const #name: i128 = #value;)
}

fn value(entry: &Entry) -> TokenStream {
    number(entry.value, entry.value > 0xFF)
}

/// A file for each vendor. The order is that in which names win a value.
fn table(writer: &mut Writer, family: &Family) -> Result<()> {
    let mut entries: Vec<_> = family.entries.iter().collect();
    entries.sort_by_cached_key(|entry| (entry.authority(), file_stem(entry), entry.precedence()));

    let mut modules = Vec::new();
    for entries in entries.chunk_by(|a, b| file_stem(a) == file_stem(b)) {
        let stem = file_stem(entries[0]);
        let groups = entries.chunk_by(|a, b| shared_facts(a) == shared_facts(b)).map(group);
        let items = [
            quote! { use crate::{Origin, cl::Group}; },
            quote!(pub(super) const GROUPS: &[Group] = &[#(#groups),*];),
        ];
        writer.add(&format!("cl/table/{stem}.rs"), items.map(Block::Items))?;
        modules.push(ident(&stem));
    }
    let count = proc_macro2::Literal::usize_unsuffixed(entries.len());
    let items = [
        quote!(#(mod #modules;)*),
        quote!(pub(crate) const COUNT: usize = #count;),
        quote!(pub(crate) const GROUPS: &[&[crate::cl::Group]] = &[#(#modules::GROUPS),*];),
    ];
    writer.add("cl/table/mod.rs", items.map(Block::Items))
}

fn file_stem(entry: &Entry) -> String {
    match (&entry.removed_in, entry.vendor()) {
        (Some(_), _) => "retired".into(),
        (None, Some(vendor)) => format!("cl_{}", vendor.to_lowercase()),
        (None, None) => "core_api".into(),
    }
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
fn group(entries: &[&Entry]) -> TokenStream {
    let first = entries[0];
    let (origin, types) = (origin(first), &first.types);
    let marks =
        [(first.beta, "beta"), (first.deprecated, "deprecated"), (first.four_hex_digits, "tokens")];
    let marks = marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| ident(mark));
    let removed_in = first.removed_in.iter().map(ToString::to_string);
    let (names, values) =
        (entries.iter().map(|entry| &entry.name), entries.iter().map(|entry| value(entry)));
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
