//! Headings, statuses, exceptions and origins.

use super::{Project, entry, notes};

/// Asserts the types of `CL_X` in each header.
#[track_caller]
fn assert_types(exceptions: &str, cases: &[(&str, &str)]) {
    for (header, expected) in cases {
        let model = Project::with_exceptions(exceptions).regen(header);
        assert_eq!(entry(&model, "CL_X").types.join(" "), *expected, "{header}");
    }
}

#[test]
fn a_heading_names_the_types_of_its_list() {
    assert_types(
        "",
        &[
            ("/* cl_filter_mode */\n#define CL_X 1", "cl_filter_mode"),
            ("/* The values of cl_filter_mode */\n\n#define CL_X 1", "cl_filter_mode"),
            (
                "/* cl_mem_flags and cl_svm_mem_flags */\n#define CL_X 1",
                "cl_mem_flags cl_svm_mem_flags",
            ),
            ("/* cl_semaphore_type */\n#define CL_X 1", "cl_semaphore_type_khr"),
            ("/* cl_uint host_cache_policy */\n#define CL_X 1", ""),
            ("/* cl_bitfield */\n#define CL_X 1", ""),
            ("#define CL_X 1", ""),
        ],
    );
}

#[test]
fn a_comment_inside_a_list_is_a_remark_unless_it_starts_with_a_type() {
    assert_types(
        "",
        &[
            (
                "/* cl_filter_mode */\n#define CL_A 0\n/* see cl_device_info */\n#define CL_X 1",
                "cl_filter_mode",
            ),
            (
                "/* cl_filter_mode */\n#define CL_A 0\n/* cl_device_info */\n#define CL_X 1",
                "cl_device_info",
            ),
            (
                "/* cl_mem_flags and cl_svm_mem_flags */\n#define CL_X 1 /* used by cl_svm_mem_flags only */",
                "cl_svm_mem_flags",
            ),
        ],
    );
}

#[test]
fn a_list_ends_at_code_and_at_a_blank_line_before_a_different_macro() {
    assert_types(
        "",
        &[
            ("/* cl_filter_mode */\n#define CL_A 0\nint a;\n#define CL_X 1", ""),
            ("/* cl_filter_mode */\n#define CL_A 0\n#define cl_khr_a 1\n#define CL_X 1", ""),
            ("/* cl_filter_mode */\n#define CL_A 0\n\n#define CL_X 1", ""),
            ("/* cl_filter_mode */\n#define CL_X_A 0x1140\n\n#define CL_X 1", ""),
            ("/* cl_filter_mode */\n#define CL_X_A 0\n\n#define CL_X 1", "cl_filter_mode"),
            (
                "/* cl_filter_mode */\n#define CL_A 0\n#ifdef CL_VERSION_2_0\n#define CL_X 1",
                "cl_filter_mode",
            ),
        ],
    );
}

#[test]
fn negative_numbers_and_listed_errors_are_statuses() {
    assert_types(
        "",
        &[
            ("#define CL_X -5", "status"),
            ("/* cl_filter_mode */\n#define CL_X -5", "status"),
            ("/* Error codes */\n#define CL_X 0x40D4", "status"),
            ("/* Error codes */\n#define CL_X_A 0x40D4\n\n#define CL_X 0x40D5", ""),
            ("/* cl_build_status */\n#define CL_X -1", "cl_build_status"),
            ("/* Error codes */\n#define CL_X 0x100000000", ""),
        ],
    );
}

#[test]
fn exceptions_supply_replace_and_add_types() {
    let assign = |keys| format!("[[place]]\nnames = ['CL_*X']\n{keys}\nreason = ''");
    let listed = "/* cl_filter_mode */\n#define CL_X 1";
    assert_types(
        &assign("types = ['cl_build_status']"),
        &[(listed, "cl_build_status"), ("#define CL_X -1", "cl_build_status")],
    );
    assert_types(
        &assign("also = ['cl_device_info']"),
        &[(listed, "cl_device_info cl_filter_mode")],
    );
    assert_types(&assign("types = []"), &[(listed, "")]);
    assert_types(
        "[[type]]\nname = 'cl_state'\ntypedef = 'cl_int'\nheadings = ['event state']\nreason = ''",
        &[("/* event state, as a number */\n#define CL_X 1", "cl_state")],
    );
}

#[test]
fn a_constant_without_a_type_is_noted_unless_an_exception_expects_that() {
    let header = "/* cl_filter_mode */\n#define CL_WIDE 0x100000000\n\n#define CL_A_SIZE 16";
    let model =
        Project::with_exceptions("[[untyped]]\nnames = ['CL_*_SIZE']\nreason = ''").regen(header);
    assert_eq!(notes(&model), ["CL_WIDE has no type"]);
}

#[test]
fn the_origin_is_the_version_around_a_name_or_the_extension_before_it() {
    for (header, origin) in [
        ("#define CL_X 1", "OpenCL 1.0"),
        ("#ifdef CL_VERSION_1_1\n#if defined(CL_VERSION_2_0)\n#define CL_X 1", "OpenCL 2.0"),
        ("#ifdef CL_VERSION_1_1\n#endif\n#define CL_X 1", "OpenCL 1.0"),
        ("#ifdef CL_VERSION_1_1\n#else\n#define CL_X 1", "OpenCL 1.0"),
        ("#if !defined(CL_VERSION_2_0)\n#define CL_X 1", "OpenCL 1.0"),
        ("---\n#define cl_khr_a 1\n\n#define cl_khr_b 1\n#define CL_X 1", "cl_khr_b"),
        ("---\n#define cl_khr_a 1\n#define cl_khr_b 1\n#define CL_X 1", "cl_khr_a"),
        ("---\n#define cl_khr_a 1\n\n/* cl_khr_b extension */\n#define CL_X 1", "cl_khr_b"),
        ("---\n#define CL_X 1\n#define cl_khr_a 1", "cl_khr_a"),
        ("---\n#define CL_X 1", "cl_ext"),
    ] {
        let found = entry(&Project::default().regen(header), "CL_X").origin.clone();
        assert_eq!(found.unwrap().to_string(), origin, "{header}");
    }
}

#[test]
fn guards_and_remarks_mark_a_name_as_beta_or_deprecated() {
    let model = Project::default().regen(
        "#if defined(CL_ENABLE_BETA_EXTENSIONS)\n#define CL_A 1\n#endif\n#define CL_B 2 /* Deprecated */",
    );
    let marks =
        ["CL_A", "CL_B"].map(|name| (entry(&model, name).beta, entry(&model, name).deprecated));
    assert_eq!(marks, [(true, false), (false, true)]);
}
