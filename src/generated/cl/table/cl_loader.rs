// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_loader_info"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_LOADER_INFO_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_loader_info"),
        types: &["cl_icdl_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_ICDL_OCL_VERSION", 1),
            ("CL_ICDL_VERSION", 2),
            ("CL_ICDL_NAME", 3),
            ("CL_ICDL_VENDOR", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_loader_layers"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_layer.h"),
        names: &[("CL_LOADER_LAYERS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_loader_layers"),
        types: &["cl_layer_info"],
        raw_type: "u32",
        header: Some("CL/cl_layer.h"),
        four_hex_digits: true,
        names: &[("CL_LAYER_API_VERSION", 0x4240), ("CL_LAYER_NAME", 0x4241)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_loader_layers"),
        types: &["cl_layer_api_version"],
        raw_type: "u32",
        header: Some("CL/cl_layer.h"),
        names: &[("CL_LAYER_API_VERSION_100", 100)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_loader_layers"),
        types: &["cl_layer_properties"],
        raw_type: "u64",
        names: &[("CL_LAYER_PROPERTIES_LIST_END", 0)],
        ..Group::PLAIN
    },
];
