// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_semaphore_properties_khr`.
    #[info("cl_semaphore_properties_khr", u64, Enum)]
    #[doc(alias = "cl_semaphore_properties_khr")]
    pub enum SemaphorePropertiesKhr {
        /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR` = `0x203F`, from cl_khr_external_semaphore. The query returns `cl_external_semaphore_handle_type_khr[]`. In a property list it takes `cl_external_semaphore_handle_type_khr[]`.
        #[names("CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        ExportHandleTypesKhr = 0x203F,
        /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR` = `0`, from cl_khr_external_semaphore.
        #[names(
            "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR",
            "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR" = DeviceHandleListEndKhr
        )]
        #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR")]
        ExportHandleTypesListEndKhr = 0,
        /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR` = `0x2059`, from cl_khr_external_semaphore_dx_fence (beta). In a property list it takes `void*`.
        #[names("CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
        #[doc(alias = "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
        HandleD3d12FenceKhr = 0x2059,
        /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR` = `0x2055`, from cl_khr_external_semaphore_opaque_fd. In a property list it takes `cl_int`.
        #[names("CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
        #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
        HandleOpaqueFdKhr = 0x2055,
        /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR` = `0x2058`, from cl_khr_external_semaphore_sync_fd. In a property list it takes `cl_int`.
        #[names("CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
        #[doc(alias = "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
        HandleSyncFdKhr = 0x2058,
        /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR` = `0x2056`, from cl_khr_external_semaphore_win32 (beta). In a property list it takes `void*`.
        #[names("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
        #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
        HandleOpaqueWin32Khr = 0x2056,
        /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR` = `0x2057`, from cl_khr_external_semaphore_win32 (beta). In a property list it takes `void*`.
        #[names("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
        #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
        HandleOpaqueWin32KmtKhr = 0x2057,
        /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR` = `0x2068`, from cl_khr_external_semaphore_win32 (beta). In a property list it takes `void*`.
        #[names("CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
        #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
        HandleOpaqueWin32NameKhr = 0x2068,
        /// `CL_SEMAPHORE_TYPE_KHR` = `0x203D`, from cl_khr_semaphore. The query returns `cl_semaphore_type_khr`. In a property list it takes `cl_semaphore_type_khr`.
        #[names("CL_SEMAPHORE_TYPE_KHR")]
        #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
        TypeKhr = 0x203D,
        /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR` = `0x2053`, from cl_khr_semaphore. The query returns `cl_device_id[]`. In a property list it takes `cl_device_id[]`.
        #[names("CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
        #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
        DeviceHandleListKhr = 0x2053,
    }
}

impl SemaphorePropertiesKhr {
    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR` = `0`, from cl_khr_semaphore.
    ///
    /// It has the value of [`Self::ExportHandleTypesListEndKhr`].
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR")]
    pub const DeviceHandleListEndKhr: Self = Self::ExportHandleTypesListEndKhr;
}
