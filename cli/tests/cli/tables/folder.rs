//! Which files of a project `check` reads.

use std::{fs, process::Command};

use conformance::Run;

use super::samples::{check_in, entries, project};

const CASE: &str = "case {NAME}: return \"{NAME}\";\n";

fn khronos_header() -> String {
    fs::read_to_string(conformance::set_up("headers/khronos/CL/cl.h")).unwrap()
}

#[test]
fn files_are_judged_as_their_folder_is() {
    let functions =
        format!("f() {{\n{}}}\ng() {{\n{}}}\n", entries(CASE, &[-71]), entries(CASE, &[]));
    let utf16: Vec<_> =
        format!("\u{feff}{functions}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = project(&[
        ("a b.c", format!("\u{feff}{}", functions.replace('\n', "\r\n")).into_bytes()),
        ("ffi.rs", "pub const CL_COMMAND_SVM_UNMAP_ARM: u32 = 0x40BF;\n".into()),
        ("wide.c", utf16),
    ]);
    let of_folder = check_in(&folder, &["."]).run().exits(1).says(&[
        "a b.c:2: table of 61 errors: wrong\n  missing CL_INVALID_SPEC_ID (-71), from OpenCL 2.2\n",
        "a b.c:65: table of 62 errors: right\n",
        "ffi.rs:1: CL_COMMAND_SVM_UNMAP_ARM is defined as 0x40BF",
        "wide.c:2: table of 61 errors: wrong\n",
    ]);
    assert_eq!(check_in(&folder, &["a b.c", "ffi.rs", "wide.c"]).run().stdout, of_folder.stdout);
}

#[test]
fn what_ripgrep_skips_is_skipped_unless_it_is_named() {
    let table = entries(CASE, &[-71]);
    let folder = project(&[
        // git takes the first line as it stands, and `ignore` rejects it.
        (".gitignore", "*.{o\nbuild/\n"),
        (".hidden/a.c", &table),
        ("build/a.c", &table),
        ("a.o", &format!("\0{table}")),
        ("src/right.c", &entries(CASE, &[])),
        ("src/tests/a.c", &table),
        ("src/old.h", &table),
    ]);
    Command::new("git").args(["init", "--quiet"]).current_dir(&folder).ok();
    let check = |path| check_in(&folder, &["--exclude", "tests", "--exclude", "*.h", path]).run();
    check(".").exits(0);
    check("src").exits(0);
    check("build/a.c").exits(1);
    check_in(&folder, &["--exclude", "*.h", "."]).run().exits(1).says(&["src/tests/a.c"]);
    check_in(&folder, &["--exclude", "a{", "."]).run().exits(1).says(&["--exclude a{"]);
}

#[test]
fn a_file_that_cannot_be_read_fails_and_does_not_stop_the_rest() {
    let padding = " ".repeat(16 << 20);
    let folder = project(&[
        ("a huge table.c", format!("CL_INVALID_VALUE{padding}")),
        ("errors.c", entries(CASE, &[])),
    ]);
    let ran = check_in(&folder, &[".", "absent.c"]).run().exits(1);
    ran.says(&["a huge table.c: the file is larger", "absent.c: ", ": right", "2 files not read"]);
}

#[test]
fn a_khronos_header_is_passed_over_unless_it_is_named_or_has_a_table() {
    let old = khronos_header().replace("CL_INVALID_SPEC_ID", "GONE").replace("0x102B", "0x102C");
    let folder = project(&[("cl.h", &old)]);
    check_in(&folder, &["."]).run().exits(1).says(&["found no", "only 1 Khronos header"]);
    let ran = check_in(&folder, &["cl.h"]).run().exits(1);
    ran.says(&["missing CL_INVALID_SPEC_ID", "CL_DEVICE_NAME is"]);

    let notice = "/* The Khronos Group */\n#ifndef OPENCL_H\n";
    let folder = project(&[("opencl.h", notice.to_owned() + &entries(CASE, &[-71]))]);
    check_in(&folder, &["."]).run().exits(1).says(&["missing CL_INVALID_SPEC_ID"]);
}
