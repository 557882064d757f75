//! `check` on a whole project.

use std::fs;

use clnames::{Status, api::Function};
use conformance::{Run, write};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::check::check_in;
use super::samples::entries;

const CASE: &str = "case {NAME}: return \"{NAME}\";\n";

fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write(folder.path().join(name), text);
    }
    folder
}

fn khronos_header() -> String {
    fs::read_to_string(conformance::set_up("headers/khronos/CL/cl.h")).unwrap()
}

#[test]
fn each_table_is_judged_on_its_own() {
    let folder = project(&[
        ("CL/cl.h", &khronos_header()),
        (
            "errors.c",
            &format!(
                "f() {{\n{}}}\ng() {{\n{}}}\n",
                entries(CASE, &[-71, -72]),
                entries(CASE, &[])
            ),
        ),
        ("ffi.rs", "pub const CL_COMMAND_SVM_UNMAP_ARM: u32 = 0x40BF;\n"),
        ("main.c", "if (e == CL_INVALID_SPEC_ID) exit(2);\nif (e == CL_INVALID_VALUE) exit(3);\n"),
        ("test.py", "names = {-31: 'CL_INVALID_VALUE'}\n"),
    ]);
    assert_eq!(
        check_in(&folder, &["."]).run().exits(1).stdout,
        "errors.c:2: table of 60 errors, missing CL_INVALID_SPEC_ID (-71), CL_MAX_SIZE_RESTRICTION_EXCEEDED (-72)\n\
         errors.c:64: table of 62 errors, none missing\n\
         ffi.rs: 1 constant\n\
         ffi.rs:1: CL_COMMAND_SVM_UNMAP_ARM is defined as 0x40BF, but its value is 0x40BE\n\
         Checked 2 tables and 1 constant: 1 wrong, 1 table incomplete for `--require core`, 1 Khronos header passed over.\n"
    );

    let report: Value =
        serde_json::from_str(&check_in(&folder, &["--json", "."]).run().stdout).unwrap();
    let paths: Vec<_> = report["files"].as_array().unwrap().iter().map(|it| &it["path"]).collect();
    assert_eq!(paths, ["errors.c", "ffi.rs"]);
    assert_eq!(report["files"][0]["tables"][1], json!({"line": 64, "named": 62, "missing": []}));
    assert_eq!(report["files"][0]["missing"][0]["name"], "CL_INVALID_SPEC_ID");
    assert_eq!(report["khronos_copies"], 1);
}

#[test]
fn the_parts_of_a_table_count_together_and_the_errors_of_one_call_are_no_table() {
    let errors = Function::by_name("clEnqueueNDRangeKernel").unwrap().errors();
    let of_call: String =
        errors.iter().map(|it| format!("case {}: throw Error(\"no\");\n", it.name())).collect();
    let folder = project(&[
        ("cl.go", &entries("const {NAME} = {n}\n", &[-71, -72])),
        (
            "cl22.go",
            "const CL_INVALID_SPEC_ID = -71\nconst CL_MAX_SIZE_RESTRICTION_EXCEEDED = -72\n",
        ),
        ("run.cpp", &of_call),
    ]);
    check_in(&folder, &["."]).run().exits(0).says(&["Checked 1 table", "1 table of one call"]);
}

#[test]
fn what_ripgrep_skips_is_skipped_and_a_folder_with_nothing_else_fails() {
    let table = entries(CASE, &[]);
    let folder = project(&[
        (".ignore", "build/\n"),
        (".hidden/a.c", &table),
        ("build/a.c", &table),
        ("a.o", &format!("\0{table}")),
        ("CL/cl.h", &khronos_header()),
    ]);
    let ran = check_in(&folder, &["."]).run().exits(1);
    ran.says(&["found no OpenCL error table and no constants, only 1 Khronos header"]);
    check_in(&folder, &[".", "build/a.c"]).run().exits(0);
}

#[test]
fn a_file_that_cannot_be_read_fails_and_does_not_stop_the_rest() {
    let padding = " ".repeat(16 << 20);
    let folder = project(&[
        ("a huge table.c", &format!("{padding}CL_INVALID_VALUE")),
        ("data.txt", &format!("{padding} ")),
        ("errors.c", &entries(CASE, &[])),
    ]);
    let ran = check_in(&folder, &[".", "absent.c"]).run().exits(1);
    ran.says(&[
        "a huge table.c: the file is larger",
        "absent.c: ",
        "none missing",
        "2 files not read",
    ]);
}

#[test]
fn a_table_in_utf_16_is_found() {
    let text = format!("\u{feff}{}", entries(CASE, &[-71]));
    let folder = project(&[]);
    write(
        folder.path().join("a.c"),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    check_in(&folder, &["."]).run().exits(1).says(&["a.c:1: table of 61 errors"]);
}

#[test]
fn a_khronos_header_is_checked_by_name_but_never_patched() {
    let name = Status::InvalidSpecId.name();
    let old = khronos_header().replace(name, "GONE").replace("0x102B", "0x102C");
    let folder = project(&[("cl.h", &old)]);
    check_in(&folder, &["cl.h"])
        .run()
        .exits(1)
        .says(&["missing CL_INVALID_SPEC_ID", "CL_DEVICE_NAME is"]);
    let ran = check_in(&folder, &["--patch", "cl.h"]).run().exits(1);
    assert_eq!(ran.stdout, "");
}
