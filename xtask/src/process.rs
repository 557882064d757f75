//! Running other programs.

use std::{
    env,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::terminal::say;

/// The program of that name on PATH.
pub fn find(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&file))
        .find(|path| path.is_file())
}

/// Runs a command quietly and returns its stdout. If it fails, the error is what it said.
pub fn capture(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output().with_context(|| cannot_start(command))?;
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let said = if stderr.trim().is_empty() { &stdout } else { &stderr };
    ensure!(output.status.success(), "{}", said.trim().replace('\r', ""));
    Ok(stdout)
}

/// Runs a command in the open.
pub fn run(command: &mut Command) -> Result<()> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    say(format_args!("running {line}"));
    let status = command.status().with_context(|| cannot_start(command))?;
    ensure!(status.success(), "`{line}` failed; its output is above");
    Ok(())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}; install it and put it on PATH", command.get_program().display())
}
