// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

flags! {
    /// The bits of `cl_device_atomic_capabilities`.
    #[info(
        "cl_device_atomic_capabilities",
        u64,
        OpenClFlags;former = ["CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES"]
    )]
    #[doc(alias = "cl_device_atomic_capabilities")]
    pub struct DeviceAtomicCapabilities;
    impl DeviceAtomicCapabilities {
        /// `CL_DEVICE_ATOMIC_ORDER_RELAXED` = `0x1`, from OpenCL 3.0.
        #[name("CL_DEVICE_ATOMIC_ORDER_RELAXED")]
        #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_RELAXED")]
        pub const ORDER_RELAXED: Self = 0x1;
        /// `CL_DEVICE_ATOMIC_ORDER_ACQ_REL` = `0x2`, from OpenCL 3.0.
        #[name("CL_DEVICE_ATOMIC_ORDER_ACQ_REL")]
        #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_ACQ_REL")]
        pub const ORDER_ACQ_REL: Self = 0x2;
        /// `CL_DEVICE_ATOMIC_ORDER_SEQ_CST` = `0x4`, from OpenCL 3.0.
        #[name("CL_DEVICE_ATOMIC_ORDER_SEQ_CST")]
        #[doc(alias = "CL_DEVICE_ATOMIC_ORDER_SEQ_CST")]
        pub const ORDER_SEQ_CST: Self = 0x4;
        /// `CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM` = `0x8`, from OpenCL 3.0.
        #[name("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM")]
        #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM")]
        pub const SCOPE_WORK_ITEM: Self = 0x8;
        /// `CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP` = `0x10`, from OpenCL 3.0.
        #[name("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP")]
        #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP")]
        pub const SCOPE_WORK_GROUP: Self = 0x10;
        /// `CL_DEVICE_ATOMIC_SCOPE_DEVICE` = `0x20`, from OpenCL 3.0.
        #[name("CL_DEVICE_ATOMIC_SCOPE_DEVICE")]
        #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_DEVICE")]
        pub const SCOPE_DEVICE: Self = 0x20;
        /// `CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES` = `0x40`, from OpenCL 3.0.
        #[name("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES")]
        #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES")]
        pub const SCOPE_ALL_DEVICES: Self = 0x40;
        /// `CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES` = `0x40`, from OpenCL 3.0.
        ///
        /// Its value now belongs to [`Self::SCOPE_ALL_DEVICES`].
        #[name("CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES")]
        #[doc(alias = "CL_DEVICE_ATOMIC_SCOPE_ALL_SVM_DEVICES")]
        #[deprecated(note = "removed by Khronos in v2020.06.16")]
        pub const SCOPE_ALL_SVM_DEVICES: Self = 0x40;
    }
}
