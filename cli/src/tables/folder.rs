//! Searches folders for the files that hold a table or constants.

use std::{
    collections::HashSet,
    fs,
    io::{self, Read, Seek},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::Result;
use ignore::{WalkBuilder, overrides::Override};
use memchr::memchr;
use rayon::prelude::*;
use regex::bytes::Regex;

use super::file::File;
use crate::text::input;

/// A file that copies OpenCL's errors or constants, or those of the debug sets, has one of these.
/// The letter cases are spelled out, because few literals are searched several times faster.
static HINT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x-u) \b (?: CL_ | cl_ | CL\. ) [A-Za-z] | penC[Ll] | pencl | PENCL | SPIRV | pirv
        | FwdDecl | ComputeUnits | COMPUTE_UNITS | compute[-_]units | HostPtr | HOST_PTR | host[-_]ptr
        | (?: nvalid | NVALID ) .? (?i: kernel | work | mem | command | program | platform )";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Files are sifted in pieces of this size, so that a large one takes no more memory.
const PIECE_BYTES: usize = 1 << 16;

/// Pieces overlap by this much, so that no hint is cut in two.
const OVERLAP_BYTES: usize = 32;

#[derive(Default)]
pub struct Search {
    /// Those that were named, and those of a folder that hold a table or constants.
    pub files: Vec<File>,
    pub khronos_copies: usize,
    /// Whether any file has an error by its Khronos name, in a table or not.
    pub uses_errors: bool,
    /// Each says which file or folder could not be read, and why.
    pub unread: Vec<String>,
    /// A file that is given twice would be patched twice.
    seen: HashSet<PathBuf>,
}

/// What one file of a folder adds to a search.
#[derive(Default)]
struct Found {
    /// If it has a table or constants.
    file: Option<File>,
    is_khronos_copy: bool,
    uses_errors: bool,
}

impl Search {
    /// A file that is named is read even if it is hidden, ignored or a copy of a Khronos header.
    pub fn new(paths: &[PathBuf], excluded: &Override) -> Self {
        let mut search = Self::default();
        for path in paths {
            if path.is_dir() {
                search.add_folder(path, excluded);
                continue;
            }
            match input::open(path).map_err(Into::into).and_then(|reader| File::read(path, reader))
            {
                Ok(file) => {
                    search.uses_errors |= file.uses_errors();
                    search.add(file);
                }
                Err(error) => search.unread.push(format!("{}: {error:#}", path.display())),
            }
        }
        search
    }

    fn add(&mut self, file: File) {
        if self.seen.insert(file.path.canonicalize().unwrap_or(file.path.clone())) {
            self.files.push(file);
        }
    }

    /// Skips what ripgrep does: hidden and ignored files, and links.
    fn add_folder(&mut self, folder: &Path, excluded: &Override) {
        let mut paths = Vec::new();
        for entry in
            WalkBuilder::new(folder).overrides(excluded.clone()).sort_by_file_name(Ord::cmp).build()
        {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                    paths.push(entry.path().strip_prefix(".").unwrap_or(entry.path()).to_owned());
                }
                Err(error) if error.io_error().is_some() => self.unread.push(error.to_string()),
                // git accepts lines in a `.gitignore` that `ignore` does not. The others still apply.
                Ok(_) | Err(_) => {}
            }
        }

        let results: Vec<_> = paths.par_iter().map(|path| search_file(path)).collect();
        for (path, result) in paths.iter().zip(results) {
            match result {
                Ok(Found { file, is_khronos_copy, uses_errors }) => {
                    self.khronos_copies += usize::from(is_khronos_copy);
                    self.uses_errors |= uses_errors;
                    file.into_iter().for_each(|file| self.add(file));
                }
                Err(error) => self.unread.push(format!("{}: {error:#}", path.display())),
            }
        }
    }
}

fn search_file(path: &Path) -> Result<Found> {
    let Some(mut file) = read_if_hinted(path)? else { return Ok(Found::default()) };
    let is_khronos_copy = file.pass_over_khronos_definitions();
    let uses_errors = !is_khronos_copy && file.uses_errors();
    let has_findings = !file.parts.is_empty() || !file.groups.is_empty();
    Ok(Found { file: has_findings.then_some(file), is_khronos_copy, uses_errors })
}

/// `None` if the file is binary, or has no hint.
fn read_if_hinted(path: &Path) -> Result<Option<File>> {
    let mut reader = fs::File::open(path)?;
    if !has_hint(input::decode(&mut reader))? {
        return Ok(None);
    }
    reader.rewind()?;
    Ok(Some(File::read(path, reader)?).filter(|file| !file.is_binary()))
}

fn has_hint(mut reader: impl Read) -> io::Result<bool> {
    let mut piece = Vec::with_capacity(PIECE_BYTES + OVERLAP_BYTES);
    while reader.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut piece)? > 0 {
        if memchr(0, &piece).is_some() {
            return Ok(false);
        }
        if HINT.is_match(&piece) {
            return Ok(true);
        }
        piece.drain(..piece.len().saturating_sub(OVERLAP_BYTES));
    }
    Ok(false)
}
