//! The exports, checked against the library and with C and Rust compilers.

use std::{collections::BTreeMap, fs, process::Command};

use clnames::{Status, TypeInfo, cl, compat};
use conformance::{Run, root, set_up, write};
use serde_json::Value;

use crate::{clnames, json};

/// Builds a program of two files that both include an export, under UBSan and ASan, and returns
/// what it prints.
fn compile_and_run(compiler: &mut Command, export: &[&str], main: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("export.h"), clnames(&["export"]).args(export).ok());
    write(folder.path().join("other.c"), "#include \"export.h\"\nint other(void) { return 0; }\n");
    let headers = ["assert", "limits", "stdio", "stdlib", "string"];
    let includes = headers.map(|name| format!("#include <{name}.h>\n")).concat();
    write(
        folder.path().join("main.c"),
        format!("#include \"export.h\"\n{includes}int main(void) {{ {main} return 0; }}\n"),
    );
    compiler.args(["-Wall", "-Wextra", "-Werror", "-pedantic"]);
    compiler.args(["-fsanitize=undefined,address", "-fno-sanitize-recover=all"]);
    compiler.current_dir(&folder).args(["main.c", "other.c"]).ok();
    // The leak checker needs ptrace, which containers often forbid.
    Command::new(folder.path().join("a.out")).env("ASAN_OPTIONS", "detect_leaks=0").ok()
}

pub fn c99() -> Command {
    let mut gcc = Command::new("gcc");
    gcc.arg("-std=c99");
    gcc
}

pub fn cxx11() -> Command {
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
        let printed = compile_and_run(&mut compiler, &["c"], main);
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

/// Every named value of a type, the values next to them, the extremes, and combinations of flags.
fn values_to_try(info: &TypeInfo) -> Vec<i128> {
    let named = || info.members().iter().map(|member| member.value());
    let all_flags = named().fold(0, |all, value| all | value);
    let mut values = vec![0, *info.range().start(), *info.range().end(), all_flags];
    values.extend(named().flat_map(|value| [value, value + 1]));
    values.retain(|value| info.range().contains(value));
    values
}

#[test]
fn the_constants_header_agrees_with_the_library_in_c_and_cxx() {
    // Each buffer is allocated at its exact size, so that ASan sees a write past its end.
    let mut main = String::from(
        r#"
        #define EACH(...) { static const unsigned long long values[] = {__VA_ARGS__}; \
            for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        #define NAME(function) { puts(function(values[i])); } }
        #define FORMAT(function) { \
            size_t length = (size_t)function(NULL, 0, values[i]); \
            char *whole = (char *)malloc(length + 1); \
            function(whole, length + 1, values[i]); \
            puts(whole); \
            for (size_t size = 1; size <= length + 1; size++) { \
                char *part = (char *)malloc(size); \
                assert((size_t)function(part, size, values[i]) == length); \
                assert(strlen(part) == size - 1 && memcmp(part, whole, size - 1) == 0); \
                free(part); \
            } \
            free(whole); } }
        "#,
    );
    let mut expected = Vec::new();
    for info in cl::types() {
        let values = values_to_try(info);
        let literals: Vec<_> = values.iter().map(|&value| format!("{}u", value as u64)).collect();
        let stem = &info.name()["cl_".len()..];
        let call = match info.is_flags() {
            true => format!("FORMAT(clnames_{stem}_format)"),
            false => format!("NAME(clnames_{stem}_name)"),
        };
        main += &format!("EACH({}) {call}\n", literals.join(", "));
        expected.extend(values.into_iter().map(|value| {
            match info.is_flags() || info.is_known(value) {
                true => info.display(value).to_string(),
                false => format!("<unknown {}>", info.name()),
            }
        }));
    }
    for mut compiler in [c99(), cxx11()] {
        let printed = compile_and_run(&mut compiler, &["c", "--constants"], &main);
        assert_eq!(printed.lines().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_constants_follow_the_plain_header() {
    let plain = clnames(&["export", "c"]).ok();
    assert!(!plain.contains("#include") && !plain.contains("CL_RGBA"));
    assert!(clnames(&["export", "c", "--constants"]).ok().starts_with(&plain));
}

#[test]
fn an_option_that_does_not_fit_the_format_is_a_usage_error() {
    for (arguments, option) in [
        (["export", "c", "--json"], "--json"),
        (["--json", "export", "c-table"], "--json"),
        (["export", "rust", "--json"], "--json"),
        (["export", "h-extract", "--constants"], "--constants"),
    ] {
        assert_eq!(clnames(&arguments).run().exits(2).says(&[option]).stdout, "");
    }
    assert_eq!(json(&["export", "json", "--json"])["schema"], 1);
}

#[test]
fn the_c_table_is_indexed_by_minus_code() {
    let main =
        "for (size_t i = 0; i < sizeof ocl_errstr / sizeof *ocl_errstr; i++) puts(ocl_errstr[i]);";
    let lowest = Status::ALL.iter().map(|status| status.raw()).min().unwrap();
    let printed = compile_and_run(&mut c99(), &["c-table"], main);
    assert!(printed.lines().eq((lowest..=0).rev().map(compat::dense_table)));
}

#[test]
fn a_c_export_names_its_sources_and_the_header_its_licence() {
    // The pinned headers lack some names that the registry has, so both are sources.
    let (headers, docs) = (clnames::OPENCL_HEADERS, clnames::OPENCL_DOCS.unwrap());
    let sources = format!("from OpenCL-Headers {headers} and OpenCL-Docs {docs}.");
    let [header, table, list] =
        ["c", "c-table", "h-extract"].map(|it| clnames(&["export", it]).ok());
    for export in [&header, &table, &list] {
        assert!(export.lines().next().unwrap().contains(&sources));
    }
    assert_eq!(header.lines().nth(1), Some("/* SPDX-License-Identifier: MIT OR Apache-2.0 */"));
}

#[test]
fn the_rust_module_is_formatted_and_compiles_without_std_or_warnings() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("cl.rs"), clnames(&["export", "rust"]).ok());
    for edition in ["--edition=2018", "--edition=2024"] {
        Command::new("rustfmt").current_dir(&folder).args([edition, "--check", "cl.rs"]).ok();
        let included = "/// Constants.\npub mod cl { include!(\"cl.rs\"); }";
        for module in ["mod cl;", "/// Constants.\npub mod cl;", included] {
            write(folder.path().join("lib.rs"), format!("//! A binding.\n#![no_std]\n{module}"));
            let mut rustc = Command::new("rustc");
            rustc.args([edition, "--crate-type=lib", "--emit=metadata"]);
            rustc.args(["-Dwarnings", "-Dmissing_docs", "lib.rs"]).current_dir(&folder).ok();
        }
    }
}

/// The name of each constant in a Rust file, and whether it is deprecated.
fn rust_constants(file: &str) -> BTreeMap<&str, bool> {
    let pairs = file.lines().zip(file.lines().skip(1));
    let constants = pairs.filter_map(|(above, line)| {
        let (name, _) = line.strip_prefix("pub const ")?.split_once(':')?;
        name.starts_with("CL_").then_some((name, above.starts_with("#[deprecated")))
    });
    constants.collect()
}

#[test]
fn the_rust_module_agrees_with_raw_and_with_status_name() {
    let export = clnames(&["export", "rust"]).ok();
    let raw = fs::read_to_string(root().join("src/generated/raw.rs")).unwrap();
    let constants = rust_constants(&raw);
    assert!(constants.len() > 1000, "only {} constants", constants.len());
    assert_eq!(rust_constants(&export), constants);

    // `==` compiles only for two values of one type.
    let mut main = String::from("mod export;\nmod raw;\nfn main() {\n");
    for name in constants.keys() {
        main += &format!("assert!(export::{name} == raw::{name}, {name:?});\n");
    }
    main += r#"
        (-20_000..20_000).for_each(|code| println!("{:?}", export::status_name(code)));
    }"#;
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [("export.rs", &export), ("raw.rs", &raw), ("main.rs", &main)] {
        write(folder.path().join(file), text);
    }
    Command::new("rustc").current_dir(&folder).args(["-Awarnings", "main.rs"]).ok();
    let expected = (-20_000..20_000).map(|code| format!("{:?}", clnames::status_name(code)));
    assert!(Command::new(folder.path().join("main")).ok().lines().eq(expected));
}

#[test]
fn h_extract_keeps_the_scripts_order_of_headers() {
    let text = clnames(&["export", "h-extract"]).ok();
    let (_, lines) = text.split_once('\n').unwrap();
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
fn json_holds_each_function_with_its_errors() {
    let export = json(&["export", "json"]);
    let functions = export["functions"].as_array().unwrap();
    assert_eq!(functions.len(), clnames::api::functions().len());
    let finish = functions.iter().find(|function| function["name"] == "clFinish").unwrap();
    assert_eq!(finish["origin"], "OpenCL 1.0");
    assert!(finish["errors"].as_array().unwrap().contains(&"CL_INVALID_COMMAND_QUEUE".into()));
}

#[test]
fn all_that_the_stored_json_samples_hold_is_still_written() {
    fn holds(now: &Value, stored: &Value) -> bool {
        match (now, stored) {
            (Value::Object(now), Value::Object(stored)) => stored
                .iter()
                .all(|(key, stored)| now.get(key).is_some_and(|now| holds(now, stored))),
            // A sample lists only some of the elements, but an empty list means that there are none.
            (Value::Array(now), Value::Array(stored)) if !stored.is_empty() => {
                stored.iter().all(|stored| now.iter().any(|now| holds(now, stored)))
            }
            // In a sample, "*" stands for any text.
            (Value::String(_), Value::String(stored)) if stored == "*" => true,
            _ => now == stored,
        }
    }

    let files = fs::read_dir(root().join("tests/stored")).unwrap().map(Result::unwrap);
    for file in files.filter(|file| file.file_name().to_string_lossy().starts_with("cli")) {
        let samples = fs::read(file.path()).unwrap();
        let samples: Value = serde_json::from_slice(&samples).unwrap();
        for (command, stored) in samples.as_object().unwrap() {
            assert!(
                holds(&json(&command.split(' ').collect::<Vec<_>>()), stored),
                "clnames {command}"
            );
        }
    }
}
