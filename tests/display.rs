//! Every `Display` pads as a `str` does.

use std::fmt::Display;

use clnames::{Error, Origin, Status, check, compat, terminal::Escaped};

#[track_caller]
fn assert_pads(value: impl Display) {
    let text = value.to_string();
    assert_eq!(
        format!("{value:120}|{value:>120}|{value:é^121}|{value:1}"),
        format!("{text:120}|{text:>120}|{text:é^121}|{text:1}")
    );
}

#[test]
fn statuses_and_errors() {
    assert_pads(Status::InvalidValue);
    assert_pads(Status::or_unknown(-20));
    assert_pads(check(-30).unwrap_err());
    assert_pads(check(-9999).unwrap_err().during("clFinish"));
    assert_pads(Error::try_from(0).unwrap_err());
    assert_pads(Status::try_from(-20).unwrap_err());
    assert_pads("".parse::<Status>().unwrap_err());
    assert_pads(Origin::Core(1, 2));
    assert_pads(Origin::Extension("cl_khr_icd"));
    assert_pads(compat::h_extract(-30));
    assert_pads(compat::h_extract(-9999));
    assert_pads(compat::lwjgl(-30));
    assert_pads(Escaped("ü\n"));
}

#[test]
#[cfg(feature = "constants")]
fn constants() {
    use clnames::cl::{self, ChannelOrder, MemFlags};

    for bits in [0, 4, 0x24, 0x24 | 1 << 62] {
        assert_pads(MemFlags::from(bits));
        assert_pads(MemFlags::type_info().display(bits.into()));
    }
    assert_pads(ChannelOrder::or_unknown(1));
    assert_pads(cl::constants()[0]);
    assert_pads(compat::h_extract_enum(1));
}

#[test]
#[cfg(feature = "functions")]
fn functions() {
    let function = clnames::api::Function::by_name("clFinish").unwrap();
    assert_pads(function);
    assert_pads(function.reference_url().unwrap());
}

#[test]
#[cfg(feature = "debuginfo")]
fn debug_information() {
    use clnames::debuginfo::{Set, opencl100::Flags};

    assert_pads(Flags::IS_LOCAL);
    assert_pads(Flags::IS_PUBLIC);
    assert_pads(Set::Shader);
    assert_pads("".parse::<Set>().unwrap_err());
}
