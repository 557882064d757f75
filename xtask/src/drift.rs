//! What `diff` and `bump` share: their options, and how they get the releases to compare.

use anyhow::Result;
use clnames_codegen::{HeaderLayout, ParsedHeaders, Project, Registry, Release, Repository};

use crate::{
    checkout::Checkout,
    registry,
    report::{Format, Report},
    source::{Fetched, Source, without_credentials},
    vendor,
};

const DOCS_URL: &str = "https://github.com/KhronosGroup/OpenCL-Docs.git";
/// What is recorded for a copy of OpenCL-Docs that belongs to no known release.
const UNTAGGED_DOCS: &str = "untagged-folder";

pub const SOURCES_HELP: &str = "\
SRC is a folder, conda:VERSION, or a git URL. A URL means the newest release tag, unless it ends in
#REF. With no source option, all three projects come from the git URLs in headers/upstream.toml and
headers/registry.toml.";

#[derive(clap::Args)]
pub struct Options {
    /// Where to take OpenCL-Headers from
    #[arg(long, value_name = "SRC")]
    opencl: Option<Source>,
    /// Where to take SPIRV-Headers from
    #[arg(long, value_name = "SRC")]
    spirv: Option<Source>,
    /// Where to take OpenCL-Docs from, which holds the registry and the specification
    #[arg(long, value_name = "SRC")]
    docs: Option<Source>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
}

impl Options {
    pub fn names_a_source(&self) -> bool {
        self.opencl.is_some() || self.spirv.is_some() || self.docs.is_some()
    }

    /// Where to get `repository`, or `None` to leave it out.
    pub fn source(&self, project: &Project, repository: Repository) -> Option<Source> {
        let (option, url) = match repository {
            Repository::OpenClHeaders => {
                (&self.opencl, Some(&project.pin.get(HeaderLayout::OPENCL).git))
            }
            Repository::SpirvHeaders => {
                (&self.spirv, Some(&project.pin.get(HeaderLayout::SPIRV).git))
            }
            Repository::OpenClDocs => (&self.docs, project.registry.as_ref().map(|it| &it.git)),
        };
        if self.names_a_source() {
            return option.clone();
        }
        url.map(|url| Source::Git { url: url.clone(), reference: None })
    }
}

/// The pinned release of a repository's headers and another release, both parsed.
pub struct Releases {
    pub old: ParsedHeaders,
    pub new: ParsedHeaders,
    /// The files of the new release. If it has no licence, it takes that of the old one.
    pub files: Fetched,
}

impl Releases {
    pub fn read(
        checkout: &Checkout,
        project: &Project,
        layout: &'static HeaderLayout,
        source: &Source,
    ) -> Result<Self> {
        let pinned = project.pin.get(layout);
        let (mut files, new) = read(project, layout, source)?;

        // After an interrupted bump, the source may have the only whole copy of the pinned files.
        let old = if files.headers.mismatch(&pinned.sha256).is_none() {
            let mut old = new.clone();
            old.release = pinned.tag.clone();
            old
        } else {
            let old = vendor::pinned(checkout, project, layout)?;
            files.licence = files.licence.or(old.licence);
            project.read(&old.headers, pinned.tag.clone())?
        };
        Ok(Self { old, new, files })
    }
}

/// Fetches and parses the headers of `layout`.
pub fn read(
    project: &Project,
    layout: &'static HeaderLayout,
    source: &Source,
) -> Result<(Fetched, ParsedHeaders)> {
    let files = source.fetch(layout)?;
    let release = files.release.clone().unwrap_or_else(|| project.pin.release_of(&files.headers));
    let parsed = project.read(&files.headers, release)?;
    Ok((files, parsed))
}

/// Imports the registry from `source`, and reports how it differs from the committed one.
pub fn compare_docs(project: &Project, source: &Source, report: &mut Report) -> Result<Registry> {
    let old = project.registry.as_ref();
    // The file is committed, so it must not name a path or an account on this machine.
    let git = match source {
        Source::Git { url, .. } if url.starts_with("https://") => without_credentials(url),
        _ => old.map_or(DOCS_URL, |old| &old.git).to_owned(),
    };
    let tree = source.open(Repository::OpenClDocs)?;
    let untagged = Release::try_from(UNTAGGED_DOCS.to_owned()).map_err(anyhow::Error::msg)?;
    let tag = tree.release.clone().unwrap_or(untagged);
    let mut new = registry::import(&tree.path, &git, tag)?;

    // A folder without a tag is the committed release if it gives the same facts.
    if let Some(old) = old.filter(|_| tree.release.is_none())
        && (Registry { tag: old.tag.clone(), notes: old.notes.clone(), ..new.clone() }) == *old
    {
        new.tag = old.tag.clone();
    }

    report.compare_registries(old, &new);
    Ok(new)
}
