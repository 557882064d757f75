//! The places that headers come from: a folder, conda-forge or a git repository.

mod git;

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, ensure};
use clnames_codegen::{Headers, Layout, Release};

use crate::{
    conda::{self, Conda},
    terminal::say,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Folder(PathBuf),
    /// A version on conda-forge.
    Conda(String),
    /// With no reference, the newest release tag.
    Git {
        url: String,
        reference: Option<String>,
    },
}

/// One project's headers, with what their source knows of them.
pub struct Fetched {
    pub headers: Headers,
    pub licence: Option<Vec<u8>>,
    pub release: Option<Release>,
}

impl Source {
    pub fn fetch(&self, layout: &'static Layout) -> Result<Fetched> {
        say(format_args!("reading {layout} from {self}"));
        let scratch = tempfile::tempdir().context("cannot create a temporary folder")?;
        let download = scratch.path().join("download");
        let label = self.to_string();
        match self {
            Self::Folder(folder) => read(layout, folder, &label, git::tag_of(folder)),
            Self::Conda(version) => from_conda(layout, version, &download, &label),
            Self::Git { url, reference } => {
                let release = git::fetch(layout.repository, url, reference.as_deref(), &download)?;
                read(layout, &download, &label, Some(release))
            }
        }
    }
}

fn read(
    layout: &'static Layout,
    folder: &Path,
    label: &str,
    release: Option<Release>,
) -> Result<Fetched> {
    let headers = Headers::read_as(layout, folder, label)?;
    Ok(Fetched { headers, licence: fs::read(folder.join("LICENSE")).ok(), release })
}

fn from_conda(
    layout: &'static Layout,
    version: &str,
    prefix: &Path,
    label: &str,
) -> Result<Fetched> {
    let conda = Conda::find().with_context(|| {
        format!(
            "conda:{version} needs a conda client on PATH\nhelp: install micromamba, mamba or conda"
        )
    })?;
    let package = format!("{}-headers=={version}", layout.repository.key());
    conda.create(prefix, &["--no-deps", &package]).map_err(|cause| {
        anyhow!("cannot get {package} from conda-forge: {cause:#}\nhelp: check the version and the network")
    })?;
    let release = Release::try_from(format!("{}{version}", git::tag_prefix(layout.repository)))
        .map_err(anyhow::Error::msg)?;
    Ok(Fetched {
        licence: conda::licence(prefix).ok(),
        ..read(layout, prefix, label, Some(release))?
    })
}

/// A URL without the user name and password that it may hold, fit to print or to commit.
pub fn without_credentials(url: &str) -> String {
    let Some((scheme, rest)) =
        url.split_once("://").filter(|(scheme, _)| scheme.starts_with("http"))
    else {
        return url.to_owned();
    };
    let authority = rest.split('/').next().unwrap_or(rest);
    format!("{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}

impl FromStr for Source {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(version) = text.strip_prefix("conda:") {
            let is_version = version.starts_with(|c: char| c.is_ascii_digit())
                && version.chars().all(|c| c.is_ascii_alphanumeric() || c == '.');
            ensure!(is_version, "{version:?} is not a version; write it like conda:2025.06.13");
            return Ok(Self::Conda(version.into()));
        }
        ensure!(!text.is_empty(), "the source is empty; give a folder, conda:VERSION or a git URL");
        let path = Path::new(text);
        let is_bare_repository = path.join("HEAD").is_file() && path.join("objects").is_dir();
        let looks_like_git = text.contains([':', '#']) || text.ends_with(".git");
        if !is_bare_repository && (path.is_dir() || !looks_like_git) {
            return Ok(Self::Folder(std::path::absolute(path)?));
        }
        let (url, reference) =
            text.rsplit_once('#').map_or((text, None), |(url, reference)| (url, Some(reference)));
        // git runs in another folder, where a relative path would lead nowhere.
        let url = if Path::new(url).exists() {
            std::path::absolute(url)?.display().to_string()
        } else {
            url.into()
        };
        Ok(Self::Git { url, reference: reference.map(String::from) })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(f),
            Self::Conda(version) => write!(f, "conda:{version}"),
            Self::Git { url, reference: None } => f.write_str(&without_credentials(url)),
            Self::Git { url, reference: Some(reference) } => {
                write!(f, "{}#{reference}", without_credentials(url))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_neither_printed_nor_pinned() {
        assert_eq!(
            without_credentials("https://me:p@ss@localhost/a@b.git"),
            "https://localhost/a@b.git"
        );
        assert_eq!(without_credentials("ssh://git@localhost/a.git"), "ssh://git@localhost/a.git");
    }
}
