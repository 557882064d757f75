// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_device_info`.
    #[info(
        "cl_device_info",
        u32,
        Enum,
        indexed;former = ["CL_DEVICE_OPENCL_C_VERSIONS",
        "CL_DEVICE_MAX_WRITE_IMAGE3D_ARGS",
        "CL_DEVICE_DEVICE_ENQUEUE_SUPPORT"]
    )]
    #[doc(alias = "cl_device_info")]
    pub enum DeviceInfo {
        /// `CL_DEVICE_TYPE` = `0x1000`, from OpenCL 1.0. The query returns `cl_device_type`.
        #[names("CL_DEVICE_TYPE")]
        #[doc(alias = "CL_DEVICE_TYPE")]
        Type = 0x1000,
        /// `CL_DEVICE_VENDOR_ID` = `0x1001`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_VENDOR_ID")]
        #[doc(alias = "CL_DEVICE_VENDOR_ID")]
        VendorId = 0x1001,
        /// `CL_DEVICE_MAX_COMPUTE_UNITS` = `0x1002`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_COMPUTE_UNITS")]
        #[doc(alias = "CL_DEVICE_MAX_COMPUTE_UNITS")]
        MaxComputeUnits = 0x1002,
        /// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS` = `0x1003`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS")]
        #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS")]
        MaxWorkItemDimensions = 0x1003,
        /// `CL_DEVICE_MAX_WORK_GROUP_SIZE` = `0x1004`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_MAX_WORK_GROUP_SIZE")]
        #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE")]
        MaxWorkGroupSize = 0x1004,
        /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR` = `0x1006`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR")]
        #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR")]
        PreferredVectorWidthChar = 0x1006,
        /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT` = `0x1007`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT")]
        #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT")]
        PreferredVectorWidthShort = 0x1007,
        /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT` = `0x1008`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT")]
        #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT")]
        PreferredVectorWidthInt = 0x1008,
        /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG` = `0x1009`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG")]
        #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG")]
        PreferredVectorWidthLong = 0x1009,
        /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT` = `0x100A`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT")]
        #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT")]
        PreferredVectorWidthFloat = 0x100A,
        /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE` = `0x100B`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE")]
        #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE")]
        PreferredVectorWidthDouble = 0x100B,
        /// `CL_DEVICE_MAX_CLOCK_FREQUENCY` = `0x100C`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_CLOCK_FREQUENCY")]
        #[doc(alias = "CL_DEVICE_MAX_CLOCK_FREQUENCY")]
        MaxClockFrequency = 0x100C,
        /// `CL_DEVICE_ADDRESS_BITS` = `0x100D`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_ADDRESS_BITS")]
        #[doc(alias = "CL_DEVICE_ADDRESS_BITS")]
        AddressBits = 0x100D,
        /// `CL_DEVICE_MAX_READ_IMAGE_ARGS` = `0x100E`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_READ_IMAGE_ARGS")]
        #[doc(alias = "CL_DEVICE_MAX_READ_IMAGE_ARGS")]
        MaxReadImageArgs = 0x100E,
        /// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS` = `0x100F`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_WRITE_IMAGE_ARGS")]
        #[doc(alias = "CL_DEVICE_MAX_WRITE_IMAGE_ARGS")]
        MaxWriteImageArgs = 0x100F,
        /// `CL_DEVICE_MAX_MEM_ALLOC_SIZE` = `0x1010`, from OpenCL 1.0. The query returns `cl_ulong`.
        #[names("CL_DEVICE_MAX_MEM_ALLOC_SIZE")]
        #[doc(alias = "CL_DEVICE_MAX_MEM_ALLOC_SIZE")]
        MaxMemAllocSize = 0x1010,
        /// `CL_DEVICE_IMAGE2D_MAX_WIDTH` = `0x1011`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_IMAGE2D_MAX_WIDTH")]
        #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_WIDTH")]
        Image2dMaxWidth = 0x1011,
        /// `CL_DEVICE_IMAGE2D_MAX_HEIGHT` = `0x1012`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_IMAGE2D_MAX_HEIGHT")]
        #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_HEIGHT")]
        Image2dMaxHeight = 0x1012,
        /// `CL_DEVICE_IMAGE3D_MAX_WIDTH` = `0x1013`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_IMAGE3D_MAX_WIDTH")]
        #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_WIDTH")]
        Image3dMaxWidth = 0x1013,
        /// `CL_DEVICE_IMAGE3D_MAX_HEIGHT` = `0x1014`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_IMAGE3D_MAX_HEIGHT")]
        #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_HEIGHT")]
        Image3dMaxHeight = 0x1014,
        /// `CL_DEVICE_IMAGE3D_MAX_DEPTH` = `0x1015`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_IMAGE3D_MAX_DEPTH")]
        #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_DEPTH")]
        Image3dMaxDepth = 0x1015,
        /// `CL_DEVICE_IMAGE_SUPPORT` = `0x1016`, from OpenCL 1.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_IMAGE_SUPPORT")]
        #[doc(alias = "CL_DEVICE_IMAGE_SUPPORT")]
        ImageSupport = 0x1016,
        /// `CL_DEVICE_MAX_PARAMETER_SIZE` = `0x1017`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_MAX_PARAMETER_SIZE")]
        #[doc(alias = "CL_DEVICE_MAX_PARAMETER_SIZE")]
        MaxParameterSize = 0x1017,
        /// `CL_DEVICE_MAX_SAMPLERS` = `0x1018`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_SAMPLERS")]
        #[doc(alias = "CL_DEVICE_MAX_SAMPLERS")]
        MaxSamplers = 0x1018,
        /// `CL_DEVICE_MEM_BASE_ADDR_ALIGN` = `0x1019`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MEM_BASE_ADDR_ALIGN")]
        #[doc(alias = "CL_DEVICE_MEM_BASE_ADDR_ALIGN")]
        MemBaseAddrAlign = 0x1019,
        /// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE` = `0x101A`, from OpenCL 1.0 (deprecated in the API). The query returns `cl_uint`. Use [`CL_DEVICE_MEM_BASE_ADDR_ALIGN`](crate::cl::DeviceInfo::MemBaseAddrAlign) instead.
        #[names("CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE")]
        #[doc(alias = "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE")]
        MinDataTypeAlignSize = 0x101A,
        /// `CL_DEVICE_SINGLE_FP_CONFIG` = `0x101B`, from OpenCL 1.0. The query returns `cl_device_fp_config`.
        #[names("CL_DEVICE_SINGLE_FP_CONFIG")]
        #[doc(alias = "CL_DEVICE_SINGLE_FP_CONFIG")]
        SingleFpConfig = 0x101B,
        /// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE` = `0x101C`, from OpenCL 1.0. The query returns `cl_device_mem_cache_type`.
        #[names("CL_DEVICE_GLOBAL_MEM_CACHE_TYPE")]
        #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE")]
        GlobalMemCacheType = 0x101C,
        /// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE` = `0x101D`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")]
        #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")]
        GlobalMemCachelineSize = 0x101D,
        /// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE` = `0x101E`, from OpenCL 1.0. The query returns `cl_ulong`.
        #[names("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")]
        #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")]
        GlobalMemCacheSize = 0x101E,
        /// `CL_DEVICE_GLOBAL_MEM_SIZE` = `0x101F`, from OpenCL 1.0. The query returns `cl_ulong`.
        #[names("CL_DEVICE_GLOBAL_MEM_SIZE")]
        #[doc(alias = "CL_DEVICE_GLOBAL_MEM_SIZE")]
        GlobalMemSize = 0x101F,
        /// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE` = `0x1020`, from OpenCL 1.0. The query returns `cl_ulong`.
        #[names("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")]
        #[doc(alias = "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")]
        MaxConstantBufferSize = 0x1020,
        /// `CL_DEVICE_MAX_CONSTANT_ARGS` = `0x1021`, from OpenCL 1.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_CONSTANT_ARGS")]
        #[doc(alias = "CL_DEVICE_MAX_CONSTANT_ARGS")]
        MaxConstantArgs = 0x1021,
        /// `CL_DEVICE_LOCAL_MEM_TYPE` = `0x1022`, from OpenCL 1.0. The query returns `cl_device_local_mem_type`.
        #[names("CL_DEVICE_LOCAL_MEM_TYPE")]
        #[doc(alias = "CL_DEVICE_LOCAL_MEM_TYPE")]
        LocalMemType = 0x1022,
        /// `CL_DEVICE_LOCAL_MEM_SIZE` = `0x1023`, from OpenCL 1.0. The query returns `cl_ulong`.
        #[names("CL_DEVICE_LOCAL_MEM_SIZE")]
        #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE")]
        LocalMemSize = 0x1023,
        /// `CL_DEVICE_ERROR_CORRECTION_SUPPORT` = `0x1024`, from OpenCL 1.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_ERROR_CORRECTION_SUPPORT")]
        #[doc(alias = "CL_DEVICE_ERROR_CORRECTION_SUPPORT")]
        ErrorCorrectionSupport = 0x1024,
        /// `CL_DEVICE_PROFILING_TIMER_RESOLUTION` = `0x1025`, from OpenCL 1.0. The query returns `size_t`.
        #[names("CL_DEVICE_PROFILING_TIMER_RESOLUTION")]
        #[doc(alias = "CL_DEVICE_PROFILING_TIMER_RESOLUTION")]
        ProfilingTimerResolution = 0x1025,
        /// `CL_DEVICE_ENDIAN_LITTLE` = `0x1026`, from OpenCL 1.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_ENDIAN_LITTLE")]
        #[doc(alias = "CL_DEVICE_ENDIAN_LITTLE")]
        EndianLittle = 0x1026,
        /// `CL_DEVICE_AVAILABLE` = `0x1027`, from OpenCL 1.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_AVAILABLE")]
        #[doc(alias = "CL_DEVICE_AVAILABLE")]
        Available = 0x1027,
        /// `CL_DEVICE_COMPILER_AVAILABLE` = `0x1028`, from OpenCL 1.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_COMPILER_AVAILABLE")]
        #[doc(alias = "CL_DEVICE_COMPILER_AVAILABLE")]
        CompilerAvailable = 0x1028,
        /// `CL_DEVICE_EXECUTION_CAPABILITIES` = `0x1029`, from OpenCL 1.0. The query returns `cl_device_exec_capabilities`.
        #[names("CL_DEVICE_EXECUTION_CAPABILITIES")]
        #[doc(alias = "CL_DEVICE_EXECUTION_CAPABILITIES")]
        ExecutionCapabilities = 0x1029,
        /// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES` = `0x102A`, from OpenCL 2.0. The query returns `cl_command_queue_properties`.
        #[names(
            "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES",
            "CL_DEVICE_QUEUE_PROPERTIES" = QueueProperties
        )]
        #[doc(alias = "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")]
        QueueOnHostProperties = 0x102A,
        /// `CL_DEVICE_NAME` = `0x102B`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_DEVICE_NAME")]
        #[doc(alias = "CL_DEVICE_NAME")]
        Name = 0x102B,
        /// `CL_DEVICE_VENDOR` = `0x102C`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_DEVICE_VENDOR")]
        #[doc(alias = "CL_DEVICE_VENDOR")]
        Vendor = 0x102C,
        /// `CL_DRIVER_VERSION` = `0x102D`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_DRIVER_VERSION")]
        #[doc(alias = "CL_DRIVER_VERSION")]
        DriverVersion = 0x102D,
        /// `CL_DEVICE_PROFILE` = `0x102E`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_DEVICE_PROFILE")]
        #[doc(alias = "CL_DEVICE_PROFILE")]
        Profile = 0x102E,
        /// `CL_DEVICE_VERSION` = `0x102F`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_DEVICE_VERSION")]
        #[doc(alias = "CL_DEVICE_VERSION")]
        Version = 0x102F,
        /// `CL_DEVICE_EXTENSIONS` = `0x1030`, from OpenCL 1.0. The query returns `char[]`.
        #[names("CL_DEVICE_EXTENSIONS")]
        #[doc(alias = "CL_DEVICE_EXTENSIONS")]
        Extensions = 0x1030,
        /// `CL_DEVICE_PLATFORM` = `0x1031`, from OpenCL 1.0. The query returns `cl_platform_id`.
        #[names("CL_DEVICE_PLATFORM")]
        #[doc(alias = "CL_DEVICE_PLATFORM")]
        Platform = 0x1031,
        /// `CL_DEVICE_DOUBLE_FP_CONFIG` = `0x1032`, from OpenCL 1.2. The query returns `cl_device_fp_config`.
        #[names("CL_DEVICE_DOUBLE_FP_CONFIG")]
        #[doc(alias = "CL_DEVICE_DOUBLE_FP_CONFIG")]
        DoubleFpConfig = 0x1032,
        /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF` = `0x1034`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF")]
        #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF")]
        PreferredVectorWidthHalf = 0x1034,
        /// `CL_DEVICE_HOST_UNIFIED_MEMORY` = `0x1035`, from OpenCL 1.1 (deprecated in the API). The query returns `cl_bool`.
        #[names("CL_DEVICE_HOST_UNIFIED_MEMORY")]
        #[doc(alias = "CL_DEVICE_HOST_UNIFIED_MEMORY")]
        HostUnifiedMemory = 0x1035,
        /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR` = `0x1036`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR")]
        #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR")]
        NativeVectorWidthChar = 0x1036,
        /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT` = `0x1037`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT")]
        #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT")]
        NativeVectorWidthShort = 0x1037,
        /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT` = `0x1038`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NATIVE_VECTOR_WIDTH_INT")]
        #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT")]
        NativeVectorWidthInt = 0x1038,
        /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG` = `0x1039`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG")]
        #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG")]
        NativeVectorWidthLong = 0x1039,
        /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT` = `0x103A`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")]
        #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")]
        NativeVectorWidthFloat = 0x103A,
        /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE` = `0x103B`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE")]
        #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE")]
        NativeVectorWidthDouble = 0x103B,
        /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF` = `0x103C`, from OpenCL 1.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF")]
        #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF")]
        NativeVectorWidthHalf = 0x103C,
        /// `CL_DEVICE_OPENCL_C_VERSION` = `0x103D`, from OpenCL 1.1 (deprecated in the API). The query returns `char[]`. Use [`CL_DEVICE_OPENCL_C_ALL_VERSIONS`](crate::cl::DeviceInfo::OpenclCAllVersions) instead.
        #[names("CL_DEVICE_OPENCL_C_VERSION")]
        #[doc(alias = "CL_DEVICE_OPENCL_C_VERSION")]
        OpenclCVersion = 0x103D,
        /// `CL_DEVICE_LINKER_AVAILABLE` = `0x103E`, from OpenCL 1.2. The query returns `cl_bool`.
        #[names("CL_DEVICE_LINKER_AVAILABLE")]
        #[doc(alias = "CL_DEVICE_LINKER_AVAILABLE")]
        LinkerAvailable = 0x103E,
        /// `CL_DEVICE_BUILT_IN_KERNELS` = `0x103F`, from OpenCL 1.2. The query returns `char[]`.
        #[names("CL_DEVICE_BUILT_IN_KERNELS")]
        #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS")]
        BuiltInKernels = 0x103F,
        /// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE` = `0x1040`, from OpenCL 1.2. The query returns `size_t`.
        #[names("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE")]
        #[doc(alias = "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE")]
        ImageMaxBufferSize = 0x1040,
        /// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE` = `0x1041`, from OpenCL 1.2. The query returns `size_t`.
        #[names("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")]
        #[doc(alias = "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")]
        ImageMaxArraySize = 0x1041,
        /// `CL_DEVICE_PARENT_DEVICE` = `0x1042`, from OpenCL 1.2. The query returns `cl_device_id`.
        #[names("CL_DEVICE_PARENT_DEVICE")]
        #[doc(alias = "CL_DEVICE_PARENT_DEVICE")]
        ParentDevice = 0x1042,
        /// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES` = `0x1043`, from OpenCL 1.2. The query returns `cl_uint`.
        #[names("CL_DEVICE_PARTITION_MAX_SUB_DEVICES")]
        #[doc(alias = "CL_DEVICE_PARTITION_MAX_SUB_DEVICES")]
        PartitionMaxSubDevices = 0x1043,
        /// `CL_DEVICE_PARTITION_PROPERTIES` = `0x1044`, from OpenCL 1.2. The query returns `cl_device_partition_property[]`.
        #[names("CL_DEVICE_PARTITION_PROPERTIES")]
        #[doc(alias = "CL_DEVICE_PARTITION_PROPERTIES")]
        PartitionProperties = 0x1044,
        /// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN` = `0x1045`, from OpenCL 1.2. The query returns `cl_device_affinity_domain`.
        #[names("CL_DEVICE_PARTITION_AFFINITY_DOMAIN")]
        #[doc(alias = "CL_DEVICE_PARTITION_AFFINITY_DOMAIN")]
        PartitionAffinityDomain = 0x1045,
        /// `CL_DEVICE_PARTITION_TYPE` = `0x1046`, from OpenCL 1.2. The query returns `cl_device_partition_property[]`.
        #[names("CL_DEVICE_PARTITION_TYPE")]
        #[doc(alias = "CL_DEVICE_PARTITION_TYPE")]
        PartitionType = 0x1046,
        /// `CL_DEVICE_REFERENCE_COUNT` = `0x1047`, from OpenCL 1.2. The query returns `cl_uint`.
        #[names("CL_DEVICE_REFERENCE_COUNT")]
        #[doc(alias = "CL_DEVICE_REFERENCE_COUNT")]
        ReferenceCount = 0x1047,
        /// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC` = `0x1048`, from OpenCL 1.2. The query returns `cl_bool`.
        #[names("CL_DEVICE_PREFERRED_INTEROP_USER_SYNC")]
        #[doc(alias = "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC")]
        PreferredInteropUserSync = 0x1048,
        /// `CL_DEVICE_PRINTF_BUFFER_SIZE` = `0x1049`, from OpenCL 1.2. The query returns `size_t`.
        #[names("CL_DEVICE_PRINTF_BUFFER_SIZE")]
        #[doc(alias = "CL_DEVICE_PRINTF_BUFFER_SIZE")]
        PrintfBufferSize = 0x1049,
        /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT` = `0x104A`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names(
            "CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
            "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR" = ImagePitchAlignmentKhr
        )]
        #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT")]
        ImagePitchAlignment = 0x104A,
        /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT` = `0x104B`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names(
            "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
            "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR" = ImageBaseAddressAlignmentKhr
        )]
        #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT")]
        ImageBaseAddressAlignment = 0x104B,
        /// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS` = `0x104C`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS")]
        #[doc(alias = "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS")]
        MaxReadWriteImageArgs = 0x104C,
        /// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE` = `0x104D`, from OpenCL 2.0. The query returns `size_t`.
        #[names("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE")]
        #[doc(alias = "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE")]
        MaxGlobalVariableSize = 0x104D,
        /// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES` = `0x104E`, from OpenCL 2.0. The query returns `cl_command_queue_properties`.
        #[names("CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES")]
        #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES")]
        QueueOnDeviceProperties = 0x104E,
        /// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE` = `0x104F`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE")]
        #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE")]
        QueueOnDevicePreferredSize = 0x104F,
        /// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE` = `0x1050`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE")]
        #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE")]
        QueueOnDeviceMaxSize = 0x1050,
        /// `CL_DEVICE_MAX_ON_DEVICE_QUEUES` = `0x1051`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_ON_DEVICE_QUEUES")]
        #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_QUEUES")]
        MaxOnDeviceQueues = 0x1051,
        /// `CL_DEVICE_MAX_ON_DEVICE_EVENTS` = `0x1052`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_ON_DEVICE_EVENTS")]
        #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_EVENTS")]
        MaxOnDeviceEvents = 0x1052,
        /// `CL_DEVICE_SVM_CAPABILITIES` = `0x1053`, from OpenCL 2.0. The query returns `cl_device_svm_capabilities`.
        #[names("CL_DEVICE_SVM_CAPABILITIES")]
        #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES")]
        SvmCapabilities = 0x1053,
        /// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE` = `0x1054`, from OpenCL 2.0. The query returns `size_t`.
        #[names("CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE")]
        #[doc(alias = "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE")]
        GlobalVariablePreferredTotalSize = 0x1054,
        /// `CL_DEVICE_MAX_PIPE_ARGS` = `0x1055`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_PIPE_ARGS")]
        #[doc(alias = "CL_DEVICE_MAX_PIPE_ARGS")]
        MaxPipeArgs = 0x1055,
        /// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS` = `0x1056`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS")]
        #[doc(alias = "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS")]
        PipeMaxActiveReservations = 0x1056,
        /// `CL_DEVICE_PIPE_MAX_PACKET_SIZE` = `0x1057`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PIPE_MAX_PACKET_SIZE")]
        #[doc(alias = "CL_DEVICE_PIPE_MAX_PACKET_SIZE")]
        PipeMaxPacketSize = 0x1057,
        /// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT` = `0x1058`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT")]
        #[doc(alias = "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT")]
        PreferredPlatformAtomicAlignment = 0x1058,
        /// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT` = `0x1059`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT")]
        #[doc(alias = "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT")]
        PreferredGlobalAtomicAlignment = 0x1059,
        /// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT` = `0x105A`, from OpenCL 2.0. The query returns `cl_uint`.
        #[names("CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT")]
        #[doc(alias = "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT")]
        PreferredLocalAtomicAlignment = 0x105A,
        /// `CL_DEVICE_IL_VERSION` = `0x105B`, from OpenCL 2.1. The query returns `char[]`.
        #[names("CL_DEVICE_IL_VERSION", "CL_DEVICE_IL_VERSION_KHR" = IlVersionKhr)]
        #[doc(alias = "CL_DEVICE_IL_VERSION")]
        IlVersion = 0x105B,
        /// `CL_DEVICE_MAX_NUM_SUB_GROUPS` = `0x105C`, from OpenCL 2.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_NUM_SUB_GROUPS")]
        #[doc(alias = "CL_DEVICE_MAX_NUM_SUB_GROUPS")]
        MaxNumSubGroups = 0x105C,
        /// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS` = `0x105D`, from OpenCL 2.1. The query returns `cl_bool`.
        #[names("CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS")]
        #[doc(alias = "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS")]
        SubGroupIndependentForwardProgress = 0x105D,
        /// `CL_DEVICE_NUMERIC_VERSION` = `0x105E`, from OpenCL 3.0. The query returns `cl_version`.
        #[names(
            "CL_DEVICE_NUMERIC_VERSION",
            "CL_DEVICE_NUMERIC_VERSION_KHR" = NumericVersionKhr
        )]
        #[doc(alias = "CL_DEVICE_NUMERIC_VERSION")]
        NumericVersion = 0x105E,
        /// `CL_DEVICE_EXTENSIONS_WITH_VERSION` = `0x1060`, from OpenCL 3.0. The query returns `cl_name_version[]`.
        #[names(
            "CL_DEVICE_EXTENSIONS_WITH_VERSION",
            "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR" = ExtensionsWithVersionKhr
        )]
        #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION")]
        ExtensionsWithVersion = 0x1060,
        /// `CL_DEVICE_ILS_WITH_VERSION` = `0x1061`, from OpenCL 3.0. The query returns `cl_name_version[]`.
        #[names(
            "CL_DEVICE_ILS_WITH_VERSION",
            "CL_DEVICE_ILS_WITH_VERSION_KHR" = IlsWithVersionKhr
        )]
        #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION")]
        IlsWithVersion = 0x1061,
        /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION` = `0x1062`, from OpenCL 3.0. The query returns `cl_name_version[]`.
        #[names(
            "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
            "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR" = BuiltInKernelsWithVersionKhr
        )]
        #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION")]
        BuiltInKernelsWithVersion = 0x1062,
        /// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES` = `0x1063`, from OpenCL 3.0. The query returns `cl_device_atomic_capabilities`.
        #[names("CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES")]
        #[doc(alias = "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES")]
        AtomicMemoryCapabilities = 0x1063,
        /// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES` = `0x1064`, from OpenCL 3.0. The query returns `cl_device_atomic_capabilities`.
        #[names("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES")]
        #[doc(alias = "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES")]
        AtomicFenceCapabilities = 0x1064,
        /// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT` = `0x1065`, from OpenCL 3.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")]
        #[doc(alias = "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")]
        NonUniformWorkGroupSupport = 0x1065,
        /// `CL_DEVICE_OPENCL_C_ALL_VERSIONS` = `0x1066`, from OpenCL 3.0. The query returns `cl_name_version[]`.
        #[names(
            "CL_DEVICE_OPENCL_C_ALL_VERSIONS";"CL_DEVICE_OPENCL_C_VERSIONS" = OpenclCVersions
        )]
        #[doc(alias = "CL_DEVICE_OPENCL_C_ALL_VERSIONS")]
        OpenclCAllVersions = 0x1066,
        /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE` = `0x1067`, from OpenCL 3.0. The query returns `size_t`.
        #[names(
            "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE";"CL_DEVICE_MAX_WRITE_IMAGE3D_ARGS" = MaxWriteImage3dArgs
        )]
        #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
        PreferredWorkGroupSizeMultiple = 0x1067,
        /// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT` = `0x1068`, from OpenCL 3.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT")]
        #[doc(alias = "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT")]
        WorkGroupCollectiveFunctionsSupport = 0x1068,
        /// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT` = `0x1069`, from OpenCL 3.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT")]
        #[doc(alias = "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT")]
        GenericAddressSpaceSupport = 0x1069,
        /// `CL_DEVICE_OPENCL_C_FEATURES` = `0x106F`, from OpenCL 3.0. The query returns `cl_name_version[]`.
        #[names("CL_DEVICE_OPENCL_C_FEATURES")]
        #[doc(alias = "CL_DEVICE_OPENCL_C_FEATURES")]
        OpenclCFeatures = 0x106F,
        /// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES` = `0x1070`, from OpenCL 3.0. The query returns `cl_device_device_enqueue_capabilities`.
        #[names(
            "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES";"CL_DEVICE_DEVICE_ENQUEUE_SUPPORT" = DeviceEnqueueSupport
        )]
        #[doc(alias = "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES")]
        DeviceEnqueueCapabilities = 0x1070,
        /// `CL_DEVICE_PIPE_SUPPORT` = `0x1071`, from OpenCL 3.0. The query returns `cl_bool`.
        #[names("CL_DEVICE_PIPE_SUPPORT")]
        #[doc(alias = "CL_DEVICE_PIPE_SUPPORT")]
        PipeSupport = 0x1071,
        /// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED` = `0x1072`, from OpenCL 3.0. The query returns `char[]`.
        #[names("CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED")]
        #[doc(alias = "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED")]
        LatestConformanceVersionPassed = 0x1072,
        /// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR` = `0x12A9`, from cl_khr_command_buffer (beta). The query returns `cl_device_command_buffer_capabilities_khr`.
        #[names("CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR")]
        #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR")]
        CommandBufferCapabilitiesKhr = 0x12A9,
        /// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR` = `0x129A`, from cl_khr_command_buffer (beta). The query returns `cl_command_queue_properties`.
        #[names("CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR")]
        #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR")]
        CommandBufferSupportedQueuePropertiesKhr = 0x129A,
        /// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR` = `0x12AA`, from cl_khr_command_buffer (beta). The query returns `cl_command_queue_properties`.
        #[names("CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR")]
        #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR")]
        CommandBufferRequiredQueuePropertiesKhr = 0x12AA,
        /// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR` = `0x12AB`, from cl_khr_command_buffer_multi_device (beta). The query returns `cl_uint`.
        #[names("CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR")]
        #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR")]
        CommandBufferNumSyncDevicesKhr = 0x12AB,
        /// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR` = `0x12AC`, from cl_khr_command_buffer_multi_device (beta). The query returns `cl_device_id[]`.
        #[names("CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR")]
        #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR")]
        CommandBufferSyncDevicesKhr = 0x12AC,
        /// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR` = `0x12B0`, from cl_khr_command_buffer_mutable_dispatch (beta). The query returns `cl_mutable_dispatch_fields_khr`.
        #[names("CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR")]
        #[doc(alias = "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR")]
        MutableDispatchCapabilitiesKhr = 0x12B0,
        /// `CL_DEVICE_HALF_FP_CONFIG` = `0x1033`, from cl_khr_fp16. The query returns `cl_device_fp_config`.
        #[names("CL_DEVICE_HALF_FP_CONFIG")]
        #[doc(alias = "CL_DEVICE_HALF_FP_CONFIG")]
        HalfFpConfig = 0x1033,
        /// `CL_DEVICE_TERMINATE_CAPABILITY_KHR` = `0x2031`, from cl_khr_terminate_context. The query returns `cl_device_terminate_capability_khr`.
        #[names("CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
        #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
        TerminateCapabilityKhr = 0x2031,
        /// `CL_DEVICE_SPIR_VERSIONS` = `0x40E0`, from cl_khr_spir. The query returns `char[]`.
        #[names("CL_DEVICE_SPIR_VERSIONS")]
        #[doc(alias = "CL_DEVICE_SPIR_VERSIONS")]
        SpirVersions = 0x40E0,
        /// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV` = `0x4000`, from cl_nv_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")]
        #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")]
        ComputeCapabilityMajorNv = 0x4000,
        /// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV` = `0x4001`, from cl_nv_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")]
        #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")]
        ComputeCapabilityMinorNv = 0x4001,
        /// `CL_DEVICE_REGISTERS_PER_BLOCK_NV` = `0x4002`, from cl_nv_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_REGISTERS_PER_BLOCK_NV")]
        #[doc(alias = "CL_DEVICE_REGISTERS_PER_BLOCK_NV")]
        RegistersPerBlockNv = 0x4002,
        /// `CL_DEVICE_WARP_SIZE_NV` = `0x4003`, from cl_nv_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_WARP_SIZE_NV")]
        #[doc(alias = "CL_DEVICE_WARP_SIZE_NV")]
        WarpSizeNv = 0x4003,
        /// `CL_DEVICE_GPU_OVERLAP_NV` = `0x4004`, from cl_nv_device_attribute_query. The query returns `cl_bool`.
        #[names("CL_DEVICE_GPU_OVERLAP_NV")]
        #[doc(alias = "CL_DEVICE_GPU_OVERLAP_NV")]
        GpuOverlapNv = 0x4004,
        /// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV` = `0x4005`, from cl_nv_device_attribute_query. The query returns `cl_bool`.
        #[names("CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV")]
        #[doc(alias = "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV")]
        KernelExecTimeoutNv = 0x4005,
        /// `CL_DEVICE_INTEGRATED_MEMORY_NV` = `0x4006`, from cl_nv_device_attribute_query. The query returns `cl_bool`.
        #[names("CL_DEVICE_INTEGRATED_MEMORY_NV")]
        #[doc(alias = "CL_DEVICE_INTEGRATED_MEMORY_NV")]
        IntegratedMemoryNv = 0x4006,
        /// `CL_DEVICE_PROFILING_TIMER_OFFSET_AMD` = `0x4036`, from cl_amd_device_attribute_query. The query returns `cl_ulong`.
        #[names("CL_DEVICE_PROFILING_TIMER_OFFSET_AMD")]
        #[doc(alias = "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD")]
        ProfilingTimerOffsetAmd = 0x4036,
        /// `CL_DEVICE_TOPOLOGY_AMD` = `0x4037`, from cl_amd_device_attribute_query. The query returns `cl_uchar[]`.
        #[names("CL_DEVICE_TOPOLOGY_AMD")]
        #[doc(alias = "CL_DEVICE_TOPOLOGY_AMD")]
        TopologyAmd = 0x4037,
        /// `CL_DEVICE_BOARD_NAME_AMD` = `0x4038`, from cl_amd_device_attribute_query. The query returns `char[]`.
        #[names("CL_DEVICE_BOARD_NAME_AMD")]
        #[doc(alias = "CL_DEVICE_BOARD_NAME_AMD")]
        BoardNameAmd = 0x4038,
        /// `CL_DEVICE_GLOBAL_FREE_MEMORY_AMD` = `0x4039`, from cl_amd_device_attribute_query. The query returns `size_t[]`.
        #[names("CL_DEVICE_GLOBAL_FREE_MEMORY_AMD")]
        #[doc(alias = "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD")]
        GlobalFreeMemoryAmd = 0x4039,
        /// `CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD` = `0x4040`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD")]
        #[doc(alias = "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD")]
        SimdPerComputeUnitAmd = 0x4040,
        /// `CL_DEVICE_SIMD_WIDTH_AMD` = `0x4041`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_SIMD_WIDTH_AMD")]
        #[doc(alias = "CL_DEVICE_SIMD_WIDTH_AMD")]
        SimdWidthAmd = 0x4041,
        /// `CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD` = `0x4042`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD")]
        #[doc(alias = "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD")]
        SimdInstructionWidthAmd = 0x4042,
        /// `CL_DEVICE_WAVEFRONT_WIDTH_AMD` = `0x4043`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_WAVEFRONT_WIDTH_AMD")]
        #[doc(alias = "CL_DEVICE_WAVEFRONT_WIDTH_AMD")]
        WavefrontWidthAmd = 0x4043,
        /// `CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD` = `0x4044`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD")]
        #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD")]
        GlobalMemChannelsAmd = 0x4044,
        /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD` = `0x4045`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD")]
        #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD")]
        GlobalMemChannelBanksAmd = 0x4045,
        /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD` = `0x4046`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD")]
        #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD")]
        GlobalMemChannelBankWidthAmd = 0x4046,
        /// `CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD` = `0x4047`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD")]
        #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD")]
        LocalMemSizePerComputeUnitAmd = 0x4047,
        /// `CL_DEVICE_LOCAL_MEM_BANKS_AMD` = `0x4048`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_LOCAL_MEM_BANKS_AMD")]
        #[doc(alias = "CL_DEVICE_LOCAL_MEM_BANKS_AMD")]
        LocalMemBanksAmd = 0x4048,
        /// `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD` = `0x4049`, from cl_amd_device_attribute_query. The query returns `cl_bool`.
        #[names("CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD")]
        #[doc(alias = "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD")]
        ThreadTraceSupportedAmd = 0x4049,
        /// `CL_DEVICE_GFXIP_MAJOR_AMD` = `0x404A`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_GFXIP_MAJOR_AMD")]
        #[doc(alias = "CL_DEVICE_GFXIP_MAJOR_AMD")]
        GfxipMajorAmd = 0x404A,
        /// `CL_DEVICE_GFXIP_MINOR_AMD` = `0x404B`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_GFXIP_MINOR_AMD")]
        #[doc(alias = "CL_DEVICE_GFXIP_MINOR_AMD")]
        GfxipMinorAmd = 0x404B,
        /// `CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD` = `0x404C`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD")]
        #[doc(alias = "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD")]
        AvailableAsyncQueuesAmd = 0x404C,
        /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD` = `0x4030`, from cl_amd_device_attribute_query. The query returns `size_t`.
        #[names("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD")]
        #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD")]
        PreferredWorkGroupSizeAmd = 0x4030,
        /// `CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD` = `0x4031`, from cl_amd_device_attribute_query. The query returns `size_t`.
        #[names("CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD")]
        #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD")]
        MaxWorkGroupSizeAmd = 0x4031,
        /// `CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD` = `0x4033`, from cl_amd_device_attribute_query. The query returns `size_t`.
        #[names("CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD")]
        #[doc(alias = "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD")]
        PreferredConstantBufferSizeAmd = 0x4033,
        /// `CL_DEVICE_PCIE_ID_AMD` = `0x4034`, from cl_amd_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_PCIE_ID_AMD")]
        #[doc(alias = "CL_DEVICE_PCIE_ID_AMD")]
        PcieIdAmd = 0x4034,
        /// `CL_DEVICE_PARENT_DEVICE_EXT` = `0x4054`, from cl_ext_device_fission. The query returns `cl_device_id`.
        #[names("CL_DEVICE_PARENT_DEVICE_EXT")]
        #[doc(alias = "CL_DEVICE_PARENT_DEVICE_EXT")]
        ParentDeviceExt = 0x4054,
        /// `CL_DEVICE_PARTITION_TYPES_EXT` = `0x4055`, from cl_ext_device_fission. The query returns `cl_device_partition_property_ext[]`.
        #[names("CL_DEVICE_PARTITION_TYPES_EXT")]
        #[doc(alias = "CL_DEVICE_PARTITION_TYPES_EXT")]
        PartitionTypesExt = 0x4055,
        /// `CL_DEVICE_AFFINITY_DOMAINS_EXT` = `0x4056`, from cl_ext_device_fission. The query returns `cl_device_partition_property_ext[]`.
        #[names("CL_DEVICE_AFFINITY_DOMAINS_EXT")]
        #[doc(alias = "CL_DEVICE_AFFINITY_DOMAINS_EXT")]
        AffinityDomainsExt = 0x4056,
        /// `CL_DEVICE_REFERENCE_COUNT_EXT` = `0x4057`, from cl_ext_device_fission. The query returns `cl_uint`.
        #[names("CL_DEVICE_REFERENCE_COUNT_EXT")]
        #[doc(alias = "CL_DEVICE_REFERENCE_COUNT_EXT")]
        ReferenceCountExt = 0x4057,
        /// `CL_DEVICE_PARTITION_STYLE_EXT` = `0x4058`, from cl_ext_device_fission. The query returns `cl_device_partition_property_ext[]`.
        #[names("CL_DEVICE_PARTITION_STYLE_EXT")]
        #[doc(alias = "CL_DEVICE_PARTITION_STYLE_EXT")]
        PartitionStyleExt = 0x4058,
        /// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT` = `0x4230`, from cl_ext_cxx_for_opencl. The query returns `cl_version`.
        #[names("CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT")]
        #[doc(alias = "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT")]
        CxxForOpenclNumericVersionExt = 0x4230,
        /// `CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM` = `0x40A0`, from cl_qcom_ext_host_ptr. The query returns `size_t`.
        #[names("CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM")]
        #[doc(alias = "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM")]
        ExtMemPaddingInBytesQcom = 0x40A0,
        /// `CL_DEVICE_PAGE_SIZE_QCOM` = `0x40A1`, from cl_qcom_ext_host_ptr. The query returns `size_t`.
        #[names("CL_DEVICE_PAGE_SIZE_QCOM")]
        #[doc(alias = "CL_DEVICE_PAGE_SIZE_QCOM")]
        PageSizeQcom = 0x40A1,
        /// `CL_DEVICE_MEMORY_CAPABILITIES_IMG` = `0x40D8`, from cl_img_mem_properties. The query returns `cl_mem_alloc_flags_img`.
        #[names("CL_DEVICE_MEMORY_CAPABILITIES_IMG")]
        #[doc(alias = "CL_DEVICE_MEMORY_CAPABILITIES_IMG")]
        MemoryCapabilitiesImg = 0x40D8,
        /// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR` = `0x2035`, from cl_khr_subgroup_named_barrier. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR")]
        #[doc(alias = "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR")]
        MaxNamedBarrierCountKhr = 0x2035,
        /// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR` = `0x105F`, from cl_khr_extended_versioning. The query returns `cl_version_khr`.
        #[names("CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR")]
        #[doc(alias = "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR")]
        OpenclCNumericVersionKhr = 0x105F,
        /// `CL_DEVICE_PCI_BUS_INFO_KHR` = `0x410F`, from cl_khr_pci_bus_info. The query returns `cl_device_pci_bus_info_khr`.
        #[names("CL_DEVICE_PCI_BUS_INFO_KHR")]
        #[doc(alias = "CL_DEVICE_PCI_BUS_INFO_KHR")]
        PciBusInfoKhr = 0x410F,
        /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR` = `0x204F`, from cl_khr_external_memory. The query returns `cl_external_memory_handle_type_khr[]`.
        #[names("CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
        ExternalMemoryImportHandleTypesKhr = 0x204F,
        /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR` = `0x2052`, from cl_khr_external_memory. The query returns `cl_external_memory_handle_type_khr[]`.
        #[names("CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR")]
        #[doc(
            alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR"
        )]
        ExternalMemoryImportAssumeLinearImagesHandleTypesKhr = 0x2052,
        /// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR` = `0x204D`, from cl_khr_external_semaphore. The query returns `cl_external_semaphore_handle_type_khr[]`.
        #[names("CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
        SemaphoreImportHandleTypesKhr = 0x204D,
        /// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR` = `0x204E`, from cl_khr_external_semaphore. The query returns `cl_external_semaphore_handle_type_khr[]`.
        #[names("CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        #[doc(alias = "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
        SemaphoreExportHandleTypesKhr = 0x204E,
        /// `CL_DEVICE_SEMAPHORE_TYPES_KHR` = `0x204C`, from cl_khr_semaphore. The query returns `cl_semaphore_type_khr[]`.
        #[names("CL_DEVICE_SEMAPHORE_TYPES_KHR")]
        #[doc(alias = "CL_DEVICE_SEMAPHORE_TYPES_KHR")]
        SemaphoreTypesKhr = 0x204C,
        /// `CL_DEVICE_SVM_CAPABILITIES_ARM` = `0x40B6`, from cl_arm_shared_virtual_memory. The query returns `cl_device_svm_capabilities_arm`.
        #[names("CL_DEVICE_SVM_CAPABILITIES_ARM")]
        #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES_ARM")]
        SvmCapabilitiesArm = 0x40B6,
        /// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM` = `0x40BF`, from cl_arm_get_core_id. The query returns `cl_ulong`.
        #[names("CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM")]
        #[doc(alias = "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM")]
        ComputeUnitsBitfieldArm = 0x40BF,
        /// `CL_DEVICE_JOB_SLOTS_ARM` = `0x41E0`, from cl_arm_job_slot_selection. The query returns `cl_uint`.
        #[names("CL_DEVICE_JOB_SLOTS_ARM")]
        #[doc(alias = "CL_DEVICE_JOB_SLOTS_ARM")]
        JobSlotsArm = 0x41E0,
        /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM` = `0x41E4`, from cl_arm_scheduling_controls. The query returns `cl_device_scheduling_controls_capabilities_arm`.
        #[names("CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM")]
        #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM")]
        SchedulingControlsCapabilitiesArm = 0x41E4,
        /// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM` = `0x41EB`, from cl_arm_scheduling_controls. The query returns `cl_int[]`.
        #[names("CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM")]
        #[doc(alias = "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM")]
        SupportedRegisterAllocationsArm = 0x41EB,
        /// `CL_DEVICE_MAX_WARP_COUNT_ARM` = `0x41EA`, from cl_arm_scheduling_controls. The query returns `cl_uint`.
        #[names("CL_DEVICE_MAX_WARP_COUNT_ARM")]
        #[doc(alias = "CL_DEVICE_MAX_WARP_COUNT_ARM")]
        MaxWarpCountArm = 0x41EA,
        /// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM` = `0x41EE`, from cl_arm_controlled_kernel_termination. The query returns `cl_device_controlled_termination_capabilities_arm`.
        #[names("CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM")]
        #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM")]
        ControlledTerminationCapabilitiesArm = 0x41EE,
        /// `CL_DEVICE_IP_VERSION_INTEL` = `0x4250`, from cl_intel_device_attribute_query. The query returns `cl_version`.
        #[names("CL_DEVICE_IP_VERSION_INTEL")]
        #[doc(alias = "CL_DEVICE_IP_VERSION_INTEL")]
        IpVersionIntel = 0x4250,
        /// `CL_DEVICE_ID_INTEL` = `0x4251`, from cl_intel_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_ID_INTEL")]
        #[doc(alias = "CL_DEVICE_ID_INTEL")]
        IdIntel = 0x4251,
        /// `CL_DEVICE_NUM_SLICES_INTEL` = `0x4252`, from cl_intel_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_NUM_SLICES_INTEL")]
        #[doc(alias = "CL_DEVICE_NUM_SLICES_INTEL")]
        NumSlicesIntel = 0x4252,
        /// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL` = `0x4253`, from cl_intel_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL")]
        #[doc(alias = "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL")]
        NumSubSlicesPerSliceIntel = 0x4253,
        /// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL` = `0x4254`, from cl_intel_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL")]
        #[doc(alias = "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL")]
        NumEusPerSubSliceIntel = 0x4254,
        /// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL` = `0x4255`, from cl_intel_device_attribute_query. The query returns `cl_uint`.
        #[names("CL_DEVICE_NUM_THREADS_PER_EU_INTEL")]
        #[doc(alias = "CL_DEVICE_NUM_THREADS_PER_EU_INTEL")]
        NumThreadsPerEuIntel = 0x4255,
        /// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL` = `0x4256`, from cl_intel_device_attribute_query. The query returns `cl_device_feature_capabilities_intel`.
        #[names("CL_DEVICE_FEATURE_CAPABILITIES_INTEL")]
        #[doc(alias = "CL_DEVICE_FEATURE_CAPABILITIES_INTEL")]
        FeatureCapabilitiesIntel = 0x4256,
        /// `CL_DEVICE_ME_VERSION_INTEL` = `0x407E`, from cl_intel_advanced_motion_estimation. The query returns `cl_uint`.
        #[names("CL_DEVICE_ME_VERSION_INTEL")]
        #[doc(alias = "CL_DEVICE_ME_VERSION_INTEL")]
        MeVersionIntel = 0x407E,
        /// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL` = `0x4104`, from cl_intel_simultaneous_sharing. The query returns `cl_uint[]`.
        #[names("CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL")]
        #[doc(alias = "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL")]
        SimultaneousInteropsIntel = 0x4104,
        /// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL` = `0x4105`, from cl_intel_simultaneous_sharing. The query returns `cl_uint`.
        #[names("CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL")]
        #[doc(alias = "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL")]
        NumSimultaneousInteropsIntel = 0x4105,
        /// `CL_DEVICE_SUB_GROUP_SIZES_INTEL` = `0x4108`, from cl_intel_required_subgroup_size. The query returns `size_t[]`.
        #[names("CL_DEVICE_SUB_GROUP_SIZES_INTEL")]
        #[doc(alias = "CL_DEVICE_SUB_GROUP_SIZES_INTEL")]
        SubGroupSizesIntel = 0x4108,
        /// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL` = `0x417E`, from cl_intel_planar_yuv. The query returns `size_t`.
        #[names("CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL")]
        #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL")]
        PlanarYuvMaxWidthIntel = 0x417E,
        /// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL` = `0x417F`, from cl_intel_planar_yuv. The query returns `size_t`.
        #[names("CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL")]
        #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL")]
        PlanarYuvMaxHeightIntel = 0x417F,
        /// `CL_DEVICE_AVC_ME_VERSION_INTEL` = `0x410B`, from cl_intel_device_side_avc_motion_estimation. The query returns `cl_uint`.
        #[names("CL_DEVICE_AVC_ME_VERSION_INTEL")]
        #[doc(alias = "CL_DEVICE_AVC_ME_VERSION_INTEL")]
        AvcMeVersionIntel = 0x410B,
        /// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL` = `0x410C`, from cl_intel_device_side_avc_motion_estimation. The query returns `cl_bool`.
        #[names("CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL")]
        #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL")]
        AvcMeSupportsTextureSamplerUseIntel = 0x410C,
        /// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL` = `0x410D`, from cl_intel_device_side_avc_motion_estimation. The query returns `cl_bool`.
        #[names("CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL")]
        #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL")]
        AvcMeSupportsPreemptionIntel = 0x410D,
        /// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL` = `0x4190`, from cl_intel_unified_shared_memory. The query returns `cl_device_unified_shared_memory_capabilities_intel`.
        #[names("CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL")]
        #[doc(alias = "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL")]
        HostMemCapabilitiesIntel = 0x4190,
        /// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL` = `0x4191`, from cl_intel_unified_shared_memory. The query returns `cl_device_unified_shared_memory_capabilities_intel`.
        #[names("CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL")]
        #[doc(alias = "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL")]
        DeviceMemCapabilitiesIntel = 0x4191,
        /// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL` = `0x4192`, from cl_intel_unified_shared_memory. The query returns `cl_device_unified_shared_memory_capabilities_intel`.
        #[names("CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
        #[doc(alias = "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
        SingleDeviceSharedMemCapabilitiesIntel = 0x4192,
        /// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL` = `0x4193`, from cl_intel_unified_shared_memory. The query returns `cl_device_unified_shared_memory_capabilities_intel`.
        #[names("CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
        #[doc(alias = "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
        CrossDeviceSharedMemCapabilitiesIntel = 0x4193,
        /// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL` = `0x4194`, from cl_intel_unified_shared_memory. The query returns `cl_device_unified_shared_memory_capabilities_intel`.
        #[names("CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL")]
        #[doc(alias = "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL")]
        SharedSystemMemCapabilitiesIntel = 0x4194,
        /// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL` = `0x418B`, from cl_intel_command_queue_families. The query returns `cl_queue_family_properties_intel[]`.
        #[names("CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL")]
        #[doc(alias = "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL")]
        QueueFamilyPropertiesIntel = 0x418B,
        /// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT` = `0x4231`, from cl_ext_float_atomics. The query returns `cl_device_fp_atomic_capabilities_ext`.
        #[names("CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT")]
        #[doc(alias = "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT")]
        SingleFpAtomicCapabilitiesExt = 0x4231,
        /// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT` = `0x4232`, from cl_ext_float_atomics. The query returns `cl_device_fp_atomic_capabilities_ext`.
        #[names("CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT")]
        #[doc(alias = "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT")]
        DoubleFpAtomicCapabilitiesExt = 0x4232,
        /// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT` = `0x4233`, from cl_ext_float_atomics. The query returns `cl_device_fp_atomic_capabilities_ext`.
        #[names("CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT")]
        #[doc(alias = "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT")]
        HalfFpAtomicCapabilitiesExt = 0x4233,
        /// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR` = `0x1076`, from cl_khr_kernel_clock. The query returns `cl_device_kernel_clock_capabilities_khr`.
        #[names("CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR")]
        #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR")]
        KernelClockCapabilitiesKhr = 0x1076,
        /// `CL_DEVICE_MAX_WORK_GROUP_SIZES` = `0x1005`, from OpenCL 3.1. The query returns `size_t[]`.
        #[names(
            "CL_DEVICE_MAX_WORK_GROUP_SIZES",
            "CL_DEVICE_MAX_WORK_ITEM_SIZES" = MaxWorkItemSizes
        )]
        #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZES")]
        MaxWorkGroupSizes = 0x1005,
        /// `CL_DEVICE_UUID` = `0x106A`, from OpenCL 3.1. The query returns `cl_uchar[16]`.
        #[names("CL_DEVICE_UUID", "CL_DEVICE_UUID_KHR" = UuidKhr)]
        #[doc(alias = "CL_DEVICE_UUID")]
        Uuid = 0x106A,
        /// `CL_DRIVER_UUID` = `0x106B`, from OpenCL 3.1. The query returns `cl_uchar[16]`.
        #[names("CL_DRIVER_UUID", "CL_DRIVER_UUID_KHR" = DriverUuidKhr)]
        #[doc(alias = "CL_DRIVER_UUID")]
        DriverUuid = 0x106B,
        /// `CL_DEVICE_LUID_VALID` = `0x106C`, from OpenCL 3.1. The query returns `cl_bool`.
        #[names("CL_DEVICE_LUID_VALID", "CL_DEVICE_LUID_VALID_KHR" = LuidValidKhr)]
        #[doc(alias = "CL_DEVICE_LUID_VALID")]
        LuidValid = 0x106C,
        /// `CL_DEVICE_LUID` = `0x106D`, from OpenCL 3.1. The query returns `cl_uchar[8]`.
        #[names("CL_DEVICE_LUID", "CL_DEVICE_LUID_KHR" = LuidKhr)]
        #[doc(alias = "CL_DEVICE_LUID")]
        Luid = 0x106D,
        /// `CL_DEVICE_NODE_MASK` = `0x106E`, from OpenCL 3.1. The query returns `cl_uint`.
        #[names("CL_DEVICE_NODE_MASK", "CL_DEVICE_NODE_MASK_KHR" = NodeMaskKhr)]
        #[doc(alias = "CL_DEVICE_NODE_MASK")]
        NodeMask = 0x106E,
        /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES` = `0x1073`, from OpenCL 3.1. The query returns `cl_device_integer_dot_product_capabilities`.
        #[names(
            "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR" = IntegerDotProductCapabilitiesKhr
        )]
        #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES")]
        IntegerDotProductCapabilities = 0x1073,
        /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT` = `0x1074`, from OpenCL 3.1. The query returns `cl_device_integer_dot_product_acceleration_properties`.
        #[names(
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR" = IntegerDotProductAccelerationProperties8bitKhr
        )]
        #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT")]
        IntegerDotProductAccelerationProperties8bit = 0x1074,
        /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED` = `0x1075`, from OpenCL 3.1. The query returns `cl_device_integer_dot_product_acceleration_properties`.
        #[names(
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR" = IntegerDotProductAccelerationProperties4x8bitPackedKhr
        )]
        #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED")]
        IntegerDotProductAccelerationProperties4x8bitPacked = 0x1075,
        /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS` = `0x12B9`, from OpenCL 3.1. The query returns `const char*[]`.
        #[names(
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR" = SpirvExtendedInstructionSetsKhr
        )]
        #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS")]
        SpirvExtendedInstructionSets = 0x12B9,
        /// `CL_DEVICE_SPIRV_EXTENSIONS` = `0x12BA`, from OpenCL 3.1. The query returns `const char*[]`.
        #[names(
            "CL_DEVICE_SPIRV_EXTENSIONS",
            "CL_DEVICE_SPIRV_EXTENSIONS_KHR" = SpirvExtensionsKhr
        )]
        #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS")]
        SpirvExtensions = 0x12BA,
        /// `CL_DEVICE_SPIRV_CAPABILITIES` = `0x12BB`, from OpenCL 3.1. The query returns `cl_uint[]`.
        #[names(
            "CL_DEVICE_SPIRV_CAPABILITIES",
            "CL_DEVICE_SPIRV_CAPABILITIES_KHR" = SpirvCapabilitiesKhr
        )]
        #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES")]
        SpirvCapabilities = 0x12BB,
        /// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG` = `0x40DA`, from cl_img_safety_mechanisms. The query returns `cl_device_svm_capabilities`.
        #[names("CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG")]
        #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG")]
        WorkgroupProtectionSvmCapabilitiesImg = 0x40DA,
        /// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG` = `0x40DB`, from cl_img_safety_mechanisms. The query returns `cl_device_device_enqueue_capabilities`.
        #[names("CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG")]
        #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG")]
        WorkgroupProtectionDeviceEnqueueCapabilitiesImg = 0x40DB,
        /// `CL_DEVICE_SAFETY_MEM_SIZE_IMG` = `0x40DC`, from cl_img_safety_mechanisms. The query returns `cl_ulong`.
        #[names("CL_DEVICE_SAFETY_MEM_SIZE_IMG")]
        #[doc(alias = "CL_DEVICE_SAFETY_MEM_SIZE_IMG")]
        SafetyMemSizeImg = 0x40DC,
        /// `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR` = `0x1077`, from cl_khr_unified_svm (beta). The query returns `cl_svm_capabilities_khr[]`.
        #[names("CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR")]
        #[doc(alias = "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR")]
        SvmTypeCapabilitiesKhr = 0x1077,
        /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG` = `0x4222`, from cl_img_scheduling_controls. The query returns `cl_device_scheduling_controls_capabilities_img`.
        #[names("CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG")]
        #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG")]
        SchedulingControlsCapabilitiesImg = 0x4222,
    }
}

impl DeviceInfo {
    /// `CL_DEVICE_QUEUE_PROPERTIES` = `0x102A`, from OpenCL 1.0 (deprecated in the API). The query returns `cl_command_queue_properties`. Use [`CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`](crate::cl::DeviceInfo::QueueOnHostProperties) instead.
    ///
    /// It has the value of [`Self::QueueOnHostProperties`].
    #[doc(alias = "CL_DEVICE_QUEUE_PROPERTIES")]
    pub const QueueProperties: Self = Self::QueueOnHostProperties;
    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR` = `0x104A`, from cl_khr_image2d_from_buffer. The query returns `cl_uint`.
    ///
    /// It has the value of [`Self::ImagePitchAlignment`].
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR")]
    pub const ImagePitchAlignmentKhr: Self = Self::ImagePitchAlignment;
    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR` = `0x104B`, from cl_khr_image2d_from_buffer. The query returns `cl_uint`.
    ///
    /// It has the value of [`Self::ImageBaseAddressAlignment`].
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR")]
    pub const ImageBaseAddressAlignmentKhr: Self = Self::ImageBaseAddressAlignment;
    /// `CL_DEVICE_IL_VERSION_KHR` = `0x105B`, from cl_khr_il_program. The query returns `char[]`.
    ///
    /// It has the value of [`Self::IlVersion`].
    #[doc(alias = "CL_DEVICE_IL_VERSION_KHR")]
    pub const IlVersionKhr: Self = Self::IlVersion;
    /// `CL_DEVICE_NUMERIC_VERSION_KHR` = `0x105E`, from cl_khr_extended_versioning. The query returns `cl_version_khr`.
    ///
    /// It has the value of [`Self::NumericVersion`].
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION_KHR")]
    pub const NumericVersionKhr: Self = Self::NumericVersion;
    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR` = `0x1060`, from cl_khr_extended_versioning. The query returns `cl_name_version_khr[]`.
    ///
    /// It has the value of [`Self::ExtensionsWithVersion`].
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR")]
    pub const ExtensionsWithVersionKhr: Self = Self::ExtensionsWithVersion;
    /// `CL_DEVICE_ILS_WITH_VERSION_KHR` = `0x1061`, from cl_khr_extended_versioning. The query returns `cl_name_version_khr[]`.
    ///
    /// It has the value of [`Self::IlsWithVersion`].
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION_KHR")]
    pub const IlsWithVersionKhr: Self = Self::IlsWithVersion;
    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR` = `0x1062`, from cl_khr_extended_versioning. The query returns `cl_name_version_khr[]`.
    ///
    /// It has the value of [`Self::BuiltInKernelsWithVersion`].
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR")]
    pub const BuiltInKernelsWithVersionKhr: Self = Self::BuiltInKernelsWithVersion;
    /// `CL_DEVICE_OPENCL_C_VERSIONS` = `0x1066`, from OpenCL 3.0.
    ///
    /// Its value now belongs to [`Self::OpenclCAllVersions`].
    #[doc(alias = "CL_DEVICE_OPENCL_C_VERSIONS")]
    #[deprecated(note = "removed by Khronos in v2020.06.16")]
    pub const OpenclCVersions: Self = Self::OpenclCAllVersions;
    /// `CL_DEVICE_MAX_WRITE_IMAGE3D_ARGS` = `0x1067`, from OpenCL 3.0.
    ///
    /// Its value now belongs to [`Self::PreferredWorkGroupSizeMultiple`].
    #[doc(alias = "CL_DEVICE_MAX_WRITE_IMAGE3D_ARGS")]
    #[deprecated(note = "removed by Khronos in v2020.06.16")]
    pub const MaxWriteImage3dArgs: Self = Self::PreferredWorkGroupSizeMultiple;
    /// `CL_DEVICE_DEVICE_ENQUEUE_SUPPORT` = `0x1070`, from OpenCL 3.0.
    ///
    /// Its value now belongs to [`Self::DeviceEnqueueCapabilities`].
    #[doc(alias = "CL_DEVICE_DEVICE_ENQUEUE_SUPPORT")]
    #[deprecated(note = "removed by Khronos in v2020.12.18")]
    pub const DeviceEnqueueSupport: Self = Self::DeviceEnqueueCapabilities;
    /// `CL_DEVICE_MAX_WORK_ITEM_SIZES` = `0x1005`, from OpenCL 1.0 (deprecated in the API). The query returns `size_t[]`. Use [`CL_DEVICE_MAX_WORK_GROUP_SIZES`](crate::cl::DeviceInfo::MaxWorkGroupSizes) instead.
    ///
    /// It has the value of [`Self::MaxWorkGroupSizes`].
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_SIZES")]
    pub const MaxWorkItemSizes: Self = Self::MaxWorkGroupSizes;
    /// `CL_DEVICE_UUID_KHR` = `0x106A`, from cl_khr_device_uuid. The query returns `cl_uchar[16]`.
    ///
    /// It has the value of [`Self::Uuid`].
    #[doc(alias = "CL_DEVICE_UUID_KHR")]
    pub const UuidKhr: Self = Self::Uuid;
    /// `CL_DRIVER_UUID_KHR` = `0x106B`, from cl_khr_device_uuid. The query returns `cl_uchar[16]`.
    ///
    /// It has the value of [`Self::DriverUuid`].
    #[doc(alias = "CL_DRIVER_UUID_KHR")]
    pub const DriverUuidKhr: Self = Self::DriverUuid;
    /// `CL_DEVICE_LUID_VALID_KHR` = `0x106C`, from cl_khr_device_uuid. The query returns `cl_bool`.
    ///
    /// It has the value of [`Self::LuidValid`].
    #[doc(alias = "CL_DEVICE_LUID_VALID_KHR")]
    pub const LuidValidKhr: Self = Self::LuidValid;
    /// `CL_DEVICE_LUID_KHR` = `0x106D`, from cl_khr_device_uuid. The query returns `cl_uchar[8]`.
    ///
    /// It has the value of [`Self::Luid`].
    #[doc(alias = "CL_DEVICE_LUID_KHR")]
    pub const LuidKhr: Self = Self::Luid;
    /// `CL_DEVICE_NODE_MASK_KHR` = `0x106E`, from cl_khr_device_uuid. The query returns `cl_uint`.
    ///
    /// It has the value of [`Self::NodeMask`].
    #[doc(alias = "CL_DEVICE_NODE_MASK_KHR")]
    pub const NodeMaskKhr: Self = Self::NodeMask;
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR` = `0x1073`, from cl_khr_integer_dot_product. The query returns `cl_device_integer_dot_product_capabilities_khr`.
    ///
    /// It has the value of [`Self::IntegerDotProductCapabilities`].
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR")]
    pub const IntegerDotProductCapabilitiesKhr: Self = Self::IntegerDotProductCapabilities;
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR` = `0x1074`, from cl_khr_integer_dot_product. The query returns `cl_device_integer_dot_product_acceleration_properties_khr`.
    ///
    /// It has the value of [`Self::IntegerDotProductAccelerationProperties8bit`].
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR")]
    pub const IntegerDotProductAccelerationProperties8bitKhr: Self = Self::IntegerDotProductAccelerationProperties8bit;
    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR` = `0x1075`, from cl_khr_integer_dot_product. The query returns `cl_device_integer_dot_product_acceleration_properties_khr`.
    ///
    /// It has the value of [`Self::IntegerDotProductAccelerationProperties4x8bitPacked`].
    #[doc(
        alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR"
    )]
    pub const IntegerDotProductAccelerationProperties4x8bitPackedKhr: Self = Self::IntegerDotProductAccelerationProperties4x8bitPacked;
    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR` = `0x12B9`, from cl_khr_spirv_queries. The query returns `const char*[]`.
    ///
    /// It has the value of [`Self::SpirvExtendedInstructionSets`].
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR")]
    pub const SpirvExtendedInstructionSetsKhr: Self = Self::SpirvExtendedInstructionSets;
    /// `CL_DEVICE_SPIRV_EXTENSIONS_KHR` = `0x12BA`, from cl_khr_spirv_queries. The query returns `const char*[]`.
    ///
    /// It has the value of [`Self::SpirvExtensions`].
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS_KHR")]
    pub const SpirvExtensionsKhr: Self = Self::SpirvExtensions;
    /// `CL_DEVICE_SPIRV_CAPABILITIES_KHR` = `0x12BB`, from cl_khr_spirv_queries. The query returns `cl_uint[]`.
    ///
    /// It has the value of [`Self::SpirvCapabilities`].
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES_KHR")]
    pub const SpirvCapabilitiesKhr: Self = Self::SpirvCapabilities;
}
