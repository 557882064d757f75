//! Reads the file that holds a module.

use std::{
    io::{self, Read},
    path::Path,
};

use anyhow::{Context as _, Result, ensure};
use clnames::spirv::{Context, Module};

use crate::text::input;

const MAX_MODULE_BYTES: u64 = 1 << 30;

/// What to do about a module without debug information.
pub const HOW_TO_COMPILE: &str = "compile it with -g for clang, -g2 for Slang or -gVS for glslang";

pub struct File {
    /// For messages.
    pub name: String,
    bytes: Vec<u8>,
}

impl File {
    pub fn module(&self) -> Result<Module<'_>> {
        Module::parse(&self.bytes).with_context(|| self.name.clone())
    }

    pub fn context(&self) -> Result<Context<'_>> {
        Context::new(&self.module()?).with_context(|| self.name.clone())
    }
}

pub fn read(file: &Path) -> Result<File> {
    let name = if input::is_stdin(file) { "stdin".into() } else { file.display().to_string() };
    let bytes = read_bytes(file).with_context(|| format!("cannot read {name}"))?;
    Ok(File { name, bytes })
}

fn read_bytes(file: &Path) -> Result<Vec<u8>> {
    let too_large = "it is larger than the limit of 1 GiB";
    let source = input::open(file)?;
    let size = if input::is_stdin(file) { 0 } else { file.metadata()?.len() };
    ensure!(size <= MAX_MODULE_BYTES, too_large);

    // The first bytes show whether this is a module at all, even if the stream is endless.
    let mut source = source.take(MAX_MODULE_BYTES + 1);
    let mut bytes = Vec::new();
    source.by_ref().take(64).read_to_end(&mut bytes)?;
    if Module::parse(&bytes).is_err_and(|error| error.offset() == 0) {
        return Ok(bytes);
    }
    let rest = (size as usize).saturating_sub(bytes.len());
    bytes.try_reserve_exact(rest).map_err(io::Error::from)?;
    source.read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_MODULE_BYTES, too_large);
    Ok(bytes)
}
