//! `headers/registry.toml`: facts from one release of OpenCL-Docs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::scalar::{CType, Number, Schema1};
use super::{DataFile, Identifier, OneLine, WrittenFile};
use crate::model::{Origin, Release};

/// What the registry and the specification say. The generator decides what to take from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Registry {
    /// The version of this format.
    pub schema: Schema1,
    /// The public URL of the repository.
    pub git: String,
    /// The tag or commit.
    pub tag: Release,
    /// What could not be read from this release. A report leaves out what is already listed here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Each integer typedef, with the type that it stands for.
    #[serde(default)]
    pub typedefs: BTreeMap<Identifier, Identifier>,
    /// The ranges of numbers that have an owner.
    #[serde(default, rename = "range")]
    pub ranges: Vec<Range>,
    /// The lists of names, in the registry's order. A name may be in several.
    #[serde(default, rename = "block")]
    pub blocks: Vec<Block>,
    /// Each deprecated name, with the core version that deprecated it.
    #[serde(default)]
    pub deprecated: BTreeMap<Identifier, Feature>,
    /// Each function that has a reference page, with the name of that page. Related functions,
    /// such as `clEnqueueReadBuffer` and `clEnqueueWriteBuffer`, share one.
    #[serde(default)]
    pub pages: BTreeMap<Identifier, Identifier>,
    /// The errors that the specification lists for each function.
    #[serde(default)]
    pub errors: BTreeMap<Identifier, Vec<Identifier>>,
    /// The type of each query's answer.
    #[serde(default)]
    pub queries: BTreeMap<Identifier, CType>,
    /// For each type of property list, the type of the value that follows each key.
    #[serde(default)]
    pub properties: BTreeMap<Identifier, BTreeMap<Identifier, CType>>,
    /// The file that describes each function, query and key. A bump uses it to tell that a file is
    /// missing or cut short.
    #[serde(default)]
    pub described_in: BTreeMap<Identifier, String>,
}

/// A range of error codes or constants that is allocated to one owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    /// The least number in it.
    pub first: i64,
    /// The greatest number in it.
    pub last: i64,
    /// The vendor, or Khronos.
    pub owner: OneLine,
}

/// One list of names that a core version or an extension requires.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    /// The core version or the extension.
    pub origin: Feature,
    /// Whether the extension is experimental, which the headers call beta.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub beta: bool,
    /// The part of the list's comment that names the constants' type or marks them as errors. It is
    /// read like the comment above a list in a header.
    pub heading: Option<OneLine>,
    /// The functions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub functions: Vec<Identifier>,
    /// The integer constants.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub constants: BTreeMap<Identifier, Number>,
}

/// A core version, written like `3.1`, or the name of an extension. For error codes that no
/// extension lists, it is the name of their vendor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Feature(pub Origin);

impl DataFile for Registry {
    const PATH: &'static str = "headers/registry.toml";
}

impl WrittenFile for Registry {
    const COMMENT: &'static str = "\
# Facts from the registry (cl.xml, Apache-2.0) and the specification (CC-BY-4.0) of
# OpenCL, by the Khronos Group. `cargo xtask bump` rewrites this file.
";
}

impl TryFrom<String> for Feature {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let version = text.split_once('.').map(|(major, minor)| (major.parse(), minor.parse()));
        Ok(Self(match version {
            Some((Ok(major), Ok(minor))) => Origin::Core(major, minor),
            _ => Origin::Extension(Identifier::try_from(text)?.0),
        }))
    }
}

impl From<Feature> for String {
    fn from(Feature(origin): Feature) -> Self {
        match origin {
            Origin::Core(major, minor) => format!("{major}.{minor}"),
            Origin::Extension(name) => name,
        }
    }
}
