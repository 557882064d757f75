// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_kernel_info`.
    #[info("cl_kernel_info", u32, Enum)]
    #[doc(alias = "cl_kernel_info")]
    pub enum KernelInfo {
        /// `CL_KERNEL_FUNCTION_NAME`, from OpenCL 1.0.
        #[names("CL_KERNEL_FUNCTION_NAME")]
        #[doc(alias = "CL_KERNEL_FUNCTION_NAME")]
        FunctionName = 0x1190,
        /// `CL_KERNEL_NUM_ARGS`, from OpenCL 1.0.
        #[names("CL_KERNEL_NUM_ARGS")]
        #[doc(alias = "CL_KERNEL_NUM_ARGS")]
        NumArgs = 0x1191,
        /// `CL_KERNEL_REFERENCE_COUNT`, from OpenCL 1.0.
        #[names("CL_KERNEL_REFERENCE_COUNT")]
        #[doc(alias = "CL_KERNEL_REFERENCE_COUNT")]
        ReferenceCount = 0x1192,
        /// `CL_KERNEL_CONTEXT`, from OpenCL 1.0.
        #[names("CL_KERNEL_CONTEXT")]
        #[doc(alias = "CL_KERNEL_CONTEXT")]
        Context = 0x1193,
        /// `CL_KERNEL_PROGRAM`, from OpenCL 1.0.
        #[names("CL_KERNEL_PROGRAM")]
        #[doc(alias = "CL_KERNEL_PROGRAM")]
        Program = 0x1194,
        /// `CL_KERNEL_ATTRIBUTES`, from OpenCL 1.2.
        #[names("CL_KERNEL_ATTRIBUTES")]
        #[doc(alias = "CL_KERNEL_ATTRIBUTES")]
        Attributes = 0x1195,
        /// `CL_KERNEL_MAX_WARP_COUNT_ARM`, from cl_arm_scheduling_controls.
        #[names("CL_KERNEL_MAX_WARP_COUNT_ARM")]
        #[doc(alias = "CL_KERNEL_MAX_WARP_COUNT_ARM")]
        MaxWarpCountArm = 0x41E9,
    }
}
