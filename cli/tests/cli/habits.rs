use std::process::{Command, Stdio};

use conformance::Run;

use crate::clnames;

#[test]
fn version_help_and_completions() {
    clnames(&["--version"]).run().exits(0).says(&[clnames::OPENCL_HEADERS, clnames::SPIRV_HEADERS]);
    clnames(&["--help"]).run().exits(0).says(&["Examples:", "clnames -30"]);
    let script =
        clnames(&["completions", "bash"]).run().exits(0).says(&["debuginfo", "h-extract"]).stdout;
    Command::new("bash").arg("-n").feed(script.as_bytes()).exits(0);
}

#[test]
fn a_usage_error_exits_with_2() {
    for arguments in [
        &[][..],
        &["--json"],
        &["--nonsense"],
        &[""],
        &["list", "nonsense"],
        &["--as", "status", "list"],
        &["-30", "--json", "list"],
    ] {
        assert_eq!(clnames(arguments).run().exits(2).stdout, "", "{arguments:?}");
    }
    clnames(&[&"9".repeat(257)]).run().exits(2).says(&["limit of 256 bytes"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    // Each prints more than a pipe holds.
    for arguments in [&["export", "json"], &["list", "constants"]] {
        let mut child =
            clnames(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_pipe_gets_no_colour_and_no_control_character_from_an_argument() {
    let odd = "a\u{1b}]0;x\u{7}\u{9b}z";
    let option = format!("--{odd}");
    for arguments in [
        &["-30"][..],
        &[odd],
        &[odd, "--json"],
        &[&option],
        &["--as", odd, "1"],
        &["search", odd],
        &["debuginfo", "list", odd],
        &["debuginfo", "encode", odd],
        &["debuginfo", "decode", odd],
    ] {
        let ran = clnames(arguments).run();
        let all = ran.stdout + &ran.stderr;
        assert!(!all.is_empty() && !all.contains(|c: char| c.is_control() && c != '\n'), "{all:?}");
    }
}
