//! `headers/debug-operands.toml`: the id operands that stand for an enum value or for flags.

use serde::Deserialize;

use super::DataFile;
use crate::model::Scope;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DebugOperands {
    #[serde(default, rename = "operand")]
    pub operands: Vec<TypedOperand>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TypedOperand {
    pub set: Scope,
    pub name: String,
    pub instructions: Vec<String>,
    #[serde(rename = "type")]
    pub ty: String,
    #[serde(rename = "reason")]
    _reason: String,
}

impl DataFile for DebugOperands {
    const PATH: &'static str = "headers/debug-operands.toml";
}
