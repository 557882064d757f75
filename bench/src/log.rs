//! `clnames log` against `grep`, and the look-up of a pasted line.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
    process::Command,
};

use conformance::Run;

use crate::{
    listing::clnames,
    measure::{Figure, bound, compare, race, silently},
};

const LOG_BYTES: usize = 100_000_000;
/// The size of a log that has nothing but errors, and of each long line in one.
const ERRORS_BYTES: usize = 6_000_000;
const LONG_LINE_BYTES: usize = 60_000;
const LINES_PER_ERROR: usize = 1_000;
const ERROR: &str = "worker 3: clEnqueueReadBuffer(queue, result, CL_TRUE) failed with error -5";

/// Some of these mention OpenCL or have negative numbers, as the lines of a real log do.
const ORDINARY_LINES: [&str; 8] = [
    "INFO  scheduler: job 4711 moved to the ready queue after 12 ms",
    "DEBUG [opencl_create_kernel] loaded kernel blur (169) for device 0",
    "INFO  solver: step 81230, energy = -12345.678, temperature = 299.8 K",
    "DEBUG cache: miss for tiles/12/2044/1361.png, reading 65536 bytes",
    "INFO  generate: context = 512, batch = 512, predict = -1, keep = 0",
    "TRACE clSetKernelArg(row_filter, arg_index=9, size=4, value=-5) -> CL_SUCCESS",
    "WARN  pool: connection closed by the peer, trying again in 5 s",
    "INFO  device 0: 2047/15958 MB allocated, 61 C, 1835 MHz, 98% busy",
];

pub fn run(scratch: &Path) {
    let [pasted] = race(200, [&mut || silently(clnames().arg(ERROR))]);
    bound("`clnames` with a pasted line", pasted, Figure::Seconds(0.005));

    let log = scratch.join("big.log");
    let errors = write_log(&log);
    let mut ours = || {
        let summary = clnames().args(["log", "--summary"]).arg(&log).ok();
        assert!(summary.contains(&format!(": {errors} times")), "{summary}");
    };
    // The output goes to a pipe, because grep stops at its first match if it goes to /dev/null.
    let mut grep = || {
        let pattern = "opencl|cl_|cl[a-z]+ (failed|error)";
        Command::new("grep").env("LC_ALL", "C").args(["-ciE", pattern]).arg(&log).ok();
    };
    let [ours, grep] = race(5, [&mut ours, &mut grep]);
    compare("`log --summary` on 100 MB", ours, ("`grep -ciE`", grep), 3.0);

    let (long_log, short_log) = (scratch.join("long-lines.log"), scratch.join("short-lines.log"));
    let errors_per_long_line = LONG_LINE_BYTES / (ERROR.len() + 1);
    let long_line = vec![ERROR; errors_per_long_line].join(";") + "\n";
    let long_lines = long_line.repeat(ERRORS_BYTES / LONG_LINE_BYTES);
    fs::write(&long_log, &long_lines).unwrap();
    fs::write(&short_log, long_lines.replace(';', "\n")).unwrap();
    let summarise = |log: &Path| {
        let summary = clnames().args(["log", "--summary"]).arg(log).ok();
        assert!(summary.starts_with("CL_OUT_OF_RESOURCES"), "{summary}");
    };
    let [long, short] = race(5, [&mut || summarise(&long_log), &mut || summarise(&short_log)]);
    compare(
        "`log --summary` on 6 MB of errors, in lines of 60 KB",
        long,
        ("one a line", short),
        2.0,
    );
}

/// Writes a log of at least `LOG_BYTES`, and returns the number of errors in it.
fn write_log(path: &Path) -> usize {
    let mut file = BufWriter::new(File::create(path).unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    let (mut bytes, mut errors) = (0, 0);
    while bytes < LOG_BYTES {
        let ordinary =
            (1..LINES_PER_ERROR).map(|_| ORDINARY_LINES[random.usize(..ORDINARY_LINES.len())]);
        for message in ordinary.chain([ERROR]) {
            let line =
                format!("2026-05-24 11:41:{:02}.{:03} {message}\n", errors % 60, bytes % 1000);
            file.write_all(line.as_bytes()).unwrap();
            bytes += line.len();
        }
        errors += 1;
    }
    file.flush().unwrap();
    errors
}
