// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_program_info`.
    #[info("cl_program_info", u32, Enum)]
    #[doc(alias = "cl_program_info")]
    pub enum ProgramInfo {
        /// `CL_PROGRAM_REFERENCE_COUNT`, from OpenCL 1.0.
        #[names("CL_PROGRAM_REFERENCE_COUNT")]
        #[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
        ReferenceCount = 0x1160,
        /// `CL_PROGRAM_CONTEXT`, from OpenCL 1.0.
        #[names("CL_PROGRAM_CONTEXT")]
        #[doc(alias = "CL_PROGRAM_CONTEXT")]
        Context = 0x1161,
        /// `CL_PROGRAM_NUM_DEVICES`, from OpenCL 1.0.
        #[names("CL_PROGRAM_NUM_DEVICES")]
        #[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
        NumDevices = 0x1162,
        /// `CL_PROGRAM_DEVICES`, from OpenCL 1.0.
        #[names("CL_PROGRAM_DEVICES")]
        #[doc(alias = "CL_PROGRAM_DEVICES")]
        Devices = 0x1163,
        /// `CL_PROGRAM_SOURCE`, from OpenCL 1.0.
        #[names("CL_PROGRAM_SOURCE")]
        #[doc(alias = "CL_PROGRAM_SOURCE")]
        Source = 0x1164,
        /// `CL_PROGRAM_BINARY_SIZES`, from OpenCL 1.0.
        #[names("CL_PROGRAM_BINARY_SIZES")]
        #[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
        BinarySizes = 0x1165,
        /// `CL_PROGRAM_BINARIES`, from OpenCL 1.0.
        #[names("CL_PROGRAM_BINARIES")]
        #[doc(alias = "CL_PROGRAM_BINARIES")]
        Binaries = 0x1166,
        /// `CL_PROGRAM_NUM_KERNELS`, from OpenCL 1.2.
        #[names("CL_PROGRAM_NUM_KERNELS")]
        #[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
        NumKernels = 0x1167,
        /// `CL_PROGRAM_KERNEL_NAMES`, from OpenCL 1.2.
        #[names("CL_PROGRAM_KERNEL_NAMES")]
        #[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
        KernelNames = 0x1168,
        /// `CL_PROGRAM_IL`, from OpenCL 2.1.
        #[names("CL_PROGRAM_IL", "CL_PROGRAM_IL_KHR")]
        #[doc(alias = "CL_PROGRAM_IL")]
        Il = 0x1169,
        /// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`, from OpenCL 2.2 (deprecated in the API).
        #[names("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
        #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
        ScopeGlobalCtorsPresent = 0x116A,
        /// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`, from OpenCL 2.2 (deprecated in the API).
        #[names("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
        #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
        ScopeGlobalDtorsPresent = 0x116B,
        /// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`, from cl_intel_program_scope_host_pipe.
        #[names("CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
        #[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
        NumHostPipesIntel = 0x4216,
        /// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`, from cl_intel_program_scope_host_pipe.
        #[names("CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
        #[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
        HostPipeNamesIntel = 0x4217,
    }
}

impl ProgramInfo {
    /// `CL_PROGRAM_IL_KHR`, from cl_khr_il_program.
    ///
    /// It has the value of [`Self::Il`].
    #[doc(alias = "CL_PROGRAM_IL_KHR")]
    pub const IlKhr: Self = Self::Il;
}
