// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_profiling_info`.
    #[info("cl_profiling_info", u32, Enum)]
    #[doc(alias = "cl_profiling_info")]
    pub enum ProfilingInfo {
        /// `CL_PROFILING_COMMAND_QUEUED`, from OpenCL 1.0.
        #[names("CL_PROFILING_COMMAND_QUEUED")]
        #[doc(alias = "CL_PROFILING_COMMAND_QUEUED")]
        CommandQueued = 0x1280,
        /// `CL_PROFILING_COMMAND_SUBMIT`, from OpenCL 1.0.
        #[names("CL_PROFILING_COMMAND_SUBMIT")]
        #[doc(alias = "CL_PROFILING_COMMAND_SUBMIT")]
        CommandSubmit = 0x1281,
        /// `CL_PROFILING_COMMAND_START`, from OpenCL 1.0.
        #[names("CL_PROFILING_COMMAND_START")]
        #[doc(alias = "CL_PROFILING_COMMAND_START")]
        CommandStart = 0x1282,
        /// `CL_PROFILING_COMMAND_END`, from OpenCL 1.0.
        #[names("CL_PROFILING_COMMAND_END")]
        #[doc(alias = "CL_PROFILING_COMMAND_END")]
        CommandEnd = 0x1283,
        /// `CL_PROFILING_COMMAND_COMPLETE`, from OpenCL 2.0.
        #[names("CL_PROFILING_COMMAND_COMPLETE")]
        #[doc(alias = "CL_PROFILING_COMMAND_COMPLETE")]
        CommandComplete = 0x1284,
    }
}
