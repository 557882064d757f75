//! Changes to the checkout: collected in memory, then made in order, one whole file at a time.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use clnames_codegen::{Files, Output, read_tree, text_of};

/// The folder of generated code, from the root.
pub const GENERATED: &str = "src/generated";

/// Files to write and to remove, in order.
#[derive(Default)]
pub struct Changes(Vec<Change>);

pub struct Change {
    /// The file's path from the root.
    pub path: String,
    /// Its new contents, or `None` to remove it.
    pub contents: Option<Vec<u8>>,
}

impl Changes {
    /// The changes that store the generator's output, together with those to the vendored headers.
    ///
    /// Their order lets an interrupted run be repeated:
    ///
    /// 1. The data files, of which the pin is the last. Until the pin moves, a second run compares
    ///    the same two releases. Once it has moved, all that must be kept of the old one is saved.
    /// 2. The vendored headers, which may be the only copy of the old release.
    /// 3. The generated code. `mod.rs` is last, because `build.rs` refuses to build until the tags
    ///    in it match the pin.
    pub fn for_output(root: &Path, output: &Output, vendored: Self) -> Result<Self> {
        let mut changes = Self::default();
        for (path, bytes) in &output.data_files {
            if !holds_text(&root.join(path), bytes) {
                changes.put(root, [(path.to_string(), bytes.clone())]);
            }
        }
        changes.0.extend(vendored.0);
        changes.mirror(root, GENERATED, &output.generated)?;
        let last = format!("{GENERATED}/mod.rs");
        changes.0.sort_by_key(|change| change.path == last);
        Ok(changes)
    }

    /// Adds each of `files` that differs from the file on disk.
    pub fn put(&mut self, root: &Path, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
        for (path, bytes) in files {
            if fs::read(root.join(&path)).ok().as_ref() != Some(&bytes) {
                self.0.push(Change { path, contents: Some(bytes) });
            }
        }
    }

    /// Adds the changes that make `folder` hold exactly `files`.
    pub fn mirror(&mut self, root: &Path, folder: &str, files: &Files) -> Result<()> {
        let path = |name: &str| format!("{folder}/{name}");
        for name in read_tree(&root.join(folder))?.keys() {
            if !files.contains_key(name) {
                self.0.push(Change { path: path(name), contents: None });
            }
        }
        self.put(root, files.iter().map(|(name, bytes)| (path(name), bytes.clone())));
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Change> {
        self.0.iter()
    }

    /// Makes the changes, and stops at the first that fails. The caller holds the checkout's lock.
    pub fn apply(&self, root: &Path) -> Result<()> {
        self.iter().try_for_each(|change| change.apply(root))
    }
}

impl Change {
    fn apply(&self, root: &Path) -> Result<()> {
        let file = root.join(&self.path);
        let result = match &self.contents {
            Some(bytes) => replace(&file, bytes),
            None => remove(&file),
        };
        result.with_context(|| {
            format!("cannot update {}; remove the cause, and run the same command again", self.path)
        })
    }
}

/// Whether `file` holds `text`, apart from a BOM or CRLF that git or an editor may have added.
fn holds_text(file: &Path, text: &[u8]) -> bool {
    fs::read(file).is_ok_and(|found| text_of(&found).as_bytes() == text)
}

fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    // The name is always the same, so a second run takes over what a killed one left behind.
    let mut draft = tempfile::Builder::new()
        .prefix(file.file_name().unwrap_or_default())
        .rand_bytes(0)
        .suffix(".partial")
        .make_in(folder, |path| File::create(path))?;
    draft.write_all(bytes)?;
    // Without the sync, a power cut could keep the rename and lose the contents.
    draft.as_file().sync_data()?;
    Ok(draft.persist(file).map(drop)?)
}

/// Removes a file, and the folders that this leaves empty.
fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file)?;
    // `remove_dir` fails on the first folder that still holds something.
    let _ = file.ancestors().skip(1).try_for_each(fs::remove_dir);
    Ok(())
}
