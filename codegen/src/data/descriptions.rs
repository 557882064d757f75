//! `headers/descriptions.toml`: our own words on each status.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::DataFile;

/// Descriptions by C name.
#[derive(Debug, Deserialize)]
pub(crate) struct Descriptions(BTreeMap<String, Line>);

/// Text on one line, free of characters that would steer a terminal or an editor.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
struct Line(String);

impl DataFile for Descriptions {
    const PATH: &'static str = "headers/descriptions.toml";
}

impl Descriptions {
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).map(|line| line.0.clone())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl TryFrom<String> for Line {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let steers = |c: &char| {
            c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        match line.chars().find(steers) {
            Some(c) => Err(format!("the description holds the control character {c:?}")),
            None if line.is_empty() => Err("the description is empty".into()),
            None => Ok(Self(line)),
        }
    }
}
