use std::process::Command;

use clnames::{Status, cl, compat};
use conformance::{Run, set_up, write};
use serde_json::Value;

use crate::{clnames, json};

/// Builds `main.c` and `other.c` around an export, under UBSan, and returns what they print.
fn compile_and_run(compiler: &mut Command, format: &str, main: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("export.h"), clnames(&["export", format]).ok());
    write(folder.path().join("other.c"), "#include \"export.h\"\nint other(void) { return 0; }\n");
    let includes = "#include \"export.h\"\n#include <limits.h>\n#include <stdio.h>\n";
    write(
        folder.path().join("main.c"),
        format!("{includes}int main(void) {{ {main} return 0; }}\n"),
    );
    compiler.args([
        "-Wall",
        "-Wextra",
        "-Werror",
        "-pedantic",
        "-fsanitize=undefined",
        "-fno-sanitize-recover=all",
    ]);
    compiler.current_dir(&folder).args(["main.c", "other.c"]).ok();
    Command::new(folder.path().join("a.out")).ok()
}

fn c99() -> Command {
    let mut gcc = Command::new("gcc");
    gcc.arg("-std=c99");
    gcc
}

fn cxx11() -> Command {
    let is_installed = Command::new("g++").arg("--version").output().is_ok();
    let mut compiler =
        Command::new(if is_installed { "g++".into() } else { set_up(".tools/cxx/bin/g++") });
    compiler.args(["-std=c++11", "-xc++"]);
    compiler
}

#[test]
fn the_c_header_agrees_with_the_library_in_c_and_cxx() {
    let main = r#"
        for (int i = -2000; i <= 20001; i++) {
            int code = i == 20000 ? INT_MIN : i == 20001 ? INT_MAX : i;
            printf("%d|%s|%s\n", code, clnames_status_name(code), clnames_status_description(code));
        }"#;
    for mut compiler in [c99(), cxx11()] {
        let printed = compile_and_run(&mut compiler, "c", main);
        assert_eq!(printed.lines().count(), 22_002);
        for line in printed.lines() {
            let [code, name, description] = line.splitn(3, '|').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let code = code.parse().unwrap();
            assert_eq!(name, compat::dense_table(code));
            match Status::from_raw(code) {
                Some(status) => assert_eq!(
                    description,
                    status.description().unwrap_or("See the OpenCL specification.")
                ),
                None => assert!(description.starts_with("No Khronos header"), "{line}"),
            }
        }
    }
}

#[test]
fn the_c_table_is_indexed_by_minus_code() {
    let main =
        "for (size_t i = 0; i < sizeof ocl_errstr / sizeof *ocl_errstr; i++) puts(ocl_errstr[i]);";
    let lowest = Status::ALL.iter().map(|status| status.raw()).min().unwrap();
    let printed = compile_and_run(&mut c99(), "c-table", main);
    assert!(printed.lines().eq((lowest..=0).rev().map(compat::dense_table)));
}

#[test]
fn h_extract_keeps_the_scripts_order_of_headers() {
    let text = clnames(&["export", "h-extract"]).ok();
    let (comment, lines) = text.split_once('\n').unwrap();
    assert!(comment.contains(clnames::OPENCL_HEADERS));
    assert!(lines.starts_with("const_iv(SUCCESS)\nconst_iv(DEVICE_NOT_FOUND)\n"));
    let names = [
        "INVALID_PROPERTY",
        "PLATFORM_NOT_FOUND_KHR",
        "INVALID_GL_SHAREGROUP_REFERENCE_KHR",
        "INVALID_D3D10_DEVICE_KHR",
        "INVALID_DX9_DEVICE_INTEL",
    ];
    assert!(names.map(|name| lines.find(&format!("const_iv({name})\n")).unwrap()).is_sorted());
}

#[test]
fn json_holds_every_name_with_its_exact_value() {
    let export = json(&["export", "json"]);
    let values = |key: &str| -> Vec<(String, i128)> {
        let entries = export[key].as_array().unwrap().iter();
        entries
            .map(|it| {
                (it["name"].as_str().unwrap().into(), it["value"].to_string().parse().unwrap())
            })
            .collect()
    };
    assert!(
        values("status")
            .into_iter()
            .eq(Status::ALL.iter().map(|it| (it.name().into(), it.raw().into())))
    );
    assert!(
        values("constants")
            .into_iter()
            .eq(cl::constants().iter().map(|it| (it.name().into(), it.value())))
    );
}

#[test]
fn all_that_the_stored_json_samples_hold_is_still_written() {
    fn holds(now: &Value, stored: &Value) -> bool {
        match (now, stored) {
            (Value::Object(now), Value::Object(stored)) => stored
                .iter()
                .all(|(key, stored)| now.get(key).is_some_and(|now| holds(now, stored))),
            (Value::Array(now), Value::Array(stored)) => {
                stored.iter().all(|stored| now.iter().any(|now| holds(now, stored)))
            }
            // In a sample, "*" stands for any text.
            (Value::String(_), Value::String(stored)) if stored == "*" => true,
            _ => now == stored,
        }
    }

    let samples: Value =
        serde_json::from_str(include_str!("../../../../tests/stored/cli.json")).unwrap();
    for (command, stored) in samples.as_object().unwrap() {
        assert!(holds(&json(&command.split(' ').collect::<Vec<_>>()), stored), "clnames {command}");
    }
}
