//! Rust names, and which of several names for one value wins.

use std::collections::BTreeSet;

use super::{Project, values};
use crate::{
    decide::naming::{WRITTEN_IN_CL, member_name, type_name},
    model::{DebugSet, Scope},
};

#[test]
fn constants_lose_the_words_of_their_type() {
    for (ty, flags, name, expected) in [
        ("cl_device_info", false, "CL_DEVICE_NAME", "Name"),
        ("cl_device_info", false, "CL_DRIVER_VERSION", "DriverVersion"),
        (
            "cl_command_buffer_state_khr",
            false,
            "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR",
            "ExecutableKhr",
        ),
        ("cl_command_type", false, "CL_COMMAND_COMMAND_BUFFER_KHR", "CommandBufferKhr"),
        ("cl_queue_properties", false, "CL_QUEUE_PROPERTIES", "Properties"),
        ("cl_a_type_intel", false, "CL_A_TYPE_INTEL", "TypeIntel"),
        ("cl_layer_api_version", false, "CL_LAYER_API_VERSION_100", "Version100"),
        ("cl_channel_type", false, "CL_UNORM_INT_101010_2", "UnormInt101010_2"),
        ("cl_channel_order", false, "CL_sRGBx", "Srgbx"),
        ("cl_channel_order", false, "CL_3D", "Cl3d"),
        ("cl_device_info", false, "CL_DEVICE_SELF", "Self_"),
        ("cl_device_info", false, "CL_", "Cl"),
        ("cl_device_fp_config", true, "CL_FP_INF_NAN", "INF_NAN"),
        ("cl_device_type", true, "CL_DEVICE_TYPE_ALL", "ALL"),
    ] {
        assert_eq!(member_name(Scope::Constant, ty, flags, name), expected);
    }
}

#[test]
fn types_and_debug_names_follow_rusts_conventions() {
    let set = Scope::Set(DebugSet::all().next().unwrap());
    for (scope, name, expected) in [
        (Scope::Constant, "cl_d3d10_device_set_khr", "D3d10DeviceSetKhr"),
        (Scope::Constant, "cl_self", "Self_"),
        (set, "Instructions", "Instruction"),
        (set, "DebugInfoFlags", "Flags"),
        (set, "DebugOperation", "Operation"),
    ] {
        assert_eq!(type_name(scope, name), expected);
    }
    assert_eq!(member_name(set, "DebugInfoFlags", true, "FlagIsPublic"), "IS_PUBLIC");
    assert_eq!(member_name(set, "Instructions", false, "DebugModuleINTEL"), "DebugModuleIntel");
}

#[test]
fn a_type_never_takes_the_name_of_a_hand_written_one() {
    let header = "typedef cl_uint cl_version;\n/* cl_version */\n#define CL_A 1\n\
                  /* cl_filter_mode */\n#define CL_B 1";
    let rename = "[[rename]]\nname = 'cl_filter_mode'\nrust = 'Query'\nreason = ''";
    let model = Project::with_exceptions(rename).regen(header);
    let types = &model.family(Scope::Constant).unwrap().types;
    assert_eq!(Vec::from_iter(types.iter().map(|ty| &ty.rust_name)), ["Query_", "Version_"]);
}

#[test]
fn the_reserved_names_are_the_types_that_the_cl_module_mentions() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/cl/mod.rs");
    let source = std::fs::read_to_string(path).unwrap();
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_type =
        |word: &&str| word.starts_with(char::is_uppercase) && *word != word.to_uppercase();
    let types: BTreeSet<_> = code.flat_map(crate::text::words).filter(is_type).collect();
    assert_eq!(Vec::from_iter(types), WRITTEN_IN_CL, "update the list in decide/naming.rs");
}

#[test]
fn core_wins_a_new_value_then_khr_then_ext_and_a_deprecated_name_yields() {
    let model = Project::default().regen(
        "/* cl_device_info */\n#define CL_OLD 1 /* deprecated */\n#define CL_NEW 1\n#define CL_SAME 1\n---\n\
         #define cl_intel_a 1\n/* cl_device_info */\n#define CL_A_INTEL 2\n\
         #define cl_ext_a 1\n/* cl_device_info */\n#define CL_A_EXT 2\n\
         #define cl_khr_a 1\n/* cl_device_info */\n#define CL_A_KHR 2\n#define CL_B_KHR 1",
    );
    assert_eq!(
        values(&model, "cl_device_info"),
        ["New = Same = Old = BKhr", "AKhr = AExt = AIntel"]
    );
    let sections: Vec<_> = model.constant_table.iter().map(|section| &section.name).collect();
    assert_eq!(sections, ["core_api", "cl_khr", "cl_ext", "cl_intel"]);
}

#[test]
fn two_names_that_collide_in_rust_need_a_rename() {
    let header = "/* cl_filter_mode */\n#define CL_FILTER_LINEAR 1\n#define CL_LINEAR 2";
    let error = Project::default().decide(header, &[]).unwrap_err().to_string();
    assert!(error.starts_with("CL_FILTER_LINEAR and CL_LINEAR: both would be Linear"), "{error}");

    let project =
        Project::with_exceptions("[[rename]]\nname = 'CL_LINEAR'\nrust = 'Straight'\nreason = ''");
    assert_eq!(values(&project.regen(header), "cl_filter_mode"), ["Linear", "Straight"]);
}

#[test]
fn a_description_serves_the_aliases_of_a_status_but_not_a_name_that_replaces_it() {
    let description =
        |model: crate::model::Model| model.families[0].types[0].values[0].description.clone();
    let mut project = Project::default();
    project.curated.descriptions = toml::from_str("CL_B = 'Text.'").unwrap();
    let both = "#define CL_A -1\n#define CL_B -1";
    assert_eq!(description(project.preview(both)).as_deref(), Some("Text."));
    assert_eq!(description(project.bump("#define CL_B -1", "#define CL_A -1", "v2")), None);
}
