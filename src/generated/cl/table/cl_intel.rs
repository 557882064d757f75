// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_intel_exec_by_local_thread"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_exec_by_local_thread"),
        types: &["cl_command_queue_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL", 0x80000000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_attribute_query"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_attribute_query"),
        types: &["cl_device_feature_capabilities_intel"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_DEVICE_FEATURE_FLAG_DP4A_INTEL", 1),
            ("CL_DEVICE_FEATURE_FLAG_DPAS_INTEL", 2),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_attribute_query"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_IP_VERSION_INTEL", 0x4250),
            ("CL_DEVICE_ID_INTEL", 0x4251),
            ("CL_DEVICE_NUM_SLICES_INTEL", 0x4252),
            ("CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL", 0x4253),
            ("CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL", 0x4254),
            ("CL_DEVICE_NUM_THREADS_PER_EU_INTEL", 0x4255),
            ("CL_DEVICE_FEATURE_CAPABILITIES_INTEL", 0x4256),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_partition_by_names"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_partition_by_names"),
        types: &["cl_device_partition_property"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_PARTITION_BY_NAMES_INTEL", 0x4052)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_partition_by_names"),
        types: &["cl_device_partition_property"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_PARTITION_BY_NAMES_LIST_END_INTEL", -1)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_accelerator"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_ACCELERATOR_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_accelerator"),
        types: &["cl_accelerator_info_intel"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_ACCELERATOR_DESCRIPTOR_INTEL", 0x4090),
            ("CL_ACCELERATOR_REFERENCE_COUNT_INTEL", 0x4091),
            ("CL_ACCELERATOR_CONTEXT_INTEL", 0x4092),
            ("CL_ACCELERATOR_TYPE_INTEL", 0x4093),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_motion_estimation"),
        types: &["cl_accelerator_type_intel"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_ME_MB_TYPE_16x16_INTEL", 0),
            ("CL_ME_MB_TYPE_8x8_INTEL", 1),
            ("CL_ME_MB_TYPE_4x4_INTEL", 2),
            ("CL_ME_SUBPIXEL_MODE_INTEGER_INTEL", 0),
            ("CL_ME_SUBPIXEL_MODE_HPEL_INTEL", 1),
            ("CL_ME_SUBPIXEL_MODE_QPEL_INTEL", 2),
            ("CL_ME_SAD_ADJUST_MODE_NONE_INTEL", 0),
            ("CL_ME_SAD_ADJUST_MODE_HAAR_INTEL", 1),
            ("CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL", 0),
            ("CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL", 1),
            ("CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL", 5),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_advanced_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_advanced_motion_estimation"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_ME_VERSION_INTEL", 0x407E)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_advanced_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_ME_VERSION_LEGACY_INTEL", 0),
            ("CL_ME_VERSION_ADVANCED_VER_1_INTEL", 1),
            ("CL_ME_VERSION_ADVANCED_VER_2_INTEL", 2),
            ("CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL", 1),
            ("CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL", 2),
            ("CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL", 0),
            ("CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL", 4),
            ("CL_ME_COST_PENALTY_NONE_INTEL", 0),
            ("CL_ME_COST_PENALTY_LOW_INTEL", 1),
            ("CL_ME_COST_PENALTY_NORMAL_INTEL", 2),
            ("CL_ME_COST_PENALTY_HIGH_INTEL", 3),
            ("CL_ME_COST_PRECISION_QPEL_INTEL", 0),
            ("CL_ME_COST_PRECISION_HPEL_INTEL", 1),
            ("CL_ME_COST_PRECISION_PEL_INTEL", 2),
            ("CL_ME_COST_PRECISION_DPEL_INTEL", 3),
            ("CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL", 0),
            ("CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL", 1),
            ("CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL", 2),
            ("CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL", 3),
            ("CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL", 4),
            ("CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL", 4),
            ("CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL", 5),
            ("CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL", 6),
            ("CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL", 7),
            ("CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL", 8),
            ("CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL", 0),
            ("CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL", 1),
            ("CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL", 2),
            ("CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL", 3),
            ("CL_ME_FORWARD_INPUT_MODE_INTEL", 1),
            ("CL_ME_BACKWARD_INPUT_MODE_INTEL", 2),
            ("CL_ME_BIDIRECTION_INPUT_MODE_INTEL", 3),
            ("CL_ME_BIDIR_WEIGHT_QUARTER_INTEL", 16),
            ("CL_ME_BIDIR_WEIGHT_THIRD_INTEL", 21),
            ("CL_ME_BIDIR_WEIGHT_HALF_INTEL", 32),
            ("CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL", 43),
            ("CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL", 48),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_simultaneous_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_simultaneous_sharing"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL", 0x4104),
            ("CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL", 0x4105),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_egl_image_yuv"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_egl_image_yuv"),
        types: &["cl_egl_image_properties_khr", "cl_image_info"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_EGL_YUV_PLANE_INTEL", 0x4107)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_packed_yuv"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_PACKED_YUV_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_packed_yuv"),
        types: &["cl_channel_order"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_YUYV_INTEL", 0x4076),
            ("CL_UYVY_INTEL", 0x4077),
            ("CL_YVYU_INTEL", 0x4078),
            ("CL_VYUY_INTEL", 0x4079),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_required_subgroup_size"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_required_subgroup_size"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_SUB_GROUP_SIZES_INTEL", 0x4108)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_required_subgroup_size"),
        types: &["cl_kernel_work_group_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_KERNEL_SPILL_MEM_SIZE_INTEL", 0x4109)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_required_subgroup_size"),
        types: &["cl_kernel_sub_group_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL", 0x410A)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_driver_diagnostics"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_driver_diagnostics"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL", 0x4106)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_driver_diagnostics"),
        types: &["cl_diagnostic_verbose_level_intel"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL", 255),
            ("CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL", 1),
            ("CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL", 2),
            ("CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_planar_yuv"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_PLANAR_YUV_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_planar_yuv"),
        types: &["cl_channel_order"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_NV12_INTEL", 0x410E)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_planar_yuv"),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_MEM_NO_ACCESS_INTEL", 0x1000000),
            ("CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL", 0x2000000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_planar_yuv"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL", 0x417E),
            ("CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL", 0x417F),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_side_avc_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_side_avc_motion_estimation"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_AVC_ME_VERSION_INTEL", 0x410B),
            ("CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL", 0x410C),
            ("CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL", 0x410D),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_side_avc_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_AVC_ME_VERSION_0_INTEL", 0),
            ("CL_AVC_ME_VERSION_1_INTEL", 1),
            ("CL_AVC_ME_MAJOR_16x16_INTEL", 0),
            ("CL_AVC_ME_MAJOR_16x8_INTEL", 1),
            ("CL_AVC_ME_MAJOR_8x16_INTEL", 2),
            ("CL_AVC_ME_MAJOR_8x8_INTEL", 3),
            ("CL_AVC_ME_MINOR_8x8_INTEL", 0),
            ("CL_AVC_ME_MINOR_8x4_INTEL", 1),
            ("CL_AVC_ME_MINOR_4x8_INTEL", 2),
            ("CL_AVC_ME_MINOR_4x4_INTEL", 3),
            ("CL_AVC_ME_MAJOR_FORWARD_INTEL", 0),
            ("CL_AVC_ME_MAJOR_BACKWARD_INTEL", 1),
            ("CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL", 2),
            ("CL_AVC_ME_PARTITION_MASK_ALL_INTEL", 0),
            ("CL_AVC_ME_PARTITION_MASK_16x16_INTEL", 126),
            ("CL_AVC_ME_PARTITION_MASK_16x8_INTEL", 125),
            ("CL_AVC_ME_PARTITION_MASK_8x16_INTEL", 123),
            ("CL_AVC_ME_PARTITION_MASK_8x8_INTEL", 119),
            ("CL_AVC_ME_PARTITION_MASK_8x4_INTEL", 111),
            ("CL_AVC_ME_PARTITION_MASK_4x8_INTEL", 95),
            ("CL_AVC_ME_PARTITION_MASK_4x4_INTEL", 63),
            ("CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL", 0),
            ("CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL", 1),
            ("CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL", 2),
            ("CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL", 3),
            ("CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL", 4),
            ("CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL", 5),
            ("CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL", 6),
            ("CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL", 7),
            ("CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL", 8),
            ("CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL", 9),
            ("CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL", 2),
            ("CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL", 10),
            ("CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL", 0),
            ("CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL", 2),
            ("CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL", 0),
            ("CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL", 1),
            ("CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL", 3),
            ("CL_AVC_ME_COST_PRECISION_QPEL_INTEL", 0),
            ("CL_AVC_ME_COST_PRECISION_HPEL_INTEL", 1),
            ("CL_AVC_ME_COST_PRECISION_PEL_INTEL", 2),
            ("CL_AVC_ME_COST_PRECISION_DPEL_INTEL", 3),
            ("CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL", 16),
            ("CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL", 21),
            ("CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL", 32),
            ("CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL", 43),
            ("CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL", 48),
            ("CL_AVC_ME_BORDER_REACHED_LEFT_INTEL", 0),
            ("CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL", 2),
            ("CL_AVC_ME_BORDER_REACHED_TOP_INTEL", 4),
            ("CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL", 8),
            ("CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL", 0),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_side_avc_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL", 0x4000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_device_side_avc_motion_estimation"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL", 0x1000000),
            ("CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL", 0x2000000),
            ("CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL", 0x3000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL", 0x55000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL", -1442840576),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL", -16777216),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL", 0x1000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL", 0x2000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL", 0x4000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL", 0x8000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL", 0x10000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL", 0x20000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL", 0x40000000),
            ("CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL", -2147483648),
            ("CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL", 0),
            ("CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL", 128),
            ("CL_AVC_ME_INTRA_16x16_INTEL", 0),
            ("CL_AVC_ME_INTRA_8x8_INTEL", 1),
            ("CL_AVC_ME_INTRA_4x4_INTEL", 2),
            ("CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL", 6),
            ("CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL", 5),
            ("CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL", 3),
            ("CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL", 96),
            ("CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL", 16),
            ("CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL", 8),
            ("CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL", 4),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL", 0),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL", 1),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL", 2),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL", 3),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL", 4),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL", 4),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL", 5),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL", 6),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL", 7),
            ("CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL", 8),
            ("CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL", 0),
            ("CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL", 1),
            ("CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL", 2),
            ("CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL", 3),
            ("CL_AVC_ME_FRAME_FORWARD_INTEL", 1),
            ("CL_AVC_ME_FRAME_BACKWARD_INTEL", 2),
            ("CL_AVC_ME_FRAME_DUAL_INTEL", 3),
            ("CL_AVC_ME_SLICE_TYPE_PRED_INTEL", 0),
            ("CL_AVC_ME_SLICE_TYPE_BPRED_INTEL", 1),
            ("CL_AVC_ME_SLICE_TYPE_INTRA_INTEL", 2),
            ("CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL", 0),
            ("CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL", 1),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL", 0x4190),
            ("CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL", 0x4191),
            ("CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL", 0x4192),
            ("CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL", 0x4193),
            ("CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL", 0x4194),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_device_unified_shared_memory_capabilities_intel"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL", 1),
            ("CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL", 2),
            ("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL", 4),
            ("CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL", 8),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_mem_info_intel", "cl_mem_properties_intel"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_ALLOC_FLAGS_INTEL", 0x4195)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_mem_alloc_flags_intel"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_MEM_ALLOC_WRITE_COMBINED_INTEL", 1),
            ("CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL", 2),
            ("CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL", 4),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_mem_info_intel"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_ALLOC_TYPE_INTEL", 0x419A),
            ("CL_MEM_ALLOC_BASE_PTR_INTEL", 0x419B),
            ("CL_MEM_ALLOC_SIZE_INTEL", 0x419C),
            ("CL_MEM_ALLOC_DEVICE_INTEL", 0x419D),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_unified_shared_memory_type_intel"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_TYPE_UNKNOWN_INTEL", 0x4196),
            ("CL_MEM_TYPE_HOST_INTEL", 0x4197),
            ("CL_MEM_TYPE_DEVICE_INTEL", 0x4198),
            ("CL_MEM_TYPE_SHARED_INTEL", 0x4199),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_kernel_exec_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL", 0x4200),
            ("CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL", 0x4201),
            ("CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL", 0x4202),
            ("CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL", 0x4203),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_unified_shared_memory"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_MEMFILL_INTEL", 0x4204),
            ("CL_COMMAND_MEMCPY_INTEL", 0x4205),
            ("CL_COMMAND_MIGRATEMEM_INTEL", 0x4206),
            ("CL_COMMAND_MEMADVISE_INTEL", 0x4207),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_mem_alloc_buffer_location"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_mem_alloc_buffer_location"),
        types: &[
            "cl_mem_info",
            "cl_mem_info_intel",
            "cl_mem_properties",
            "cl_mem_properties_intel",
        ],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_ALLOC_BUFFER_LOCATION_INTEL", 0x419E)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_create_buffer_with_properties"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_program_scope_host_pipe"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_program_scope_host_pipe"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_READ_HOST_PIPE_INTEL", 0x4214),
            ("CL_COMMAND_WRITE_HOST_PIPE_INTEL", 0x4215),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_program_scope_host_pipe"),
        types: &["cl_program_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PROGRAM_NUM_HOST_PIPES_INTEL", 0x4216),
            ("CL_PROGRAM_HOST_PIPE_NAMES_INTEL", 0x4217),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_mem_channel_property"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_mem_channel_property"),
        types: &["cl_mem_properties_intel"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_CHANNEL_INTEL", 0x4213)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_mem_force_host_memory"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_mem_force_host_memory"),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MEM_FORCE_HOST_MEMORY_INTEL", 0x100000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_command_queue_families"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_command_queue_families"),
        types: &[],
        raw_type: "usize",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL", 64)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_command_queue_families"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL", 0x418B)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_command_queue_families"),
        types: &["cl_command_queue_info", "cl_queue_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_QUEUE_FAMILY_INTEL", 0x418C), ("CL_QUEUE_INDEX_INTEL", 0x418D)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_command_queue_families"),
        types: &["cl_command_queue_capabilities_intel"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[
            ("CL_QUEUE_DEFAULT_CAPABILITIES_INTEL", 0),
            ("CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL", 1),
            ("CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL", 2),
            ("CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL", 4),
            ("CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL", 8),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL", 0x100),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL", 0x200),
            ("CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL", 0x400),
            ("CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL", 0x800),
            ("CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL", 0x1000),
            ("CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL", 0x2000),
            ("CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL", 0x4000),
            ("CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL", 0x8000),
            ("CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL", 0x10000),
            ("CL_QUEUE_CAPABILITY_MARKER_INTEL", 0x1000000),
            ("CL_QUEUE_CAPABILITY_BARRIER_INTEL", 0x2000000),
            ("CL_QUEUE_CAPABILITY_KERNEL_INTEL", 0x4000000),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_queue_no_sync_operations"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_queue_no_sync_operations"),
        types: &["cl_command_queue_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QUEUE_NO_SYNC_OPERATIONS_INTEL", 0x20000000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_sharing_format_query"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_create_mem_object_properties"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_create_mem_object_properties"),
        types: &["cl_mem_properties"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL", 0x4218),
            ("CL_MEM_DEVICE_ID_INTEL", 0x4219),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_sharing_format_query_gl"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_gl.h"),
        names: &[("CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_sharing_format_query_d3d10"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_d3d10.h"),
        names: &[("CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_sharing_format_query_d3d11"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_d3d11.h"),
        names: &[("CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_dx9_media_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        names: &[("CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_dx9_media_sharing"),
        types: &["cl_dx9_device_source_intel"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_D3D9_DEVICE_INTEL", 0x4022),
            ("CL_D3D9EX_DEVICE_INTEL", 0x4070),
            ("CL_DXVA_DEVICE_INTEL", 0x4071),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_dx9_media_sharing"),
        types: &["cl_dx9_device_set_intel"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PREFERRED_DEVICES_FOR_DX9_INTEL", 0x4024),
            ("CL_ALL_DEVICES_FOR_DX9_INTEL", 0x4025),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_dx9_media_sharing"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_CONTEXT_D3D9_DEVICE_INTEL", 0x4026),
            ("CL_CONTEXT_D3D9EX_DEVICE_INTEL", 0x4072),
            ("CL_CONTEXT_DXVA_DEVICE_INTEL", 0x4073),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_dx9_media_sharing"),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_DX9_RESOURCE_INTEL", 0x4027),
            ("CL_MEM_DX9_SHARED_HANDLE_INTEL", 0x4074),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_dx9_media_sharing"),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_DX9_PLANE_INTEL", 0x4075)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_dx9_media_sharing"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL", 0x402A),
            ("CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL", 0x402B),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_sharing_format_query_dx9"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_dx9_media_sharing.h"),
        names: &[("CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_sharing_format_query_va_api"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        names: &[("CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_va_api_media_sharing"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        names: &[("CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_va_api_media_sharing"),
        types: &["cl_va_api_device_source_intel"],
        raw_type: "u32",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        four_hex_digits: true,
        names: &[("CL_VA_API_DISPLAY_INTEL", 0x4094)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_va_api_media_sharing"),
        types: &["cl_va_api_device_set_intel"],
        raw_type: "u32",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PREFERRED_DEVICES_FOR_VA_API_INTEL", 0x4095),
            ("CL_ALL_DEVICES_FOR_VA_API_INTEL", 0x4096),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_va_api_media_sharing"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_VA_API_DISPLAY_INTEL", 0x4097)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_va_api_media_sharing"),
        types: &["cl_mem_info"],
        raw_type: "u32",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_VA_API_MEDIA_SURFACE_INTEL", 0x4098)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_va_api_media_sharing"),
        types: &["cl_image_info"],
        raw_type: "u32",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        four_hex_digits: true,
        names: &[("CL_IMAGE_VA_API_PLANE_INTEL", 0x4099)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_va_api_media_sharing"),
        types: &["cl_command_type"],
        raw_type: "u32",
        header: Some("CL/cl_va_api_media_sharing_intel.h"),
        four_hex_digits: true,
        names: &[
            ("CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL", 0x409A),
            ("CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL", 0x409B),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_kernel_allocations_info"),
        types: &[],
        raw_type: "u32",
        names: &[("CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION", 0x400000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_intel_kernel_allocations_info"),
        types: &["cl_kernel_work_group_info"],
        raw_type: "u32",
        four_hex_digits: true,
        names: &[("CL_KERNEL_ALLOCATIONS_INFO_INTEL", 0x425A)],
        ..Group::PLAIN
    },
];
