//! The third stage: prints the model as Rust. It decides nothing.

mod advice;
mod constants;
mod debuginfo;
mod functions;
mod operands;
mod queries;
mod raw;
mod status;
mod summary;
mod types;
mod writer;

use proc_macro2::TokenStream;
use quote::quote;

use self::writer::{Block, Writer, number};
use crate::{
    error::Result,
    files::Files,
    model::{Model, Origin, Release, Scope},
};

/// The releases that the tables say they were made from.
pub(crate) struct Releases {
    pub opencl: Release,
    pub spirv: Release,
    pub docs: Option<Release>,
}

pub(crate) fn emit(model: &Model, releases: &Releases) -> Result<Files> {
    let mut writer = Writer::default();
    for family in &model.families {
        match family.scope {
            Scope::Status => status::emit(&mut writer, model, family)?,
            Scope::Constant => constants::emit(&mut writer, model, family)?,
            Scope::Set(_) | Scope::Spirv => debuginfo::emit_family(&mut writer, model, family)?,
        }
    }
    debuginfo::emit_sets(&mut writer)?;
    raw::emit(&mut writer, model)?;
    functions::emit(&mut writer, model)?;
    advice::emit(&mut writer, &model.advice)?;

    let modules = quote! {
        #[cfg(feature = "constants")]
        pub(crate) mod cl;
        #[cfg(feature = "debuginfo")]
        pub(crate) mod debuginfo;
        #[cfg(feature = "functions")]
        pub(crate) mod causes;
        #[cfg(feature = "functions")]
        pub(crate) mod functions;
        #[cfg(feature = "raw")]
        pub(crate) mod raw;
        pub(crate) mod status;
        pub(crate) mod status_details;
    };
    let (opencl, spirv) = (releases.opencl.as_str(), releases.spirv.as_str());
    let docs = optional(releases.docs.as_ref().map(Release::as_str));
    let releases = quote! {
        pub(crate) const OPENCL_HEADERS: &str = #opencl;
        pub(crate) const SPIRV_HEADERS: &str = #spirv;
        pub(crate) const OPENCL_DOCS: Option<&str> = #docs;
    };
    writer.add("mod.rs", [modules, releases].map(Block::Items))?;
    Ok(writer.files)
}

fn origin(origin: Option<&Origin>) -> TokenStream {
    match origin.unwrap_or(&Origin::Core(1, 0)) {
        Origin::Core(major, minor) => {
            let [major, minor] = [major, minor].map(|&part| number(part.into(), false));
            quote!(Origin::Core(#major, #minor))
        }
        Origin::Extension(name) => quote!(Origin::Extension(#name)),
    }
}

fn optional(text: Option<&str>) -> TokenStream {
    text.map_or(quote!(None), |text| quote!(Some(#text)))
}

/// The attribute of an item that upstream has dropped.
fn deprecation(removed_in: Option<&Release>) -> Option<TokenStream> {
    let note = format!("removed by Khronos in {}", removed_in?);
    Some(quote!(#[deprecated(note = #note)]))
}
