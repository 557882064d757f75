// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_mem_properties_intel`.
    #[info("cl_mem_properties_intel", u64, Enum)]
    #[doc(alias = "cl_mem_properties_intel")]
    pub enum MemPropertiesIntel {
        /// `CL_MEM_ALLOC_FLAGS_INTEL`, from cl_intel_unified_shared_memory.
        #[names("CL_MEM_ALLOC_FLAGS_INTEL")]
        #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
        AllocFlagsIntel = 0x4195,
        /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, from cl_intel_mem_alloc_buffer_location.
        #[names("CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
        #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
        AllocBufferLocationIntel = 0x419E,
        /// `CL_MEM_CHANNEL_INTEL`, from cl_intel_mem_channel_property.
        #[names("CL_MEM_CHANNEL_INTEL")]
        #[doc(alias = "CL_MEM_CHANNEL_INTEL")]
        ChannelIntel = 0x4213,
    }
}
