//! The GitHub workflows, and the one that the docs offer to other projects.

use std::fs;

use conformance::{Run, root, tool};

#[test]
fn actionlint_accepts_every_workflow() {
    let files = fs::read_dir(root().join(".github/workflows")).unwrap();
    let mut workflows: Vec<_> =
        files.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    let docs = fs::read_to_string(root().join("docs/updating.md")).unwrap();
    workflows
        .extend(docs.split("```").filter_map(|block| block.strip_prefix("yaml")).map(String::from));

    assert_eq!(workflows.len(), 3);
    for workflow in workflows {
        tool("actionlint").arg("-").feed(workflow.as_bytes()).exits(0);
    }
}
