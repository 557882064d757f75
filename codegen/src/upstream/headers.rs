//! One release of a repository's headers, read into memory.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use super::{HeaderLayout, layout::Selection};
use crate::{
    error::{Error, Result},
    files::{self, Files},
};

/// The files that the generator uses from one repository of headers.
#[derive(Clone, Debug)]
pub struct Headers {
    /// The repository and its layout.
    pub layout: &'static HeaderLayout,
    /// How messages name the include folder.
    pub label: String,
    /// The folder that held the files when they were read.
    pub folder: PathBuf,
    /// Their bytes, by path below the include folder.
    pub files: Files,
    pub(crate) unknown_sets: Vec<String>,
}

impl Headers {
    /// Reads them from a repository's root, an install prefix or an include folder.
    pub fn read(layout: &'static HeaderLayout, root: &Path) -> Result<Self> {
        Self::read_as(layout, root, &root.display().to_string())
    }

    /// Whether `root` has a folder for them, complete or not.
    pub fn are_in(layout: &HeaderLayout, root: &Path) -> bool {
        find(layout.subfolder, root, "").is_some()
    }

    /// Like [`read`](Self::read), for a temporary folder: messages call it `root_label`.
    pub fn read_as(layout: &'static HeaderLayout, root: &Path, root_label: &str) -> Result<Self> {
        let HeaderLayout { subfolder, .. } = layout;
        let Some((folder, label)) = find(subfolder, root, root_label) else {
            let cause = if root.is_dir() { "holds no headers" } else { "no such folder" };
            let next_step = format!(
                "name a folder that holds {subfolder}/ or include/{subfolder}/ of {layout}"
            );
            return Err(Error::new(root_label, cause, next_step));
        };

        let present =
            files::names_in(&folder)?.into_iter().map(|name| format!("{subfolder}/{name}"));
        let Selection { used, unknown_sets } = (layout.select)(&present.collect());
        let mut headers = Self { layout, label, folder, files: Files::new(), unknown_sets };
        for name in used {
            let path = headers.folder.join(&name[subfolder.len() + 1..]);
            if !path.exists() {
                let next_step = format!("use a complete copy of {layout}");
                return Err(Error::new(headers.path(&name), "is missing", next_step));
            }
            let bytes = files::read(&path).map_err(|error| error.about(headers.path(&name)))?;
            headers.files.insert(name, bytes);
        }
        Ok(headers)
    }

    /// The SHA-256 of each file.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        self.files.iter().map(|(name, bytes)| (name.clone(), sha256(bytes))).collect()
    }

    /// The first file, and its fault, that keeps these headers from having `hashes`.
    /// A BOM or CRLF is no fault: git may add them on the way.
    pub fn mismatch(&self, hashes: &BTreeMap<String, String>) -> Option<String> {
        let unpinned = self.files.keys().filter(|name| !hashes.contains_key(*name));
        hashes.keys().chain(unpinned).find_map(|name| {
            let fault = match (self.files.get(name), hashes.get(name)) {
                (Some(bytes), Some(hash)) => {
                    let has_hash = |bytes: &[u8]| sha256(bytes).eq_ignore_ascii_case(hash);
                    if has_hash(bytes) || has_hash(files::text_of(bytes).as_bytes()) {
                        return None;
                    }
                    format!("has the SHA-256 hash {}, where the pin has {hash}", sha256(bytes))
                }
                (None, _) => "is missing".into(),
                (_, None) => "is not in the pin".into(),
            };
            Some(format!("{} {fault}", self.path(name)))
        })
    }

    /// A short hash of all the text, to name headers that belong to no known release.
    pub(crate) fn fingerprint(&self) -> String {
        let all: String = self.files.values().map(|bytes| files::text_of(bytes)).collect();
        sha256(all.as_bytes())[..12].to_owned()
    }

    pub(crate) fn text(&self, name: &str) -> Result<String> {
        let bytes = self.files.get(name).ok_or_else(|| self.fault(name, "is missing"))?;
        Ok(files::text_of(bytes))
    }

    /// Refuses a header with no directive. clang would accept it, and blame the next one.
    pub(crate) fn expect_c(&self, name: &str) -> Result<()> {
        if self.text(name)?.lines().any(|line| line.trim_start().starts_with('#')) {
            Ok(())
        } else {
            Err(self.fault(name, "is empty, cut off, or not a C header in UTF-8"))
        }
    }

    /// How a message names a file, or a `file:line`.
    pub(crate) fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.label)
    }

    /// The error for a damaged file.
    pub(crate) fn fault(&self, name: &str, cause: impl std::fmt::Display) -> Error {
        let next_step = format!("repair the file, or take a fresh copy of {}", self.layout);
        Error::new(self.path(name), cause, next_step)
    }
}

/// The folder of the files, and a label for the include folder above it.
fn find(subfolder: &str, root: &Path, root_label: &str) -> Option<(PathBuf, String)> {
    // conda's packages for Windows use the last of these.
    for include in ["", "include", "Library/include"] {
        let folder = root.join(include).join(subfolder);
        if folder.is_dir() {
            let label = format!("{root_label}/{include}");
            return Some((folder, label.trim_end_matches('/').to_owned()));
        }
    }
    let include = root.ancestors().nth(Path::new(subfolder).iter().count())?;
    (root.is_dir() && root.ends_with(subfolder))
        .then(|| (root.to_owned(), include.display().to_string()))
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
