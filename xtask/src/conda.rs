//! Packages from conda-forge, through whichever client is installed.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::process;

pub struct Conda(PathBuf);

impl Conda {
    pub fn find() -> Option<Self> {
        ["micromamba", "mamba", "conda"].into_iter().find_map(process::find).map(Self)
    }

    /// Creates the environment `prefix`. `arguments` are package specifications and options.
    pub fn create(&self, prefix: &Path, arguments: &[&str]) -> Result<()> {
        let mut command = Command::new(&self.0);
        // Not `--quiet`, which would hide the cause of a failure too.
        command.args(["create", "--yes", "--override-channels", "--channel", "conda-forge"]);
        process::capture(command.arg("--prefix").arg(prefix).args(arguments)).map(drop)
    }
}

/// The licence of the one package in `prefix`, which conda leaves in its cache.
pub fn licence(prefix: &Path) -> Result<Vec<u8>> {
    #[derive(Deserialize)]
    struct Record {
        extracted_package_dir: PathBuf,
    }

    let records = clnames_codegen::read_tree(&prefix.join("conda-meta"))?;
    let record = records.values().find_map(|bytes| serde_json::from_slice::<Record>(bytes).ok());
    let package = record.context("conda left no record of the package")?.extracted_package_dir;
    Ok(fs::read(package.join("info/licenses/LICENSE"))?)
}
