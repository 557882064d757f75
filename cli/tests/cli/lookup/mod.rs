//! Look-ups of numbers, names, functions and pasted lines, and the tables of `list` and `search`.

mod advice;
mod extension;
mod typed;

use clnames::{Status, cl};
use conformance::Run;
use serde_json::{Value, json};

use crate::{clnames, json};

fn results(arguments: &[&str]) -> Vec<Value> {
    json(&[arguments, &["--json"]].concat())["results"].as_array().unwrap().clone()
}

fn names(query: &str) -> Vec<String> {
    let results = results(&[query]);
    let matches = results[0]["matches"].as_array().unwrap();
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
        "- -30",
        "!!! -30",
        "-0x1E",
        "`-30`",
        "\u{feff}-30\r",
        "CL_INVALID_VALUE",
        "CLFFT_INVALID_VALUE",
        "PI_ERROR_INVALID_VALUE",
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
}

#[test]
fn zero_shows_its_status_and_counts_its_other_names() {
    let count = format!("{} other names", names("0").len() - 1);
    let short = clnames(&["0"]).run().exits(0).says(&["CL_SUCCESS", &count, "clnames --all 0"]);
    assert!(!short.stdout.contains("CL_FALSE"));
    clnames(&["--all", "0"]).run().says(&["CL_SUCCESS", "CL_FALSE", "DebugInfoNone"]);
}

#[test]
fn several_queries_stay_separate_even_with_a_mistake_among_them() {
    for (queries, known) in [
        (["-30", "-5", "rgba"], [true, true, true]),
        (["-30", "invalid_valu", "rgba"], [true, false, true]),
        (["CL_INVALID_VALUE", "zzzz", "yyyy"], [true, false, false]),
        (["clFinish", "rgba", "clFlush"], [true, true, true]),
        (["clFinish: -5", "OpenCL error -30", "-11"], [true, true, true]),
    ] {
        let found: Vec<_> =
            results(&queries).iter().map(|it| json!([it["query"], it["known"]])).collect();
        let expected: Vec<_> = queries.iter().zip(known).map(|pair| json!(pair)).collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn a_pasted_text_may_have_several_lines() {
    let text = "Device creation failed: -19.\nclFinish: -5\nclFinish: -5\nclFlush: -36\n";
    let functions: Vec<_> = results(&[text]).iter().map(|it| it["function"].clone()).collect();
    assert_eq!(functions, ["clFinish", "clFlush"]);

    clnames(&["the task ended with exit status: -6"]).run().exits(1).says(&["No OpenCL error"]);
    clnames(&["Device creation failed: -19."]).run().exits(0).says(&["does not mention OpenCL"]);
}

#[test]
fn a_pasted_line_that_does_not_mention_opencl_gets_a_note() {
    let has_note = |line| clnames(&[line]).ok().contains("does not mention OpenCL");
    for line in ["client error -5", "could not close the cluster: error -5"] {
        assert!(has_note(line), "{line}");
    }
    for line in
        ["OpenCL error -5", "ocl_run: error -5", "blur.cl: error -5", "got CL_INVALID_VALUE"]
    {
        assert!(!has_note(line), "{line}");
    }
}

/// Windows limits a whole command line to 32,767 characters.
#[cfg(not(windows))]
#[test]
fn a_pasted_text_may_have_up_to_64_kib() {
    let longest = ".".repeat(64 * 1024 - "clFinish: -5".len()) + "clFinish: -5";
    clnames(&[&longest]).run().exits(0).says(&["CL_OUT_OF_RESOURCES"]);
    clnames(&[&longest, "x"]).run().exits(2).says(&["limit of 64 KiB", "clnames log"]);
}

#[test]
fn codes_from_outside_khronos_do_not_change_the_exit_status() {
    let position = |text: &str, part| text.find(part).unwrap();
    let bare = clnames(&["-1011"]).ok();
    assert!(position(&bare, "DX9") < position(&bare, "CLBlastInsufficientMemoryA"));
    let named = clnames(&["clblasSgemm returned -1011"]).ok();
    assert!(named.starts_with("clblasInsufficientMemMatA") && named.contains("DX9"), "{named}");
    clnames(&["4097"]).run().exits(0).says(&["CL_DEVICE_VENDOR_ID", "CLFFT_NOTIMPLEMENTED"]);

    clnames(&["0xFFFFD8F1"]).run().exits(1).says(&["NVIDIA", "reported by users"]);
    let result = &results(&["clfft_invalid_plan"])[0];
    let other = &result["others"][0];
    assert_eq!(
        json!([result["known"], other["source"], other["value"]]),
        json!([false, "clFFT", 4102])
    );
}

#[test]
fn an_unregistered_query_is_named_but_is_no_error() {
    for query in [
        &["0x4008"][..],
        &["device_pci_bus_id_nv"],
        &["CL_DEVICE_PCI_BUS_NV"],
        &["--as", "cl_device_info", "0x4008"],
    ] {
        clnames(query).run().exits(1).says(&["CL_DEVICE_PCI_BUS_ID_NV"]);
    }
    clnames(&["search", "pci", "bus"]).run().exits(0).says(&["CL_DEVICE_PCI_BUS_ID_NV"]);
    assert_eq!(results(&["0x4008", "clGetDeviceInfo"]).len(), 2);
    let log =
        clnames(&["log"]).feed(b"clGetDeviceInfo(CL_DEVICE_PCI_BUS_ID_NV) failed: -30").stdout;
    assert!(log.contains("^ CL_INVALID_VALUE") && !log.contains("NVIDIA"), "{log}");
}

#[test]
fn an_unknown_number_in_a_vendors_range_names_the_vendor() {
    clnames(&["-1103"]).run().exits(1).says(&["Qualcomm"]);
    clnames(&["clFinish failed with -1103"]).run().exits(1).says(&["Qualcomm", "clFinish.html"]);
    clnames(&["-100"]).run().exits(1).says(&["Khronos keeps for itself"]);
    clnames(&["0x400F"]).run().exits(1).says(&["NVIDIA"]);
}

#[test]
fn a_name_shows_where_it_comes_from() {
    let alias = "CL_INVALID_DX9_DEVICE_INTEL (cl_intel_dx9_media_sharing)";
    clnames(&["invalid_dx9_device_intel"]).run().says(&[alias]);
    clnames(&["list"]).run().says(&["cl_intel_dx9_media_sharing (alias)"]);
    let with_version = |it: &'static cl::Constant| Some((it.name(), it.deprecated_by()?));
    let (name, version) = cl::constants().iter().find_map(with_version).unwrap();
    clnames(&[name]).run().says(&[&format!("deprecated by {version}")]);

    let shared = cl::constants().iter().find(|it| it.origins().count() > 1).unwrap();
    let origins: Vec<_> = shared.origins().map(|origin| origin.to_string()).collect();
    clnames(&[shared.name()]).run().says(&[&origins.join(", ")]);

    for name in ["CL_RGBA", "CL_DEVICE_UUID", "CL_KHRONOS_VENDOR_ID_POCL"] {
        let has_note = clnames(&[name]).ok().contains("not in the pinned headers");
        assert_eq!(has_note, !cl::by_name(name).unwrap().is_in_headers(), "{name}");
    }
}

#[test]
fn the_unknown_exits_with_1_and_gets_help() {
    clnames(&["-30", "-77777"]).run().exits(1).says(&["CL_INVALID_VALUE", clnames::OPENCL_HEADERS]);
    clnames(&["CL_INVALID_WORKGROUP_SIZE"])
        .run()
        .exits(1)
        .says(&["Did you mean CL_INVALID_WORK_GROUP_SIZE"]);
    clnames(&["99999999999999999999999"]).run().exits(1).says(&["64 bits"]);
    clnames(&["1001"]).run().exits(1).says(&["-1001 is CL_PLATFORM_NOT_FOUND_KHR"]);
    assert!(clnames(&["11"]).ok().starts_with("If the minus sign was lost: -11 is CL_BUILD_"));
}

#[test]
fn tables_are_aligned_and_search_reads_descriptions() {
    let table = clnames(&["list"]).ok();
    assert_eq!(table.lines().count(), Status::type_info().members().len() + 1);
    assert!(table.lines().skip(1).all(|line| line.find("CL_") == table.find("NAME")), "{table}");

    let description = Status::PlatformNotFoundKhr.description().unwrap();
    clnames(&["search", description]).run().exits(0).says(&["CL_PLATFORM_NOT_FOUND_KHR"]);
    clnames(&["search", "zzzz"]).run().exits(1).says(&["nothing matches"]);
    assert_eq!(
        json(&["--json", "list", "cl_filter_mode"])["entries"][1]["name"],
        "CL_FILTER_LINEAR"
    );
    assert_eq!(json(&["list", "types", "--json"])["types"][0]["name"], "status");
}

#[test]
fn search_puts_the_best_matches_first_and_version_macros_last() {
    let found = json(&["search", "work", "group", "--json"]);
    let entries = found["entries"].as_array().unwrap().iter();
    let names: Vec<_> = entries.map(|entry| entry["name"].as_str().unwrap()).collect();
    assert!(names[..3].contains(&"CL_INVALID_WORK_GROUP_SIZE"), "{names:?}");
    let first_macro = names.iter().position(|name| name.ends_with("_EXTENSION_VERSION")).unwrap();
    assert!(names[first_macro..].iter().all(|name| name.ends_with("_EXTENSION_VERSION")));
}
