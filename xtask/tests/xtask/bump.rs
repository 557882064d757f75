use std::{fs, process::Stdio};

use conformance::Run;

use crate::sandbox::{LAST_FILTER_MODE, Sandbox};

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
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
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
