// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_semaphore_info_khr`.
    #[info("cl_semaphore_info_khr", u32, Enum)]
    #[doc(alias = "cl_semaphore_info_khr")]
    pub enum SemaphoreInfoKhr {
        /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from cl_khr_external_semaphore.
        #[names("CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        ExportHandleTypesKhr = 0x203F,
        /// `CL_SEMAPHORE_EXPORTABLE_KHR`, from cl_khr_external_semaphore.
        #[names("CL_SEMAPHORE_EXPORTABLE_KHR")]
        #[doc(alias = "CL_SEMAPHORE_EXPORTABLE_KHR")]
        ExportableKhr = 0x2054,
        /// `CL_SEMAPHORE_CONTEXT_KHR`, from cl_khr_semaphore.
        #[names("CL_SEMAPHORE_CONTEXT_KHR")]
        #[doc(alias = "CL_SEMAPHORE_CONTEXT_KHR")]
        ContextKhr = 0x2039,
        /// `CL_SEMAPHORE_REFERENCE_COUNT_KHR`, from cl_khr_semaphore.
        #[names("CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
        #[doc(alias = "CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
        ReferenceCountKhr = 0x203A,
        /// `CL_SEMAPHORE_PROPERTIES_KHR`, from cl_khr_semaphore.
        #[names("CL_SEMAPHORE_PROPERTIES_KHR")]
        #[doc(alias = "CL_SEMAPHORE_PROPERTIES_KHR")]
        PropertiesKhr = 0x203B,
        /// `CL_SEMAPHORE_PAYLOAD_KHR`, from cl_khr_semaphore.
        #[names("CL_SEMAPHORE_PAYLOAD_KHR")]
        #[doc(alias = "CL_SEMAPHORE_PAYLOAD_KHR")]
        PayloadKhr = 0x203C,
        /// `CL_SEMAPHORE_TYPE_KHR`, from cl_khr_semaphore.
        #[names("CL_SEMAPHORE_TYPE_KHR")]
        #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
        TypeKhr = 0x203D,
        /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, from cl_khr_semaphore.
        #[names("CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
        #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
        DeviceHandleListKhr = 0x2053,
    }
}
