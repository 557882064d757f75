//! Which errors are found in which lines, in a log and in a pasted line.

use std::fs;

use clnames::Status;
use conformance::Run;
use serde_json::Value;

use super::{BLOCKS, LINES, findings};
use crate::{clnames, json};

/// The value, the source and the function of an error, as `lines.tsv` writes them.
type Expected<'a> = [&'a str; 3];

/// The rows of `lines.tsv` whose first field is one of `kinds`.
fn rows(kinds: &[&str]) -> Vec<(Expected<'static>, &'static str)> {
    let mut rows = Vec::new();
    for row in LINES.lines().filter(|row| !row.starts_with('#')) {
        let fields: Vec<_> = row.splitn(5, '\t').collect();
        let [kind, value, source, function, line] = fields[..] else { panic!("bad row: {row}") };
        assert!(["log", "paste", "none"].contains(&kind), "bad row: {row}");
        if kinds.contains(&kind) {
            rows.push(([value, source, function], line));
        }
    }
    rows
}

fn fields(value: &Value, found: &Value) -> [String; 3] {
    let text = |key| found[key].as_str().unwrap_or_default().to_owned();
    [value.to_string(), text("source"), text("function")]
}

/// What the command prints for many logs, with a line `NEXT` after each in a plain copy.
fn read_each(options: &[&str], logs: impl Iterator<Item = String>) -> String {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), clnames(&["log"]));
    fs::write(folder.path().join("next"), "NEXT\n").unwrap();
    for (number, log) in logs.enumerate() {
        fs::write(folder.path().join(number.to_string()), log).unwrap();
        command.arg(number.to_string()).args(options.is_empty().then_some("next"));
    }
    command.args(options).current_dir(&folder).ok()
}

/// Asserts that each line has exactly its expected error.
fn assert_found_in_log(rows: &[(Expected, &str)], decorate: impl Fn(&str) -> String) {
    let printed = read_each(&["--json"], rows.iter().map(|(_, line)| decorate(line)));
    let document: Value = serde_json::from_str(&printed).unwrap();
    for (number, (expected, line)) in rows.iter().enumerate() {
        let file = number.to_string();
        let errors =
            document["findings"].as_array().unwrap().iter().filter(|it| it["file"] == file);
        let found: Vec<_> = errors.map(|found| fields(&found["value"], found)).collect();
        let expected = Vec::from_iter(Some(*expected).filter(|[value, ..]| !value.is_empty()));
        assert_eq!(found, expected, "{line}");
    }
}

/// A row of `blocks.tsv` or `reports.tsv`, with the lines that the command added to it.
#[derive(Debug)]
struct Block {
    grade: &'static str,
    values: Vec<&'static str>,
    function: &'static str,
    errors: Vec<String>,
    guesses: Vec<String>,
    #[expect(dead_code, reason = "a failed assertion prints it")]
    row: &'static str,
}

fn read_blocks(table: &'static str) -> Vec<Block> {
    let rows: Vec<_> = table.lines().filter(|row| !row.starts_with('#')).collect();
    let text = |row: &&str| {
        let pieces = row.rsplit('\t').next().unwrap().split(r"\\");
        Vec::from_iter(pieces.map(|it| it.replace(r"\n", "\n").replace(r"\t", "\t"))).join(r"\")
    };
    let printed = read_each(&[], rows.iter().map(text));
    let block = |(row, copy): (&'static str, &str)| {
        let fields: Vec<_> = row.split('\t').collect();
        let marked =
            |mark| copy.lines().filter(|it| it.starts_with(mark)).map(String::from).collect();
        let (errors, guesses) = (marked("  ^ "), marked("  ? "));
        let values = fields[1].split_terminator(',').collect();
        Block { grade: fields[0], values, function: fields[2], errors, guesses, row }
    };
    rows.into_iter().zip(printed.split("NEXT\n")).map(block).collect()
}

fn codes(headings: &[String]) -> Vec<&str> {
    headings.iter().filter_map(|heading| heading.split(['(', ')']).nth(1)).collect()
}

#[test]
fn each_block_has_its_grade_its_codes_and_its_function() {
    for block in read_blocks(BLOCKS) {
        let all = [&block.errors[..], &block.guesses].concat();
        let found = if block.grade == "error" { &block.errors } else { &all };
        assert_eq!(codes(found), block.values, "{block:?}");
        assert!(block.grade == "none" || found[0].contains(block.function), "{block:?}");
    }
}

/// The rules were tuned on these reports, so this guards against regressions and measures nothing.
#[test]
fn no_real_report_is_missed_or_given_a_wrong_code() {
    let is_misread = |report: &Block| match report.grade {
        "error" => {
            let has_wrong_code = codes(&report.errors).iter().any(|it| !report.values.contains(it));
            has_wrong_code || report.errors.is_empty() && report.guesses.is_empty()
        }
        "none" => !report.errors.is_empty(),
        _ => false,
    };
    let mut misread = read_blocks(include_str!("reports.tsv"));
    misread.retain(is_misread);
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn two_errors_from_different_functions_are_two_findings() {
    for line in ["clFinish: -5, clFlush: -5", "error -5 in clFinish, error -5 in clFlush"] {
        let functions: Vec<_> =
            findings(line.as_bytes()).iter().map(|it| it["function"].clone()).collect();
        assert_eq!(functions, ["clFinish", "clFlush"], "{line}");
    }
}

#[test]
fn pasted_source_code_file_names_and_system_errors_have_no_error() {
    for line in [
        "if (status == CL_DEVICE_NOT_FOUND) continue;",
        "+    case -38: return \"CL_INVALID_MEM_OBJECT\";",
        "installed include/compute/exception/program_build_failure.hpp",
        "close(9) = -1 EBADF (Bad file descriptor)",
    ] {
        clnames(&[line]).run().exits(1).says(&["No OpenCL error"]);
    }
    clnames(&["OpenCL init failed"]).run().exits(1);
    clnames(&["what(): clGetPlatformIDs"]).run().says(&["CL_PLATFORM_NOT_FOUND_KHR", "a guess"]);
}

#[test]
fn a_log_has_the_labelled_errors_and_no_others() {
    let rows = rows(&["log", "none"]);
    assert_found_in_log(&rows, |line| format!("2026-01-05T10:20:30-05:00 [4711] {line}\r\n"));
    assert_found_in_log(&rows, |line| line.replace(' ', "\u{a0}"));
    let colour_each_word = |line: &str| line.replace(' ', "\x1b[0m \x1b[1;31m");
    assert_found_in_log(&rows, |line| format!("\x1b[33m{}\x1b[m\n", colour_each_word(line)));
}

#[test]
fn a_pasted_line_has_the_labelled_error() {
    let rows = rows(&["log", "paste"]);
    let document = json(&Vec::from_iter(rows.iter().map(|row| row.1).chain(["--json"])));
    let results = document["results"].as_array().unwrap();
    assert_eq!(results.len(), rows.len());
    for ((expected, line), result) in rows.iter().zip(results) {
        let meanings = &result[if expected[1] == "khronos" { "matches" } else { "others" }];
        let [value, _, function] = fields(&meanings[0]["value"], result);
        // A line that is only a name is looked up as that name, and has no source.
        let source = result["source"].as_str().unwrap_or("khronos");
        assert_eq!([&value, source, &function], *expected, "{line}");
    }
}

#[test]
fn every_error_is_found_in_every_notation() {
    let mut lines = Vec::new();
    for status in Status::ALL.iter().filter(|status| status.raw() != 0) {
        let (code, name) = (status.raw(), status.name().trim_start_matches("CL_"));
        for notation in [
            code.to_string(),
            (code as u32).to_string(),
            (code as u64).to_string(),
            format!("{code:#X}"),
            status.name().into(),
            name.into(),
            name.to_lowercase().replace('_', " "),
        ] {
            lines.push((code.to_string(), format!("clFinish failed: {notation}")));
        }
    }
    let rows: Vec<_> =
        lines.iter().map(|(code, line)| ([code, "khronos", "clFinish"], line.as_str())).collect();
    assert_found_in_log(&rows, |line| format!("{line}\n"));
}

#[test]
fn random_lines_never_crash_the_command() {
    let pieces: Vec<_> =
        "clFinish CL_ out of resources error -5 -1 999 4097 clfft ffff 0x ( ) ( ) : = - \
         \u{2212} \u{e9} \u{1b}[ \u{1b}[0m \r \t"
            .split(' ')
            .chain([" ", " ", " ", "\n"])
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let log: String = (0..10_000).map(|_| pieces[random.usize(..pieces.len())]).collect();
    assert!(!findings(log.as_bytes()).is_empty());
}
