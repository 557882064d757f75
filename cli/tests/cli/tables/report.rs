//! The options, the markers, the report and the exit status of `check`.

use clnames::Status;
use conformance::{Ran, Run};
use serde_json::{Value, json};

use super::samples::{check_in, entry, project, table};
use crate::clnames;

const FUNCTION: &str =
    "char *name(int e) {\n  switch (e) {\n«  case {n}: return \"{NAME}\";\n»  }\n}\n";

fn check_stdin(text: &str, options: &[&str]) -> Ran {
    clnames(&["check", "-"]).args(options).feed(text.as_bytes())
}

#[test]
fn the_required_level_decides_the_exit_status() {
    let until_1_2 = table(FUNCTION, &[-69, -70, -71, -72]);
    check_stdin(&until_1_2, &["--require", "1.2"]).exits(0);
    let ran = check_stdin(&until_1_2, &["--require", "2.1"]).exits(1);
    assert!(!ran.says(&["missing CL_INVALID_PIPE_SIZE"]).stdout.contains("CL_INVALID_SPEC_ID"));
    check_stdin(&until_1_2, &[]).exits(1).says(&["missing CL_INVALID_SPEC_ID", "`--patch`"]);
    check_stdin(&until_1_2, &["--require", "1.7"]).exits(2).says(&["1.2, 2.0", "core, all"]);

    let ran = check_stdin(&until_1_2, &["--require", "ALL"]).exits(1).says(&["_NOT_FOUND_KHR"]);
    assert!(ran.stdout.lines().filter(|it| it.contains("missing")).all(|it| it.len() <= 100));
}

#[test]
fn an_alias_names_its_status() {
    let name = |status: &Status| status.aliases().first().copied().unwrap_or(status.name());
    let arm = |it| entry("case {n}: return \"{NAME}\";\n", name(it), it.raw());
    check_stdin(&Status::ALL.iter().map(arm).collect::<String>(), &["--require", "all"]).exits(0);
}

#[test]
fn the_json_has_each_mistake_and_verdict() {
    let text =
        table(FUNCTION, &[-71]).replace("case -2:", "case -3:").replace("D_VALUE", "D_VAL\u{dc}E");
    let mut report: Value =
        serde_json::from_str(&check_stdin(&text, &["--json"]).exits(1).stdout).unwrap();
    let missing = report["files"][0]["missing"].take();
    let required = missing.as_array().unwrap().iter().filter(|it| it["required"] == true);
    assert_eq!(required.map(|it| &it["value"]).collect::<Vec<_>>(), [-71]);

    let wrong = json!([
        {"line": 4, "name": "CL_DEVICE_NOT_AVAILABLE", "found": -3, "expected": -2, "belongs_to": "CL_COMPILER_NOT_AVAILABLE"},
        {"line": 22, "name": "CL_INVALID_VALUE", "found": -30, "expected": -30, "misspelled": "CL_INVALID_VAL\u{dc}E"},
    ]);
    let file = json!({
        "path": "-", "named": 61, "missing": null, "wrong": wrong, "compared": 61, "unjudged": [],
        "tables": [{"line": 3, "named": 61, "missing": ["CL_INVALID_SPEC_ID"], "verdict": "wrong"}],
        "constants": 0, "unread_constants": 0, "groups": [], "ignored": 0,
    });
    assert_eq!(report, json!({"schema": 1, "files": [file], "khronos_copies": 0, "unread": []}));
}

#[test]
fn a_subset_may_lack_errors_but_not_have_wrong_ones() {
    let subset = table(FUNCTION, &[-1, -71]);
    check_stdin(&subset, &[]).exits(1).says(&["`clnames: subset`"]);
    let marked = format!("/* A few errors. clnames: subset */\n{subset}");
    check_stdin(&marked, &[]).exits(0);
    assert_eq!(check_stdin(&marked, &["--patch"]).exits(0).stdout, "");
    check_stdin(&marked.replace("-30", "-29"), &[]).exits(1).says(&["paired with -29"]);
    check_stdin(&format!("(* clnames: subset *)\n{subset}"), &[]).exits(0);
    // It is for the next table alone, and means nothing in a string.
    check_stdin(&(marked + &subset), &[]).exits(1);
    check_stdin(&format!("puts(\"clnames: subset\");\n{subset}"), &[]).exits(1);
}

#[test]
fn a_table_a_group_or_a_line_can_be_ignored() {
    let wrong = table(FUNCTION, &[]).replace("\"CL_INVALID_VALUE\";", "\"CL_INVALID_EVENT\"; @");
    check_stdin(&wrong.replace('@', ""), &[]).exits(1).says(&["`clnames: ignore`", "`--exclude"]);
    let stand_ins = "@\nconst int CL_DEVICE_NAME = 0;\nconst int CL_DEVICE_VENDOR = 1;\n";
    for text in [&wrong, &format!("@\n{}", wrong.replace('@', "")), stand_ins] {
        let marked = text.replace('@', "// clnames: ignore");
        check_stdin(&marked, &[]).exits(0).says(&["1 ignored"]);
        assert_eq!(check_stdin(&marked, &["--patch"]).exits(0).stdout, "");
    }
    // On a line, it leaves the other lines to be judged.
    check_stdin(&wrong.replace('@', "// clnames: ignore").replace("-31", "-29"), &[]).exits(1);
}

#[test]
fn a_marker_on_an_arm_of_the_project_reaches_no_other() {
    let (right, own) = (table(FUNCTION, &[]), "case -9999: return \"own\";");
    let wrong = right.replace("case -31:", "case -29:");
    for marked in [format!("{own} // clnames: ignore\n"), format!("// clnames: ignore\n{own}\n")] {
        check_stdin(&wrong.replace("case -29:", &format!("\n{marked}case -29:")), &[]).exits(1);
        let (arms, end) = right.split_at(right.find('}').unwrap());
        check_stdin(&format!("{arms}\n{marked}{end}{wrong}"), &[]).exits(1);
    }
    check_stdin(&format!("// clnames: ignore-next-line\n{wrong}"), &[]).exits(1);
}

#[test]
fn our_exports_pass() {
    for (format, file, level) in [
        ("c", "a.h", "all"),
        ("h-extract", "b.h", "all"),
        // An array that is indexed by `-code` cannot hold the positive errors.
        ("c-table", "c.h", "core"),
        ("json", "d.json", "all"),
        ("rust", "e.rs", "all"),
    ] {
        let folder = project(&[(file, clnames(&["export", format]).ok())]);
        check_in(&folder, &["--require", level, file]).run().exits(0).says(&["table of"]);
    }
}

#[test]
fn files_with_nothing_of_opencl_fail_but_a_program_without_a_table_passes() {
    let folder = project(&[
        ("empty.c", &b""[..]),
        ("gl.c", b"case GL_INVALID_VALUE: return success; // CL_INVALID_VALUE"),
        ("binary.o", b"C\0L\0_\0\xff\"'/*(]\\"),
        ("main.c", b"want(run(), CL_INVALID_VALUE);"),
    ]);
    for name in ["empty.c", "gl.c", "binary.o"] {
        assert_eq!(check_in(&folder, &[name]).run().exits(1).says(&[name, "found no"]).stdout, "");
    }
    check_in(&folder, &["binary.o"]).run().says(&["NUL bytes"]);
    check_in(&folder, &["."]).run().exits(0).says(&["Checked 0 tables"]);
}

#[cfg(unix)]
#[test]
fn neither_a_name_nor_an_entry_can_steer_the_terminal() {
    let folder = project(&[("a\u{1b}[2J.c", table("«{{n}, \"\u{1b}]{NAME}\"},\n»", &[-71]))]);
    let ran = check_in(&folder, &["."]).run().exits(1).says(&["a\\u{1b}[2J.c:1: ", "{-71, "]);
    assert!(!ran.stdout.contains('\u{1b}'));
}
