// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_kernel_work_group_info`.
    #[info("cl_kernel_work_group_info", u32, Enum)]
    #[doc(alias = "cl_kernel_work_group_info")]
    pub enum KernelWorkGroupInfo {
        /// `CL_KERNEL_WORK_GROUP_SIZE`, from OpenCL 1.0.
        #[names("CL_KERNEL_WORK_GROUP_SIZE")]
        #[doc(alias = "CL_KERNEL_WORK_GROUP_SIZE")]
        Size = 0x11B0,
        /// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`, from OpenCL 1.0.
        #[names("CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
        #[doc(alias = "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
        CompileWorkGroupSize = 0x11B1,
        /// `CL_KERNEL_LOCAL_MEM_SIZE`, from OpenCL 1.0.
        #[names("CL_KERNEL_LOCAL_MEM_SIZE")]
        #[doc(alias = "CL_KERNEL_LOCAL_MEM_SIZE")]
        LocalMemSize = 0x11B2,
        /// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, from OpenCL 1.0.
        #[names("CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
        #[doc(alias = "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
        PreferredWorkGroupSizeMultiple = 0x11B3,
        /// `CL_KERNEL_PRIVATE_MEM_SIZE`, from OpenCL 1.0.
        #[names("CL_KERNEL_PRIVATE_MEM_SIZE")]
        #[doc(alias = "CL_KERNEL_PRIVATE_MEM_SIZE")]
        PrivateMemSize = 0x11B4,
        /// `CL_KERNEL_GLOBAL_WORK_SIZE`, from OpenCL 1.2.
        #[names("CL_KERNEL_GLOBAL_WORK_SIZE")]
        #[doc(alias = "CL_KERNEL_GLOBAL_WORK_SIZE")]
        GlobalWorkSize = 0x11B5,
        /// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`, from cl_intel_required_subgroup_size.
        #[names("CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
        #[doc(alias = "CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
        SpillMemSizeIntel = 0x4109,
        /// `CL_KERNEL_ALLOCATIONS_INFO_INTEL`, from cl_intel_kernel_allocations_info.
        #[names("CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
        #[doc(alias = "CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
        AllocationsInfoIntel = 0x425A,
    }
}
