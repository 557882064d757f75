//! `build.rs`, with and without the `bindgen` feature.

use std::path::Path;

use clnames_codegen::read_tree;
use conformance::Run;
use serde_json::Value;

use crate::{
    dependent::Dependent,
    sandbox::{LAST_CORE_ERROR, Sandbox},
};

const EMPTY_MAIN: &str = "fn main() {}";

#[test]
fn it_writes_the_committed_bytes_under_out_dir_and_reruns_only_on_a_change() {
    let sandbox = Sandbox::new();
    let (dependent, before) =
        (Dependent::by_path(&sandbox, "same-bytes", &["bindgen"], EMPTY_MAIN), sandbox.snapshot());
    let messages = dependent.cargo(&["build", "--message-format=json"]).ok();
    let mut messages = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let script = messages
        .find(|it| {
            it["out_dir"].is_string() && it["package_id"].as_str().unwrap().contains("#clnames@")
        })
        .unwrap();

    let generated =
        read_tree(&Path::new(script["out_dir"].as_str().unwrap()).join("generated")).unwrap();
    assert!(generated == read_tree(&sandbox.checkout.0.join("src/generated")).unwrap());
    sandbox.assert_unchanged(&before);

    let reruns =
        || dependent.cargo(&["build"]).run().exits(0).stderr.contains("Compiling clnames v");
    sandbox.checkout.append("headers/README.md", "No input.");
    assert!(!reruns());
    sandbox.checkout.append("headers/descriptions.toml", "# An input.\n");
    assert!(reruns());

    sandbox.checkout.append("headers/khronos/CL/cl.h", "/* edited */");
    dependent
        .cargo(&["build"])
        .run()
        .exits(101)
        .says(&["cl.h has the SHA-256 hash", "cargo xtask vendor"]);
}

#[test]
fn names_added_to_other_headers_appear_as_variants() {
    let sandbox = Sandbox::new();
    let headers = sandbox.headers("other headers");
    headers.insert_after("CL/cl.h", LAST_CORE_ERROR, "#define CL_BRAND_NEW -900\n");
    headers.add_composite_type("Interface", 7);
    let main = r#"fn main() {
        let (status, tag) = (clnames::Status::BrandNew, clnames::debuginfo::opencl100::CompositeType::Interface);
        println!("{} {:?} {}", status.raw(), status.description(), tag.raw());
    }"#;
    let mut run = Dependent::by_path(&sandbox, "new-names", &["bindgen"], main).cargo(&["run"]);
    run.env("CLNAMES_OPENCL_HEADERS", &headers.0).env("CLNAMES_SPIRV_HEADERS", &headers.0);
    assert_eq!(run.ok(), "-900 None 7\n");

    headers.redefine("CL/cl.h", "CL_BRAND_NEW", Some("-901"));
    assert_eq!(run.ok(), "-901 None 7\n");
    run.env_remove("CLNAMES_OPENCL_HEADERS").run().exits(101).says(&["BrandNew"]);
}

#[test]
fn without_the_feature_a_moved_pin_stops_the_build() {
    let sandbox = Sandbox::new();
    sandbox.checkout.insert_after("headers/upstream.toml", "tag = \"", "other-");
    let dependent = Dependent::by_path(&sandbox, "moved-pin", &[], EMPTY_MAIN);
    dependent
        .cargo(&["build"])
        .run()
        .exits(101)
        .says(&["was not made from other-", "cargo xtask regen"]);
}
