// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_nv_device_attribute_query"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_nv_device_attribute_query"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", 0x4000),
            ("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV", 0x4001),
            ("CL_DEVICE_REGISTERS_PER_BLOCK_NV", 0x4002),
            ("CL_DEVICE_WARP_SIZE_NV", 0x4003),
            ("CL_DEVICE_GPU_OVERLAP_NV", 0x4004),
            ("CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV", 0x4005),
            ("CL_DEVICE_INTEGRATED_MEMORY_NV", 0x4006),
        ],
        ..Group::PLAIN
    },
];
