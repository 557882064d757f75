// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_device_command_buffer_capabilities_khr"],
        raw_type: "u64",
        removed_in: Some("v2025.06.13"),
        names: &[("CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR", 8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_dx"),
        types: &["cl_external_memory_handle_type_khr", "cl_mem_properties"],
        raw_type: "u32",
        four_hex_digits: true,
        removed_in: Some("v2024.10.24"),
        names: &[
            ("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR", 0x2063),
            ("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR", 0x2064),
            ("CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR", 0x2065),
            ("CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR", 0x2066),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_mutable_command_info_khr"],
        raw_type: "u32",
        four_hex_digits: true,
        removed_in: Some("v2024.10.24"),
        names: &[("CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR", 0x12A2)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_command_buffer_structure_type_khr"],
        raw_type: "u32",
        removed_in: Some("v2024.10.24"),
        names: &[("CL_STRUCTURE_TYPE_MUTABLE_BASE_CONFIG_KHR", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_command_buffer_state_khr"],
        raw_type: "u32",
        removed_in: Some("v2023.12.14"),
        names: &[("CL_COMMAND_BUFFER_STATE_INVALID_KHR", 3)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &["cl_mem_properties"],
        raw_type: "u64",
        removed_in: Some("v2023.12.14"),
        names: &[("CL_DEVICE_HANDLE_LIST_END_KHR", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &["cl_mem_properties"],
        raw_type: "u64",
        four_hex_digits: true,
        removed_in: Some("v2023.12.14"),
        names: &[("CL_DEVICE_HANDLE_LIST_KHR", 0x2051)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        four_hex_digits: true,
        removed_in: Some("v2020.12.18"),
        names: &[("CL_DEVICE_DEVICE_ENQUEUE_SUPPORT", 0x1070)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_device_atomic_capabilities"],
        raw_type: "u64",
        removed_in: Some("v2020.06.16"),
        names: &[("CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES", 64)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        four_hex_digits: true,
        removed_in: Some("v2020.06.16"),
        names: &[
            ("CL_DEVICE_MAX_WRITE_IMAGE3D_ARGS", 0x1067),
            ("CL_DEVICE_OPENCL_C_VERSIONS", 0x1066),
        ],
        ..Group::PLAIN
    },
];
