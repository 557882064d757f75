//! `bump`: its report, and what it leaves behind when it fails or is interrupted.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::Stdio,
};

use conformance::Run;

use crate::sandbox::Sandbox;

#[test]
fn the_report_says_what_is_left_to_do_in_the_data_files() {
    let sandbox = Sandbox::miniature();
    let (headers, before) = (sandbox.headers("new"), sandbox.snapshot());
    headers.add_status("CL_NEW", -900);
    headers.append("CL/cl_ext.h", "\n#define CL_HOMELESS 0x40DE\n");
    headers.write("spirv/unified1/NonSemanticGraphDebugInfo.h", "");
    let bump = sandbox.xtask(&["bump", "--opencl", "new", "--spirv", "new"]).run().exits(0);
    let mut tracked = sandbox.changed_since(&before);
    tracked.retain(|file| !file.starts_with("headers/khronos/"));
    bump.says(&[
        &format!("files changed: {}\n", tracked.len()),
        "need a description in headers/descriptions.toml:\n  CL_NEW\n",
        "CL_HOMELESS has no type",
        "headers/exceptions.toml",
        "NonSemanticGraphDebugInfo.h is a debug instruction set that clnames does not generate;",
        "the pin now names a folder",
    ]);
}

#[test]
fn a_failed_bump_changes_nothing() {
    let sandbox = Sandbox::miniature();
    let (headers, before) = (sandbox.headers("new"), sandbox.snapshot());
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.append("spirv/unified1/DebugInfo.h", "#error broken\n");
    for [option, source] in [["--spirv", "new"], ["--spirv", "absent"], ["--docs", "new"]] {
        sandbox.xtask(&["bump", "--opencl", "new", option, source]).run().exits(2);
        sandbox.assert_unchanged(&before);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_bump_whose_report_cannot_be_written_changes_nothing() {
    let sandbox = Sandbox::miniature();
    let before = sandbox.snapshot();
    sandbox.headers("new").add_status("CL_NEW", -900);
    let mut bump = sandbox.xtask(&["bump", "--opencl", "new"]);
    bump.stdout(File::create("/dev/full").unwrap())
        .run()
        .exits(2)
        .says(&["cannot write to stdout"]);
    sandbox.assert_unchanged(&before);
}

#[test]
fn the_same_command_finishes_a_bump_that_stopped_at_any_file() {
    let reference = Sandbox::miniature();
    // The old release cannot be fetched again, and lacks names that the new one brings back.
    let (gone, docs) = (reference.headers("gone"), reference.docs("gone"));
    gone.redefine("CL/cl.h", "CL_RGBA", None);
    gone.retype("CL/cl.h", "cl_filter_mode", "cl_ulong");
    docs.register("Error codes", "CL_OLD", "-901");
    reference.xtask(&["bump", "--opencl", "gone", "--docs", "gone"]).ok();
    gone.remove("");

    let (headers, docs) = (reference.headers("new"), reference.docs("docs"));
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.retype("CL/cl.h", "cl_pipe_info", "cl_bitfield");
    headers.define_after("CL/cl.h", "CL_DEVICE_NAME", "CL_DEVICE_UUID", "0x106A");
    headers.remove("CL/cl_ext.h");
    headers.add_composite_type("Interface", 7);
    docs.replace("xml/cl.xml", r#"<enum name="CL_CONTEXT_PLATFORM"/>"#, "");
    docs.register("Error codes", "CL_NEW", "-900");
    let (headers, docs) = (headers.as_str(), docs.as_str());
    let bump = ["bump", "--opencl", headers, "--spirv", headers, "--docs", docs];

    let old = reference.snapshot();
    reference.xtask(&bump).ok();
    let new = reference.snapshot();
    let mut written = reference.changed_since(&old);
    written.retain(|file| new.contains_key(file));
    // The generated files between the first and the last are all alike, so one stands for them.
    written.retain(|file| {
        !file.starts_with("src/") || file.ends_with("d/mod.rs") || file.ends_with("/status.rs")
    });
    for file in ["retired.toml", "registry.toml", "upstream.toml", "cl.h", "status.rs", "mod.rs"] {
        assert!(written.iter().any(|path| path.ends_with(file)), "{file} is not in {written:?}");
    }

    for file in written {
        // A folder in the place of the temporary file stops the bump just before this file.
        let sandbox = Sandbox::with_checkout(&old);
        let obstacle = sandbox.checkout.0.join(format!("{file}.partial"));
        fs::create_dir_all(&obstacle).unwrap();
        let message = format!("cannot update {file}; remove the cause, and run the same command");
        sandbox.xtask(&bump).run().exits(2).says(&[&message]);
        // Until this last file changes, `build.rs` refuses the half-written tables.
        assert!(!sandbox.changed_since(&old).contains(&"src/generated/mod.rs".into()));

        // A run that is killed leaves half a file.
        fs::remove_dir(&obstacle).unwrap();
        fs::write(obstacle, "ha").unwrap();
        sandbox.xtask(&bump).ok();
        assert_eq!(sandbox.changed_since(&new), [""; 0], "after a stop at {file}");
    }
}

#[test]
fn commands_that_only_read_wait_for_a_bump_and_never_finish_one() {
    let sandbox = Sandbox::miniature();
    let (checkout, clean) = (&sandbox.checkout, sandbox.snapshot());
    sandbox.headers("same");
    let pin = checkout.read("headers/upstream.toml");
    for arguments in [&["regen", "--check"][..], &["diff", "--opencl", "same"]] {
        // This stands in for a running bump, during which the checkout makes no sense.
        let lock = File::create(checkout.0.join(".tools/checkout.lock")).unwrap();
        lock.lock().unwrap();
        checkout.write("headers/upstream.toml", "");

        let mut command = sandbox.xtask(arguments);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("waiting for another xtask")));
        checkout.write("headers/upstream.toml", &pin);
        lock.unlock().unwrap();
        assert!(child.wait().unwrap().success(), "{:?}", lines.collect::<Vec<_>>());
        sandbox.assert_unchanged(&clean);
    }

    sandbox.headers("new").add_status("CL_NEW", -900);
    fs::create_dir(checkout.0.join("src/generated/status.rs.partial")).unwrap();
    sandbox.xtask(&["bump", "--opencl", "new"]).run().exits(2);
    let interrupted = sandbox.snapshot();
    sandbox.xtask(&["regen", "--check"]).run().exits(1).says(&["stale: src/generated/mod.rs"]);
    sandbox.xtask(&["diff", "--opencl", "new"]).ok();
    sandbox.assert_unchanged(&interrupted);
}
