// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_amd_device_attribute_query"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_amd_device_attribute_query"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_PROFILING_TIMER_OFFSET_AMD", 0x4036),
            ("CL_DEVICE_TOPOLOGY_AMD", 0x4037),
            ("CL_DEVICE_BOARD_NAME_AMD", 0x4038),
            ("CL_DEVICE_GLOBAL_FREE_MEMORY_AMD", 0x4039),
            ("CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD", 0x4040),
            ("CL_DEVICE_SIMD_WIDTH_AMD", 0x4041),
            ("CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD", 0x4042),
            ("CL_DEVICE_WAVEFRONT_WIDTH_AMD", 0x4043),
            ("CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD", 0x4044),
            ("CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD", 0x4045),
            ("CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD", 0x4046),
            ("CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD", 0x4047),
            ("CL_DEVICE_LOCAL_MEM_BANKS_AMD", 0x4048),
            ("CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD", 0x4049),
            ("CL_DEVICE_GFXIP_MAJOR_AMD", 0x404A),
            ("CL_DEVICE_GFXIP_MINOR_AMD", 0x404B),
            ("CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD", 0x404C),
            ("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD", 0x4030),
            ("CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD", 0x4031),
            ("CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD", 0x4033),
            ("CL_DEVICE_PCIE_ID_AMD", 0x4034),
        ],
        ..Group::PLAIN
    },
];
