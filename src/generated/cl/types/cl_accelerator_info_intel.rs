// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_accelerator_info_intel`.
    #[info("cl_accelerator_info_intel", u32, Enum)]
    #[doc(alias = "cl_accelerator_info_intel")]
    pub enum AcceleratorInfoIntel {
        /// `CL_ACCELERATOR_DESCRIPTOR_INTEL`, from cl_intel_accelerator.
        #[names("CL_ACCELERATOR_DESCRIPTOR_INTEL")]
        #[doc(alias = "CL_ACCELERATOR_DESCRIPTOR_INTEL")]
        DescriptorIntel = 0x4090,
        /// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`, from cl_intel_accelerator.
        #[names("CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
        #[doc(alias = "CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
        ReferenceCountIntel = 0x4091,
        /// `CL_ACCELERATOR_CONTEXT_INTEL`, from cl_intel_accelerator.
        #[names("CL_ACCELERATOR_CONTEXT_INTEL")]
        #[doc(alias = "CL_ACCELERATOR_CONTEXT_INTEL")]
        ContextIntel = 0x4092,
        /// `CL_ACCELERATOR_TYPE_INTEL`, from cl_intel_accelerator.
        #[names("CL_ACCELERATOR_TYPE_INTEL")]
        #[doc(alias = "CL_ACCELERATOR_TYPE_INTEL")]
        TypeIntel = 0x4093,
    }
}
