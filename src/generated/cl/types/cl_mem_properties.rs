// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_mem_properties`.
    #[info(
        "cl_mem_properties",
        u64,
        Enum;former = ["CL_DEVICE_HANDLE_LIST_KHR",
        "CL_DEVICE_HANDLE_LIST_END_KHR"]
    )]
    #[doc(alias = "cl_mem_properties")]
    pub enum MemProperties {
        /// `CL_MEM_ALLOC_FLAGS_IMG` = `0x40D7`, from cl_img_mem_properties. In a property list it takes `cl_mem_alloc_flags_img`.
        #[names("CL_MEM_ALLOC_FLAGS_IMG")]
        #[doc(alias = "CL_MEM_ALLOC_FLAGS_IMG")]
        AllocFlagsImg = 0x40D7,
        /// `CL_MEM_DEVICE_HANDLE_LIST_KHR` = `0x2051`, from cl_khr_external_memory. In a property list it takes `cl_device_id[]`.
        #[names(
            "CL_MEM_DEVICE_HANDLE_LIST_KHR";"CL_DEVICE_HANDLE_LIST_KHR" = DeviceHandleListKhr_
        )]
        #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_KHR")]
        DeviceHandleListKhr = 0x2051,
        /// `CL_MEM_DEVICE_HANDLE_LIST_END_KHR` = `0`, from cl_khr_external_memory.
        #[names(
            "CL_MEM_DEVICE_HANDLE_LIST_END_KHR";"CL_DEVICE_HANDLE_LIST_END_KHR" = DeviceHandleListEndKhr_
        )]
        #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_END_KHR")]
        DeviceHandleListEndKhr = 0,
        /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR` = `0x2067`, from cl_khr_external_memory_dma_buf. In a property list it takes `cl_int`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
        ExternalMemoryHandleDmaBufKhr = 0x2067,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR` = `0x2060`, from cl_khr_external_memory_opaque_fd. In a property list it takes `cl_int`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
        ExternalMemoryHandleOpaqueFdKhr = 0x2060,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR` = `0x2061`, from cl_khr_external_memory_win32. In a property list it takes `void*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
        ExternalMemoryHandleOpaqueWin32Khr = 0x2061,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR` = `0x2062`, from cl_khr_external_memory_win32. In a property list it takes `void*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
        ExternalMemoryHandleOpaqueWin32KmtKhr = 0x2062,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR` = `0x2069`, from cl_khr_external_memory_win32. In a property list it takes `void*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
        ExternalMemoryHandleOpaqueWin32NameKhr = 0x2069,
        /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL` = `0x419E`, from cl_intel_mem_alloc_buffer_location. The query returns `cl_uint`. In a property list it takes `cl_uint`.
        #[names("CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
        #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
        AllocBufferLocationIntel = 0x419E,
        /// `CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL` = `0x4218`, from cl_intel_create_mem_object_properties.
        #[names("CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL")]
        #[doc(alias = "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL")]
        LocallyUncachedResourceIntel = 0x4218,
        /// `CL_MEM_DEVICE_ID_INTEL` = `0x4219`, from cl_intel_create_mem_object_properties. In a property list it takes `cl_device_id`.
        #[names("CL_MEM_DEVICE_ID_INTEL")]
        #[doc(alias = "CL_MEM_DEVICE_ID_INTEL")]
        DeviceIdIntel = 0x4219,
        /// `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT` = `0x5000`, from cl_ext_buffer_device_address. In a property list it takes `cl_bool`.
        #[names("CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT")]
        #[doc(alias = "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT")]
        DevicePrivateAddressExt = 0x5000,
        /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR` = `0x2070`, from cl_khr_external_memory_android_hardware_buffer (beta). In a property list it takes `AHardwareBuffer*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
        ExternalMemoryHandleAndroidHardwareBufferKhr = 0x2070,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR` = `0x2063`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        ExternalMemoryHandleD3d11TextureKhr = 0x2063,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR` = `0x2064`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        ExternalMemoryHandleD3d11TextureKmtKhr = 0x2064,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR` = `0x2065`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        ExternalMemoryHandleD3d12HeapKhr = 0x2065,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR` = `0x2066`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        ExternalMemoryHandleD3d12ResourceKhr = 0x2066,
    }
}

impl MemProperties {
    /// `CL_DEVICE_HANDLE_LIST_KHR` = `0x2051`, from cl_khr_external_memory.
    ///
    /// Its value now belongs to [`Self::DeviceHandleListKhr`].
    #[doc(alias = "CL_DEVICE_HANDLE_LIST_KHR")]
    #[deprecated(note = "removed by Khronos in v2023.12.14")]
    pub const DeviceHandleListKhr_: Self = Self::DeviceHandleListKhr;
    /// `CL_DEVICE_HANDLE_LIST_END_KHR` = `0`, from cl_khr_external_memory.
    ///
    /// Its value now belongs to [`Self::DeviceHandleListEndKhr`].
    #[doc(alias = "CL_DEVICE_HANDLE_LIST_END_KHR")]
    #[deprecated(note = "removed by Khronos in v2023.12.14")]
    pub const DeviceHandleListEndKhr_: Self = Self::DeviceHandleListEndKhr;
}
