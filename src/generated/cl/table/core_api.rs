// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Core(3, 0),
        types: &[],
        raw_type: "usize",
        header: Some("CL/cl.h"),
        names: &[("CL_NAME_VERSION_MAX_NAME_SIZE", 64)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_bool"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[("CL_FALSE", 0), ("CL_TRUE", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_bool"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[("CL_BLOCKING", 1), ("CL_NON_BLOCKING", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PLATFORM_PROFILE", 0x900),
            ("CL_PLATFORM_VERSION", 0x901),
            ("CL_PLATFORM_NAME", 0x902),
            ("CL_PLATFORM_VENDOR", 0x903),
            ("CL_PLATFORM_EXTENSIONS", 0x904),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 1),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_PLATFORM_HOST_TIMER_RESOLUTION", 0x905)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_platform_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PLATFORM_NUMERIC_VERSION", 0x906),
            ("CL_PLATFORM_EXTENSIONS_WITH_VERSION", 0x907),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_type"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_DEVICE_TYPE_DEFAULT", 1),
            ("CL_DEVICE_TYPE_CPU", 2),
            ("CL_DEVICE_TYPE_GPU", 4),
            ("CL_DEVICE_TYPE_ACCELERATOR", 8),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_type"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_DEVICE_TYPE_CUSTOM", 16)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_type"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_DEVICE_TYPE_ALL", 0xFFFFFFFF)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_TYPE", 0x1000),
            ("CL_DEVICE_VENDOR_ID", 0x1001),
            ("CL_DEVICE_MAX_COMPUTE_UNITS", 0x1002),
            ("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS", 0x1003),
            ("CL_DEVICE_MAX_WORK_GROUP_SIZE", 0x1004),
            ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR", 0x1006),
            ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT", 0x1007),
            ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT", 0x1008),
            ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG", 0x1009),
            ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT", 0x100A),
            ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE", 0x100B),
            ("CL_DEVICE_MAX_CLOCK_FREQUENCY", 0x100C),
            ("CL_DEVICE_ADDRESS_BITS", 0x100D),
            ("CL_DEVICE_MAX_READ_IMAGE_ARGS", 0x100E),
            ("CL_DEVICE_MAX_WRITE_IMAGE_ARGS", 0x100F),
            ("CL_DEVICE_MAX_MEM_ALLOC_SIZE", 0x1010),
            ("CL_DEVICE_IMAGE2D_MAX_WIDTH", 0x1011),
            ("CL_DEVICE_IMAGE2D_MAX_HEIGHT", 0x1012),
            ("CL_DEVICE_IMAGE3D_MAX_WIDTH", 0x1013),
            ("CL_DEVICE_IMAGE3D_MAX_HEIGHT", 0x1014),
            ("CL_DEVICE_IMAGE3D_MAX_DEPTH", 0x1015),
            ("CL_DEVICE_IMAGE_SUPPORT", 0x1016),
            ("CL_DEVICE_MAX_PARAMETER_SIZE", 0x1017),
            ("CL_DEVICE_MAX_SAMPLERS", 0x1018),
            ("CL_DEVICE_MEM_BASE_ADDR_ALIGN", 0x1019),
            ("CL_DEVICE_SINGLE_FP_CONFIG", 0x101B),
            ("CL_DEVICE_GLOBAL_MEM_CACHE_TYPE", 0x101C),
            ("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", 0x101D),
            ("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE", 0x101E),
            ("CL_DEVICE_GLOBAL_MEM_SIZE", 0x101F),
            ("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", 0x1020),
            ("CL_DEVICE_MAX_CONSTANT_ARGS", 0x1021),
            ("CL_DEVICE_LOCAL_MEM_TYPE", 0x1022),
            ("CL_DEVICE_LOCAL_MEM_SIZE", 0x1023),
            ("CL_DEVICE_ERROR_CORRECTION_SUPPORT", 0x1024),
            ("CL_DEVICE_PROFILING_TIMER_RESOLUTION", 0x1025),
            ("CL_DEVICE_ENDIAN_LITTLE", 0x1026),
            ("CL_DEVICE_AVAILABLE", 0x1027),
            ("CL_DEVICE_COMPILER_AVAILABLE", 0x1028),
            ("CL_DEVICE_EXECUTION_CAPABILITIES", 0x1029),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", 0x102A)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_NAME", 0x102B),
            ("CL_DEVICE_VENDOR", 0x102C),
            ("CL_DRIVER_VERSION", 0x102D),
            ("CL_DEVICE_PROFILE", 0x102E),
            ("CL_DEVICE_VERSION", 0x102F),
            ("CL_DEVICE_EXTENSIONS", 0x1030),
            ("CL_DEVICE_PLATFORM", 0x1031),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_info"],
        other_origins: &[Origin::Extension("cl_khr_fp64")],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_DOUBLE_FP_CONFIG", 0x1032)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF", 0x1034),
            ("CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR", 0x1036),
            ("CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT", 0x1037),
            ("CL_DEVICE_NATIVE_VECTOR_WIDTH_INT", 0x1038),
            ("CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG", 0x1039),
            ("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", 0x103A),
            ("CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE", 0x103B),
            ("CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF", 0x103C),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_LINKER_AVAILABLE", 0x103E),
            ("CL_DEVICE_BUILT_IN_KERNELS", 0x103F),
            ("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE", 0x1040),
            ("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE", 0x1041),
            ("CL_DEVICE_PARENT_DEVICE", 0x1042),
            ("CL_DEVICE_PARTITION_MAX_SUB_DEVICES", 0x1043),
            ("CL_DEVICE_PARTITION_PROPERTIES", 0x1044),
            ("CL_DEVICE_PARTITION_AFFINITY_DOMAIN", 0x1045),
            ("CL_DEVICE_PARTITION_TYPE", 0x1046),
            ("CL_DEVICE_REFERENCE_COUNT", 0x1047),
            ("CL_DEVICE_PREFERRED_INTEROP_USER_SYNC", 0x1048),
            ("CL_DEVICE_PRINTF_BUFFER_SIZE", 0x1049),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_IMAGE_PITCH_ALIGNMENT", 0x104A),
            ("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT", 0x104B),
            ("CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", 0x104C),
            ("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", 0x104D),
            ("CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES", 0x104E),
            ("CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE", 0x104F),
            ("CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE", 0x1050),
            ("CL_DEVICE_MAX_ON_DEVICE_QUEUES", 0x1051),
            ("CL_DEVICE_MAX_ON_DEVICE_EVENTS", 0x1052),
            ("CL_DEVICE_SVM_CAPABILITIES", 0x1053),
            ("CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE", 0x1054),
            ("CL_DEVICE_MAX_PIPE_ARGS", 0x1055),
            ("CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS", 0x1056),
            ("CL_DEVICE_PIPE_MAX_PACKET_SIZE", 0x1057),
            ("CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT", 0x1058),
            ("CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT", 0x1059),
            ("CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT", 0x105A),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 1),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_IL_VERSION", 0x105B),
            ("CL_DEVICE_MAX_NUM_SUB_GROUPS", 0x105C),
            ("CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", 0x105D),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_NUMERIC_VERSION", 0x105E),
            ("CL_DEVICE_EXTENSIONS_WITH_VERSION", 0x1060),
            ("CL_DEVICE_ILS_WITH_VERSION", 0x1061),
            ("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION", 0x1062),
            ("CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", 0x1063),
            ("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES", 0x1064),
            ("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", 0x1065),
            ("CL_DEVICE_OPENCL_C_ALL_VERSIONS", 0x1066),
            ("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", 0x1067),
            ("CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", 0x1068),
            ("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", 0x1069),
            ("CL_DEVICE_OPENCL_C_FEATURES", 0x106F),
            ("CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", 0x1070),
            ("CL_DEVICE_PIPE_SUPPORT", 0x1071),
            ("CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", 0x1072),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_fp_config"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_FP_DENORM", 1),
            ("CL_FP_INF_NAN", 2),
            ("CL_FP_ROUND_TO_NEAREST", 4),
            ("CL_FP_ROUND_TO_ZERO", 8),
            ("CL_FP_ROUND_TO_INF", 16),
            ("CL_FP_FMA", 32),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_device_fp_config"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_FP_SOFT_FLOAT", 64)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_fp_config"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", 128)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_local_mem_type", "cl_device_mem_cache_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[("CL_NONE", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_mem_cache_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[("CL_READ_ONLY_CACHE", 1), ("CL_READ_WRITE_CACHE", 2)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_local_mem_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[("CL_LOCAL", 1), ("CL_GLOBAL", 2)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_exec_capabilities"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_EXEC_KERNEL", 1), ("CL_EXEC_NATIVE_KERNEL", 2)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_command_queue_properties"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", 1),
            ("CL_QUEUE_PROFILING_ENABLE", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_command_queue_properties"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_QUEUE_ON_DEVICE", 4), ("CL_QUEUE_ON_DEVICE_DEFAULT", 8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_context_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_CONTEXT_REFERENCE_COUNT", 0x1080),
            ("CL_CONTEXT_DEVICES", 0x1081),
            ("CL_CONTEXT_PROPERTIES", 0x1082),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_context_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_NUM_DEVICES", 0x1083)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_PLATFORM", 0x1084)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_INTEROP_USER_SYNC", 0x1085)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_partition_property"],
        raw_type: "isize",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_PARTITION_EQUALLY", 0x1086),
            ("CL_DEVICE_PARTITION_BY_COUNTS", 0x1087),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_partition_property"],
        raw_type: "isize",
        header: Some("CL/cl.h"),
        names: &[("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_partition_property"],
        raw_type: "isize",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN", 0x1088)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_device_affinity_domain"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_DEVICE_AFFINITY_DOMAIN_NUMA", 1),
            ("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE", 2),
            ("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE", 4),
            ("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE", 8),
            ("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE", 16),
            ("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE", 32),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_device_svm_capabilities"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", 1),
            ("CL_DEVICE_SVM_FINE_GRAIN_BUFFER", 2),
            ("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", 4),
            ("CL_DEVICE_SVM_ATOMICS", 8),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_command_queue_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_QUEUE_CONTEXT", 0x1090),
            ("CL_QUEUE_DEVICE", 0x1091),
            ("CL_QUEUE_REFERENCE_COUNT", 0x1092),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &[
            "cl_command_queue_info",
            "cl_queue_properties",
            "cl_queue_properties_khr",
        ],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_PROPERTIES", 0x1093)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &[
            "cl_command_queue_info",
            "cl_queue_properties",
            "cl_queue_properties_khr",
        ],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_SIZE", 0x1094)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 1),
        types: &["cl_command_queue_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_DEVICE_DEFAULT", 0x1095)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_command_queue_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_PROPERTIES_ARRAY", 0x1098)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_mem_flags", "cl_svm_mem_flags", "cl_svm_mem_flags_arm"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_MEM_READ_WRITE", 1),
            ("CL_MEM_WRITE_ONLY", 2),
            ("CL_MEM_READ_ONLY", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_MEM_USE_HOST_PTR", 8),
            ("CL_MEM_ALLOC_HOST_PTR", 16),
            ("CL_MEM_COPY_HOST_PTR", 32),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_MEM_HOST_WRITE_ONLY", 128),
            ("CL_MEM_HOST_READ_ONLY", 0x100),
            ("CL_MEM_HOST_NO_ACCESS", 0x200),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_svm_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_MEM_SVM_FINE_GRAIN_BUFFER", 0x400), ("CL_MEM_SVM_ATOMICS", 0x800)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_MEM_KERNEL_READ_AND_WRITE", 0x1000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_mem_migration_flags"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_MIGRATE_MEM_OBJECT_HOST", 1),
            ("CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_channel_order"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_R", 0x10B0),
            ("CL_A", 0x10B1),
            ("CL_RG", 0x10B2),
            ("CL_RA", 0x10B3),
            ("CL_RGB", 0x10B4),
            ("CL_RGBA", 0x10B5),
            ("CL_BGRA", 0x10B6),
            ("CL_ARGB", 0x10B7),
            ("CL_INTENSITY", 0x10B8),
            ("CL_LUMINANCE", 0x10B9),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_channel_order"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_Rx", 0x10BA), ("CL_RGx", 0x10BB), ("CL_RGBx", 0x10BC)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_channel_order"],
        other_origins: &[Origin::Extension("cl_khr_depth_images")],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_DEPTH", 0x10BD)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_channel_order"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_sRGB", 0x10BF),
            ("CL_sRGBx", 0x10C0),
            ("CL_sRGBA", 0x10C1),
            ("CL_sBGRA", 0x10C2),
            ("CL_ABGR", 0x10C3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_channel_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_SNORM_INT8", 0x10D0),
            ("CL_SNORM_INT16", 0x10D1),
            ("CL_UNORM_INT8", 0x10D2),
            ("CL_UNORM_INT16", 0x10D3),
            ("CL_UNORM_SHORT_565", 0x10D4),
            ("CL_UNORM_SHORT_555", 0x10D5),
            ("CL_UNORM_INT_101010", 0x10D6),
            ("CL_SIGNED_INT8", 0x10D7),
            ("CL_SIGNED_INT16", 0x10D8),
            ("CL_SIGNED_INT32", 0x10D9),
            ("CL_UNSIGNED_INT8", 0x10DA),
            ("CL_UNSIGNED_INT16", 0x10DB),
            ("CL_UNSIGNED_INT32", 0x10DC),
            ("CL_HALF_FLOAT", 0x10DD),
            ("CL_FLOAT", 0x10DE),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 1),
        types: &["cl_channel_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_UNORM_INT_101010_2", 0x10E0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_mem_object_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_OBJECT_BUFFER", 0x10F0),
            ("CL_MEM_OBJECT_IMAGE2D", 0x10F1),
            ("CL_MEM_OBJECT_IMAGE3D", 0x10F2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_mem_object_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_OBJECT_IMAGE2D_ARRAY", 0x10F3),
            ("CL_MEM_OBJECT_IMAGE1D", 0x10F4),
            ("CL_MEM_OBJECT_IMAGE1D_ARRAY", 0x10F5),
            ("CL_MEM_OBJECT_IMAGE1D_BUFFER", 0x10F6),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_mem_object_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_OBJECT_PIPE", 0x10F7)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_TYPE", 0x1100),
            ("CL_MEM_FLAGS", 0x1101),
            ("CL_MEM_SIZE", 0x1102),
            ("CL_MEM_HOST_PTR", 0x1103),
            ("CL_MEM_MAP_COUNT", 0x1104),
            ("CL_MEM_REFERENCE_COUNT", 0x1105),
            ("CL_MEM_CONTEXT", 0x1106),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_ASSOCIATED_MEMOBJECT", 0x1107), ("CL_MEM_OFFSET", 0x1108)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_USES_SVM_POINTER", 0x1109)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_PROPERTIES", 0x110A)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_FORMAT", 0x1110), ("CL_IMAGE_ELEMENT_SIZE", 0x1111)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_image_info", "cl_image_pitch_info_qcom"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_ROW_PITCH", 0x1112), ("CL_IMAGE_SLICE_PITCH", 0x1113)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_IMAGE_WIDTH", 0x1114),
            ("CL_IMAGE_HEIGHT", 0x1115),
            ("CL_IMAGE_DEPTH", 0x1116),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_IMAGE_ARRAY_SIZE", 0x1117),
            ("CL_IMAGE_NUM_MIP_LEVELS", 0x1119),
            ("CL_IMAGE_NUM_SAMPLES", 0x111A),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_pipe_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_PIPE_PACKET_SIZE", 0x1120), ("CL_PIPE_MAX_PACKETS", 0x1121)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_pipe_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_PIPE_PROPERTIES", 0x1122)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_addressing_mode"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_ADDRESS_NONE", 0x1130),
            ("CL_ADDRESS_CLAMP_TO_EDGE", 0x1131),
            ("CL_ADDRESS_CLAMP", 0x1132),
            ("CL_ADDRESS_REPEAT", 0x1133),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_addressing_mode"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_ADDRESS_MIRRORED_REPEAT", 0x1134)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_filter_mode"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_FILTER_NEAREST", 0x1140), ("CL_FILTER_LINEAR", 0x1141)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_sampler_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_SAMPLER_REFERENCE_COUNT", 0x1150), ("CL_SAMPLER_CONTEXT", 0x1151)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_sampler_info", "cl_sampler_properties"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_SAMPLER_NORMALIZED_COORDS", 0x1152),
            ("CL_SAMPLER_ADDRESSING_MODE", 0x1153),
            ("CL_SAMPLER_FILTER_MODE", 0x1154),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_sampler_info", "cl_sampler_properties"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_SAMPLER_MIP_FILTER_MODE", 0x1155),
            ("CL_SAMPLER_LOD_MIN", 0x1156),
            ("CL_SAMPLER_LOD_MAX", 0x1157),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_sampler_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_SAMPLER_PROPERTIES", 0x1158)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_map_flags"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_MAP_READ", 1), ("CL_MAP_WRITE", 2)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_map_flags"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_MAP_WRITE_INVALIDATE_REGION", 4)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_program_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PROGRAM_REFERENCE_COUNT", 0x1160),
            ("CL_PROGRAM_CONTEXT", 0x1161),
            ("CL_PROGRAM_NUM_DEVICES", 0x1162),
            ("CL_PROGRAM_DEVICES", 0x1163),
            ("CL_PROGRAM_SOURCE", 0x1164),
            ("CL_PROGRAM_BINARY_SIZES", 0x1165),
            ("CL_PROGRAM_BINARIES", 0x1166),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_program_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PROGRAM_NUM_KERNELS", 0x1167),
            ("CL_PROGRAM_KERNEL_NAMES", 0x1168),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 1),
        types: &["cl_program_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_PROGRAM_IL", 0x1169)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_program_build_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PROGRAM_BUILD_STATUS", 0x1181),
            ("CL_PROGRAM_BUILD_OPTIONS", 0x1182),
            ("CL_PROGRAM_BUILD_LOG", 0x1183),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_program_build_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_PROGRAM_BINARY_TYPE", 0x1184)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_program_build_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE", 0x1185)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_program_binary_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_PROGRAM_BINARY_TYPE_NONE", 0),
            ("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT", 1),
            ("CL_PROGRAM_BINARY_TYPE_LIBRARY", 2),
            ("CL_PROGRAM_BINARY_TYPE_EXECUTABLE", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_build_status"],
        raw_type: "i32",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_BUILD_SUCCESS", 0),
            ("CL_BUILD_NONE", -1),
            ("CL_BUILD_ERROR", -2),
            ("CL_BUILD_IN_PROGRESS", -3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_kernel_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_FUNCTION_NAME", 0x1190),
            ("CL_KERNEL_NUM_ARGS", 0x1191),
            ("CL_KERNEL_REFERENCE_COUNT", 0x1192),
            ("CL_KERNEL_CONTEXT", 0x1193),
            ("CL_KERNEL_PROGRAM", 0x1194),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_kernel_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_KERNEL_ATTRIBUTES", 0x1195)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_kernel_arg_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_ARG_ADDRESS_QUALIFIER", 0x1196),
            ("CL_KERNEL_ARG_ACCESS_QUALIFIER", 0x1197),
            ("CL_KERNEL_ARG_TYPE_NAME", 0x1198),
            ("CL_KERNEL_ARG_TYPE_QUALIFIER", 0x1199),
            ("CL_KERNEL_ARG_NAME", 0x119A),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_kernel_arg_address_qualifier"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_ARG_ADDRESS_GLOBAL", 0x119B),
            ("CL_KERNEL_ARG_ADDRESS_LOCAL", 0x119C),
            ("CL_KERNEL_ARG_ADDRESS_CONSTANT", 0x119D),
            ("CL_KERNEL_ARG_ADDRESS_PRIVATE", 0x119E),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_kernel_arg_access_qualifier"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_ARG_ACCESS_READ_ONLY", 0x11A0),
            ("CL_KERNEL_ARG_ACCESS_WRITE_ONLY", 0x11A1),
            ("CL_KERNEL_ARG_ACCESS_READ_WRITE", 0x11A2),
            ("CL_KERNEL_ARG_ACCESS_NONE", 0x11A3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_kernel_arg_type_qualifier"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_KERNEL_ARG_TYPE_NONE", 0),
            ("CL_KERNEL_ARG_TYPE_CONST", 1),
            ("CL_KERNEL_ARG_TYPE_RESTRICT", 2),
            ("CL_KERNEL_ARG_TYPE_VOLATILE", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_kernel_arg_type_qualifier"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[("CL_KERNEL_ARG_TYPE_PIPE", 8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_kernel_work_group_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_WORK_GROUP_SIZE", 0x11B0),
            ("CL_KERNEL_COMPILE_WORK_GROUP_SIZE", 0x11B1),
            ("CL_KERNEL_LOCAL_MEM_SIZE", 0x11B2),
            ("CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", 0x11B3),
            ("CL_KERNEL_PRIVATE_MEM_SIZE", 0x11B4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_kernel_work_group_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_KERNEL_GLOBAL_WORK_SIZE", 0x11B5)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 1),
        types: &["cl_kernel_sub_group_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE", 0x2033),
            ("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE", 0x2034),
            ("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", 0x11B8),
            ("CL_KERNEL_MAX_NUM_SUB_GROUPS", 0x11B9),
            ("CL_KERNEL_COMPILE_NUM_SUB_GROUPS", 0x11BA),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_kernel_exec_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_EXEC_INFO_SVM_PTRS", 0x11B6),
            ("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM", 0x11B7),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_event_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_EVENT_COMMAND_QUEUE", 0x11D0),
            ("CL_EVENT_COMMAND_TYPE", 0x11D1),
            ("CL_EVENT_REFERENCE_COUNT", 0x11D2),
            ("CL_EVENT_COMMAND_EXECUTION_STATUS", 0x11D3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_event_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_EVENT_CONTEXT", 0x11D4)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_NDRANGE_KERNEL", 0x11F0),
            ("CL_COMMAND_TASK", 0x11F1),
            ("CL_COMMAND_NATIVE_KERNEL", 0x11F2),
            ("CL_COMMAND_READ_BUFFER", 0x11F3),
            ("CL_COMMAND_WRITE_BUFFER", 0x11F4),
            ("CL_COMMAND_COPY_BUFFER", 0x11F5),
            ("CL_COMMAND_READ_IMAGE", 0x11F6),
            ("CL_COMMAND_WRITE_IMAGE", 0x11F7),
            ("CL_COMMAND_COPY_IMAGE", 0x11F8),
            ("CL_COMMAND_COPY_IMAGE_TO_BUFFER", 0x11F9),
            ("CL_COMMAND_COPY_BUFFER_TO_IMAGE", 0x11FA),
            ("CL_COMMAND_MAP_BUFFER", 0x11FB),
            ("CL_COMMAND_MAP_IMAGE", 0x11FC),
            ("CL_COMMAND_UNMAP_MEM_OBJECT", 0x11FD),
            ("CL_COMMAND_MARKER", 0x11FE),
            ("CL_COMMAND_ACQUIRE_GL_OBJECTS", 0x11FF),
            ("CL_COMMAND_RELEASE_GL_OBJECTS", 0x1200),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_READ_BUFFER_RECT", 0x1201),
            ("CL_COMMAND_WRITE_BUFFER_RECT", 0x1202),
            ("CL_COMMAND_COPY_BUFFER_RECT", 0x1203),
            ("CL_COMMAND_USER", 0x1204),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_BARRIER", 0x1205),
            ("CL_COMMAND_MIGRATE_MEM_OBJECTS", 0x1206),
            ("CL_COMMAND_FILL_BUFFER", 0x1207),
            ("CL_COMMAND_FILL_IMAGE", 0x1208),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_SVM_FREE", 0x1209),
            ("CL_COMMAND_SVM_MEMCPY", 0x120A),
            ("CL_COMMAND_SVM_MEMFILL", 0x120B),
            ("CL_COMMAND_SVM_MAP", 0x120C),
            ("CL_COMMAND_SVM_UNMAP", 0x120D),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_COMMAND_SVM_MIGRATE_MEM", 0x120E)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_command_execution_status"],
        raw_type: "i32",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_COMPLETE", 0),
            ("CL_RUNNING", 1),
            ("CL_SUBMITTED", 2),
            ("CL_QUEUED", 3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_buffer_create_type"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_BUFFER_CREATE_TYPE_REGION", 0x1220)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_profiling_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PROFILING_COMMAND_QUEUED", 0x1280),
            ("CL_PROFILING_COMMAND_SUBMIT", 0x1281),
            ("CL_PROFILING_COMMAND_START", 0x1282),
            ("CL_PROFILING_COMMAND_END", 0x1283),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 0),
        types: &["cl_profiling_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        four_hex_digits: true,
        names: &[("CL_PROFILING_COMMAND_COMPLETE", 0x1284)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_device_atomic_capabilities"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_DEVICE_ATOMIC_ORDER_RELAXED", 1),
            ("CL_DEVICE_ATOMIC_ORDER_ACQ_REL", 2),
            ("CL_DEVICE_ATOMIC_ORDER_SEQ_CST", 4),
            ("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", 8),
            ("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", 16),
            ("CL_DEVICE_ATOMIC_SCOPE_DEVICE", 32),
            ("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", 64),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &["cl_device_device_enqueue_capabilities"],
        raw_type: "u64",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_DEVICE_QUEUE_SUPPORTED", 1),
            ("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_khronos_vendor_id"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[("CL_KHRONOS_VENDOR_ID_CODEPLAY", 0x10004)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 0),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        names: &[
            ("CL_VERSION_MAJOR_BITS", 10),
            ("CL_VERSION_MINOR_BITS", 10),
            ("CL_VERSION_PATCH_BITS", 12),
            ("CL_VERSION_MAJOR_MASK", 0x3FF),
            ("CL_VERSION_MINOR_MASK", 0x3FF),
            ("CL_VERSION_PATCH_MASK", 0xFFF),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_khronos_vendor_id"],
        raw_type: "u32",
        names: &[("CL_KHRONOS_VENDOR_ID_POCL", 0x10006)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 1),
        types: &[],
        raw_type: "usize",
        names: &[("CL_LUID_SIZE", 8), ("CL_UUID_SIZE", 16)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 1),
        types: &["cl_device_info"],
        raw_type: "u32",
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_MAX_WORK_GROUP_SIZES", 0x1005),
            ("CL_DEVICE_UUID", 0x106A),
            ("CL_DRIVER_UUID", 0x106B),
            ("CL_DEVICE_LUID_VALID", 0x106C),
            ("CL_DEVICE_LUID", 0x106D),
            ("CL_DEVICE_NODE_MASK", 0x106E),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES", 0x1073),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT", 0x1074),
            (
                "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
                0x1075,
            ),
            ("CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS", 0x12B9),
            ("CL_DEVICE_SPIRV_EXTENSIONS", 0x12BA),
            ("CL_DEVICE_SPIRV_CAPABILITIES", 0x12BB),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(3, 1),
        types: &["cl_device_integer_dot_product_capabilities"],
        raw_type: "u64",
        names: &[
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED", 1),
            ("CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        deprecated: true,
        four_hex_digits: true,
        deprecated_by: Some(Origin::Core(3, 1)),
        names: &[("CL_DEVICE_MAX_WORK_ITEM_SIZES", 0x1005)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        deprecated: true,
        four_hex_digits: true,
        deprecated_by: Some(Origin::Core(1, 2)),
        names: &[("CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE", 0x101A)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 0),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        deprecated: true,
        four_hex_digits: true,
        deprecated_by: Some(Origin::Core(2, 0)),
        names: &[("CL_DEVICE_QUEUE_PROPERTIES", 0x102A)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        deprecated: true,
        four_hex_digits: true,
        names: &[("CL_DEVICE_HOST_UNIFIED_MEMORY", 0x1035)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 1),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        deprecated: true,
        four_hex_digits: true,
        deprecated_by: Some(Origin::Core(3, 0)),
        names: &[("CL_DEVICE_OPENCL_C_VERSION", 0x103D)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(1, 2),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        deprecated: true,
        four_hex_digits: true,
        deprecated_by: Some(Origin::Core(2, 0)),
        names: &[("CL_IMAGE_BUFFER", 0x1118)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Core(2, 2),
        types: &["cl_program_info"],
        raw_type: "u32",
        header: Some("CL/cl.h"),
        deprecated: true,
        four_hex_digits: true,
        deprecated_by: Some(Origin::Core(3, 0)),
        names: &[
            ("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT", 0x116A),
            ("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT", 0x116B),
        ],
        ..Group::PLAIN
    },
];
