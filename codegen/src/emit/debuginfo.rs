//! A folder for each debug instruction set: its types, and apart from them its operands.

use proc_macro2::TokenStream;
use quote::quote;

use super::{
    types,
    writer::{Block, Writer, docs, ident, number},
};
use crate::{
    Error, Result,
    model::{Family, INSTRUCTION_TYPE, Operand, OperandKind, Quantifier, Scope, Type},
};

pub(super) fn emit(writer: &mut Writer, families: &[Family]) -> Result<()> {
    let mut modules = TokenStream::new();
    for family in families {
        let key = family.scope.key();
        let mut blocks = Vec::new();
        if let Some(instructions) = family.types.iter().find(|ty| ty.name == INSTRUCTION_TYPE) {
            blocks.push(Block::Items(quote! { #[cfg(feature = "spirv")] mod operands; }));
            writer
                .add(&format!("debuginfo/{key}/operands.rs"), operands(families, instructions)?)?;
        }
        blocks.extend(family.untyped.iter().map(|member| {
            let docs = docs([format!("The set's {}.", member.entry.name.to_lowercase())]);
            let (name, value) = (ident(&member.rust_name), number(member.entry.value, false));
            Block::Items(quote!(#docs pub const #name: u32 = #value;))
        }));
        let names = family.types.iter().map(|ty| ident(&ty.rust_name));
        blocks.push(Block::Items(
            quote!(pub(crate) static TYPES: &[&crate::TypeInfo] = &[#(#names::type_info()),*];),
        ));
        blocks.extend(family.types.iter().flat_map(|ty| types::emit(family, ty)));
        writer.add(&format!("debuginfo/{key}/mod.rs"), blocks)?;

        let gate = (family.scope == Scope::Spirv).then(|| quote!(#[cfg(feature = "spirv")]));
        let module = ident(key);
        modules.extend(quote!(#gate pub(crate) mod #module;));
    }
    writer.add("debuginfo/mod.rs", [Block::Items(modules)])
}

fn operands(families: &[Family], instructions: &Type) -> Result<[Block; 2]> {
    let mut arms = Vec::new();
    for value in &instructions.values {
        let variant = ident(&value.canonical.rust_name);
        let specs = specs(families, &value.canonical.entry.operands, true)?;
        arms.push(quote!(Self::#variant => const { #specs },));
    }
    let name = ident(&instructions.rust_name);
    Ok([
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
    ]
    .map(Block::Items))
}

/// Parameters are followed one level down: no grammar gives a parameter any of its own.
fn specs(families: &[Family], operands: &[Operand], with_parameters: bool) -> Result<TokenStream> {
    let mut specs = Vec::new();
    for Operand { name, kind, quantifier } in operands {
        let spec = match kind {
            OperandKind::Id => quote!(OperandSpec::id(#name)),
            OperandKind::IdPair => quote!(OperandSpec::id_pair(#name)),
            OperandKind::Literal => quote!(OperandSpec::literal(#name)),
            OperandKind::Named(scope, type_name) => {
                let mut types = families
                    .iter()
                    .filter(|family| family.scope == *scope)
                    .flat_map(|family| &family.types);
                let ty = types
                    .find(|ty| ty.name == *type_name)
                    .ok_or_else(|| Error::bug(type_name, "no such type"))?;
                let module =
                    if *scope == Scope::Spirv { quote!(crate::spirv) } else { quote!(super) };
                let rust_name = ident(&ty.rust_name);
                let parameters = if with_parameters { parameters(families, ty)? } else { None };
                quote!(OperandSpec::named(#name, #module::#rust_name::type_info()) #parameters)
            }
        };
        specs.push(match quantifier {
            Quantifier::One => spec,
            Quantifier::Optional => quote!(#spec.optional()),
            Quantifier::Repeated => quote!(#spec.repeated()),
        });
    }
    Ok(quote!(&[#(#specs),*]))
}

/// The operands that follow some of a type's values, if any do.
fn parameters(families: &[Family], ty: &Type) -> Result<Option<TokenStream>> {
    let mut rows = Vec::new();
    for entry in ty.values.iter().map(|value| &value.canonical.entry) {
        if !entry.operands.is_empty() {
            let (value, specs) =
                (number(entry.value, false), specs(families, &entry.operands, false)?);
            rows.push(quote!((#value, #specs)));
        }
    }
    Ok((!rows.is_empty()).then(|| quote!(.followed_by(const { &[#(#rows),*] }))))
}
