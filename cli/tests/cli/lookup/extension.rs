//! Look-ups of functions and extensions.

use std::collections::BTreeSet;

use conformance::Run;
use serde_json::json;

use super::results;
use crate::{clnames, json};

#[test]
fn a_function_shows_its_origin_and_errors() {
    let function = clnames(&["clCreateSubBuffer"]).run().exits(0);
    function.says(&["OpenCL 1.1", "CL_INVALID_MEM_OBJECT", "clCreateSubBuffer.html"]);
    clnames(&["clCreateBufer"]).run().exits(1).says(&["Did you mean clCreateBuffer"]);
    clnames(&["search", "create", "subbuffer"]).run().exits(0).says(&["clCreateSubBuffer"]);
    assert_eq!(json(&["search", "clFlush", "--json"])["functions"][0]["name"], "clFlush");
    assert_eq!(
        clnames(&["list", "functions"]).ok().lines().count(),
        clnames::api::functions().len() + 1
    );
}

#[test]
fn a_function_says_if_it_is_in_beta_or_has_no_list() {
    clnames(&["clGetSVMPointerInfoKHR"]).run().exits(0).says(&["cl_khr_unified_svm (beta)"]);
    clnames(&["clImportMemoryARM"]).run().exits(0).says(&["clnames has no list"]);
    let listed = &results(&["-30", "clDeviceMemAllocINTEL"])[0];
    assert_eq!(listed["notes"], json!([]));
}

#[test]
fn an_extension_lists_its_errors_constants_and_functions() {
    let text = clnames(&["CL_KHR_GL_SHARING"]).ok();
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    for row in [
        &["cl_khr_gl_sharing"][..],
        &["CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR", "-1000", "status"],
        &["CL_GL_CONTEXT_KHR", "0x2008", "cl_context_properties"],
        &["clCreateFromGLBuffer", "function"],
    ] {
        assert!(rows.contains(&row.to_vec()), "{row:?} is not in\n{text}");
    }

    // Intel's errors are aliases of those of Khronos, and the query is also in the core.
    let answers = results(&["cl_intel_dx9_media_sharing", "cl_khr_fp64"]);
    assert_eq!(answers[0]["extension"]["errors"][0], "CL_INVALID_DX9_DEVICE_INTEL");
    assert!(answers[1]["extension"]["constants"].to_string().contains("DOUBLE_FP_CONFIG"));
}

#[test]
fn the_macro_for_an_extensions_name_leads_to_that_extension() {
    let name = "CL_KHR_FP16_EXTENSION_NAME";
    clnames(&[name]).run().exits(0).says(&[name, "\"cl_khr_fp16\""]);
    let extension = &results(&[&name.to_lowercase()])[0]["extension"];
    assert_eq!([&extension["name"], &extension["name_macro"]], ["cl_khr_fp16", name]);
    clnames(&["CL_KHR_EXTERNAL_MEMORY_DX_EXTENSION_NAME"]).run().exits(0).says(&["v2024.10.24"]);
}

#[test]
fn only_an_extension_with_no_names_is_said_to_add_nothing() {
    clnames(&["cl_khr_int64_base_atomics"]).run().exits(0).says(&["adds nothing to the host API"]);
    let half = clnames(&["cl_khr_fp16"]).run().exits(0).says(&["CL_DEVICE_HALF_FP_CONFIG"]);
    assert!(!half.stdout.contains("adds nothing"));
    clnames(&["cl_khr_no_such_thing"]).run().exits(1);
}

#[test]
fn every_origin_that_is_an_extension_can_be_looked_up() {
    let export = json(&["export", "json"]);
    let entries = export.as_object().unwrap().values().filter_map(|it| it.as_array()).flatten();
    let origins: BTreeSet<_> = entries.filter_map(|entry| entry["origin"].as_str()).collect();
    let names: Vec<_> = origins.into_iter().filter(|it| !it.starts_with("OpenCL ")).collect();
    let answers = results(&names);
    assert!(names.len() > 100 && answers.len() == names.len());
    for (name, answer) in names.iter().zip(answers) {
        assert_eq!(answer["extension"]["name"], *name);
    }
}

#[test]
fn a_value_that_changed_its_name_shows_both_with_their_sources() {
    for arguments in [
        &["--as", "cl_command_buffer_state_khr", "2"][..],
        &["CL_COMMAND_BUFFER_STATE_PENDING_KHR"],
        &["CL_COMMAND_BUFFER_STATE_FINALIZED_KHR"],
    ] {
        let both = ["STATE_PENDING_KHR ", "STATE_FINALIZED_KHR in ", "OpenCL-Headers v"];
        let notes = results(arguments)[0]["notes"].to_string();
        assert!(both.iter().all(|part| notes.contains(part)), "{notes}");
    }
    for name in ["CL_DEVICE_UUID", "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR"] {
        assert_eq!(results(&[name])[0]["notes"], json!([]));
    }
}

#[test]
fn a_misspelt_extension_gets_a_suggestion() {
    clnames(&["cl_khr_gl_shareing"]).run().exits(1).says(&["Did you mean cl_khr_gl_sharing"]);
}
