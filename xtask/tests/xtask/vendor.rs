use std::{env, os::unix::fs::symlink, path::PathBuf};

use conformance::Run;

use crate::sandbox::Sandbox;

/// A PATH on which there is git, and no conda client.
fn git_alone(sandbox: &Sandbox) -> PathBuf {
    let git = env::split_paths(&env::var_os("PATH").unwrap())
        .map(|folder| folder.join("git"))
        .find(|git| git.is_file());
    std::fs::create_dir(sandbox.path("bin")).unwrap();
    symlink(git.unwrap(), sandbox.path("bin/git")).unwrap();
    sandbox.path("bin")
}

#[test]
fn from_conda_forge_it_lays_the_exact_files_and_keeps_those_that_match() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["bump", "--opencl", "conda:2025.06.13", "--spirv", "conda:1.4.350.0"]).ok();
    let clean = sandbox.snapshot();
    sandbox.checkout.remove("headers/khronos");
    sandbox.xtask(&["vendor"]).run().exits(0).says(&["conda:2025.06.13"]);
    sandbox.assert_unchanged(&clean);
    sandbox.xtask(&["vendor"]).env("PATH", "").ok();

    sandbox.checkout.append("headers/khronos/CL/cl.h", "/* edited */");
    sandbox.checkout.write("headers/khronos/CL/stray.h", "int stray;");
    sandbox.xtask(&["vendor"]).run().exits(0).says(&["cl.h has the SHA-256 hash"]);
    sandbox.assert_unchanged(&clean);
}

#[test]
fn from_git_it_lays_the_pinned_tag_and_refuses_another_hash() {
    let sandbox = Sandbox::new();
    let (upstream, path) = (sandbox.headers("upstream"), git_alone(&sandbox));
    upstream.commit(Some("v2030.01.01"));
    sandbox.xtask(&["bump", "--opencl", &upstream.url()]).ok();
    upstream.append("CL/cl.h", "/* later */");
    upstream.commit(Some("v2030.02.02"));

    let clean = sandbox.snapshot();
    sandbox.checkout.remove("headers/khronos/CL");
    sandbox.xtask(&["vendor"]).env("PATH", &path).ok();
    sandbox.assert_unchanged(&clean);

    sandbox.checkout.replace(
        "headers/upstream.toml",
        "\"CL/cl_gl.h\" = \"",
        "\"CL/cl_gl.h\" = \"00",
    );
    let before = sandbox.snapshot();
    for command in ["vendor", "regen"] {
        sandbox.xtask(&[command]).env("PATH", &path).run().exits(2).says(&[
            "cl_gl.h",
            "where the pin has 00",
            "help:",
        ]);
        sandbox.assert_unchanged(&before);
    }
}
