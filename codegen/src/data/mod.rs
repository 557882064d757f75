//! The files under `headers/` that hold what the Khronos headers cannot say.

pub(crate) mod descriptions;
pub(crate) mod exceptions;
pub(crate) mod pin;
pub(crate) mod retired;

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Error, Result, files, model::is_identifier};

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
        toml::from_str(&files::text(&bytes)).map_err(|cause| fault(&cause))
    }

    /// The text of a file that the generator itself writes.
    fn render(&self, comment: &str) -> Result<Vec<u8>>
    where
        Self: Serialize,
    {
        let body = toml::to_string(self).map_err(|cause| Error::bug(Self::PATH, cause))?;
        Ok(format!("{comment}\n{body}").into_bytes())
    }
}

/// The version of a file's format, which refuses a file from a later clnames.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Schema1;

impl TryFrom<u32> for Schema1 {
    type Error = String;

    fn try_from(schema: u32) -> std::result::Result<Self, String> {
        (schema == 1).then_some(Self).ok_or(format!("schema {schema} needs a newer clnames"))
    }
}

impl From<Schema1> for u32 {
    fn from(_: Schema1) -> Self {
        1
    }
}

/// A name from a data file that is fit to become a name in Rust.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Identifier(pub String);

impl TryFrom<String> for Identifier {
    type Error = String;

    fn try_from(text: String) -> std::result::Result<Self, String> {
        if is_identifier(&text) && syn::parse_str::<syn::Ident>(&text).is_ok() {
            Ok(Self(text))
        } else {
            Err(format!("{text:?} is not an identifier"))
        }
    }
}
