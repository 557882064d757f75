// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_device_partition_property_ext`.
    #[info("cl_device_partition_property_ext", u64, Enum)]
    #[doc(alias = "cl_device_partition_property_ext")]
    pub enum DevicePartitionPropertyExt {
        /// `CL_DEVICE_PARTITION_EQUALLY_EXT` = `0x4050`, from cl_ext_device_fission. In a property list it takes `cl_uint`.
        #[names("CL_DEVICE_PARTITION_EQUALLY_EXT")]
        #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY_EXT")]
        EquallyExt = 0x4050,
        /// `CL_DEVICE_PARTITION_BY_COUNTS_EXT` = `0x4051`, from cl_ext_device_fission. In a property list it takes `cl_uint[]`.
        #[names("CL_DEVICE_PARTITION_BY_COUNTS_EXT")]
        #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_EXT")]
        ByCountsExt = 0x4051,
        /// `CL_DEVICE_PARTITION_BY_NAMES_EXT` = `0x4052`, from cl_ext_device_fission. In a property list it takes `cl_uint[]`.
        #[names("CL_DEVICE_PARTITION_BY_NAMES_EXT")]
        #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_EXT")]
        ByNamesExt = 0x4052,
        /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT` = `0x4053`, from cl_ext_device_fission. In a property list it takes `cl_device_partition_property_ext`.
        #[names("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT")]
        #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT")]
        ByAffinityDomainExt = 0x4053,
        /// `CL_AFFINITY_DOMAIN_L1_CACHE_EXT` = `0x1`, from cl_ext_device_fission.
        #[names("CL_AFFINITY_DOMAIN_L1_CACHE_EXT")]
        #[doc(alias = "CL_AFFINITY_DOMAIN_L1_CACHE_EXT")]
        AffinityDomainL1CacheExt = 1,
        /// `CL_AFFINITY_DOMAIN_L2_CACHE_EXT` = `0x2`, from cl_ext_device_fission.
        #[names("CL_AFFINITY_DOMAIN_L2_CACHE_EXT")]
        #[doc(alias = "CL_AFFINITY_DOMAIN_L2_CACHE_EXT")]
        AffinityDomainL2CacheExt = 2,
        /// `CL_AFFINITY_DOMAIN_L3_CACHE_EXT` = `0x3`, from cl_ext_device_fission.
        #[names("CL_AFFINITY_DOMAIN_L3_CACHE_EXT")]
        #[doc(alias = "CL_AFFINITY_DOMAIN_L3_CACHE_EXT")]
        AffinityDomainL3CacheExt = 3,
        /// `CL_AFFINITY_DOMAIN_L4_CACHE_EXT` = `0x4`, from cl_ext_device_fission.
        #[names("CL_AFFINITY_DOMAIN_L4_CACHE_EXT")]
        #[doc(alias = "CL_AFFINITY_DOMAIN_L4_CACHE_EXT")]
        AffinityDomainL4CacheExt = 4,
        /// `CL_AFFINITY_DOMAIN_NUMA_EXT` = `0x10`, from cl_ext_device_fission.
        #[names("CL_AFFINITY_DOMAIN_NUMA_EXT")]
        #[doc(alias = "CL_AFFINITY_DOMAIN_NUMA_EXT")]
        AffinityDomainNumaExt = 16,
        /// `CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT` = `0x100`, from cl_ext_device_fission.
        #[names("CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT")]
        #[doc(alias = "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT")]
        AffinityDomainNextFissionableExt = 256,
        /// `CL_PROPERTIES_LIST_END_EXT` = `0`, from cl_ext_device_fission.
        #[names(
            "CL_PROPERTIES_LIST_END_EXT",
            "CL_PARTITION_BY_COUNTS_LIST_END_EXT" = ByCountsListEndExt
        )]
        #[doc(alias = "CL_PROPERTIES_LIST_END_EXT")]
        PropertiesListEndExt = 0,
        /// `CL_PARTITION_BY_NAMES_LIST_END_EXT` = `0xFFFFFFFFFFFFFFFF`, from cl_ext_device_fission.
        #[names("CL_PARTITION_BY_NAMES_LIST_END_EXT")]
        #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_EXT")]
        ByNamesListEndExt = 0xFFFFFFFFFFFFFFFF,
    }
}

impl DevicePartitionPropertyExt {
    /// `CL_PARTITION_BY_COUNTS_LIST_END_EXT` = `0`, from cl_ext_device_fission.
    ///
    /// It has the value of [`Self::PropertiesListEndExt`].
    #[doc(alias = "CL_PARTITION_BY_COUNTS_LIST_END_EXT")]
    pub const ByCountsListEndExt: Self = Self::PropertiesListEndExt;
}
