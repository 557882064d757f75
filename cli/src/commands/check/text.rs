//! The report as text.

use std::{collections::BTreeMap, fmt::Display};

use clnames::{Origin, Status};

use super::sentences::{self, count, location};
use crate::tables::{
    File, FileReport, Finding, Group, Mistake, Project, Purpose, Table, Verdict, folder::Search,
    mend,
};

/// A list of missing names is wrapped at this many columns, since logs of CI do not wrap.
const MAX_LINE_LENGTH: usize = 100;

/// Which tables and groups a report has.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    All,
    Failures,
}

/// The mistakes of each file, and then the verdicts on its tables and groups.
pub fn findings(project: &Project, detail: Detail) -> Vec<String> {
    let is_shown = |verdict| detail == Detail::All || verdict > Some(Verdict::Right);
    let mut lines = Vec::new();
    for report in project.reports() {
        let file = report.file;
        lines.extend(mistakes(&report));
        for table in report.tables.iter().filter(|table| is_shown(table.verdict)) {
            lines.push(table_heading(project, table));
            lines.extend(what_it_lacks(project, table));
        }
        let groups = file.groups.iter().filter(|group| is_shown(group.verdict()));
        lines.extend(groups.filter_map(|group| group_heading(file, group)));
        lines.extend(not_compared(file, &report.entries, ["entry", "entries"]));
        lines.extend(not_compared(file, &report.members, ["value", "values"]));
    }

    let constants = project.missing_constants();
    lines.extend(missing(constants.iter().map(|it| (it.origin(), sentences::constant(it))), ""));
    lines
}

/// One forgotten entry shifts all that follow, so those are told in one line.
fn mistakes(report: &FileReport) -> Vec<String> {
    let shift = |finding: &Finding| {
        let wrong =
            finding.wrong().filter(|it| matches!(it.mistake, Mistake::Pair | Mistake::Position))?;
        Some(wrong.found - wrong.expected)
    };
    let mut lines = Vec::new();
    for shifted in report
        .findings()
        .chunk_by(|one, next| shift(one.1).is_some() && shift(one.1) == shift(next.1))
    {
        lines.extend(sentences::mistake(report.file, shifted[0].1));
        if let [_, .., (last, _)] = shifted {
            lines.push(format!("  and so on, up to line {}", report.file.line(*last)));
        }
    }
    lines
}

fn table_heading(project: &Project, table: &Table) -> String {
    let (file, line) = table.place(&project.files);
    let purpose = match table.purpose {
        Purpose::AllErrors => String::new(),
        Purpose::Subset if table.verdict.is_none() => String::new(),
        Purpose::Subset => ", marked as a subset".into(),
        Purpose::Documentation => ", in documentation".into(),
        Purpose::FewErrors => ", of extensions or special cases".into(),
        Purpose::OneCall(function) => format!(", like those of {function}"),
    };
    let errors = count(table.errors.len(), "error");
    format!("{}: table of {errors}{purpose}: {}", location(file, line), verdict(table.verdict))
}

fn group_heading(file: &File, group: &Group) -> Option<String> {
    if group.verdict().is_none() && !group.is_ignored {
        return None;
    }
    let place = location(file, file.line(group.members[0].tokens.start));
    let ty = group.ty.map(|ty| format!(" of {ty}")).unwrap_or_default();
    let constants = count(group.members.len(), "constant");
    Some(format!("{place}: {constants}{ty}: {}", verdict(group.verdict())))
}

fn verdict(verdict: Option<Verdict>) -> String {
    verdict.map_or("ignored".into(), |verdict| verdict.to_string())
}

/// The missing errors, and unless a patch can add them, their entries.
fn what_it_lacks(project: &Project, table: &Table) -> Vec<String> {
    if table.missing.is_empty() {
        return Vec::new();
    }
    let describe = |it: &Status| (it.origin(), format!("{} ({})", it.name(), it.raw()));
    let mut lines = missing(table.missing.iter().map(describe), "  ");
    let reason = match project.closed_switch(table) {
        Ok(switch) if table.missing.iter().all(|&it| switch.can_add(it)) => return lines,
        Ok(_) => "the type of its keys may be too narrow for the new ones".into(),
        Err(reason) => reason.to_string(),
    };

    lines.push(format!("  no patch: {reason}"));
    for mend::Paste { line, index, entries } in mend::pastes(&project.files, table) {
        let index = index.map(|index| format!(", from index {index} on")).unwrap_or_default();
        lines.push(format!("  add after line {line}{index}:"));
        lines.extend(
            entries
                .iter()
                .flat_map(|it| it.split(['\r', '\n']))
                .filter(|it| !it.is_empty())
                .map(String::from),
        );
    }
    lines
}

/// Groups names by their version, with those of all extensions last.
fn missing(names: impl Iterator<Item = (Origin, String)>, indent: &str) -> Vec<String> {
    let mut by_version: BTreeMap<Result<Origin, ()>, Vec<String>> = BTreeMap::new();
    for (origin, name) in names {
        let version = if matches!(origin, Origin::Core(..)) { Ok(origin) } else { Err(()) };
        by_version.entry(version).or_default().push(name);
    }

    let mut lines = Vec::new();
    for (version, names) in by_version {
        let end = version.map_or(", from extensions".into(), |version| format!(", from {version}"));
        let mut line = format!("{indent}missing {}", names[0]);
        for name in &names[1..] {
            if line.len() + ", ".len() + name.len() + end.len() <= MAX_LINE_LENGTH {
                line += &format!(", {name}");
            } else {
                lines.push(line + &end);
                line = format!("{indent}missing {name}");
            }
        }
        lines.push(line + &end);
    }
    lines
}

fn not_compared(
    file: &File,
    findings: &[(usize, &Finding)],
    [one, many]: [&str; 2],
) -> Option<String> {
    let left = findings.iter().filter(|(_, finding)| matches!(finding, Finding::NotCompared));
    let mut lines: Vec<_> = left.map(|&(at, _)| file.line(at)).collect();
    let number = lines.len();
    lines.dedup();
    let (noun, place) =
        (if number == 1 { one } else { many }, if lines.len() == 1 { "line" } else { "lines" });
    let (path, lines) = (file.path.display(), sentences::list(lines.iter()));
    (number > 0)
        .then(|| format!("{path}: {number} {noun} could not be compared, on {place} {lines}"))
}

pub fn totals(project: &Project, search: &Search) -> String {
    let reports = project.reports();
    let sum = |of: &dyn Fn(&FileReport) -> usize| reports.iter().map(of).sum::<usize>();
    let with = |verdict| project.verdicts().filter(|&it| it == verdict).count();
    let mut totals = format!(
        "Checked {} and {} for `--require {}`: {} right, {} wrong",
        count(project.tables.iter().filter(|it| it.verdict.is_some()).count(), "table"),
        count(project.groups().filter_map(Group::verdict).count(), "group"),
        project.requirements.level,
        with(Verdict::Right),
        with(Verdict::Wrong),
    );
    let mut add = |number: usize, text: &dyn Display| {
        if number > 0 {
            totals += &format!(", {text}");
        }
    };
    let (unverified, ignored) = (with(Verdict::Unverified), sum(&|report| report.ignored()));
    add(unverified, &format_args!("{unverified} unverified"));
    add(ignored, &format_args!("{ignored} ignored"));
    for (number, noun, remark) in [
        (project.missing_constants().len(), "constant", "missing"),
        (search.khronos_copies, "Khronos header", "passed over"),
        (search.unread.len(), "file", "not read"),
    ] {
        add(number, &format_args!("{} {remark}", count(number, noun)));
    }
    totals + "."
}

/// What would answer the failures.
pub fn help(project: &Project) -> Vec<&'static str> {
    let failed = || project.tables.iter().filter(|table| table.verdict == Some(Verdict::Wrong));
    let mut lines = Vec::new();
    if failed().any(|table| !table.missing.is_empty()) {
        lines.push(
            "If a table is meant to lack errors, put `clnames: subset` in a comment before it.",
        );
    }
    if project.verdicts().any(|verdict| verdict != Verdict::Right) {
        lines.push(
            "To skip a table, a group or a line, put `clnames: ignore` in a comment before it.",
        );
        lines.push("To skip files, use `--exclude GLOB`.");
    }
    lines
}
