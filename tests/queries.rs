//! The types of queries, and the printing of answers and property lists.

#![cfg(feature = "queries")]

use std::collections::HashSet;

use clnames::{
    cl::{self, ContextInfo, DeviceInfo, EventInfo, ProgramInfo, Query},
    terminal::is_unsafe,
};

#[track_caller]
fn assert_shows(query: impl Query, answer: &[u8], text: &str) {
    assert_eq!(query.display(answer).to_string(), text, "{query}");
}

fn constant(name: &str) -> i128 {
    cl::by_name(name).unwrap().value()
}

fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_ne_bytes()).collect()
}

fn name_version(name: &str, version: u32) -> Vec<u8> {
    let mut bytes = [&version.to_ne_bytes(), name.as_bytes()].concat();
    bytes.resize(4 + constant("CL_NAME_VERSION_MAX_NAME_SIZE") as usize, 0);
    bytes
}

#[test]
fn a_query_tells_its_c_type() {
    for (name, c_type) in [
        ("CL_DEVICE_MAX_WORK_ITEM_SIZES", "size_t[]"),
        ("CL_DEVICE_SINGLE_FP_CONFIG", "cl_device_fp_config"),
        ("CL_DEVICE_UUID_KHR", "cl_uchar[16]"),
        ("CL_DEVICE_WARP_SIZE_NV", "cl_uint"),
        ("CL_EVENT_COMMAND_EXECUTION_STATUS", "cl_int"),
        ("CL_KERNEL_EXEC_INFO_SVM_PTRS", "void*[]"),
    ] {
        assert_eq!(cl::by_name(name).unwrap().value_type().unwrap().to_string(), c_type);
    }
    assert_eq!(cl::by_name("CL_RGBA").unwrap().value_type(), None);
    assert_eq!(
        DeviceInfo::Type.value_type().unwrap().type_info(),
        Some(cl::DeviceType::type_info())
    );
}

#[test]
fn value_types_are_equal_if_they_print_the_same_way() {
    let constant = |name| cl::by_name(name).unwrap();
    let types = HashSet::from([
        constant("CL_QUEUE_SIZE").value_type(),
        constant("CL_QUEUE_SIZE").property_type(),
        constant("CL_DEVICE_ADDRESS_BITS").value_type(),
    ]);
    assert_eq!(types.len(), 1);
    assert_ne!(ProgramInfo::Source.value_type(), ProgramInfo::Il.value_type());
    assert_eq!(constant("CL_DEVICE_ADDRESS_BITS").property_type(), None);
}

#[test]
fn a_name_in_a_struct_ends_at_its_first_nul() {
    let padded = name_version("cl_khr_icd\0stale", 0x40_0000);
    assert_shows(DeviceInfo::ExtensionsWithVersion, &padded, "[cl_khr_icd 1.0.0]");
    let full = "x".repeat(64);
    assert_shows(DeviceInfo::IlsWithVersion, &name_version(&full, 0), &format!("[{full} 0.0.0]"));

    let mut family = [&[0; 20], &b"copy\0stale"[..]].concat();
    family.resize(88, 0xAA);
    let text = DeviceInfo::QueueFamilyPropertiesIntel.display(&family).to_string();
    assert!(text.ends_with("count: 0, name: copy}]"), "{text}");
}

#[test]
fn each_kind_of_answer_is_printed() {
    assert_shows(DeviceInfo::MaxComputeUnits, &132_u32.to_ne_bytes(), "132");
    assert_shows(DeviceInfo::Available, &1_u32.to_ne_bytes(), "CL_TRUE");
    assert_shows(DeviceInfo::LocalMemType, &0_u32.to_ne_bytes(), "CL_NONE");
    assert_shows(DeviceInfo::SingleFpConfig, &3_u64.to_ne_bytes(), "CL_FP_DENORM | CL_FP_INF_NAN");
    assert_shows(DeviceInfo::Name, b"NVIDIA H200\0", "NVIDIA H200");
    assert_shows(DeviceInfo::MaxWorkItemSizes, &words(&[1024, 1024, 64]), "[1024, 1024, 64]");
    assert_shows(DeviceInfo::Platform, &words(&[0xbeef0]), "0xbeef0");
    assert_shows(DeviceInfo::ParentDevice, &words(&[0]), "NULL");
    assert_shows(DeviceInfo::NumericVersion, &0xC01002_u32.to_ne_bytes(), "3.1.2");
    assert_shows(DeviceInfo::LuidKhr, &[1, 2, 3, 4, 5, 6, 7, 0xab], "0102-0304050607ab");
    assert_shows(DeviceInfo::UuidKhr, &[0xab; 16], "abababab-abab-abab-abab-abababababab");
    assert_shows(cl::SamplerInfo::LodMin, &1.5_f32.to_ne_bytes(), "1.5");
    assert_shows(ProgramInfo::Il, b"\x03\x02#A", "<03 02 23 41>");
    assert_shows(
        DeviceInfo::ExtensionsWithVersion,
        &[name_version("cl_khr_fp64", 0x40_0000), name_version("cl_khr_icd", 0x80_0001)].concat(),
        "[cl_khr_fp64 1.0.0, cl_khr_icd 2.0.1]",
    );
    assert_shows(
        DeviceInfo::PciBusInfoKhr,
        &[0_u32, 65, 2, 3].map(u32::to_ne_bytes).concat(),
        "{pci_domain: 0, pci_bus: 65, pci_device: 2, pci_function: 3}",
    );
    assert_shows(ContextInfo::Properties, &words(&[0x1084, 0xa0, 0]), "CL_CONTEXT_PLATFORM = 0xa0");
}

#[test]
fn partitions_are_keys_in_one_query_and_a_list_in_another() {
    assert_shows(
        DeviceInfo::PartitionProperties,
        &words(&[0x1086]),
        "[CL_DEVICE_PARTITION_EQUALLY]",
    );
    assert_shows(DeviceInfo::PartitionProperties, &words(&[0]), "[0]");
    let (counts, names) = (words(&[0x1087, 3, 1, 0, 0]), words(&[0x4052, 0, 2, usize::MAX, 0]));
    assert_shows(DeviceInfo::PartitionType, &counts, "CL_DEVICE_PARTITION_BY_COUNTS = [3, 1]");
    assert_shows(DeviceInfo::PartitionType, &names, "CL_DEVICE_PARTITION_BY_NAMES_INTEL = [0, 2]");
}

#[test]
fn the_partitions_of_device_fission_are_a_list_too() {
    for (list, text) in [
        (&[0x4050, 4, 0][..], "CL_DEVICE_PARTITION_EQUALLY_EXT = 4"),
        (&[0x4051, 2, 2, 0, 0], "CL_DEVICE_PARTITION_BY_COUNTS_EXT = [2, 2]"),
        (&[0x4052, 0, 1, 3, u64::MAX, 0], "CL_DEVICE_PARTITION_BY_NAMES_EXT = [0, 1, 3]"),
        (
            &[0x4053, 4, 0],
            "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT = CL_AFFINITY_DOMAIN_L4_CACHE_EXT",
        ),
    ] {
        let answer: Vec<_> = list.iter().flat_map(|word| word.to_ne_bytes()).collect();
        assert_shows(DeviceInfo::PartitionStyleExt, &answer, text);
    }
}

#[test]
fn foreign_types_and_device_addresses_are_printed_like_their_kin() {
    assert_shows(cl::GlTextureInfo::NumSamples, &4_i32.to_ne_bytes(), "4");
    let surface = "{resource: 0xa0, shared_handle: NULL}";
    assert_shows(cl::MemInfo::Dx9MediaSurfaceInfoKhr, &words(&[0xa0, 0]), surface);
    assert_shows(cl::MemInfo::DeviceAddressExt, &0xf000_u64.to_ne_bytes(), "[0xf000]");
}

#[test]
fn the_keys_of_extensions_give_their_values_a_type() {
    fn shown<K: cl::PropertyKey>(list: &[K::Raw]) -> String {
        cl::properties::<K>(list).to_string()
    }

    assert_eq!(
        shown::<cl::SemaphorePropertiesKhr>(&[0x2055, 17, 0x2058, u64::MAX, 0]),
        "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR = 17, CL_SEMAPHORE_HANDLE_SYNC_FD_KHR = -1"
    );
    assert_eq!(
        shown::<cl::ImportPropertiesArm>(&[0x40B2, 0x40B4, 0x40B5, 1, 0]),
        "CL_IMPORT_TYPE_ARM = CL_IMPORT_TYPE_DMA_BUF_ARM, CL_IMPORT_TYPE_PROTECTED_ARM = CL_TRUE"
    );
    assert_eq!(shown::<cl::EglImagePropertiesKhr>(&[0x4107, -1, 0]), "CL_EGL_YUV_PLANE_INTEL = -1");
}

#[test]
fn types_that_only_the_registry_declares_are_printed_by_name() {
    let longs = |longs: &[u64]| Vec::from_iter(longs.iter().flat_map(|long| long.to_ne_bytes()));
    let capabilities = longs(&[cl::SvmCapabilitiesKhr::CAPABILITY_HOST_READ_KHR.bits(), 0]);
    let text = "[CL_SVM_CAPABILITY_HOST_READ_KHR, 0]";
    assert_shows(DeviceInfo::SvmTypeCapabilitiesKhr, &capabilities, text);

    let list = longs(&[cl::SvmAllocPropertiesKhr::AlignmentKhr.raw(), 64, 0]);
    assert_shows(cl::SvmPointerInfoKhr::PropertiesKhr, &list, "CL_SVM_ALLOC_ALIGNMENT_KHR = 64");
}

#[test]
fn an_execution_status_is_a_state_or_an_error() {
    for (status, text) in [
        (0_i32, "CL_COMPLETE"),
        (-5, "CL_OUT_OF_RESOURCES (-5)"),
        (-9999, "unknown OpenCL error (-9999)"),
        (0x40DD, "CL_ECC_RECOVERED_IMG (16605)"),
        (7, "unknown cl_command_execution_status (0x7)"),
    ] {
        assert_shows(EventInfo::CommandExecutionStatus, &status.to_ne_bytes(), text);
    }
}

#[test]
fn an_answer_that_does_not_fit_its_type_loses_nothing() {
    assert_shows(DeviceInfo::Type, &4_u32.to_ne_bytes(), "CL_DEVICE_TYPE_GPU");
    assert_shows(DeviceInfo::MaxComputeUnits, &(1_u64 << 40).to_ne_bytes(), "1099511627776");
    assert_shows(DeviceInfo::MaxComputeUnits, &[1, 2, 3], "<01 02 03>");
    assert_shows(DeviceInfo::MaxComputeUnits, &[], "<>");
    assert_shows(DeviceInfo::Available, &2_u32.to_ne_bytes(), "unknown cl_bool (0x2)");
    assert_shows(DeviceInfo::MaxWorkItemSizes, &[words(&[64]), vec![9]].concat(), "[64, <09>]");
    assert_shows(DeviceInfo::UuidKhr, &[1, 2], "<01 02>");
    assert_shows(DeviceInfo::Name, b"no NUL", "no NUL");
    assert_shows(DeviceInfo::Name, b"a\xff\x1b[2J\n\0b\0\0", r"a\xff\u{1b}[2J\n\u{0}b");
}

#[test]
fn a_number_is_read_as_an_answer_if_it_fits() {
    let shown =
        |query: DeviceInfo, number| Some(query.value_type()?.display_number(number)?.to_string());
    assert_eq!(shown(DeviceInfo::Type, 4).unwrap(), "CL_DEVICE_TYPE_GPU");
    assert_eq!(shown(DeviceInfo::MaxWorkItemSizes, 64).unwrap(), "64");
    assert_eq!([shown(DeviceInfo::Available, 1 << 32), shown(DeviceInfo::Name, 4)], [None, None]);
}

#[test]
fn property_lists_are_printed_whole() {
    for (list, text) in [
        (&[][..], ""),
        (&[0, 0], ""),
        (
            &[0x1093, 2, 0x1094, 16, 0],
            "CL_QUEUE_PROPERTIES = CL_QUEUE_PROFILING_ENABLE, CL_QUEUE_SIZE = 16",
        ),
        (&[0x1094, 0, 0x9999, 0, 0], "CL_QUEUE_SIZE = 0, 0x9999 = 0x0"),
        (&[0x1094, 16], "CL_QUEUE_SIZE = 16 (no terminator)"),
        (&[0x1094], "CL_QUEUE_SIZE = (no value)"),
        (&[0x1094, 16, 0, 0, 7], "CL_QUEUE_SIZE = 16 (after the terminator: 0x0 0x7)"),
    ] {
        assert_eq!(cl::properties::<cl::QueueProperties>(list).to_string(), text);
    }
    let context = cl::properties::<cl::ContextProperties>(&[0x1084, -16, 0x1085, 1, 0]);
    let platform = format!("CL_CONTEXT_PLATFORM = {:#x}", -16_isize);
    assert_eq!(context.to_string(), format!("{platform}, CL_CONTEXT_INTEROP_USER_SYNC = CL_TRUE"));
    let sampler = cl::properties::<cl::SamplerProperties>(&[0x1154, 0x1141, 0]);
    assert_eq!(format!("{sampler:>43}"), "  CL_SAMPLER_FILTER_MODE = CL_FILTER_LINEAR");
    let unended = cl::properties::<cl::MemProperties>(&[0x2051, 0xa0]);
    assert_eq!(unended.to_string(), "CL_MEM_DEVICE_HANDLE_LIST_KHR = [0xa0] (no terminator)");
}

#[test]
fn a_version_is_packed_as_the_headers_say() {
    let (minor, patch) = (constant("CL_VERSION_MINOR_BITS"), constant("CL_VERSION_PATCH_BITS"));
    let raw = constant("CL_VERSION_MAJOR_MASK") << (minor + patch)
        | 1 << patch
        | constant("CL_VERSION_PATCH_MASK");
    assert_eq!(cl::Version::from_raw(raw.try_into().unwrap()).to_string(), "1023.1.4095");
    assert_eq!(i128::from(cl::Version::new(1023, 1, 4095).raw()), raw);
    assert_eq!(cl::Version::new(1024 + 3, 1024, 4096 + 2), cl::Version::new(3, 0, 2));
}

#[test]
fn any_bytes_print_safely_for_every_query_and_every_byte_counts() {
    let mut random = fastrand::Rng::with_seed(3);
    let types: Vec<_> = cl::constants().iter().filter_map(cl::Constant::value_type).collect();
    assert!(types.len() >= 371, "{}", types.len());
    for ty in types {
        for length in [0, 1, 3, 4, 8, 16, 24, 68, 88, random.usize(..200)] {
            // The answer starts at an odd address.
            let mut buffer: Vec<_> = (0..=length).map(|_| random.u8(..) * random.u8(..2)).collect();
            let text = ty.display(&buffer[1..]).to_string();
            assert!(!text.contains(is_unsafe), "{ty}: {text:?}");

            // Only the padding of a struct or a name, and the payload of a NaN, may go unseen.
            let has_padding = text.contains('{') || length >= 68 && ty.name().contains("cl_name_");
            if length > 0 && !has_padding && !text.contains("NaN") {
                buffer[random.usize(1..=length)] ^= 0x40;
                assert_ne!(ty.display(&buffer[1..]).to_string(), text, "{ty}: {buffer:?}");
            }
        }
    }
}
