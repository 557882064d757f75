// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_bool`.
    #[info("cl_bool", u32, Enum)]
    #[doc(alias = "cl_bool")]
    pub enum Bool {
        /// `CL_FALSE` = `0`, from OpenCL 1.0.
        #[names("CL_FALSE", "CL_NON_BLOCKING" = NonBlocking)]
        #[doc(alias = "CL_FALSE")]
        False = 0,
        /// `CL_TRUE` = `0x1`, from OpenCL 1.0.
        #[names("CL_TRUE", "CL_BLOCKING" = Blocking)]
        #[doc(alias = "CL_TRUE")]
        True = 1,
    }
}

impl Bool {
    /// `CL_NON_BLOCKING` = `0`, from OpenCL 1.2.
    ///
    /// It has the value of [`Self::False`].
    #[doc(alias = "CL_NON_BLOCKING")]
    pub const NonBlocking: Self = Self::False;
    /// `CL_BLOCKING` = `0x1`, from OpenCL 1.2.
    ///
    /// It has the value of [`Self::True`].
    #[doc(alias = "CL_BLOCKING")]
    pub const Blocking: Self = Self::True;
}
