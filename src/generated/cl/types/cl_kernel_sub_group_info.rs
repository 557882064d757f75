// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_kernel_sub_group_info`.
    #[info("cl_kernel_sub_group_info", u32, Enum)]
    #[doc(alias = "cl_kernel_sub_group_info")]
    pub enum KernelSubGroupInfo {
        /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE` = `0x2033`, from OpenCL 2.1. The query returns `size_t`.
        #[names(
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR" = MaxSubGroupSizeForNdrangeKhr
        )]
        #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE")]
        MaxSubGroupSizeForNdrange = 0x2033,
        /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE` = `0x2034`, from OpenCL 2.1. The query returns `size_t`.
        #[names(
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR" = CountForNdrangeKhr
        )]
        #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE")]
        CountForNdrange = 0x2034,
        /// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT` = `0x11B8`, from OpenCL 2.1. The query returns `size_t[]`.
        #[names("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
        #[doc(alias = "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
        LocalSizeForSubGroupCount = 0x11B8,
        /// `CL_KERNEL_MAX_NUM_SUB_GROUPS` = `0x11B9`, from OpenCL 2.1. The query returns `size_t`.
        #[names("CL_KERNEL_MAX_NUM_SUB_GROUPS")]
        #[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
        MaxNumSubGroups = 0x11B9,
        /// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS` = `0x11BA`, from OpenCL 2.1. The query returns `size_t`.
        #[names("CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
        #[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
        CompileNumSubGroups = 0x11BA,
        /// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL` = `0x410A`, from cl_intel_required_subgroup_size. The query returns `size_t`.
        #[names("CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
        #[doc(alias = "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
        CompileSubGroupSizeIntel = 0x410A,
    }
}

impl KernelSubGroupInfo {
    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR` = `0x2033`, from cl_khr_subgroups. The query returns `size_t`.
    ///
    /// It has the value of [`Self::MaxSubGroupSizeForNdrange`].
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
    pub const MaxSubGroupSizeForNdrangeKhr: Self = Self::MaxSubGroupSizeForNdrange;
    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR` = `0x2034`, from cl_khr_subgroups. The query returns `size_t`.
    ///
    /// It has the value of [`Self::CountForNdrange`].
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
    pub const CountForNdrangeKhr: Self = Self::CountForNdrange;
}
