//! `regen` and `regen --check`. Both work out the same changes: one makes them, one prints them.

use std::fs;

use anyhow::Result;
use clnames_codegen::{HeaderLayout, Headers, Project};
use diffy::DiffOptions;

use crate::{
    Outcome,
    changes::{Change, Changes, GENERATED},
    checkout::Checkout,
    terminal::{print, say},
    vendor,
};

pub fn regen(checkout: &Checkout) -> Result<()> {
    let _lock = checkout.lock()?;
    let project = checkout.project()?;
    let changes = generate(checkout, &project, &vendor::ensure(checkout, &project)?)?;
    changes.apply(&checkout.root)?;
    say(format_args!("{GENERATED} is up to date; files changed: {}", changes.len()));
    Ok(())
}

pub fn check(checkout: &Checkout) -> Result<Outcome> {
    let _lock = checkout.lock_for_reading()?;
    let project = checkout.project()?;
    let mut headers = Vec::new();
    for layout in HeaderLayout::ALL {
        headers.push(vendor::pinned(checkout, &project, layout)?.headers);
    }
    let changes = generate(checkout, &project, &headers)?;
    if changes.len() == 0 {
        say(format_args!("{GENERATED} is up to date"));
        return Ok(Outcome::Clean);
    }
    for change in changes.iter() {
        print(&describe(checkout, change))?;
    }
    say("error: the generated files are out of date\n\
         help: run `cargo xtask regen`, and commit the result");
    Ok(Outcome::Differs)
}

fn generate(checkout: &Checkout, project: &Project, pinned: &[Headers]) -> Result<Changes> {
    let mut inputs = Vec::new();
    for headers in pinned {
        inputs.push(project.read(headers, project.pin.get(headers.layout).tag.clone())?);
    }
    let output = project.generate(&inputs)?;
    for note in &output.model.notes {
        say(format_args!("note: {note}"));
    }
    Changes::for_output(&checkout.root, &output, Changes::default())
}

/// What is wrong with a file, and the unified diff that corrects it.
fn describe(checkout: &Checkout, Change { path, contents }: &Change) -> String {
    let on_disk = fs::read(checkout.root.join(path)).ok();
    let fault = match (&on_disk, contents) {
        (None, _) => "missing",
        (_, None) => "stray",
        _ => "stale",
    };
    let old = String::from_utf8_lossy(on_disk.as_deref().unwrap_or_default());
    let new = String::from_utf8_lossy(contents.as_deref().unwrap_or_default());
    let mut options = DiffOptions::new();
    options.set_original_filename(path.clone()).set_modified_filename(path.clone());
    format!("{fault}: {path}\n{}", options.create_patch(&old, &new))
}
