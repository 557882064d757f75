//! `bump`: pins other releases, regenerates the tables, and reports what changed.

use anyhow::Result;
use clnames_codegen::{HeaderLayout, Headers, Pinned, Project, Release, Repository};

use crate::{
    changes::Changes,
    checkout::Checkout,
    drift::{self, Options, Releases},
    registry::expect_complete,
    report::Report,
    source::{Source, without_credentials},
    terminal::{print, say},
    vendor,
};

pub fn bump(checkout: &Checkout, options: &Options) -> Result<()> {
    let _lock = checkout.lock()?;
    let project = checkout.project()?;
    let mut report = Report::with_advice();
    let mut pin = project.pin.clone();
    let mut vendored = Changes::default();
    let (mut old_inputs, mut new_inputs) = (Vec::new(), Vec::new());

    for layout in HeaderLayout::ALL {
        let pinned = project.pin.get(layout);
        let releases = if let Some(source) = options.source(&project, layout.repository) {
            let releases = Releases::read(checkout, &project, layout, &source)?;
            let Releases { old, new, files } = &releases;
            report.compare_headers(&project, old, new)?;
            pin.set(layout, repin(pinned, source, &files.headers, &new.release));
            releases
        } else {
            let files = vendor::pinned(checkout, &project, layout)?;
            let parsed = project.read(&files.headers, pinned.tag.clone())?;
            Releases { old: parsed.clone(), new: parsed, files }
        };
        vendor::add_to_changes(checkout, &releases.files, &mut vendored)?;
        old_inputs.push(releases.old);
        new_inputs.push(releases.new);
    }
    let registry = match options.source(&project, Repository::OpenClDocs) {
        Some(source) => Some(drift::compare_docs(&project, &source, &mut report)?),
        None => project.registry.clone(),
    };
    if let Some((old, new)) = project.registry.as_ref().zip(registry.as_ref()) {
        expect_complete(old, new)?;
    }

    let output = project.bump(&old_inputs, &new_inputs, &pin, registry.as_ref())?;
    report.review(&output.model);
    let changes = Changes::for_output(&checkout.root, &output, vendored)?;
    // The report comes first, because it cannot be made again once the pin has moved.
    print(&report.render(options.format)?)?;
    changes.apply(&checkout.root)?;

    // git ignores the vendored headers, so it shows no change to them.
    let tracked = changes.iter().filter(|change| !change.path.starts_with(Project::VENDORED));
    say(format_args!("files changed: {}", tracked.count()));
    if HeaderLayout::ALL.iter().any(|layout| pin.get(layout).folder.is_some()) {
        say("note: the pin now names a folder on this machine; before you commit, bump from git \
             or conda-forge");
    }
    if registry.is_some_and(|registry| registry.tag.is_untagged()) {
        say("note: headers/registry.toml now names no release; before you commit, bump from git");
    }
    Ok(())
}

/// The pin for `headers`. If they are the pinned release, it keeps the other ways to get them.
fn repin(old: &Pinned, source: Source, headers: &Headers, tag: &Release) -> Pinned {
    let is_same = *tag == old.tag && headers.mismatch(&old.sha256).is_none();
    let mut new = old.clone();
    if !is_same {
        let sha256 = headers.hashes();
        new = Pinned { git: new.git, tag: tag.clone(), conda: None, folder: None, sha256 };
    }
    match source {
        Source::Folder(_) if is_same => new,
        Source::Folder(folder) => Pinned { folder: Some(folder), ..new },
        Source::Conda(version) => Pinned { conda: Some(version), folder: None, ..new },
        Source::Git { url, .. } => Pinned { git: without_credentials(&url), folder: None, ..new },
    }
}
