//! Which errors are found in which lines, in a log and in a pasted line.

use clnames::Status;
use serde_json::Value;

use super::findings;
use crate::json;

/// The value, the source and the function of an error, as `lines.tsv` writes them.
type Expected<'a> = [&'a str; 3];

/// The rows of `lines.tsv` whose first field is one of `kinds`.
fn rows(kinds: &[&str]) -> Vec<(Expected<'static>, &'static str)> {
    let mut rows = Vec::new();
    for row in include_str!("lines.tsv").lines().filter(|row| !row.starts_with('#')) {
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

/// Asserts that each line has exactly its expected error when all of them are one log.
fn assert_found_in_log(rows: &[(Expected, &str)], decorate: impl Fn(&str) -> String) {
    let log: String = rows.iter().map(|(_, line)| decorate(line)).collect();
    let findings = findings(log.as_bytes());
    for ((expected, line), number) in rows.iter().zip(1..) {
        let on_line = findings.iter().filter(|found| found["line"] == number);
        let found: Vec<_> = on_line.map(|found| fields(&found["value"], found)).collect();
        let expected = Vec::from_iter(Some(*expected).filter(|[value, ..]| !value.is_empty()));
        assert_eq!(found, expected, "{line}");
    }
}

#[test]
fn a_log_has_the_labelled_errors_and_no_others() {
    let rows = rows(&["log", "none"]);
    assert_found_in_log(&rows, |line| format!("{line}\n"));
    assert_found_in_log(&rows, |line| format!("2026-01-05T10:20:30-05:00 [4711] {line}\r\n"));
    let colour_each_word = |line: &str| line.replace(' ', "\x1b[0m \x1b[1;31m");
    assert_found_in_log(&rows, |line| format!("\x1b[33m{}\x1b[m\n", colour_each_word(line)));
}

#[test]
fn a_pasted_line_has_the_same_error_with_or_without_quotes() {
    for (expected, line) in rows(&["log", "paste"]) {
        for words in [vec![line], line.split_whitespace().collect()] {
            let document = json(&[&["--json"], &words[..]].concat());
            let [result] = &document["results"].as_array().unwrap()[..] else {
                panic!("{words:?}")
            };
            let is_khronos = expected[1] == "khronos";
            let meanings = &result[if is_khronos { "matches" } else { "others" }];
            let [value, source, function] = fields(&meanings[0]["value"], result);
            assert_eq!([&value, &function], [expected[0], expected[2]], "{words:?}");
            // Arguments that are all numbers and names are not read as a line, and have no source.
            assert!(source == expected[1] || source.is_empty() && is_khronos, "{words:?}");
        }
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
    let log: String = (0..50_000).map(|_| pieces[random.usize(..pieces.len())]).collect();
    assert!(!findings(log.as_bytes()).is_empty());
}
