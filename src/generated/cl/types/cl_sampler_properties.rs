// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_sampler_properties`.
    #[info("cl_sampler_properties", u64, Enum)]
    #[doc(alias = "cl_sampler_properties")]
    pub enum SamplerProperties {
        /// `CL_SAMPLER_NORMALIZED_COORDS`, from OpenCL 1.0.
        #[names("CL_SAMPLER_NORMALIZED_COORDS")]
        #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
        NormalizedCoords = 0x1152,
        /// `CL_SAMPLER_ADDRESSING_MODE`, from OpenCL 1.0.
        #[names("CL_SAMPLER_ADDRESSING_MODE")]
        #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
        AddressingMode = 0x1153,
        /// `CL_SAMPLER_FILTER_MODE`, from OpenCL 1.0.
        #[names("CL_SAMPLER_FILTER_MODE")]
        #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
        FilterMode = 0x1154,
        /// `CL_SAMPLER_MIP_FILTER_MODE`, from OpenCL 2.0.
        #[names("CL_SAMPLER_MIP_FILTER_MODE", "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
        #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE")]
        MipFilterMode = 0x1155,
        /// `CL_SAMPLER_LOD_MIN`, from OpenCL 2.0.
        #[names("CL_SAMPLER_LOD_MIN", "CL_SAMPLER_LOD_MIN_KHR")]
        #[doc(alias = "CL_SAMPLER_LOD_MIN")]
        LodMin = 0x1156,
        /// `CL_SAMPLER_LOD_MAX`, from OpenCL 2.0.
        #[names("CL_SAMPLER_LOD_MAX", "CL_SAMPLER_LOD_MAX_KHR")]
        #[doc(alias = "CL_SAMPLER_LOD_MAX")]
        LodMax = 0x1157,
    }
}

impl SamplerProperties {
    /// `CL_SAMPLER_MIP_FILTER_MODE_KHR`, from cl_khr_mipmap_image.
    ///
    /// It has the value of [`Self::MipFilterMode`].
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
    pub const MipFilterModeKhr: Self = Self::MipFilterMode;
    /// `CL_SAMPLER_LOD_MIN_KHR`, from cl_khr_mipmap_image.
    ///
    /// It has the value of [`Self::LodMin`].
    #[doc(alias = "CL_SAMPLER_LOD_MIN_KHR")]
    pub const LodMinKhr: Self = Self::LodMin;
    /// `CL_SAMPLER_LOD_MAX_KHR`, from cl_khr_mipmap_image.
    ///
    /// It has the value of [`Self::LodMax`].
    #[doc(alias = "CL_SAMPLER_LOD_MAX_KHR")]
    pub const LodMaxKhr: Self = Self::LodMax;
}
