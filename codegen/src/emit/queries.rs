//! The value types of queries and of property keys.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::writer::{Block, Writer, ident, number};
use crate::{
    error::Result,
    model::{Format, Meaning, Model, Repr, TypedNames, ValueType},
};

pub(super) fn emit(writer: &mut Writer, model: &Model) -> Result<()> {
    let [queries, keys] =
        [&model.queries, &model.property_keys].map(|it| it.enums.iter().map(|name| ident(name)));
    let (query_rows, key_rows) = (rows(&model.queries), rows(&model.property_keys));
    let items = [
        quote! {
            use super::types;
            use crate::cl::{PropertyKey, Query, query::{Format, Integer, Meaning, Row}};
        },
        quote!(#(impl Query for types::#queries {})*),
        quote!(#(impl PropertyKey for types::#keys {})*),
        quote!(pub(crate) static QUERIES: &[Row] = &[#(#query_rows),*];),
        quote!(pub(crate) static PROPERTY_KEYS: &[Row] = &[#(#key_rows),*];),
    ];
    writer.add("cl/queries.rs", items.map(Block::Items))
}

fn rows(typed: &TypedNames) -> impl Iterator<Item = TokenStream> {
    typed.by_type.iter().map(|(ValueType { name, format: of_value }, names)| {
        let format = format(of_value);
        quote!(Row { c_type: #name, format: #format, names: &[#(#names),*] })
    })
}

fn format(of_value: &Format) -> TokenStream {
    let fields = |fields: &[(String, Format)]| {
        let (names, formats) =
            (fields.iter().map(|it| &it.0), fields.iter().map(|it| format(&it.1)));
        quote!(&[#((#names, #formats)),*])
    };
    let (variant, arguments) = match of_value {
        Format::Text => return quote!(Format::Text),
        Format::Binary => return quote!(Format::Binary),
        Format::Uuid => return quote!(Format::Uuid),
        Format::Scalar(repr, of_number) => ("Scalar", vec![integer(*repr), meaning(of_number)]),
        Format::FixedText(length) => {
            let length = Literal::usize_unsuffixed(*length);
            ("FixedText", vec![quote!(#length)])
        }
        Format::Array(element) => ("Array", vec![reference(element)]),
        Format::Struct(list) => ("Struct", vec![fields(list)]),
        Format::NameVersion(list) => ("NameVersion", vec![fields(list)]),
        Format::PropertyList(repr, keys) => {
            let keys =
                keys.as_deref().map(type_info).map_or(quote!(None), |keys| quote!(Some(#keys)));
            ("PropertyList", vec![integer(*repr), keys])
        }
        Format::NestedList(element, end) => {
            ("NestedList", vec![reference(element), number((*end).into(), false)])
        }
    };
    let variant = ident(variant);
    quote!(Format::#variant(#(#arguments),*))
}

fn reference(element: &Format) -> TokenStream {
    let element = format(element);
    quote!(&#element)
}

fn meaning(meaning: &Meaning) -> TokenStream {
    let (variant, ty) = match meaning {
        Meaning::Number => return quote!(Meaning::Number),
        Meaning::Float => return quote!(Meaning::Float),
        Meaning::Handle => return quote!(Meaning::Handle),
        Meaning::OptionalHandle => return quote!(Meaning::OptionalHandle),
        Meaning::Version => return quote!(Meaning::Version),
        Meaning::Named(ty) => ("Named", ty),
        Meaning::Key(ty) => ("Key", ty),
        Meaning::ExecutionStatus(ty) => ("ExecutionStatus", ty),
    };
    let (variant, type_info) = (ident(variant), type_info(ty));
    quote!(Meaning::#variant(#type_info))
}

fn integer(repr: Repr) -> TokenStream {
    let name = ident(&repr.to_string().to_uppercase());
    quote!(Integer::#name)
}

fn type_info(rust_name: &str) -> TokenStream {
    let name = ident(rust_name);
    quote!(types::#name::type_info())
}
