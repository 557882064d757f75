//! `regen` and `regen --check`, which differ only in what they do with the same changes.

use std::fs;

use anyhow::{Result, bail};
use clnames_codegen::{Headers, Output, Project, Upstream};
use similar::TextDiff;

use crate::{
    Outcome,
    checkout::Checkout,
    journal::Changes,
    terminal::{print, say},
    tools, vendor,
};

pub const GENERATED: &str = "src/generated";

pub fn regen(checkout: &Checkout) -> Result<()> {
    tools::ensure_libclang(checkout)?;
    let _lock = checkout.lock()?;
    let project = checkout.project()?;
    let pinned = vendor::ensure(checkout, &project)?;

    let (output, changes) = generate(checkout, &project, pinned)?;
    if let Some(model) =
        output.models.iter().find(|model| model.release != project.pin.get(model.upstream).tag)
    {
        bail!(
            "{} names headers that are not the pinned ones, and {GENERATED} must match the pin\n\
             help: unset it, or pin those headers with `cargo xtask bump --{} FOLDER`",
            model.upstream.variable(),
            model.upstream.key()
        );
    }
    changes.apply(&checkout.root)?;
    say(format_args!(
        "{GENERATED} is up to date; {} of its {} files changed",
        changes.len(),
        output.files.len()
    ));
    Ok(())
}

pub fn check(checkout: &Checkout) -> Result<Outcome> {
    tools::ensure_libclang(checkout)?;
    let project = checkout.project()?;
    let get =
        |upstream| vendor::pinned(checkout, &project, upstream).map(|fetched| fetched.headers);
    let pinned = [get(Upstream::OpenCl)?, get(Upstream::Spirv)?];
    let (_, changes) = generate(checkout, &project, pinned)?;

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
fn generate(
    checkout: &Checkout,
    project: &Project,
    mut headers: [Headers; 2],
) -> Result<(Output, Changes)> {
    for headers in &mut headers {
        if let Some(selected) = project.selected(headers.upstream)? {
            say(format_args!(
                "reading {}, as {} says",
                selected.location,
                headers.upstream.variable()
            ));
            *headers = selected;
        }
    }
    let output = project.generate(&headers)?;
    output
        .models
        .iter()
        .flat_map(|model| &model.notes)
        .for_each(|note| say(format_args!("note: {note}")));
    let mut changes = Changes::default();
    changes.mirror(&checkout.root, GENERATED, &output.files)?;
    Ok((output, changes))
}
