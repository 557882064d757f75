//! The files under `headers/` that hold what the Khronos headers cannot say. This module only
//! reads and writes them; `decide` gives them their meaning.

pub(crate) mod causes;
pub(crate) mod debug_operands;
pub(crate) mod descriptions;
pub(crate) mod exceptions;
pub(crate) mod pin;
pub mod registry;
pub(crate) mod retired;
mod scalar;
pub(crate) mod value_types;

use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};

pub(crate) use self::scalar::Number;
pub use self::scalar::{Identifier, OneLine};
use self::{
    causes::Causes, debug_operands::DebugOperands, descriptions::Descriptions,
    exceptions::Exceptions, scalar::Schema1, value_types::ValueTypes,
};
use crate::{
    error::{Error, Result},
    files,
};

/// The files that maintainers write.
#[derive(Debug, Default)]
pub(crate) struct CuratedData {
    pub descriptions: Descriptions,
    pub exceptions: Exceptions,
    pub causes: Causes,
    pub value_types: ValueTypes,
    pub debug_operands: DebugOperands,
}

impl CuratedData {
    pub const PATHS: &[&str] = &[
        Descriptions::PATH,
        Exceptions::PATH,
        Causes::PATH,
        ValueTypes::PATH,
        DebugOperands::PATH,
    ];

    pub fn load(root: &Path) -> Result<Self> {
        Ok(Self {
            descriptions: Descriptions::load(root)?,
            exceptions: Exceptions::load(root)?,
            causes: Causes::load_if_present(root)?.unwrap_or_default(),
            value_types: ValueTypes::load_if_present(root)?.unwrap_or_default(),
            debug_operands: DebugOperands::load_if_present(root)?.unwrap_or_default(),
        })
    }
}

/// A TOML file in the checkout.
pub(crate) trait DataFile: DeserializeOwned {
    /// Where it lies, from the checkout's root.
    const PATH: &'static str;

    fn load(root: &Path) -> Result<Self> {
        let bytes = files::read(&root.join(Self::PATH))?;
        let fault = |cause: &dyn std::fmt::Display| {
            Error::new(Self::PATH, cause, "correct the file; headers/README.md gives its format")
        };
        // In a header a stray byte can only spoil a comment; here it would reach users.
        std::str::from_utf8(&bytes)
            .map_err(|cause| fault(&format_args!("is not UTF-8: {cause}")))?;
        toml::from_str(&files::text_of(&bytes)).map_err(|cause| fault(&cause))
    }

    /// For the files that a `headers/` folder from an earlier release lacks.
    fn load_if_present(root: &Path) -> Result<Option<Self>> {
        root.join(Self::PATH).exists().then(|| Self::load(root)).transpose()
    }
}

/// A data file that the generator itself writes.
pub(crate) trait WrittenFile: DataFile + Serialize {
    /// The comment at its top.
    const COMMENT: &'static str;

    fn to_bytes(&self) -> Result<Vec<u8>> {
        let body = toml::to_string(self).map_err(|cause| Error::bug(Self::PATH, cause))?;
        Ok(format!("{}\n{body}", Self::COMMENT).into_bytes())
    }
}
