//! `headers/retired.toml`: the last facts of the names that upstream dropped.

use serde::{Deserialize, Serialize};

use super::{DataFile, Identifier, Number, Schema1};
use crate::{
    error::Result,
    model::{Operand, Origin, Release, Scope, Shape},
};

const COMMENT: &str = "\
# Names and types that upstream dropped, moved or reshaped. The crate keeps them, so
# that no dependent's build breaks. `cargo xtask bump` rewrites this file.
";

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
}

/// A type that is gone, or that keeps a shape which upstream has changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredType {
    pub scope: Scope,
    pub name: Identifier,
    pub removed_in: Option<Release>,
    pub shape: Shape,
}

/// A name that is gone from one type, or from the untyped names.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RetiredName {
    pub scope: Scope,
    pub name: Identifier,
    #[serde(rename = "type")]
    pub ty: Option<String>,
    pub rust: Identifier,
    pub value: Number,
    #[serde(default, rename = "token", skip_serializing_if = "std::ops::Not::not")]
    pub four_hex_digits: bool,
    pub removed_in: Release,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub moved: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub registry_only: bool,
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub operands: Vec<Operand>,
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

impl DataFile for Retired {
    const PATH: &'static str = "headers/retired.toml";
}

impl Retired {
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.render(COMMENT)
    }
}
