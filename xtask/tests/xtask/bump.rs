use conformance::Run;

use crate::sandbox::{LAST_FILTER_MODE, Sandbox};

#[test]
fn a_name_that_moves_and_then_goes_is_remembered_where_it_last_stood() {
    let sandbox = Sandbox::new();
    let upstream = sandbox.headers("upstream");
    upstream.redefine("CL/cl.h", "CL_FILTER_LINEAR", None);
    upstream.insert_after("CL/cl.h", "/* cl_sampler_info */\n", LAST_FILTER_MODE);
    for tag in ["v2030.01.01", "v2030.02.02"] {
        upstream.commit(Some(tag));
        sandbox.xtask(&["bump", "--opencl", &upstream.url()]).ok();
        upstream.write("CL/cl.h", upstream.read("CL/cl.h").replace(LAST_FILTER_MODE, ""));
    }
    let table = sandbox.checkout.read("src/generated/cl/table/retired.rs");
    let group = table.split("Group {").find(|group| group.contains("CL_FILTER_LINEAR")).unwrap();
    assert!(group.contains(r#"&["cl_sampler_info"]"#) && group.contains("v2030.02.02"), "{group}");
}

#[test]
fn a_failed_bump_changes_nothing() {
    let sandbox = Sandbox::new();
    let (headers, before) = (sandbox.headers("new"), sandbox.snapshot());
    headers.redefine("CL/cl.h", "CL_MAP_FAILURE", None);
    headers.append("spirv/unified1/DebugInfo.h", "#error broken\n");
    for spirv in ["new", "absent"] {
        sandbox.xtask(&["bump", "--opencl", "new", "--spirv", spirv]).run().exits(2);
        sandbox.assert_unchanged(&before);
    }
}
