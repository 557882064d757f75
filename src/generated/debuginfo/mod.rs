// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

/// `OpenCL.DebugInfo.100`, which compilers of OpenCL kernels write.
pub mod opencl100;
/// `DebugInfo`, the first set, which `OpenCL.DebugInfo.100` replaced.
pub mod legacy;
/// `NonSemantic.Shader.DebugInfo`, which compilers of Vulkan shaders write.
///
/// Every operand in this set is an id. Where one stands for an enum or for flags, the value is in an `OpConstant`.
pub mod shader;
#[cfg(feature = "spirv")]
pub(crate) mod spirv;

debug_sets! {
    pub enum Set {
        /// See [`opencl100`].
        #[set(
            opencl100,
            imports = ["OpenCL.DebugInfo.100",
            "SPIRV.debug"],
            non_semantic = false
        )]
        Opencl100,
        /// See [`legacy`].
        #[set(legacy, imports = ["DebugInfo"], non_semantic = false)]
        Legacy,
        /// See [`shader`].
        #[set(shader, imports = ["NonSemantic.Shader.DebugInfo."], non_semantic = true)]
        Shader,
    }
}
