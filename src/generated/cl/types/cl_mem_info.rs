// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_mem_info`.
    #[info("cl_mem_info", u32, Enum)]
    #[doc(alias = "cl_mem_info")]
    pub enum MemInfo {
        /// `CL_MEM_TYPE`, from OpenCL 1.0.
        #[names("CL_MEM_TYPE")]
        #[doc(alias = "CL_MEM_TYPE")]
        Type = 0x1100,
        /// `CL_MEM_FLAGS`, from OpenCL 1.0.
        #[names("CL_MEM_FLAGS")]
        #[doc(alias = "CL_MEM_FLAGS")]
        Flags = 0x1101,
        /// `CL_MEM_SIZE`, from OpenCL 1.0.
        #[names("CL_MEM_SIZE")]
        #[doc(alias = "CL_MEM_SIZE")]
        Size = 0x1102,
        /// `CL_MEM_HOST_PTR`, from OpenCL 1.0.
        #[names("CL_MEM_HOST_PTR")]
        #[doc(alias = "CL_MEM_HOST_PTR")]
        HostPtr = 0x1103,
        /// `CL_MEM_MAP_COUNT`, from OpenCL 1.0.
        #[names("CL_MEM_MAP_COUNT")]
        #[doc(alias = "CL_MEM_MAP_COUNT")]
        MapCount = 0x1104,
        /// `CL_MEM_REFERENCE_COUNT`, from OpenCL 1.0.
        #[names("CL_MEM_REFERENCE_COUNT")]
        #[doc(alias = "CL_MEM_REFERENCE_COUNT")]
        ReferenceCount = 0x1105,
        /// `CL_MEM_CONTEXT`, from OpenCL 1.0.
        #[names("CL_MEM_CONTEXT")]
        #[doc(alias = "CL_MEM_CONTEXT")]
        Context = 0x1106,
        /// `CL_MEM_ASSOCIATED_MEMOBJECT`, from OpenCL 1.1.
        #[names("CL_MEM_ASSOCIATED_MEMOBJECT")]
        #[doc(alias = "CL_MEM_ASSOCIATED_MEMOBJECT")]
        AssociatedMemobject = 0x1107,
        /// `CL_MEM_OFFSET`, from OpenCL 1.1.
        #[names("CL_MEM_OFFSET")]
        #[doc(alias = "CL_MEM_OFFSET")]
        Offset = 0x1108,
        /// `CL_MEM_USES_SVM_POINTER`, from OpenCL 2.0.
        #[names("CL_MEM_USES_SVM_POINTER")]
        #[doc(alias = "CL_MEM_USES_SVM_POINTER")]
        UsesSvmPointer = 0x1109,
        /// `CL_MEM_PROPERTIES`, from OpenCL 3.0.
        #[names("CL_MEM_PROPERTIES")]
        #[doc(alias = "CL_MEM_PROPERTIES")]
        Properties = 0x110A,
        /// `CL_MEM_USES_SVM_POINTER_ARM`, from cl_arm_shared_virtual_memory.
        #[names("CL_MEM_USES_SVM_POINTER_ARM")]
        #[doc(alias = "CL_MEM_USES_SVM_POINTER_ARM")]
        UsesSvmPointerArm = 0x40B7,
        /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, from cl_intel_mem_alloc_buffer_location.
        #[names("CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
        #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
        AllocBufferLocationIntel = 0x419E,
        /// `CL_MEM_DEVICE_ADDRESS_EXT`, from cl_ext_buffer_device_address.
        #[names("CL_MEM_DEVICE_ADDRESS_EXT")]
        #[doc(alias = "CL_MEM_DEVICE_ADDRESS_EXT")]
        DeviceAddressExt = 0x5001,
        /// `CL_MEM_D3D10_RESOURCE_KHR`, from cl_khr_d3d10_sharing.
        #[names("CL_MEM_D3D10_RESOURCE_KHR")]
        #[doc(alias = "CL_MEM_D3D10_RESOURCE_KHR")]
        D3d10ResourceKhr = 0x4015,
        /// `CL_MEM_D3D11_RESOURCE_KHR`, from cl_khr_d3d11_sharing.
        #[names("CL_MEM_D3D11_RESOURCE_KHR")]
        #[doc(alias = "CL_MEM_D3D11_RESOURCE_KHR")]
        D3d11ResourceKhr = 0x401E,
        /// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`, from cl_khr_dx9_media_sharing.
        #[names("CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
        #[doc(alias = "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
        Dx9MediaAdapterTypeKhr = 0x2028,
        /// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`, from cl_khr_dx9_media_sharing.
        #[names("CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
        #[doc(alias = "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
        Dx9MediaSurfaceInfoKhr = 0x2029,
        /// `CL_MEM_DX9_RESOURCE_INTEL`, from cl_intel_dx9_media_sharing.
        #[names("CL_MEM_DX9_RESOURCE_INTEL")]
        #[doc(alias = "CL_MEM_DX9_RESOURCE_INTEL")]
        Dx9ResourceIntel = 0x4027,
        /// `CL_MEM_DX9_SHARED_HANDLE_INTEL`, from cl_intel_dx9_media_sharing.
        #[names("CL_MEM_DX9_SHARED_HANDLE_INTEL")]
        #[doc(alias = "CL_MEM_DX9_SHARED_HANDLE_INTEL")]
        Dx9SharedHandleIntel = 0x4074,
        /// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL`, from cl_intel_va_api_media_sharing.
        #[names("CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
        #[doc(alias = "CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
        VaApiMediaSurfaceIntel = 0x4098,
    }
}
