//! All-or-nothing changes to the checkout.
//!
//! The new files are first written aside in full. One rename then makes them the journal, and
//! only after that is the tree touched. So a run that dies leaves either the old tree or a
//! journal, which the next run plays again from the start.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use clnames_codegen::{Files, read_tree};

use crate::terminal::say;

const FOLDER: &str = ".journal";
const READY: &str = ".journal/ready";

/// Files to write and to remove, by path from the root.
#[derive(Default)]
pub struct Changes {
    pub write: Files,
    pub remove: BTreeSet<String>,
}

impl Changes {
    /// Adds each of `files` that is not on disk as it is.
    pub fn put(&mut self, root: &Path, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
        let differs = |(path, bytes): &(String, Vec<u8>)| {
            fs::read(root.join(path)).ok().as_ref() != Some(bytes)
        };
        self.write.extend(files.into_iter().filter(differs));
    }

    /// Adds what makes `folder` hold exactly `files`.
    pub fn mirror(&mut self, root: &Path, folder: &str, files: &Files) -> Result<()> {
        let strays =
            read_tree(&root.join(folder))?.into_keys().filter(|name| !files.contains_key(name));
        self.remove.extend(strays.map(|name| format!("{folder}/{name}")));
        self.put(
            root,
            files.iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes.clone())),
        );
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.write.len() + self.remove.len()
    }

    /// The caller holds the checkout's lock.
    pub fn apply(&self, root: &Path) -> Result<()> {
        if self.len() == 0 {
            return Ok(());
        }
        self.record(root)
            .with_context(|| format!("cannot write {FOLDER}/; nothing was changed"))?;
        play(root)
    }

    fn record(&self, root: &Path) -> io::Result<()> {
        let draft = root.join(FOLDER).join("draft");
        for (path, bytes) in &self.write {
            write_through(&draft.join("write").join(path), bytes)?;
        }
        for path in &self.remove {
            write_through(&draft.join("remove").join(path), &[])?;
        }
        for path in self.write.keys().chain(&self.remove) {
            if let Ok(bytes) = fs::read(root.join(path)) {
                write_through(&draft.join("old").join(path), &bytes)?;
            }
        }
        fs::rename(draft, root.join(READY))
    }
}

pub fn is_pending(root: &Path) -> bool {
    root.join(READY).exists()
}

/// Completes an interrupted change, or discards one that had not begun.
pub fn finish(root: &Path) -> Result<()> {
    if is_pending(root) {
        ensure_untouched(root)?;
        say("finishing a change that was interrupted");
        play(root)
    } else if root.join(FOLDER).exists() {
        fs::remove_dir_all(root.join(FOLDER)).with_context(|| format!("cannot remove {FOLDER}/"))
    } else {
        Ok(())
    }
}

/// Since the interruption, someone may have edited a file or switched branches.
fn ensure_untouched(root: &Path) -> Result<()> {
    let part = |name| read_tree(&root.join(READY).join(name));
    let (old, new) = (part("old")?, part("write")?);
    for path in old.keys().chain(new.keys()) {
        let now = fs::read(root.join(path)).ok();
        ensure!(
            [old.get(path), new.get(path)].contains(&now.as_ref()),
            "a change was interrupted, and {path} has been edited since\n\
             help: undo that edit to let the change finish; or delete {FOLDER}/, and restore \
             headers/ and src/generated/ from version control"
        );
    }
    Ok(())
}

fn play(root: &Path) -> Result<()> {
    let stuck = |path: &str| {
        format!("cannot update {path}; once that is mended, any xtask command finishes the change")
    };
    for path in read_tree(&root.join(READY).join("remove"))?.into_keys() {
        let file = root.join(&path);
        if file.is_file() {
            fs::remove_file(&file).with_context(|| stuck(&path))?;
        }
        // `remove_dir` refuses a folder that still holds something, which ends the climb.
        let _ = file.ancestors().skip(1).try_for_each(fs::remove_dir);
    }
    let next = root.join(FOLDER).join("next");
    for (path, bytes) in read_tree(&root.join(READY).join("write"))? {
        let file = root.join(&path);
        write_through(&next, &bytes)
            .and_then(|()| fs::create_dir_all(file.parent().unwrap_or(root)))
            .and_then(|()| fs::rename(&next, &file))
            .with_context(|| stuck(&path))?;
    }
    fs::rename(root.join(READY), root.join(FOLDER).join("done")).with_context(|| stuck(READY))?;
    finish(root)
}

/// Writes a file and waits for the disk, so that a later rename cannot overtake its bytes.
fn write_through(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = fs::File::create(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}
