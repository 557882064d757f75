//! One enum or flags type, as input for the library's `enumeration!` and `flags!`.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    deprecation, summary,
    writer::{Block, docs, ident, number},
};
use crate::{
    model::{INSTRUCTION_TYPE, Member, Model, Scope, Type, Value},
    text::markdown,
};

/// Up to this many values, a search by name is as quick as an index, which costs build time.
const MOST_UNINDEXED: usize = 32;

pub(super) fn emit(model: &Model, scope: Scope, ty: &Type) -> Vec<Block> {
    let attributes = type_attributes(scope, ty);
    if ty.shape.flags { flags(model, ty, &attributes) } else { enumeration(model, ty, &attributes) }
}

fn enumeration(model: &Model, ty: &Type, attributes: &TokenStream) -> Vec<Block> {
    let (mut variants, mut constants) = (TokenStream::new(), TokenStream::new());
    for value in &ty.values {
        let (variant, number) = (ident(&value.canonical.rust_name), literal(ty, value));
        let name = &value.canonical.entry.name;
        let [aliases, former] = [&value.aliases, &value.former].map(|it| it.iter().map(both_names));
        let names = quote!(#[names(#name #(, #aliases)* #(; #former)*)]);
        for member in value.members() {
            let (docs, attributes) = member_attributes(model, value, member);
            if member.rust_name == value.canonical.rust_name {
                variants.extend(quote!(#docs #names #attributes #variant = #number,));
            } else {
                let name = ident(&member.rust_name);
                constants.extend(quote!(#docs #attributes pub const #name: Self = Self::#variant;));
            }
        }
    }
    let name = ident(&ty.rust_name);
    let constants = (!constants.is_empty()).then(|| quote!(impl #name { #constants }));
    vec![
        Block::Within("enumeration", quote!(#attributes pub enum #name { #variants })),
        Block::Items(quote!(#constants)),
    ]
}

fn flags(model: &Model, ty: &Type, attributes: &TokenStream) -> Vec<Block> {
    let mut constants = TokenStream::new();
    for value in &ty.values {
        for member in value.members() {
            let (docs, attributes) = member_attributes(model, value, member);
            let (name, constant, number) =
                (&member.entry.name, ident(&member.rust_name), literal(ty, value));
            constants.extend(
                quote!(#docs #[name(#name)] #attributes pub const #constant: Self = #number;),
            );
        }
    }
    let name = ident(&ty.rust_name);
    vec![Block::Within("flags", quote!(#attributes pub struct #name; impl #name { #constants }))]
}

fn both_names(member: &Member) -> TokenStream {
    let (name, rust_name) = (&member.entry.name, ident(&member.rust_name));
    quote!(#name = #rust_name)
}

fn type_attributes(scope: Scope, ty: &Type) -> TokenStream {
    let Type { name, shape, c_prefixes, .. } = ty;
    let docs = docs([match (scope, name.as_str()) {
        (Scope::Status, _) => {
            "A status code of the OpenCL API: success, or one of the errors.".into()
        }
        (_, INSTRUCTION_TYPE) => "The instructions of this set.".into(),
        _ if shape.flags => format!("The bits of `{name}`."),
        _ => format!("The values of `{name}`."),
    }]);

    let repr = ident(&shape.repr.to_string());
    let mut info = match shape.flags {
        false if ty.values.len() > MOST_UNINDEXED => quote!(#name, #repr, Enum, indexed),
        false => quote!(#name, #repr, Enum),
        true if scope.is_opencl() => quote!(#name, #repr, OpenClFlags),
        true => quote!(#name, #repr, SpirvFlags),
    };
    let former = ty.values.iter().flat_map(|value| &value.former);
    let former: Vec<_> = former.map(|member| &member.entry.name).collect();
    info.extend((!c_prefixes.is_empty()).then(|| quote!(; c_prefixes = [#(#c_prefixes),*])));
    info.extend((!former.is_empty()).then(|| quote!(; former = [#(#former),*])));

    let (c_name, deprecation) = (ty.c_name.iter(), deprecation(ty.removed_in()));
    quote!(#docs #[info(#info)] #(#[doc(alias = #c_name)])* #deprecation)
}

/// The docs, and the attributes that follow the names.
fn member_attributes(model: &Model, value: &Value, member: &Member) -> (TokenStream, TokenStream) {
    let Member { rust_name, entry, c_name, .. } = member;
    let mut paragraphs = vec![summary::of_member(model, entry)];
    let canonical = &value.canonical.rust_name;
    if rust_name == canonical {
        paragraphs.extend(value.description.as_deref().map(markdown));
    } else if value.former.iter().any(|former| former.rust_name == *rust_name) {
        paragraphs.push(format!("Its value now belongs to [`Self::{canonical}`]."));
    } else {
        paragraphs.push(format!("It has the value of [`Self::{canonical}`]."));
    }
    if !entry.operands.is_empty() {
        let operands: Vec<_> = entry.operands.iter().map(ToString::to_string).collect();
        paragraphs.push(format!("Operands: {}.", markdown(&operands.join(", "))));
    }
    // rustdoc refuses an alias that is the item's own name.
    let alias = (c_name != rust_name).then(|| quote!(#[doc(alias = #c_name)]));
    let deprecation = deprecation(entry.removed_in.as_ref());
    (docs(paragraphs), quote!(#alias #deprecation))
}

fn literal(ty: &Type, value: &Value) -> TokenStream {
    let entry = &value.canonical.entry;
    number(entry.value, ty.shape.flags || entry.four_hex_digits || entry.value > 0xFFFF)
}
