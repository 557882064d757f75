//! `headers/upstream.toml`: which release of each project is used.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{DataFile, Schema1, WrittenFile};
use crate::{
    model::Release,
    upstream::{HeaderLayout, Headers, Repository},
};

/// The pinned release of each repository of headers.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    schema: Schema1,
    opencl: Pinned,
    spirv: Pinned,
}

/// The pinned release of one repository, and where to get it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pinned {
    /// The repository.
    pub git: String,
    /// The tag or commit.
    pub tag: Release,
    /// The same release's version on conda-forge, if known.
    pub conda: Option<String>,
    /// The folder that it was taken from, if any.
    pub folder: Option<PathBuf>,
    /// The hash of each file, by path below the include folder.
    pub sha256: BTreeMap<String, String>,
}

impl DataFile for Pin {
    const PATH: &'static str = "headers/upstream.toml";
}

impl WrittenFile for Pin {
    const COMMENT: &'static str = "\
# The pinned Khronos releases, and the SHA-256 of each file used.
# `cargo xtask vendor` fetches them; `cargo xtask bump` rewrites this file.
";
}

impl Pin {
    /// The entry of one repository.
    pub fn get(&self, layout: &HeaderLayout) -> &Pinned {
        if layout.repository == Repository::SpirvHeaders { &self.spirv } else { &self.opencl }
    }

    /// Replaces the entry of one repository.
    pub fn set(&mut self, layout: &HeaderLayout, pinned: Pinned) {
        if layout.repository == Repository::SpirvHeaders {
            self.spirv = pinned;
        } else {
            self.opencl = pinned;
        }
    }

    /// The pinned tag if these are its files, else a name made from their text.
    pub fn release_of(&self, headers: &Headers) -> Release {
        let pinned = self.get(headers.layout);
        match headers.mismatch(&pinned.sha256) {
            None => pinned.tag.clone(),
            Some(_) => Release::untagged(&headers.fingerprint()),
        }
    }
}
