// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_command_buffer_state_khr`.
    #[info("cl_command_buffer_state_khr", u32, Enum)]
    #[doc(alias = "cl_command_buffer_state_khr")]
    pub enum CommandBufferStateKhr {
        /// `CL_COMMAND_BUFFER_STATE_RECORDING_KHR` = `0`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_STATE_RECORDING_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_STATE_RECORDING_KHR")]
        RecordingKhr = 0,
        /// `CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR` = `0x1`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR")]
        ExecutableKhr = 1,
        /// `CL_COMMAND_BUFFER_STATE_PENDING_KHR` = `0x2`, from cl_khr_command_buffer (beta).
        #[names(
            "CL_COMMAND_BUFFER_STATE_PENDING_KHR",
            "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR" = FinalizedKhr
        )]
        #[doc(alias = "CL_COMMAND_BUFFER_STATE_PENDING_KHR")]
        PendingKhr = 2,
        /// `CL_COMMAND_BUFFER_STATE_INVALID_KHR` = `0x3`, from cl_khr_command_buffer.
        #[names("CL_COMMAND_BUFFER_STATE_INVALID_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_STATE_INVALID_KHR")]
        #[deprecated(note = "removed by Khronos in v2023.12.14")]
        InvalidKhr = 3,
    }
}

impl CommandBufferStateKhr {
    /// `CL_COMMAND_BUFFER_STATE_FINALIZED_KHR` = `0x2`, from cl_khr_command_buffer_mutable_dispatch (beta).
    ///
    /// It has the value of [`Self::PendingKhr`].
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR")]
    pub const FinalizedKhr: Self = Self::PendingKhr;
}
