//! `diff` on headers, and the forms of the report.

use conformance::Run;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, changes};

const GRAMMAR: &str = "spirv/unified1/extinst.debuginfo.grammar.json";

#[test]
fn comments_and_layout_are_no_drift_in_any_kind_of_folder() {
    let sandbox = Sandbox::miniature();
    let (headers, before) = (sandbox.headers("prefix/include"), sandbox.snapshot());
    headers.replace("CL/cl.h", "/* Error codes */", "// What a call returns");
    headers.replace("CL/cl.h", "/* cl_filter_mode */", "/* The values\n * of cl_filter_mode */\n");
    headers.replace("CL/cl.h", "#define CL_FILTER_LINEAR ", "\n#  define CL_FILTER_LINEAR \\\n  ");
    headers.redefine("CL/cl.h", "CL_INVALID_VALUE", None);
    headers.define_after("CL/cl.h", "CL_SUCCESS", "CL_INVALID_VALUE", "(-30)");

    for folder in ["prefix", "prefix/include", "prefix/include/CL/"] {
        let mut diff = sandbox.xtask(&["diff", "--opencl", folder, "--spirv", "prefix"]);
        diff.run().exits(0).says(&["No drift."]);
    }
    sandbox.assert_unchanged(&before);
}

#[test]
fn each_kind_of_change_is_reported_as_in_the_stored_report() {
    let sandbox = Sandbox::miniature();
    let headers = sandbox.headers("new");
    headers.add_status("CL_ADDED", -900);
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.redefine("CL/cl.h", "CL_RGBA", Some("0x10FF"));
    headers.redefine("CL/cl.h", "CL_FILTER_LINEAR", None);
    headers.define_after("CL/cl.h", "CL_ADDRESS_NONE", "CL_FILTER_LINEAR", "0x1141");
    headers.redefine("CL/cl.h", "CL_INVALID_PROPERTY", None);
    headers.add_status("CL_INVALID_PROPERTY", -64);
    headers.retype("CL/cl.h", "cl_pipe_info", "cl_ulong");
    headers.substitute(GRAMMAR, r"\w+ Types", "Arguments");
    headers.add_composite_type("Interface", 7);

    let report = sandbox.report(&["diff", "--opencl", "new", "--spirv", "new"], 1);
    let stored: Value =
        serde_json::from_str(include_str!("../../../tests/stored/report.json")).unwrap();
    for key in ["schema", "changes", "undescribed", "notes"] {
        assert_eq!(report[key], stored[key], "{key}");
    }
    for key in stored["sources"][0].as_object().unwrap().keys() {
        assert!(report["sources"][0][key].is_string(), "{key}");
    }
}

#[test]
fn functions_that_come_or_go_are_drift() {
    let sandbox = Sandbox::miniature();
    let headers = sandbox.headers("new");
    headers.substitute("CL/cl.h", r"^.*(clFinish|clFlush).*\n", "");
    // A function that only moves is not reported.
    headers.append("CL/cl_ext.h", "cl_int clFinish(void *queue);\ncl_int clDrainKHR(void);\n");
    let diff = ["diff", "--opencl", "new", "--only", "function"];
    assert_eq!(
        changes(&sandbox.report(&diff, 1)),
        ["removed function clFlush OpenCL 1.0 null", "added function clDrainKHR null cl_khr_icd"]
    );

    // The tables keep the removed function, but the headers do not have it.
    sandbox.xtask(&["bump", "--opencl", "new"]).ok();
    sandbox.headers("as before");
    let report = sandbox.report(&["diff", "--opencl", "as before"], 1);
    assert_eq!(changes(&report)[1], "added function clFlush null OpenCL 1.0");
}

#[test]
fn the_report_leads_with_what_matters() {
    let sandbox = Sandbox::miniature();
    let headers = sandbox.headers("new");
    for name in ["CL_KHR_DEVICE_UUID_EXTENSION_VERSION", "CL_KHR_ICD_EXTENSION_VERSION"] {
        headers.redefine("CL/cl_ext.h", name, Some("(2 << 22)"));
    }
    headers.append("CL/cl_ext.h", "\n#define CL_KHR_NEW_EXTENSION_VERSION (1 << 22)\n");
    headers.define_after("CL/cl.h", "CL_DEVICE_NAME", "CL_DEVICE_UUID", "0x106A");
    headers.append("CL/cl.h", "#define CL_UUID_SIZE 16\n");
    headers.redefine("CL/cl.h", "CL_DEVICE_TYPE", Some("0x1000 /* deprecated */"));
    // Neither a value that was given away nor one of another type makes a second name.
    headers.rename("CL/cl.h", "CL_MAP_FAILURE", "CL_REUSED");
    headers.define_after("CL/cl.h", "CL_RGBA", "CL_ABGR", "0x1141");
    let diff = |format| sandbox.xtask(&["diff", "--opencl", "new", "--format", format]).run();

    let text = diff("text").exits(1).stdout;
    assert_eq!(
        text.split_once('\n').unwrap().1,
        "\
Drift: 8 changes.

Removed (1):
  status  CL_MAP_FAILURE  -12

Deprecated (1):
  constant  CL_DEVICE_TYPE  by a comment in the header

Added (4):
  constant  CL_ABGR         4417 (0x1141)
  constant  CL_DEVICE_UUID  4202 (0x106A), a second name for CL_DEVICE_UUID_KHR
  status    CL_REUSED       -12
  constant  CL_UUID_SIZE    16, a second name for CL_UUID_SIZE_KHR

Names and versions of extensions:
  2 changed (CL_KHR_DEVICE_UUID_EXTENSION_VERSION, CL_KHR_ICD_EXTENSION_VERSION), 1 added
"
    );
    diff("markdown").says(&[
        "| constant | `CL_DEVICE_UUID` | 4202 (0x106A), a second name for CL_DEVICE_UUID_KHR |\n",
        "### Names and versions of extensions\n\n- 2 changed (CL_KHR_DEVICE_UUID_EXTENSION_VERSION, ",
    ]);

    let report: Value = serde_json::from_str(&diff("json").stdout).unwrap();
    assert_eq!(
        changes(&report)[1],
        "changed constant CL_KHR_ICD_EXTENSION_VERSION 4194304 8388608"
    );
    assert_eq!(report["changes"][4]["alias_of"], "CL_DEVICE_UUID_KHR");
    assert_eq!(report["deprecated"], json!(["CL_DEVICE_TYPE"]));
}

#[test]
fn names_that_the_registry_already_gave_are_set_apart_and_are_still_drift() {
    let sandbox = Sandbox::miniature();
    let (docs, headers) = (sandbox.docs("docs"), sandbox.headers("new"));
    docs.register("Error codes", "CL_KNOWN", "-900");
    docs.register("Error codes", "CL_RENUMBERED", "-901");
    docs.replace("xml/cl.xml", "clFlush", "clDrain");
    sandbox.xtask(&["bump", "--docs", "docs"]).ok();
    headers.add_status("CL_KNOWN", -900);
    headers.append("CL/cl_ext.h", "cl_int clDrain(void *queue);\n");
    let diff = ["diff", "--opencl", "new"];
    assert!(!sandbox.xtask(&diff).run().exits(1).stdout.contains("Added ("));

    headers.add_status("CL_RENUMBERED", -902);
    headers.add_status("CL_UNKNOWN", -903);
    sandbox.xtask(&diff).run().says(&[
        "Added (2):\n  status  CL_RENUMBERED  -902\n  status  CL_UNKNOWN     -903\n",
        "Added to the headers (2), but already known from the registry:\n  status    CL_KNOWN",
    ]);
    let report = sandbox.report(&diff, 1);
    let all = report["changes"].as_array().unwrap().iter();
    let known = all.filter(|change| change["in_registry"] == true).map(|change| &change["name"]);
    assert_eq!(known.collect::<Vec<_>>(), ["CL_KNOWN", "clDrain"]);
}

#[test]
fn only_limits_the_report_and_the_exit_status() {
    let sandbox = Sandbox::miniature();
    let headers = sandbox.headers("new");
    headers.add_status("CL_ADDED", -900);
    headers.add_composite_type("Interface", 7);
    let only = |kinds, code| {
        sandbox.report(&["diff", "--opencl", "new", "--spirv", "new", "--only", kinds], code)
    };

    let (status, debug) = ("added status CL_ADDED null -900", "added debuginfo Interface null 7");
    assert_eq!(changes(&only("debuginfo", 1)), [debug]);
    assert_eq!(changes(&only("Status,debuginfo", 1)), [status, debug]);
    let report = only("constant", 0);
    assert_eq!([&report["changes"], &report["undescribed"]], [&json!([]); 2]);

    let mut nothing_to_compare = sandbox.xtask(&["diff", "--spirv", "new", "--only", "status"]);
    nothing_to_compare.run().exits(2).says(&["--only", "help:"]);
}

#[test]
fn notes_and_deprecations_in_comments_are_no_drift_and_come_without_advice() {
    let sandbox = Sandbox::miniature();
    let headers = sandbox.headers("new");
    headers.redefine("CL/cl.h", "CL_DEVICE_TYPE", Some("0x1000 /* deprecated */"));
    headers.append("CL/cl_ext.h", "\n#define CL_ODD NOT_DEFINED\n");
    headers.write("spirv/unified1/NonSemanticGraphDebugInfo.h", "");
    let diff = sandbox.xtask(&["diff", "--opencl", "new", "--spirv", "new"]).run().exits(0);
    let report = diff.says(&["CL_DEVICE_TYPE", "CL_ODD", "NonSemanticGraphDebugInfo.h"]).stdout;
    assert!(!report.contains("headers/") && !report.contains("codegen/"), "{report}");
}

#[test]
fn the_compiler_computes_what_a_future_release_adds() {
    let sandbox = Sandbox::miniature();
    let headers = sandbox.headers("new");
    headers.append(
        "CL/cl_version.h",
        "#if CL_TARGET_OPENCL_VERSION == 470\n#define CL_VERSION_4_7 1\n#endif\n",
    );
    headers.append("CL/cl.h", "#ifdef CL_VERSION_4_7\n#define CL_A_CORE -900\n#endif\n");
    headers.write(
        "CL/cl_future.h",
        "#define cl_new_future 1\n\n/* cl_mem_flags */\n#define CL_B_WIDE ((cl_bitfield)1 << 63)\n\
         #define CL_C_UNKNOWN (NOT_DEFINED\n#define CL_D_FLOAT 1.5\n#define CL_E_SIGNED (0xFF << 24)\n",
    );

    let report = sandbox.report(&["diff", "--opencl", "new"], 1);
    assert_eq!(
        changes(&report),
        [
            "added status CL_A_CORE null -900",
            "added constant CL_B_WIDE null 9223372036854775808",
            "added constant CL_E_SIGNED null -16777216",
        ]
    );
    let note = report["notes"][0].as_str().unwrap();
    assert!(note.starts_with("CL/cl_future.h:5: CL_C_UNKNOWN is left out"), "{note}");
}

#[test]
fn text_from_a_header_stays_text_in_each_format() {
    let sandbox = Sandbox::miniature();
    let hostile = r#"a|<b>[c](d)`\"\n# \u001b[2J\u009b\u202e"#;
    sandbox.headers("new").replace(GRAMMAR, "Return Type", hostile);
    let report =
        |format| sandbox.xtask(&["diff", "--spirv", "new", "--format", format]).run().exits(1);

    report("text").says(&[r#"a|<b>[c](d)`"\u000a# \u001b[2J\u009b\u202e (id)"#]);
    report("markdown").says(&[r#"a\|\<b\>\[c\](d)\`" \#  \[2J   (id)"#]);
    let json = report("json").stdout;
    assert!(json.is_ascii());
    let change = &changes(&serde_json::from_str(&json).unwrap())[0];
    assert!(change.contains("a|<b>[c](d)`\"\n# \u{1b}[2J\u{9b}\u{202e}"));
}

#[test]
fn a_source_that_cannot_be_read_is_an_error_and_gives_no_report() {
    let sandbox = Sandbox::miniature();
    std::fs::create_dir(sandbox.path("empty")).unwrap();
    for (option, source, cause) in [
        ("--opencl", "absent", "no such folder"),
        ("--opencl", "empty", "holds no headers"),
        ("--from", "empty", "holds no headers"),
        ("--opencl", "conda:--help", "is not a version"),
        ("--opencl", "", "is empty"),
        ("--docs", "empty", "xml/cl.xml"),
        ("--docs", "conda:1.0", "conda-forge has no package"),
    ] {
        let ran = sandbox.xtask(&["diff", option, source]).run().exits(2).says(&[cause]);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn from_other_headers_it_reports_only_what_differs_between_the_two_sources() {
    let sandbox = Sandbox::miniature();
    sandbox.upstream();
    // It needs no pinned headers, and a folder without SPIR-V headers is compared for OpenCL alone.
    sandbox.checkout.remove("headers/khronos");
    let (theirs, before) = (sandbox.headers("third party"), sandbox.snapshot());
    theirs.remove("spirv");
    theirs.replace("CL/cl.h", "/* cl_filter_mode */", "");
    let diff = ["diff", "--from", "third party"];
    let report = sandbox.report(&diff, 0);
    assert_eq!((report["sources"].as_array().unwrap().len(), &report["notes"]), (1, &json!([])));

    theirs.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    theirs.redefine("CL/cl_ext.h", "CL_KHR_ICD_EXTENSION_NAME", None);
    theirs.redefine("CL/cl.h", "CL_RGBA", None);
    theirs.append("CL/cl_ext.h", "#define CL_RGBA 0x10B5\n#define CL_ODD NOT_DEFINED\n");
    let report = sandbox.report(&diff, 1);
    assert_eq!(
        changes(&report),
        [
            "moved constant CL_RGBA CL/cl_ext.h CL/cl.h",
            "added status CL_MAP_FAILURE null -12",
            "added constant CL_KHR_ICD_EXTENSION_NAME null cl_khr_icd",
        ]
    );
    assert!(
        !report.to_string().contains("in_registry")
            && report["notes"].to_string().contains("CL_ODD")
    );

    sandbox.headers("both").add_composite_type("Interface", 7);
    let report = sandbox.report(&["diff", "--from", "both"], 1);
    assert_eq!(changes(&report), ["removed debuginfo Interface 7 null"]);
    sandbox.xtask(&diff).args(["--spirv", "both"]).run().exits(2).says(&["holds no headers"]);
    sandbox.assert_unchanged(&before);
}
