//! A dependent still builds after a bump, and stored data files still open.

use clnames_codegen::{Files, read_tree, write_tree};
use conformance::{Run, root};

use crate::{
    dependent::Dependent,
    sandbox::{Folder, Sandbox},
};

/// It uses only names from before `change_everything`.
const DEPENDENT: &str = r#"
use clnames::{Status, cl::{self, FilterMode}, debuginfo::opencl100::CompositeType, raw};

fn main() {
    println!("{} {:?}", Status::MapFailure, Status::MapFailure.removed_in());

    let promoted = Status::from_raw(raw::CL_PLATFORM_NOT_FOUND_KHR).unwrap();
    assert!(matches!(promoted, Status::PlatformNotFoundKhr));
    println!("{promoted} {:?} {:?}", promoted.aliases(), promoted.description());

    let reused: FilterMode = "CL_FILTER_LINEAR".parse().unwrap();
    assert!(matches!(reused, FilterMode::Linear) && "Linear".parse() == Ok(reused));
    let by_value = cl::by_value(raw::CL_FILTER_LINEAR.into()).next().unwrap();
    println!("{reused} {reused:?} {by_value} {:?}", reused.aliases());

    println!("{} {}", cl::PipeInfo::PacketSize, cl::AddressingMode::AddressNone.raw());
    println!("{} {}", CompositeType::Union, raw::CL_KHR_ICD_EXTENSION_NAME);
}
"#;

fn change_everything(headers: &Folder) {
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.add_status("CL_PLATFORM_NOT_FOUND", -1001);
    headers.rename("CL/cl.h", "CL_FILTER_LINEAR", "CL_FILTER_CUBIC");
    headers.substitute("CL/cl.h", r"(?i)^.*cl_pipe_.*\n", "");
    headers.redefine("CL/cl.h", "CL_ADDRESS_NONE", Some("0x1139"));
    headers.redefine("CL/cl_ext.h", "CL_KHR_ICD_EXTENSION_NAME", None);
    let (header, grammar) = ("OpenCLDebugInfo100.h", "extinst.opencl.debuginfo.100.grammar.json");
    for file in [header, grammar] {
        headers.replace(&format!("spirv/unified1/{file}"), "Union", "Overlay");
    }
    // Types with the names of Rust's prelude.
    for (name, base) in
        [("result", "uint"), ("option", "uint"), ("some", "bitfield"), ("from", "bitfield")]
    {
        let ty = format!("typedef cl_{base} cl_{name};\n/* cl_{name} */\n#define CL_{name}_A 1\n");
        headers.append("CL/cl.h", &ty);
    }
}

#[test]
fn a_dependent_builds_after_a_bump_and_prints_the_current_names() {
    let sandbox = Sandbox::miniature();
    let upstream = sandbox.headers("upstream");
    change_everything(&upstream);
    upstream.commit(Some("v2030.01.01"));
    let source = upstream.url() + "#v2030.01.01";
    let bump = || sandbox.xtask(&["bump", "--opencl", &source, "--spirv", &source]).run().exits(0);
    bump().says(&["Status::PlatformNotFoundKhr", "FilterMode::Linear", "CompositeType::Union"]);

    let bumped = sandbox.snapshot();
    bump();
    sandbox.xtask(&["regen"]).ok();
    sandbox.assert_unchanged(&bumped);

    let mut files = sandbox.with_library();
    // The pin names the sandbox, which differs in each run and would make cargo compile again.
    files.remove("headers/upstream.toml");
    let (dependent, _) = Dependent::on_copy(files, "bumped", &["constants", "raw"], DEPENDENT);
    let ran = dependent.cargo(&["run"]).run().exits(0).says(&[
        "deprecated unit variant `clnames::Status::MapFailure`: removed by Khronos in v2030.01.01",
        "deprecated constant `clnames::raw::CL_FILTER_LINEAR`",
        "deprecated constant `clnames::raw::CL_KHR_ICD_EXTENSION_NAME`",
    ]);
    assert!(
        !ran.stderr.contains("NotFoundKhr`") && !ran.stderr.contains("src/generated"),
        "{ran:#?}"
    );
    assert_eq!(
        ran.stdout,
        r#"CL_MAP_FAILURE Some("v2030.01.01")
CL_PLATFORM_NOT_FOUND ["CL_PLATFORM_NOT_FOUND_KHR"] Some("There is no platform.")
CL_FILTER_CUBIC Cubic CL_FILTER_CUBIC []
CL_PIPE_PACKET_SIZE 4409
Overlay cl_khr_icd
"#
    );
}

/// A checkout whose `headers/` holds the stored samples from these folders, and no other data file.
fn regenerate_from_stored(folders: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_checkout(&Files::new());
    for folder in ["headers/shims", "headers/khronos"] {
        write_tree(&sandbox.checkout.0.join(folder), &read_tree(&root().join(folder)).unwrap())
            .unwrap();
    }
    for folder in folders {
        let stored = read_tree(&root().join("tests/stored").join(folder)).unwrap();
        write_tree(&sandbox.checkout.0.join("headers"), &stored).unwrap();
    }
    sandbox.xtask(&["regen"]).ok();
    sandbox
}

#[track_caller]
fn assert_generated(sandbox: &Sandbox, expected: &[(&str, &str)]) {
    for (file, text) in expected {
        let generated = sandbox.checkout.read(&format!("src/generated/{file}"));
        assert!(generated.contains(text), "{text} is not in {file}");
    }
}

#[test]
fn the_data_files_of_the_first_release_still_open() {
    assert_generated(
        &regenerate_from_stored(&["headers"]),
        &[
            ("status.rs", "A stored description."),
            ("status.rs", "Gone = -900"),
            ("cl/types/cl_gone_flags_khr.rs", "pub const TOP_KHR: Self = 0x8000000000000000;"),
            ("cl/types/cl_filter_mode.rs", "Straight = 0x1141"),
            ("cl/types/cl_event_state.rs", "Queued = 3"),
            ("debuginfo/legacy/operands.rs", "OperandSpec::id(\"Stored\").optional()"),
        ],
    );
}

#[test]
fn the_data_files_that_were_added_later_still_open() {
    assert_generated(
        &regenerate_from_stored(&["headers", "headers-2"]),
        &[
            ("mod.rs", "Some(\"v3.0.0\")"),
            ("status.rs", "Stored = -901"),
            ("causes.rs", "A stored cause."),
            ("functions.rs", "errors: &[Status::Stored, Status::InvalidValue]"),
            ("functions.rs", "name: \"clGone\""),
            ("cl/ranges.rs", "(-910, -901, \"Stored\")"),
            ("cl/queries.rs", "Format::NestedList("),
            ("cl/queries.rs", "c_type: \"cl_ulong\""),
            ("cl/types/cl_stored_flags.rs", "pub const A: Self = 0x1;"),
            ("cl/table/cl_khr.rs", "cl_khr_stored"),
            ("debuginfo/shader/operands.rs", ".standing_for("),
        ],
    );
}
