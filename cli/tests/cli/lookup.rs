use conformance::Run;

use crate::{clnames, json};

fn names(query: &str) -> Vec<String> {
    let document = json(&[query, "--json"]);
    let matches = document["results"][0]["matches"].as_array().unwrap();
    matches.iter().map(|entry| entry["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_code_is_taken_as_logs_and_chats_have_it() {
    let expected = clnames(&["-30"]).ok();
    for query in [
        "0xFFFFFFE2",
        "0XffffffE2u",
        "ffffffe2",
        "4294967266",
        "0xFFFFFFFFFFFFFFE2",
        "18446744073709551586",
        "\u{2212}30",
        "\u{2013}30",
        "(-30)",
        "[-30].",
        " -30 ",
        "-30,",
        "-0x1E",
        "`-30`",
        "\u{feff}-30\r",
        "CL_INVALID_VALUE",
        "invalid_value",
        "\"cl_Invalid_Value\":",
    ] {
        assert_eq!(clnames(&[query]).ok(), expected, "{query}");
    }
}

#[test]
fn every_meaning_is_shown_and_the_status_first() {
    assert_eq!(names("-2"), ["CL_DEVICE_NOT_AVAILABLE", "CL_BUILD_ERROR"]);
    assert_eq!(names("0xFFFFFFFF")[..2], ["CL_DEVICE_NOT_FOUND", "CL_DEVICE_TYPE_ALL"]);
    assert_eq!(names("float"), ["CL_FLOAT", "Float", "Float", "Float"]);
    for c_name in
        ["DebugInfoFloat", "opencldebuginfo100float", "NonSemanticShaderDebugInfo100Float"]
    {
        assert_eq!(names(c_name), ["Float"]);
    }
    assert_eq!(names("SpvStorageClassFunction"), ["Function"]);
    assert_eq!(names("invalid_dx9_device_intel"), ["CL_INVALID_DX9_MEDIA_ADAPTER_KHR"]);
    clnames(&["-1010"]).run().says(&["CL_INVALID_DX9_DEVICE_INTEL", "cl_khr_dx9_media_sharing"]);
    clnames(&["0"]).run().says(&["CL_SUCCESS", "CL_FALSE", "DebugInfoNone"]);
}

#[test]
fn the_unknown_exits_with_1_and_gets_help() {
    clnames(&["-30", "-9999"]).run().exits(1).says(&[
        "CL_INVALID_VALUE",
        "No Khronos header",
        clnames::OPENCL_HEADERS,
        "driver",
    ]);
    clnames(&["CL_INVALID_WORKGROUP_SIZE"])
        .run()
        .exits(1)
        .says(&["Did you mean CL_INVALID_WORK_GROUP_SIZE"]);
    clnames(&["99999999999999999999999"]).run().exits(1).says(&["64 bits"]);
    clnames(&["1001"]).run().exits(1).says(&["-1001 is CL_PLATFORM_NOT_FOUND_KHR"]);
    clnames(&["30"]).run().says(&["-30 is CL_INVALID_VALUE"]);
}

#[test]
fn as_reads_one_type() {
    for (ty, query, code, first_line) in [
        ("MemFlags", "CL_MEM_READ_ONLY|0x20", 0, "CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR"),
        ("cl_mem_flags", "0x8004", 1, "CL_MEM_READ_ONLY | 0x8000"),
        ("build_status", "0xFFFFFFFE", 0, "CL_BUILD_ERROR"),
        ("cl_channel_order", "268435462", 1, "unknown cl_channel_order (0x10000006)"),
        ("cl_device_info", "-1", 1, "-1: unknown"),
        ("legacy.DebugBaseTypeAttributeEncoding", "4", 0, "Float"),
    ] {
        assert_eq!(
            clnames(&["--as", ty, query]).run().exits(code).stdout.lines().next(),
            Some(first_line)
        );
    }
    clnames(&["--as", "cl_mem_flag", "1"]).run().exits(2).says(&["did you mean cl_mem_flags"]);
}

#[test]
fn tables_are_aligned_and_search_reads_descriptions() {
    let table = clnames(&["list"]).ok();
    assert_eq!(table.lines().count(), clnames::Status::type_info().members().len() + 1);
    assert!(table.lines().skip(1).all(|line| line.find("CL_") == table.find("NAME")), "{table}");

    clnames(&["search", "ICD", "loader"]).run().exits(0).says(&["CL_PLATFORM_NOT_FOUND_KHR"]);
    clnames(&["search", "zzzz"]).run().exits(1).says(&["nothing matches"]);
    assert_eq!(
        json(&["--json", "list", "cl_filter_mode"])["entries"][1]["name"],
        "CL_FILTER_LINEAR"
    );
    assert_eq!(json(&["list", "types", "--json"])["types"][0]["name"], "status");
}
