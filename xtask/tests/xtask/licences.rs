//! Which licence and which tag are recorded with the headers, and what the packages declare.

use conformance::Run;

use crate::sandbox::Sandbox;

const VENDORED: &str = "headers/khronos/LICENSE-OpenCL-Headers";
const PIN: &str = "headers/upstream.toml";

#[test]
fn a_folder_gives_its_licence_and_its_tag_only_if_it_is_the_khronos_repository() {
    let sandbox = Sandbox::miniature();
    let (checkout, folder) = (&sandbox.checkout, sandbox.headers("project"));
    let licence = checkout.read(VENDORED);
    folder.append("CL/cl.h", "/* changed */\n");
    folder.write("LICENSE", "Another licence");
    folder.write("README.md", "# A project that uses OpenCL\n");
    // This tag even has the form that Khronos uses.
    folder.commit(Some("v2030.01.01"));
    sandbox.xtask(&["bump", "--opencl", folder.as_str()]).ok();
    assert_eq!(checkout.read(VENDORED), licence);
    assert!(checkout.read(PIN).contains("tag = \"untagged-"));

    folder.write("README.md", "# OpenCL<sup>TM</sup> API Headers\r\n");
    folder.commit(Some("v2030.02.02"));
    sandbox.xtask(&["bump", "--opencl", folder.as_str()]).ok();
    assert_eq!(checkout.read(VENDORED), "Another licence");
    assert!(checkout.read(PIN).contains("tag = \"v2030.02.02\""));
}

#[test]
fn a_project_named_by_its_git_url_does_not_give_its_licence() {
    let sandbox = Sandbox::miniature();
    let (licence, project) = (sandbox.checkout.read(VENDORED), sandbox.headers("project"));
    project.write("LICENSE", "Another licence");
    project.commit(Some("v1.2.3"));
    sandbox.xtask(&["bump", "--opencl", &(project.url() + "#v1.2.3")]).ok();
    assert_eq!(sandbox.checkout.read(VENDORED), licence);
}

#[test]
fn package_fails_if_the_shipped_licences_are_not_the_declared_ones() {
    let sandbox = Sandbox::new();
    let checkout = &sandbox.checkout;
    let fails = |words: &[&str]| sandbox.xtask(&["package"]).run().exits(2).says(words);

    checkout.replace("cli/Cargo.toml", "license.workspace = true", "license = \"MIT\"");
    fails(&["cli/Cargo.toml: the `license` field", "set it to \"MIT OR Apache-2.0\""]);
    checkout.replace("cli/Cargo.toml", "license = \"MIT\"", "license.workspace = true");

    checkout.write(VENDORED, checkout.read("LICENSE-MIT"));
    fails(&["set it to \"(MIT OR Apache-2.0) AND MIT AND MIT\""]);

    checkout.write(VENDORED, "Another licence");
    fails(&[VENDORED, "is not a licence that Khronos is known to use"]);

    checkout.remove(VENDORED);
    fails(&[VENDORED, "is missing"]);
}
