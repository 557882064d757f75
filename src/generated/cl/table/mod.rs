// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

mod core_api;
mod cl_khr;
mod cl_ext;
mod cl_amd;
mod cl_apple;
mod cl_arm;
mod cl_img;
mod cl_intel;
mod cl_loader;
mod cl_nv;
mod cl_pocl;
mod cl_qcom;
mod retired;

pub(crate) const COUNT: usize = 1292;

pub(crate) const GROUPS: &[&[crate::cl::Group]] = &[
    core_api::GROUPS,
    cl_khr::GROUPS,
    cl_ext::GROUPS,
    cl_amd::GROUPS,
    cl_apple::GROUPS,
    cl_arm::GROUPS,
    cl_img::GROUPS,
    cl_intel::GROUPS,
    cl_loader::GROUPS,
    cl_nv::GROUPS,
    cl_pocl::GROUPS,
    cl_qcom::GROUPS,
    retired::GROUPS,
];
