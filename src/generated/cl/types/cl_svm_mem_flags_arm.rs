// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

flags! {
    /// The bits of `cl_svm_mem_flags_arm`.
    #[info("cl_svm_mem_flags_arm", u64, OpenClFlags)]
    #[doc(alias = "cl_svm_mem_flags_arm")]
    pub struct SvmMemFlagsArm;
    impl SvmMemFlagsArm {
        /// `CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM`, from cl_arm_shared_virtual_memory.
        #[name("CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM")]
        #[doc(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM")]
        pub const SVM_FINE_GRAIN_BUFFER_ARM: Self = 0x400;
        /// `CL_MEM_SVM_ATOMICS_ARM`, from cl_arm_shared_virtual_memory.
        #[name("CL_MEM_SVM_ATOMICS_ARM")]
        #[doc(alias = "CL_MEM_SVM_ATOMICS_ARM")]
        pub const SVM_ATOMICS_ARM: Self = 0x800;
    }
}
