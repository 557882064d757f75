//! `regen` and `regen --check`, and the generator's answer to damaged inputs.

use std::fs;

use clnames_codegen::{read_tree, write_tree};
use conformance::Run;

use crate::sandbox::{Folder, Sandbox};

#[test]
fn check_shows_every_fault_and_regen_corrects_only_those() {
    let sandbox = Sandbox::miniature();
    let (checkout, clean) = (&sandbox.checkout, sandbox.snapshot());
    checkout.replace("src/generated/status.rs", "= -30,", "= -3000,");
    checkout.remove("src/generated/cl/ranges.rs");
    checkout.write("src/generated/old/stray.rs", "// stray\n");
    let broken = sandbox.snapshot();
    let modified = || fs::metadata(checkout.0.join("src/generated/mod.rs")).unwrap().modified();
    let before = modified().unwrap();

    sandbox.xtask(&["regen", "--check"]).run().exits(1).says(&[
        "stale: src/generated/status.rs",
        "-        InvalidValue = -3000,\n+        InvalidValue = -30,",
        "missing: src/generated/cl/ranges.rs",
        "stray: src/generated/old/stray.rs",
        "run `cargo xtask regen`",
    ]);
    sandbox.assert_unchanged(&broken);

    sandbox.xtask(&["regen"]).ok();
    sandbox.assert_unchanged(&clean);
    assert_eq!(modified().unwrap(), before);
    assert!(!checkout.0.join("src/generated/old").exists());
}

#[test]
fn crlf_a_bom_and_the_environment_make_no_difference() {
    let sandbox = Sandbox::miniature();
    let folder = sandbox.checkout.0.join("headers");
    let mut files = read_tree(&folder).unwrap();
    for bytes in files.values_mut() {
        let text = String::from_utf8_lossy(bytes).replace('\n', "\r\n");
        *bytes = format!("\u{feff}{text}").into_bytes();
    }
    write_tree(&folder, &files).unwrap();

    let mut check = sandbox.xtask(&["regen", "--check"]);
    check.envs([
        ("LC_ALL", "tr_TR.UTF-8"),
        ("SOURCE_DATE_EPOCH", ""),
        ("TARGET", "avr-none"),
        ("BINDGEN_EXTRA_CLANG_ARGS", "-std=c++17"),
        ("BINDGEN_EXTRA_CLANG_ARGS_avr-none", "--target=avr"),
        ("BINDGEN_EXTRA_CLANG_ARGS_avr_none", "-march=x86-64-v3"),
    ]);
    check.ok();
}

/// Damages a copy of the headers, and expects `bump` to say this and to change nothing.
fn refuses(sandbox: &Sandbox, damage: impl FnOnce(&Folder), message: &[&str]) {
    let (headers, before) = (sandbox.headers("damaged"), sandbox.snapshot());
    damage(&headers);
    let mut bump = sandbox.xtask(&["bump", "--opencl", "damaged", "--spirv", "damaged"]);
    bump.run().exits(2).says(message).says(&["help:"]);
    sandbox.assert_unchanged(&before);
}

#[test]
fn a_bad_header_is_named_and_nothing_is_written() {
    let sandbox = &Sandbox::miniature();
    for (file, cut_after) in [
        ("CL/cl.h", "#ifdef CL_VERSION_1_1"),
        ("CL/cl_version.h", "#pragma once"),
        ("spirv/unified1/DebugInfo.h", "DebugInfoUnion"),
        ("spirv/unified1/spirv.core.grammar.json", "["),
    ] {
        let cut = |headers: &Folder| {
            let text = headers.read(file);
            headers.write(file, text.split_inclusive(cut_after).next().unwrap());
        };
        refuses(sandbox, cut, &[file]);
        refuses(sandbox, |headers| headers.remove(file), &[file]);
        refuses(sandbox, |headers| headers.write(file, ""), &[file]);
        refuses(sandbox, |headers| headers.append(file, "this is not C;\n"), &[file]);
    }
    refuses(sandbox, |headers| headers.append("CL/cl_ext.h", "not C;\n"), &["CL/cl_ext.h"]);
    let enlarge = |headers: &Folder| headers.write("CL/cl_ext.h", vec![b' '; 17 << 20]);
    refuses(sandbox, enlarge, &["cl_ext.h", "limit of 16 MiB"]);
}

#[test]
fn a_header_that_disagrees_with_its_grammar_stops_the_generator() {
    let (sandbox, header) = (&Sandbox::miniature(), "spirv/unified1/DebugInfo.h");
    for (new, fault) in [
        ("DebugInfoUnion = 40,", "Union is 40 of DebugCompositeType here and 2 of"),
        ("DebugInfoMax = 0x7fffffff,", "Union is absent here"),
        (
            "DebugInfoUnion = 2, DebugInfoClass = 0,",
            "and absent in spirv/unified1/extinst.debuginfo.grammar.json",
        ),
    ] {
        let damage = |headers: &Folder| headers.replace(header, "DebugInfoUnion = 2,", new);
        refuses(sandbox, damage, &[header, fault]);
    }
}

#[test]
fn a_fault_in_a_data_file_is_named_and_nothing_is_written() {
    for (file, old, new, fault) in [
        ("descriptions", "CL_MAP_FAILURE", "CL_MAP_FAILUR", "CL_MAP_FAILUR"),
        ("descriptions", "It worked", "\\u001b", "control character"),
        ("exceptions", "CL_MEM_READ_WRITE", "CL_MEM_REED_WRITE", "CL_MEM_REED_WRITE"),
        ("exceptions", "cl_mem_flags", "cl_mem_flag", "cl_mem_flag"),
        ("exceptions", "types = ", "tpyes = ", "tpyes"),
        ("retired", "schema = 1", "schema = 2", "newer clnames"),
        ("upstream", "tag = \"", "tag = \"*/", "cannot name a release"),
    ] {
        let (sandbox, file) = (Sandbox::miniature(), &format!("headers/{file}.toml"));
        sandbox.checkout.replace(file, old, new);
        let before = sandbox.snapshot();
        sandbox.xtask(&["regen"]).run().exits(2).says(&[file, fault, "help:"]);
        sandbox.assert_unchanged(&before);
    }
}

#[test]
fn a_thing_to_try_must_name_real_functions_and_be_the_only_one_for_its_error() {
    let (sandbox, file) = (Sandbox::miniature(), "headers/causes.toml");
    let general = "[[try]]\nstatuses = ['CL_INVALID_VALUE']\ntext = 'Wait.'\n";
    let specific = |function: &str, status: &str| {
        format!("[[try_in]]\nfunctions = ['{function}']\nstatuses = ['{status}']\ntext = 'Go.'\n")
    };
    let valid = general.to_owned() + &specific("clFlush", "CL_INVALID_VALUE");
    for (addition, fault) in [
        (specific("clFinnish", "CL_INVALID_VALUE"), r#""clFinnish" is no function"#),
        (specific("clFinish", "CL_INVALID_VALEU"), r#""CL_INVALID_VALEU" is no status"#),
        (specific("clFlush", "CL_INVALID_VALUE"), "CL_INVALID_VALUE in clFlush has two things"),
        (general.to_owned(), "CL_INVALID_VALUE has two things"),
    ] {
        sandbox.checkout.write(file, valid.clone() + &addition);
        sandbox.xtask(&["regen"]).run().exits(2).says(&[file, fault, "help:"]);
    }
    sandbox.checkout.write(file, valid + &specific("clFinish", "CL_INVALID_VALUE"));
    sandbox.xtask(&["regen"]).ok();
}

#[test]
fn a_description_stays_text_in_rust_and_markdown() {
    let sandbox = Sandbox::miniature();
    let checkout = &sandbox.checkout;
    checkout.replace("headers/descriptions.toml", "It worked", r#"*/ \" [a] <b>\n} "#);
    sandbox.xtask(&["regen"]).ok();
    assert!(checkout.read("src/generated/status.rs").contains(r#"/// \*/ " \[a\] \<b\> } "#));
    assert!(checkout.read("src/generated/status_details.rs").contains(r#""*/ \" [a] <b> } "#));
}
