// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_icdl_info`.
    #[info("cl_icdl_info", u32, Enum)]
    #[doc(alias = "cl_icdl_info")]
    pub enum IcdlInfo {
        /// `CL_ICDL_OCL_VERSION`, from cl_loader_info.
        #[names("CL_ICDL_OCL_VERSION")]
        #[doc(alias = "CL_ICDL_OCL_VERSION")]
        OclVersion = 1,
        /// `CL_ICDL_VERSION`, from cl_loader_info.
        #[names("CL_ICDL_VERSION")]
        #[doc(alias = "CL_ICDL_VERSION")]
        Version = 2,
        /// `CL_ICDL_NAME`, from cl_loader_info.
        #[names("CL_ICDL_NAME")]
        #[doc(alias = "CL_ICDL_NAME")]
        Name = 3,
        /// `CL_ICDL_VENDOR`, from cl_loader_info.
        #[names("CL_ICDL_VENDOR")]
        #[doc(alias = "CL_ICDL_VENDOR")]
        Vendor = 4,
    }
}
