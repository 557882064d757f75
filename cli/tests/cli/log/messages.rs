//! Known messages: failures that a log shows without a code.

use conformance::Run;
use serde_json::{Value, json};

use super::summary_of;
use crate::{clnames, json};

const NO_LIBRARY: &str = "app: libOpenCL.so.1: cannot open shared object file\n";

/// The names of the messages in a list of possible errors or of results.
fn names(rows: &Value) -> Vec<String> {
    let rows = rows.as_array().unwrap().iter();
    rows.filter_map(|row| Some(row["message"]["name"].as_str()?.to_owned())).collect()
}

fn report(log: &str) -> Value {
    serde_json::from_str(&clnames(&["log", "--json"]).feed(log.as_bytes()).stdout).unwrap()
}

#[test]
fn a_message_is_a_possible_error_whose_advice_is_given_once() {
    let document = report(&format!("error -52\n{NO_LIBRARY}Number of platforms 0\n"));
    assert_eq!(document["findings"], json!([]));
    let rows = document["possible"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|it| it["value"].as_i64())),
        [Some(-52), None, Some(-1001)]
    );
    assert_eq!(names(&document["possible"]), ["no-library", "no-platforms"]);

    let message = &rows[1]["message"];
    let parts =
        [&message["meaning"], &message["causes"][0], &message["try"], &message["references"][0]];
    for options in [&["log"][..], &["log", "--summary"], &[NO_LIBRARY]] {
        let printed = clnames(options).feed(NO_LIBRARY.repeat(2).as_bytes()).stdout;
        assert_eq!(parts.map(|part| printed.matches(part.as_str().unwrap()).count()), [1; 4]);
    }
    let meaning = clnames::Error::from_raw(-1001).explain().meaning();
    assert_eq!(rows[2]["message"]["meaning"].as_str(), meaning);
}

#[test]
fn a_pasted_message_is_explained_alone_or_beside_an_error() {
    clnames(&[NO_LIBRARY]).run().exits(1);
    let unquoted = json(&["--json", "call", "to", "'max'", "is", "ambiguous"]);
    assert_eq!(names(&unquoted["results"]), ["ambiguous-call"]);

    let both = json(&["--json", "clBuildProgram: -11\nerror: unknown target CPU 'generic'"]);
    assert_eq!(both["results"][0]["matches"][0]["value"], -11);
    assert_eq!(names(&both["results"]), ["unknown-cpu"]);
}

#[test]
fn a_message_in_the_line_of_a_vague_error_is_its_cause() {
    let line = r#"{"msg":"clBuildProgram: -11\nerror: unknown target CPU 'generic'"}"#;
    let document = report(line);
    assert_eq!(document["findings"][0]["value"], -11);
    assert_eq!(names(&document["possible"]), ["unknown-cpu"]);
    clnames(&[line]).run().exits(0).says(&["CL_BUILD_PROGRAM_FAILURE", "possibly"]);

    // This message only repeats the error.
    assert_eq!(report("clGetPlatformIDs: -1001, no platforms found")["possible"], json!([]));
}

#[test]
fn a_failed_build_is_shown_with_the_first_error_of_the_compiler_and_not_its_warning() {
    let warning = "<kernel>:1:9: warning: unsupported OpenCL extension 'cl_khr_fp16'\n";
    let note = "<kernel>:1:9: note: expanded from macro 'CL_INVALID_VALUE'\n";
    let later = "<kernel>:9:1: error: expected '}'\n";
    let failure = "clBuildProgram: -11\n";
    for (first, entries) in [
        ("<kernel>:7:3: error: expected ';'\n", 1),
        ("<kernel>:7:3: error: call to 'max' is ambiguous\n", 2),
    ] {
        for log in [[warning, note, first, later, failure], [failure, warning, note, first, later]]
        {
            let summary = summary_of(&log.concat());
            let printed = Vec::from_iter(summary.split("\n\n"));
            assert!(printed.len() == entries && printed[0].contains(first), "{summary}");
            assert!(!summary.contains(":1:9:") && !summary.contains(later), "{summary}");
        }
    }
}

#[test]
fn a_code_is_found_after_a_time_or_a_place_that_looks_like_a_diagnostic() {
    let mut log = String::new();
    for start in ["9:41:22", "Dec 31 9:41:22", "19:41:22", "9:5:3", "src/main.rs:41:22"] {
        for severity in ["warning", "note", "error"] {
            log += &format!("{start}: {severity}: clFinish failed: CL_INVALID_VALUE\n");
        }
    }
    assert_eq!(report(&log)["findings"].as_array().unwrap().len(), log.lines().count());

    // An unknown code is only a possible error. It is kept, also in the log of a failed build.
    let log = "9:41:22: warning: OpenCL status -7777\n9:41:22: error: OpenCL status -7777\n";
    let possible = &report(&format!("{log}clBuildProgram: -11\nretrying\n{log}"))["possible"];
    assert_eq!(
        (&possible[0]["value"], &possible[0]["count"]),
        (&json!(-7777), &json!(4)),
        "{possible}"
    );
    assert_eq!(names(possible), [""; 0]);

    let line = "1:33:13: error: expected ';'";
    assert_eq!(report(line)["possible"], json!([]));
    assert_eq!(
        names(&report(&format!("clBuildProgram: -11\n{line}"))["possible"]),
        ["kernel-error"]
    );
}

#[test]
fn an_undeclared_name_gets_the_header_that_defines_it() {
    for (complaint, header) in [
        (
            "‘CL_DEPTH_STENCIL’ was not declared in this scope; did you mean ‘CL_DEPTH’?",
            Some("CL/cl_gl.h"),
        ),
        ("use of undeclared identifier 'CL_PLATFORM_NOT_FOUND_KHR'", Some("CL/cl_ext.h")),
        ("call to undeclared function 'clCreateFromEGLImageKHR'", Some("CL/cl_egl.h")),
        ("'CL_DEPHT' undeclared; did you mean 'CL_DEPTH'?", None),
    ] {
        let line = format!("a.c:1:2: error: {complaint}");
        assert_eq!(report(&line)["possible"][0]["header"].as_str(), header, "{line}");
    }
    let line = "a.c:1:2: error: 'CL_UNORM_INT24' undeclared";
    for arguments in [&["log"][..], &[line], &["CL_UNORM_INT24"]] {
        clnames(arguments).feed(line.as_bytes()).says(&["in CL/cl_gl.h"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_real_messages_of_gcc_and_its_linker_are_known() {
    let folder = tempfile::tempdir().unwrap();
    for (source, option, name) in [
        ("#include <CL/cl_absent.h>", "-c", "no-headers"),
        ("int main(void) { return CL_DEVICE_SVM_CAPABILITIES; }", "-c", "old-headers"),
        ("int clFinish(); int main(void) { return clFinish(); }", "-O", "unresolved-function"),
        ("int main(void) {}", "-Wl,-Bstatic,-lOpenCL", "no-link-library"),
    ] {
        conformance::write(folder.path().join("main.c"), source);
        let mut gcc = std::process::Command::new("gcc");
        let log = gcc.args(["main.c", option]).env("LC_ALL", "C").current_dir(&folder).run().stderr;
        assert_eq!(names(&report(&log)["possible"]), [name], "{log}");
    }
}
