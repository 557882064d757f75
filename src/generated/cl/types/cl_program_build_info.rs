// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_program_build_info`.
    #[info("cl_program_build_info", u32, Enum)]
    #[doc(alias = "cl_program_build_info")]
    pub enum ProgramBuildInfo {
        /// `CL_PROGRAM_BUILD_STATUS`, from OpenCL 1.0.
        #[names("CL_PROGRAM_BUILD_STATUS")]
        #[doc(alias = "CL_PROGRAM_BUILD_STATUS")]
        Status = 0x1181,
        /// `CL_PROGRAM_BUILD_OPTIONS`, from OpenCL 1.0.
        #[names("CL_PROGRAM_BUILD_OPTIONS")]
        #[doc(alias = "CL_PROGRAM_BUILD_OPTIONS")]
        Options = 0x1182,
        /// `CL_PROGRAM_BUILD_LOG`, from OpenCL 1.0.
        #[names("CL_PROGRAM_BUILD_LOG")]
        #[doc(alias = "CL_PROGRAM_BUILD_LOG")]
        Log = 0x1183,
        /// `CL_PROGRAM_BINARY_TYPE`, from OpenCL 1.2.
        #[names("CL_PROGRAM_BINARY_TYPE")]
        #[doc(alias = "CL_PROGRAM_BINARY_TYPE")]
        BinaryType = 0x1184,
        /// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`, from OpenCL 2.0.
        #[names("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
        #[doc(alias = "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
        GlobalVariableTotalSize = 0x1185,
    }
}
