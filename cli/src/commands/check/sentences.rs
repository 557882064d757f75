//! The sentences of a report.

use std::{fmt::Display, path::PathBuf};

use clnames::cl;

use crate::{
    catalog,
    output::Escaped,
    tables::{File, Finding, Mistake, Project, Wrong, folder::Search},
    text::number,
};

/// A longer list ends with the number of the rest.
const MAX_LISTED: usize = 12;

/// A line that keeps its tabs, and whose escape sequences cannot steer the terminal.
pub fn printable(line: &str) -> String {
    let cells: Vec<_> = line.split('\t').map(|cell| Escaped(cell).to_string()).collect();
    cells.join("\t")
}

pub fn location(file: &File, line: usize) -> String {
    format!("{}:{line}", file.path.display())
}

/// "1 table" or "2 tables".
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn list<T: Display>(items: impl ExactSizeIterator<Item = T>) -> String {
    let rest = items.len().saturating_sub(MAX_LISTED);
    let listed: Vec<_> = items.take(MAX_LISTED).map(|item| item.to_string()).collect();
    match rest {
        0 => listed.join(", "),
        _ => format!("{} and {rest} more", listed.join(", ")),
    }
}

pub fn mistake(file: &File, finding: &Finding) -> Option<String> {
    let (wrong, remark) = match finding {
        Finding::Wrong(wrong) => (wrong, ""),
        Finding::Beta(wrong) => (wrong, " (a beta name, whose value upstream may change)"),
        _ => return None,
    };
    let Wrong { at, name, found, expected, .. } = *wrong;
    let code = with_owner(found.to_string(), catalog::status(found).map(|it| it.name()));
    let mistake = match &wrong.mistake {
        Mistake::Pair => format!("{name} is paired with {code}, but its value is {expected}"),
        Mistake::Position => {
            format!("{name} is at the array position of {code}, but its value is {expected}")
        }
        Mistake::Spelling(text) => format!("{name} ({expected}) is given the name \"{text}\""),
        Mistake::Definition { owner } => {
            let (found, expected) = (with_owner(value(found), *owner), value(expected));
            match file.readable(at) {
                own if own == name => {
                    format!("{name} is defined as {found}, but its value is {expected}")
                }
                own => format!("{own} is defined as {found}, but {name} is {expected}"),
            }
        }
    };
    Some(format!("{}: {mistake}{remark}", location(file, file.line(at))))
}

fn with_owner(value: String, owner: Option<&str>) -> String {
    owner.map_or(value.clone(), |owner| format!("{value} ({owner})"))
}

/// As the headers write it.
fn value(value: i128) -> String {
    if value < 10 { value.to_string() } else { number::hex(value) }
}

pub fn constant(constant: &cl::Constant) -> String {
    format!("{} ({})", constant.name(), value(constant.value()))
}

pub fn nothing_to_check(paths: &[PathBuf], project: &Project, search: &Search) -> String {
    let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    let copies = match search.khronos_copies {
        0 => String::new(),
        copies => format!(", only {}", count(copies, "Khronos header")),
    };
    let advice = match project.files.iter().find(|file| file.is_binary()) {
        Some(file) => format!(
            "{} has NUL bytes, so it is binary, or UTF-16 without a byte order mark",
            file.path.display()
        ),
        None => "to check a file that is hidden or ignored, give its path".into(),
    };
    format!("{}: found no OpenCL errors and no constants{copies}; {advice}", paths.join(", "))
}
