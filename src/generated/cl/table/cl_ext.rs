// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_ext_device_fission"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_DEVICE_FISSION_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_device_fission"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_PARENT_DEVICE_EXT", 0x4054),
            ("CL_DEVICE_PARTITION_TYPES_EXT", 0x4055),
            ("CL_DEVICE_AFFINITY_DOMAINS_EXT", 0x4056),
            ("CL_DEVICE_REFERENCE_COUNT_EXT", 0x4057),
            ("CL_DEVICE_PARTITION_STYLE_EXT", 0x4058),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_device_fission"),
        types: &["cl_device_partition_property_ext"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_PARTITION_EQUALLY_EXT", 0x4050),
            ("CL_DEVICE_PARTITION_BY_COUNTS_EXT", 0x4051),
            ("CL_DEVICE_PARTITION_BY_NAMES_EXT", 0x4052),
            ("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT", 0x4053),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_device_fission"),
        types: &["cl_device_partition_property_ext"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_AFFINITY_DOMAIN_L1_CACHE_EXT", 1),
            ("CL_AFFINITY_DOMAIN_L2_CACHE_EXT", 2),
            ("CL_AFFINITY_DOMAIN_L3_CACHE_EXT", 3),
            ("CL_AFFINITY_DOMAIN_L4_CACHE_EXT", 4),
            ("CL_AFFINITY_DOMAIN_NUMA_EXT", 16),
            ("CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT", 0x100),
            ("CL_PROPERTIES_LIST_END_EXT", 0),
            ("CL_PARTITION_BY_COUNTS_LIST_END_EXT", 0),
            ("CL_PARTITION_BY_NAMES_LIST_END_EXT", 0xFFFFFFFFFFFFFFFF),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_migrate_memobject"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_migrate_memobject"),
        types: &["cl_mem_migration_flags_ext"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MIGRATE_MEM_OBJECT_HOST_EXT", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_migrate_memobject"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_COMMAND_MIGRATE_MEM_OBJECT_EXT", 0x4040)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_cxx_for_opencl"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_cxx_for_opencl"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT", 0x4230)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_requirements_info"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION", 0x5000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_requirements_info"),
        types: &["cl_image_requirements_info_ext"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT", 0x1292),
            ("CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT", 0x1290),
            ("CL_IMAGE_REQUIREMENTS_SIZE_EXT", 0x12B2),
            ("CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT", 0x12B3),
            ("CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT", 0x12B4),
            ("CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT", 0x12B5),
            ("CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT", 0x12B6),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_from_buffer"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_from_buffer"),
        types: &["cl_image_requirements_info_ext"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT", 0x1291)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_float_atomics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_float_atomics"),
        types: &["cl_device_fp_atomic_capabilities_ext"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT", 1),
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT", 2),
            ("CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT", 4),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT", 0x10000),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT", 0x20000),
            ("CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT", 0x40000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_float_atomics"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT", 0x4231),
            ("CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT", 0x4232),
            ("CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT", 0x4233),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_raw10_raw12"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_raw10_raw12"),
        types: &["cl_channel_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_UNSIGNED_INT_RAW10_EXT", 0x10E3),
            ("CL_UNSIGNED_INT_RAW12_EXT", 0x10E4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_buffer_device_address"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION", 0x400002)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_buffer_device_address"),
        types: &["cl_mem_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT", 0x5000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_buffer_device_address"),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_DEVICE_ADDRESS_EXT", 0x5001)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_buffer_device_address"),
        types: &["cl_kernel_exec_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT", 0x5002)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_unorm_int_2_101010"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_unorm_int_2_101010"),
        types: &["cl_channel_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_UNORM_INT_2_101010_EXT", 0x10E5)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_unsigned_10x6_12x4_14x2"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_image_unsigned_10x6_12x4_14x2"),
        types: &["cl_channel_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_UNSIGNED_INT10X6_EXT", 0x10E6),
            ("CL_UNSIGNED_INT12X4_EXT", 0x10E7),
            ("CL_UNSIGNED_INT14X2_EXT", 0x10E8),
            ("CL_UNORM_INT10X6_EXT", 0x10E1),
            ("CL_UNORM_INT12X4_EXT", 0x10E9),
            ("CL_UNORM_INT14X2_EXT", 0x10EA),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_immutable_memory_objects"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_ext_immutable_memory_objects"),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MEM_IMMUTABLE_EXT", 64)],
        ..Group::PLAIN
    },
];
