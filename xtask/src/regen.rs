//! `regen` and `regen --check`, which differ only in what they do with the same changes.

use std::fs;

use anyhow::{Result, bail};
use clnames_codegen::{Headers, Layout, Output, Project, Reading};
use similar::TextDiff;

use crate::{
    Outcome,
    checkout::Checkout,
    journal::Changes,
    terminal::{print, say},
    vendor,
};

pub const GENERATED: &str = "src/generated";

pub fn regen(checkout: &Checkout) -> Result<()> {
    let _lock = checkout.lock()?;
    let project = checkout.project()?;
    let pinned = vendor::ensure(checkout, &project)?;

    let readings = read(&project, pinned)?;
    let (output, changes) = generate(checkout, &project, &readings)?;
    if let Some(other) =
        readings.iter().find(|reading| reading.release != project.pin.get(reading.layout).tag)
    {
        bail!(
            "{} names headers that are not the pinned ones, and {GENERATED} must match the pin\n\
             help: unset it, or pin those headers with `cargo xtask bump --{} FOLDER`",
            other.layout.variable,
            other.layout.repository.key()
        );
    }
    changes.apply(&checkout.root)?;
    say(format_args!(
        "{GENERATED} is up to date; {} of its {} files changed",
        changes.len(),
        output.generated.len()
    ));
    Ok(())
}

pub fn check(checkout: &Checkout) -> Result<Outcome> {
    let project = checkout.project()?;
    let mut pinned = Vec::new();
    for layout in Layout::ALL {
        pinned.push(vendor::pinned(checkout, &project, layout)?.headers);
    }
    let (_, changes) = generate(checkout, &project, &read(&project, pinned)?)?;

    for path in changes.write.keys().chain(&changes.remove) {
        let (old, new) = (fs::read(checkout.root.join(path)).ok(), changes.write.get(path));
        let fault = match (&old, new) {
            (None, _) => "missing",
            (_, None) => "stray",
            _ => "stale",
        };
        let [old, new] = [old.as_ref(), new]
            .map(|bytes| String::from_utf8_lossy(bytes.map_or(&[], |bytes| bytes)));
        let diff = TextDiff::from_lines(&*old, &*new);
        print(&format!("{fault}: {path}\n{}", diff.unified_diff().header(path, path)))?;
    }
    if changes.len() == 0 {
        say(format_args!("{GENERATED} is up to date"));
        return Ok(Outcome::Clean);
    }
    say(format_args!(
        "error: {GENERATED} is out of date\nhelp: run `cargo xtask regen`, and commit the result"
    ));
    Ok(Outcome::Differs)
}

/// Reads the same headers as `build.rs` would.
fn read(project: &Project, pinned: Vec<Headers>) -> Result<Vec<Reading>> {
    let mut readings = Vec::new();
    for mut headers in pinned {
        if let Some(selected) = project.selected(headers.layout)? {
            say(format_args!("reading {}, as {} says", selected.label, headers.layout.variable));
            headers = selected;
        }
        readings.push(project.read(&headers, project.pin.release_of(&headers))?);
    }
    Ok(readings)
}

fn generate(
    checkout: &Checkout,
    project: &Project,
    readings: &[Reading],
) -> Result<(Output, Changes)> {
    let output = project.generate(readings)?;
    output.model.notes.iter().for_each(|note| say(format_args!("note: {note}")));
    let mut changes = Changes::default();
    changes.put(
        &checkout.root,
        output.data_files.iter().map(|(path, bytes)| (path.to_string(), bytes.clone())),
    );
    changes.mirror(&checkout.root, GENERATED, &output.generated)?;
    Ok((output, changes))
}
