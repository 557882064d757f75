// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_event_info`.
    #[info("cl_event_info", u32, Enum)]
    #[doc(alias = "cl_event_info")]
    pub enum EventInfo {
        /// `CL_EVENT_COMMAND_QUEUE`, from OpenCL 1.0.
        #[names("CL_EVENT_COMMAND_QUEUE")]
        #[doc(alias = "CL_EVENT_COMMAND_QUEUE")]
        CommandQueue = 0x11D0,
        /// `CL_EVENT_COMMAND_TYPE`, from OpenCL 1.0.
        #[names("CL_EVENT_COMMAND_TYPE")]
        #[doc(alias = "CL_EVENT_COMMAND_TYPE")]
        CommandType = 0x11D1,
        /// `CL_EVENT_REFERENCE_COUNT`, from OpenCL 1.0.
        #[names("CL_EVENT_REFERENCE_COUNT")]
        #[doc(alias = "CL_EVENT_REFERENCE_COUNT")]
        ReferenceCount = 0x11D2,
        /// `CL_EVENT_COMMAND_EXECUTION_STATUS`, from OpenCL 1.0.
        #[names("CL_EVENT_COMMAND_EXECUTION_STATUS")]
        #[doc(alias = "CL_EVENT_COMMAND_EXECUTION_STATUS")]
        CommandExecutionStatus = 0x11D3,
        /// `CL_EVENT_CONTEXT`, from OpenCL 1.1.
        #[names("CL_EVENT_CONTEXT")]
        #[doc(alias = "CL_EVENT_CONTEXT")]
        Context = 0x11D4,
        /// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`, from cl_arm_controlled_kernel_termination.
        #[names("CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
        #[doc(alias = "CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
        CommandTerminationReasonArm = 0x41ED,
    }
}
