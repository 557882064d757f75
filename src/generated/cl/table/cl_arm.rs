// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_arm_printf"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_PRINTF_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_printf"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PRINTF_CALLBACK_ARM", 0x40B0),
            ("CL_PRINTF_BUFFERSIZE_ARM", 0x40B1),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_import_memory"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_import_memory"),
        types: &["cl_import_properties_arm"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_IMPORT_TYPE_ARM", 0x40B2),
            ("CL_IMPORT_TYPE_HOST_ARM", 0x40B3),
            ("CL_IMPORT_TYPE_DMA_BUF_ARM", 0x40B4),
            ("CL_IMPORT_TYPE_PROTECTED_ARM", 0x40B5),
            ("CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM", 0x41E2),
            ("CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM", 0x41E3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_import_memory"),
        types: &[],
        raw_type: "usize",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM", 0xFFFFFFFFFFFFFFFF)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_import_memory"),
        types: &["cl_import_properties_arm"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM", 0x41EF),
            ("CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM", 0x41F0),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_shared_virtual_memory"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_shared_virtual_memory"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_SVM_CAPABILITIES_ARM", 0x40B6)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_shared_virtual_memory"),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_USES_SVM_POINTER_ARM", 0x40B7)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_shared_virtual_memory"),
        types: &["cl_kernel_exec_info_arm"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM", 0x40B8),
            ("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM", 0x40B9),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_shared_virtual_memory"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_SVM_FREE_ARM", 0x40BA),
            ("CL_COMMAND_SVM_MEMCPY_ARM", 0x40BB),
            ("CL_COMMAND_SVM_MEMFILL_ARM", 0x40BC),
            ("CL_COMMAND_SVM_MAP_ARM", 0x40BD),
            ("CL_COMMAND_SVM_UNMAP_ARM", 0x40BE),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_shared_virtual_memory"),
        types: &["cl_device_svm_capabilities_arm"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM", 1),
            ("CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM", 2),
            ("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM", 4),
            ("CL_DEVICE_SVM_ATOMICS_ARM", 8),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_shared_virtual_memory"),
        types: &["cl_svm_mem_flags_arm"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM", 0x400),
            ("CL_MEM_SVM_ATOMICS_ARM", 0x800),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_get_core_id"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_GET_CORE_ID_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_get_core_id"),
        types: &["cl_device_info"],
        other_origins: &[Origin::Extension("cl_arm_core_id")],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM", 0x40BF)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_job_slot_selection"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_job_slot_selection"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_JOB_SLOTS_ARM", 0x41E0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_job_slot_selection"),
        types: &["cl_queue_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_JOB_SLOT_ARM", 0x41E1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_scheduling_controls"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_scheduling_controls"),
        types: &["cl_device_scheduling_controls_capabilities_arm"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM", 1),
            ("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM", 2),
            ("CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM", 4),
            ("CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM", 8),
            ("CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM", 16),
            ("CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM", 32),
            ("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM", 64),
            ("CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM", 128),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_scheduling_controls"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM", 0x41E4),
            ("CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM", 0x41EB),
            ("CL_DEVICE_MAX_WARP_COUNT_ARM", 0x41EA),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_scheduling_controls"),
        types: &["cl_kernel_exec_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM", 0x41E5),
            ("CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM", 0x41E6),
            ("CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM", 0x41E8),
            ("CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM", 0x41F1),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_scheduling_controls"),
        types: &["cl_kernel_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_KERNEL_MAX_WARP_COUNT_ARM", 0x41E9)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_scheduling_controls"),
        types: &["cl_queue_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_QUEUE_KERNEL_BATCHING_ARM", 0x41E7),
            ("CL_QUEUE_DEFERRED_FLUSH_ARM", 0x41EC),
            ("CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM", 0x41F3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_controlled_kernel_termination"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_controlled_kernel_termination"),
        types: &["cl_device_controlled_termination_capabilities_arm"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM", 1),
            ("CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM", 2),
            ("CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_controlled_kernel_termination"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM", 0x41EE)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_controlled_kernel_termination"),
        types: &["cl_event_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_EVENT_COMMAND_TERMINATION_REASON_ARM", 0x41ED)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_controlled_kernel_termination"),
        types: &["cl_command_termination_reason_arm"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_COMMAND_TERMINATION_COMPLETION_ARM", 0),
            ("CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM", 1),
            ("CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM", 2),
            ("CL_COMMAND_TERMINATION_ERROR_ARM", 3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_protected_memory_allocation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_protected_memory_allocation"),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MEM_PROTECTED_ALLOC_ARM", 0x1000000000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_arm_core_id"),
        types: &[],
        raw_type: "u32",
        names: &[("CL_ARM_CORE_ID_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
];
