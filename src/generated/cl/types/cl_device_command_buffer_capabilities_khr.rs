// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

flags! {
    /// The bits of `cl_device_command_buffer_capabilities_khr`.
    #[info("cl_device_command_buffer_capabilities_khr", u64, OpenClFlags)]
    #[doc(alias = "cl_device_command_buffer_capabilities_khr")]
    pub struct DeviceCommandBufferCapabilitiesKhr;
    impl DeviceCommandBufferCapabilitiesKhr {
        /// `CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR` = `0x1`, from cl_khr_command_buffer (beta).
        #[name("CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR")]
        pub const CAPABILITY_KERNEL_PRINTF_KHR: Self = 0x1;
        /// `CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR` = `0x2`, from cl_khr_command_buffer (beta).
        #[name("CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR")]
        pub const CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: Self = 0x2;
        /// `CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR` = `0x4`, from cl_khr_command_buffer (beta).
        #[name("CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR")]
        pub const CAPABILITY_SIMULTANEOUS_USE_KHR: Self = 0x4;
        /// `CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR` = `0x10`, from cl_khr_command_buffer_multi_device (beta).
        #[name("CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR")]
        pub const CAPABILITY_MULTIPLE_QUEUE_KHR: Self = 0x10;
        /// `CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR` = `0x8`, from cl_khr_command_buffer.
        #[name("CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR")]
        #[doc(alias = "CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR")]
        #[deprecated(note = "removed by Khronos in v2025.06.13")]
        pub const CAPABILITY_OUT_OF_ORDER_KHR: Self = 0x8;
    }
}
