//! `clnames log`: what it copies, what it adds, and how it reads its input.

mod messages;
mod recognise;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use conformance::Run;
use serde_json::{Value, json};

use crate::clnames;

const LINE_LIMIT: usize = 64 * 1024;

// The unit tests read these cases too, so they are where the package includes them.
const BLOCKS: &str = include_str!("../../../src/recognise/cases/blocks.tsv");
const LINES: &str = include_str!("../../../src/recognise/cases/lines.tsv");

fn findings(log: &[u8]) -> Vec<Value> {
    let printed = clnames(&["log", "--json"]).feed(log).exits(0).stdout;
    let document: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(document["schema"], 1);
    document["findings"].as_array().unwrap().clone()
}

/// The exact bytes that `clnames log` prints for a file.
fn copy_of(log: &[u8]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, log).unwrap();
    let output = clnames(&["log"]).arg(file.path()).output().unwrap();
    assert!(output.status.success());
    output.stdout
}

#[test]
fn an_error_is_explained_in_full_once_and_briefly_after_that() {
    let log = "start\nclFinish: -5\nagain\nclFinish: -5\nclFlush: -5\nand\nstatus -5";
    let printed = clnames(&["log"]).feed(log.as_bytes()).exits(0).stdout;
    let lines: Vec<_> = printed.lines().filter(|line| !line.starts_with("    ")).collect();
    assert_eq!(
        lines,
        [
            "start",
            "clFinish: -5",
            "  ^ CL_OUT_OF_RESOURCES (-5) from clFinish",
            "again",
            "clFinish: -5",
            "  ^ CL_OUT_OF_RESOURCES (-5) from clFinish, explained above",
            "clFlush: -5",
            "  ^ CL_OUT_OF_RESOURCES (-5) from clFlush",
            "and",
            "status -5",
            "  ? possibly CL_OUT_OF_RESOURCES (-5), explained above",
        ]
    );
    assert_eq!(
        printed.matches(clnames::check(-5).unwrap_err().explain().meaning().unwrap()).count(),
        2
    );
    assert_eq!(printed.matches("clFinish.html").count(), 1);
}

#[test]
fn a_number_with_several_meanings_has_the_named_one_first() {
    let named = clnames(&["log"]).feed(b"CLBlast error -1011");
    named.says(&["^ CLBlastInsufficientMemoryA", "is CL_INVALID_DX9_MEDIA_SURFACE_KHR"]);
    let unnamed = clnames(&["log"]).feed(b"OpenCL error -1011");
    unnamed.says(&[
        "^ CL_INVALID_DX9_MEDIA_SURFACE_KHR",
        "In CLBlast, -1011 is CLBlastInsufficientMemoryA",
    ]);
}

#[test]
fn ordinary_text_is_copied_unchanged() {
    let log = b"tab\there\r\n\x1b[1;31mred\x1b[m\x1b[K\x1b(B\n\ncaf\xc3\xa9 caf\xe9 \x83\x47\x83\x89\x81\x5b \x8e\xe8\nno newline";
    assert_eq!(copy_of(log), log);
    assert_eq!(copy_of(b""), b"");
}

#[test]
fn other_control_characters_are_escaped() {
    let log = b"\x1b]0;x\x07 \x1b[2J \0 \xc2\x9b \xe2\x80\xae\n";
    let escaped = r"\u{1b}]0;x\u{7} \u{1b}[2J \u{0} \u{9b} \u{202e}";
    assert_eq!(String::from_utf8(copy_of(log)).unwrap(), format!("{escaped}\n"));

    for options in [&["log", "--summary"][..], &["log", "--summary", "--json"]] {
        let printed = clnames(options).feed(&[b"clFinish: -5 ", &log[..]].concat()).stdout;
        assert!(printed.contains("CL_OUT_OF_RESOURCES"));
        assert!(!printed.contains(|c| c != '\n' && clnames::terminal::is_unsafe(c)), "{printed:?}");
    }
}

#[test]
fn each_update_of_a_progress_bar_is_read_as_a_line() {
    let log = "frame=1, error -36\r".to_owned()
        + &"frame=2\r".repeat(LINE_LIMIT / 4)
        + "clFinish: -5\rdone\nclFlush: -5\r";
    let found: Vec<_> =
        findings(log.as_bytes()).iter().map(|it| json!([it["line"], it["value"]])).collect();
    assert_eq!(found, [json!([1, -5]), json!([2, -5])]);
    assert_eq!(copy_of(b"10%\r20%\r\n30%\r"), b"10%\n20%\r\n30%\n");
}

#[test]
fn the_encoding_makes_no_difference() {
    let expected = [json!({
        "file": "-", "line": 2, "value": -5, "name": "CL_OUT_OF_RESOURCES", "source": "khronos",
        "function": "clFinish",
    })];
    let text = "\u{feff}start\r\nclFinish: -5\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for log in [text.as_bytes(), &utf16, b"\xe9\xff\nclFinish: -5 \xe9"] {
        assert_eq!(findings(log), expected);
    }
}

#[test]
fn a_line_past_the_limit_is_copied_but_not_read() {
    let error = " clFinish: -5";
    for length in [LINE_LIMIT, LINE_LIMIT + 1, 4 * LINE_LIMIT] {
        let padding = length - error.len();
        let long = "\u{20ac}".repeat(padding / 3) + &" ".repeat(padding % 3) + error;
        let log = format!("{long}\r\n{error}\n");
        let lines: Vec<_> = findings(log.as_bytes()).iter().map(|it| it["line"].clone()).collect();
        assert_eq!(lines, if length == LINE_LIMIT { &[1, 2][..] } else { &[2] }, "{length}");
        assert!(copy_of(log.as_bytes()).starts_with(format!("{long}\r\n").as_bytes()), "{length}");
    }
}

#[test]
fn line_numbers_hold_across_many_reads() {
    let log = ("an ordinary line\n".repeat(9_999) + "clFinish: -5\n").repeat(5);
    let lines: Vec<_> = findings(log.as_bytes()).iter().map(|it| it["line"].clone()).collect();
    assert_eq!(lines, [10_000, 20_000, 30_000, 40_000, 50_000]);
}

#[test]
fn a_line_is_explained_before_the_input_ends() {
    let mut child = clnames(&["log"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    stdin.write_all(b"start\nclFin").unwrap();
    assert_eq!(stdout.next().unwrap(), "start");
    stdin.write_all(b"ish: -5\n").unwrap();
    assert!(stdout.nth(1).unwrap().contains("CL_OUT_OF_RESOURCES"));
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_summary_counts_each_error_over_all_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a b.log"), "start\nclFinish: -5\nclFlush: -36").unwrap();
    let summary = |options: &[&str]| {
        let mut command = clnames(&["log", "--summary", "a b.log", "-"]);
        command.args(options).current_dir(&folder).feed(b"clFinish failed: out of resources\n")
    };

    let text = summary(&[]).exits(0).says(&[
        "CL_OUT_OF_RESOURCES (-5) from clFinish: 2 times",
        "a b.log:2: clFinish: -5",
        "CL_INVALID_COMMAND_QUEUE (-36) from clFlush: 1 time\n",
    ]);
    assert!(!text.stdout.contains("start"));
    let document: Value = serde_json::from_str(&summary(&["--json"]).stdout).unwrap();
    let first = &document["findings"][0];
    assert_eq!(json!([first["file"], first["line"], first["count"]]), json!(["a b.log", 2, 2]));

    clnames(&["log", "--summary"]).feed(b"fine\n").exits(0).says(&["No OpenCL errors"]);
}

fn summary_of(log: &str) -> String {
    clnames(&["log", "--summary"]).feed(log.as_bytes()).exits(0).stdout
}

#[test]
fn a_term_and_a_device_make_a_failure_without_a_code_a_possible_error() {
    assert!(summary_of("oclPickDevice: OCL_HELPER_ERROR\n").starts_with("possibly an OpenCL"));
    for log in
        ["pickDevice: HELPER_ERROR\n", "oclParse: OCL_SYNTAX_ERROR\n", "failed to launch kernel\n"]
    {
        assert!(summary_of(log).starts_with("No OpenCL errors"), "{log}");
    }
}

#[test]
fn a_summary_gives_each_list_of_causes_once() {
    let summary = summary_of("clFinish: -5\nclFlush: -5\nclBuildProgram: -5\n");
    for function in ["clFinish", "clFlush", "clBuildProgram"] {
        let mut causes = clnames::Error::from_raw(-5).during(function).explain().causes();
        assert_eq!(summary.matches(causes.next().unwrap()).count(), 1, "{summary}");
    }
}

#[test]
fn the_lines_of_one_report_are_one_entry_of_a_summary() {
    let report = "== OpenCL failure ==\n\nfailed call: clFinish\n\nstatus: CL_OUT_OF_RESOURCES\n";
    let summary = summary_of(&report.repeat(2));
    assert!(!summary.contains("possibly"), "{summary}");
    assert!(summary.contains("line 1: == OpenCL") && summary.contains("line 3: failed call"));

    for separate in [
        "clFinish: -5\nclFlush failed\n",
        "clFinish: -5\n\n\n\n\nOpenCL failed\n",
        "clFinish: -5\nOpenCL failed\nOpenCL failed\n",
    ] {
        assert!(summary_of(separate).contains("with no known code"), "{separate}");
    }
}

#[test]
fn an_unreadable_file_is_reported_and_the_others_are_still_read() {
    let ran = clnames(&["log", "missing.log", "docs", "-"]).feed(b"clFinish: -5\n");
    ran.exits(1).says(&["cannot read missing.log", "cannot read docs", "CL_OUT_OF_RESOURCES"]);
}

#[test]
fn possible_errors_are_explained_once_and_come_after_the_errors_in_a_summary() {
    let log =
        b"main.c: error -52\nmain.c: error -52\nclFinish: -5\nOpenCL error 217\nclFlush failed\n";
    let copy = clnames(&["log"]).feed(log).exits(0).stdout;
    let meaning = clnames::Error::from_raw(-52).explain().meaning().unwrap();
    assert_eq!(copy.matches("error -52\n  ? possibly CL_INVALID_KERNEL_ARGS (-52)").count(), 2);
    assert_eq!(copy.matches(meaning).count(), 1);

    let summary = clnames(&["log", "--summary"]).feed(log).exits(0).stdout;
    assert!(summary.starts_with("CL_OUT_OF_RESOURCES") && summary.contains("(-52): 2 times"));
    assert!(summary.contains(meaning) && summary.contains("clFlush.html"));
    let only_possible = clnames(&["log", "--summary"]).feed(b"main.c: error -52\n").stdout;
    assert!(only_possible.starts_with("possibly") && !only_possible.contains("No OpenCL"));

    for options in [&["log", "--json"][..], &["log", "--json", "--summary"]] {
        let document: Value = serde_json::from_str(&clnames(options).feed(log).stdout).unwrap();
        let keys = ["line", "value", "name", "source", "function", "count"];
        let rows = document["possible"].as_array().unwrap().iter();
        let rows: Vec<_> = rows.map(|row| keys.map(|key| row.get(key).unwrap())).collect();
        let expected = json!([
            [1, -52, "CL_INVALID_KERNEL_ARGS", "khronos", null, 2],
            [4, 217, null, null, null, 1],
            [5, null, null, null, "clFlush", 1],
        ]);
        assert_eq!(json!(rows), expected);
    }
}

#[test]
fn unknown_codes_do_not_make_the_summary_grow_without_end() {
    let log: String = (3000..4100).map(|code| format!("OpenCL error -{code}\n")).collect();
    let printed = clnames(&["log", "--json"]).feed(log.as_bytes()).stdout;
    let document: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(document["possible"].as_array().unwrap().len(), 1001);
    assert_eq!(
        json!([document["possible"][1000]["value"], document["possible"][1000]["count"]]),
        json!([null, 100])
    );
}

#[test]
fn the_summary_gives_no_all_clear_for_input_that_was_not_searched() {
    let long_line = format!("start\n{}\n", "x".repeat(LINE_LIMIT + 1));
    for (file, log, code, reason) in [
        ("-", &b"start\n\x1f\x8b\x08\0\0"[..], 0, "line 2 has a NUL byte"),
        ("-", long_line.as_bytes(), 0, "such as line 2"),
        ("missing.log", b"", 1, "could not be read"),
    ] {
        let summary = clnames(&["log", "--summary", file]).feed(log).exits(code).stdout;
        assert!(summary.contains(reason) && !summary.contains("No OpenCL errors"), "{summary}");
        let ran = clnames(&["log", "--json", file]).feed(log);
        let document: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert!(document["unread"][0]["reason"].as_str().unwrap().contains(reason));
        assert!(!ran.stderr.is_empty());
    }
}

#[test]
fn a_log_is_not_copied_into_itself() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "clFinish: -5\n").unwrap();
    let (mut by_name, mut by_stdin) = (clnames(&["log"]), clnames(&["log"]));
    for command in [by_name.arg(file.path()), by_stdin.stdin(file.reopen().unwrap())] {
        let appended = fs::File::options().append(true).open(&file).unwrap();
        let output = command.stdout(appended).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("also the output"));
        assert_eq!(fs::read_to_string(&file).unwrap(), "clFinish: -5\n");
    }
}

#[test]
fn a_summary_may_be_appended_to_its_log_but_not_replace_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let summarise = |output: fs::File| {
        let status =
            clnames(&["log", "--summary"]).arg(file.path()).stdout(output).output().unwrap().status;
        (status.code().unwrap(), fs::read_to_string(&file).unwrap())
    };
    fs::write(&file, "clFinish: -5\n").unwrap();
    let (code, text) = summarise(fs::File::options().append(true).open(&file).unwrap());
    assert!(code == 0 && text.contains("CL_OUT_OF_RESOURCES"), "{text}");
    let (code, text) = summarise(fs::File::create(&file).unwrap());
    assert!(code == 1 && text.contains("also the output") && !text.contains("No OpenCL"), "{text}");
}

#[test]
fn the_colours_of_a_log_cannot_hide_a_finding() {
    for (log, start_of_finding) in [
        ("\x1b[8mhidden\nclFinish: -5\n", "\n\x1b[0m  ^ CL_OUT"),
        ("error -52 \x1b[38;5;0m\n", "\n\x1b[0m  ? possibly"),
        ("\x1b[31mclFinish: -5\x1b[m\n", "\n  ^ CL_OUT"),
    ] {
        let copy = String::from_utf8(copy_of(log.as_bytes())).unwrap();
        assert!(copy.starts_with(log) && copy.contains(start_of_finding), "{copy:?}");
    }
}

#[test]
fn the_colours_of_a_log_cannot_hide_a_warning() {
    let ran = clnames(&["log"]).feed(b"\x1b[8m\0\n").exits(0).says(&["NUL byte"]);
    assert!(ran.stdout.ends_with("\n\x1b[0m"), "{:?}", ran.stdout);
}
