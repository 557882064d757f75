// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_command_buffer_info_khr`.
    #[info("cl_command_buffer_info_khr", u32, Enum)]
    #[doc(alias = "cl_command_buffer_info_khr")]
    pub enum CommandBufferInfoKhr {
        /// `CL_COMMAND_BUFFER_QUEUES_KHR`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_QUEUES_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_QUEUES_KHR")]
        QueuesKhr = 0x1294,
        /// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
        NumQueuesKhr = 0x1295,
        /// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
        ReferenceCountKhr = 0x1296,
        /// `CL_COMMAND_BUFFER_STATE_KHR`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_STATE_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_STATE_KHR")]
        StateKhr = 0x1297,
        /// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
        PropertiesArrayKhr = 0x1298,
        /// `CL_COMMAND_BUFFER_CONTEXT_KHR`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_CONTEXT_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_CONTEXT_KHR")]
        ContextKhr = 0x1299,
    }
}
