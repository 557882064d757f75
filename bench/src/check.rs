//! `clnames check` on a large project, against `grep -r`, and on ten times the tables.

use std::{path::Path, process::Command};

use clnames::{Member, Status, cl::DeviceInfo};
use conformance::{Run, write};

use crate::{
    listing::clnames,
    measure::{compare, race},
};

const FILES: usize = 5_000;
const FUNCTIONS_OF_FILE: usize = 100;
/// One file in this many calls OpenCL, and so has to be read closely.
const FILES_PER_CALLER: usize = 50;

const TABLES: usize = 50;

const FUNCTION: &str = "\
/* Adds up the weights of the tiles that are still to be drawn. */
static double weight_NUMBER(const struct tile *tiles, size_t count) {
    double total = 0;
    for (size_t i = 0; i < count; i++) total += tiles[i].is_drawn ? 0 : tiles[i].weight;
    return total;
}
";

const CALLER: &str = "\
static int upload_NUMBER(cl_command_queue queue, cl_mem buffer, const void *data, size_t size) {
    cl_int error = clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, size, data, 0, NULL, NULL);
    if (error != CL_SUCCESS) report(\"the upload failed\", error);
    return error;
}
";

pub fn run(scratch: &Path) {
    large_project(scratch);
    many_tables(scratch);
}

fn large_project(scratch: &Path) {
    let project = scratch.join("project");
    for file in 0..FILES {
        let function = if file % FILES_PER_CALLER == 0 { CALLER } else { FUNCTION };
        let numbered = |number: usize| function.replace("NUMBER", &number.to_string());
        let text: String = (0..FUNCTIONS_OF_FILE).map(numbered).collect();
        write(project.join(format!("part{}/{file}.c", file / 100)), text);
    }
    write(project.join("errors.h"), clnames().args(["export", "c"]).ok());

    let mut ours = || {
        let report = clnames().arg("check").arg(&project).ok();
        assert!(report.contains(": right"), "{report}");
    };
    let mut grep = || {
        Command::new("grep").env("LC_ALL", "C").args(["-rc", "CL_INVALID_"]).arg(&project).ok();
    };
    let [ours, grep] = race(5, [&mut ours, &mut grep]);
    compare("`check` on a folder of 5,000 files, 130 MB", ours, ("`grep -r`", grep), 4.0);
}

/// One file with many switches that each lack an error, and many enums of constants.
fn many_tables(scratch: &Path) {
    let lacking = Status::ALL.iter().filter(|&&status| status != Status::InvalidSpecId);
    let arm = |status: &Status| format!("    case {0}: return \"{0}\";\n", status.name());
    let arms: String = lacking.map(arm).collect();
    let member = |it: &Member| format!("    k{} = {},\n", &it.name()["CL".len()..], it.value());
    let members: String = DeviceInfo::type_info().members().iter().map(member).collect();
    let text = format!("name(int e) {{\n  switch (e) {{\n{arms}  }}\n}}\nenum {{\n{members}}};\n");
    let [small, large] = [TABLES, 10 * TABLES].map(|count| {
        let path = scratch.join(format!("{count} tables.c"));
        write(&path, text.repeat(count));
        path
    });

    for (options, code) in [(&["check"][..], 1), (&["check", "--patch"], 0)] {
        let check = |path| _ = clnames().args(options).arg(path).run().exits(code);
        let [small, large] = race(3, [&mut || check(&small), &mut || check(&large)]);
        let measure = format!("`{}` on 500 switches and 500 enums", options.join(" "));
        compare(&measure, large, ("a tenth of them", small), 12.0);
    }
}
