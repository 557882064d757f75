// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_context_info`.
    #[info("cl_context_info", u32, Enum)]
    #[doc(alias = "cl_context_info")]
    pub enum ContextInfo {
        /// `CL_CONTEXT_REFERENCE_COUNT`, from OpenCL 1.0.
        #[names("CL_CONTEXT_REFERENCE_COUNT")]
        #[doc(alias = "CL_CONTEXT_REFERENCE_COUNT")]
        ReferenceCount = 0x1080,
        /// `CL_CONTEXT_DEVICES`, from OpenCL 1.0.
        #[names("CL_CONTEXT_DEVICES")]
        #[doc(alias = "CL_CONTEXT_DEVICES")]
        Devices = 0x1081,
        /// `CL_CONTEXT_PROPERTIES`, from OpenCL 1.0.
        #[names("CL_CONTEXT_PROPERTIES")]
        #[doc(alias = "CL_CONTEXT_PROPERTIES")]
        Properties = 0x1082,
        /// `CL_CONTEXT_NUM_DEVICES`, from OpenCL 1.1.
        #[names("CL_CONTEXT_NUM_DEVICES")]
        #[doc(alias = "CL_CONTEXT_NUM_DEVICES")]
        NumDevices = 0x1083,
        /// `CL_CONTEXT_PERF_HINT_QCOM`, from cl_qcom_perf_hint.
        #[names("CL_CONTEXT_PERF_HINT_QCOM")]
        #[doc(alias = "CL_CONTEXT_PERF_HINT_QCOM")]
        PerfHintQcom = 0x40C2,
        /// `CL_CONTEXT_D3D10_DEVICE_KHR`, from cl_khr_d3d10_sharing.
        #[names("CL_CONTEXT_D3D10_DEVICE_KHR")]
        #[doc(alias = "CL_CONTEXT_D3D10_DEVICE_KHR")]
        D3d10DeviceKhr = 0x4014,
        /// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`, from cl_khr_d3d10_sharing.
        #[names("CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
        #[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
        D3d10PreferSharedResourcesKhr = 0x402C,
        /// `CL_CONTEXT_D3D11_DEVICE_KHR`, from cl_khr_d3d11_sharing.
        #[names("CL_CONTEXT_D3D11_DEVICE_KHR")]
        #[doc(alias = "CL_CONTEXT_D3D11_DEVICE_KHR")]
        D3d11DeviceKhr = 0x401D,
        /// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`, from cl_khr_d3d11_sharing.
        #[names("CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
        #[doc(alias = "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
        D3d11PreferSharedResourcesKhr = 0x402D,
        /// `CL_CONTEXT_ADAPTER_D3D9_KHR`, from cl_khr_dx9_media_sharing.
        #[names("CL_CONTEXT_ADAPTER_D3D9_KHR")]
        #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9_KHR")]
        AdapterD3d9Khr = 0x2025,
        /// `CL_CONTEXT_ADAPTER_D3D9EX_KHR`, from cl_khr_dx9_media_sharing.
        #[names("CL_CONTEXT_ADAPTER_D3D9EX_KHR")]
        #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9EX_KHR")]
        AdapterD3d9exKhr = 0x2026,
        /// `CL_CONTEXT_ADAPTER_DXVA_KHR`, from cl_khr_dx9_media_sharing.
        #[names("CL_CONTEXT_ADAPTER_DXVA_KHR")]
        #[doc(alias = "CL_CONTEXT_ADAPTER_DXVA_KHR")]
        AdapterDxvaKhr = 0x2027,
        /// `CL_CONTEXT_D3D9_DEVICE_INTEL`, from cl_intel_dx9_media_sharing.
        #[names("CL_CONTEXT_D3D9_DEVICE_INTEL")]
        #[doc(alias = "CL_CONTEXT_D3D9_DEVICE_INTEL")]
        D3d9DeviceIntel = 0x4026,
        /// `CL_CONTEXT_D3D9EX_DEVICE_INTEL`, from cl_intel_dx9_media_sharing.
        #[names("CL_CONTEXT_D3D9EX_DEVICE_INTEL")]
        #[doc(alias = "CL_CONTEXT_D3D9EX_DEVICE_INTEL")]
        D3d9exDeviceIntel = 0x4072,
        /// `CL_CONTEXT_DXVA_DEVICE_INTEL`, from cl_intel_dx9_media_sharing.
        #[names("CL_CONTEXT_DXVA_DEVICE_INTEL")]
        #[doc(alias = "CL_CONTEXT_DXVA_DEVICE_INTEL")]
        DxvaDeviceIntel = 0x4073,
        /// `CL_CONTEXT_VA_API_DISPLAY_INTEL`, from cl_intel_va_api_media_sharing.
        #[names("CL_CONTEXT_VA_API_DISPLAY_INTEL")]
        #[doc(alias = "CL_CONTEXT_VA_API_DISPLAY_INTEL")]
        VaApiDisplayIntel = 0x4097,
    }
}
