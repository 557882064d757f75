//! One enum or flags type, as input for the library's `enumeration!` and `flags!`.

use proc_macro2::TokenStream;
use quote::quote;

use super::writer::{Block, docs, ident, number};
use crate::{
    Release, Repository,
    model::{Family, INSTRUCTION_TYPE, Member, Scope, Type, Value},
    text::markdown as escape,
};

/// Up to this many values, a search by name is as quick as an index, which costs build time.
const MOST_UNINDEXED: usize = 32;

pub(super) fn emit(family: &Family, ty: &Type) -> Vec<Block> {
    let emitter = Emitter { family, ty };
    if ty.shape.flags { vec![emitter.flags()] } else { emitter.enumeration() }
}

pub(super) fn deprecation(removed_in: Option<&Release>, scope: Scope) -> Option<TokenStream> {
    let upstream =
        if scope.is_opencl() { Repository::OpenClHeaders } else { Repository::SpirvHeaders };
    let note = format!("dropped by {upstream} {}", removed_in?);
    Some(quote!(#[deprecated(note = #note)]))
}

/// The first line of a member's docs.
pub(super) fn summary(member: &Member) -> String {
    let entry = &member.entry;
    let origin =
        entry.origin.as_ref().map(|origin| format!(", from {}", escape(&origin.to_string())));
    let marks = [(entry.beta, " (beta)"), (entry.deprecated, " (deprecated in the API)")];
    let marks: String =
        marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| *mark).collect();
    format!("`{}`{}{marks}.", entry.name, origin.unwrap_or_default())
}

struct Emitter<'a> {
    family: &'a Family,
    ty: &'a Type,
}

impl Emitter<'_> {
    fn enumeration(&self) -> Vec<Block> {
        let (name, attributes) = (ident(&self.ty.rust_name), self.type_attributes());
        let variants = self.ty.values.iter().map(|value| {
            let (docs, attributes) = self.member_attributes(value, &value.canonical);
            let names = value.members().map(|member| &member.entry.name);
            let (variant, number) = (ident(&value.canonical.rust_name), self.number(value));
            quote!(#docs #[names(#(#names),*)] #attributes #variant = #number,)
        });
        let aliases: Vec<_> = (self.ty.values.iter())
            .flat_map(|value| value.aliases.iter().map(move |alias| (value, alias)))
            .map(|(value, alias)| {
                let (docs, attributes) = self.member_attributes(value, alias);
                let (alias, variant) = (ident(&alias.rust_name), ident(&value.canonical.rust_name));
                quote!(#docs #attributes pub const #alias: Self = Self::#variant;)
            })
            .collect();
        let aliases = (!aliases.is_empty()).then(|| quote!(impl #name { #(#aliases)* }));
        vec![
            Block::Within("enumeration", quote!(#attributes pub enum #name { #(#variants)* })),
            Block::Items(quote!(#aliases)),
        ]
    }

    fn flags(&self) -> Block {
        let (name, attributes) = (ident(&self.ty.rust_name), self.type_attributes());
        let constants = self.ty.values.iter().flat_map(|value| {
            value.members().map(move |member| {
                let (docs, attributes) = self.member_attributes(value, member);
                let (name, constant, number) =
                    (&member.entry.name, ident(&member.rust_name), self.number(value));
                quote!(#docs #[name(#name)] #attributes pub const #constant: Self = #number;)
            })
        });
        Block::Within("flags", quote!(#attributes pub struct #name; impl #name { #(#constants)* }))
    }

    fn type_attributes(&self) -> TokenStream {
        let Type { name, shape, removed_in, .. } = self.ty;
        let upstream = self.family.scope;
        let docs = docs([match (self.family.scope, name.as_str()) {
            (Scope::Status, _) => {
                "A status code of the OpenCL API: success, or one of the errors.".into()
            }
            (_, INSTRUCTION_TYPE) => "The instructions of this set.".into(),
            _ if shape.flags => format!("The bits of `{name}`."),
            _ => format!("The values of `{name}`."),
        }]);
        let repr = ident(&shape.repr.to_string());
        let notation = match (shape.flags, upstream) {
            (false, _) if self.ty.values.len() > MOST_UNINDEXED => quote!(Enum, indexed),
            (false, _) => quote!(Enum),
            (true, Scope::Constant) => quote!(OpenClFlags),
            (true, _) => quote!(SpirvFlags),
        };
        let alias =
            (self.family.scope != Scope::Status).then(|| format!("{}{name}", self.family.c_prefix));
        let (alias, deprecation) = (alias.iter(), deprecation(removed_in.as_ref(), upstream));
        quote!(#docs #[info(#name, #repr, #notation)] #(#[doc(alias = #alias)])* #deprecation)
    }

    /// The docs, and the attributes that follow the names.
    fn member_attributes(&self, value: &Value, member: &Member) -> (TokenStream, TokenStream) {
        let (entry, canonical) = (&member.entry, &value.canonical);
        let mut paragraphs = vec![summary(member)];
        if entry.name == canonical.entry.name {
            paragraphs.extend(value.description().map(escape));
        } else {
            paragraphs.push(format!("It has the value of [`Self::{}`].", canonical.rust_name));
        }
        if !entry.operands.is_empty() {
            let operands: Vec<_> = entry.operands.iter().map(ToString::to_string).collect();
            paragraphs.push(format!("Operands: {}.", escape(&operands.join(", "))));
        }
        // `spirv.h` puts the type's name before each enumerant; the other headers do not.
        let infix = if self.family.scope == Scope::Spirv { &self.ty.name } else { "" };
        let c_name = format!("{}{infix}{}", self.family.c_prefix, entry.name);
        // rustdoc refuses an alias that is the item's own name.
        let alias = (c_name != member.rust_name).then(|| quote!(#[doc(alias = #c_name)]));
        let deprecation = deprecation(entry.removed_in.as_ref(), self.family.scope);
        (docs(paragraphs), quote!(#alias #deprecation))
    }

    fn number(&self, value: &Value) -> TokenStream {
        let entry = &value.canonical.entry;
        number(entry.value, self.ty.shape.flags || entry.four_hex_digits || entry.value > 0xFFFF)
    }
}
