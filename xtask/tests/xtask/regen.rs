use std::fs;

use clnames_codegen::{read_tree, write_tree};
use conformance::Run;

use crate::sandbox::{Folder, LAST_CORE_ERROR, LAST_FILTER_MODE, Sandbox};

#[test]
fn check_shows_every_fault_and_regen_mends_only_those() {
    let sandbox = Sandbox::new();
    let (checkout, clean) = (&sandbox.checkout, sandbox.snapshot());
    checkout.replace("src/generated/status.rs", "= -30,", "= -3000,");
    checkout.remove("src/generated/cl/untyped.rs");
    checkout.write("src/generated/old/stray.rs", "// stray\n");
    let (broken, modified) = (sandbox.snapshot(), || {
        fs::metadata(checkout.0.join("src/generated/mod.rs")).unwrap().modified().unwrap()
    });
    let before = modified();

    sandbox.xtask(&["regen", "--check"]).run().exits(1).says(&[
        "stale: src/generated/status.rs",
        "-        InvalidValue = -3000,\n+        InvalidValue = -30,",
        "missing: src/generated/cl/untyped.rs",
        "stray: src/generated/old/stray.rs",
        "run `cargo xtask regen`",
    ]);
    sandbox.assert_unchanged(&broken);

    sandbox.xtask(&["regen"]).ok();
    sandbox.assert_unchanged(&clean);
    assert_eq!(modified(), before);
    assert!(!checkout.0.join("src/generated/old").exists());
}

#[test]
fn crlf_a_bom_and_the_environment_make_no_difference() {
    let sandbox = Sandbox::new();
    let folder = sandbox.checkout.0.join("headers");
    let as_on_windows = |bytes| {
        format!("\u{feff}{}", String::from_utf8(bytes).unwrap().replace('\n', "\r\n")).into_bytes()
    };
    write_tree(
        &folder,
        &read_tree(&folder)
            .unwrap()
            .into_iter()
            .map(|(name, bytes)| (name, as_on_windows(bytes)))
            .collect(),
    )
    .unwrap();

    let mut check = sandbox.xtask(&["regen", "--check"]);
    check
        .env("CLNAMES_OPENCL_HEADERS", folder.join("khronos"))
        .env("CLNAMES_SPIRV_HEADERS", folder.join("khronos"));
    check
        .envs([
            ("LC_ALL", "tr_TR.UTF-8"),
            ("BINDGEN_EXTRA_CLANG_ARGS", "--target=i686-pc-windows-msvc"),
        ])
        .ok();
}

/// Damages a copy of the headers, and expects `regen` to say this and to change nothing.
fn refuses(sandbox: &Sandbox, damage: impl FnOnce(&Folder), message: &[&str]) {
    let (headers, before) = (sandbox.headers("damaged"), sandbox.snapshot());
    damage(&headers);
    let mut regen = sandbox.xtask(&["regen"]);
    regen.env("CLNAMES_OPENCL_HEADERS", &headers.0).env("CLNAMES_SPIRV_HEADERS", &headers.0);
    regen.run().exits(2).says(message).says(&["help:"]);
    sandbox.assert_unchanged(&before);
}

#[test]
fn a_bad_header_is_named_and_nothing_is_written() {
    let sandbox = &Sandbox::new();
    for file in [
        "CL/cl.h",
        "CL/cl_version.h",
        "CL/cl_egl.h",
        "spirv/unified1/DebugInfo.h",
        "spirv/unified1/spirv.core.grammar.json",
    ] {
        refuses(sandbox, |headers| headers.remove(file), &[file]);
        refuses(sandbox, |headers| headers.write(file, ""), &[file]);
        refuses(sandbox, |headers| headers.write(file, &headers.read(file)[..1500]), &[file]);
        refuses(sandbox, |headers| headers.append(file, "this is not C;\n"), &[file]);
    }
    refuses(
        sandbox,
        |headers| headers.write("CL/cl_gl.h", vec![b' '; 17 << 20]),
        &["cl_gl.h", "limit of 16 MiB"],
    );
}

#[test]
fn a_header_that_disagrees_with_its_grammar_stops_the_generator() {
    let (sandbox, header) = (&Sandbox::new(), "spirv/unified1/DebugInfo.h");
    for (new, fault) in [
        ("DebugInfoFloat = 40,", "Float is 40 of DebugBaseTypeAttributeEncoding here and 4 of"),
        ("", "Float is absent here"),
        (
            "DebugInfoFloat = 4, DebugInfoFixed = 9,",
            "and absent in spirv/unified1/extinst.debuginfo.grammar.json",
        ),
    ] {
        refuses(
            sandbox,
            |headers| headers.replace(header, "DebugInfoFloat = 4,", new),
            &[header, fault],
        );
    }
}

#[test]
fn two_names_that_collide_in_rust_are_settled_in_the_data_file() {
    let sandbox = &Sandbox::new();
    let collide = |headers: &Folder| {
        headers.insert_after("CL/cl.h", LAST_FILTER_MODE, "#define CL_LINEAR 0x1142\n")
    };
    refuses(sandbox, collide, &["CL_FILTER_LINEAR and CL_LINEAR", "headers/exceptions.toml"]);

    sandbox.checkout.append(
        "headers/exceptions.toml",
        "[[rename]]\nname = \"CL_LINEAR\"\nrust = \"Straight\"\nreason = \"\"\n",
    );
    sandbox.xtask(&["bump", "--opencl", "damaged"]).ok();
    assert!(
        sandbox
            .checkout
            .read("src/generated/cl/types/cl_filter_mode.rs")
            .contains("Straight = 0x1142")
    );
}

#[test]
fn other_headers_are_not_written_under_the_pins_name() {
    let add = |headers: &Folder| {
        headers.insert_after("CL/cl.h", LAST_CORE_ERROR, "#define CL_NEW -900\n")
    };
    refuses(&Sandbox::new(), add, &["CLNAMES_OPENCL_HEADERS", "cargo xtask bump"]);
}

#[test]
fn a_fault_in_a_data_file_is_named_and_nothing_is_written() {
    for (file, old, new, fault) in [
        ("headers/descriptions.toml", "\nCL_MAP_FAILURE =", "\nCL_MAP_FAILUR =", "CL_MAP_FAILUR"),
        (
            "headers/descriptions.toml",
            "\nCL_MAP_FAILURE = \"",
            "\nCL_MAP_FAILURE = \"\\u001b",
            "control character",
        ),
        (
            "headers/exceptions.toml",
            "CL_MEM_PROTECTED_ALLOC_ARM",
            "CL_MEM_PROTECTED_ALOC_ARM",
            "CL_MEM_PROTECTED_ALOC_ARM",
        ),
        ("headers/exceptions.toml", "[\"cl_mem_flags\"]", "[\"cl_mem_flag\"]", "cl_mem_flag"),
        ("headers/exceptions.toml", "also = ", "aslo = ", "aslo"),
        ("headers/retired.toml", "schema = 1", "schema = 2", "newer clnames"),
        ("headers/upstream.toml", "tag = \"", "tag = \"*/", "cannot name a release"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.checkout.replace(file, old, new);
        let before = sandbox.snapshot();
        sandbox.xtask(&["regen"]).run().exits(2).says(&[file, fault, "help:"]);
        sandbox.assert_unchanged(&before);
    }
}

#[test]
fn a_description_stays_text_in_rust_and_markdown() {
    let sandbox = Sandbox::new();
    sandbox.checkout.insert_after(
        "headers/descriptions.toml",
        "\nCL_MAP_FAILURE = \"",
        r#"*/ \" [a] <b>\n} "#,
    );
    sandbox.xtask(&["regen"]).ok();
    assert!(
        sandbox.checkout.read("src/generated/status.rs").contains(r#"/// \*/ " \[a\] \<b\> } "#)
    );
    assert!(
        sandbox.checkout.read("src/generated/status_details.rs").contains(r#""*/ \" [a] <b> } "#)
    );
}
