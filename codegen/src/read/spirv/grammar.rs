//! The parts of SPIR-V's JSON grammars that are used, in their old and new forms.

use serde::Deserialize;

use crate::{error::Result, model::Quantifier, upstream::Headers};

#[derive(Debug, Deserialize)]
pub(super) struct Grammar {
    pub version: Option<u32>,
    pub revision: Option<u32>,
    pub instructions: Vec<Instruction>,
    pub operand_kinds: Vec<OperandType>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Instruction {
    pub opname: String,
    pub opcode: u32,
    #[serde(default)]
    pub operands: Vec<Operand>,
}

#[derive(Debug, Deserialize)]
pub(super) struct OperandType {
    pub category: String,
    #[serde(rename = "kind")]
    pub name: String,
    #[serde(default)]
    pub enumerants: Vec<Enumerant>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Enumerant {
    #[serde(rename = "enumerant")]
    pub name: String,
    pub value: Number,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub parameters: Vec<Operand>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Operand {
    pub kind: String,
    name: Option<String>,
    pub quantifier: Option<Quantifier>,
}

/// A JSON number, or a string that holds one in decimal or hex.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub(super) struct Number(pub u32);

impl Grammar {
    pub fn read(headers: &Headers, file: &str) -> Result<Self> {
        serde_json::from_str(&headers.text(file)?).map_err(|cause| headers.fault(file, cause))
    }

    /// The enum or flags type of that name.
    pub fn kind(&self, name: &str) -> Option<&OperandType> {
        self.operand_kinds.iter().find(|kind| kind.name == name && !kind.enumerants.is_empty())
    }
}

impl OperandType {
    pub fn is_flags(&self) -> bool {
        self.category == "BitEnum"
    }
}

impl Operand {
    /// Older grammars put each name in quotes, and a parameter may have none.
    pub fn name(&self) -> String {
        self.name.as_deref().unwrap_or("Parameter").replace('\'', "")
    }
}

impl TryFrom<serde_json::Value> for Number {
    type Error = String;

    fn try_from(value: serde_json::Value) -> std::result::Result<Self, String> {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let number = match text.strip_prefix("0x") {
            Some(digits) => u32::from_str_radix(digits, 16),
            None => text.parse(),
        };
        number.map(Self).map_err(|_| format!("{value} is not a 32-bit number"))
    }
}
