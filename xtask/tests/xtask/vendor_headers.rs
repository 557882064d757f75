//! Headers that a vendor adds to `CL/`, and macros that are not integers.

use crate::sandbox::{Sandbox, changes};

fn notes(report: &serde_json::Value) -> Vec<&str> {
    report["notes"].as_array().unwrap().iter().map(|note| note.as_str().unwrap()).collect()
}

#[test]
fn a_header_that_clang_rejects_is_left_out_with_a_note() {
    let sandbox = Sandbox::miniature();
    let headers = sandbox.headers("new");
    headers.write("CL/cl_a_system.h", "#include <stdbool.h>\n#define CL_A -901\n");
    headers.write("CL/cl_b_comment.h", "/* Nothing here. */\n");
    headers.write("CL/cl_c_unclosed.h", "#define CL_C -903\nstruct unclosed {\n");
    headers.write("CL/cl_d_good.h", "#define CL_D -904\n");

    let report = sandbox.report(&["diff", "--opencl", "new"], 1);
    assert_eq!(changes(&report), ["added status CL_D null -904"]);
    let notes = notes(&report);
    assert_eq!(notes.len(), 3, "{notes:#?}");
    for (note, file) in notes.iter().zip(["cl_a_system.h", "cl_b_comment.h", "cl_c_unclosed.h"]) {
        assert!(
            note.starts_with(&format!("CL/{file} is left out")) && note.contains("headers/shims"),
            "{note}"
        );
    }
}

#[test]
fn each_macro_that_is_no_integer_is_left_out_and_spares_its_neighbours() {
    let sandbox = Sandbox::miniature();
    let bodies = ["UNDEFINED", "((void *)0)", "(struct s {", "}", "{ 1, 2 }", "1; 2", "int", "1 +"];
    let mut header = String::new();
    for (number, body) in bodies.iter().cycle().take(200).enumerate() {
        header += &format!(
            "#define CL_BAD_{number} {body}\n#define CL_GOOD_{number} -{}\n",
            2000 + number
        );
    }
    sandbox.headers("new").write("CL/cl_vendor.h", header);

    let report = sandbox.report(&["diff", "--opencl", "new"], 1);
    let (changes, notes) = (changes(&report), notes(&report));
    assert!(
        changes.len() == 200 && changes.iter().all(|it| it.contains("CL_GOOD_")),
        "{changes:#?}"
    );
    assert!(notes.len() == 200 && notes.iter().all(|it| it.contains("CL_BAD_")), "{notes:#?}");
}
