//! Finding and installing libclang, and the environment that it runs in.

use std::fs;

use clnames_codegen::{Project, environment::INSTALL_STAMP};
use conformance::Run;

use crate::sandbox::{Folder, Sandbox};

/// Replaces the sandbox's link to the real install with a folder whose library is `bytes`.
fn own_install(sandbox: &Sandbox, bytes: &[u8]) -> Folder {
    let prefix = Folder(sandbox.checkout.0.join(Project::LIBCLANG));
    fs::remove_file(&prefix.0).unwrap();
    prefix.write("lib/libclang.so", bytes);
    prefix
}

#[test]
fn without_libclang_it_says_what_to_do() {
    let sandbox = Sandbox::new();
    sandbox
        .xtask(&["regen"])
        .env("LIBCLANG_PATH", sandbox.path("nothing"))
        .run()
        .exits(2)
        .says(&["LIBCLANG_PATH", "unset"]);

    // A finished install hides the system's libclang, if there is one.
    own_install(&sandbox, b"").write(INSTALL_STAMP, "");
    sandbox
        .xtask(&["regen"])
        .env_remove("LIBCLANG_PATH")
        .env("PATH", "")
        .run()
        .exits(2)
        .says(&["libclang", "install micromamba"]);
}

#[test]
fn the_clang_arguments_of_other_crates_have_no_effect() {
    let sandbox = Sandbox::new();
    let mut check = sandbox.xtask(&["regen", "--check"]);
    check.envs([
        ("TARGET", "avr-none"),
        ("BINDGEN_EXTRA_CLANG_ARGS", "-std=c++17"),
        ("BINDGEN_EXTRA_CLANG_ARGS_avr-none", "--target=avr"),
        ("BINDGEN_EXTRA_CLANG_ARGS_avr_none", "-march=x86-64-v3"),
    ]);
    check.ok();
}
