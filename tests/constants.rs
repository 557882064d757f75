//! The `cl` module.

#![cfg(feature = "constants")]

use clnames::{
    Origin, Status,
    cl::{self, ChannelOrder, DeviceInfo, DeviceType, MemFlags},
    compat::h_extract_enum,
};

#[test]
fn each_trap_in_the_headings_gives_the_right_types() {
    for (name, types) in [
        ("CL_LOCAL", &["cl_device_local_mem_type"][..]),
        ("CL_GLOBAL", &["cl_device_local_mem_type"]),
        // A remark stands before each of these.
        ("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF", &["cl_device_info"]),
        ("CL_MEM_HOST_WRITE_ONLY", &["cl_mem_flags"]),
        ("CL_SAMPLER_PROPERTIES", &["cl_sampler_info"]),
        // Headings with two types, with prose, and with a word too few.
        ("CL_MEM_USE_HOST_PTR", &["cl_mem_flags"]),
        ("CL_MEM_SVM_ATOMICS", &["cl_svm_mem_flags"]),
        ("CL_SEMAPHORE_TYPE_KHR", &["cl_semaphore_info_khr", "cl_semaphore_properties_khr"]),
        ("CL_GL_CONTEXT_KHR", &["cl_context_properties"]),
        ("CL_PROGRAM_NUM_HOST_PIPES_INTEL", &["cl_program_info"]),
        ("CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR", &["cl_command_type"]),
        ("CL_ADAPTER_DXVA_KHR", &["cl_dx9_media_adapter_type_khr"]),
        // Negative, and no errors.
        ("CL_BUILD_ERROR", &["cl_build_status"]),
        ("CL_PARTITION_BY_NAMES_LIST_END_INTEL", &["cl_device_partition_property"]),
        // The specification differs from the heading.
        ("CL_CONTEXT_D3D11_DEVICE_KHR", &["cl_context_properties"]),
        (
            "CL_QUEUE_SIZE",
            &["cl_command_queue_info", "cl_queue_properties", "cl_queue_properties_khr"],
        ),
        ("CL_NONE", &["cl_device_local_mem_type", "cl_device_mem_cache_type"]),
        // After the end of a list, and under a struct's field.
        ("CL_ME_VERSION_LEGACY_INTEL", &[]),
        ("CL_MEM_ION_HOST_PTR_QCOM", &[]),
    ] {
        assert_eq!(cl::by_name(name).unwrap().types(), types, "{name}");
    }
    assert_eq!(cl::BuildStatus::Error.raw(), Status::DeviceNotAvailable.raw());
}

#[test]
fn types_have_the_width_and_sign_of_their_typedefs() {
    assert_eq!(MemFlags::PROTECTED_ALLOC_ARM.bits(), 1_u64 << 36);
    assert_eq!(cl::DevicePartitionPropertyExt::ByNamesListEndExt.raw(), u64::MAX);
    assert_eq!(cl::ContextProperties::Platform.raw(), 0x1084_isize);
    assert_eq!(DeviceInfo::DriverVersion.raw(), 0x102D_u32);
}

#[test]
fn the_table_and_the_types_hold_the_same_names() {
    for constant in cl::constants() {
        let name = constant.name();
        assert_eq!(cl::by_name(name), Some(constant));
        assert_eq!(cl::by_name(&name[3..].to_lowercase()), Some(constant));
        assert!(cl::by_value(constant.value()).any(|other| other == constant), "{name}");
        for &type_name in constant.types() {
            let ty = cl::types().iter().find(|ty| ty.name() == type_name).unwrap();
            assert_eq!(ty.value_of(name), Some(constant.value()), "{name}");
        }
    }
    for member in cl::types().iter().flat_map(|ty| ty.members()) {
        assert!(cl::by_name(member.name()).is_some());
    }
    assert_eq!(cl::by_name("CL_INVALID_VALUE"), None);
    assert_eq!(cl::by_value((1 << 64) + 0x10B5).count(), 0);
}

#[test]
fn core_wins_a_value_and_a_deprecated_name_yields() {
    let names = |value| cl::by_value(value).map(cl::Constant::name).collect::<Vec<_>>();
    assert_eq!(names(0x105B), ["CL_DEVICE_IL_VERSION", "CL_DEVICE_IL_VERSION_KHR"]);
    assert_eq!(names(0x102A), ["CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", "CL_DEVICE_QUEUE_PROPERTIES"]);
    assert_eq!(DeviceInfo::IlVersionKhr, DeviceInfo::IlVersion);
    assert_eq!(DeviceInfo::QueueProperties.name(), "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES");
}

#[test]
fn a_constant_tells_its_origin_and_standing() {
    let facts = |name| cl::by_name(name).map(|it| (it.origin(), it.is_beta(), it.is_deprecated()));
    assert_eq!(facts("CL_sRGB"), Some((Origin::Core(2, 0), false, false)));
    assert_eq!(facts("CL_IMAGE_BUFFER"), Some((Origin::Core(1, 2), false, true)));
    assert_eq!(cl::by_name("CL_IMAGE_BUFFER").unwrap().deprecated_by(), Some(Origin::Core(2, 0)));
    for name in ["CL_VERSION_MAJOR_BITS", "CL_VERSION_MAJOR_MASK"] {
        assert_eq!(facts(name), Some((Origin::Core(3, 0), false, false)));
    }
    let origins = cl::by_name("CL_DEVICE_DOUBLE_FP_CONFIG").unwrap().origins();
    assert!(origins.eq([Origin::Core(1, 2), Origin::Extension("cl_khr_fp64")]));
}

#[test]
fn a_name_that_was_promoted_to_core_is_the_variant_and_the_older_one_its_alias() {
    use DeviceInfo::Uuid;

    assert!(matches!(Uuid, DeviceInfo::UuidKhr));
    assert_eq!((Uuid.name(), Uuid.aliases()), ("CL_DEVICE_UUID", &["CL_DEVICE_UUID_KHR"][..]));
    assert_eq!(format!("{0} {0:?}", DeviceInfo::UuidKhr), "CL_DEVICE_UUID Uuid");
    assert_eq!(h_extract_enum(Uuid.raw()).to_string(), "DEVICE_UUID");

    let core = cl::by_name("CL_DEVICE_UUID").unwrap();
    assert_eq!(core.origin(), Origin::Core(3, 1));
    assert!(core.aliases().eq(["CL_DEVICE_UUID_KHR"]));
    assert!(DeviceInfo::type_info().aliases_of("device_uuid").eq(["CL_DEVICE_UUID_KHR"]));
}

#[test]
#[allow(deprecated, reason = "later headers drop the old name")]
fn a_beta_value_that_changed_its_name_prints_as_the_headers_have_it() {
    use cl::CommandBufferStateKhr as State;

    let names = ["CL_COMMAND_BUFFER_STATE_PENDING_KHR", "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR"];
    let [old, new] = names.map(|name| cl::by_name(name).unwrap());
    let live = if old.removed_in().is_some() { new } else { old };
    assert_eq!(State::PendingKhr.name(), live.name());
    assert_eq!(names.map(str::parse), [Ok(State::FinalizedKhr); 2]);
    assert!(new.is_beta());
    assert_eq!(
        cl::SvmCapabilitiesKhr::from(2).to_string(),
        "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR"
    );
}

#[test]
fn a_removed_name_is_printed_only_if_its_value_has_no_other() {
    let capability = cl::DeviceCommandBufferCapabilitiesKhr::from(1 << 3);
    assert_eq!(capability.to_string(), "CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR");

    let old = cl::by_name("CL_DEVICE_HANDLE_LIST_KHR").unwrap();
    assert_eq!((old.removed_in(), old.header()), (Some("v2023.12.14"), None));
    let key: cl::MemProperties = old.name().parse().unwrap();
    assert_eq!((key.name(), key.aliases()), ("CL_MEM_DEVICE_HANDLE_LIST_KHR", &[][..]));
}

#[test]
fn a_range_of_numbers_has_an_owner_unless_it_is_reserved() {
    assert_eq!([-1103, 0x400B].map(cl::range_owner), [Some("Qualcomm"), Some("NVIDIA")]);
    assert_eq!([-9999, i128::MAX].map(cl::range_owner), [None, None]);
}

#[test]
fn flags_print_masks_zero_and_unknown_bits() {
    assert_eq!(DeviceType::ALL.to_string(), "CL_DEVICE_TYPE_ALL");
    assert_eq!(
        DeviceType::from(0x106).to_string(),
        "CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU | 0x100"
    );
    assert_eq!(cl::KernelArgTypeQualifier::empty().to_string(), "CL_KERNEL_ARG_TYPE_NONE");
    assert_eq!(MemFlags::empty().to_string(), "0");
    assert_eq!(format!("{:?}", MemFlags::READ_ONLY), "MemFlags(CL_MEM_READ_ONLY)");

    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..1000 {
        let flags = MemFlags::from(random.u64(..) & random.u64(..) >> random.u32(..64));
        assert_eq!(flags.to_string().parse(), Ok(flags));
    }
}

#[test]
fn flags_and_enums_parse_from_their_rust_names_in_any_case() {
    assert_eq!("READ_ONLY | CL_MEM_COPY_HOST_PTR".parse(), Ok(MemFlags::from(0x24)));
    assert_eq!("gpu | Cpu".parse(), Ok(DeviceType::GPU | DeviceType::CPU));
    for name in ["Uuid", "uuid", "UuidKhr", "UUIDKHR"] {
        assert_eq!(name.parse(), Ok(DeviceInfo::Uuid), "{name}");
    }
    assert!("READ_ONLY | NONSENSE".parse::<MemFlags>().is_err());
}

#[test]
fn flags_tell_whether_every_bit_has_a_name() {
    assert!(MemFlags::from(0x24).is_known() && MemFlags::empty().is_known());
    assert!(!MemFlags::from(0x24 | 1 << 62).is_known());
    // The mask of all types does not give a name to each of its bits.
    assert!(DeviceType::ALL.is_known() && !DeviceType::from(1 << 30).is_known());
}

#[test]
fn a_drivers_own_value_is_kept() {
    let order = ChannelOrder::or_unknown(268_435_462);
    assert_eq!((order.known(), order.raw()), (None, 268_435_462));
    assert_eq!(ChannelOrder::try_from(268_435_462).unwrap_err().to_string(), order.to_string());
}

#[test]
fn h_extract_names_only_four_digit_tokens() {
    for (value, text) in [
        (0x10BF, "sRGB"),
        (0x40A4, "MEM_HOST_UNCACHED_QCOM"),
        (0x40D4, "GRALLOC_RESOURCE_NOT_ACQUIRED_IMG"),
        (0, "ENUM(0x0000)"),
        (0x100, "ENUM(0x0100)"),
        (0xFFFF_FFE2, "ENUM(0xffffffe2)"),
    ] {
        assert_eq!(h_extract_enum(value).to_string(), text);
    }
}
