//! The table of the API functions.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    origin,
    writer::{Block, Writer, ident},
};
use crate::{
    error::Result,
    model::{Function, Model},
};

pub(super) fn emit(writer: &mut Writer, model: &Model) -> Result<()> {
    let functions = model.functions.iter().map(function);
    let items = [
        quote! { use crate::{Origin, Status, api::Function}; },
        quote!(pub(crate) const FUNCTIONS: &[Function] = &[#(#functions),*];),
    ];
    writer.add("functions.rs", items.map(Block::Items))
}

fn function(function: &Function) -> TokenStream {
    let (name, origin) = (&function.name, origin(Some(&function.origin)));
    let (page, errors) = (function.page.iter(), function.errors.iter().map(|error| ident(error)));
    let header = function.header.iter();
    let beta = function.beta.then(|| quote!(beta: true,));
    let removed_in = function.removed_in.iter().map(ToString::to_string);
    quote! {
        Function {
            name: #name,
            origin: #origin,
            errors: &[#(Status::#errors),*],
            #(page: Some(#page),)*
            #(header: Some(#header),)*
            #beta
            #(removed_in: Some(#removed_in),)*
            ..Function::PLAIN
        }
    }
}
