//! The name of a release.

use std::fmt;

use serde::{Deserialize, Serialize};

const UNTAGGED: &str = "untagged-";

/// The name of a release. It holds nothing that is special in Rust, C, Markdown or a shell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Release(String);

impl Release {
    /// The name of headers that belong to no known release, from a hash of their text in hex.
    pub(crate) fn untagged(fingerprint: &str) -> Self {
        Self(format!("{UNTAGGED}{fingerprint}"))
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the name was made from the text of headers, so that no repository knows it.
    pub fn is_untagged(&self) -> bool {
        self.0.starts_with(UNTAGGED)
    }
}

impl TryFrom<String> for Release {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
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
