//! The workflow of `docs/tables.md`, run on a small project.

use std::{env, fs, path::Path, process::Command};

use conformance::{Ran, Run, root, write};

use crate::clnames;

/// The script of the step that has this name.
fn script(step: &str) -> String {
    let page = fs::read_to_string(root().join("docs/tables.md")).unwrap();
    let (_, rest) = page.split_once(&format!("- name: {step}\n")).expect(step);
    let lines = rest.split_once("run: |\n").unwrap().1.lines();
    lines.take_while(|line| line.starts_with(&" ".repeat(10))).collect::<Vec<_>>().join("\n")
}

/// Runs a script as GitHub does, with the built binary in place of an installed one.
fn run(project: &Path, script: &str) -> Ran {
    let binaries = Path::new(env!("CARGO_BIN_EXE_clnames")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-e", "-c", script]).env("PATH", path).current_dir(project).run()
}

#[test]
fn the_step_for_the_project_fails_on_a_wrong_number() {
    let project = tempfile::tempdir().unwrap();
    let script = script("Check every error table and constant");
    let table = clnames(&["export", "c"]).ok();
    write(project.path().join("src/cl_errors.c"), &table);
    run(project.path(), &script).exits(0);
    write(project.path().join("src/cl_errors.c"), table.replace("case -30:", "case -29:"));
    run(project.path(), &script).exits(1).says(&["CL_INVALID_VALUE is paired with -29"]);
}

#[test]
fn the_step_for_vendored_headers_fails_on_a_missing_status() {
    let project = tempfile::tempdir().unwrap();
    let script = script("Check vendored headers");
    let pinned = conformance::set_up("headers/khronos/CL/cl.h");
    let header = fs::read_to_string(pinned).unwrap();
    write(project.path().join("third_party/CL/cl.h"), &header);
    run(project.path(), &script).exits(0);
    write(project.path().join("third_party/CL/cl.h"), header.replace("CL_INVALID_SPEC_ID", "X"));
    run(project.path(), &script).exits(1).says(&["missing CL_INVALID_SPEC_ID"]);
}

#[test]
fn the_step_for_a_generated_table_fails_when_it_is_stale() {
    let project = tempfile::tempdir().unwrap();
    let script = script("Check that a generated table is current");
    write(project.path().join("src/clnames.h"), "/* stale */\n");
    run(project.path(), "git init --quiet && git add src").exits(0);
    run(project.path(), &script).exits(1).says(&["-/* stale */"]);
    run(project.path(), "git add src").exits(0);
    run(project.path(), &script).exits(0);
}
