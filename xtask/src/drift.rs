//! `diff` and `bump`: the pinned headers against others.

use anyhow::Result;
use clnames_codegen::{Layout, Pin, Pinned, Release, Repository};

use crate::{
    Outcome,
    changes::Changes,
    checkout::Checkout,
    report::{Format, Report},
    source::{Fetched, Source, without_credentials},
    terminal::{print, say},
    vendor,
};

#[derive(clap::Args)]
#[command(after_help = "\
SRC is a folder, conda:VERSION, or a git URL with an optional #REF (default: its newest release tag).
With neither option, both projects come from the git URLs in headers/upstream.toml.")]
pub struct Options {
    /// Where to take OpenCL-Headers from
    #[arg(long, value_name = "SRC")]
    opencl: Option<Source>,
    /// Where to take SPIRV-Headers from
    #[arg(long, value_name = "SRC")]
    spirv: Option<Source>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

impl Options {
    /// Where to look for one project, if at all.
    fn source(&self, pin: &Pin, layout: &Layout) -> Option<Source> {
        match (layout.repository, &self.opencl, &self.spirv) {
            (_, None, None) => {
                Some(Source::Git { url: pin.get(layout).git.clone(), reference: None })
            }
            (Repository::OpenClHeaders, source, _) | (_, _, source) => source.clone(),
        }
    }
}

pub fn diff(checkout: &Checkout, options: &Options) -> Result<Outcome> {
    let _lock = checkout.lock_for_reading()?;
    let project = checkout.project()?;
    let mut report = Report::default();
    for layout in Layout::ALL {
        let Some(source) = options.source(&project.pin, layout) else { continue };
        let new = source.fetch(layout)?;
        let old = vendor::pinned(checkout, &project, layout)?;
        let old = project.read(&old.headers, project.pin.get(layout).tag.clone())?;
        let new = project.read(&new.headers, release(&project.pin, &new))?;
        report.add(&project, &old, &new)?;
    }
    print(&report.render(options.format)?)?;
    Ok(if report.has_drift() { Outcome::Differs } else { Outcome::Clean })
}

pub fn bump(checkout: &Checkout, options: &Options) -> Result<()> {
    let _lock = checkout.lock()?;
    let project = checkout.project()?;
    let (mut pin, mut changes) = (project.pin.clone(), Changes::default());
    let (mut old_readings, mut new_readings) = (Vec::new(), Vec::new());
    let mut report = Report::default();
    for layout in Layout::ALL {
        let source = options.source(&project.pin, layout);
        let new = source.as_ref().map(|source| source.fetch(layout)).transpose()?;
        let is_pinned =
            |new: &&Fetched| new.headers.mismatch(&project.pin.get(layout).sha256).is_none();
        let old = match new.as_ref().filter(is_pinned) {
            Some(new) => Fetched { headers: new.headers.clone(), licence: None, release: None },
            None => vendor::pinned(checkout, &project, layout)?,
        };
        let old_reading = project.read(&old.headers, project.pin.get(layout).tag.clone())?;
        if let Some((source, new)) = source.zip(new) {
            pin.set(layout, repin(&project.pin, source, &new));
            let new_reading = project.read(&new.headers, pin.get(layout).tag.clone())?;
            report.add(&project, &old_reading, &new_reading)?;
            new_readings.push(new_reading);
            vendor::lay(
                checkout,
                &Fetched { licence: new.licence.or(old.licence), ..new },
                &mut changes,
            )?;
        } else {
            new_readings.push(old_reading.clone());
            vendor::lay(checkout, &old, &mut changes)?;
        }
        old_readings.push(old_reading);
    }

    let output = project.bump(&old_readings, &new_readings, &pin, project.registry.as_ref())?;
    report.add_notes(&output.model);
    let changes = Changes::for_output(&checkout.root, &output, changes)?;
    print(&report.render(options.format)?)?;
    changes.apply(&checkout.root)?;
    say(format_args!("{} files changed", changes.len()));
    if Layout::ALL.iter().any(|&layout| pin.get(layout).folder.is_some()) {
        say(
            "note: the pin now names a folder on this machine; before you commit, bump from git or conda-forge",
        );
    }
    Ok(())
}

fn release(pin: &Pin, fetched: &Fetched) -> Release {
    fetched.release.clone().unwrap_or_else(|| pin.release_of(&fetched.headers))
}

/// The pin for `new`. If it is the pinned release, what the old pin knew of it still holds.
fn repin(pin: &Pin, source: Source, new: &Fetched) -> Pinned {
    let (old, tag) = (pin.get(new.headers.layout), release(pin, new));
    let is_same = tag == old.tag && new.headers.mismatch(&old.sha256).is_none();
    let pinned = if is_same {
        old.clone()
    } else {
        Pinned {
            git: old.git.clone(),
            tag,
            conda: None,
            folder: None,
            sha256: new.headers.hashes(),
        }
    };
    match source {
        Source::Folder(_) if is_same => pinned,
        Source::Folder(folder) => Pinned { folder: Some(folder), ..pinned },
        Source::Conda(version) => Pinned { conda: Some(version), folder: None, ..pinned },
        Source::Git { url, .. } => {
            Pinned { git: without_credentials(&url), folder: None, ..pinned }
        }
    }
}
