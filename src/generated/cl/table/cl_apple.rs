// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::{Origin, cl::Group};

pub(super) const GROUPS: &[Group] = &[
    Group {
        origin: Origin::Extension("cl_APPLE_SetMemObjectDestructor"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
    Group {
        origin: Origin::Extension("cl_APPLE_ContextLoggingFunctions"),
        types: &[],
        raw_type: "u32",
        header: Some("CL/cl_ext.h"),
        names: &[("CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION", 0)],
        ..Group::PLAIN
    },
];
