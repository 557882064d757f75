// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_queue_properties_khr`.
    #[info("cl_queue_properties_khr", u64, Enum)]
    #[doc(alias = "cl_queue_properties_khr")]
    pub enum QueuePropertiesKhr {
        /// `CL_QUEUE_PROPERTIES`, from OpenCL 1.0.
        #[names("CL_QUEUE_PROPERTIES")]
        #[doc(alias = "CL_QUEUE_PROPERTIES")]
        Properties = 0x1093,
    }
}
