// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

mod cl_accelerator_info_intel;
mod cl_accelerator_type_intel;
mod cl_addressing_mode;
mod cl_bool;
mod cl_buffer_create_type;
mod cl_build_status;
mod cl_channel_order;
mod cl_channel_type;
mod cl_command_buffer_flags_khr;
mod cl_command_buffer_info_khr;
mod cl_command_buffer_properties_khr;
mod cl_command_buffer_state_khr;
mod cl_command_buffer_structure_type_khr;
mod cl_command_buffer_update_type_khr;
mod cl_command_execution_status;
mod cl_command_properties_khr;
mod cl_command_queue_capabilities_intel;
mod cl_command_queue_info;
mod cl_command_queue_properties;
mod cl_command_termination_reason_arm;
mod cl_command_type;
mod cl_context_info;
mod cl_context_memory_initialize_khr;
mod cl_context_properties;
mod cl_context_safety_properties_img;
mod cl_d3d10_device_set_khr;
mod cl_d3d10_device_source_khr;
mod cl_d3d11_device_set_khr;
mod cl_d3d11_device_source_khr;
mod cl_device_affinity_domain;
mod cl_device_atomic_capabilities;
mod cl_device_command_buffer_capabilities_khr;
mod cl_device_controlled_termination_capabilities_arm;
mod cl_device_device_enqueue_capabilities;
mod cl_device_exec_capabilities;
mod cl_device_feature_capabilities_intel;
mod cl_device_fp_atomic_capabilities_ext;
mod cl_device_fp_config;
mod cl_device_info;
mod cl_device_integer_dot_product_capabilities;
mod cl_device_integer_dot_product_capabilities_khr;
mod cl_device_kernel_clock_capabilities_khr;
mod cl_device_local_mem_type;
mod cl_device_mem_cache_type;
mod cl_device_partition_property;
mod cl_device_partition_property_ext;
mod cl_device_scheduling_controls_capabilities_arm;
mod cl_device_scheduling_controls_capabilities_img;
mod cl_device_svm_capabilities;
mod cl_device_svm_capabilities_arm;
mod cl_device_terminate_capability_khr;
mod cl_device_type;
mod cl_device_unified_shared_memory_capabilities_intel;
mod cl_diagnostic_verbose_level_intel;
mod cl_dx9_device_set_intel;
mod cl_dx9_device_source_intel;
mod cl_dx9_media_adapter_set_khr;
mod cl_dx9_media_adapter_type_khr;
mod cl_egl_image_properties_khr;
mod cl_event_info;
mod cl_external_memory_handle_type_khr;
mod cl_external_semaphore_handle_type_khr;
mod cl_filter_mode;
mod cl_gl_context_info;
mod cl_gl_object_type;
mod cl_gl_texture_info;
mod cl_icdl_info;
mod cl_image_info;
mod cl_image_pitch_info_qcom;
mod cl_image_requirements_info_ext;
mod cl_import_properties_arm;
mod cl_kernel_arg_access_qualifier;
mod cl_kernel_arg_address_qualifier;
mod cl_kernel_arg_info;
mod cl_kernel_arg_type_qualifier;
mod cl_kernel_exec_info;
mod cl_kernel_exec_info_arm;
mod cl_kernel_info;
mod cl_kernel_sub_group_info;
mod cl_kernel_work_group_info;
mod cl_khronos_vendor_id;
mod cl_layer_api_version;
mod cl_layer_info;
mod cl_layer_properties;
mod cl_map_flags;
mod cl_mem_alloc_flags_img;
mod cl_mem_alloc_flags_intel;
mod cl_mem_flags;
mod cl_mem_info;
mod cl_mem_info_intel;
mod cl_mem_migration_flags;
mod cl_mem_migration_flags_ext;
mod cl_mem_object_type;
mod cl_mem_properties;
mod cl_mem_properties_intel;
mod cl_mipmap_filter_mode_img;
mod cl_mutable_command_info_khr;
mod cl_mutable_dispatch_asserts_khr;
mod cl_mutable_dispatch_fields_khr;
mod cl_perf_hint_qcom;
mod cl_pipe_info;
mod cl_platform_command_buffer_capabilities_khr;
mod cl_platform_info;
mod cl_profiling_info;
mod cl_program_binary_type;
mod cl_program_build_info;
mod cl_program_info;
mod cl_queue_priority_khr;
mod cl_queue_properties;
mod cl_queue_properties_khr;
mod cl_queue_throttle_khr;
mod cl_sampler_info;
mod cl_sampler_properties;
mod cl_semaphore_info_khr;
mod cl_semaphore_properties_khr;
mod cl_semaphore_type_khr;
mod cl_svm_alloc_access_flags_khr;
mod cl_svm_alloc_properties_khr;
mod cl_svm_capabilities_khr;
mod cl_svm_mem_flags;
mod cl_svm_mem_flags_arm;
mod cl_svm_pointer_info_khr;
mod cl_unified_shared_memory_type_intel;
mod cl_va_api_device_set_intel;
mod cl_va_api_device_source_intel;

pub use cl_accelerator_info_intel::AcceleratorInfoIntel;
pub use cl_accelerator_type_intel::AcceleratorTypeIntel;
pub use cl_addressing_mode::AddressingMode;
pub use cl_bool::Bool;
pub use cl_buffer_create_type::BufferCreateType;
pub use cl_build_status::BuildStatus;
pub use cl_channel_order::ChannelOrder;
pub use cl_channel_type::ChannelType;
pub use cl_command_buffer_flags_khr::CommandBufferFlagsKhr;
pub use cl_command_buffer_info_khr::CommandBufferInfoKhr;
pub use cl_command_buffer_properties_khr::CommandBufferPropertiesKhr;
pub use cl_command_buffer_state_khr::CommandBufferStateKhr;
pub use cl_command_buffer_structure_type_khr::CommandBufferStructureTypeKhr;
pub use cl_command_buffer_update_type_khr::CommandBufferUpdateTypeKhr;
pub use cl_command_execution_status::CommandExecutionStatus;
pub use cl_command_properties_khr::CommandPropertiesKhr;
pub use cl_command_queue_capabilities_intel::CommandQueueCapabilitiesIntel;
pub use cl_command_queue_info::CommandQueueInfo;
pub use cl_command_queue_properties::CommandQueueProperties;
pub use cl_command_termination_reason_arm::CommandTerminationReasonArm;
pub use cl_command_type::CommandType;
pub use cl_context_info::ContextInfo;
pub use cl_context_memory_initialize_khr::ContextMemoryInitializeKhr;
pub use cl_context_properties::ContextProperties;
pub use cl_context_safety_properties_img::ContextSafetyPropertiesImg;
pub use cl_d3d10_device_set_khr::D3d10DeviceSetKhr;
pub use cl_d3d10_device_source_khr::D3d10DeviceSourceKhr;
pub use cl_d3d11_device_set_khr::D3d11DeviceSetKhr;
pub use cl_d3d11_device_source_khr::D3d11DeviceSourceKhr;
pub use cl_device_affinity_domain::DeviceAffinityDomain;
pub use cl_device_atomic_capabilities::DeviceAtomicCapabilities;
pub use cl_device_command_buffer_capabilities_khr::DeviceCommandBufferCapabilitiesKhr;
pub use cl_device_controlled_termination_capabilities_arm::DeviceControlledTerminationCapabilitiesArm;
pub use cl_device_device_enqueue_capabilities::DeviceDeviceEnqueueCapabilities;
pub use cl_device_exec_capabilities::DeviceExecCapabilities;
pub use cl_device_feature_capabilities_intel::DeviceFeatureCapabilitiesIntel;
pub use cl_device_fp_atomic_capabilities_ext::DeviceFpAtomicCapabilitiesExt;
pub use cl_device_fp_config::DeviceFpConfig;
pub use cl_device_info::DeviceInfo;
pub use cl_device_integer_dot_product_capabilities::DeviceIntegerDotProductCapabilities;
pub use cl_device_integer_dot_product_capabilities_khr::DeviceIntegerDotProductCapabilitiesKhr;
pub use cl_device_kernel_clock_capabilities_khr::DeviceKernelClockCapabilitiesKhr;
pub use cl_device_local_mem_type::DeviceLocalMemType;
pub use cl_device_mem_cache_type::DeviceMemCacheType;
pub use cl_device_partition_property::DevicePartitionProperty;
pub use cl_device_partition_property_ext::DevicePartitionPropertyExt;
pub use cl_device_scheduling_controls_capabilities_arm::DeviceSchedulingControlsCapabilitiesArm;
pub use cl_device_scheduling_controls_capabilities_img::DeviceSchedulingControlsCapabilitiesImg;
pub use cl_device_svm_capabilities::DeviceSvmCapabilities;
pub use cl_device_svm_capabilities_arm::DeviceSvmCapabilitiesArm;
pub use cl_device_terminate_capability_khr::DeviceTerminateCapabilityKhr;
pub use cl_device_type::DeviceType;
pub use cl_device_unified_shared_memory_capabilities_intel::DeviceUnifiedSharedMemoryCapabilitiesIntel;
pub use cl_diagnostic_verbose_level_intel::DiagnosticVerboseLevelIntel;
pub use cl_dx9_device_set_intel::Dx9DeviceSetIntel;
pub use cl_dx9_device_source_intel::Dx9DeviceSourceIntel;
pub use cl_dx9_media_adapter_set_khr::Dx9MediaAdapterSetKhr;
pub use cl_dx9_media_adapter_type_khr::Dx9MediaAdapterTypeKhr;
pub use cl_egl_image_properties_khr::EglImagePropertiesKhr;
pub use cl_event_info::EventInfo;
pub use cl_external_memory_handle_type_khr::ExternalMemoryHandleTypeKhr;
pub use cl_external_semaphore_handle_type_khr::ExternalSemaphoreHandleTypeKhr;
pub use cl_filter_mode::FilterMode;
pub use cl_gl_context_info::GlContextInfo;
pub use cl_gl_object_type::GlObjectType;
pub use cl_gl_texture_info::GlTextureInfo;
pub use cl_icdl_info::IcdlInfo;
pub use cl_image_info::ImageInfo;
pub use cl_image_pitch_info_qcom::ImagePitchInfoQcom;
pub use cl_image_requirements_info_ext::ImageRequirementsInfoExt;
pub use cl_import_properties_arm::ImportPropertiesArm;
pub use cl_kernel_arg_access_qualifier::KernelArgAccessQualifier;
pub use cl_kernel_arg_address_qualifier::KernelArgAddressQualifier;
pub use cl_kernel_arg_info::KernelArgInfo;
pub use cl_kernel_arg_type_qualifier::KernelArgTypeQualifier;
pub use cl_kernel_exec_info::KernelExecInfo;
pub use cl_kernel_exec_info_arm::KernelExecInfoArm;
pub use cl_kernel_info::KernelInfo;
pub use cl_kernel_sub_group_info::KernelSubGroupInfo;
pub use cl_kernel_work_group_info::KernelWorkGroupInfo;
pub use cl_khronos_vendor_id::KhronosVendorId;
pub use cl_layer_api_version::LayerApiVersion;
pub use cl_layer_info::LayerInfo;
pub use cl_layer_properties::LayerProperties;
pub use cl_map_flags::MapFlags;
pub use cl_mem_alloc_flags_img::MemAllocFlagsImg;
pub use cl_mem_alloc_flags_intel::MemAllocFlagsIntel;
pub use cl_mem_flags::MemFlags;
pub use cl_mem_info::MemInfo;
pub use cl_mem_info_intel::MemInfoIntel;
pub use cl_mem_migration_flags::MemMigrationFlags;
pub use cl_mem_migration_flags_ext::MemMigrationFlagsExt;
pub use cl_mem_object_type::MemObjectType;
pub use cl_mem_properties::MemProperties;
pub use cl_mem_properties_intel::MemPropertiesIntel;
pub use cl_mipmap_filter_mode_img::MipmapFilterModeImg;
pub use cl_mutable_command_info_khr::MutableCommandInfoKhr;
pub use cl_mutable_dispatch_asserts_khr::MutableDispatchAssertsKhr;
pub use cl_mutable_dispatch_fields_khr::MutableDispatchFieldsKhr;
pub use cl_perf_hint_qcom::PerfHintQcom;
pub use cl_pipe_info::PipeInfo;
pub use cl_platform_command_buffer_capabilities_khr::PlatformCommandBufferCapabilitiesKhr;
pub use cl_platform_info::PlatformInfo;
pub use cl_profiling_info::ProfilingInfo;
pub use cl_program_binary_type::ProgramBinaryType;
pub use cl_program_build_info::ProgramBuildInfo;
pub use cl_program_info::ProgramInfo;
pub use cl_queue_priority_khr::QueuePriorityKhr;
pub use cl_queue_properties::QueueProperties;
pub use cl_queue_properties_khr::QueuePropertiesKhr;
pub use cl_queue_throttle_khr::QueueThrottleKhr;
pub use cl_sampler_info::SamplerInfo;
pub use cl_sampler_properties::SamplerProperties;
pub use cl_semaphore_info_khr::SemaphoreInfoKhr;
pub use cl_semaphore_properties_khr::SemaphorePropertiesKhr;
pub use cl_semaphore_type_khr::SemaphoreTypeKhr;
pub use cl_svm_alloc_access_flags_khr::SvmAllocAccessFlagsKhr;
pub use cl_svm_alloc_properties_khr::SvmAllocPropertiesKhr;
pub use cl_svm_capabilities_khr::SvmCapabilitiesKhr;
pub use cl_svm_mem_flags::SvmMemFlags;
pub use cl_svm_mem_flags_arm::SvmMemFlagsArm;
pub use cl_svm_pointer_info_khr::SvmPointerInfoKhr;
pub use cl_unified_shared_memory_type_intel::UnifiedSharedMemoryTypeIntel;
pub use cl_va_api_device_set_intel::VaApiDeviceSetIntel;
pub use cl_va_api_device_source_intel::VaApiDeviceSourceIntel;

pub(crate) static TYPES: &[&crate::TypeInfo] = &[
    AcceleratorInfoIntel::type_info(),
    AcceleratorTypeIntel::type_info(),
    AddressingMode::type_info(),
    Bool::type_info(),
    BufferCreateType::type_info(),
    BuildStatus::type_info(),
    ChannelOrder::type_info(),
    ChannelType::type_info(),
    CommandBufferFlagsKhr::type_info(),
    CommandBufferInfoKhr::type_info(),
    CommandBufferPropertiesKhr::type_info(),
    CommandBufferStateKhr::type_info(),
    CommandBufferStructureTypeKhr::type_info(),
    CommandBufferUpdateTypeKhr::type_info(),
    CommandExecutionStatus::type_info(),
    CommandPropertiesKhr::type_info(),
    CommandQueueCapabilitiesIntel::type_info(),
    CommandQueueInfo::type_info(),
    CommandQueueProperties::type_info(),
    CommandTerminationReasonArm::type_info(),
    CommandType::type_info(),
    ContextInfo::type_info(),
    ContextMemoryInitializeKhr::type_info(),
    ContextProperties::type_info(),
    ContextSafetyPropertiesImg::type_info(),
    D3d10DeviceSetKhr::type_info(),
    D3d10DeviceSourceKhr::type_info(),
    D3d11DeviceSetKhr::type_info(),
    D3d11DeviceSourceKhr::type_info(),
    DeviceAffinityDomain::type_info(),
    DeviceAtomicCapabilities::type_info(),
    DeviceCommandBufferCapabilitiesKhr::type_info(),
    DeviceControlledTerminationCapabilitiesArm::type_info(),
    DeviceDeviceEnqueueCapabilities::type_info(),
    DeviceExecCapabilities::type_info(),
    DeviceFeatureCapabilitiesIntel::type_info(),
    DeviceFpAtomicCapabilitiesExt::type_info(),
    DeviceFpConfig::type_info(),
    DeviceInfo::type_info(),
    DeviceIntegerDotProductCapabilities::type_info(),
    DeviceIntegerDotProductCapabilitiesKhr::type_info(),
    DeviceKernelClockCapabilitiesKhr::type_info(),
    DeviceLocalMemType::type_info(),
    DeviceMemCacheType::type_info(),
    DevicePartitionProperty::type_info(),
    DevicePartitionPropertyExt::type_info(),
    DeviceSchedulingControlsCapabilitiesArm::type_info(),
    DeviceSchedulingControlsCapabilitiesImg::type_info(),
    DeviceSvmCapabilities::type_info(),
    DeviceSvmCapabilitiesArm::type_info(),
    DeviceTerminateCapabilityKhr::type_info(),
    DeviceType::type_info(),
    DeviceUnifiedSharedMemoryCapabilitiesIntel::type_info(),
    DiagnosticVerboseLevelIntel::type_info(),
    Dx9DeviceSetIntel::type_info(),
    Dx9DeviceSourceIntel::type_info(),
    Dx9MediaAdapterSetKhr::type_info(),
    Dx9MediaAdapterTypeKhr::type_info(),
    EglImagePropertiesKhr::type_info(),
    EventInfo::type_info(),
    ExternalMemoryHandleTypeKhr::type_info(),
    ExternalSemaphoreHandleTypeKhr::type_info(),
    FilterMode::type_info(),
    GlContextInfo::type_info(),
    GlObjectType::type_info(),
    GlTextureInfo::type_info(),
    IcdlInfo::type_info(),
    ImageInfo::type_info(),
    ImagePitchInfoQcom::type_info(),
    ImageRequirementsInfoExt::type_info(),
    ImportPropertiesArm::type_info(),
    KernelArgAccessQualifier::type_info(),
    KernelArgAddressQualifier::type_info(),
    KernelArgInfo::type_info(),
    KernelArgTypeQualifier::type_info(),
    KernelExecInfo::type_info(),
    KernelExecInfoArm::type_info(),
    KernelInfo::type_info(),
    KernelSubGroupInfo::type_info(),
    KernelWorkGroupInfo::type_info(),
    KhronosVendorId::type_info(),
    LayerApiVersion::type_info(),
    LayerInfo::type_info(),
    LayerProperties::type_info(),
    MapFlags::type_info(),
    MemAllocFlagsImg::type_info(),
    MemAllocFlagsIntel::type_info(),
    MemFlags::type_info(),
    MemInfo::type_info(),
    MemInfoIntel::type_info(),
    MemMigrationFlags::type_info(),
    MemMigrationFlagsExt::type_info(),
    MemObjectType::type_info(),
    MemProperties::type_info(),
    MemPropertiesIntel::type_info(),
    MipmapFilterModeImg::type_info(),
    MutableCommandInfoKhr::type_info(),
    MutableDispatchAssertsKhr::type_info(),
    MutableDispatchFieldsKhr::type_info(),
    PerfHintQcom::type_info(),
    PipeInfo::type_info(),
    PlatformCommandBufferCapabilitiesKhr::type_info(),
    PlatformInfo::type_info(),
    ProfilingInfo::type_info(),
    ProgramBinaryType::type_info(),
    ProgramBuildInfo::type_info(),
    ProgramInfo::type_info(),
    QueuePriorityKhr::type_info(),
    QueueProperties::type_info(),
    QueuePropertiesKhr::type_info(),
    QueueThrottleKhr::type_info(),
    SamplerInfo::type_info(),
    SamplerProperties::type_info(),
    SemaphoreInfoKhr::type_info(),
    SemaphorePropertiesKhr::type_info(),
    SemaphoreTypeKhr::type_info(),
    SvmAllocAccessFlagsKhr::type_info(),
    SvmAllocPropertiesKhr::type_info(),
    SvmCapabilitiesKhr::type_info(),
    SvmMemFlags::type_info(),
    SvmMemFlagsArm::type_info(),
    SvmPointerInfoKhr::type_info(),
    UnifiedSharedMemoryTypeIntel::type_info(),
    VaApiDeviceSetIntel::type_info(),
    VaApiDeviceSourceIntel::type_info(),
];
