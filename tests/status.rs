//! Status codes and errors, as a dependent sees them.

use clnames::{Error, OrUnknown, Origin, Status, check, check_call, compat, status_name};

#[test]
fn an_error_keeps_and_prints_any_code() {
    assert_eq!(check(0), Ok(()));
    for (code, status, text) in [
        (-30, Some(Status::InvalidValue), "CL_INVALID_VALUE (-30)"),
        (0x40D5, Some(Status::InvalidGrallocObjectImg), "CL_INVALID_GRALLOC_OBJECT_IMG (16597)"),
        (-9999, None, "unknown OpenCL error (-9999)"),
        (1, None, "unknown OpenCL error (1)"),
        (i32::MIN, None, "unknown OpenCL error (-2147483648)"),
    ] {
        let error = check(code).unwrap_err();
        assert_eq!((error.raw(), i32::from(error), error.status()), (code, code, status));
        assert_eq!(Error::from_raw(code), error);
        assert_eq!([format!("{error}"), format!("{error:?}")], [text, text]);
    }
}

#[test]
fn a_result_is_four_bytes_and_boxes() {
    fn call() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        Ok(check(-11)?)
    }
    assert_eq!(size_of::<Result<(), Error>>(), 4);
    assert_eq!(call().unwrap_err().downcast_ref::<Error>().map(|error| error.raw()), Some(-11));
}

#[test]
fn the_table_and_the_enum_agree_on_every_code() {
    const NAME: Option<&str> = status_name(-1001);
    assert_eq!(NAME, Some("CL_PLATFORM_NOT_FOUND_KHR"));

    let mut random = fastrand::Rng::with_seed(1);
    let anywhere = std::iter::repeat_with(|| random.i32(..)).take(100_000);
    for code in (-20_000..20_000).chain([i32::MIN, i32::MAX]).chain(anywhere) {
        assert_eq!(status_name(code), Status::from_raw(code).map(Status::name), "{code}");
    }
}

#[test]
fn all_starts_with_success_and_lists_every_value_that_has_a_name() {
    assert_eq!(Status::ALL[..2], [Status::Success, Status::DeviceNotFound]);
    for member in Status::type_info().members() {
        assert!(
            Status::ALL.iter().any(|status| member.value() == status.raw().into()),
            "{member:?}"
        );
    }
}

#[test]
fn an_error_is_made_from_a_code_or_a_status_but_not_from_success() {
    let error = Error::try_from(-5).unwrap();
    assert_eq!(Error::try_from(Status::OutOfResources), Ok(error));
    assert_eq!(error, Status::OutOfResources);
    assert_ne!(error, Status::InvalidValue);
    assert_eq!(error.name(), Some("CL_OUT_OF_RESOURCES"));
    assert!(error.description().is_some_and(|it| Some(it) == Status::OutOfResources.description()));

    let unknown = Error::try_from(-9999).unwrap();
    assert_eq!((unknown.name(), unknown.description()), (None, None));
    assert!(Error::try_from(0).is_err() && Error::try_from(Status::Success).is_err());
    let without_code = Error::from_raw(0);
    assert_eq!((without_code.raw(), without_code.status()), (-i32::MAX, None));
    assert!(!without_code.to_string().contains(|c: char| c.is_ascii_digit()));
}

#[test]
fn a_call_error_names_the_function() {
    assert_eq!(check_call("clCreateBuffer", 0), Ok(()));
    let call = check_call("clCreateBuffer", -30).unwrap_err();
    assert!(call.raw() == -30 && call.is(Status::InvalidValue) && !call.is(Status::Success));
    let boxed: Box<dyn std::error::Error + Send + Sync> = call.into();
    assert_eq!(boxed.to_string(), "clCreateBuffer failed: CL_INVALID_VALUE (-30)");
    assert_eq!(format!("{call:?}"), boxed.to_string());
    assert_eq!((call.function(), Error::from(call).raw()), ("clCreateBuffer", -30));
}

#[test]
fn every_name_parses_in_every_spelling() {
    for &status in Status::ALL {
        for name in [status.name()].iter().chain(status.aliases()) {
            for text in
                [name.to_string(), name.to_lowercase(), name[3..].into(), name[3..].to_lowercase()]
            {
                assert_eq!(text.parse(), Ok(status), "{text}");
            }
        }
        assert_eq!(format!("{status:?}").parse(), Ok(status));
    }
    for text in [
        "",
        "CL_",
        "CL_CL_SUCCESS",
        "CL_INVALID_VALU",
        "InvalidValu",
        "InvalidValues",
        "-30",
        "CL_BUILD_ERROR",
        "ＣL_SUCCESS",
    ] {
        assert!(
            text.parse::<Status>().unwrap_err().to_string().contains("no status has this name"),
            "{text}"
        );
    }
}

#[test]
fn khr_wins_over_a_vendor_whose_name_still_matches() {
    let status = Status::from_raw(-1010).unwrap();
    assert_eq!(status.name(), "CL_INVALID_DX9_MEDIA_ADAPTER_KHR");
    assert_eq!(status.aliases(), ["CL_INVALID_DX9_DEVICE_INTEL"]);
    assert!(matches!(status, Status::InvalidDx9DeviceIntel));
}

#[test]
fn origins_come_from_the_headers() {
    for (status, origin) in [
        (Status::InvalidValue, Origin::Core(1, 0)),
        (Status::InvalidProperty, Origin::Core(1, 1)),
        (Status::InvalidSpecId, Origin::Core(2, 2)),
        (Status::PlatformNotFoundKhr, Origin::Extension("cl_khr_icd")),
        (Status::InvalidEglObjectKhr, Origin::Extension("cl_khr_egl_image")),
        (Status::InvalidCommandBufferKhr, Origin::Extension("cl_khr_command_buffer")),
    ] {
        assert_eq!(status.origin(), origin);
    }
    assert_eq!(Status::InvalidSpecId.origin().to_string(), "OpenCL 2.2");
    let intel = Origin::Extension("cl_intel_dx9_media_sharing");
    assert_eq!(Status::origin_of("invalid_dx9_device_intel"), Some(intel));
    assert_eq!(Status::origin_of("CL_INVALID_VALUE"), Some(Origin::Core(1, 0)));
    assert_eq!(Status::origin_of("CL_RGBA"), None);
}

#[test]
fn the_registry_adds_statuses_with_descriptions() {
    for (code, name) in [(-1106, "CL_PIPE_FULL_INTEL"), (-1127, "CL_PAGE_FAULT_IMG")] {
        let status = Status::from_raw(code).unwrap();
        assert!(status.name() == name && status.description().is_some(), "{status}");
    }
}

#[test]
fn an_unknown_number_converts_to_an_error_or_is_kept() {
    assert_eq!(Status::try_from(-5), Ok(Status::OutOfResources));
    let error = Status::try_from(-20).unwrap_err();
    assert_eq!((error.value(), error.to_string().as_str()), (-20, "unknown status (-20)"));
    assert_eq!(Status::or_unknown(-20), OrUnknown::Unknown(-20));
    assert_eq!(format!("[{:12}]", Status::or_unknown(0)), "[CL_SUCCESS  ]");
}

#[test]
fn compat_forms_hold_at_the_extremes() {
    assert_eq!(compat::h_extract(0).to_string(), "SUCCESS");
    assert_eq!(compat::h_extract(i32::MIN).to_string(), "ERROR(-2147483648)");
    assert_eq!([1, i32::MIN].map(compat::dense_table), ["<unknown error>"; 2]);
    assert_eq!(compat::lwjgl(-9999).to_string(), "Error Code: UNKNOWN (0xFFFFD8F1)");
    assert_eq!(compat::lwjgl(0).to_string(), "Error Code: CL_SUCCESS (0x0)");
}
