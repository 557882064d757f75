//! `headers/value-types.toml`: the types of the values that the specification's tables lack.

use serde::Deserialize;

use super::{DataFile, scalar::CType};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ValueTypes {
    #[serde(default, rename = "query")]
    pub queries: Vec<Listing>,
    #[serde(default, rename = "property")]
    pub properties: Vec<Listing>,
    #[serde(default, rename = "struct")]
    pub structs: Vec<Struct>,
}

/// A struct that the headers lack, or declare only on another system.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Struct {
    pub name: String,
    /// The type and the name of each field.
    pub fields: Vec<(CType, String)>,
    #[serde(rename = "source")]
    _source: String,
}

/// Names whose values have one type.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Listing {
    pub names: Vec<String>,
    #[serde(rename = "type")]
    pub ty: CType,
    /// A type with the same layout, for a `ty` that the headers do not declare.
    pub read_as: Option<CType>,
    pub display: Option<DisplayAs>,
    /// What ends a list that is nested in a property list.
    #[serde(default)]
    pub terminator: i64,
    #[serde(rename = "source")]
    _source: String,
}

/// What a value means, where its C type does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DisplayAs {
    Binary,
    ExecutionStatus,
    OptionalHandle,
    PropertyList,
}

impl DataFile for ValueTypes {
    const PATH: &'static str = "headers/value-types.toml";
}
