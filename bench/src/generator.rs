//! The generator, on the pinned headers and on ten times as many macros.

use std::{fmt::Write, fs, path::Path, process::Command};

use conformance::{Run, root, write};

use crate::measure::{Figure, bound, compare, race, silently};

pub fn run(xtask: &Path, scratch: &Path) {
    // A copy of the inputs and outputs, so that the larger headers can be pinned.
    let copy = scratch.join("checkout");
    fs::create_dir_all(copy.join(".tools")).unwrap();
    Command::new("cp")
        .arg("-R")
        .args(["headers", "src"].map(|name| root().join(name)))
        .arg(&copy)
        .ok();
    Command::new("ln").arg("-s").arg(root().join(".tools/libclang")).arg(copy.join(".tools")).ok();
    let xtask_in = |checkout: &Path, arguments: &[&str]| {
        let mut command = Command::new(xtask);
        command.args(arguments).env("CARGO_MANIFEST_DIR", checkout.join("xtask"));
        command
    };

    let larger = scratch.join("larger");
    Command::new("cp").arg("-R").arg(root().join("headers/khronos")).arg(&larger).ok();
    write(
        larger.join("CL/cl_more.h"),
        more_macros(9 * (clnames::cl::constants().len() + clnames::Status::ALL.len())),
    );
    silently(xtask_in(&copy, &["bump", "--opencl"]).arg(larger));

    let vendored = root().join("headers/khronos");
    let [regen, tenfold, diff] = race(
        3,
        [
            &mut || silently(&mut xtask_in(root(), &["regen"])),
            &mut || silently(&mut xtask_in(&copy, &["regen"])),
            &mut || {
                silently(
                    xtask_in(root(), &["diff", "--opencl"])
                        .arg(&vendored)
                        .arg("--spirv")
                        .arg(&vendored),
                )
            },
        ],
    );
    bound("`regen`", regen, Figure::Seconds(3.0));
    compare("`regen`, ten times the macros", tenfold, ("the pinned headers", regen), 10.0);
    bound("`diff`, both projects from a folder", diff, Figure::Seconds(5.0));
}

/// Extensions of twenty macros each, two of them errors.
fn more_macros(count: usize) -> String {
    let mut header = String::new();
    for number in 0..count {
        match number % 20 {
            0 => writeln!(header, "\n#define cl_more_extension{number} 1\n\n/* Error codes */"),
            2 => writeln!(header, "\n/* cl_device_info */"),
            _ => Ok(()),
        }
        .and_then(|()| writeln!(header, "#define CL_MORE_N{number} {:#X}", 0x1_0000 + number))
        .unwrap();
    }
    header
}
