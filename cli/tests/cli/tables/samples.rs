//! Tables for the tests, and ways to check them.

use std::{path::Path, process::Command};

use clnames::{Origin, Status};
use conformance::{Run, write};
use serde_json::Value;
use tempfile::TempDir;

use crate::clnames;

/// The core errors from -1 down, without some.
pub fn errors_without(lost: &[i32]) -> Vec<Status> {
    let is_kept =
        |it: &Status| matches!(it.origin(), Origin::Core(..)) && !lost.contains(&it.raw());
    (-999..0).rev().filter_map(Status::from_raw).filter(is_kept).collect()
}

/// One entry of a table. In the template, `{n}` is the code, `{abs}` its magnitude and `{hex}` its
/// bits. The other placeholders are spellings of the name.
pub fn entry(template: &str, name: &str, code: i32) -> String {
    let bare = &name["CL_".len()..];
    let camel: String =
        bare.split('_').map(|word| word[..1].to_owned() + &word[1..].to_lowercase()).collect();
    template
        .replace("{n}", &code.to_string())
        .replace("{abs}", &code.abs().to_string())
        .replace("{hex}", &format!("{code:#X}"))
        .replace("{NAME}", name)
        .replace("{BARE}", bare)
        .replace("{Camel}", &camel)
        .replace("{camel}", &(camel[..1].to_lowercase() + &camel[1..]))
        .replace("{lisp}", &bare.to_lowercase().replace('_', "-"))
        .replace("{phrase}", &bare.to_lowercase().replace('_', " "))
}

/// An entry for each core error but the lost ones.
pub fn entries(template: &str, lost: &[i32]) -> String {
    errors_without(lost).iter().map(|it| entry(template, it.name(), it.raw())).collect()
}

/// The text with [`entries`] in place of each `«template»`.
pub fn table(text: &str, lost: &[i32]) -> String {
    let Some((before, rest)) = text.split_once('«') else { return text.into() };
    let (template, after) = rest.split_once('»').unwrap();
    [before, &entries(template, lost), &table(after, lost)].concat()
}

pub fn project(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write(folder.path().join(name), text);
    }
    folder
}

pub fn check_in(folder: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = clnames(&["check"]);
    command.args(arguments).current_dir(folder);
    command
}

/// Checks files, given by extension and text, in one run. Returns the JSON of each, or null.
pub fn reports(files: &[(&str, String)]) -> Vec<Value> {
    let name = |index: usize| format!("{index}.{}", files[index].0);
    let named: Vec<_> = (0..files.len()).map(|index| (name(index), &files[index].1)).collect();
    let folder = project(&named);
    let ran = check_in(&folder, &["--json"]).args((0..files.len()).map(name)).run();
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_default();
    let reported = report["files"].as_array().cloned().unwrap_or_default();
    let of_file = |index| reported.iter().find(|it| it["path"] == name(index)).cloned();
    (0..files.len()).map(|index| of_file(index).unwrap_or_default()).collect()
}

/// The value of `key` in each element of a list.
pub fn column(list: &Value, key: &str) -> Value {
    list.as_array().into_iter().flatten().map(|element| element[key].clone()).collect()
}
