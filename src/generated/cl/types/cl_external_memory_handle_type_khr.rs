// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_external_memory_handle_type_khr`.
    #[info("cl_external_memory_handle_type_khr", u32, Enum)]
    #[doc(alias = "cl_external_memory_handle_type_khr")]
    pub enum ExternalMemoryHandleTypeKhr {
        /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR` = `0x2067`, from cl_khr_external_memory_dma_buf. In a property list it takes `cl_int`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
        DmaBufKhr = 0x2067,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR` = `0x2060`, from cl_khr_external_memory_opaque_fd. In a property list it takes `cl_int`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
        OpaqueFdKhr = 0x2060,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR` = `0x2061`, from cl_khr_external_memory_win32. In a property list it takes `void*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
        OpaqueWin32Khr = 0x2061,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR` = `0x2062`, from cl_khr_external_memory_win32. In a property list it takes `void*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
        OpaqueWin32KmtKhr = 0x2062,
        /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR` = `0x2069`, from cl_khr_external_memory_win32. In a property list it takes `void*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
        OpaqueWin32NameKhr = 0x2069,
        /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR` = `0x2070`, from cl_khr_external_memory_android_hardware_buffer (beta). In a property list it takes `AHardwareBuffer*`.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
        AndroidHardwareBufferKhr = 0x2070,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR` = `0x2063`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        D3d11TextureKhr = 0x2063,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR` = `0x2064`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        D3d11TextureKmtKhr = 0x2064,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR` = `0x2065`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        D3d12HeapKhr = 0x2065,
        /// `CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR` = `0x2066`, from cl_khr_external_memory_dx.
        #[names("CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR")]
        #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        D3d12ResourceKhr = 0x2066,
    }
}
