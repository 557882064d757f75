//! Headers to facts. Only this stage knows C.

mod bindings;
mod grammar;
mod libclang;
pub(crate) mod opencl;
pub(crate) mod outline;
mod spirv;
mod stage;

use std::{collections::BTreeMap, path::Path};

use crate::{
    error::Result,
    files::Files,
    model::{Entry, Note, NoteKind, Release, Scope, Shape},
    upstream::{Headers, Layout, Repository},
};

/// What one release of a repository's headers says, before anything is decided.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The repository.
    pub layout: &'static Layout,
    /// The release.
    pub release: Release,
    pub(crate) content: Content,
    pub(crate) notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    OpenCl(opencl::Api),
    Spirv(Vec<Facts>),
}

/// The live names of one scope, each with its types.
#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub scope: Scope,
    pub c_prefix: &'static str,
    pub entries: Vec<Entry>,
    pub shapes: BTreeMap<String, Shape>,
}

/// Writes only below `scratch`, and leaves nothing there.
pub(crate) fn read(
    headers: &Headers,
    release: Release,
    shims: &Files,
    scratch: &Path,
) -> Result<Reading> {
    let stage = stage::Stage::new(headers, shims, scratch)?;
    let (content, notes) = if headers.layout.repository == Repository::SpirvHeaders {
        let notes = headers.unknown_sets.iter().map(|header| {
            let text =
                format!("{header} is a debug instruction set that clnames does not generate");
            Note::new(NoteKind::LeftOut, text).advise("to add it, see codegen/src/model/scope.rs")
        });
        (Content::Spirv(spirv::read(headers, &stage)?), notes.collect())
    } else {
        let (api, notes) = opencl::read(headers, &stage)?;
        (Content::OpenCl(api), notes)
    };
    Ok(Reading { layout: headers.layout, release, content, notes })
}
