//! The ways in which users get clnames: the packages, a git URL, an old compiler, no `std`.

use std::{env, process::Command};

use clnames_codegen::{Project, environment::INSTALL_STAMP};
use conformance::{Run, nested_target, root, set_up};

use crate::{
    dependent::{Dependent, cargo},
    sandbox::{Folder, Sandbox},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MAIN: &str = r#"fn main() { println!("{}", clnames::check(-30).unwrap_err()); }"#;
const PRINTED: &str = "CL_INVALID_VALUE (-30)\n";

/// A package has no `.tools/`, so its users need a libclang of their own.
fn with_libclang(mut command: Command) -> Command {
    let prefix = root().join(Project::LIBCLANG);
    if prefix.join(INSTALL_STAMP).exists() && env::var_os("LIBCLANG_PATH").is_none() {
        command.env("LIBCLANG_PATH", prefix.join("lib"));
    }
    command
}

fn assert_installs(sandbox: &Sandbox, mut install: Command) {
    install.args(["--debug", "--root"]).arg(sandbox.path("installed")).ok();
    Command::new(sandbox.path("installed/bin/clnames"))
        .arg("-30")
        .run()
        .exits(0)
        .says(&["CL_INVALID_VALUE"]);
}

/// A default dependent needs neither libclang nor the generator.
fn assert_builds_lean(dependent: &Dependent) {
    assert_eq!(dependent.cargo(&["run"]).env("LIBCLANG_PATH", "/nonexistent").ok(), PRINTED);
    let lock = dependent.0.read("Cargo.lock");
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

    // The unpacked files stand in for the registry's, for all that is built below the sandbox.
    let patches =
        ["clnames", "clnames-codegen"].map(|name| format!("{name}.path = {:?}\n", unpacked(name)));
    Folder(sandbox.path(""))
        .write(".cargo/config.toml", format!("[patch.crates-io]\n{}", patches.concat()));

    let dependent = Dependent::new(&sandbox, "packaged", &format!("version = {VERSION:?}"), MAIN);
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

    let mut install = cargo(&["install", "--path", "."]);
    install.current_dir(unpacked("clnames-cli"));
    assert_installs(&sandbox, install);
}

#[test]
fn package_fails_if_a_licence_is_missing() {
    let sandbox = Sandbox::new();
    sandbox.checkout.remove("headers/khronos/LICENSE-SPIRV-Headers");
    sandbox.xtask(&["package"]).run().exits(2).says(&["LICENSE-SPIRV-Headers is missing", "help:"]);
}

#[test]
fn from_a_git_url() {
    let sandbox = Sandbox::new();
    sandbox.checkout.commit(None);
    let (url, headers) = (sandbox.checkout.url(), sandbox.headers("include"));
    let dependent = Dependent::new(&sandbox, "from-git", &format!("git = {url:?}"), MAIN);
    assert_builds_lean(&dependent);

    let mut run = with_libclang(dependent.cargo(&["run", "--features=clnames/bindgen"]));
    run.run().exits(101).says(&[
        "A git dependency holds no headers",
        "CLNAMES_OPENCL_HEADERS",
        "CLNAMES_SPIRV_HEADERS",
    ]);
    assert_eq!(
        run.env("CLNAMES_OPENCL_HEADERS", &headers.0).env("CLNAMES_SPIRV_HEADERS", &headers.0).ok(),
        PRINTED
    );

    assert_installs(&sandbox, cargo(&["install", "--locked", "--git", &url, "clnames-cli"]));
}

#[test]
fn with_every_feature_and_without_std() {
    // A panic handler of its own would be a second one if anything linked `std`.
    let library = r#"#![no_std]
        pub fn name() -> &'static str { clnames::cl::DeviceInfo::Name.name() }
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }"#;
    let sandbox = Sandbox::new();
    let dependent =
        Dependent::by_path(&sandbox, "bare", &["functions", "queries", "spirv", "serde"], "");
    dependent.0.write("src/lib.rs", library);
    dependent.cargo(&["build", "--lib"]).ok();

    sandbox.checkout.append("src/lib.rs", "extern crate std;\n");
    dependent.cargo(&["build", "--lib"]).run().exits(101).says(&["duplicate lang item"]);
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
    // The generator runs only once here, so optimising its dependencies would not pay.
    for package in ["bindgen", "regex-automata", "sha2"] {
        check.arg(format!("--config=profile.dev.package.{package}.opt-level=0"));
    }
    check.ok();
}
