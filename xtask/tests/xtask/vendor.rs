//! `cargo xtask vendor`, from each kind of source.

use std::{path::Path, process::Command};

use clnames_codegen::{Project, read_tree, write_tree};
use conformance::{Run, write};
use serde_json::json;

use crate::{
    programs::Programs,
    sandbox::{Folder, Sandbox},
};

const PIN: &str = "headers/upstream.toml";
const LICENCE: &str = "headers/khronos/LICENSE-OpenCL-Headers";
const TAG: &str = "v2030.01.01";
const CONDA: &str = "conda = \"2030.01.01\"";

/// A sandbox in which OpenCL-Headers must be fetched again.
struct Unvendored {
    sandbox: Sandbox,
    programs: Programs,
    /// A repository with the pinned headers at `TAG`.
    upstream: Folder,
}

impl Unvendored {
    fn new() -> Self {
        let sandbox = Sandbox::miniature();
        let (programs, upstream) = (Programs::new(&sandbox), sandbox.headers("upstream"));
        upstream.write("LICENSE", "The licence in git");
        upstream.commit(Some(TAG));
        sandbox.checkout.remove("headers/khronos/CL");
        Self { sandbox, programs, upstream }
    }

    /// Pins `TAG` at `url`, with any `other_keys`. The hashes stay as they are.
    fn pin(&self, url: &str, other_keys: &str) {
        let pin = self.sandbox.checkout.read(PIN);
        let old = &pin[pin.find("[opencl]").unwrap()..pin.find("[opencl.sha256]").unwrap()];
        let new = format!("[opencl]\ngit = {url:?}\ntag = {TAG:?}\n{other_keys}\n");
        self.sandbox.checkout.replace(PIN, old, &new);
    }

    /// Adds a conda client that installs bzip2 too, and returns the include folder of its package.
    fn conda_package(&self, include: &str) -> Folder {
        for name in ["bzip2", "opencl-headers"] {
            let package = self.sandbox.path(name);
            write(package.join("info/licenses/LICENSE"), format!("The licence of {name}"));
            let record = json!({"name": name, "extracted_package_dir": package}).to_string();
            write(self.sandbox.path(&format!("environment/conda-meta/{name}.json")), record);
        }
        self.programs.conda(r#"cp -R environment "$prefix""#);
        let include = Folder(self.sandbox.path("opencl-headers").join(include));
        write_tree(&include.0.join("CL"), &read_tree(&self.upstream.0.join("CL")).unwrap())
            .unwrap();
        include
    }

    fn vendor(&self) -> Command {
        self.programs.xtask(&self.sandbox, &["vendor"])
    }

    #[track_caller]
    fn assert_vendored(&self, licence: &str) {
        let vendored = self.sandbox.checkout.0.join(Project::VENDORED);
        let headers = |include: &Path| read_tree(&include.join("CL")).unwrap();
        assert!(headers(&vendored) == headers(&self.sandbox.headers("pinned").0));
        assert_eq!(self.sandbox.checkout.read(LICENCE), licence);
    }
}

#[test]
fn from_conda_it_takes_the_named_package_alone_in_the_layout_of_any_platform() {
    for include in ["include", "Library/include"] {
        let case = Unvendored::new();
        case.pin("file:///nowhere", CONDA);
        case.conda_package(include);
        case.vendor().ok();
        case.assert_vendored("The licence of opencl-headers");
    }
}

#[test]
fn when_conda_fails_or_has_other_files_it_says_so_and_uses_git() {
    let case = Unvendored::new();
    case.pin(&case.upstream.url(), CONDA);
    case.programs.conda("echo 'the channel is down' >&2; exit 1");
    case.vendor().run().exits(0).says(&["the channel is down", "trying the next source"]);
    case.assert_vendored("The licence in git");

    case.sandbox.checkout.remove("headers/khronos/CL");
    case.conda_package("include").append("CL/cl.h", "/* patched */");
    case.vendor().run().exits(0).says(&["cl.h has the SHA-256 hash", "trying the next source"]);
    case.assert_vendored("The licence in git");
}

#[test]
fn with_no_conda_version_it_takes_the_pinned_tag_from_git_and_refuses_another_hash() {
    let case = Unvendored::new();
    case.pin(&case.upstream.url(), "");
    case.conda_package("include");
    case.upstream.append("CL/cl.h", "/* later */");
    case.upstream.commit(Some("v2030.02.02"));
    case.vendor().ok();
    case.assert_vendored("The licence in git");

    case.sandbox.checkout.insert_after(PIN, "\"CL/cl_ext.h\" = \"", "00");
    let before = case.sandbox.snapshot();
    for command in ["vendor", "regen"] {
        let failed = case.programs.xtask(&case.sandbox, &[command]).run().exits(2);
        failed.says(&["cl_ext.h", "where the pin has 00", "help:"]);
        case.sandbox.assert_unchanged(&before);
    }
}

#[test]
fn git_fetches_with_the_hash_function_of_the_remote() {
    for (remote, default) in [("sha1", "sha256"), ("sha256", "sha1")] {
        let case = Unvendored::new();
        case.upstream.remove(".git");
        let mut init = Command::new("git");
        init.env_remove("GIT_DIR").env("GIT_DEFAULT_HASH", remote);
        init.arg("init").arg(&case.upstream.0).ok();
        case.upstream.commit(Some(TAG));
        case.pin(&case.upstream.url(), "");
        case.vendor().env("GIT_DEFAULT_HASH", default).ok();
        case.assert_vendored("The licence in git");
    }
}

#[test]
fn git_uses_the_configured_ssh_command() {
    let case = Unvendored::new();
    // It runs the server's side on this machine, and fails if OpenSSH would have been free to ask.
    let ssh = r#"[ "$SSH_ASKPASS_REQUIRE $SSH_ASKPASS" = "force false" ]; eval "git ${2#git-}""#;
    case.programs.add("own-ssh", ssh);
    let configuration = case.sandbox.path("gitconfig");
    write(&configuration, "[core]\nsshCommand = own-ssh\n[ssh]\nvariant = simple\n");
    case.pin(&format!("localhost:{}", case.upstream.as_str()), "");

    let mut vendor = case.vendor();
    vendor.env("GIT_CONFIG_GLOBAL", configuration).env("GIT_ALLOW_PROTOCOL", "ssh");
    vendor.env_remove("GIT_SSH_COMMAND").ok();
    case.assert_vendored("The licence in git");
}
