//! `headers/causes.toml`: our own words on why an error occurs, and on what to try.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{DataFile, OneLine};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Causes {
    #[serde(default, rename = "cause")]
    entries: Vec<CauseEntry>,
    #[serde(default, rename = "causes_in")]
    lists: Vec<CauseList>,
    #[serde(default, rename = "try")]
    pub suggestions: Vec<SuggestionEntry>,
    #[serde(default, rename = "try_in")]
    pub function_suggestions: Vec<FunctionSuggestionEntry>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct CauseEntry {
    functions: Vec<String>,
    status: String,
    text: OneLine,
    #[serde(default, rename = "sources")]
    _sources: Vec<String>,
}

#[derive(Debug, Deserialize)]
struct CauseList {
    functions: Vec<String>,
    #[serde(flatten)]
    by_status: BTreeMap<String, Vec<OneLine>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SuggestionEntry {
    pub statuses: Vec<String>,
    pub text: OneLine,
}

/// Replaces the general thing to try, in functions that it does not fit.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FunctionSuggestionEntry {
    pub functions: Vec<String>,
    pub statuses: Vec<String>,
    pub text: OneLine,
}

impl Causes {
    /// The status, the functions and the text of each cause, in the order in which they are shown.
    pub fn all(&self) -> Vec<(&String, &Vec<String>, &OneLine)> {
        let mut all =
            Vec::from_iter(self.entries.iter().map(|it| (&it.status, &it.functions, &it.text)));
        for list in &self.lists {
            for (status, texts) in &list.by_status {
                all.extend(texts.iter().map(|text| (status, &list.functions, text)));
            }
        }
        all
    }
}

impl DataFile for Causes {
    const PATH: &'static str = "headers/causes.toml";
}
