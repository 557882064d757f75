// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_kernel_arg_info`.
    #[info("cl_kernel_arg_info", u32, Enum)]
    #[doc(alias = "cl_kernel_arg_info")]
    pub enum KernelArgInfo {
        /// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`, from OpenCL 1.2.
        #[names("CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
        #[doc(alias = "CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
        AddressQualifier = 0x1196,
        /// `CL_KERNEL_ARG_ACCESS_QUALIFIER`, from OpenCL 1.2.
        #[names("CL_KERNEL_ARG_ACCESS_QUALIFIER")]
        #[doc(alias = "CL_KERNEL_ARG_ACCESS_QUALIFIER")]
        AccessQualifier = 0x1197,
        /// `CL_KERNEL_ARG_TYPE_NAME`, from OpenCL 1.2.
        #[names("CL_KERNEL_ARG_TYPE_NAME")]
        #[doc(alias = "CL_KERNEL_ARG_TYPE_NAME")]
        TypeName = 0x1198,
        /// `CL_KERNEL_ARG_TYPE_QUALIFIER`, from OpenCL 1.2.
        #[names("CL_KERNEL_ARG_TYPE_QUALIFIER")]
        #[doc(alias = "CL_KERNEL_ARG_TYPE_QUALIFIER")]
        TypeQualifier = 0x1199,
        /// `CL_KERNEL_ARG_NAME`, from OpenCL 1.2.
        #[names("CL_KERNEL_ARG_NAME")]
        #[doc(alias = "CL_KERNEL_ARG_NAME")]
        Name = 0x119A,
    }
}
