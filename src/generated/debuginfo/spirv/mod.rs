// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

pub(crate) static TYPES: &[&crate::TypeInfo] = &[
    CooperativeMatrixUse::type_info(),
    FPEncoding::type_info(),
    Scope::type_info(),
    SourceLanguage::type_info(),
    StorageClass::type_info(),
];

enumeration! {
    /// The values of `CooperativeMatrixUse`.
    #[info("CooperativeMatrixUse", u32, Enum;c_prefixes = ["SpvCooperativeMatrixUse"])]
    #[doc(alias = "SpvCooperativeMatrixUse")]
    pub enum CooperativeMatrixUse {
        /// `MatrixAKHR`.
        #[names("MatrixAKHR")]
        #[doc(alias = "SpvCooperativeMatrixUseMatrixAKHR")]
        MatrixAkhr = 0,
        /// `MatrixBKHR`.
        #[names("MatrixBKHR")]
        #[doc(alias = "SpvCooperativeMatrixUseMatrixBKHR")]
        MatrixBkhr = 1,
        /// `MatrixAccumulatorKHR`.
        #[names("MatrixAccumulatorKHR")]
        #[doc(alias = "SpvCooperativeMatrixUseMatrixAccumulatorKHR")]
        MatrixAccumulatorKhr = 2,
    }
}

enumeration! {
    /// The values of `FPEncoding`.
    #[info("FPEncoding", u32, Enum;c_prefixes = ["SpvFPEncoding"])]
    #[doc(alias = "SpvFPEncoding")]
    pub enum FPEncoding {
        /// `BFloat16KHR`.
        #[names("BFloat16KHR")]
        #[doc(alias = "SpvFPEncodingBFloat16KHR")]
        Bfloat16khr = 0,
        /// `Float8E4M3EXT`.
        #[names("Float8E4M3EXT")]
        #[doc(alias = "SpvFPEncodingFloat8E4M3EXT")]
        Float8e4m3ext = 4214,
        /// `Float8E5M2EXT`.
        #[names("Float8E5M2EXT")]
        #[doc(alias = "SpvFPEncodingFloat8E5M2EXT")]
        Float8e5m2ext = 4215,
    }
}

enumeration! {
    /// The values of `Scope`.
    #[info("Scope", u32, Enum;c_prefixes = ["SpvScope"])]
    #[doc(alias = "SpvScope")]
    pub enum Scope {
        /// `CrossDevice`.
        #[names("CrossDevice")]
        #[doc(alias = "SpvScopeCrossDevice")]
        CrossDevice = 0,
        /// `Device`.
        #[names("Device")]
        #[doc(alias = "SpvScopeDevice")]
        Device = 1,
        /// `Workgroup`.
        #[names("Workgroup")]
        #[doc(alias = "SpvScopeWorkgroup")]
        Workgroup = 2,
        /// `Subgroup`.
        #[names("Subgroup")]
        #[doc(alias = "SpvScopeSubgroup")]
        Subgroup = 3,
        /// `Invocation`.
        #[names("Invocation")]
        #[doc(alias = "SpvScopeInvocation")]
        Invocation = 4,
        /// `QueueFamily`.
        #[names("QueueFamily", "QueueFamilyKHR" = QueueFamilyKhr)]
        #[doc(alias = "SpvScopeQueueFamily")]
        QueueFamily = 5,
        /// `ShaderCallKHR`.
        #[names("ShaderCallKHR")]
        #[doc(alias = "SpvScopeShaderCallKHR")]
        ShaderCallKhr = 6,
    }
}

impl Scope {
    /// `QueueFamilyKHR`.
    ///
    /// It has the value of [`Self::QueueFamily`].
    #[doc(alias = "SpvScopeQueueFamilyKHR")]
    pub const QueueFamilyKhr: Self = Self::QueueFamily;
}

enumeration! {
    /// The values of `SourceLanguage`.
    #[info("SourceLanguage", u32, Enum;c_prefixes = ["SpvSourceLanguage"])]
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
    #[info("StorageClass", u32, Enum;c_prefixes = ["SpvStorageClass"])]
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
        #[names("CallableDataKHR", "CallableDataNV" = CallableDataNv)]
        #[doc(alias = "SpvStorageClassCallableDataKHR")]
        CallableDataKhr = 5328,
        /// `IncomingCallableDataKHR`.
        #[names(
            "IncomingCallableDataKHR",
            "IncomingCallableDataNV" = IncomingCallableDataNv
        )]
        #[doc(alias = "SpvStorageClassIncomingCallableDataKHR")]
        IncomingCallableDataKhr = 5329,
        /// `RayPayloadKHR`.
        #[names("RayPayloadKHR", "RayPayloadNV" = RayPayloadNv)]
        #[doc(alias = "SpvStorageClassRayPayloadKHR")]
        RayPayloadKhr = 5338,
        /// `HitAttributeKHR`.
        #[names("HitAttributeKHR", "HitAttributeNV" = HitAttributeNv)]
        #[doc(alias = "SpvStorageClassHitAttributeKHR")]
        HitAttributeKhr = 5339,
        /// `IncomingRayPayloadKHR`.
        #[names("IncomingRayPayloadKHR", "IncomingRayPayloadNV" = IncomingRayPayloadNv)]
        #[doc(alias = "SpvStorageClassIncomingRayPayloadKHR")]
        IncomingRayPayloadKhr = 5342,
        /// `ShaderRecordBufferKHR`.
        #[names("ShaderRecordBufferKHR", "ShaderRecordBufferNV" = ShaderRecordBufferNv)]
        #[doc(alias = "SpvStorageClassShaderRecordBufferKHR")]
        ShaderRecordBufferKhr = 5343,
        /// `PhysicalStorageBuffer`.
        #[names(
            "PhysicalStorageBuffer",
            "PhysicalStorageBufferEXT" = PhysicalStorageBufferExt
        )]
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
        #[names("DeviceOnlyALTERA", "DeviceOnlyINTEL" = DeviceOnlyIntel)]
        #[doc(alias = "SpvStorageClassDeviceOnlyALTERA")]
        DeviceOnlyAltera = 5936,
        /// `HostOnlyALTERA`.
        #[names("HostOnlyALTERA", "HostOnlyINTEL" = HostOnlyIntel)]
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
