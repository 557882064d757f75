//! The report as JSON.

use std::{collections::BTreeSet, io::Result};

use serde::Serialize;

use crate::{
    catalog::Entry,
    output::Output,
    tables::{
        File, FileReport, Finding, Group, Mistake, Project, Table, Verdict, Wrong, errors,
        folder::Search,
    },
};

#[derive(Serialize)]
struct ReportJson<'a> {
    files: Vec<FileJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_constants: Option<Vec<Entry>>,
    khronos_copies: usize,
    unread: &'a [String],
}

#[derive(Serialize)]
struct FileJson<'a> {
    path: String,
    named: usize,
    missing: Vec<MissingJson>,
    wrong: Vec<WrongJson<'a>>,
    compared: usize,
    unjudged: BTreeSet<usize>,
    constants: usize,
    unread_constants: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    beta: Vec<WrongJson<'a>>,
    tables: Vec<TableJson>,
    groups: Vec<GroupJson>,
    ignored: usize,
}

#[derive(Serialize)]
struct MissingJson {
    #[serde(flatten)]
    entry: Entry,
    required: bool,
}

#[derive(Serialize)]
struct WrongJson<'a> {
    line: usize,
    name: &'static str,
    found: i128,
    expected: i128,
    #[serde(skip_serializing_if = "Option::is_none")]
    misspelled: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    belongs_to: Option<&'static str>,
}

#[derive(Serialize)]
struct TableJson {
    line: usize,
    named: usize,
    /// The names of the required errors that it lacks.
    missing: Vec<&'static str>,
    verdict: Verdict,
}

#[derive(Serialize)]
struct GroupJson {
    line: usize,
    r#type: Option<String>,
    members: usize,
    verdict: Verdict,
}

pub fn print(out: &mut Output, project: &Project, search: &Search) -> Result<()> {
    let constants = || project.missing_constants().into_iter().map(Entry::constant).collect();
    out.document_of(ReportJson {
        files: project.reports().iter().map(|report| describe_file(project, report)).collect(),
        missing_constants: project.requirements.constants.then(constants),
        khronos_copies: search.khronos_copies,
        unread: &search.unread,
    })
}

fn describe_file<'a>(project: &Project, report: &FileReport<'a>) -> FileJson<'a> {
    let (file, level) = (report.file, project.requirements.level);
    let named: BTreeSet<_> = report.tables.iter().flat_map(|table| &table.errors).collect();
    let lacked: BTreeSet<_> = report.tables.iter().flat_map(|table| table.lacks()).collect();
    let missing = errors().filter(|status| lacked.contains(status));

    let (mut wrong, mut beta, mut unjudged) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (at, finding) in report.findings() {
        match finding {
            Finding::Wrong(it) => wrong.push(describe_wrong(file, it)),
            Finding::Beta(it) => beta.push(describe_wrong(file, it)),
            Finding::NotCompared => _ = unjudged.insert(file.line(at)),
            Finding::Right | Finding::UsesConstant | Finding::Ignored => {}
        }
    }
    let members = report.members.iter().map(|(_, finding)| finding);
    FileJson {
        path: file.path.display().to_string(),
        named: named.len(),
        missing: missing
            .map(|it| MissingJson { entry: Entry::status(it), required: level.includes(it) })
            .collect(),
        wrong,
        compared: report.entries.iter().filter(|(_, finding)| finding.is_compared()).count(),
        unjudged,
        constants: members.clone().filter(|finding| finding.is_compared()).count(),
        unread_constants: members.filter(|finding| matches!(finding, Finding::NotCompared)).count(),
        beta,
        tables: report.tables.iter().filter_map(|table| describe_table(project, table)).collect(),
        groups: file.groups.iter().filter_map(|group| describe_group(file, group)).collect(),
        ignored: report.ignored(),
    }
}

fn describe_table(project: &Project, table: &Table) -> Option<TableJson> {
    Some(TableJson {
        line: table.place(&project.files).1,
        named: table.errors.len(),
        missing: table.missing.iter().map(|status| status.name()).collect(),
        verdict: table.verdict?,
    })
}

fn describe_group(file: &File, group: &Group) -> Option<GroupJson> {
    Some(GroupJson {
        line: file.line(group.members[0].tokens.start),
        r#type: group.ty.map(|ty| ty.to_string()),
        members: group.members.len(),
        verdict: group.verdict()?,
    })
}

fn describe_wrong<'a>(file: &File, wrong: &'a Wrong) -> WrongJson<'a> {
    let Wrong { at, name, found, expected, .. } = *wrong;
    let (misspelled, belongs_to) = match &wrong.mistake {
        Mistake::Spelling(text) => (Some(&**text), None),
        Mistake::Definition { owner } => (None, *owner),
        Mistake::Pair | Mistake::Position => {
            (None, crate::catalog::status(found).map(|it| it.name()))
        }
    };
    WrongJson { line: file.line(at), name, found, expected, misspelled, belongs_to }
}
