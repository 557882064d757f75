//! The serde forms, which must open in every later release.

#![cfg(feature = "serde")]

use clnames::{Error, Status};

#[test]
#[cfg(all(feature = "constants", feature = "debuginfo"))]
fn the_stored_sample_still_opens_and_is_still_written() {
    use clnames::{cl, debuginfo::opencl100};

    let stored = include_str!("stored/serde.json").trim();
    let values = (
        Status::InvalidValue,
        clnames::check(-9999).unwrap_err(),
        cl::DeviceInfo::Name,
        cl::MemFlags::READ_ONLY | cl::MemFlags::COPY_HOST_PTR,
        cl::ChannelOrder::or_unknown(268_435_462),
        opencl100::Instruction::DebugTypeBasic,
        opencl100::Flags::IS_PUBLIC,
    );
    assert_eq!(serde_json::from_str(stored).ok(), Some(values));
    assert_eq!(serde_json::to_string(&values).unwrap(), stored);
}

#[test]
fn an_alias_opens_and_nonsense_is_named() {
    let open = serde_json::from_str::<Status>;
    assert_eq!(open(r#""CL_INVALID_DX9_DEVICE_INTEL""#).unwrap().raw(), -1010);
    assert!(open(r#""CL_NONSENSE""#).unwrap_err().to_string().contains("CL_NONSENSE"));
    assert!(serde_json::from_str::<Error>("0").is_err());
}

#[test]
#[cfg(feature = "constants")]
fn a_name_that_was_stored_before_its_promotion_opens_and_is_written_as_the_core_name() {
    let query: clnames::cl::DeviceInfo = serde_json::from_str(r#""CL_DEVICE_UUID_KHR""#).unwrap();
    assert_eq!(serde_json::to_string(&query).unwrap(), r#""CL_DEVICE_UUID""#);
}
