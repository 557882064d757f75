//! Writes a diff that `git apply` accepts.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use anyhow::Result;
use diffy::DiffOptions;

use super::sentences::printable;
use crate::{
    output::{self, Output},
    tables::File,
    text::input,
};

/// Prints what turns each of the old files into the new one.
pub fn print(out: &mut Output, old: &[File], new: &[File]) -> Result<()> {
    let here = env::current_dir()?.canonicalize()?;
    let mut changes = Vec::new();
    for (file, new) in old.iter().zip(new) {
        let Some((old, new)) = file.bytes().zip(new.bytes()).filter(|(old, new)| old != new) else {
            continue;
        };
        if input::is_stdin(&file.path) {
            output::say(
                "note",
                "standard input has no name for git; use `patch FILE` to apply the diff",
            );
        }
        changes.push((file.path.canonicalize().unwrap_or(here.join(&file.path)), old, new));
    }

    let folder = folder_of(&here, changes.iter().map(|(path, ..)| path));
    for (path, old, new) in &changes {
        let diff = unified(path.strip_prefix(folder).unwrap_or(path), old, new);
        if io::stdout().is_terminal() {
            let text = String::from_utf8_lossy(&diff);
            text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        } else {
            out.write_all(&diff)?;
        }
    }
    Ok(out.flush()?)
}

/// git takes no `..`, absolute path or link, so names start at the nearest folder that holds all
/// the files.
fn folder_of<'a, 'b>(here: &'a Path, paths: impl Iterator<Item = &'b PathBuf> + Clone) -> &'a Path {
    let holds_all = |folder: &&Path| paths.clone().all(|path| path.starts_with(folder));
    let folder = here.ancestors().find(holds_all).unwrap_or(here);
    if folder != here {
        // A canonical path on Windows has a prefix that its shells do not accept.
        let shown = folder.to_string_lossy();
        output::say(
            "note",
            format_args!("apply the diff in {}", shown.trim_start_matches(r"\\?\")),
        );
    }
    folder
}

fn unified(path: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
    let patch = DiffOptions::new().create_patch_bytes(old, new).to_bytes();
    // The first two lines of that have diffy's own names, which must be UTF-8.
    let hunks = patch.splitn(3, |&byte| byte == b'\n').last().unwrap_or_default();
    let header = format!("--- {}\n+++ {}\n", name("a/", path), name("b/", path));
    [header.as_bytes(), hunks].concat()
}

/// As git writes it: in quotes if it has unusual bytes, and with a tab after it if it has a space.
fn name(side: &str, path: &Path) -> String {
    let mut name = String::from(side);
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte {
            _ if char::from(byte) == MAIN_SEPARATOR => name.push('/'),
            b' '..=b'~' if byte != b'"' && byte != b'\\' => name.push(byte.into()),
            _ => name += &format!("\\{byte:03o}"),
        }
    }
    match () {
        () if name.contains('\\') => format!("\"{name}\""),
        () if name.contains(' ') => name + "\t",
        () => name,
    }
}
