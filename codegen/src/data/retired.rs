//! `headers/retired.toml`: the last facts of the names that upstream dropped.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{DataFile, Identifier, Number, Schema1, WrittenFile};
use crate::model::{Operand, Origin, Release, Scope, Shape};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Retired {
    pub schema: Schema1,
    #[serde(default, rename = "type", skip_serializing_if = "Vec::is_empty")]
    pub types: Vec<RetiredType>,
    #[serde(default, rename = "name", skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<RetiredName>,
    #[serde(default, rename = "function", skip_serializing_if = "Vec::is_empty")]
    pub functions: Vec<RetiredFunction>,
    #[serde(default, rename = "extension_name", skip_serializing_if = "Vec::is_empty")]
    pub extension_names: Vec<RetiredExtensionName>,
}

/// A type that has lost all its names, and so may have lost its typedef too.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredType {
    pub scope: Scope,
    pub name: Identifier,
    pub removed_in: Option<Release>,
    pub shape: Shape,
}

/// A name that is gone. It has one record for each of its types.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredName {
    pub scope: Scope,
    pub name: Identifier,
    #[serde(rename = "type")]
    pub ty: Option<String>,
    pub value: Number,
    #[serde(default, rename = "token", skip_serializing_if = "std::ops::Not::not")]
    pub four_hex_digits: bool,
    pub removed_in: Release,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub registry_only: bool,
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub operands: Vec<Operand>,
    /// Only in files from before clnames 0.2: the name had left this type before it was dropped.
    #[serde(default, skip_serializing)]
    pub moved: bool,
    /// Only in files from before clnames 0.2: its name in Rust, which the naming rules give.
    #[serde(default, skip_serializing, rename = "rust")]
    pub _rust: IgnoredAny,
}

/// A function that is gone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredFunction {
    pub name: Identifier,
    pub removed_in: Release,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub registry_only: bool,
    pub origin: Origin,
}

/// An `*_EXTENSION_NAME` macro that is gone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredExtensionName {
    pub name: Identifier,
    pub value: Identifier,
    pub removed_in: Release,
}

impl DataFile for Retired {
    const PATH: &'static str = "headers/retired.toml";
}

impl WrittenFile for Retired {
    const COMMENT: &'static str = "\
# The names that upstream has dropped. Old drivers still report them and old code still
# uses them, so the tables keep them. `cargo xtask bump` rewrites this file.
";
}
