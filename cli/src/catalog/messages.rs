//! Messages that show an OpenCL failure without giving its code. They are listed in
//! `messages.tsv`, which also describes its format.

use std::{
    hash::{Hash, Hasher},
    sync::LazyLock,
};

use clnames::Status;
use serde::Serialize;

use super::explanation::Advice;
use crate::output::Fact;

/// The message for a kernel's first compiler error, if no pattern matches that.
pub const KERNEL_ERROR: &str = "kernel-error";
/// The message for an OpenCL name that the host program's headers do not declare.
pub const UNDECLARED_NAME: &str = "old-headers";

const CORE_HEADER: &str = "CL/cl.h";

/// The serialised fields are those of the JSON form.
#[derive(Debug, Default, Serialize)]
pub struct Message {
    pub name: &'static str,
    /// What has gone wrong, such as "a missing OpenCL library".
    #[serde(skip)]
    pub title: &'static str,
    /// The error that programs print this message for.
    #[serde(skip)]
    pub status: Option<Status>,
    #[serde(skip)]
    pub patterns: Vec<Pattern>,
    #[serde(flatten)]
    advice: Advice,
    /// The URLs of public reports.
    references: Vec<&'static str>,
}

#[derive(Debug)]
pub struct Pattern {
    pub regex: &'static str,
    /// Whether other software prints these words too.
    pub needs_context: bool,
}

impl Pattern {
    /// What follows its last `.*`. That is enough to select lines, and a search for many patterns
    /// is far slower if it must remember which of them have begun.
    pub fn tail(&self) -> &'static str {
        self.regex.rsplit_once(".*").map_or(self.regex, |(_, tail)| tail)
    }
}

impl Message {
    /// What it means, what causes it, what to try, and where it was reported. `header` defines the
    /// name that the message calls undeclared.
    pub fn facts(&self, header: Option<&str>) -> Vec<Fact> {
        let header = header.map(|header| match header {
            CORE_HEADER => format!("Today's headers define it in {header}."),
            _ => format!("Today's headers define it in {header}, so first try including that."),
        });
        let mut facts = vec![("header", header.unwrap_or_default())];
        facts.extend(self.advice.facts());
        facts.push(("evidence", self.references.first().copied().unwrap_or_default().into()));
        facts
    }
}

/// The name identifies a message, so counting one does not read all its advice.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Message {}

impl Hash for Message {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

/// Every message, in the order of the file.
pub fn all() -> &'static [Message] {
    static ALL: LazyLock<Vec<Message>> = LazyLock::new(|| {
        parse(include_str!("messages.tsv"))
            .unwrap_or_else(|line| panic!("messages.tsv: bad line: {line}"))
    });
    &ALL
}

/// Returns the messages, or the first line that does not have the right form.
fn parse(table: &'static str) -> Result<Vec<Message>, &'static str> {
    let mut messages = Vec::new();
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (key, text) = line.split_once('\t').ok_or(line)?;
        if key == "@" {
            let (name, title) = text.split_once('\t').ok_or(line)?;
            let status = title.parse().ok();
            let advice = status.map(|status| Advice::new(status, None)).unwrap_or_default();
            messages.push(Message { name, title, status, advice, ..Message::default() });
            continue;
        }
        let message = messages.last_mut().ok_or(line)?;
        match key {
            "match" => message.patterns.push(Pattern { regex: text, needs_context: false }),
            "maybe" => message.patterns.push(Pattern { regex: text, needs_context: true }),
            "source" => message.references.push(text),
            _ if message.status.is_some() => return Err(line),
            "meaning" => message.advice.meaning = Some(text),
            "cause" => message.advice.causes.push(text),
            "try" => message.advice.suggestion = Some(text),
            _ => return Err(line),
        }
    }
    Ok(messages)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_message_has_its_own_name_all_its_advice_and_reports_from_two_projects() {
        let mut names = HashSet::new();
        for message in all() {
            assert!(names.insert(message.name), "{message:?}");
            assert_eq!(message.patterns.is_empty(), message.name == KERNEL_ERROR, "{message:?}");
            assert!(
                message.facts(Some(CORE_HEADER)).iter().all(|(_, text)| !text.is_empty()),
                "{message:?}"
            );
            let owner = |url: &&'static str| url.strip_prefix("https://")?.split('/').nth(1);
            let owners: HashSet<_> =
                message.references.iter().map(|it| owner(it).unwrap()).collect();
            assert!(owners.len() >= 2, "{message:?}");
        }
    }

    #[test]
    fn no_tail_starts_inside_a_group_or_loses_an_alternative() {
        for pattern in all().iter().flat_map(|message| &message.patterns) {
            let mut depth = 0;
            for sign in pattern.regex.strip_suffix(pattern.tail()).unwrap().chars() {
                depth += i32::from(sign == '(') - i32::from(sign == ')');
                assert!(sign != '|' || depth > 0, "{pattern:?}");
            }
            assert_eq!(depth, 0, "{pattern:?}");
        }
    }

    #[test]
    fn no_pattern_has_a_class_that_matches_a_line_end() {
        for Pattern { regex, .. } in all().iter().flat_map(|message| &message.patterns) {
            assert!([r"\s", r"\W", r"\D", "[^"].iter().all(|it| !regex.contains(it)), "{regex}");
        }
    }
}
