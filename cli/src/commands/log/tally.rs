//! What is kept of the logs until the end: the distinct findings, and what was not searched.

use std::collections::HashMap;

use serde::Serialize;

use super::finding::Row;
use crate::{
    catalog::{Code, messages::Message},
    output,
    recognise::{Finding, Grade},
};

/// The tables bound the number of distinct errors, but not that of unknown codes. Past this many
/// findings, a new unknown code is counted among the failures that have no known code.
const MOST_DISTINCT: usize = 1000;

#[derive(Default)]
pub struct Tally {
    /// In the order of their first lines, since the first error often causes the others.
    pub distinct: Vec<Distinct>,
    positions: HashMap<Finding, usize>,
    pub gaps: Vec<Gap>,
}

/// A finding, and where it was first seen.
pub struct Distinct {
    pub finding: Finding,
    pub count: u64,
    pub file: String,
    pub line: u64,
    pub text: String,
}

/// Why a file may have errors that were not found. The fields are those of the JSON form.
#[derive(Serialize)]
pub struct Gap {
    pub file: String,
    pub reason: String,
}

#[derive(Serialize)]
pub struct CountedRow<'a> {
    #[serde(flatten)]
    first: Row<'a>,
    count: u64,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'static Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    header: Option<&'static str>,
}

/// A line as the summary quotes it.
pub fn excerpt(line: &[u8]) -> String {
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(line)).to_string();
    output::excerpt(text.trim())
}

impl Tally {
    /// Counts a finding, and returns whether it needs advice. A possible error needs none if its code
    /// has had some.
    pub fn count(
        &mut self,
        mut finding: Finding,
        file: &str,
        line: u64,
        text: impl FnOnce() -> String,
    ) -> bool {
        let is_full =
            self.distinct.len() >= MOST_DISTINCT && !self.positions.contains_key(&finding);
        finding.code.take_if(|code| is_full && matches!(code, Code::Unknown(_)));

        let position = *self.positions.entry(finding).or_insert(self.distinct.len());
        let mut needs_advice = false;
        if position == self.distinct.len() {
            let has_code =
                |it: &Distinct| it.finding.code.is_some() && it.finding.code == finding.code;
            needs_advice = finding.grade == Grade::Error || !self.distinct.iter().any(has_code);
            let text = text();
            self.distinct.push(Distinct { finding, count: 0, file: file.into(), line, text });
        }
        self.distinct[position].count += 1;
        needs_advice
    }

    pub fn of_grade(&self, grade: Grade) -> impl Iterator<Item = &Distinct> {
        self.distinct.iter().filter(move |it| it.finding.grade == grade)
    }

    pub fn rows(&self, grade: Grade) -> Vec<CountedRow<'_>> {
        let rows = self.of_grade(grade).map(|Distinct { finding, count, file, line, text }| {
            let first = Row::new(file, *line, finding);
            CountedRow {
                first,
                count: *count,
                text,
                message: finding.message,
                header: finding.header,
            }
        });
        rows.collect()
    }
}
