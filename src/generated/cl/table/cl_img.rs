// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_img_yuv_image"),
        types: &[],
        names: &[("CL_IMG_YUV_IMAGE_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_yuv_image"),
        types: &["cl_channel_order"],
        four_hex_digits: true,
        names: &[("CL_NV21_IMG", 0x40D0), ("CL_YV12_IMG", 0x40D1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_cached_allocations"),
        types: &[],
        names: &[("CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_cached_allocations"),
        types: &["cl_mem_flags"],
        names: &[
            ("CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG", 0x4000000),
            ("CL_MEM_USE_CACHED_CPU_MEMORY_IMG", 0x8000000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_use_gralloc_ptr"),
        types: &[],
        names: &[("CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_use_gralloc_ptr"),
        types: &["cl_mem_flags"],
        names: &[("CL_MEM_USE_GRALLOC_PTR_IMG", 0x10000000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_use_gralloc_ptr"),
        types: &["cl_command_type"],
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
        names: &[("CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_generate_mipmap"),
        types: &["cl_mipmap_filter_mode_img"],
        names: &[("CL_MIPMAP_FILTER_ANY_IMG", 0), ("CL_MIPMAP_FILTER_BOX_IMG", 1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_generate_mipmap"),
        types: &["cl_command_type"],
        four_hex_digits: true,
        names: &[("CL_COMMAND_GENERATE_MIPMAP_IMG", 0x40D6)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_mem_properties"),
        types: &[],
        names: &[("CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_mem_properties"),
        types: &["cl_mem_properties"],
        four_hex_digits: true,
        names: &[("CL_MEM_ALLOC_FLAGS_IMG", 0x40D7)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_mem_properties"),
        types: &["cl_mem_alloc_flags_img"],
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
        four_hex_digits: true,
        names: &[("CL_DEVICE_MEMORY_CAPABILITIES_IMG", 0x40D8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_img_cancel_command"),
        types: &[],
        names: &[("CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
];
