// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_qcom_ext_host_ptr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ext_host_ptr"),
        types: &["cl_mem_flags"],
        raw_type: "u64",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_MEM_EXT_HOST_PTR_QCOM", 0x20000000)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ext_host_ptr"),
        types: &["cl_device_info"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM", 0x40A0),
            ("CL_DEVICE_PAGE_SIZE_QCOM", 0x40A1),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ext_host_ptr"),
        types: &["cl_image_pitch_info_qcom"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_IMAGE_ROW_ALIGNMENT_QCOM", 0x40A2),
            ("CL_IMAGE_SLICE_ALIGNMENT_QCOM", 0x40A3),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ext_host_ptr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_MEM_HOST_UNCACHED_QCOM", 0x40A4),
            ("CL_MEM_HOST_WRITEBACK_QCOM", 0x40A5),
            ("CL_MEM_HOST_WRITETHROUGH_QCOM", 0x40A6),
            ("CL_MEM_HOST_WRITE_COMBINING_QCOM", 0x40A7),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ext_host_ptr_iocoherent"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ext_host_ptr_iocoherent"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_HOST_IOCOHERENT_QCOM", 0x40A9)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ion_host_ptr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_ion_host_ptr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_ION_HOST_PTR_QCOM", 0x40A8)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_android_native_buffer_host_ptr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_android_native_buffer_host_ptr"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM", 0x40C6)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_perf_hint"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_QCOM_PERF_HINT_EXTENSION_VERSION", 0x400005)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_perf_hint"),
        types: &["cl_perf_hint_qcom"],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[
            ("CL_PERF_HINT_HIGH_QCOM", 0x40C3),
            ("CL_PERF_HINT_NORMAL_QCOM", 0x40C4),
            ("CL_PERF_HINT_LOW_QCOM", 0x40C5),
        ],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_qcom_perf_hint"),
        types: &["cl_context_properties"],
        raw_type: "isize",
        header: Some("CL/cl_ext.h"),
        four_hex_digits: true,
        names: &[("CL_CONTEXT_PERF_HINT_QCOM", 0x40C2)],
        ..Group::PLAIN
    },
];
