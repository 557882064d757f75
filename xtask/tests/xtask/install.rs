//! The ways in which users get clnames and its inputs: the packages, a git URL, an old compiler,
//! conda-forge.
//!
//! These compile or download much, so `cargo xtask test` runs them only with `--full`.

use std::{env, process::Command};

use clnames_codegen::{
    Project,
    environment::{INSTALL_STAMP, LIBCLANG_PREFIX},
};
use conformance::{Run, nested_target, root, set_up};

use crate::{
    dependent::{Dependent, cargo},
    sandbox::{Folder, Sandbox, changes},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MAIN: &str = r#"fn main() { println!("{}", clnames::check(-30).unwrap_err()); }"#;
const PRINTED: &str = "CL_INVALID_VALUE (-30)\n";

/// A package has no `.tools/`, so its users need a libclang of their own.
fn with_libclang(mut command: Command) -> Command {
    let prefix = root().join(LIBCLANG_PREFIX);
    if prefix.join(INSTALL_STAMP).exists() && env::var_os("LIBCLANG_PATH").is_none() {
        command.env("LIBCLANG_PATH", prefix.join("lib"));
    }
    command
}

/// A default dependent needs neither libclang nor the generator.
fn assert_builds_lean(dependent: &Dependent) {
    assert_eq!(dependent.cargo(&["run"]).env("LIBCLANG_PATH", "/nonexistent").ok(), PRINTED);
    let lock = dependent.package.read("Cargo.lock");
    assert_eq!(lock.matches("[[package]]").count(), 3, "only bitflags may come along:\n{lock}");
}

#[test]
fn from_the_packages() {
    let sandbox = Sandbox::new();
    sandbox.checkout.commit(None);
    // Each package is built below, in the shared target folder.
    for archive in sandbox.xtask(&["package", "--no-verify"]).ok().lines() {
        Command::new("tar").arg("-xzf").arg(archive).current_dir(sandbox.path("")).ok();
    }
    let unpacked = |name: &str| sandbox.path(&format!("{name}-{VERSION}"));
    assert!(
        Folder(unpacked("clnames"))
            .read("headers/khronos/LICENSE-OpenCL-Headers")
            .contains("Apache License")
    );

    // The unpacked files stand in for the registry's.
    let patches =
        ["clnames", "clnames-codegen"].map(|name| format!("{name}.path = {:?}\n", unpacked(name)));
    let dependent = Dependent::new("packaged", &format!("version = {VERSION:?}"), MAIN);
    for folder in [&dependent.package, &Folder(unpacked("clnames-cli"))] {
        folder.write(".cargo/config.toml", format!("[patch.crates-io]\n{}", patches.concat()));
    }

    assert_builds_lean(&dependent);
    Folder(unpacked("clnames")).remove("src/generated/status.rs");
    assert_eq!(
        with_libclang(dependent.cargo(&["run", "--features=clnames/bindgen"])).ok(),
        PRINTED
    );
    std::fs::copy(
        root().join("src/generated/status.rs"),
        unpacked("clnames").join("src/generated/status.rs"),
    )
    .unwrap();

    let mut command = cargo(&["run", "--", "-30"]);
    command.current_dir(unpacked("clnames-cli")).run().exits(0).says(&["CL_INVALID_VALUE"]);
}

#[test]
fn cargo_refuses_to_package_a_fresh_clone_which_has_no_headers() {
    let sandbox = Sandbox::new();
    sandbox.checkout.remove(Project::VENDORED);
    let mut package = sandbox.command(env!("CARGO"));
    package.current_dir(&sandbox.checkout.0).args(["package", "--target-dir=target"]);
    // The generator is on no registry.
    package.arg("--config=patch.crates-io.clnames-codegen.path='codegen'");
    package.run().exits(101).says(&["lacks the Khronos headers", "cargo xtask package"]);
}

#[test]
fn from_a_git_url() {
    let sandbox = Sandbox::new();
    sandbox.checkout.commit(None);
    let (url, headers) = (sandbox.checkout.url(), sandbox.headers("include"));
    let dependent = Dependent::new("from-git", &format!("git = {url:?}"), MAIN);
    assert_builds_lean(&dependent);

    let mut run = with_libclang(dependent.cargo(&["run", "--features=clnames/bindgen"]));
    run.run().exits(101).says(&["A git dependency holds no headers", "CLNAMES_OPENCL_HEADERS"]);
    assert_eq!(
        run.env("CLNAMES_OPENCL_HEADERS", &headers.0).env("CLNAMES_SPIRV_HEADERS", &headers.0).ok(),
        PRINTED
    );

    let mut install = cargo(&["install", "--locked", "--git", &url, "clnames-cli", "--debug"]);
    install.arg("--root").arg(sandbox.path("installed")).ok();
    let mut command = Command::new(sandbox.path("installed/bin/clnames"));
    command.arg("-30").run().exits(0).says(&["CL_INVALID_VALUE"]);
}

#[test]
fn with_the_oldest_supported_rust() {
    let bin = set_up(".tools/rust/bin");
    let version = Command::new(bin.join("rustc")).arg("--version").ok();
    let stated = Folder(root().into()).read("Cargo.toml");
    assert!(
        stated.contains(&format!("rust-version = \"{}\"", &version["rustc ".len()..][..4])),
        "{version}"
    );

    let mut check = Command::new(bin.join("cargo"));
    check.current_dir(root()).env("RUSTC", bin.join("rustc")).env_remove("RUSTC_WRAPPER");
    check.args([
        "check",
        "--locked",
        "--package=clnames",
        "--package=clnames-cli",
        "--all-features",
        "--target-dir",
    ]);
    check.arg(nested_target("oldest-rust"));
    check.ok();
}

#[test]
fn vendor_from_conda_forge_writes_the_exact_files_and_keeps_those_that_match() {
    let sandbox = Sandbox::miniature();
    // conda-forge has the releases of this older pin, whichever ones are pinned now.
    let pin = std::fs::read(root().join("tests/stored/headers/upstream.toml")).unwrap();
    sandbox.checkout.write("headers/upstream.toml", pin);
    sandbox.checkout.remove("headers/khronos");
    sandbox.xtask(&["vendor"]).run().exits(0).says(&["conda:2025.06.13"]);
    assert!(
        sandbox.checkout.read("headers/khronos/LICENSE-OpenCL-Headers").contains("Apache License")
    );
    let clean = sandbox.snapshot();
    sandbox.xtask(&["vendor"]).env("PATH", "").ok();

    sandbox.checkout.append("headers/khronos/CL/cl.h", "/* edited */");
    sandbox.checkout.write("headers/khronos/CL/stray.h", "int stray;");
    sandbox.xtask(&["vendor"]).run().exits(0).says(&["cl.h has the SHA-256 hash"]);
    sandbox.assert_unchanged(&clean);
}

#[test]
fn real_releases_from_conda_forge_differ_as_upstream_changed_them() {
    let sandbox = Sandbox::miniature();
    let diff =
        |from, option, to| changes(&sandbox.report(&["diff", "--from", from, option, to], 1));
    let mut found = diff("conda:2024.10.24", "--opencl", "conda:2025.06.13");
    found.extend(diff("conda:1.4.335.0", "--spirv", "conda:1.4.350.0"));
    for change in [
        "added constant CL_MEM_IMMUTABLE_EXT null 64",
        "added constant CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR null 8281",
        "added debuginfo DebugTypeVectorIdEXT null 109",
        "changed debuginfo Version 100 101",
    ] {
        assert!(found.iter().any(|line| line == change), "{change} is not in {found:#?}");
    }
    // Between these releases the shader set's header was renamed, which removes no name.
    found.retain(|line| line.starts_with("removed"));
    assert_eq!(found, ["removed constant CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR 8 null"]);
}
