//! The `raw` module: every OpenCL name as a plain constant.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::LitInt;

use super::{
    deprecation, summary,
    writer::{Block, Writer, docs, ident, number},
};
use crate::{
    error::Result,
    model::{Entry, ExtensionName, Model, Repr},
};

pub(super) fn emit(writer: &mut Writer, model: &Model) -> Result<()> {
    let entries = model.families.iter().flat_map(|family| &family.entries);
    let integers = entries.filter_map(|entry| Some(integer(model, entry, entry.repr?)));
    let texts = model.extension_names.iter().map(text);
    writer.add("raw.rs", [integers.collect(), texts.collect()].map(Block::Items))
}

fn integer(model: &Model, entry: &Entry, repr: Repr) -> TokenStream {
    let entry = Entry { value: repr.convert(entry.value), ..entry.clone() };
    let (name, ty) = (ident(&entry.name), ident(&repr.to_string()));
    let value = if repr.holds(entry.value) {
        number(entry.value, entry.value > 0)
    } else {
        // On a 32-bit target, a value of the size of a pointer is its lower half.
        let bits = LitInt::new(&format!("0x{:X}_u64", entry.value as u64), Span::call_site());
        quote!(#bits as #ty)
    };
    let docs = docs([summary::of_raw(model, &entry)]);
    let deprecation = deprecation(entry.removed_in.as_ref());
    quote!(#docs #deprecation pub const #name: #ty = #value;)
}

fn text(ExtensionName { name, value, removed_in, .. }: &ExtensionName) -> TokenStream {
    let docs = docs([format!("The name of the extension `{value}`.")]);
    let (name, deprecation) = (ident(name), deprecation(removed_in.as_ref()));
    quote!(#docs #deprecation pub const #name: &str = #value;)
}
