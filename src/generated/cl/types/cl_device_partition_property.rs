// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_device_partition_property`.
    #[info("cl_device_partition_property", isize, Enum)]
    #[doc(alias = "cl_device_partition_property")]
    pub enum DevicePartitionProperty {
        /// `CL_DEVICE_PARTITION_EQUALLY`, from OpenCL 1.2.
        #[names("CL_DEVICE_PARTITION_EQUALLY")]
        #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY")]
        Equally = 0x1086,
        /// `CL_DEVICE_PARTITION_BY_COUNTS`, from OpenCL 1.2.
        #[names("CL_DEVICE_PARTITION_BY_COUNTS")]
        #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS")]
        ByCounts = 0x1087,
        /// `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END`, from OpenCL 1.2.
        #[names("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END")]
        #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END")]
        ByCountsListEnd = 0,
        /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`, from OpenCL 1.2.
        #[names("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN")]
        #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN")]
        ByAffinityDomain = 0x1088,
        /// `CL_DEVICE_PARTITION_BY_NAMES_INTEL`, from cl_intel_device_partition_by_names.
        #[names("CL_DEVICE_PARTITION_BY_NAMES_INTEL")]
        #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_INTEL")]
        ByNamesIntel = 0x4052,
        /// `CL_PARTITION_BY_NAMES_LIST_END_INTEL`, from cl_intel_device_partition_by_names.
        #[names("CL_PARTITION_BY_NAMES_LIST_END_INTEL")]
        #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_INTEL")]
        ByNamesListEndIntel = -1,
    }
}
