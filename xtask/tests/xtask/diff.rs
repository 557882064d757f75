use conformance::Run;
use serde_json::Value;

use crate::sandbox::{LAST_CORE_ERROR, LAST_FILTER_MODE, Sandbox, changes};

#[test]
fn comments_and_layout_are_no_drift_in_any_kind_of_folder() {
    let sandbox = Sandbox::new();
    let (headers, before) = (sandbox.headers("prefix/include"), sandbox.snapshot());
    headers.replace("CL/cl.h", "/* Error Codes */", "// What a call returns");
    headers.replace("CL/cl.h", "/* cl_filter_mode */", "/* The values\n * of cl_filter_mode */\n");
    headers.replace(
        "CL/cl.h",
        LAST_FILTER_MODE,
        &format!("\n{}", LAST_FILTER_MODE.replace("0x", "\\\n  0x")),
    );
    headers.replace("CL/cl.h", LAST_CORE_ERROR, "");
    headers.insert_after(
        "CL/cl.h",
        "CL_MAP_FAILURE                              -12\n",
        "#  define CL_INVALID_GLOBAL_WORK_SIZE (-63)\n",
    );

    for folder in ["prefix", "prefix/include", "prefix/include/CL/"] {
        sandbox
            .xtask(&["diff", "--opencl", folder, "--spirv", "prefix"])
            .run()
            .exits(0)
            .says(&["No drift."]);
    }
    sandbox.assert_unchanged(&before);
}

#[test]
fn each_kind_of_change_is_reported_and_the_worst_first() {
    let sandbox = Sandbox::new();
    let headers = sandbox.headers("new");
    headers.insert_after("CL/cl.h", LAST_CORE_ERROR, "#define CL_ADDED -900\n");
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.redefine("CL/cl.h", "CL_RGBA", Some("0x10FF"));
    headers.redefine("CL/cl.h", "CL_FILTER_LINEAR", None);
    headers.insert_after("CL/cl.h", "/* cl_addressing_mode */\n", LAST_FILTER_MODE);
    headers.redefine("CL/cl.h", "CL_INVALID_PROPERTY", None);
    headers.insert_after("CL/cl.h", LAST_CORE_ERROR, "#define CL_INVALID_PROPERTY -64\n");
    headers.replace(
        "CL/cl.h",
        "typedef cl_uint             cl_pipe_info",
        "typedef cl_ulong cl_pipe_info",
    );
    headers.replace("spirv/unified1/extinst.debuginfo.grammar.json", "Paramter Types", "Arguments");
    headers.add_composite_type("Interface", 7);

    let report = sandbox.report(&["diff", "--opencl", "new", "--spirv", "new"], 1);
    assert_eq!(
        changes(&report),
        [
            "changed constant CL_RGBA 4277 4351",
            "changed debuginfo DebugTypeFunction Return Type (id), Paramter Types (repeated id) Return Type (id), Arguments (repeated id)",
            "changed constant cl_pipe_info u32 enum u64 enum",
            "removed status CL_MAP_FAILURE -12 null",
            "moved constant CL_FILTER_LINEAR cl_filter_mode cl_addressing_mode",
            "moved status CL_INVALID_PROPERTY OpenCL 1.1 OpenCL 1.0",
            "added status CL_ADDED null -900",
            "added debuginfo Interface null 7",
        ]
    );
    let stored: Value =
        serde_json::from_str(include_str!("../../../tests/stored/report.json")).unwrap();
    for key in ["schema", "changes", "undescribed", "notes"] {
        assert_eq!(report[key], stored[key], "{key}");
    }
    assert!(
        stored["sources"][0]
            .as_object()
            .unwrap()
            .keys()
            .all(|key| report["sources"][0][key].is_string())
    );
}

#[test]
fn the_rules_find_what_a_future_release_adds() {
    let sandbox = Sandbox::new();
    let headers = sandbox.headers("new");
    headers.append(
        "CL/cl_version.h",
        "#if CL_TARGET_OPENCL_VERSION == 470\n#define CL_VERSION_4_7 1\n#endif\n",
    );
    headers.replace(
        "CL/cl_version.h",
        "VERSION != 100",
        "VERSION != 470 && CL_TARGET_OPENCL_VERSION != 100",
    );
    headers.insert_after(
        "CL/cl.h",
        LAST_CORE_ERROR,
        "#ifdef CL_VERSION_4_7\n#define CL_A_CORE -900\n#endif\n",
    );
    headers.insert_after("CL/cl.h", "/* cl_build_status */\n", "#define CL_B_BUILD -4\n");
    headers.write(
        "CL/cl_future.h",
        "#define cl_new_future 1\n\n/* Error codes */\n#define CL_C_POSITIVE 0x40DD\n\n\
         #define CL_D_UNPLACED 0x40DE\n#define CL_E_HEADLESS -1300\n\n\
         /* cl_mem_flags */\n#define CL_F_WIDE ((cl_bitfield)1 << 63)\n\n\
         /* cl_device_info */\n#define CL_G_TOO_WIDE (1ULL << 40)\n\n\
         #define CL_H_UNKNOWN (NOT_DEFINED\n#define CL_I_FLOAT 1.5\n#define CL_J_SIGNED (0xFF << 24)\n",
    );

    let report = sandbox.report(&["diff", "--opencl", "new"], 1);
    assert_eq!(
        changes(&report),
        [
            "added status CL_A_CORE null -900",
            "added constant CL_B_BUILD null -4",
            "added status CL_C_POSITIVE null 16605",
            "added constant CL_D_UNPLACED null 16606",
            "added status CL_E_HEADLESS null -1300",
            "added constant CL_F_WIDE null 9223372036854775808",
            "added constant CL_G_TOO_WIDE null 1099511627776",
            "added constant CL_J_SIGNED null -16777216",
        ]
    );
    let notes: Vec<_> =
        report["notes"].as_array().unwrap().iter().map(|note| note.as_str().unwrap()).collect();
    let starts = [
        "CL/cl_future.h:15: CL_H_UNKNOWN is left out",
        "CL_D_UNPLACED has no type",
        "CL_G_TOO_WIDE has no type",
        "CL_J_SIGNED has no type",
    ];
    assert!(
        notes.len() == starts.len()
            && notes.iter().zip(starts).all(|(note, start)| note.starts_with(start)),
        "{notes:?}"
    );
}

#[test]
fn text_from_a_header_stays_text_in_each_format() {
    let sandbox = Sandbox::new();
    let grammar = "spirv/unified1/extinst.debuginfo.grammar.json";
    sandbox.headers("new").replace(
        grammar,
        "Paramter Types",
        r#"a|<b>[c](d)`\"\n# \u001b[2J\u009b"#,
    );
    let report =
        |format| sandbox.xtask(&["diff", "--spirv", "new", "--format", format]).run().exits(1);

    report("text").says(&[r#"a|<b>[c](d)`"\u000a# \u001b[2J\u009b (repeated id)"#]);
    report("markdown").says(&[r#"a\|\<b\>\[c\](d)\`" \#  \[2J  (repeated id) |"#]);
    let json = report("json").stdout;
    assert!(json.is_ascii());
    assert!(
        changes(&serde_json::from_str(&json).unwrap())[0]
            .contains("a|<b>[c](d)`\"\n# \u{1b}[2J\u{9b}")
    );
}

#[test]
fn a_source_that_cannot_be_read_is_2_and_never_no_drift() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("empty")).unwrap();
    for (source, cause) in [
        ("absent", "no such folder"),
        ("empty", "holds no headers"),
        ("conda:1999.01.01", "cannot get opencl-headers==1999.01.01"),
        ("conda:--help", "is not a version"),
        ("", "is empty"),
    ] {
        assert_eq!(
            sandbox.xtask(&["diff", "--opencl", source]).run().exits(2).says(&[cause]).stdout,
            ""
        );
    }
}

#[test]
fn real_releases_differ_as_upstream_changed_them() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["bump", "--opencl", "conda:2024.10.24", "--spirv", "conda:1.4.335.0"]).ok();
    let found = changes(
        &sandbox.report(&["diff", "--opencl", "conda:2025.06.13", "--spirv", "conda:1.4.350.0"], 1),
    );
    for change in [
        "added constant CL_MEM_IMMUTABLE_EXT null 64",
        "added constant CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR null 8281",
        "removed constant CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR 8 null",
        "added debuginfo DebugTypeVectorIdEXT null 109",
        "changed debuginfo Version 100 101",
    ] {
        assert!(found.iter().any(|line| line == change), "{change} is not in {found:#?}");
    }
    // The shader header's new name renames nothing.
    assert_eq!(
        found
            .iter()
            .filter(|line| line.starts_with("removed") || line.starts_with("moved"))
            .count(),
        1
    );
}
