use std::{fs, process::Stdio};

use conformance::Run;

use crate::{
    dependent::Dependent,
    sandbox::{Folder, LAST_CORE_ERROR, LAST_FILTER_MODE, Sandbox},
};

/// Written against the pinned release, and never touched again.
const DEPENDENT: &str = r#"
use clnames::{Status, cl, debuginfo::opencl100::CompositeType, status_name};

fn main() {
    let kind = |code| match Status::from_raw(code) {
        Some(Status::MapFailure) => "removed",
        Some(Status::MemCopyOverlap) => "reused",
        Some(Status::InvalidSemaphoreKhr) => "promoted",
        _ => "other",
    };
    for code in [-12, -8, -1142] {
        println!("{} {}", kind(code), status_name(code).unwrap());
    }
    println!("{} {:?}", Status::InvalidSemaphoreKhr.description().is_some(), Status::MapFailure.removed_in());
    println!("{} {:?}", cl::PerfHintQcom::LowQcom, cl::by_name("CL_PERF_HINT_LOW_QCOM").unwrap().removed_in());
    println!("{} {}", cl::FilterMode::Linear.raw(), cl::by_name("CL_FILTER_LINEAR").unwrap().types()[0]);
    println!("{}", cl::MapFlags::WRITE | cl::MapFlags::READ);
    let _: (u32, i128) = (cl::PipeInfo::PacketSize.raw(), cl::untyped::CL_ICD2_TAG_KHR);
    println!("{} {}", cl::ChannelOrder::Rgba.raw(), cl::MemObjectType::Pipe);
    println!("{}", CompositeType::Union);
}
"#;

/// Every kind of change that would break `DEPENDENT`.
fn break_everything(headers: &Folder) {
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.replace("CL/cl.h", "CL_MEM_COPY_OVERLAP", "CL_SOMETHING_ELSE");
    headers.insert_after("CL/cl.h", LAST_CORE_ERROR, "#define CL_INVALID_SEMAPHORE -1142\n");
    for name in ["CL_PERF_HINT_HIGH_QCOM", "CL_PERF_HINT_NORMAL_QCOM", "CL_PERF_HINT_LOW_QCOM"] {
        headers.redefine("CL/cl_ext.h", name, None);
    }
    headers.write(
        "CL/cl_ext.h",
        headers
            .read("CL/cl_ext.h")
            .replace("cl_perf_hint_qcom", "cl_hint_qcom")
            .replace("CL_ICD2_", "CL_ICD3_"),
    );
    headers.redefine("CL/cl.h", "CL_FILTER_LINEAR", None);
    headers.insert_after(
        "CL/cl.h",
        "/* cl_addressing_mode */\n",
        &LAST_FILTER_MODE.replace("1141", "1139"),
    );
    headers.replace("CL/cl.h", "CL_MAP_WRITE ", "CL_MAP_OTHER ");
    headers.replace(
        "CL/cl.h",
        "typedef cl_uint             cl_pipe_info",
        "typedef cl_bitfield cl_pipe_info",
    );
    headers.redefine("CL/cl.h", "CL_RGBA", Some("0x10FF"));
    // Another C name for the same Rust name.
    headers.replace("CL/cl.h", "CL_MEM_OBJECT_PIPE ", "CL_PIPE ");
    headers.replace("spirv/unified1/OpenCLDebugInfo100.h", "100Union", "100Overlay");
    headers.replace(
        "spirv/unified1/extinst.opencl.debuginfo.100.grammar.json",
        "\"Union\"",
        "\"Overlay\"",
    );
}

#[test]
fn a_dependent_builds_after_any_bump_and_after_the_names_return() {
    let sandbox = Sandbox::new();
    let (upstream, dependent) = (
        sandbox.headers("upstream"),
        Dependent::by_path(&sandbox, "bumped", &["constants", "spirv"], DEPENDENT),
    );
    let before = dependent.cargo(&["run"]).ok();
    break_everything(&upstream);
    upstream.commit(Some("v2030.01.01"));
    let source = upstream.url() + "#v2030.01.01";
    let bump = || sandbox.xtask(&["bump", "--opencl", &source, "--spirv", &source]).run().exits(0);

    bump().says(&[
        "CHANGED",
        "4277 (0x10B5) -> 4351 (0x10FF)",
        "need a description",
        "  CL_SOMETHING_ELSE\n",
        "stays u32 enum",
        "shape: u32 enum -> u64 flags",
        "Pipe now means CL_PIPE (4343), no longer CL_MEM_OBJECT_PIPE (4343)",
    ]);
    let after = dependent.cargo(&["run"]).run().exits(0).says(&[
        "deprecated unit variant `clnames::Status::MapFailure`: dropped by OpenCL-Headers v2030.01.01",
    ]);
    assert!(
        !after.stderr.contains("InvalidSemaphoreKhr`") && !after.stderr.contains("src/generated"),
        "{}",
        after.stderr
    );
    assert_eq!(
        after.stdout,
        "removed CL_MAP_FAILURE\nreused CL_SOMETHING_ELSE\npromoted CL_INVALID_SEMAPHORE\ntrue Some(\"v2030.01.01\")\n\
         CL_PERF_HINT_LOW_QCOM Some(\"v2030.01.01\")\n4409 cl_addressing_mode\nCL_MAP_READ | CL_MAP_OTHER\n\
         4351 CL_PIPE\nOverlay\n"
    );

    let bumped = sandbox.snapshot();
    bump().says(&["No drift."]);
    sandbox.assert_unchanged(&bumped);
    sandbox.xtask(&["regen", "--check"]).ok();

    sandbox.headers("as before");
    sandbox.xtask(&["bump", "--opencl", "as before", "--spirv", "as before"]).ok();
    let returned = dependent.cargo(&["run"]).run().exits(0);
    assert!(returned.stdout == before && !returned.stderr.contains("deprecated"), "{returned:#?}");
}

#[test]
fn a_name_that_moves_and_then_goes_is_remembered_where_it_last_stood() {
    let sandbox = Sandbox::new();
    let upstream = sandbox.headers("upstream");
    upstream.redefine("CL/cl.h", "CL_FILTER_LINEAR", None);
    upstream.insert_after("CL/cl.h", "/* cl_sampler_info */\n", LAST_FILTER_MODE);
    for tag in ["v2030.01.01", "v2030.02.02"] {
        upstream.commit(Some(tag));
        sandbox.xtask(&["bump", "--opencl", &upstream.url()]).ok();
        upstream.write("CL/cl.h", upstream.read("CL/cl.h").replace(LAST_FILTER_MODE, ""));
    }
    let table = sandbox.checkout.read("src/generated/cl/table/retired.rs");
    let group = table.split("Group {").find(|group| group.contains("CL_FILTER_LINEAR")).unwrap();
    assert!(group.contains(r#"&["cl_sampler_info"]"#) && group.contains("v2030.02.02"), "{group}");
}

#[test]
fn the_stored_data_files_still_open() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["bump", "--opencl", "conda:2025.06.13", "--spirv", "conda:1.4.350.0"]).ok();
    for name in ["descriptions", "exceptions", "retired", "upstream"] {
        let stored = conformance::root().join(format!("tests/stored/headers/{name}.toml"));
        fs::copy(stored, sandbox.checkout.0.join(format!("headers/{name}.toml"))).unwrap();
    }
    sandbox.xtask(&["regen"]).ok();
    for (file, text) in [
        ("status.rs", "A stored description."),
        ("status.rs", "Gone = -900"),
        ("cl/types/cl_gone_flags_khr.rs", "pub const TOP_KHR: Self = 0x8000000000000000;"),
        ("cl/types/cl_filter_mode.rs", "Straight = 0x1141"),
        ("cl/types/cl_event_state.rs", "Queued = 3"),
        ("debuginfo/legacy/operands.rs", "OperandSpec::id(\"Stored\").optional()"),
    ] {
        assert!(
            sandbox.checkout.read(&format!("src/generated/{file}")).contains(text),
            "{text} is not in {file}"
        );
    }
}

#[test]
fn a_failed_bump_changes_nothing() {
    let sandbox = Sandbox::new();
    let (headers, before) = (sandbox.headers("new"), sandbox.snapshot());
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.append("spirv/unified1/DebugInfo.h", "#error broken\n");
    for spirv in ["new", "absent"] {
        sandbox.xtask(&["bump", "--opencl", "new", "--spirv", spirv]).run().exits(2);
        sandbox.assert_unchanged(&before);
    }
}

#[test]
fn a_bump_that_is_killed_while_it_writes_ends_as_the_old_tree_or_the_new() {
    let reference = Sandbox::new();
    let (headers, old) = (reference.headers("new"), reference.snapshot());
    break_everything(&headers);
    let arguments = ["bump", "--opencl", headers.as_str(), "--spirv", headers.as_str()];
    reference.xtask(&arguments).ok();
    let new = reference.snapshot();

    // While the journal is written, and while it is played.
    for moment in [".journal", ".journal/ready"] {
        let killed_in_time = || {
            let sandbox = Sandbox::new();
            let mut child = sandbox
                .xtask(&arguments)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            let has_come = || sandbox.checkout.0.join(moment).exists();
            while !has_come() && child.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            child.kill().and_then(|()| child.wait()).unwrap();
            has_come().then_some(sandbox)
        };
        let sandbox =
            (0..20).find_map(|_| killed_in_time()).expect("every bump finished before the kill");

        sandbox.xtask(&["vendor"]).ok();
        let now = sandbox.snapshot();
        assert!(
            now == new || (now == old && moment == ".journal"),
            "{:?}",
            sandbox.changed_since(&new)
        );
    }
}

#[test]
fn a_bump_that_is_stopped_halfway_is_finished_by_the_next_run() {
    let sandbox = Sandbox::new();
    sandbox.headers("new").redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    // A folder in the way of a file that is written after the pin.
    sandbox.checkout.remove("src/generated/status.rs");
    let obstacle = sandbox.checkout.0.join("src/generated/status.rs");
    fs::create_dir(&obstacle).unwrap();
    sandbox
        .xtask(&["bump", "--opencl", "new"])
        .run()
        .exits(2)
        .says(&["cannot update src/generated/status.rs"]);

    fs::remove_dir(obstacle).unwrap();
    let pin = sandbox.checkout.read("headers/upstream.toml");
    sandbox.checkout.append("headers/upstream.toml", "# An edit that must not be lost.\n");
    sandbox.xtask(&["regen"]).run().exits(2).says(&["headers/upstream.toml has been edited since"]);

    sandbox.checkout.write("headers/upstream.toml", pin);
    sandbox.xtask(&["regen", "--check"]).run().exits(0).says(&["finishing a change"]);
    assert!(sandbox.checkout.read("headers/retired.toml").contains("CL_MAP_FAILURE"));
}
