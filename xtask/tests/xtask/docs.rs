//! OpenCL-Docs as a source of `diff` and `bump`.

use conformance::Run;
use serde_json::json;

use crate::{
    programs::Programs,
    sandbox::{Sandbox, changes},
};

const XML: &str = "xml/cl.xml";
const SPECIFICATION: &str = "api/runtime.asciidoc";
const EXTENSION: &str = "extensions/cl_acme_flush.asciidoc";
const REGISTRY: &str = "headers/registry.toml";
const PUBLIC: &str = "git = \"https://github.com/KhronosGroup/OpenCL-Docs.git\"";

#[test]
fn diff_compares_each_kind_of_fact_and_no_wording() {
    let sandbox = Sandbox::miniature();
    let (docs, before) = (sandbox.docs("docs"), sandbox.snapshot());
    docs.replace(SPECIFICATION, "for a wrong queue", "if the queue is not valid");
    sandbox.xtask(&["diff", "--docs", "docs"]).run().exits(0).says(&["v1.0.0 -> v1.0.0"]);

    docs.replace(XML, r#"value="-12""#, r#"value="-13""#);
    docs.register("Error codes", "CL_NEW", "-900");
    docs.register("cl_device_info", "CL_DEVICE_KIND", "0x1000");
    docs.register("cl_device_info", "CL_DEVICE_NAME", "0x102B");
    docs.replace(XML, "clFlush", "clDrain");
    docs.replace(
        XML,
        r#""cl_context_properties">"#,
        r#""cl_context_properties, deprecated in OpenCL 9.0">"#,
    );
    docs.replace(XML, r#"name="core" vendor="Khronos""#, r#"name="core" vendor="Acme""#);
    docs.replace(SPECIFICATION, "CL_INVALID_VALUE", "CL_NEW");
    docs.replace(SPECIFICATION, "cl_ulong", "cl_uint[]");
    docs.replace(SPECIFICATION, "| cl_uint |", "| cl_ulong |");

    let report = sandbox.report(&["diff", "--docs", "docs"], 1);
    assert_eq!(
        changes(&report),
        [
            "changed status CL_MAP_FAILURE -12 -13",
            "changed constant CL_CONTEXT_PLATFORM null OpenCL 9.0",
            r#"changed function clFinish ["CL_INVALID_VALUE"] ["CL_NEW"]"#,
            "changed constant CL_DEVICE_TYPE cl_ulong cl_uint[]",
            "changed constant CL_CONTEXT_PLATFORM cl_uint in cl_context_properties cl_ulong in cl_context_properties",
            "changed constant 0x1000..=0x1FFF Khronos Acme",
            "removed function clFlush OpenCL 1.0 null",
            "moved constant CL_DEVICE_NAME OpenCL 1.0 OpenCL 1.0, OpenCL 9.0",
            "added constant CL_DEVICE_KIND null 4096",
            "added status CL_NEW null -900",
            "added function clDrain null OpenCL 1.0",
        ]
    );
    assert!(report["changes"].as_array().unwrap().iter().all(|change| change["docs"] == true));
    assert_eq!(report["deprecated"], json!(["CL_CONTEXT_PLATFORM"]));
    sandbox.xtask(&["diff", "--docs", "docs"]).run().says(&[
        "CHANGED (1)",
        "Deprecated (1):\n  constant (docs)  CL_CONTEXT_PLATFORM  by OpenCL 9.0\n",
        "a second name for CL_DEVICE_TYPE\n",
        "errors: +CL_NEW -CL_INVALID_VALUE\n",
    ]);
    sandbox.assert_unchanged(&before);
}

#[test]
fn what_cannot_be_read_is_in_one_report_and_not_in_later_ones() {
    let sandbox = Sandbox::miniature();
    sandbox.docs("docs").replace(SPECIFICATION, "cl_ulong", "some kind of number");
    sandbox.headers("docs").append("CL/cl.h", "#define CL_ODD NOT_DEFINED\n");
    let notes = |command| {
        sandbox.report(&[command, "--docs", "docs", "--opencl", "docs"], 0)["notes"].clone()
    };
    let first = notes("bump").to_string();
    assert!(
        ["CL_DEVICE_TYPE", SPECIFICATION, "CL_ODD"].iter().all(|it| first.contains(it)),
        "{first}"
    );
    assert_eq!(["diff", "bump"].map(notes), [json!([]), json!([])]);
}

#[test]
fn bump_refuses_a_damaged_copy_and_names_the_file() {
    let sandbox = Sandbox::miniature();
    let before = sandbox.snapshot();
    let refuses = |file: &str, cause: &str| {
        sandbox.xtask(&["bump", "--docs", "docs"]).run().exits(2).says(&[file, cause]);
        sandbox.assert_unchanged(&before);
    };
    let text = sandbox.docs("docs").read(SPECIFICATION);
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (file, bytes, cause) in [
        (SPECIFICATION, &b""[..], "is empty"),
        (EXTENSION, b"\xEF\xBB\xBF\r\n", "is empty"),
        (SPECIFICATION, &utf16, "not UTF-8"),
        (XML, b"<registry>\xE9</registry>", "not UTF-8"),
        (SPECIFICATION, b"<html>Not found</html>", "(3 in all)"),
    ] {
        sandbox.docs("docs").write(file, bytes);
        refuses(file, cause);
    }
    for (file, last_words, lost) in [
        (SPECIFICATION, "of device.\n|====\n", "CL_CONTEXT_PLATFORM"),
        (SPECIFICATION, "The platform.\n", "CL_CONTEXT_PLATFORM"),
        (EXTENSION, "a wrong queue.\n", "clFlush"),
    ] {
        let docs = sandbox.docs("docs");
        docs.write(file, docs.read(file).split_inclusive(last_words).next().unwrap());
        refuses(file, lost);
    }
    sandbox.docs("docs").remove("extensions");
    refuses("extensions/", "missing");

    // A text may move to another file, but not vanish.
    let docs = sandbox.docs("docs");
    docs.write("api/other.asciidoc", "Text.");
    docs.remove(SPECIFICATION);
    refuses(SPECIFICATION, "missing");
    docs.write("api/other.asciidoc", text);
    sandbox.xtask(&["bump", "--docs", "docs"]).ok();
}

#[test]
fn the_file_names_the_release_and_never_a_local_copy_or_a_password() {
    let sandbox = Sandbox::miniature();
    let docs = sandbox.docs("docs");
    let recorded = |git: &str, tag: &str| {
        let text = sandbox.checkout.read(REGISTRY);
        assert!(text.contains(git) && text.contains(&format!("tag = {tag:?}")), "{text}");
    };
    docs.register("Error codes", "CL_NEW", "-900");
    sandbox.xtask(&["bump", "--docs", "docs"]).run().exits(0).says(&["names no release"]);
    recorded(PUBLIC, "untagged-folder");

    docs.commit(Some("v9.0.0"));
    sandbox.xtask(&["bump", "--docs", &docs.url()]).ok();
    recorded(PUBLIC, "v9.0.0");

    // git takes the local repository in place of this URL.
    let url = "https://me:secret@localhost/docs.git";
    let mut bump = sandbox.xtask(&["bump", "--docs", url]);
    bump.env("GIT_CONFIG_COUNT", "1").env("GIT_CONFIG_VALUE_0", url);
    bump.env("GIT_CONFIG_KEY_0", format!("url.{}.insteadOf", docs.url())).ok();
    recorded("git = \"https://localhost/docs.git\"", "v9.0.0");
}

#[test]
fn with_no_option_all_three_projects_are_compared_and_a_shared_change_is_listed_once() {
    let sandbox = Sandbox::miniature();
    let upstream = sandbox.upstream();
    upstream.add_status("CL_BOTH", -900);
    upstream.register("Error codes", "CL_BOTH", "-900");
    upstream.register("Error codes", "CL_EARLY", "-901");
    upstream.add_composite_type("Interface", 7);
    upstream.commit(Some("v2030.01.01"));
    upstream.commit(Some("vulkan-sdk-1.0.1.0"));

    let expected = [
        "added status CL_BOTH null -900",
        "added debuginfo Interface null 7",
        "added status CL_EARLY null -901",
    ];
    assert_eq!(changes(&sandbox.report(&["diff"], 1)), expected);
    assert_eq!(changes(&sandbox.report(&["diff", "--opencl", "upstream"], 1)), expected[..1]);
    let report = sandbox.report(&["bump"], 0);
    assert_eq!(changes(&report), expected);
    assert_eq!(report["undescribed"], json!(["CL_BOTH", "CL_EARLY"]));

    // With git alone on `PATH`, each command fetches the pinned headers again.
    let only_git = Programs::new(&sandbox);
    for command in ["regen", "bump", "diff"] {
        sandbox.checkout.remove("headers/khronos");
        only_git.xtask(&sandbox, &[command]).ok();
    }
}

#[test]
fn a_checkout_without_a_registry_follows_the_headers_alone_until_it_gets_one() {
    let sandbox = Sandbox::miniature();
    sandbox.upstream();
    sandbox.checkout.remove(REGISTRY);
    for command in ["diff", "bump"] {
        assert_eq!(sandbox.report(&[command], 0)["sources"].as_array().unwrap().len(), 2);
    }
    assert!(!sandbox.checkout.0.join(REGISTRY).exists());

    sandbox.xtask(&["bump", "--docs", "upstream"]).run().exits(0).says(&["OpenCL-Docs: none ->"]);
    assert!(sandbox.checkout.read(REGISTRY).contains(PUBLIC));
}
