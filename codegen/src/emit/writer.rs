//! Tokens to the text of a file.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::{
    error::{Error, Result},
    files::Files,
};

const BANNER: &str =
    "// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.\n";

/// Items that stand together, with a blank line before them.
pub(super) enum Block {
    Items(TokenStream),
    /// Items as the argument of one of the library's macros. They are formatted apart,
    /// because prettyplease would run a macro's argument together as bare tokens.
    Within(&'static str, TokenStream),
}

#[derive(Default)]
pub(super) struct Writer {
    pub files: Files,
}

impl Writer {
    pub fn add(&mut self, path: &str, blocks: impl IntoIterator<Item = Block>) -> Result<()> {
        let format = |items| {
            syn::parse2(items)
                .map(|file| prettyplease::unparse(&file))
                .map_err(|cause| Error::bug(path, cause))
        };
        let mut text = String::from(BANNER);
        for block in blocks {
            match block {
                Block::Items(items) if items.is_empty() => {}
                Block::Items(items) => text.extend(["\n", &format(items)?]),
                Block::Within(name, items) => {
                    text.extend(["\n", name, "! {\n"]);
                    text.extend(format(items)?.lines().flat_map(|line| ["    ", line, "\n"]));
                    text.push_str("}\n");
                }
            }
        }
        self.files.insert(path.into(), text.into_bytes());
        Ok(())
    }
}

pub(super) fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

/// A literal in hex if `hex` is set and the value is not negative, else in decimal.
pub(super) fn number(value: i128, hex: bool) -> TokenStream {
    let sign = (value < 0).then(|| quote!(-));
    let digits = (hex && value >= 0).then(|| format!("0x{value:X}").parse().ok()).flatten();
    let digits = digits.unwrap_or_else(|| Literal::u128_unsuffixed(value.unsigned_abs()));
    quote!(#sign #digits)
}

/// A doc comment of these paragraphs, which are Markdown.
pub(super) fn docs(paragraphs: impl IntoIterator<Item = String>) -> TokenStream {
    let lines = paragraphs.into_iter().flat_map(|text| [String::new(), format!(" {text}")]).skip(1);
    quote!(#(#[doc = #lines])*)
}
