//! Finding and installing libclang, and the environment that it runs in.

use std::{fs, process::Command};

use clnames_codegen::environment::{INSTALL_STAMP, LIBCLANG_PREFIX};
use conformance::Run;

use crate::{
    programs::Programs,
    sandbox::{Folder, Sandbox},
};

/// Replaces the sandbox's link to the real install with a folder whose library is `bytes`.
fn own_install(sandbox: &Sandbox, bytes: &[u8]) -> Folder {
    let prefix = Folder(sandbox.checkout.0.join(LIBCLANG_PREFIX));
    fs::remove_file(&prefix.0).unwrap();
    prefix.write("lib/libclang.so", bytes);
    prefix
}

/// The exit status of a process that loads the library that `tripwire` builds.
const LOADED: i32 = 99;

/// Builds a shared library that ends any process that loads it, as a truncated one does.
fn tripwire(sandbox: &Sandbox) -> Vec<u8> {
    let source = format!(
        "#include <unistd.h>\n__attribute__((constructor)) void end(void) {{ _exit({LOADED}); }}"
    );
    let mut gcc = Command::new("gcc");
    gcc.args(["-shared", "-fPIC", "-xc", "-", "-o"]).arg(sandbox.path("tripwire.so"));
    gcc.feed(source.as_bytes()).exits(0);
    fs::read(sandbox.path("tripwire.so")).unwrap()
}

/// A command that needs libclang, and exits with 2 as soon as it has one.
fn quick_failure(sandbox: &Sandbox, programs: &Programs) -> Command {
    let mut diff = programs.xtask(sandbox, &["diff", "--opencl", "no-such-folder"]);
    diff.env_remove("LIBCLANG_PATH");
    diff
}

#[test]
fn an_unfinished_install_is_never_loaded_and_is_redone() {
    let sandbox = Sandbox::miniature();
    let (prefix, programs) = (own_install(&sandbox, &tripwire(&sandbox)), Programs::new(&sandbox));
    prefix.write("left-over", "");
    quick_failure(&sandbox, &programs).run().exits(2);

    let install = r#"mkdir -p "$prefix/lib"; cp tripwire.so "$prefix/lib/libclang.so""#;
    programs.conda(&format!("{install}; kill -KILL $$"));
    quick_failure(&sandbox, &programs).run().exits(2);
    assert!(prefix.0.join("lib/libclang.so").exists() && !prefix.0.join("left-over").exists());

    programs.conda(install);
    quick_failure(&sandbox, &programs).run().exits(LOADED).says(&["installing libclang"]);
}

#[test]
fn an_install_replaces_a_link_and_leaves_its_target_alone() {
    let sandbox = Sandbox::miniature();
    let (prefix, programs) = (own_install(&sandbox, b""), Programs::new(&sandbox));
    prefix.write(INSTALL_STAMP, "from another checkout");
    let target = Folder(sandbox.path("target of the link"));
    fs::rename(&prefix.0, &target.0).unwrap();
    std::os::unix::fs::symlink(&target.0, &prefix.0).unwrap();

    programs.conda(r#"mkdir "$prefix""#);
    quick_failure(&sandbox, &programs).run().exits(2).says(&["installing libclang"]);
    assert!(!prefix.0.is_symlink());
    assert_eq!(target.read(INSTALL_STAMP), "from another checkout");
}

#[test]
fn the_windows_package_gets_the_name_that_clang_sys_looks_for() {
    let sandbox = Sandbox::miniature();
    let (prefix, programs) = (own_install(&sandbox, b""), Programs::new(&sandbox));
    programs.conda(
        r#"mkdir -p "$prefix/Library/bin"; echo MZ > "$prefix/Library/bin/libclang-13.dll""#,
    );
    quick_failure(&sandbox, &programs).run().exits(2);
    assert_eq!(prefix.read("Library/bin/libclang.dll"), "MZ\n");
}

#[test]
fn without_libclang_it_says_what_to_do() {
    let sandbox = Sandbox::miniature();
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
fn the_include_folders_of_other_builds_have_no_effect() {
    let sandbox = Sandbox::miniature();
    let (headers, other) = (sandbox.headers("headers"), Folder(sandbox.path("other")));
    other.write("other.h", "");
    headers.append("CL/cl.h", "#if __has_include(<other.h>)\n#error other.h was found\n#endif\n");
    let mut diff = sandbox.xtask(&["diff", "--opencl", headers.as_str()]);
    diff.env("CPATH", &other.0).env("C_INCLUDE_PATH", &other.0).ok();
}
