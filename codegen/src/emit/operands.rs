//! The operands of each debug instruction.

use proc_macro2::TokenStream;
use quote::quote;

use super::writer::{Block, ident, number};
use crate::{
    error::{Error, Result},
    model::{Model, Operand, OperandKind, Quantifier, Scope, Type},
};

pub(super) fn emit(model: &Model, instructions: &Type) -> Result<[Block; 2]> {
    let mut arms = Vec::new();
    for value in &instructions.values {
        let variant = ident(&value.canonical.rust_name);
        let specs = specs(model, &value.canonical.entry.operands, true)?;
        arms.push(quote!(Self::#variant => const { #specs },));
    }
    let name = ident(&instructions.rust_name);
    let items = [
        quote! { use crate::spirv::OperandSpec; },
        quote! {
            impl super::#name {
                /// Its operands, as the grammar declares them.
                #[must_use]
                pub const fn operands(self) -> &'static [OperandSpec] {
                    match self { #(#arms)* }
                }
            }
        },
    ];
    Ok(items.map(Block::Items))
}

/// Parameters are followed one level down: no grammar gives a parameter any of its own.
fn specs(model: &Model, operands: &[Operand], with_parameters: bool) -> Result<TokenStream> {
    let mut specs = Vec::new();
    for Operand { name, kind, quantifier, stands_for } in operands {
        let mut spec = match kind {
            OperandKind::Id => quote!(OperandSpec::id(#name)),
            OperandKind::IdPair => quote!(OperandSpec::id_pair(#name)),
            OperandKind::Literal => quote!(OperandSpec::literal(#name)),
            OperandKind::Named(scope, type_name) => {
                let (ty, type_info) = find_type(model, *scope, type_name)?;
                let parameters = if with_parameters { parameters(model, ty)? } else { None };
                quote!(OperandSpec::named(#name, #type_info) #parameters)
            }
        };
        if let Some((scope, type_name)) = stands_for {
            let (_, type_info) = find_type(model, *scope, type_name)?;
            spec.extend(quote!(.standing_for(#type_info)));
        }
        specs.push(match quantifier {
            Quantifier::One => spec,
            Quantifier::Optional => quote!(#spec.optional()),
            Quantifier::Repeated => quote!(#spec.repeated()),
        });
    }
    Ok(quote!(&[#(#specs),*]))
}

/// The type, and an expression for its `TypeInfo`.
fn find_type<'a>(model: &'a Model, scope: Scope, name: &str) -> Result<(&'a Type, TokenStream)> {
    let ty = model.family(scope).and_then(|family| family.type_named(name));
    let ty = ty.ok_or_else(|| {
        Error::bug(name, "an operand has this type, which the generator cannot read")
    })?;
    let module = if scope == Scope::Spirv { quote!(crate::spirv) } else { quote!(super) };
    let rust_name = ident(&ty.rust_name);
    Ok((ty, quote!(#module::#rust_name::type_info())))
}

/// The operands that follow some of a type's values, if any do.
fn parameters(model: &Model, ty: &Type) -> Result<Option<TokenStream>> {
    let mut rows = Vec::new();
    for entry in ty.values.iter().map(|value| &value.canonical.entry) {
        if !entry.operands.is_empty() {
            let (value, specs) =
                (number(entry.value, false), specs(model, &entry.operands, false)?);
            rows.push(quote!((#value, #specs)));
        }
    }
    Ok((!rows.is_empty()).then(|| quote!(.followed_by(const { &[#(#rows),*] }))))
}
