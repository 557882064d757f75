//! The places that Khronos's files come from: a folder, conda-forge or a git repository.

mod git;
mod release;

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, ensure};
use clnames_codegen::{HeaderLayout, Headers, Release, Repository};
use tempfile::TempDir;

use crate::{conda::Conda, terminal::say};

/// Where to get the files of a repository.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Folder(PathBuf),
    /// A version on conda-forge.
    Conda(String),
    /// A tag, a branch or a commit. With no reference, it means the newest release tag.
    Git {
        url: String,
        reference: Option<String>,
    },
}

/// The files of a source, in a folder on this machine.
pub struct Tree {
    /// The root of the files.
    pub path: PathBuf,
    /// How messages name the source.
    pub label: String,
    /// The release, if the source says which one it is.
    pub release: Option<Release>,
    /// The file with Khronos's licence, if the source has one.
    licence: Option<PathBuf>,
    /// Removes what was downloaded when the tree is dropped.
    _download: Option<TempDir>,
}

/// The headers of one repository, with what their source says about them.
pub struct Fetched {
    pub headers: Headers,
    pub licence: Option<Vec<u8>>,
    pub release: Option<Release>,
}

impl Source {
    /// Makes the files of `repository` available, and downloads them if need be.
    pub fn open(&self, repository: Repository) -> Result<Tree> {
        let label = self.to_string();
        say(format_args!("reading {repository} from {label}"));
        match self {
            Self::Folder(folder) => Ok(Tree::in_folder(repository, folder, label)),
            Self::Conda(version) => Tree::from_conda(repository, version, label),
            Self::Git { url, reference } => {
                Tree::from_git(repository, url, reference.as_deref(), label)
            }
        }
    }

    /// Reads the headers of `layout` into memory.
    pub fn fetch(&self, layout: &'static HeaderLayout) -> Result<Fetched> {
        let tree = self.open(layout.repository)?;
        let headers = Headers::read_as(layout, &tree.path, &tree.label)?;
        let licence = tree.licence.and_then(|path| fs::read(path).ok());
        Ok(Fetched { headers, licence, release: tree.release })
    }
}

impl Tree {
    fn in_folder(repository: Repository, folder: &Path, label: String) -> Self {
        // The licence and the tags of a project that only includes the files are not Khronos's.
        let root = release::is_root_of(repository, folder).then_some(folder);
        Self {
            path: folder.to_owned(),
            label,
            release: root.and_then(|root| git::checked_out_release(repository, root)),
            licence: root.map(|root| root.join("LICENSE")),
            _download: None,
        }
    }

    fn from_conda(repository: Repository, version: &str, label: String) -> Result<Self> {
        ensure!(
            repository != Repository::OpenClDocs,
            "{label}: conda-forge has no package of {repository}\nhelp: name a git URL or a folder"
        );
        let conda = Conda::find().with_context(|| {
            format!(
                "{label} needs a conda client on PATH\nhelp: install micromamba, mamba or conda"
            )
        })?;
        let (download, package) = (temporary_folder()?, format!("{}-headers", repository.key()));
        let path = conda.unpack(&package, version, &download.path().join("download")).map_err(
            |cause| {
                anyhow!(
                    "cannot get {package}=={version} from conda-forge: {cause:#}\n\
                 help: check the version and the network"
                )
            },
        )?;
        let tag = format!("{}{version}", release::tag_prefix(repository));
        let release = Some(Release::try_from(tag).map_err(anyhow::Error::msg)?);
        let licence = Some(path.join("info/licenses/LICENSE"));
        Ok(Self { path, label, release, licence, _download: Some(download) })
    }

    fn from_git(
        repository: Repository,
        url: &str,
        reference: Option<&str>,
        label: String,
    ) -> Result<Self> {
        let download = temporary_folder()?;
        let path = download.path().join("download");
        // The pin needs the tag to fetch from this URL again, whoever made that tag.
        let release = git::fetch(repository, url, reference, &path)?;
        let is_khronos = release::is_release(repository, release.as_str())
            || release::is_root_of(repository, &path);
        let licence = is_khronos.then(|| path.join("LICENSE"));
        Ok(Self { path, label, release: Some(release), licence, _download: Some(download) })
    }
}

fn temporary_folder() -> Result<TempDir> {
    tempfile::tempdir().context("cannot create a temporary folder")
}

/// Removes any user name and password from a URL, so that it can be printed or committed.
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
