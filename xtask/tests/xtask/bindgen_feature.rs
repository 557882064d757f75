//! `build.rs`, with and without the `bindgen` feature.

use std::path::Path;

use clnames_codegen::read_tree;
use conformance::Run;
use serde_json::Value;

use crate::{
    dependent::Dependent,
    sandbox::{Folder, Sandbox},
};

const EMPTY_MAIN: &str = "fn main() {}";

/// These share one dependent, because each new one compiles the generator again.
#[test]
fn with_the_feature() {
    let sandbox = Sandbox::miniature();
    sandbox.docs("docs").register("Error codes", "CL_ONLY_REGISTERED", "-902");
    sandbox.xtask(&["bump", "--docs", "docs"]).ok();
    let (dependent, checkout) =
        Dependent::on_copy(sandbox.with_library(), "generating", &["bindgen"], EMPTY_MAIN);
    // This gives libc the features that it has in xtask, so that xtask's build of bindgen fits.
    dependent.package.append("Cargo.toml", "[build-dependencies]\nlibc = \"0.2\"\n");
    it_writes_the_committed_bytes_under_out_dir(&checkout, &dependent);

    checkout.write("headers/README.md", "No input.");
    assert!(!dependent.cargo(&["build"]).run().exits(0).stderr.contains("Compiling clnames v"));

    it_follows_other_headers_and_the_data_files(&sandbox, &checkout, &dependent);

    checkout.append("headers/khronos/CL/cl.h", "/* edited */");
    let build = dependent.cargo(&["build"]).run();
    build.exits(101).says(&["cl.h has the SHA-256 hash", "cargo xtask vendor"]);

    // Like a git dependency, this has no headers. Without `debuginfo`, those of OpenCL are enough.
    checkout.remove("headers/khronos");
    dependent.package.write("src/main.rs", EMPTY_MAIN);
    let mut build = dependent.cargo(&["build"]);
    build.env("CLNAMES_OPENCL_HEADERS", sandbox.headers("include").0);
    build.run().exits(101).says(&["CLNAMES_SPIRV_HEADERS", "default-features = false"]);
    dependent.package.insert_after("Cargo.toml", "clnames = { ", "default-features = false, ");
    build.ok();
}

fn it_writes_the_committed_bytes_under_out_dir(checkout: &Folder, dependent: &Dependent) {
    let before = checkout.snapshot();
    let messages = dependent.cargo(&["build", "--message-format=json"]).ok();
    let mut messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let is_ours = |it: &Value| {
        it["out_dir"].is_string() && it["package_id"].as_str().unwrap().contains("#clnames@")
    };
    let script = messages.find(is_ours).unwrap();

    let generated = read_tree(&Path::new(script["out_dir"].as_str().unwrap()).join("generated"));
    assert!(generated.unwrap() == read_tree(&checkout.0.join("src/generated")).unwrap());
    assert!(checkout.snapshot() == before);
}

fn it_follows_other_headers_and_the_data_files(
    sandbox: &Sandbox,
    checkout: &Folder,
    dependent: &Dependent,
) {
    let headers = sandbox.headers("other headers");
    headers.add_status("CL_BRAND_NEW", -900);
    headers.add_composite_type("Interface", 7);
    headers.write("CL/cl_vendor.h", "#define CL_OF_NO_TYPE 0x4444\n");
    let main = r#"fn main() {
        let (status, tag) = (clnames::Status::BrandNew, clnames::debuginfo::opencl100::CompositeType::Interface);
        let from_registry = clnames::Status::ALL.iter().any(|it| !it.is_in_headers());
        println!("{} {:?} {} {from_registry}", status.raw(), status.description(), tag.raw());
    }"#;
    dependent.package.write("src/main.rs", main);
    let mut run = dependent.cargo(&["run"]);
    run.env("CLNAMES_OPENCL_HEADERS", &headers.0).env("CLNAMES_SPIRV_HEADERS", &headers.0);
    let ran = run.run().exits(0);
    assert!(
        ran.stdout == "-900 None 7 false\n" && !ran.stderr.contains("warning: clnames@"),
        "{ran:#?}"
    );

    headers.redefine("CL/cl.h", "CL_BRAND_NEW", Some("-901"));
    assert_eq!(run.ok(), "-901 None 7 false\n");

    checkout.write("headers/descriptions.toml", "not TOML");
    run.run().exits(101).says(&["headers/descriptions.toml"]);
    checkout.write("headers/descriptions.toml", sandbox.checkout.read("headers/descriptions.toml"));
}

#[test]
fn without_the_feature_a_moved_pin_stops_the_build_and_a_missing_one_does_not() {
    let sandbox = Sandbox::miniature();
    sandbox.checkout.insert_after("headers/upstream.toml", "tag = \"", "other-");
    let (dependent, checkout) =
        Dependent::on_copy(sandbox.with_library(), "moved-pin", &[], EMPTY_MAIN);
    // The last run of this test ended without a pin, so cargo is not watching that file.
    checkout.append("src/generated/mod.rs", "");
    let build = || dependent.cargo(&["build"]).run();
    build().exits(101).says(&["was not made from other-", "cargo xtask regen"]);

    // A distribution may strip the folder.
    checkout.remove("headers");
    build().exits(0);
    assert!(!build().exits(0).stderr.contains("Compiling"));
}
