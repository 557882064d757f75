// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

pub(crate) mod opencl100;
pub(crate) mod legacy;
pub(crate) mod shader;
#[cfg(feature = "spirv")]
pub(crate) mod spirv;
