//! One release of one Khronos project, read into memory.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::{Error, Files, Result, Upstream, files};

/// The files that the generator uses of one Khronos project.
#[derive(Clone, Debug)]
pub struct Headers {
    /// The project.
    pub upstream: Upstream,
    /// Where they came from, for messages.
    pub location: String,
    /// Their bytes, by path below the include folder.
    pub files: Files,
}

impl Headers {
    /// Reads them from a repository's root, an install prefix or an include folder.
    pub fn read(upstream: Upstream, folder: &Path) -> Result<Self> {
        let subfolder = Path::new(upstream.subfolder());
        let next_step = format!(
            "name a folder that holds {0}/ or include/{0}/ of {upstream}",
            subfolder.display()
        );
        if !folder.is_dir() {
            return Err(Error::new(folder.display(), "no such folder", next_step));
        }
        let above =
            folder.ends_with(subfolder).then(|| folder.ancestors().nth(subfolder.iter().count()));
        let include = [folder.to_owned(), folder.join("include")]
            .into_iter()
            .chain(above.flatten().map(Path::to_owned))
            .find(|include| include.join(subfolder).is_dir())
            .ok_or_else(|| Error::new(folder.display(), "holds no headers", next_step))?;

        let mut files = Files::new();
        for name in upstream.files_in(&include)? {
            let path = include.join(&name);
            if !path.exists() {
                let next_step = format!("use a complete copy of {upstream}");
                return Err(Error::new(path.display(), "is missing", next_step));
            }
            files.insert(name, files::read(&path)?);
        }
        Ok(Self { upstream, location: include.display().to_string(), files })
    }

    /// The folder that holds them, if they were read from a lasting one.
    pub fn folder(&self) -> PathBuf {
        Path::new(&self.location).join(self.upstream.subfolder())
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
                    if has_hash(bytes) || has_hash(files::text(bytes).as_bytes()) {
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
        let all: String = self.files.values().map(|bytes| files::text(bytes)).collect();
        sha256(all.as_bytes())[..12].to_owned()
    }

    pub(crate) fn text(&self, name: &str) -> Result<String> {
        let bytes = self.files.get(name).ok_or_else(|| self.fault(name, "is missing"))?;
        Ok(files::text(bytes))
    }

    /// How a message names a file, or a `file:line`.
    pub(crate) fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.location)
    }

    /// The error for a damaged file.
    pub(crate) fn fault(&self, name: &str, cause: impl std::fmt::Display) -> Error {
        let next_step = format!("repair the file, or take a fresh copy of {}", self.upstream);
        Error::new(self.path(name), cause, next_step)
    }
}

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
