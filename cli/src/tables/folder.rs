//! Searches a folder for the files that hold a table or constants.

use std::{
    fs,
    io::{self, Read, Seek},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Context, Result};
use ignore::WalkBuilder;
use memchr::memchr;
use regex::bytes::Regex;

use super::file::{self, Encoding, File};
use crate::text::input;

/// Nearly every table or list of constants has one of these words.
static TABLE_HINT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x-u) \bCL_[A-Z]
        | (?i: invalid .? (?:kernel|work|mem|command|program|platform) | out.?of.?host )";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Files are sifted in pieces of this size, so that a large one takes no more memory.
const PIECE_BYTES: usize = 1 << 16;

/// Pieces overlap by this much, so that no hint is cut in two.
const OVERLAP_BYTES: usize = 256;

#[derive(Default)]
pub struct Search {
    pub files: Vec<File>,
    pub passed_over: PassedOver,
}

#[derive(Default)]
pub struct PassedOver {
    pub khronos_copies: usize,
    /// Each says which file or folder could not be read, and why.
    pub unread: Vec<String>,
}

impl Search {
    /// Adds the files that hold a table or constants.
    pub fn add_folder(&mut self, folder: &Path) {
        for path in files_in(folder) {
            let result = path
                .and_then(|path| self.add_file(&path).with_context(|| path.display().to_string()));
            self.note(result);
        }
    }

    /// A file that was named beside a folder is judged like one in it, even if it is Khronos's.
    pub fn add_named(&mut self, file: Result<File>) {
        let result = file.map(|file| self.files.push(file.without_ordinary_code()));
        self.note(result);
    }

    fn note(&mut self, result: Result<()>) {
        self.passed_over.unread.extend(result.err().map(|error| format!("{error:#}")));
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let Some((encoding, text)) = read_if(path, &TABLE_HINT)? else { return Ok(()) };
        if file::is_khronos_copy(&text) {
            self.passed_over.khronos_copies += 1;
        } else {
            let file = File::new(path.into(), encoding, text).without_ordinary_code();
            self.files.extend(file.is_worth_keeping().then_some(file));
        }
        Ok(())
    }
}

/// Skips what ripgrep does: hidden and ignored files, and links.
fn files_in(folder: &Path) -> impl Iterator<Item = Result<PathBuf>> {
    let entries = WalkBuilder::new(folder).sort_by_file_name(Ord::cmp).build();
    entries.filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
            Some(Ok(entry.path().strip_prefix(".").unwrap_or(entry.path()).into()))
        }
        Ok(_) => None,
        Err(error) => Some(Err(error.into())),
    })
}

/// The text of a file, unless it is binary or nothing in it matches the hint.
fn read_if(path: &Path, hint: &Regex) -> Result<Option<(Encoding, String)>> {
    let mut reader = fs::File::open(path)?;
    if !has_hint(input::decode(&mut reader), hint)? {
        return Ok(None);
    }
    reader.rewind()?;
    Ok(Some(file::read_text(reader)?).filter(|(_, text)| !text.contains('\0')))
}

fn has_hint(mut reader: impl Read, hint: &Regex) -> io::Result<bool> {
    let mut piece = Vec::with_capacity(PIECE_BYTES + OVERLAP_BYTES);
    while reader.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut piece)? > 0 {
        if memchr(0, &piece).is_some() {
            return Ok(false);
        }
        if hint.is_match(&piece) {
            return Ok(true);
        }
        piece.drain(..piece.len().saturating_sub(OVERLAP_BYTES));
    }
    Ok(false)
}
