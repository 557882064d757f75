// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

pub(crate) static TYPES: &[&crate::TypeInfo] = &[
    SourceLanguage::type_info(),
    StorageClass::type_info(),
];

enumeration! {
    /// The values of `SourceLanguage`.
    #[info("SourceLanguage", u32, Enum)]
    #[doc(alias = "SpvSourceLanguage")]
    pub enum SourceLanguage {
        /// `Unknown`.
        #[names("Unknown")]
        #[doc(alias = "SpvSourceLanguageUnknown")]
        Unknown = 0,
        /// `ESSL`.
        #[names("ESSL")]
        #[doc(alias = "SpvSourceLanguageESSL")]
        Essl = 1,
        /// `GLSL`.
        #[names("GLSL")]
        #[doc(alias = "SpvSourceLanguageGLSL")]
        Glsl = 2,
        /// `OpenCL_C`.
        #[names("OpenCL_C")]
        #[doc(alias = "SpvSourceLanguageOpenCL_C")]
        OpenClC = 3,
        /// `OpenCL_CPP`.
        #[names("OpenCL_CPP")]
        #[doc(alias = "SpvSourceLanguageOpenCL_CPP")]
        OpenClCpp = 4,
        /// `HLSL`.
        #[names("HLSL")]
        #[doc(alias = "SpvSourceLanguageHLSL")]
        Hlsl = 5,
        /// `CPP_for_OpenCL`.
        #[names("CPP_for_OpenCL")]
        #[doc(alias = "SpvSourceLanguageCPP_for_OpenCL")]
        CppForOpenCl = 6,
        /// `SYCL`.
        #[names("SYCL")]
        #[doc(alias = "SpvSourceLanguageSYCL")]
        Sycl = 7,
        /// `HERO_C`.
        #[names("HERO_C")]
        #[doc(alias = "SpvSourceLanguageHERO_C")]
        HeroC = 8,
        /// `NZSL`.
        #[names("NZSL")]
        #[doc(alias = "SpvSourceLanguageNZSL")]
        Nzsl = 9,
        /// `WGSL`.
        #[names("WGSL")]
        #[doc(alias = "SpvSourceLanguageWGSL")]
        Wgsl = 10,
        /// `Slang`.
        #[names("Slang")]
        #[doc(alias = "SpvSourceLanguageSlang")]
        Slang = 11,
        /// `Zig`.
        #[names("Zig")]
        #[doc(alias = "SpvSourceLanguageZig")]
        Zig = 12,
        /// `Rust`.
        #[names("Rust")]
        #[doc(alias = "SpvSourceLanguageRust")]
        Rust = 13,
    }
}

enumeration! {
    /// The values of `StorageClass`.
    #[info("StorageClass", u32, Enum)]
    #[doc(alias = "SpvStorageClass")]
    pub enum StorageClass {
        /// `UniformConstant`.
        #[names("UniformConstant")]
        #[doc(alias = "SpvStorageClassUniformConstant")]
        UniformConstant = 0,
        /// `Input`.
        #[names("Input")]
        #[doc(alias = "SpvStorageClassInput")]
        Input = 1,
        /// `Uniform`.
        #[names("Uniform")]
        #[doc(alias = "SpvStorageClassUniform")]
        Uniform = 2,
        /// `Output`.
        #[names("Output")]
        #[doc(alias = "SpvStorageClassOutput")]
        Output = 3,
        /// `Workgroup`.
        #[names("Workgroup")]
        #[doc(alias = "SpvStorageClassWorkgroup")]
        Workgroup = 4,
        /// `CrossWorkgroup`.
        #[names("CrossWorkgroup")]
        #[doc(alias = "SpvStorageClassCrossWorkgroup")]
        CrossWorkgroup = 5,
        /// `Private`.
        #[names("Private")]
        #[doc(alias = "SpvStorageClassPrivate")]
        Private = 6,
        /// `Function`.
        #[names("Function")]
        #[doc(alias = "SpvStorageClassFunction")]
        Function = 7,
        /// `Generic`.
        #[names("Generic")]
        #[doc(alias = "SpvStorageClassGeneric")]
        Generic = 8,
        /// `PushConstant`.
        #[names("PushConstant")]
        #[doc(alias = "SpvStorageClassPushConstant")]
        PushConstant = 9,
        /// `AtomicCounter`.
        #[names("AtomicCounter")]
        #[doc(alias = "SpvStorageClassAtomicCounter")]
        AtomicCounter = 10,
        /// `Image`.
        #[names("Image")]
        #[doc(alias = "SpvStorageClassImage")]
        Image = 11,
        /// `StorageBuffer`.
        #[names("StorageBuffer")]
        #[doc(alias = "SpvStorageClassStorageBuffer")]
        StorageBuffer = 12,
        /// `TileImageEXT`.
        #[names("TileImageEXT")]
        #[doc(alias = "SpvStorageClassTileImageEXT")]
        TileImageExt = 4172,
        /// `TileAttachmentQCOM`.
        #[names("TileAttachmentQCOM")]
        #[doc(alias = "SpvStorageClassTileAttachmentQCOM")]
        TileAttachmentQcom = 4491,
        /// `NodePayloadAMDX`.
        #[names("NodePayloadAMDX")]
        #[doc(alias = "SpvStorageClassNodePayloadAMDX")]
        NodePayloadAmdx = 5068,
        /// `CallableDataKHR`.
        #[names("CallableDataKHR", "CallableDataNV")]
        #[doc(alias = "SpvStorageClassCallableDataKHR")]
        CallableDataKhr = 5328,
        /// `IncomingCallableDataKHR`.
        #[names("IncomingCallableDataKHR", "IncomingCallableDataNV")]
        #[doc(alias = "SpvStorageClassIncomingCallableDataKHR")]
        IncomingCallableDataKhr = 5329,
        /// `RayPayloadKHR`.
        #[names("RayPayloadKHR", "RayPayloadNV")]
        #[doc(alias = "SpvStorageClassRayPayloadKHR")]
        RayPayloadKhr = 5338,
        /// `HitAttributeKHR`.
        #[names("HitAttributeKHR", "HitAttributeNV")]
        #[doc(alias = "SpvStorageClassHitAttributeKHR")]
        HitAttributeKhr = 5339,
        /// `IncomingRayPayloadKHR`.
        #[names("IncomingRayPayloadKHR", "IncomingRayPayloadNV")]
        #[doc(alias = "SpvStorageClassIncomingRayPayloadKHR")]
        IncomingRayPayloadKhr = 5342,
        /// `ShaderRecordBufferKHR`.
        #[names("ShaderRecordBufferKHR", "ShaderRecordBufferNV")]
        #[doc(alias = "SpvStorageClassShaderRecordBufferKHR")]
        ShaderRecordBufferKhr = 5343,
        /// `PhysicalStorageBuffer`.
        #[names("PhysicalStorageBuffer", "PhysicalStorageBufferEXT")]
        #[doc(alias = "SpvStorageClassPhysicalStorageBuffer")]
        PhysicalStorageBuffer = 5349,
        /// `HitObjectAttributeNV`.
        #[names("HitObjectAttributeNV")]
        #[doc(alias = "SpvStorageClassHitObjectAttributeNV")]
        HitObjectAttributeNv = 5385,
        /// `TaskPayloadWorkgroupEXT`.
        #[names("TaskPayloadWorkgroupEXT")]
        #[doc(alias = "SpvStorageClassTaskPayloadWorkgroupEXT")]
        TaskPayloadWorkgroupExt = 5402,
        /// `HitObjectAttributeEXT`.
        #[names("HitObjectAttributeEXT")]
        #[doc(alias = "SpvStorageClassHitObjectAttributeEXT")]
        HitObjectAttributeExt = 5411,
        /// `CodeSectionINTEL`.
        #[names("CodeSectionINTEL")]
        #[doc(alias = "SpvStorageClassCodeSectionINTEL")]
        CodeSectionIntel = 5605,
        /// `DeviceOnlyALTERA`.
        #[names("DeviceOnlyALTERA", "DeviceOnlyINTEL")]
        #[doc(alias = "SpvStorageClassDeviceOnlyALTERA")]
        DeviceOnlyAltera = 5936,
        /// `HostOnlyALTERA`.
        #[names("HostOnlyALTERA", "HostOnlyINTEL")]
        #[doc(alias = "SpvStorageClassHostOnlyALTERA")]
        HostOnlyAltera = 5937,
    }
}

impl StorageClass {
    /// `CallableDataNV`.
    ///
    /// It has the value of [`Self::CallableDataKhr`].
    #[doc(alias = "SpvStorageClassCallableDataNV")]
    pub const CallableDataNv: Self = Self::CallableDataKhr;
    /// `IncomingCallableDataNV`.
    ///
    /// It has the value of [`Self::IncomingCallableDataKhr`].
    #[doc(alias = "SpvStorageClassIncomingCallableDataNV")]
    pub const IncomingCallableDataNv: Self = Self::IncomingCallableDataKhr;
    /// `RayPayloadNV`.
    ///
    /// It has the value of [`Self::RayPayloadKhr`].
    #[doc(alias = "SpvStorageClassRayPayloadNV")]
    pub const RayPayloadNv: Self = Self::RayPayloadKhr;
    /// `HitAttributeNV`.
    ///
    /// It has the value of [`Self::HitAttributeKhr`].
    #[doc(alias = "SpvStorageClassHitAttributeNV")]
    pub const HitAttributeNv: Self = Self::HitAttributeKhr;
    /// `IncomingRayPayloadNV`.
    ///
    /// It has the value of [`Self::IncomingRayPayloadKhr`].
    #[doc(alias = "SpvStorageClassIncomingRayPayloadNV")]
    pub const IncomingRayPayloadNv: Self = Self::IncomingRayPayloadKhr;
    /// `ShaderRecordBufferNV`.
    ///
    /// It has the value of [`Self::ShaderRecordBufferKhr`].
    #[doc(alias = "SpvStorageClassShaderRecordBufferNV")]
    pub const ShaderRecordBufferNv: Self = Self::ShaderRecordBufferKhr;
    /// `PhysicalStorageBufferEXT`.
    ///
    /// It has the value of [`Self::PhysicalStorageBuffer`].
    #[doc(alias = "SpvStorageClassPhysicalStorageBufferEXT")]
    pub const PhysicalStorageBufferExt: Self = Self::PhysicalStorageBuffer;
    /// `DeviceOnlyINTEL`.
    ///
    /// It has the value of [`Self::DeviceOnlyAltera`].
    #[doc(alias = "SpvStorageClassDeviceOnlyINTEL")]
    pub const DeviceOnlyIntel: Self = Self::DeviceOnlyAltera;
    /// `HostOnlyINTEL`.
    ///
    /// It has the value of [`Self::HostOnlyAltera`].
    #[doc(alias = "SpvStorageClassHostOnlyINTEL")]
    pub const HostOnlyIntel: Self = Self::HostOnlyAltera;
}
