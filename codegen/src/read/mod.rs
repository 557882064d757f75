//! The first stage: reports what the headers say, and judges nothing.

pub(crate) mod bindings;
mod include_folder;
pub(crate) mod libclang;
pub(crate) mod opencl;
mod spirv;

use std::{collections::BTreeMap, path::Path};

use crate::{
    error::Result,
    files::Files,
    model::{Entry, Note, Release, Scope, Shape},
    upstream::{HeaderLayout, Headers, Repository},
};

/// What one release of a repository's headers says, before anything is decided.
#[derive(Clone, Debug)]
pub struct ParsedHeaders {
    /// The repository.
    pub layout: &'static HeaderLayout,
    /// The release.
    pub release: Release,
    pub(crate) content: Content,
    pub(crate) notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    OpenCl(opencl::Api),
    Spirv(Vec<ScopeNames>),
}

/// The names of one scope, each with its types, and the shapes of those types.
#[derive(Clone, Debug)]
pub(crate) struct ScopeNames {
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
) -> Result<ParsedHeaders> {
    let folder = include_folder::IncludeFolder::new(headers, shims, scratch)?;
    let mut notes = Vec::new();
    let content = if headers.layout.repository == Repository::SpirvHeaders {
        Content::Spirv(spirv::read(headers, &folder, &mut notes)?)
    } else {
        Content::OpenCl(opencl::read(headers, &folder, &mut notes)?)
    };
    Ok(ParsedHeaders { layout: headers.layout, release, content, notes })
}
