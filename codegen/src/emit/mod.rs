//! Model to Rust. Only this stage knows Rust syntax, and it decides nothing.

mod constants;
mod debuginfo;
mod status;
mod types;
mod writer;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use self::writer::{Block, Writer, number};
use crate::{
    Files, Release, Repository, Result,
    model::{Entry, Model, Origin, Scope},
};

pub(crate) fn emit(model: &Model, sources: &[(Repository, &Release)]) -> Result<Files> {
    let mut writer = Writer::default();
    let (opencl, debug): (Vec<_>, Vec<_>) =
        model.families.iter().cloned().partition(|family| family.scope.is_opencl());
    for family in &opencl {
        match family.scope {
            Scope::Status => status::emit(&mut writer, family)?,
            _ => constants::emit(&mut writer, family)?,
        }
    }
    debuginfo::emit(&mut writer, &debug)?;
    let mut releases = TokenStream::new();
    for (repository, release) in sources {
        let name = format_ident!("{}_HEADERS", repository.key().to_uppercase());
        let release = release.as_str();
        releases.extend(quote!(pub(crate) const #name: &str = #release;));
    }
    let modules = quote! {
        #[cfg(feature = "constants")]
        pub(crate) mod cl;
        #[cfg(feature = "debuginfo")]
        pub(crate) mod debuginfo;
        pub(crate) mod status;
        pub(crate) mod status_details;
    };
    writer.add("mod.rs", [modules, releases].map(Block::Items))?;
    Ok(writer.files)
}

fn origin(entry: &Entry) -> TokenStream {
    match entry.origin.as_ref().unwrap_or(&Origin::Core(1, 0)) {
        Origin::Core(major, minor) => {
            let [major, minor] = [major, minor].map(|&part| number(part.into(), false));
            quote!(Origin::Core(#major, #minor))
        }
        Origin::Extension(name) => quote!(Origin::Extension(#name)),
    }
}
