// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_sampler_properties`.
    #[info("cl_sampler_properties", u64, Enum)]
    #[doc(alias = "cl_sampler_properties")]
    pub enum SamplerProperties {
        /// `CL_SAMPLER_NORMALIZED_COORDS` = `0x1152`, from OpenCL 1.0. The query returns `cl_bool`. In a property list it takes `cl_bool`.
        #[names("CL_SAMPLER_NORMALIZED_COORDS")]
        #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
        NormalizedCoords = 0x1152,
        /// `CL_SAMPLER_ADDRESSING_MODE` = `0x1153`, from OpenCL 1.0. The query returns `cl_addressing_mode`. In a property list it takes `cl_addressing_mode`.
        #[names("CL_SAMPLER_ADDRESSING_MODE")]
        #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
        AddressingMode = 0x1153,
        /// `CL_SAMPLER_FILTER_MODE` = `0x1154`, from OpenCL 1.0. The query returns `cl_filter_mode`. In a property list it takes `cl_filter_mode`.
        #[names("CL_SAMPLER_FILTER_MODE")]
        #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
        FilterMode = 0x1154,
        /// `CL_SAMPLER_MIP_FILTER_MODE` = `0x1155`, from OpenCL 2.0. The query returns `cl_filter_mode`. In a property list it takes `cl_filter_mode`.
        #[names(
            "CL_SAMPLER_MIP_FILTER_MODE",
            "CL_SAMPLER_MIP_FILTER_MODE_KHR" = MipFilterModeKhr
        )]
        #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE")]
        MipFilterMode = 0x1155,
        /// `CL_SAMPLER_LOD_MIN` = `0x1156`, from OpenCL 2.0. The query returns `cl_float`. In a property list it takes `cl_float`.
        #[names("CL_SAMPLER_LOD_MIN", "CL_SAMPLER_LOD_MIN_KHR" = LodMinKhr)]
        #[doc(alias = "CL_SAMPLER_LOD_MIN")]
        LodMin = 0x1156,
        /// `CL_SAMPLER_LOD_MAX` = `0x1157`, from OpenCL 2.0. The query returns `cl_float`. In a property list it takes `cl_float`.
        #[names("CL_SAMPLER_LOD_MAX", "CL_SAMPLER_LOD_MAX_KHR" = LodMaxKhr)]
        #[doc(alias = "CL_SAMPLER_LOD_MAX")]
        LodMax = 0x1157,
    }
}

impl SamplerProperties {
    /// `CL_SAMPLER_MIP_FILTER_MODE_KHR` = `0x1155`, from cl_khr_mipmap_image. In a property list it takes `cl_filter_mode`.
    ///
    /// It has the value of [`Self::MipFilterMode`].
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
    pub const MipFilterModeKhr: Self = Self::MipFilterMode;
    /// `CL_SAMPLER_LOD_MIN_KHR` = `0x1156`, from cl_khr_mipmap_image. In a property list it takes `cl_float`.
    ///
    /// It has the value of [`Self::LodMin`].
    #[doc(alias = "CL_SAMPLER_LOD_MIN_KHR")]
    pub const LodMinKhr: Self = Self::LodMin;
    /// `CL_SAMPLER_LOD_MAX_KHR` = `0x1157`, from cl_khr_mipmap_image. In a property list it takes `cl_float`.
    ///
    /// It has the value of [`Self::LodMax`].
    #[doc(alias = "CL_SAMPLER_LOD_MAX_KHR")]
    pub const LodMaxKhr: Self = Self::LodMax;
}
