//! Measures the `clnames` command as a whole process, and compares it with `spirv-dis`.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use clnames::spirv::{Context, Module, Site};
use conformance::{Run, root, set_up, tool, write};

use crate::measure::{Figure, bound, compare, race, silently};

/// This many kernels give a module of 20 MB.
const KERNELS: usize = 4_900;
const HEADER_BYTES: usize = 20;

/// The release build of the command, which [`run`] makes.
pub fn clnames() -> Command {
    Command::new(root().join("target/release/clnames"))
}

pub fn run(scratch: &Path) {
    let target = root().join("target");
    let mut build = Command::new(env!("CARGO"));
    silently(
        build
            .current_dir(root())
            .args(["build", "--release", "--package=clnames-cli", "--target-dir"])
            .arg(&target),
    );
    let list = |module: &Path| {
        let mut command = clnames();
        command.args(["debuginfo", "list"]).arg(module);
        command
    };

    let [number, typo] = race(
        200,
        [&mut || silently(clnames().arg("-30")), &mut || {
            drop(clnames().arg("invalid_valu").output())
        }],
    );
    bound("`clnames -30`", number, Figure::Seconds(0.005));
    bound("`clnames` with a misspelt name", typo, Figure::Seconds(0.005));

    let compiled = compile_kernels(scratch);
    let bytes = fs::read(&compiled).unwrap();
    let [debug_only, tenfold] = [1, 10].map(|times| {
        let path = scratch.join(format!("debug-{times}.spv"));
        write(&path, debug_instructions_alone(&bytes, times * bytes.len()));
        path
    });

    let size = |module: &Path| Figure::Bytes(fs::metadata(module).unwrap().len() as f64);
    let [_, debug_time] =
        [("a compiled module", &compiled, 0.1), ("debug instructions alone", &debug_only, 0.143)]
            .map(|(what, module, most)| {
                let mut theirs = || silently(tool("spirv-dis").arg("--raw-id").arg(module));
                let [ours, theirs] = race(9, [&mut || silently(&mut list(module)), &mut theirs]);
                compare(
                    &format!("Listing {what}, {}", size(module)),
                    ours,
                    ("`spirv-dis`", theirs),
                    most,
                );
                ours
            });
    let [tenfold_time] = race(3, [&mut || silently(&mut list(&tenfold))]);
    compare("Listing ten times as many", tenfold_time, ("the row above", debug_time), 12.0);
    for module in [&compiled, &tenfold] {
        compare(
            "Peak memory of a listing",
            peak_memory(&mut list(module)),
            ("the file", size(module)),
            1.5,
        );
    }

    let walk = |module: &Path| {
        let mut command = clnames();
        command.args(["debuginfo", "walk"]).arg(module);
        command
    };
    let copies = scratch.join("kernels-10.spv");
    write(&copies, renumbered_copies(&compiled, 10));
    let mut disassemble = || silently(tool("spirv-dis").arg("--raw-id").arg(&compiled));
    let [walk_time, tenfold_time, theirs] = race(
        3,
        [
            &mut || silently(&mut walk(&compiled)),
            &mut || silently(&mut walk(&copies)),
            &mut disassemble,
        ],
    );
    let what = format!("Walking a compiled module, {}", size(&compiled));
    compare(&what, walk_time, ("`spirv-dis`", theirs), 1.0);
    compare("Walking ten times as many kernels", tenfold_time, ("the row above", walk_time), 12.0);
    for module in [&compiled, &copies] {
        let file = ("the file", size(module));
        compare("Peak memory of a walk", peak_memory(&mut walk(module)), file, 2.5);
    }

    let places = located_instructions(&bytes);
    let locate = |count: usize| {
        let mut command = clnames();
        let numbers: Vec<_> =
            places.iter().step_by(places.len() / count).take(count).map(usize::to_string).collect();
        command
            .args(["debuginfo", "locate"])
            .arg(&compiled)
            .args(["--instruction", &numbers.join(",")]);
        command
    };
    let [one, many, theirs] = race(
        5,
        [&mut || silently(&mut locate(1)), &mut || silently(&mut locate(10_000)), &mut disassemble],
    );
    compare("Locating one place in the compiled module", one, ("`spirv-dis`", theirs), 0.25);
    compare("Locating 10,000 places", many, ("the row above", one), 1.5);
    let file = ("the file", size(&compiled));
    compare("Peak memory of locating them", peak_memory(&mut locate(10_000)), file, 2.0);
}

/// The number of each instruction that has a source line.
fn located_instructions(bytes: &[u8]) -> Vec<usize> {
    let context = Context::new(&Module::parse(bytes).unwrap()).unwrap();
    let is_located = |site: &Site| site.frames()[0].location.line.is_some();
    context.sites().filter(is_located).map(|site| site.number()).collect()
}

fn compile_kernels(scratch: &Path) -> PathBuf {
    let kernel = fs::read_to_string(conformance::module("basic.cl")).unwrap();
    let numbered = |number| {
        let names = ["real", "Point", "sq", "norm"].into_iter();
        names.fold(kernel.clone(), |source, name| source.replace(name, &format!("{name}{number}")))
    };
    write(scratch.join("kernels.cl"), (0..KERNELS).map(numbered).collect::<String>());

    let mut clang = Command::new(set_up(".tools/bench/bin/clang-15"));
    clang.current_dir(scratch).args([
        "-c",
        "-target",
        "spir64",
        "-cl-std=CL2.0",
        "-emit-llvm",
        "-g",
        "-O0",
    ]);
    clang.args(["-Xclang", "-no-opaque-pointers", "kernels.cl", "-o", "kernels.bc"]).ok();
    Command::new(set_up(".tools/bench/bin/llvm-spirv-15"))
        .current_dir(scratch)
        .args(["kernels.bc", "-o", "kernels.spv"])
        .ok();
    scratch.join("kernels.spv")
}

/// A module of `size` bytes that repeats the debug instructions of `compiled` under new ids.
fn debug_instructions_alone(compiled: &[u8], size: usize) -> Vec<u8> {
    let module = Module::parse(compiled).unwrap();
    let mut bytes = conformance::assemble("%1 = OpExtInstImport \"OpenCL.DebugInfo.100\"").unwrap();
    for (line, id) in module.debug_instructions().cycle().zip(10..) {
        if bytes.len() >= size {
            bytes[HEADER_BYTES - 8..][..4].copy_from_slice(&u32::to_le_bytes(id));
            break;
        }
        let words = line.instruction().words();
        let prefix = [(4 + words.len() as u32) << 16 | 12, 2, id, 1];
        bytes.extend(prefix.into_iter().chain(words).flat_map(u32::to_le_bytes));
    }
    bytes
}

/// A module that holds `compiled` several times over, each time with other ids. It is no longer
/// valid, since its sections repeat, but to compile as many kernels would take many minutes.
fn renumbered_copies(compiled: &Path, times: usize) -> Vec<u8> {
    let text =
        tool("spirv-dis").args(["--raw-id", "--no-indent", "--no-header"]).arg(compiled).ok();
    // No string of the kernels has a `%`. The assembler gives each new name a number.
    let copies = (0..times).map(|copy| text.replace('%', &format!("%c{copy}_")));
    conformance::assemble(&copies.collect::<String>()).unwrap()
}

/// The peak resident memory that Linux reports, read while the command still has output to write.
fn peak_memory(command: &mut Command) -> Figure {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut peak_kib = None;
    for _ in BufReader::new(child.stdout.take().unwrap()).split(b'\n').step_by(1_000) {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mark = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
        });
        peak_kib = mark.or(peak_kib);
    }
    assert!(child.wait().unwrap().success());
    Figure::Bytes(peak_kib.unwrap() * 1024.0)
}
