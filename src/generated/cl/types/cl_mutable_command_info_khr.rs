// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_mutable_command_info_khr`.
    #[info(
        "cl_mutable_command_info_khr",
        u32,
        Enum;former = ["CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR"]
    )]
    #[doc(alias = "cl_mutable_command_info_khr")]
    pub enum MutableCommandInfoKhr {
        /// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR` = `0x12A0`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `cl_command_queue`.
        #[names("CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
        #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
        CommandQueueKhr = 0x12A0,
        /// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR` = `0x12A1`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `cl_command_buffer_khr`.
        #[names("CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
        #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
        CommandBufferKhr = 0x12A1,
        /// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR` = `0x12AD`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `cl_command_type`.
        #[names("CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
        #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
        CommandTypeKhr = 0x12AD,
        /// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR` = `0x12A2`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `cl_command_properties_khr[]`.
        #[names(
            "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR";"CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR" = DispatchPropertiesArrayKhr
        )]
        #[doc(alias = "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR")]
        PropertiesArrayKhr = 0x12A2,
        /// `CL_MUTABLE_DISPATCH_KERNEL_KHR` = `0x12A3`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `cl_kernel`.
        #[names("CL_MUTABLE_DISPATCH_KERNEL_KHR")]
        #[doc(alias = "CL_MUTABLE_DISPATCH_KERNEL_KHR")]
        DispatchKernelKhr = 0x12A3,
        /// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR` = `0x12A4`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `cl_uint`.
        #[names("CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
        #[doc(alias = "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
        DispatchDimensionsKhr = 0x12A4,
        /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR` = `0x12A5`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `size_t[]`.
        #[names("CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
        #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
        DispatchGlobalWorkOffsetKhr = 0x12A5,
        /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR` = `0x12A6`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `size_t[]`.
        #[names("CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
        #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
        DispatchGlobalWorkSizeKhr = 0x12A6,
        /// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR` = `0x12A7`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `size_t[]`.
        #[names("CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
        #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
        DispatchLocalWorkSizeKhr = 0x12A7,
    }
}

impl MutableCommandInfoKhr {
    /// `CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR` = `0x12A2`, from cl_khr_command_buffer_mutable_dispatch.
    ///
    /// Its value now belongs to [`Self::PropertiesArrayKhr`].
    #[doc(alias = "CL_MUTABLE_DISPATCH_PROPERTIES_ARRAY_KHR")]
    #[deprecated(note = "removed by Khronos in v2024.10.24")]
    pub const DispatchPropertiesArrayKhr: Self = Self::PropertiesArrayKhr;
}
