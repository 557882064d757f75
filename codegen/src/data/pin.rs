//! `headers/upstream.toml`: which release of each project is used.

use std::{collections::BTreeMap, fmt, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{DataFile, Schema1};
use crate::{Headers, Result, Upstream};

const COMMENT: &str = "\
# The pinned Khronos releases, and the SHA-256 of each file used.
# `cargo xtask vendor` fetches them; `cargo xtask bump` rewrites this file.
";

const UNTAGGED: &str = "untagged-";

/// The pinned release of both projects.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    schema: Schema1,
    opencl: Pinned,
    spirv: Pinned,
}

/// The pinned release of one project, and where to get it.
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

/// The name of a release. It holds nothing that is special in Rust, C, Markdown or a shell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Release(String);

impl DataFile for Pin {
    const PATH: &'static str = "headers/upstream.toml";
}

impl Pin {
    /// One project's part.
    pub fn get(&self, upstream: Upstream) -> &Pinned {
        match upstream {
            Upstream::OpenCl => &self.opencl,
            Upstream::Spirv => &self.spirv,
        }
    }

    /// Moves one project's part.
    pub fn set(&mut self, upstream: Upstream, pinned: Pinned) {
        match upstream {
            Upstream::OpenCl => self.opencl = pinned,
            Upstream::Spirv => self.spirv = pinned,
        }
    }

    /// The pinned tag if these are its files, else a name made from their text.
    pub fn release_of(&self, headers: &Headers) -> Release {
        let pinned = self.get(headers.upstream);
        match headers.mismatch(&pinned.sha256) {
            None => pinned.tag.clone(),
            Some(_) => Release(format!("{UNTAGGED}{}", headers.fingerprint())),
        }
    }

    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>> {
        self.render(COMMENT)
    }
}

impl Release {
    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is a name made from the text of headers, which no repository knows.
    pub fn is_untagged(&self) -> bool {
        self.0.starts_with(UNTAGGED)
    }
}

impl TryFrom<String> for Release {
    type Error = String;

    fn try_from(name: String) -> std::result::Result<Self, String> {
        let plain = name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "._+-/".contains(c));
        if plain {
            Ok(Self(name))
        } else {
            Err(format!("{name:?} cannot name a release: use letters, digits and . _ + - /"))
        }
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
