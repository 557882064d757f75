//! `diff` and `bump`: the pinned headers against others.

use anyhow::Result;
use clnames_codegen::{Pin, Pinned, Release, Upstream};

use crate::{
    Outcome,
    checkout::Checkout,
    journal::Changes,
    regen::GENERATED,
    report::{Format, Report},
    source::{Fetched, Source, without_credentials},
    terminal::{print, say},
    tools, vendor,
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
    fn source(&self, pin: &Pin, upstream: Upstream) -> Option<Source> {
        match (upstream, &self.opencl, &self.spirv) {
            (_, None, None) => {
                Some(Source::Git { url: pin.get(upstream).git.clone(), reference: None })
            }
            (Upstream::OpenCl, source, _) | (Upstream::Spirv, _, source) => source.clone(),
        }
    }
}

pub fn diff(checkout: &Checkout, options: &Options) -> Result<Outcome> {
    tools::ensure_libclang(checkout)?;
    let project = checkout.project()?;
    let mut report = Report::default();
    for upstream in Upstream::ALL {
        let Some(source) = options.source(&project.pin, upstream) else { continue };
        let new = source.fetch(upstream)?;
        let old = vendor::pinned(checkout, &project, upstream)?;
        report.add(
            &project.model(&old.headers, &project.pin.get(upstream).tag)?,
            &project.model(&new.headers, &release(&project.pin, &new))?,
        );
    }
    print(&report.render(options.format)?)?;
    Ok(if report.has_drift() { Outcome::Differs } else { Outcome::Clean })
}

pub fn bump(checkout: &Checkout, options: &Options) -> Result<()> {
    tools::ensure_libclang(checkout)?;
    let _lock = checkout.lock()?;
    let project = checkout.project()?;
    let (mut pin, mut changes) = (project.pin.clone(), Changes::default());
    let mut advance = |upstream| {
        let source = options.source(&project.pin, upstream);
        let new = source.as_ref().map(|source| source.fetch(upstream)).transpose()?;
        let old = vendor::pinned(checkout, &project, upstream)?;
        if let Some((source, new)) = source.zip(new.as_ref()) {
            pin.set(upstream, repin(&project.pin, source, new));
        }
        let old_headers = old.headers.clone();
        let new = match new {
            Some(new) => Fetched { licence: new.licence.or(old.licence), ..new },
            None => old,
        };
        vendor::lay(checkout, &new, &mut changes)?;
        anyhow::Ok((old_headers, new.headers))
    };
    let (opencl, spirv) = (advance(Upstream::OpenCl)?, advance(Upstream::Spirv)?);

    let bump = project.bump(&[opencl.0, spirv.0], &[opencl.1, spirv.1], &pin)?;
    let mut report = Report::default();
    for (old, new) in bump.old.iter().zip(&bump.new.models) {
        if options.source(&pin, old.upstream).is_some() {
            report.add(old, new);
        }
    }
    let report = report.render(options.format)?;
    changes.put(&checkout.root, bump.data_files);
    changes.mirror(&checkout.root, GENERATED, &bump.new.files)?;
    changes.apply(&checkout.root)?;

    print(&report)?;
    say(format_args!("{} files changed", changes.len()));
    if Upstream::ALL.iter().any(|&upstream| pin.get(upstream).folder.is_some()) {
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
    let (old, tag) = (pin.get(new.headers.upstream), release(pin, new));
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
