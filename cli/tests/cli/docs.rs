//! Runs each `$ ` line in the `console` blocks of the documentation, and checks that it prints
//! the lines below it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use conformance::{Run, root};
use regex::Regex;

/// The README and every Markdown page in `docs/`.
fn pages() -> Vec<PathBuf> {
    let files = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<_> = files.filter(|path| path.extension() == Some("md".as_ref())).collect();
    pages.push(root().join("README.md"));
    pages
}

/// The command and the expected output of each example on a page.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```").filter_map(|block| block.strip_prefix("console"));
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap_or((example, "")))
}

/// What a shell command prints on stdout and stderr, with the built `clnames` on its path.
fn output_of(command: &str) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_clnames")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", path).current_dir(root());
    shell.run().stdout
}

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    // The docs show a terminal, where long lines wrap, and their release tags stand for any tag.
    let tag = Regex::new(r"(OpenCL-Headers|SPIRV-Headers|OpenCL-Docs) [!-~]*[0-9][!-~]*").unwrap();
    let comparable = |text: &str| {
        let words: Vec<_> = text.split_whitespace().collect();
        tag.replace_all(&words.join(" "), "$1").into_owned()
    };

    let (mut examples_run, mut mismatches) = (0, Vec::new());
    for page in pages() {
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let printed = output_of(command);
            if comparable(&printed) != comparable(shown) {
                mismatches.push(format!("{}:\n$ {command}\n{printed}", page.display()));
            }
            examples_run += 1;
        }
    }
    assert!(examples_run > 0, "the docs have no `console` block");
    assert!(mismatches.is_empty(), "these print something else:\n{}", mismatches.join("\n"));
}
