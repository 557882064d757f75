//! Answers as values.

#![cfg(feature = "queries")]

use clnames::cl::{self, DeviceInfo, Query, Value, Version};

#[track_caller]
fn assert_decodes(query: impl Query, answer: &[u8], value: Value) {
    assert_eq!(query.decode(answer), Some(value), "{query}");
}

#[track_caller]
fn items(query: impl Query, answer: &[u8]) -> Vec<Value<'_>> {
    query.decode(answer).unwrap().as_list().unwrap().collect()
}

#[test]
fn each_kind_of_single_value_is_decoded() {
    assert_decodes(DeviceInfo::MaxComputeUnits, &132_u32.to_ne_bytes(), Value::Unsigned(132));
    assert_decodes(DeviceInfo::Available, &1_u32.to_ne_bytes(), Value::Unsigned(1));
    assert_decodes(DeviceInfo::Type, &u64::MAX.to_ne_bytes(), Value::Unsigned(u64::MAX));
    assert_decodes(cl::ProgramBuildInfo::Status, &(-2_i32).to_ne_bytes(), Value::Signed(-2));
    assert_decodes(cl::SamplerInfo::LodMin, &1.5_f32.to_ne_bytes(), Value::Float(1.5));
    assert_decodes(DeviceInfo::Platform, &0xbeef0_usize.to_ne_bytes(), Value::Handle(0xbeef0));
    assert_decodes(cl::GlContextInfo::CurrentDeviceForGlContextKhr, &[], Value::Handle(0));
    let version = Version::new(3, 1, 2);
    assert_decodes(
        DeviceInfo::NumericVersion,
        &version.raw().to_ne_bytes(),
        Value::Version(version),
    );
    assert_decodes(DeviceInfo::UuidKhr, &[7; 16], Value::Bytes(&[7; 16]));
    assert_decodes(cl::ProgramInfo::Il, b"\x03\x02\0", Value::Bytes(b"\x03\x02\0"));
}

#[test]
fn an_accessor_gives_only_what_fits_it() {
    let numbers = |value: Value| (value.as_u64(), value.as_i64(), value.as_bool());
    assert_eq!(numbers(Value::Unsigned(1)), (Some(1), Some(1), Some(true)));
    assert_eq!(numbers(Value::Unsigned(u64::MAX)), (Some(u64::MAX), None, None));
    assert_eq!(numbers(Value::Signed(-2)), (None, Some(-2), None));
    assert_eq!(numbers(Value::Handle(0)), (None, None, None));
    assert_eq!((Value::Handle(8).as_handle(), Value::Float(1.5).as_f32()), (Some(8), Some(1.5)));

    let (latin, version) = (Value::Text(b"caf\xe9"), Version::new(1, 0, 0));
    assert_eq!((latin.as_str(), latin.as_bytes()), (None, Some(&b"caf\xe9"[..])));
    assert_eq!(Value::Bytes(b"text").as_str(), None);
    let extension = Value::NameVersion { name: b"cl_khr_icd", version };
    assert_eq!((extension.as_str(), extension.as_version()), (Some("cl_khr_icd"), Some(version)));

    assert_eq!(format!("{:?} {latin:?}", Value::Text(b"a\n")), r#"Text("a\n") Text(b"caf\xe9")"#);
    assert_eq!(format!("{extension:?}"), r#"NameVersion { name: "cl_khr_icd", version: 1.0.0 }"#);
}

#[test]
fn text_loses_only_its_final_nuls() {
    for (answer, text) in [
        (&b"H200\0"[..], &b"H200"[..]),
        (b"no NUL", b"no NUL"),
        (b"a\xff\0b\0\0", b"a\xff\0b"),
        (b"", b""),
    ] {
        assert_decodes(DeviceInfo::Name, answer, Value::Text(text));
    }
}

#[test]
fn arrays_and_property_lists_give_their_elements() {
    let sizes = [1024_usize, 64].map(usize::to_ne_bytes).concat();
    assert_eq!(items(DeviceInfo::MaxWorkItemSizes, &sizes), [1024, 64].map(Value::Unsigned));
    assert_eq!(items(DeviceInfo::MaxWorkItemSizes, &[]), []);

    let list = [0x1084_isize, -16, 0].map(isize::to_ne_bytes).concat();
    assert_eq!(items(cl::ContextInfo::Properties, &list), [0x1084, -16, 0].map(Value::Signed));

    let mut extension = [&0x40_0000_u32.to_ne_bytes()[..], b"cl_khr_icd\0stale"].concat();
    extension.resize(68, 0);
    assert_eq!(
        items(DeviceInfo::ExtensionsWithVersion, &extension),
        [Value::NameVersion { name: b"cl_khr_icd", version: Version::new(1, 0, 0) }]
    );
}

#[test]
fn a_struct_gives_its_fields_by_name() {
    let answer = [0_u32, 65, 2, 3].map(u32::to_ne_bytes).concat();
    let Some(Value::Struct(mut fields)) = DeviceInfo::PciBusInfoKhr.decode(&answer) else {
        panic!("not a struct")
    };
    assert_eq!(fields.nth(1), Some(("pci_bus", Value::Unsigned(65))));
    assert_eq!(fields.len(), 2);
    assert_eq!(
        format!("{fields:?}"),
        r#"{"pci_device": Unsigned(2), "pci_function": Unsigned(3)}"#
    );

    let (pointer_and_size, type_and_index) = ([0xa0_usize, 64], [0x4198_i32, -1]);
    let allocation = [
        pointer_and_size.map(usize::to_ne_bytes).concat(),
        type_and_index.map(i32::to_ne_bytes).concat(),
    ];
    let answer = allocation.concat().repeat(2);
    let second = &items(cl::KernelWorkGroupInfo::AllocationsInfoIntel, &answer)[1];
    assert_eq!(second.field("size"), Some(Value::Unsigned(64)));
    assert_eq!(second.field("arg_index"), Some(Value::Signed(-1)));
}

#[test]
fn an_integer_of_the_other_usual_width_is_read_and_other_misfits_are_refused() {
    assert_decodes(DeviceInfo::Type, &4_u32.to_ne_bytes(), Value::Unsigned(4));
    assert_decodes(DeviceInfo::MaxComputeUnits, &u64::MAX.to_ne_bytes(), Value::Unsigned(u64::MAX));
    for (query, length) in [
        (DeviceInfo::MaxComputeUnits, 0),
        (DeviceInfo::Platform, 0),
        (DeviceInfo::MaxComputeUnits, 1),
        (DeviceInfo::MaxWorkItemSizes, 9),
        (DeviceInfo::PartitionType, 9),
        (DeviceInfo::ExtensionsWithVersion, 67),
        (DeviceInfo::PciBusInfoKhr, 12),
        (DeviceInfo::UuidKhr, 15),
    ] {
        assert_eq!(query.decode(&vec![0; length]), None, "{query} of {length} bytes");
    }
}

#[test]
fn a_list_or_a_struct_of_any_bytes_yields_as_many_parts_as_it_announces() {
    fn check(value: Value) {
        let (announced, parts): (_, Vec<_>) = match value {
            Value::List(items) => (items.len(), items.collect()),
            Value::Struct(fields) => (fields.len(), fields.map(|field| field.1).collect()),
            _ => return,
        };
        assert_eq!(parts.len(), announced);
        parts.into_iter().for_each(check);
    }

    let mut random = fastrand::Rng::with_seed(4);
    let buffer: Vec<_> = (0..200).map(|_| random.u8(..)).collect();
    for ty in cl::constants().iter().filter_map(cl::Constant::value_type) {
        // Each answer starts at an odd address.
        let values: Vec<_> = (1..200).filter_map(|end| ty.decode(&buffer[1..end])).collect();
        assert!(!values.is_empty(), "no length fits {ty}");
        values.into_iter().for_each(check);
    }
}
