// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_img_yuv_image"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_IMG_YUV_IMAGE_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_yuv_image"),
        types: &["cl_channel_order"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_NV21_IMG", 0x40D0), ("CL_YV12_IMG", 0x40D1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_cached_allocations"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_cached_allocations"),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG", 0x4000000),
            ("CL_MEM_USE_CACHED_CPU_MEMORY_IMG", 0x8000000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_use_gralloc_ptr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_use_gralloc_ptr"),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MEM_USE_GRALLOC_PTR_IMG", 0x10000000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_use_gralloc_ptr"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG", 0x40D2),
            ("CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG", 0x40D3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_generate_mipmap"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_generate_mipmap"),
        types: &["cl_mipmap_filter_mode_img"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MIPMAP_FILTER_ANY_IMG", 0), ("CL_MIPMAP_FILTER_BOX_IMG", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_generate_mipmap"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_COMMAND_GENERATE_MIPMAP_IMG", 0x40D6)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_mem_properties"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_mem_properties"),
        types: &["cl_mem_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_ALLOC_FLAGS_IMG", 0x40D7)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_mem_properties"),
        types: &["cl_mem_alloc_flags_img"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG", 1),
            ("CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG", 2),
            ("CL_MEM_ALLOC_GPU_CACHED_IMG", 4),
            ("CL_MEM_ALLOC_CPU_LOCAL_IMG", 8),
            ("CL_MEM_ALLOC_GPU_LOCAL_IMG", 16),
            ("CL_MEM_ALLOC_GPU_PRIVATE_IMG", 32),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_mem_properties"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_MEMORY_CAPABILITIES_IMG", 0x40D8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_cancel_command"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_safety_mechanisms"),
        types: &[],
        raw_type: "u32",
        names: &[("CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_safety_mechanisms"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        four_hex_digits: true,
        names: &[("CL_CONTEXT_SAFETY_PROPERTIES_IMG", 0x40D9)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_safety_mechanisms"),
        types: &["cl_context_safety_properties_img"],
        raw_type: "u64",
        names: &[
            ("CL_CONTEXT_WORKGROUP_PROTECTION_IMG", 1),
            ("CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_safety_mechanisms"),
        types: &["cl_device_info"],
        raw_type: "u32",
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG", 0x40DA),
            ("CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG", 0x40DB),
            ("CL_DEVICE_SAFETY_MEM_SIZE_IMG", 0x40DC),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_unified_svm_external_memory_dma_buf"),
        types: &[],
        raw_type: "u32",
        beta: true,
        names: &[
            ("CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION", 0x401000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_unified_svm_external_memory_dma_buf"),
        types: &["cl_svm_alloc_properties_khr"],
        raw_type: "u64",
        beta: true,
        four_hex_digits: true,
        names: &[
            ("CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG", 0x4220),
            ("CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG", 0x4221),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_scheduling_controls"),
        types: &[],
        raw_type: "u32",
        names: &[("CL_IMG_SCHEDULING_CONTROLS_EXTENSION_VERSION", 0x3000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_scheduling_controls"),
        types: &["cl_device_scheduling_controls_capabilities_img"],
        raw_type: "u64",
        names: &[
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG", 1),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG", 2),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG", 4),
            ("CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG", 8),
            ("CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG", 0x100),
            ("CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG", 0x200),
            ("CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG", 0x400),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_scheduling_controls"),
        types: &["cl_device_info"],
        raw_type: "u32",
        four_hex_digits: true,
        names: &[("CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG", 0x4222)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_scheduling_controls"),
        types: &["cl_queue_properties"],
        raw_type: "u64",
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG", 0x4223),
            ("CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG", 0x4224),
            ("CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG", 0x422B),
        ],
        ..Group::PLAIN
    },
];
