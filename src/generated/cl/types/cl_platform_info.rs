// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_platform_info`.
    #[info("cl_platform_info", u32, Enum)]
    #[doc(alias = "cl_platform_info")]
    pub enum PlatformInfo {
        /// `CL_PLATFORM_PROFILE` = `0x900`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_PLATFORM_PROFILE")]
        #[doc(alias = "CL_PLATFORM_PROFILE")]
        Profile = 0x900,
        /// `CL_PLATFORM_VERSION` = `0x901`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_PLATFORM_VERSION")]
        #[doc(alias = "CL_PLATFORM_VERSION")]
        Version = 0x901,
        /// `CL_PLATFORM_NAME` = `0x902`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_PLATFORM_NAME")]
        #[doc(alias = "CL_PLATFORM_NAME")]
        Name = 0x902,
        /// `CL_PLATFORM_VENDOR` = `0x903`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_PLATFORM_VENDOR")]
        #[doc(alias = "CL_PLATFORM_VENDOR")]
        Vendor = 0x903,
        /// `CL_PLATFORM_EXTENSIONS` = `0x904`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_PLATFORM_EXTENSIONS")]
        #[doc(alias = "CL_PLATFORM_EXTENSIONS")]
        Extensions = 0x904,
        /// `CL_PLATFORM_HOST_TIMER_RESOLUTION` = `0x905`, from OpenCL 2.1. The query returns `cl_ulong`.
        #[names("CL_PLATFORM_HOST_TIMER_RESOLUTION")]
        #[doc(alias = "CL_PLATFORM_HOST_TIMER_RESOLUTION")]
        HostTimerResolution = 0x905,
        /// `CL_PLATFORM_NUMERIC_VERSION` = `0x906`, from OpenCL 3.0. The query returns `cl_version`.
        #[names(
            "CL_PLATFORM_NUMERIC_VERSION",
            "CL_PLATFORM_NUMERIC_VERSION_KHR" = NumericVersionKhr
        )]
        #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION")]
        NumericVersion = 0x906,
        /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION` = `0x907`, from OpenCL 3.0. The query returns `cl_name_version[]`.
        #[names(
            "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
            "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR" = ExtensionsWithVersionKhr
        )]
        #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION")]
        ExtensionsWithVersion = 0x907,
        /// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR` = `0x908`, from cl_khr_command_buffer_multi_device (beta). The query returns `cl_platform_command_buffer_capabilities_khr`.
        #[names("CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
        #[doc(alias = "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
        CommandBufferCapabilitiesKhr = 0x908,
        /// `CL_PLATFORM_ICD_SUFFIX_KHR` = `0x920`, from cl_khr_icd. The query returns `char[]`.
        #[names("CL_PLATFORM_ICD_SUFFIX_KHR")]
        #[doc(alias = "CL_PLATFORM_ICD_SUFFIX_KHR")]
        IcdSuffixKhr = 0x920,
        /// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR` = `0x2044`, from cl_khr_external_memory. The query returns `cl_external_memory_handle_type_khr[]`.
        #[names("CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
        ExternalMemoryImportHandleTypesKhr = 0x2044,
        /// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR` = `0x2037`, from cl_khr_external_semaphore. The query returns `cl_external_semaphore_handle_type_khr[]`.
        #[names("CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
        SemaphoreImportHandleTypesKhr = 0x2037,
        /// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR` = `0x2038`, from cl_khr_external_semaphore. The query returns `cl_external_semaphore_handle_type_khr[]`.
        #[names("CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        SemaphoreExportHandleTypesKhr = 0x2038,
        /// `CL_PLATFORM_SEMAPHORE_TYPES_KHR` = `0x2036`, from cl_khr_semaphore. The query returns `cl_semaphore_type_khr[]`.
        #[names("CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
        #[doc(alias = "CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
        SemaphoreTypesKhr = 0x2036,
        /// `CL_PLATFORM_UNLOADABLE_KHR` = `0x921`, from cl_khr_icd_unloadable. The query returns `cl_bool`.
        #[names("CL_PLATFORM_UNLOADABLE_KHR")]
        #[doc(alias = "CL_PLATFORM_UNLOADABLE_KHR")]
        UnloadableKhr = 0x921,
        /// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR` = `0x909`, from cl_khr_unified_svm (beta). The query returns `cl_svm_capabilities_khr[]`.
        #[names("CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR")]
        #[doc(alias = "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR")]
        SvmTypeCapabilitiesKhr = 0x909,
    }
}

impl PlatformInfo {
    /// `CL_PLATFORM_NUMERIC_VERSION_KHR` = `0x906`, from cl_khr_extended_versioning. The query returns `cl_version_khr`.
    ///
    /// It has the value of [`Self::NumericVersion`].
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
    pub const NumericVersionKhr: Self = Self::NumericVersion;
    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR` = `0x907`, from cl_khr_extended_versioning. The query returns `cl_name_version_khr[]`.
    ///
    /// It has the value of [`Self::ExtensionsWithVersion`].
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
    pub const ExtensionsWithVersionKhr: Self = Self::ExtensionsWithVersion;
}
