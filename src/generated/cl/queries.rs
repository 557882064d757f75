// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use super::types;
use crate::cl::{PropertyKey, Query, query::{Format, Integer, Meaning, Row}};

impl Query for types::AcceleratorInfoIntel {}
impl Query for types::CommandBufferInfoKhr {}
impl Query for types::CommandQueueInfo {}
impl Query for types::ContextInfo {}
impl Query for types::DeviceInfo {}
impl Query for types::EventInfo {}
impl Query for types::GlContextInfo {}
impl Query for types::GlTextureInfo {}
impl Query for types::IcdlInfo {}
impl Query for types::ImageInfo {}
impl Query for types::ImagePitchInfoQcom {}
impl Query for types::ImageRequirementsInfoExt {}
impl Query for types::KernelArgInfo {}
impl Query for types::KernelExecInfo {}
impl Query for types::KernelExecInfoArm {}
impl Query for types::KernelInfo {}
impl Query for types::KernelSubGroupInfo {}
impl Query for types::KernelWorkGroupInfo {}
impl Query for types::LayerInfo {}
impl Query for types::MemInfo {}
impl Query for types::MemInfoIntel {}
impl Query for types::MutableCommandInfoKhr {}
impl Query for types::PipeInfo {}
impl Query for types::PlatformInfo {}
impl Query for types::ProfilingInfo {}
impl Query for types::ProgramBuildInfo {}
impl Query for types::ProgramInfo {}
impl Query for types::SamplerInfo {}
impl Query for types::SemaphoreInfoKhr {}
impl Query for types::SvmPointerInfoKhr {}

impl PropertyKey for types::CommandBufferPropertiesKhr {}
impl PropertyKey for types::CommandPropertiesKhr {}
impl PropertyKey for types::ContextProperties {}
impl PropertyKey for types::DevicePartitionProperty {}
impl PropertyKey for types::DevicePartitionPropertyExt {}
impl PropertyKey for types::EglImagePropertiesKhr {}
impl PropertyKey for types::ImportPropertiesArm {}
impl PropertyKey for types::LayerProperties {}
impl PropertyKey for types::MemProperties {}
impl PropertyKey for types::MemPropertiesIntel {}
impl PropertyKey for types::QueueProperties {}
impl PropertyKey for types::QueuePropertiesKhr {}
impl PropertyKey for types::SamplerProperties {}
impl PropertyKey for types::SemaphorePropertiesKhr {}
impl PropertyKey for types::SvmAllocPropertiesKhr {}

pub(crate) static QUERIES: &[Row] = &[
    Row {
        c_type: "GLenum",
        format: Format::Scalar(Integer::U32, Meaning::Number),
        names: &["CL_GL_TEXTURE_TARGET"],
    },
    Row {
        c_type: "GLint",
        format: Format::Scalar(Integer::I32, Meaning::Number),
        names: &["CL_GL_MIPMAP_LEVEL"],
    },
    Row {
        c_type: "GLsizei",
        format: Format::Scalar(Integer::I32, Meaning::Number),
        names: &["CL_GL_NUM_SAMPLES"],
    },
    Row {
        c_type: "ID3D10Resource*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_MEM_D3D10_RESOURCE_KHR"],
    },
    Row {
        c_type: "ID3D11Resource*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_MEM_D3D11_RESOURCE_KHR"],
    },
    Row {
        c_type: "char[]",
        format: Format::Text,
        names: &[
            "CL_DEVICE_NAME",
            "CL_DEVICE_VENDOR",
            "CL_DRIVER_VERSION",
            "CL_DEVICE_PROFILE",
            "CL_DEVICE_VERSION",
            "CL_DEVICE_EXTENSIONS",
            "CL_DEVICE_OPENCL_C_VERSION",
            "CL_DEVICE_BUILT_IN_KERNELS",
            "CL_DEVICE_IL_VERSION",
            "CL_DEVICE_IL_VERSION_KHR",
            "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
            "CL_DEVICE_SPIR_VERSIONS",
            "CL_DEVICE_BOARD_NAME_AMD",
            "CL_ICDL_OCL_VERSION",
            "CL_ICDL_VERSION",
            "CL_ICDL_NAME",
            "CL_ICDL_VENDOR",
            "CL_KERNEL_ARG_TYPE_NAME",
            "CL_KERNEL_ARG_NAME",
            "CL_KERNEL_FUNCTION_NAME",
            "CL_KERNEL_ATTRIBUTES",
            "CL_LAYER_NAME",
            "CL_PLATFORM_PROFILE",
            "CL_PLATFORM_VERSION",
            "CL_PLATFORM_NAME",
            "CL_PLATFORM_VENDOR",
            "CL_PLATFORM_EXTENSIONS",
            "CL_PLATFORM_ICD_SUFFIX_KHR",
            "CL_PROGRAM_BUILD_OPTIONS",
            "CL_PROGRAM_BUILD_LOG",
            "CL_PROGRAM_SOURCE",
            "CL_PROGRAM_KERNEL_NAMES",
            "CL_PROGRAM_HOST_PIPE_NAMES_INTEL",
        ],
    },
    Row {
        c_type: "char[]",
        format: Format::Binary,
        names: &["CL_PROGRAM_IL", "CL_PROGRAM_IL_KHR"],
    },
    Row {
        c_type: "cl_accelerator_type_intel",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::AcceleratorTypeIntel::type_info()),
        ),
        names: &["CL_ACCELERATOR_TYPE_INTEL"],
    },
    Row {
        c_type: "cl_addressing_mode",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::AddressingMode::type_info()),
        ),
        names: &["CL_SAMPLER_ADDRESSING_MODE"],
    },
    Row {
        c_type: "cl_bool",
        format: Format::Scalar(Integer::U32, Meaning::Named(types::Bool::type_info())),
        names: &[
            "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
            "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
            "CL_DEVICE_IMAGE_SUPPORT",
            "CL_DEVICE_ERROR_CORRECTION_SUPPORT",
            "CL_DEVICE_ENDIAN_LITTLE",
            "CL_DEVICE_AVAILABLE",
            "CL_DEVICE_COMPILER_AVAILABLE",
            "CL_DEVICE_HOST_UNIFIED_MEMORY",
            "CL_DEVICE_LINKER_AVAILABLE",
            "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC",
            "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
            "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
            "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
            "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT",
            "CL_DEVICE_PIPE_SUPPORT",
            "CL_DEVICE_GPU_OVERLAP_NV",
            "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV",
            "CL_DEVICE_INTEGRATED_MEMORY_NV",
            "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD",
            "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
            "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
            "CL_DEVICE_LUID_VALID",
            "CL_DEVICE_LUID_VALID_KHR",
            "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM",
            "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL",
            "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL",
            "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL",
            "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR",
            "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM",
            "CL_MEM_USES_SVM_POINTER",
            "CL_MEM_USES_SVM_POINTER_ARM",
            "CL_PLATFORM_UNLOADABLE_KHR",
            "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT",
            "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT",
            "CL_SAMPLER_NORMALIZED_COORDS",
            "CL_SEMAPHORE_EXPORTABLE_KHR",
        ],
    },
    Row {
        c_type: "cl_build_status",
        format: Format::Scalar(
            Integer::I32,
            Meaning::Named(types::BuildStatus::type_info()),
        ),
        names: &["CL_PROGRAM_BUILD_STATUS"],
    },
    Row {
        c_type: "cl_command_buffer_khr",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR"],
    },
    Row {
        c_type: "cl_command_buffer_properties_khr[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::CommandBufferPropertiesKhr::type_info()),
        ),
        names: &["CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR"],
    },
    Row {
        c_type: "cl_command_buffer_state_khr",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::CommandBufferStateKhr::type_info()),
        ),
        names: &["CL_COMMAND_BUFFER_STATE_KHR"],
    },
    Row {
        c_type: "cl_command_properties_khr[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::CommandPropertiesKhr::type_info()),
        ),
        names: &["CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR"],
    },
    Row {
        c_type: "cl_command_queue",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &[
            "CL_QUEUE_DEVICE_DEFAULT",
            "CL_EVENT_COMMAND_QUEUE",
            "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR",
        ],
    },
    Row {
        c_type: "cl_command_queue[]",
        format: Format::Array(&Format::Scalar(Integer::USIZE, Meaning::Handle)),
        names: &["CL_COMMAND_BUFFER_QUEUES_KHR"],
    },
    Row {
        c_type: "cl_command_queue_properties",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::CommandQueueProperties::type_info()),
        ),
        names: &[
            "CL_QUEUE_PROPERTIES",
            "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES",
            "CL_DEVICE_QUEUE_PROPERTIES",
            "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES",
            "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
            "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
        ],
    },
    Row {
        c_type: "cl_command_termination_reason_arm",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::CommandTerminationReasonArm::type_info()),
        ),
        names: &["CL_EVENT_COMMAND_TERMINATION_REASON_ARM"],
    },
    Row {
        c_type: "cl_command_type",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::CommandType::type_info()),
        ),
        names: &["CL_EVENT_COMMAND_TYPE", "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR"],
    },
    Row {
        c_type: "cl_context",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &[
            "CL_ACCELERATOR_CONTEXT_INTEL",
            "CL_COMMAND_BUFFER_CONTEXT_KHR",
            "CL_QUEUE_CONTEXT",
            "CL_EVENT_CONTEXT",
            "CL_KERNEL_CONTEXT",
            "CL_MEM_CONTEXT",
            "CL_PROGRAM_CONTEXT",
            "CL_SAMPLER_CONTEXT",
            "CL_SEMAPHORE_CONTEXT_KHR",
        ],
    },
    Row {
        c_type: "cl_context_properties[]",
        format: Format::PropertyList(
            Integer::ISIZE,
            Some(types::ContextProperties::type_info()),
        ),
        names: &["CL_CONTEXT_PROPERTIES"],
    },
    Row {
        c_type: "cl_device_affinity_domain",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceAffinityDomain::type_info()),
        ),
        names: &["CL_DEVICE_PARTITION_AFFINITY_DOMAIN"],
    },
    Row {
        c_type: "cl_device_atomic_capabilities",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceAtomicCapabilities::type_info()),
        ),
        names: &[
            "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
            "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
        ],
    },
    Row {
        c_type: "cl_device_command_buffer_capabilities_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceCommandBufferCapabilitiesKhr::type_info()),
        ),
        names: &["CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR"],
    },
    Row {
        c_type: "cl_device_controlled_termination_capabilities_arm",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(
                types::DeviceControlledTerminationCapabilitiesArm::type_info(),
            ),
        ),
        names: &["CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM"],
    },
    Row {
        c_type: "cl_device_device_enqueue_capabilities",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceDeviceEnqueueCapabilities::type_info()),
        ),
        names: &[
            "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES",
            "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
        ],
    },
    Row {
        c_type: "cl_device_exec_capabilities",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceExecCapabilities::type_info()),
        ),
        names: &["CL_DEVICE_EXECUTION_CAPABILITIES"],
    },
    Row {
        c_type: "cl_device_feature_capabilities_intel",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceFeatureCapabilitiesIntel::type_info()),
        ),
        names: &["CL_DEVICE_FEATURE_CAPABILITIES_INTEL"],
    },
    Row {
        c_type: "cl_device_fp_atomic_capabilities_ext",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceFpAtomicCapabilitiesExt::type_info()),
        ),
        names: &[
            "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
            "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
            "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
        ],
    },
    Row {
        c_type: "cl_device_fp_config",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceFpConfig::type_info()),
        ),
        names: &[
            "CL_DEVICE_SINGLE_FP_CONFIG",
            "CL_DEVICE_DOUBLE_FP_CONFIG",
            "CL_DEVICE_HALF_FP_CONFIG",
        ],
    },
    Row {
        c_type: "cl_device_id",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &[
            "CL_QUEUE_DEVICE",
            "CL_DEVICE_PARENT_DEVICE",
            "CL_DEVICE_PARENT_DEVICE_EXT",
            "CL_MEM_ALLOC_DEVICE_INTEL",
            "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR",
        ],
    },
    Row {
        c_type: "cl_device_id",
        format: Format::Scalar(Integer::USIZE, Meaning::OptionalHandle),
        names: &["CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR"],
    },
    Row {
        c_type: "cl_device_id[]",
        format: Format::Array(&Format::Scalar(Integer::USIZE, Meaning::Handle)),
        names: &[
            "CL_CONTEXT_DEVICES",
            "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
            "CL_DEVICES_FOR_GL_CONTEXT_KHR",
            "CL_PROGRAM_DEVICES",
            "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR",
        ],
    },
    Row {
        c_type: "cl_device_integer_dot_product_acceleration_properties",
        format: Format::Struct(
            &[
                (
                    "signed_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "unsigned_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "mixed_signedness_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "accumulating_saturating_signed_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "accumulating_saturating_unsigned_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "accumulating_saturating_mixed_signedness_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
            ],
        ),
        names: &[
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
        ],
    },
    Row {
        c_type: "cl_device_integer_dot_product_acceleration_properties_khr",
        format: Format::Struct(
            &[
                (
                    "signed_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "unsigned_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "mixed_signedness_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "accumulating_saturating_signed_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "accumulating_saturating_unsigned_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
                (
                    "accumulating_saturating_mixed_signedness_accelerated",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::Bool::type_info()),
                    ),
                ),
            ],
        ),
        names: &[
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
        ],
    },
    Row {
        c_type: "cl_device_integer_dot_product_capabilities",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceIntegerDotProductCapabilities::type_info()),
        ),
        names: &["CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES"],
    },
    Row {
        c_type: "cl_device_integer_dot_product_capabilities_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceIntegerDotProductCapabilitiesKhr::type_info()),
        ),
        names: &["CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR"],
    },
    Row {
        c_type: "cl_device_kernel_clock_capabilities_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceKernelClockCapabilitiesKhr::type_info()),
        ),
        names: &["CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR"],
    },
    Row {
        c_type: "cl_device_local_mem_type",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::DeviceLocalMemType::type_info()),
        ),
        names: &["CL_DEVICE_LOCAL_MEM_TYPE"],
    },
    Row {
        c_type: "cl_device_mem_cache_type",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::DeviceMemCacheType::type_info()),
        ),
        names: &["CL_DEVICE_GLOBAL_MEM_CACHE_TYPE"],
    },
    Row {
        c_type: "cl_device_partition_property[]",
        format: Format::Array(
            &Format::Scalar(
                Integer::ISIZE,
                Meaning::Key(types::DevicePartitionProperty::type_info()),
            ),
        ),
        names: &["CL_DEVICE_PARTITION_PROPERTIES"],
    },
    Row {
        c_type: "cl_device_partition_property[]",
        format: Format::PropertyList(
            Integer::ISIZE,
            Some(types::DevicePartitionProperty::type_info()),
        ),
        names: &["CL_DEVICE_PARTITION_TYPE"],
    },
    Row {
        c_type: "cl_device_partition_property_ext[]",
        format: Format::Array(
            &Format::Scalar(
                Integer::U64,
                Meaning::Key(types::DevicePartitionPropertyExt::type_info()),
            ),
        ),
        names: &["CL_DEVICE_PARTITION_TYPES_EXT", "CL_DEVICE_AFFINITY_DOMAINS_EXT"],
    },
    Row {
        c_type: "cl_device_partition_property_ext[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::DevicePartitionPropertyExt::type_info()),
        ),
        names: &["CL_DEVICE_PARTITION_STYLE_EXT"],
    },
    Row {
        c_type: "cl_device_pci_bus_info_khr",
        format: Format::Struct(
            &[
                ("pci_domain", Format::Scalar(Integer::U32, Meaning::Number)),
                ("pci_bus", Format::Scalar(Integer::U32, Meaning::Number)),
                ("pci_device", Format::Scalar(Integer::U32, Meaning::Number)),
                ("pci_function", Format::Scalar(Integer::U32, Meaning::Number)),
            ],
        ),
        names: &["CL_DEVICE_PCI_BUS_INFO_KHR"],
    },
    Row {
        c_type: "cl_device_scheduling_controls_capabilities_arm",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceSchedulingControlsCapabilitiesArm::type_info()),
        ),
        names: &["CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM"],
    },
    Row {
        c_type: "cl_device_scheduling_controls_capabilities_img",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceSchedulingControlsCapabilitiesImg::type_info()),
        ),
        names: &["CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG"],
    },
    Row {
        c_type: "cl_device_svm_capabilities",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceSvmCapabilities::type_info()),
        ),
        names: &[
            "CL_DEVICE_SVM_CAPABILITIES",
            "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
        ],
    },
    Row {
        c_type: "cl_device_svm_capabilities_arm",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceSvmCapabilitiesArm::type_info()),
        ),
        names: &["CL_DEVICE_SVM_CAPABILITIES_ARM"],
    },
    Row {
        c_type: "cl_device_terminate_capability_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceTerminateCapabilityKhr::type_info()),
        ),
        names: &["CL_DEVICE_TERMINATE_CAPABILITY_KHR"],
    },
    Row {
        c_type: "cl_device_type",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceType::type_info()),
        ),
        names: &["CL_DEVICE_TYPE"],
    },
    Row {
        c_type: "cl_device_unified_shared_memory_capabilities_intel",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(
                types::DeviceUnifiedSharedMemoryCapabilitiesIntel::type_info(),
            ),
        ),
        names: &[
            "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
        ],
    },
    Row {
        c_type: "cl_dx9_media_adapter_type_khr",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::Dx9MediaAdapterTypeKhr::type_info()),
        ),
        names: &["CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR"],
    },
    Row {
        c_type: "cl_dx9_surface_info_khr",
        format: Format::Struct(
            &[
                ("resource", Format::Scalar(Integer::USIZE, Meaning::Handle)),
                ("shared_handle", Format::Scalar(Integer::USIZE, Meaning::Handle)),
            ],
        ),
        names: &["CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR"],
    },
    Row {
        c_type: "cl_external_memory_handle_type_khr[]",
        format: Format::Array(
            &Format::Scalar(
                Integer::U32,
                Meaning::Named(types::ExternalMemoryHandleTypeKhr::type_info()),
            ),
        ),
        names: &[
            "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
            "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
            "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        ],
    },
    Row {
        c_type: "cl_external_semaphore_handle_type_khr[]",
        format: Format::Array(
            &Format::Scalar(
                Integer::U32,
                Meaning::Named(types::ExternalSemaphoreHandleTypeKhr::type_info()),
            ),
        ),
        names: &[
            "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
            "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
            "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
            "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
            "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        ],
    },
    Row {
        c_type: "cl_filter_mode",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::FilterMode::type_info()),
        ),
        names: &["CL_SAMPLER_FILTER_MODE", "CL_SAMPLER_MIP_FILTER_MODE"],
    },
    Row {
        c_type: "cl_float",
        format: Format::Scalar(Integer::U32, Meaning::Float),
        names: &["CL_SAMPLER_LOD_MIN", "CL_SAMPLER_LOD_MAX"],
    },
    Row {
        c_type: "cl_image_format",
        format: Format::Struct(
            &[
                (
                    "image_channel_order",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::ChannelOrder::type_info()),
                    ),
                ),
                (
                    "image_channel_data_type",
                    Format::Scalar(
                        Integer::U32,
                        Meaning::Named(types::ChannelType::type_info()),
                    ),
                ),
            ],
        ),
        names: &["CL_IMAGE_FORMAT"],
    },
    Row {
        c_type: "cl_int",
        format: Format::Scalar(
            Integer::I32,
            Meaning::ExecutionStatus(types::CommandExecutionStatus::type_info()),
        ),
        names: &["CL_EVENT_COMMAND_EXECUTION_STATUS"],
    },
    Row {
        c_type: "cl_int",
        format: Format::Scalar(Integer::I32, Meaning::Number),
        names: &[
            "CL_EGL_YUV_PLANE_INTEL",
            "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        ],
    },
    Row {
        c_type: "cl_int[]",
        format: Format::Array(&Format::Scalar(Integer::I32, Meaning::Number)),
        names: &["CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM"],
    },
    Row {
        c_type: "cl_kernel",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_MUTABLE_DISPATCH_KERNEL_KHR"],
    },
    Row {
        c_type: "cl_kernel_allocation_info_intel[]",
        format: Format::Array(
            &Format::Struct(
                &[
                    ("base", Format::Scalar(Integer::USIZE, Meaning::Handle)),
                    ("size", Format::Scalar(Integer::USIZE, Meaning::Number)),
                    (
                        "type",
                        Format::Scalar(
                            Integer::U32,
                            Meaning::Named(
                                types::UnifiedSharedMemoryTypeIntel::type_info(),
                            ),
                        ),
                    ),
                    ("arg_index", Format::Scalar(Integer::I32, Meaning::Number)),
                ],
            ),
        ),
        names: &["CL_KERNEL_ALLOCATIONS_INFO_INTEL"],
    },
    Row {
        c_type: "cl_kernel_arg_access_qualifier",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::KernelArgAccessQualifier::type_info()),
        ),
        names: &["CL_KERNEL_ARG_ACCESS_QUALIFIER"],
    },
    Row {
        c_type: "cl_kernel_arg_address_qualifier",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::KernelArgAddressQualifier::type_info()),
        ),
        names: &["CL_KERNEL_ARG_ADDRESS_QUALIFIER"],
    },
    Row {
        c_type: "cl_kernel_arg_type_qualifier",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::KernelArgTypeQualifier::type_info()),
        ),
        names: &["CL_KERNEL_ARG_TYPE_QUALIFIER"],
    },
    Row {
        c_type: "cl_layer_api_version",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::LayerApiVersion::type_info()),
        ),
        names: &["CL_LAYER_API_VERSION"],
    },
    Row {
        c_type: "cl_mem",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_IMAGE_BUFFER", "CL_MEM_ASSOCIATED_MEMOBJECT"],
    },
    Row {
        c_type: "cl_mem_alloc_flags_img",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MemAllocFlagsImg::type_info()),
        ),
        names: &["CL_DEVICE_MEMORY_CAPABILITIES_IMG"],
    },
    Row {
        c_type: "cl_mem_alloc_flags_intel",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MemAllocFlagsIntel::type_info()),
        ),
        names: &["CL_MEM_ALLOC_FLAGS_INTEL"],
    },
    Row {
        c_type: "cl_mem_device_address_ext[]",
        format: Format::Array(&Format::Scalar(Integer::U64, Meaning::Handle)),
        names: &["CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT", "CL_MEM_DEVICE_ADDRESS_EXT"],
    },
    Row {
        c_type: "cl_mem_flags",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MemFlags::type_info()),
        ),
        names: &["CL_MEM_FLAGS"],
    },
    Row {
        c_type: "cl_mem_object_type",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::MemObjectType::type_info()),
        ),
        names: &["CL_MEM_TYPE"],
    },
    Row {
        c_type: "cl_mem_properties[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::MemProperties::type_info()),
        ),
        names: &["CL_MEM_PROPERTIES"],
    },
    Row {
        c_type: "cl_mutable_dispatch_fields_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MutableDispatchFieldsKhr::type_info()),
        ),
        names: &["CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR"],
    },
    Row {
        c_type: "cl_name_version[]",
        format: Format::Array(
            &Format::NameVersion(
                &[
                    ("version", Format::Scalar(Integer::U32, Meaning::Version)),
                    ("name", Format::FixedText(64)),
                ],
            ),
        ),
        names: &[
            "CL_DEVICE_EXTENSIONS_WITH_VERSION",
            "CL_DEVICE_ILS_WITH_VERSION",
            "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
            "CL_DEVICE_OPENCL_C_ALL_VERSIONS",
            "CL_DEVICE_OPENCL_C_FEATURES",
            "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
        ],
    },
    Row {
        c_type: "cl_name_version_khr[]",
        format: Format::Array(
            &Format::NameVersion(
                &[
                    ("version", Format::Scalar(Integer::U32, Meaning::Version)),
                    ("name", Format::FixedText(64)),
                ],
            ),
        ),
        names: &[
            "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR",
            "CL_DEVICE_ILS_WITH_VERSION_KHR",
            "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
            "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR",
        ],
    },
    Row {
        c_type: "cl_pipe_properties[]",
        format: Format::PropertyList(Integer::ISIZE, None),
        names: &["CL_PIPE_PROPERTIES"],
    },
    Row {
        c_type: "cl_platform_command_buffer_capabilities_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::PlatformCommandBufferCapabilitiesKhr::type_info()),
        ),
        names: &["CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR"],
    },
    Row {
        c_type: "cl_platform_id",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_DEVICE_PLATFORM"],
    },
    Row {
        c_type: "cl_program",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_KERNEL_PROGRAM"],
    },
    Row {
        c_type: "cl_program_binary_type",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::ProgramBinaryType::type_info()),
        ),
        names: &["CL_PROGRAM_BINARY_TYPE"],
    },
    Row {
        c_type: "cl_queue_family_properties_intel[]",
        format: Format::Array(
            &Format::Struct(
                &[
                    (
                        "properties",
                        Format::Scalar(
                            Integer::U64,
                            Meaning::Named(types::CommandQueueProperties::type_info()),
                        ),
                    ),
                    (
                        "capabilities",
                        Format::Scalar(
                            Integer::U64,
                            Meaning::Named(
                                types::CommandQueueCapabilitiesIntel::type_info(),
                            ),
                        ),
                    ),
                    ("count", Format::Scalar(Integer::U32, Meaning::Number)),
                    ("name", Format::FixedText(64)),
                ],
            ),
        ),
        names: &["CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL"],
    },
    Row {
        c_type: "cl_queue_properties[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::QueueProperties::type_info()),
        ),
        names: &["CL_QUEUE_PROPERTIES_ARRAY"],
    },
    Row {
        c_type: "cl_sampler_properties[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::SamplerProperties::type_info()),
        ),
        names: &["CL_SAMPLER_PROPERTIES"],
    },
    Row {
        c_type: "cl_semaphore_payload_khr",
        format: Format::Scalar(Integer::U64, Meaning::Number),
        names: &["CL_SEMAPHORE_PAYLOAD_KHR"],
    },
    Row {
        c_type: "cl_semaphore_properties_khr[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::SemaphorePropertiesKhr::type_info()),
        ),
        names: &["CL_SEMAPHORE_PROPERTIES_KHR"],
    },
    Row {
        c_type: "cl_semaphore_type_khr",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::SemaphoreTypeKhr::type_info()),
        ),
        names: &["CL_SEMAPHORE_TYPE_KHR"],
    },
    Row {
        c_type: "cl_semaphore_type_khr[]",
        format: Format::Array(
            &Format::Scalar(
                Integer::U32,
                Meaning::Named(types::SemaphoreTypeKhr::type_info()),
            ),
        ),
        names: &["CL_DEVICE_SEMAPHORE_TYPES_KHR", "CL_PLATFORM_SEMAPHORE_TYPES_KHR"],
    },
    Row {
        c_type: "cl_svm_alloc_access_flags_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::SvmAllocAccessFlagsKhr::type_info()),
        ),
        names: &["CL_SVM_INFO_ACCESS_FLAGS_KHR"],
    },
    Row {
        c_type: "cl_svm_alloc_properties_khr[]",
        format: Format::PropertyList(
            Integer::U64,
            Some(types::SvmAllocPropertiesKhr::type_info()),
        ),
        names: &["CL_SVM_INFO_PROPERTIES_KHR"],
    },
    Row {
        c_type: "cl_svm_capabilities_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::SvmCapabilitiesKhr::type_info()),
        ),
        names: &["CL_SVM_INFO_CAPABILITIES_KHR"],
    },
    Row {
        c_type: "cl_svm_capabilities_khr[]",
        format: Format::Array(
            &Format::Scalar(
                Integer::U64,
                Meaning::Named(types::SvmCapabilitiesKhr::type_info()),
            ),
        ),
        names: &[
            "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR",
            "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR",
        ],
    },
    Row {
        c_type: "cl_uchar[16]",
        format: Format::Uuid,
        names: &[
            "CL_DEVICE_UUID",
            "CL_DEVICE_UUID_KHR",
            "CL_DRIVER_UUID",
            "CL_DRIVER_UUID_KHR",
        ],
    },
    Row {
        c_type: "cl_uchar[8]",
        format: Format::Uuid,
        names: &["CL_DEVICE_LUID", "CL_DEVICE_LUID_KHR"],
    },
    Row {
        c_type: "cl_uchar[]",
        format: Format::Binary,
        names: &["CL_ACCELERATOR_DESCRIPTOR_INTEL", "CL_DEVICE_TOPOLOGY_AMD"],
    },
    Row {
        c_type: "cl_uint",
        format: Format::Scalar(Integer::U32, Meaning::Number),
        names: &[
            "CL_ACCELERATOR_REFERENCE_COUNT_INTEL",
            "CL_COMMAND_BUFFER_NUM_QUEUES_KHR",
            "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR",
            "CL_QUEUE_REFERENCE_COUNT",
            "CL_QUEUE_SIZE",
            "CL_QUEUE_FAMILY_INTEL",
            "CL_QUEUE_INDEX_INTEL",
            "CL_CONTEXT_REFERENCE_COUNT",
            "CL_CONTEXT_NUM_DEVICES",
            "CL_DEVICE_VENDOR_ID",
            "CL_DEVICE_MAX_COMPUTE_UNITS",
            "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
            "CL_DEVICE_MAX_CLOCK_FREQUENCY",
            "CL_DEVICE_ADDRESS_BITS",
            "CL_DEVICE_MAX_READ_IMAGE_ARGS",
            "CL_DEVICE_MAX_WRITE_IMAGE_ARGS",
            "CL_DEVICE_MAX_SAMPLERS",
            "CL_DEVICE_MEM_BASE_ADDR_ALIGN",
            "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE",
            "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
            "CL_DEVICE_MAX_CONSTANT_ARGS",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF",
            "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR",
            "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT",
            "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT",
            "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG",
            "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT",
            "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE",
            "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF",
            "CL_DEVICE_PARTITION_MAX_SUB_DEVICES",
            "CL_DEVICE_REFERENCE_COUNT",
            "CL_DEVICE_IMAGE_PITCH_ALIGNMENT",
            "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR",
            "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
            "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
            "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS",
            "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
            "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE",
            "CL_DEVICE_MAX_ON_DEVICE_QUEUES",
            "CL_DEVICE_MAX_ON_DEVICE_EVENTS",
            "CL_DEVICE_MAX_PIPE_ARGS",
            "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
            "CL_DEVICE_PIPE_MAX_PACKET_SIZE",
            "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
            "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
            "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
            "CL_DEVICE_MAX_NUM_SUB_GROUPS",
            "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
            "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV",
            "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV",
            "CL_DEVICE_REGISTERS_PER_BLOCK_NV",
            "CL_DEVICE_WARP_SIZE_NV",
            "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD",
            "CL_DEVICE_SIMD_WIDTH_AMD",
            "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD",
            "CL_DEVICE_WAVEFRONT_WIDTH_AMD",
            "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD",
            "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD",
            "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
            "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
            "CL_DEVICE_LOCAL_MEM_BANKS_AMD",
            "CL_DEVICE_GFXIP_MAJOR_AMD",
            "CL_DEVICE_GFXIP_MINOR_AMD",
            "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD",
            "CL_DEVICE_PCIE_ID_AMD",
            "CL_DEVICE_REFERENCE_COUNT_EXT",
            "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR",
            "CL_DEVICE_JOB_SLOTS_ARM",
            "CL_DEVICE_MAX_WARP_COUNT_ARM",
            "CL_DEVICE_ID_INTEL",
            "CL_DEVICE_NUM_SLICES_INTEL",
            "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
            "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL",
            "CL_DEVICE_NUM_THREADS_PER_EU_INTEL",
            "CL_DEVICE_ME_VERSION_INTEL",
            "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
            "CL_DEVICE_AVC_ME_VERSION_INTEL",
            "CL_DEVICE_NODE_MASK",
            "CL_DEVICE_NODE_MASK_KHR",
            "CL_EVENT_REFERENCE_COUNT",
            "CL_IMAGE_NUM_MIP_LEVELS",
            "CL_IMAGE_NUM_SAMPLES",
            "CL_IMAGE_D3D10_SUBRESOURCE_KHR",
            "CL_IMAGE_D3D11_SUBRESOURCE_KHR",
            "CL_IMAGE_DX9_MEDIA_PLANE_KHR",
            "CL_IMAGE_DX9_PLANE_INTEL",
            "CL_IMAGE_VA_API_PLANE_INTEL",
            "CL_IMAGE_ROW_ALIGNMENT_QCOM",
            "CL_IMAGE_SLICE_ALIGNMENT_QCOM",
            "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT",
            "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT",
            "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT",
            "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT",
            "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM",
            "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM",
            "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM",
            "CL_KERNEL_NUM_ARGS",
            "CL_KERNEL_REFERENCE_COUNT",
            "CL_KERNEL_MAX_WARP_COUNT_ARM",
            "CL_MEM_MAP_COUNT",
            "CL_MEM_REFERENCE_COUNT",
            "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
            "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR",
            "CL_PIPE_PACKET_SIZE",
            "CL_PIPE_MAX_PACKETS",
            "CL_PROGRAM_REFERENCE_COUNT",
            "CL_PROGRAM_NUM_DEVICES",
            "CL_SAMPLER_REFERENCE_COUNT",
            "CL_SEMAPHORE_REFERENCE_COUNT_KHR",
            "CL_SVM_INFO_TYPE_INDEX_KHR",
        ],
    },
    Row {
        c_type: "cl_uint[]",
        format: Format::Array(&Format::Scalar(Integer::U32, Meaning::Number)),
        names: &[
            "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL",
            "CL_DEVICE_SPIRV_CAPABILITIES",
            "CL_DEVICE_SPIRV_CAPABILITIES_KHR",
        ],
    },
    Row {
        c_type: "cl_ulong",
        format: Format::Scalar(Integer::U64, Meaning::Number),
        names: &[
            "CL_DEVICE_MAX_MEM_ALLOC_SIZE",
            "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE",
            "CL_DEVICE_GLOBAL_MEM_SIZE",
            "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE",
            "CL_DEVICE_LOCAL_MEM_SIZE",
            "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD",
            "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM",
            "CL_DEVICE_SAFETY_MEM_SIZE_IMG",
            "CL_KERNEL_LOCAL_MEM_SIZE",
            "CL_KERNEL_PRIVATE_MEM_SIZE",
            "CL_KERNEL_SPILL_MEM_SIZE_INTEL",
            "CL_PLATFORM_HOST_TIMER_RESOLUTION",
            "CL_PROFILING_COMMAND_QUEUED",
            "CL_PROFILING_COMMAND_SUBMIT",
            "CL_PROFILING_COMMAND_START",
            "CL_PROFILING_COMMAND_END",
            "CL_PROFILING_COMMAND_COMPLETE",
        ],
    },
    Row {
        c_type: "cl_unified_shared_memory_type_intel",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::UnifiedSharedMemoryTypeIntel::type_info()),
        ),
        names: &["CL_MEM_ALLOC_TYPE_INTEL"],
    },
    Row {
        c_type: "cl_version",
        format: Format::Scalar(Integer::U32, Meaning::Version),
        names: &[
            "CL_DEVICE_NUMERIC_VERSION",
            "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
            "CL_DEVICE_IP_VERSION_INTEL",
            "CL_PLATFORM_NUMERIC_VERSION",
        ],
    },
    Row {
        c_type: "cl_version_khr",
        format: Format::Scalar(Integer::U32, Meaning::Version),
        names: &[
            "CL_DEVICE_NUMERIC_VERSION_KHR",
            "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
            "CL_PLATFORM_NUMERIC_VERSION_KHR",
        ],
    },
    Row {
        c_type: "const char*[]",
        format: Format::Array(&Format::Scalar(Integer::USIZE, Meaning::Handle)),
        names: &[
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
            "CL_DEVICE_SPIRV_EXTENSIONS",
            "CL_DEVICE_SPIRV_EXTENSIONS_KHR",
        ],
    },
    Row {
        c_type: "size_t",
        format: Format::Scalar(Integer::USIZE, Meaning::Number),
        names: &[
            "CL_DEVICE_MAX_WORK_GROUP_SIZE",
            "CL_DEVICE_IMAGE2D_MAX_WIDTH",
            "CL_DEVICE_IMAGE2D_MAX_HEIGHT",
            "CL_DEVICE_IMAGE3D_MAX_WIDTH",
            "CL_DEVICE_IMAGE3D_MAX_HEIGHT",
            "CL_DEVICE_IMAGE3D_MAX_DEPTH",
            "CL_DEVICE_MAX_PARAMETER_SIZE",
            "CL_DEVICE_PROFILING_TIMER_RESOLUTION",
            "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE",
            "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE",
            "CL_DEVICE_PRINTF_BUFFER_SIZE",
            "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE",
            "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
            "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
            "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD",
            "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD",
            "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
            "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM",
            "CL_DEVICE_PAGE_SIZE_QCOM",
            "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL",
            "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL",
            "CL_IMAGE_ELEMENT_SIZE",
            "CL_IMAGE_ROW_PITCH",
            "CL_IMAGE_SLICE_PITCH",
            "CL_IMAGE_WIDTH",
            "CL_IMAGE_HEIGHT",
            "CL_IMAGE_DEPTH",
            "CL_IMAGE_ARRAY_SIZE",
            "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT",
            "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT",
            "CL_IMAGE_REQUIREMENTS_SIZE_EXT",
            "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT",
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
            "CL_KERNEL_MAX_NUM_SUB_GROUPS",
            "CL_KERNEL_COMPILE_NUM_SUB_GROUPS",
            "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL",
            "CL_KERNEL_WORK_GROUP_SIZE",
            "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
            "CL_MEM_SIZE",
            "CL_MEM_OFFSET",
            "CL_MEM_ALLOC_SIZE_INTEL",
            "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
            "CL_PROGRAM_NUM_KERNELS",
            "CL_PROGRAM_NUM_HOST_PIPES_INTEL",
            "CL_SVM_INFO_SIZE_KHR",
        ],
    },
    Row {
        c_type: "size_t[3]",
        format: Format::Array(&Format::Scalar(Integer::USIZE, Meaning::Number)),
        names: &["CL_KERNEL_COMPILE_WORK_GROUP_SIZE", "CL_KERNEL_GLOBAL_WORK_SIZE"],
    },
    Row {
        c_type: "size_t[]",
        format: Format::Array(&Format::Scalar(Integer::USIZE, Meaning::Number)),
        names: &[
            "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD",
            "CL_DEVICE_SUB_GROUP_SIZES_INTEL",
            "CL_DEVICE_MAX_WORK_GROUP_SIZES",
            "CL_DEVICE_MAX_WORK_ITEM_SIZES",
            "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
            "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR",
            "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR",
            "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR",
            "CL_PROGRAM_BINARY_SIZES",
        ],
    },
    Row {
        c_type: "unsigned char*[]",
        format: Format::Array(&Format::Scalar(Integer::USIZE, Meaning::Handle)),
        names: &["CL_PROGRAM_BINARIES"],
    },
    Row {
        c_type: "void*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &[
            "CL_MEM_HOST_PTR",
            "CL_MEM_DX9_RESOURCE_INTEL",
            "CL_MEM_DX9_SHARED_HANDLE_INTEL",
            "CL_MEM_VA_API_MEDIA_SURFACE_INTEL",
            "CL_MEM_ALLOC_BASE_PTR_INTEL",
            "CL_SVM_INFO_BASE_PTR_KHR",
        ],
    },
    Row {
        c_type: "void*[]",
        format: Format::Array(&Format::Scalar(Integer::USIZE, Meaning::Handle)),
        names: &[
            "CL_KERNEL_EXEC_INFO_SVM_PTRS",
            "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL",
            "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM",
        ],
    },
];

pub(crate) static PROPERTY_KEYS: &[Row] = &[
    Row {
        c_type: "AHardwareBuffer*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR"],
    },
    Row {
        c_type: "ID3D10Device*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_CONTEXT_D3D10_DEVICE_KHR"],
    },
    Row {
        c_type: "ID3D11Device*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_CONTEXT_D3D11_DEVICE_KHR"],
    },
    Row {
        c_type: "IDXVAHD_Device*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_CONTEXT_ADAPTER_DXVA_KHR"],
    },
    Row {
        c_type: "IDirect3DDevice9*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_CONTEXT_ADAPTER_D3D9_KHR"],
    },
    Row {
        c_type: "IDirect3DDeviceEx*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_CONTEXT_ADAPTER_D3D9EX_KHR"],
    },
    Row {
        c_type: "cl_addressing_mode",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::AddressingMode::type_info()),
        ),
        names: &["CL_SAMPLER_ADDRESSING_MODE"],
    },
    Row {
        c_type: "cl_bool",
        format: Format::Scalar(Integer::U32, Meaning::Named(types::Bool::type_info())),
        names: &[
            "CL_CONTEXT_INTEROP_USER_SYNC",
            "CL_CONTEXT_TERMINATE_KHR",
            "CL_IMPORT_TYPE_PROTECTED_ARM",
            "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM",
            "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT",
            "CL_QUEUE_KERNEL_BATCHING_ARM",
            "CL_QUEUE_DEFERRED_FLUSH_ARM",
            "CL_SAMPLER_NORMALIZED_COORDS",
        ],
    },
    Row {
        c_type: "cl_command_buffer_flags_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::CommandBufferFlagsKhr::type_info()),
        ),
        names: &["CL_COMMAND_BUFFER_FLAGS_KHR"],
    },
    Row {
        c_type: "cl_command_queue_properties",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::CommandQueueProperties::type_info()),
        ),
        names: &["CL_QUEUE_PROPERTIES"],
    },
    Row {
        c_type: "cl_context_memory_initialize_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::ContextMemoryInitializeKhr::type_info()),
        ),
        names: &["CL_CONTEXT_MEMORY_INITIALIZE_KHR"],
    },
    Row {
        c_type: "cl_context_safety_properties_img",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::ContextSafetyPropertiesImg::type_info()),
        ),
        names: &["CL_CONTEXT_SAFETY_PROPERTIES_IMG"],
    },
    Row {
        c_type: "cl_device_affinity_domain",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DeviceAffinityDomain::type_info()),
        ),
        names: &["CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN"],
    },
    Row {
        c_type: "cl_device_id",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_MEM_DEVICE_ID_INTEL", "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR"],
    },
    Row {
        c_type: "cl_device_id[]",
        format: Format::NestedList(&Format::Scalar(Integer::USIZE, Meaning::Handle), 0),
        names: &["CL_MEM_DEVICE_HANDLE_LIST_KHR", "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"],
    },
    Row {
        c_type: "cl_device_partition_property_ext",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DevicePartitionPropertyExt::type_info()),
        ),
        names: &["CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT"],
    },
    Row {
        c_type: "cl_diagnostic_verbose_level_intel",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::DiagnosticVerboseLevelIntel::type_info()),
        ),
        names: &["CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL"],
    },
    Row {
        c_type: "cl_external_semaphore_handle_type_khr[]",
        format: Format::NestedList(
            &Format::Scalar(
                Integer::U32,
                Meaning::Named(types::ExternalSemaphoreHandleTypeKhr::type_info()),
            ),
            0,
        ),
        names: &["CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"],
    },
    Row {
        c_type: "cl_filter_mode",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::FilterMode::type_info()),
        ),
        names: &[
            "CL_SAMPLER_FILTER_MODE",
            "CL_SAMPLER_MIP_FILTER_MODE",
            "CL_SAMPLER_MIP_FILTER_MODE_KHR",
        ],
    },
    Row {
        c_type: "cl_float",
        format: Format::Scalar(Integer::U32, Meaning::Float),
        names: &[
            "CL_SAMPLER_LOD_MIN",
            "CL_SAMPLER_LOD_MIN_KHR",
            "CL_SAMPLER_LOD_MAX",
            "CL_SAMPLER_LOD_MAX_KHR",
        ],
    },
    Row {
        c_type: "cl_import_properties_arm",
        format: Format::Scalar(
            Integer::ISIZE,
            Meaning::Named(types::ImportPropertiesArm::type_info()),
        ),
        names: &["CL_IMPORT_TYPE_ARM"],
    },
    Row {
        c_type: "cl_int",
        format: Format::Scalar(Integer::I32, Meaning::Number),
        names: &[
            "CL_EGL_YUV_PLANE_INTEL",
            "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR",
            "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR",
            "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR",
            "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG",
        ],
    },
    Row {
        c_type: "cl_mem_alloc_flags_img",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MemAllocFlagsImg::type_info()),
        ),
        names: &["CL_MEM_ALLOC_FLAGS_IMG"],
    },
    Row {
        c_type: "cl_mem_alloc_flags_intel",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MemAllocFlagsIntel::type_info()),
        ),
        names: &["CL_MEM_ALLOC_FLAGS_INTEL"],
    },
    Row {
        c_type: "cl_mutable_dispatch_asserts_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MutableDispatchAssertsKhr::type_info()),
        ),
        names: &[
            "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR",
            "CL_MUTABLE_DISPATCH_ASSERTS_KHR",
        ],
    },
    Row {
        c_type: "cl_mutable_dispatch_fields_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::MutableDispatchFieldsKhr::type_info()),
        ),
        names: &["CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR"],
    },
    Row {
        c_type: "cl_perf_hint_qcom",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::PerfHintQcom::type_info()),
        ),
        names: &["CL_CONTEXT_PERF_HINT_QCOM"],
    },
    Row {
        c_type: "cl_platform_id",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &["CL_CONTEXT_PLATFORM"],
    },
    Row {
        c_type: "cl_queue_priority_khr",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::QueuePriorityKhr::type_info()),
        ),
        names: &["CL_QUEUE_PRIORITY_KHR"],
    },
    Row {
        c_type: "cl_queue_throttle_khr",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::QueueThrottleKhr::type_info()),
        ),
        names: &["CL_QUEUE_THROTTLE_KHR"],
    },
    Row {
        c_type: "cl_semaphore_type_khr",
        format: Format::Scalar(
            Integer::U32,
            Meaning::Named(types::SemaphoreTypeKhr::type_info()),
        ),
        names: &["CL_SEMAPHORE_TYPE_KHR"],
    },
    Row {
        c_type: "cl_svm_alloc_access_flags_khr",
        format: Format::Scalar(
            Integer::U64,
            Meaning::Named(types::SvmAllocAccessFlagsKhr::type_info()),
        ),
        names: &["CL_SVM_ALLOC_ACCESS_FLAGS_KHR"],
    },
    Row {
        c_type: "cl_uint",
        format: Format::Scalar(Integer::U32, Meaning::Number),
        names: &[
            "CL_DEVICE_PARTITION_EQUALLY",
            "CL_DEVICE_PARTITION_EQUALLY_EXT",
            "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM",
            "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM",
            "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
            "CL_MEM_CHANNEL_INTEL",
            "CL_QUEUE_SIZE",
            "CL_QUEUE_JOB_SLOT_ARM",
            "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM",
            "CL_QUEUE_FAMILY_INTEL",
            "CL_QUEUE_INDEX_INTEL",
        ],
    },
    Row {
        c_type: "cl_uint[]",
        format: Format::NestedList(&Format::Scalar(Integer::U32, Meaning::Number), 0),
        names: &["CL_DEVICE_PARTITION_BY_COUNTS", "CL_DEVICE_PARTITION_BY_COUNTS_EXT"],
    },
    Row {
        c_type: "cl_uint[]",
        format: Format::NestedList(&Format::Scalar(Integer::U32, Meaning::Number), -1),
        names: &[
            "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
            "CL_DEVICE_PARTITION_BY_NAMES_EXT",
        ],
    },
    Row {
        c_type: "size_t",
        format: Format::Scalar(Integer::USIZE, Meaning::Number),
        names: &["CL_PRINTF_BUFFERSIZE_ARM", "CL_SVM_ALLOC_ALIGNMENT_KHR"],
    },
    Row {
        c_type: "void*",
        format: Format::Scalar(Integer::USIZE, Meaning::Handle),
        names: &[
            "CL_PRINTF_CALLBACK_ARM",
            "CL_GL_CONTEXT_KHR",
            "CL_EGL_DISPLAY_KHR",
            "CL_GLX_DISPLAY_KHR",
            "CL_WGL_HDC_KHR",
            "CL_CGL_SHAREGROUP_KHR",
            "CL_CONTEXT_D3D9_DEVICE_INTEL",
            "CL_CONTEXT_D3D9EX_DEVICE_INTEL",
            "CL_CONTEXT_DXVA_DEVICE_INTEL",
            "CL_CONTEXT_VA_API_DISPLAY_INTEL",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR",
            "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR",
            "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR",
            "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR",
            "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR",
            "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG",
        ],
    },
];
