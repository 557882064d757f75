// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_command_buffer_properties_khr`.
    #[info("cl_command_buffer_properties_khr", u64, Enum)]
    #[doc(alias = "cl_command_buffer_properties_khr")]
    pub enum CommandBufferPropertiesKhr {
        /// `CL_COMMAND_BUFFER_FLAGS_KHR`, from cl_khr_command_buffer (beta).
        #[names("CL_COMMAND_BUFFER_FLAGS_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_FLAGS_KHR")]
        FlagsKhr = 0x1293,
        /// `CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR`, from cl_khr_command_buffer_mutable_dispatch (beta).
        #[names("CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR")]
        MutableDispatchAssertsKhr = 0x12B7,
    }
}
