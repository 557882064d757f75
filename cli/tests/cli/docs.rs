//! Runs each `$ ` line of the docs' `console` blocks, and expects the lines below it.

use std::{env, fs, path::Path, process::Command};

use conformance::{Run, root};

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_clnames")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    for page in ["README.md", "docs/cli.md"] {
        let text = fs::read_to_string(root().join(page)).unwrap();
        let blocks = text.split("```").filter_map(|block| block.strip_prefix("console"));
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            let printed = shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path)
                .current_dir(root())
                .run()
                .stdout;
            // The docs show a terminal, where long lines wrap, and name one release for any.
            let shown = shown.replace("v2025.06.13", clnames::OPENCL_HEADERS);
            assert!(
                printed.split_whitespace().eq(shown.split_whitespace()),
                "{page}: {command}\n{printed}"
            );
        }
    }
}
