// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_program_info`.
    #[info("cl_program_info", u32, Enum)]
    #[doc(alias = "cl_program_info")]
    pub enum ProgramInfo {
        /// `CL_PROGRAM_REFERENCE_COUNT` = `0x1160`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_PROGRAM_REFERENCE_COUNT")]
        #[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
        ReferenceCount = 0x1160,
        /// `CL_PROGRAM_CONTEXT` = `0x1161`, from OpenCL 1.0. The query returns `cl_context`.
        #[names("CL_PROGRAM_CONTEXT")]
        #[doc(alias = "CL_PROGRAM_CONTEXT")]
        Context = 0x1161,
        /// `CL_PROGRAM_NUM_DEVICES` = `0x1162`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_PROGRAM_NUM_DEVICES")]
        #[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
        NumDevices = 0x1162,
        /// `CL_PROGRAM_DEVICES` = `0x1163`, from OpenCL 1.0. The query returns `cl_device_id[]`.
        #[names("CL_PROGRAM_DEVICES")]
        #[doc(alias = "CL_PROGRAM_DEVICES")]
        Devices = 0x1163,
        /// `CL_PROGRAM_SOURCE` = `0x1164`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_PROGRAM_SOURCE")]
        #[doc(alias = "CL_PROGRAM_SOURCE")]
        Source = 0x1164,
        /// `CL_PROGRAM_BINARY_SIZES` = `0x1165`, from OpenCL 1.0. The query returns `size_t[]`.
        #[names("CL_PROGRAM_BINARY_SIZES")]
        #[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
        BinarySizes = 0x1165,
        /// `CL_PROGRAM_BINARIES` = `0x1166`, from OpenCL 1.0. The query returns `unsigned char*[]`.
        #[names("CL_PROGRAM_BINARIES")]
        #[doc(alias = "CL_PROGRAM_BINARIES")]
        Binaries = 0x1166,
        /// `CL_PROGRAM_NUM_KERNELS` = `0x1167`, from OpenCL 1.2. The query returns `size_t`.
        #[names("CL_PROGRAM_NUM_KERNELS")]
        #[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
        NumKernels = 0x1167,
        /// `CL_PROGRAM_KERNEL_NAMES` = `0x1168`, from OpenCL 1.2. The query returns `char[]`.
        #[names("CL_PROGRAM_KERNEL_NAMES")]
        #[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
        KernelNames = 0x1168,
        /// `CL_PROGRAM_IL` = `0x1169`, from OpenCL 2.1. The query returns `char[]`.
        #[names("CL_PROGRAM_IL", "CL_PROGRAM_IL_KHR" = IlKhr)]
        #[doc(alias = "CL_PROGRAM_IL")]
        Il = 0x1169,
        /// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT` = `0x116A`, from OpenCL 2.2 (deprecated in the API). The query returns `cl_bool`.
        #[names("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
        #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
        ScopeGlobalCtorsPresent = 0x116A,
        /// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT` = `0x116B`, from OpenCL 2.2 (deprecated in the API). The query returns `cl_bool`.
        #[names("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
        #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
        ScopeGlobalDtorsPresent = 0x116B,
        /// `CL_PROGRAM_NUM_HOST_PIPES_INTEL` = `0x4216`, from cl_intel_program_scope_host_pipe. The query returns `size_t`.
        #[names("CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
        #[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
        NumHostPipesIntel = 0x4216,
        /// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL` = `0x4217`, from cl_intel_program_scope_host_pipe. The query returns `char[]`.
        #[names("CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
        #[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
        HostPipeNamesIntel = 0x4217,
    }
}

impl ProgramInfo {
    /// `CL_PROGRAM_IL_KHR` = `0x1169`, from cl_khr_il_program. The query returns `char[]`.
    ///
    /// It has the value of [`Self::Il`].
    #[doc(alias = "CL_PROGRAM_IL_KHR")]
    pub const IlKhr: Self = Self::Il;
}
