// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION", 0x9007)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR", 0x12A9),
            ("CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR", 0x129A),
            ("CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR", 0x12AA),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_device_command_buffer_capabilities_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[
            ("CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR", 1),
            ("CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_device_command_buffer_capabilities_khr"],
        other_origins: &[Origin::Extension("cl_khr_command_buffer_mutable_dispatch")],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR", 4)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_command_buffer_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_COMMAND_BUFFER_FLAGS_KHR", 0x1293)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_command_buffer_flags_khr"],
        other_origins: &[Origin::Extension("cl_khr_command_buffer_mutable_dispatch")],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_command_buffer_info_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_BUFFER_QUEUES_KHR", 0x1294),
            ("CL_COMMAND_BUFFER_NUM_QUEUES_KHR", 0x1295),
            ("CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR", 0x1296),
            ("CL_COMMAND_BUFFER_STATE_KHR", 0x1297),
            ("CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR", 0x1298),
            ("CL_COMMAND_BUFFER_CONTEXT_KHR", 0x1299),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_command_buffer_state_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[
            ("CL_COMMAND_BUFFER_STATE_RECORDING_KHR", 0),
            ("CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR", 1),
            ("CL_COMMAND_BUFFER_STATE_PENDING_KHR", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_COMMAND_COMMAND_BUFFER_KHR", 0x12A8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_multi_device"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION", 0x9002)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_multi_device"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR", 0x908)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_multi_device"),
        types: &["cl_platform_command_buffer_capabilities_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[
            ("CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR", 1),
            ("CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR", 2),
            ("CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_multi_device"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR", 0x12AB),
            ("CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR", 0x12AC),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_multi_device"),
        types: &["cl_device_command_buffer_capabilities_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR", 16)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_multi_device"),
        types: &["cl_command_buffer_flags_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR", 4)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION", 0x9003)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_command_buffer_flags_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_COMMAND_BUFFER_MUTABLE_KHR", 2)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR", 0x12B0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_command_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR", 0x12B1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_mutable_dispatch_fields_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[
            ("CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR", 1),
            ("CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR", 2),
            ("CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR", 4),
            ("CL_MUTABLE_DISPATCH_ARGUMENTS_KHR", 8),
            ("CL_MUTABLE_DISPATCH_EXEC_INFO_KHR", 16),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_mutable_command_info_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR", 0x12A0),
            ("CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR", 0x12A1),
            ("CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR", 0x12AD),
            ("CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR", 0x12A2),
            ("CL_MUTABLE_DISPATCH_KERNEL_KHR", 0x12A3),
            ("CL_MUTABLE_DISPATCH_DIMENSIONS_KHR", 0x12A4),
            ("CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR", 0x12A5),
            ("CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR", 0x12A6),
            ("CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR", 0x12A7),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_command_buffer_update_type_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_command_buffer_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR", 0x12B7)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_command_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_MUTABLE_DISPATCH_ASSERTS_KHR", 0x12B8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_mutable_dispatch_asserts_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_fp64"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_FP64_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_fp16"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_FP16_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_fp16"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_HALF_FP_CONFIG", 0x1033)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_icd"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_ICD_EXTENSION_VERSION", 0x800000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_icd"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_PLATFORM_ICD_SUFFIX_KHR", 0x920)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_icd"),
        types: &[],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ICD2_TAG_KHR", 0x4F50454E434C3331)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_il_program"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_IL_PROGRAM_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_il_program"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_IL_VERSION_KHR", 0x105B)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_il_program"),
        types: &["cl_program_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_PROGRAM_IL_KHR", 0x1169)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_image2d_from_buffer"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_image2d_from_buffer"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR", 0x104A),
            ("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR", 0x104B),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_initialize_memory"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_initialize_memory"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_MEMORY_INITIALIZE_KHR", 0x2030)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_initialize_memory"),
        types: &["cl_context_memory_initialize_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR", 1),
            ("CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_terminate_context"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_terminate_context"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_TERMINATE_CAPABILITY_KHR", 0x2031)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_terminate_context"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_TERMINATE_KHR", 0x2032)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_terminate_context"),
        types: &["cl_device_terminate_capability_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spir"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SPIR_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spir"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_SPIR_VERSIONS", 0x40E0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spir"),
        types: &["cl_program_binary_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_PROGRAM_BINARY_TYPE_INTERMEDIATE", 0x40E1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_create_command_queue"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroups"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUPS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroups"),
        types: &["cl_kernel_sub_group_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR", 0x2033),
            ("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR", 0x2034),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_mipmap_image"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_mipmap_image"),
        types: &["cl_sampler_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_SAMPLER_MIP_FILTER_MODE_KHR", 0x1155),
            ("CL_SAMPLER_LOD_MIN_KHR", 0x1156),
            ("CL_SAMPLER_LOD_MAX_KHR", 0x1157),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_priority_hints"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_priority_hints"),
        types: &["cl_queue_properties", "cl_queue_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_PRIORITY_KHR", 0x1096)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_priority_hints"),
        types: &["cl_queue_priority_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_QUEUE_PRIORITY_HIGH_KHR", 1),
            ("CL_QUEUE_PRIORITY_MED_KHR", 2),
            ("CL_QUEUE_PRIORITY_LOW_KHR", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_throttle_hints"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_throttle_hints"),
        types: &["cl_queue_properties", "cl_queue_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_THROTTLE_KHR", 0x1097)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_throttle_hints"),
        types: &["cl_queue_throttle_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_QUEUE_THROTTLE_HIGH_KHR", 1),
            ("CL_QUEUE_THROTTLE_MED_KHR", 2),
            ("CL_QUEUE_THROTTLE_LOW_KHR", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_named_barrier"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_named_barrier"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR", 0x2035)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_extended_versioning"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION", 0x400000),
            ("CL_VERSION_MAJOR_BITS_KHR", 10),
            ("CL_VERSION_MINOR_BITS_KHR", 10),
            ("CL_VERSION_PATCH_BITS_KHR", 12),
            ("CL_VERSION_MAJOR_MASK_KHR", 0x3FF),
            ("CL_VERSION_MINOR_MASK_KHR", 0x3FF),
            ("CL_VERSION_PATCH_MASK_KHR", 0xFFF),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_extended_versioning"),
        types: &[],
        raw_type: "usize",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_NAME_VERSION_MAX_NAME_SIZE_KHR", 64)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_extended_versioning"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PLATFORM_NUMERIC_VERSION_KHR", 0x906),
            ("CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR", 0x907),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_extended_versioning"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_NUMERIC_VERSION_KHR", 0x105E),
            ("CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR", 0x105F),
            ("CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR", 0x1060),
            ("CL_DEVICE_ILS_WITH_VERSION_KHR", 0x1061),
            ("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR", 0x1062),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_device_uuid"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_DEVICE_UUID_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_device_uuid"),
        types: &[],
        raw_type: "usize",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_UUID_SIZE_KHR", 16), ("CL_LUID_SIZE_KHR", 8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_device_uuid"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_UUID_KHR", 0x106A),
            ("CL_DRIVER_UUID_KHR", 0x106B),
            ("CL_DEVICE_LUID_VALID_KHR", 0x106C),
            ("CL_DEVICE_LUID_KHR", 0x106D),
            ("CL_DEVICE_NODE_MASK_KHR", 0x106E),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_pci_bus_info"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_pci_bus_info"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_PCI_BUS_INFO_KHR", 0x410F)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_suggested_local_work_size"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_integer_dot_product"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION", 0x800000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_integer_dot_product"),
        types: &["cl_device_integer_dot_product_capabilities_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR", 1),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_integer_dot_product"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR", 0x1073),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR", 0x1074),
            (
                "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
                0x1075,
            ),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION", 0x400001)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR", 0x2044)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR", 0x204F),
            (
                "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
                0x2052,
            ),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &["cl_mem_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_DEVICE_HANDLE_LIST_KHR", 0x2051)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &["cl_mem_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MEM_DEVICE_HANDLE_LIST_END_KHR", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR", 0x2047),
            ("CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR", 0x2048),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_dma_buf"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_dma_buf"),
        types: &["cl_external_memory_handle_type_khr", "cl_mem_properties"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR", 0x2067)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_opaque_fd"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_opaque_fd"),
        types: &["cl_external_memory_handle_type_khr", "cl_mem_properties"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR", 0x2060)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_win32"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION", 0x401000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_win32"),
        types: &["cl_external_memory_handle_type_khr", "cl_mem_properties"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR", 0x2061),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2062),
            ("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2069),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION", 0x400001)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR", 0x2037),
            ("CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", 0x2038),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR", 0x204D),
            ("CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", 0x204E),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore"),
        types: &["cl_semaphore_info_khr", "cl_semaphore_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR", 0x203F)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore"),
        types: &["cl_semaphore_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore"),
        types: &["cl_semaphore_info_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_SEMAPHORE_EXPORTABLE_KHR", 0x2054)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_dx_fence"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION", 0x9000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_dx_fence"),
        types: &["cl_external_semaphore_handle_type_khr", "cl_semaphore_properties_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[("CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR", 0x2059)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_opaque_fd"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_opaque_fd"),
        types: &["cl_external_semaphore_handle_type_khr", "cl_semaphore_properties_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR", 0x2055)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_sync_fd"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_sync_fd"),
        types: &["cl_external_semaphore_handle_type_khr", "cl_semaphore_properties_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_SEMAPHORE_HANDLE_SYNC_FD_KHR", 0x2058)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_win32"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        names: &[("CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION", 0x9001)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_semaphore_win32"),
        types: &["cl_external_semaphore_handle_type_khr", "cl_semaphore_properties_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR", 0x2056),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR", 0x2057),
            ("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR", 0x2068),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SEMAPHORE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &["cl_semaphore_type_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_SEMAPHORE_TYPE_BINARY_KHR", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_PLATFORM_SEMAPHORE_TYPES_KHR", 0x2036)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_SEMAPHORE_TYPES_KHR", 0x204C)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &["cl_semaphore_info_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_SEMAPHORE_CONTEXT_KHR", 0x2039),
            ("CL_SEMAPHORE_REFERENCE_COUNT_KHR", 0x203A),
            ("CL_SEMAPHORE_PROPERTIES_KHR", 0x203B),
            ("CL_SEMAPHORE_PAYLOAD_KHR", 0x203C),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &["cl_semaphore_info_khr", "cl_semaphore_properties_khr"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_SEMAPHORE_TYPE_KHR", 0x203D),
            ("CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR", 0x2053),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &["cl_semaphore_properties_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_semaphore"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_SEMAPHORE_WAIT_KHR", 0x2042),
            ("CL_COMMAND_SEMAPHORE_SIGNAL_KHR", 0x2043),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_depth_images"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_3d_image_writes"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_async_work_group_copy_fence"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_byte_addressable_store"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_device_enqueue_local_arg_types"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_expect_assume"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_extended_async_copies"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_extended_bit_ops"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_global_int32_base_atomics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_global_int32_extended_atomics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_int64_base_atomics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_int64_extended_atomics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_kernel_clock"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_kernel_clock"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR", 0x1076)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_kernel_clock"),
        types: &["cl_device_kernel_clock_capabilities_khr"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR", 1),
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR", 2),
            ("CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_local_int32_base_atomics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_local_int32_extended_atomics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_mipmap_image_writes"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_select_fprounding_mode"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spirv_extended_debug_info"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spirv_linkonce_odr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spirv_no_integer_wrap_decoration"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION", 0x400000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spirv_queries"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_spirv_queries"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR", 0x12B9),
            ("CL_DEVICE_SPIRV_EXTENSIONS_KHR", 0x12BA),
            ("CL_DEVICE_SPIRV_CAPABILITIES_KHR", 0x12BB),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_srgb_image_writes"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_ballot"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_clustered_reduce"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_extended_types"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_non_uniform_arithmetic"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_non_uniform_vote"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_rotate"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_shuffle"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_subgroup_shuffle_relative"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_work_group_uniform_arithmetic"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        names: &[("CL_KHR_GL_SHARING_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_sharing"),
        types: &["cl_gl_context_info"],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR", 0x2006),
            ("CL_DEVICES_FOR_GL_CONTEXT_KHR", 0x2007),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_sharing"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_GL_CONTEXT_KHR", 0x2008),
            ("CL_EGL_DISPLAY_KHR", 0x2009),
            ("CL_GLX_DISPLAY_KHR", 0x200A),
            ("CL_WGL_HDC_KHR", 0x200B),
            ("CL_CGL_SHAREGROUP_KHR", 0x200C),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_sharing"),
        types: &["cl_gl_object_type"],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_GL_OBJECT_BUFFER", 0x2000),
            ("CL_GL_OBJECT_TEXTURE2D", 0x2001),
            ("CL_GL_OBJECT_TEXTURE3D", 0x2002),
            ("CL_GL_OBJECT_RENDERBUFFER", 0x2003),
            ("CL_GL_OBJECT_TEXTURE2D_ARRAY", 0x200E),
            ("CL_GL_OBJECT_TEXTURE1D", 0x200F),
            ("CL_GL_OBJECT_TEXTURE1D_ARRAY", 0x2010),
            ("CL_GL_OBJECT_TEXTURE_BUFFER", 0x2011),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_sharing"),
        types: &["cl_gl_texture_info"],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[("CL_GL_TEXTURE_TARGET", 0x2004), ("CL_GL_MIPMAP_LEVEL", 0x2005)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_event"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        names: &[("CL_KHR_GL_EVENT_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_event"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[("CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR", 0x200D)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_depth_images"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        names: &[("CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_depth_images"),
        types: &["cl_channel_order"],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[("CL_DEPTH_STENCIL", 0x10BE)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_depth_images"),
        types: &["cl_channel_type"],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[("CL_UNORM_INT24", 0x10DF)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_msaa_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        names: &[("CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_gl_msaa_sharing"),
        types: &["cl_gl_texture_info"],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        four_hex_digits: true,
        names: &[("CL_GL_NUM_SAMPLES", 0x2012)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        names: &[("CL_KHR_D3D10_SHARING_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &["cl_d3d10_device_source_khr"],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        four_hex_digits: true,
        names: &[("CL_D3D10_DEVICE_KHR", 0x4010), ("CL_D3D10_DXGI_ADAPTER_KHR", 0x4011)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &["cl_d3d10_device_set_khr"],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PREFERRED_DEVICES_FOR_D3D10_KHR", 0x4012),
            ("CL_ALL_DEVICES_FOR_D3D10_KHR", 0x4013),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_d3d10.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_D3D10_DEVICE_KHR", 0x4014)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &["cl_context_info"],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR", 0x402C)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_D3D10_RESOURCE_KHR", 0x4015)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_D3D10_SUBRESOURCE_KHR", 0x4016)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d10_sharing"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR", 0x4017),
            ("CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR", 0x4018),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        names: &[("CL_KHR_D3D11_SHARING_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &["cl_d3d11_device_source_khr"],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        four_hex_digits: true,
        names: &[("CL_D3D11_DEVICE_KHR", 0x4019), ("CL_D3D11_DXGI_ADAPTER_KHR", 0x401A)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &["cl_d3d11_device_set_khr"],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PREFERRED_DEVICES_FOR_D3D11_KHR", 0x401B),
            ("CL_ALL_DEVICES_FOR_D3D11_KHR", 0x401C),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_d3d11.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_D3D11_DEVICE_KHR", 0x401D)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &["cl_context_info"],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR", 0x402D)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_D3D11_RESOURCE_KHR", 0x401E)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_D3D11_SUBRESOURCE_KHR", 0x401F)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_d3d11_sharing"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR", 0x4020),
            ("CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR", 0x4021),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_dx9_media_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        names: &[("CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_dx9_media_sharing"),
        types: &["cl_dx9_media_adapter_type_khr"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_ADAPTER_D3D9_KHR", 0x2020),
            ("CL_ADAPTER_D3D9EX_KHR", 0x2021),
            ("CL_ADAPTER_DXVA_KHR", 0x2022),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_dx9_media_sharing"),
        types: &["cl_dx9_media_adapter_set_khr"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR", 0x2023),
            ("CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR", 0x2024),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_dx9_media_sharing"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_CONTEXT_ADAPTER_D3D9_KHR", 0x2025),
            ("CL_CONTEXT_ADAPTER_D3D9EX_KHR", 0x2026),
            ("CL_CONTEXT_ADAPTER_DXVA_KHR", 0x2027),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_dx9_media_sharing"),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR", 0x2028),
            ("CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR", 0x2029),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_dx9_media_sharing"),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_DX9_MEDIA_PLANE_KHR", 0x202A)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_dx9_media_sharing"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR", 0x202B),
            ("CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR", 0x202C),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_egl_image"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_egl.h"),
        names: &[("CL_KHR_EGL_IMAGE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_egl_image"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_egl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR", 0x202F),
            ("CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR", 0x202D),
            ("CL_COMMAND_RELEASE_EGL_OBJECTS_KHR", 0x202E),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_egl_event"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_egl.h"),
        names: &[("CL_KHR_EGL_EVENT_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_icd_unloadable"),
        types: &[],
        raw_type: "u32",
        names: &[("CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_icd_unloadable"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        four_hex_digits: true,
        names: &[("CL_PLATFORM_UNLOADABLE_KHR", 0x921)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_android_hardware_buffer"),
        types: &[],
        raw_type: "u32",
        beta: true,
        names: &[
            ("CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION", 0x9002),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_external_memory_android_hardware_buffer"),
        types: &["cl_external_memory_handle_type_khr", "cl_mem_properties"],
        raw_type: "u32",
        beta: true,
        four_hex_digits: true,
        names: &[("CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR", 0x2070)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_command_buffer_mutable_dispatch"),
        types: &["cl_command_buffer_state_khr"],
        raw_type: "u32",
        beta: true,
        names: &[("CL_COMMAND_BUFFER_STATE_FINALIZED_KHR", 2)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &[],
        raw_type: "u32",
        beta: true,
        names: &[("CL_KHR_UNIFIED_SVM_EXTENSION_VERSION", 0x9000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &["cl_platform_info"],
        raw_type: "u32",
        beta: true,
        four_hex_digits: true,
        names: &[("CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR", 0x909)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &["cl_device_info"],
        raw_type: "u32",
        beta: true,
        four_hex_digits: true,
        names: &[("CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR", 0x1077)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &["cl_svm_capabilities_khr"],
        raw_type: "u64",
        beta: true,
        names: &[
            ("CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR", 1),
            ("CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR", 2),
            ("CL_SVM_CAPABILITY_DEVICE_OWNED_KHR", 4),
            ("CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR", 8),
            ("CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR", 16),
            ("CL_SVM_CAPABILITY_HOST_OWNED_KHR", 32),
            ("CL_SVM_CAPABILITY_HOST_READ_KHR", 64),
            ("CL_SVM_CAPABILITY_HOST_WRITE_KHR", 128),
            ("CL_SVM_CAPABILITY_HOST_MAP_KHR", 0x100),
            ("CL_SVM_CAPABILITY_DEVICE_READ_KHR", 0x200),
            ("CL_SVM_CAPABILITY_DEVICE_WRITE_KHR", 0x400),
            ("CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR", 0x800),
            ("CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR", 0x1000),
            ("CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR", 0x2000),
            ("CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR", 0x4000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &["cl_svm_alloc_properties_khr"],
        raw_type: "u64",
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR", 0x2078),
            ("CL_SVM_ALLOC_ACCESS_FLAGS_KHR", 0x2079),
            ("CL_SVM_ALLOC_ALIGNMENT_KHR", 0x207A),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &["cl_svm_alloc_access_flags_khr"],
        raw_type: "u64",
        beta: true,
        names: &[
            ("CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR", 1),
            ("CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR", 2),
            ("CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR", 0x100),
            ("CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR", 0x200),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &["cl_svm_pointer_info_khr"],
        raw_type: "u32",
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_SVM_INFO_TYPE_INDEX_KHR", 0x2088),
            ("CL_SVM_INFO_CAPABILITIES_KHR", 0x2089),
            ("CL_SVM_INFO_PROPERTIES_KHR", 0x208A),
            ("CL_SVM_INFO_ACCESS_FLAGS_KHR", 0x208B),
            ("CL_SVM_INFO_BASE_PTR_KHR", 0x419B),
            ("CL_SVM_INFO_SIZE_KHR", 0x419C),
            ("CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR", 0x419D),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &["cl_kernel_exec_info"],
        raw_type: "u32",
        beta: true,
        four_hex_digits: true,
        names: &[("CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR", 0x11BB)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_khr_unified_svm"),
        types: &[],
        raw_type: "u64",
        beta: true,
        names: &[
            ("CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR", 0xF19),
            ("CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR", 0x1FD9),
            ("CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR", 0x46C1),
            ("CL_SVM_TYPE_MACRO_HOST_KHR", 0x46F9),
            ("CL_SVM_TYPE_MACRO_DEVICE_KHR", 0x4E05),
            ("CL_SVM_TYPE_MACRO_SYSTEM_KHR", 0x7FDB),
        ],
        ..Group::PLAIN
    },
];
