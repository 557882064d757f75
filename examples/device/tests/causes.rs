//! Checks the explanations of errors against a real driver: PoCL, through the ICD loader.
//!
//! The mistakes are written in C, in `causes/mistakes.c`, because a Rust binding would refuse or
//! correct many of them before they reached the driver.

use std::{collections::BTreeSet, path::Path, process::Command};

use clnames::{Status, api::Function};
use conformance::{LOADER, Run, set_up, with_drivers, with_pocl, write};

/// Errors that PoCL returns although the specification does not list them for the function.
const DEVIATIONS: &[(&str, Status)] = &[
    // For an image with a dimension of 0, where the specification asks for CL_INVALID_IMAGE_SIZE.
    ("clCreateImage", Status::InvalidBufferSize),
];

/// Compiles `causes/mistakes.c`, runs it on PoCL, and returns what it printed.
fn make_mistakes() -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("mistakes");
    let mut gcc = Command::new("gcc");
    gcc.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/causes/mistakes.c"));
    gcc.arg(set_up(LOADER)).arg("-I").arg(set_up("headers/khronos"));
    gcc.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(set_up(".tools/test/lib"));
    gcc.arg("-o").arg(&program).ok();

    with_pocl(program).ok()
}

#[test]
fn the_causes_of_an_error_name_the_mistake_that_was_made() {
    let output = make_mistakes();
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

        let is_new = pairs.insert((name, code));
        if is_new && !function.errors().contains(&status) {
            unlisted.push((name, status));
        }
    }
    assert_eq!(unlisted, DEVIATIONS);
    assert!(pairs.len() >= 25, "too few different errors were provoked:\n{output}");
}

fn assert_no_platform_is_found(vendors: &Path) {
    with_drivers(env!("CARGO_BIN_EXE_device"), vendors)
        .run()
        .exits(1)
        .says(&["CL_PLATFORM_NOT_FOUND_KHR (-1001)"]);
}

#[test]
fn a_loader_without_drivers_is_named() {
    let empty = tempfile::tempdir().unwrap();
    assert_no_platform_is_found(empty.path());
}

#[test]
fn a_registered_driver_that_does_not_load_gives_the_same_error() {
    let vendors = tempfile::tempdir().unwrap();
    let library = vendors.path().join("libmissing.so");
    write(vendors.path().join("missing.icd"), format!("{}\n", library.display()));
    assert_no_platform_is_found(vendors.path());
    assert!(Status::PlatformNotFoundKhr.description().unwrap().contains("library"));
}
