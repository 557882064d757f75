//! Checks the explanations of errors against a real driver: PoCL, through the ICD loader.
//!
//! The mistakes are written in C, in `causes/mistakes.c`, because a Rust binding would refuse or
//! correct many of them before they reached the driver.

use std::{collections::BTreeSet, path::Path, process::Command};

use clnames::{Error, Status, api::Function};
use conformance::{LOADER, Run, set_up, with_drivers, with_pocl, write};

/// Errors that PoCL returns although the specification does not list them for the function.
const DEVIATIONS: &[(&str, Status)] = &[
    // For an image with a dimension of 0, where the specification asks for CL_INVALID_IMAGE_SIZE.
    ("clCreateImage", Status::InvalidBufferSize),
];

/// Compiles `causes/mistakes.c`, runs it on PoCL, and returns what it printed. The second text also
/// has what PoCL says with `POCL_DEBUG`. It is from another run, as that setting turns profiling on.
fn make_mistakes() -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("mistakes");
    let mut gcc = Command::new("gcc");
    gcc.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/causes/mistakes.c"));
    gcc.arg(set_up(LOADER)).arg("-I").arg(set_up("headers/khronos"));
    gcc.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(set_up(".tools/test/lib"));
    gcc.arg("-o").arg(&program).ok();

    let mut debug_run = with_pocl("sh");
    debug_run.args(["-c", r#""$0" 2>&1"#]).arg(&program).env("POCL_DEBUG", "err,warn");
    (with_pocl(program).ok(), debug_run.ok())
}

#[test]
fn the_causes_of_an_error_name_the_mistake_that_was_made() {
    let (output, debug_log) = make_mistakes();
    let mut debug_log = debug_log.as_str();
    let mut pairs = BTreeSet::new();
    let mut unlisted = Vec::new();
    for line in output.lines() {
        let [name, code, expected, phrase] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("expected four fields in {line:?}");
        };
        let code: i32 = code.parse().unwrap();
        let status = Status::try_from(code).unwrap();
        assert_eq!(status.name(), expected, "{line}");

        let function = Function::by_name(name).unwrap();
        let causes = function.causes(status).unwrap_or_default();
        assert!(causes.contains(phrase), "{name}, {status}: {phrase:?} is not in {causes:?}");

        let (said, rest) = debug_log.split_once(&format!("\t{expected}\t{phrase}\n")).unwrap();
        debug_log = rest;
        let advice = Error::from_raw(code).during(function.name()).explain();
        if advice.suggestion().unwrap().contains("POCL_DEBUG=err,warn") {
            assert!(said.contains("PoCL: in fn"), "POCL_DEBUG says nothing of {line:?}: {said}");
        }

        let is_new = pairs.insert((name, code));
        if is_new && !function.errors().contains(&status) {
            unlisted.push((name, status));
        }
    }
    assert_eq!(unlisted, DEVIATIONS);
    assert!(pairs.len() >= 25, "too few different errors were provoked:\n{output}");
}

/// Expects a program to find no platform. Returns what the command that the advice gives prints.
fn follow_the_advice_on_no_platform(vendors: &Path) -> String {
    let mut program = with_drivers(env!("CARGO_BIN_EXE_device"), vendors);
    program.run().exits(1).says(&["CL_PLATFORM_NOT_FOUND_KHR (-1001)"]);

    let advice = Error::try_from(Status::PlatformNotFoundKhr).unwrap().explain();
    let command = advice.suggestion().unwrap().split('`').nth(1).unwrap();
    let mut env = with_drivers("/usr/bin/env", vendors);
    env.env("PATH", set_up(".tools/test/bin")).args(command.split(' ')).run().exits(0).stderr
}

#[test]
fn without_drivers_the_trace_shows_that_none_is_loaded() {
    let empty = tempfile::tempdir().unwrap();
    let trace = follow_the_advice_on_no_platform(empty.path());
    assert!(trace.contains("file=libOpenCL.so.1"), "{trace}");
    assert!(!trace.contains("dynamically loaded"), "{trace}");
}

#[test]
fn the_trace_names_a_registered_driver_that_does_not_load() {
    let vendors = tempfile::tempdir().unwrap();
    // Drivers are registered in both ways, and `LD_DEBUG=libs` alone shows only the first.
    write(vendors.path().join("name.icd"), "libmissing.so\n");
    let library = vendors.path().join("libabsent.so");
    write(vendors.path().join("path.icd"), format!("{}\n", library.display()));

    let trace = follow_the_advice_on_no_platform(vendors.path());
    assert!(trace.contains("find library=libmissing.so"), "{trace}");
    assert!(trace.contains(&format!("file={}", library.display())), "{trace}");
}
