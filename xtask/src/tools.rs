//! The programs that xtask installs for itself. They come from conda-forge and go into `.tools/`,
//! so installing them needs no root access.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clnames_codegen::environment::{self, INSTALL_STAMP, LIBCLANG_PATH, LIBCLANG_PREFIX};

use crate::{checkout::Checkout, conda::Conda, terminal::say};

/// A conda environment: its folder from the root of the checkout, and its packages.
pub struct Tools {
    folder: &'static str,
    packages: &'static [&'static str],
}

const LIBCLANG: Tools = Tools { folder: LIBCLANG_PREFIX, packages: &["libclang=21"] };

/// The programs that the tests compare against. SPIRV-Tools is pinned because the text that it
/// prints differs between releases.
pub const REFERENCES: Tools = Tools {
    folder: ".tools/test",
    packages: &[
        "pocl-cpu=6.0",
        if cfg!(target_os = "linux") { "ocl-icd" } else { "khronos-opencl-icd-loader" },
        "clinfo",
        "spirv-tools=2026.2",
        "glslang=16",
        "actionlint=1.7",
    ],
};

/// The `rust-version` of the published crates.
pub const OLDEST_RUST: Tools = Tools { folder: ".tools/rust", packages: &["rust=1.85.0"] };

/// A C++ compiler for testing the C export, on machines that have gcc but no g++.
pub const CXX: Tools = Tools { folder: ".tools/cxx", packages: &["gxx"] };

/// The compiler that builds the benchmark's large SPIR-V module.
pub const KERNEL_COMPILER: Tools =
    Tools { folder: ".tools/bench", packages: &["clang-15", "llvm-spirv-15"] };

impl Tools {
    /// Installs the environment unless it is there, and returns its prefix.
    pub fn ensure(&self, checkout: &Checkout) -> Result<PathBuf> {
        let _lock = checkout.lock_named("install")?;
        let (prefix, packages) = (checkout.root.join(self.folder), self.packages.join(" "));
        // The stamp is written last, so an interrupted install is redone. It includes the prefix
        // because conda writes that path into the files, which then cannot be moved.
        let stamp = prefix.join(INSTALL_STAMP);
        let expected =
            || Ok::<_, io::Error>(format!("{packages}\n{}\n", prefix.canonicalize()?.display()));
        if fs::read_to_string(&stamp)
            .is_ok_and(|found| expected().is_ok_and(|expected| found == expected))
        {
            return Ok(prefix);
        }

        let conda = Conda::find().with_context(|| {
            format!(
                "{packages} must be installed from conda-forge, and no conda client is on PATH\n\
                 help: install micromamba, mamba or conda, and run this again"
            )
        })?;
        say(format_args!("installing {packages} from conda-forge into {}", self.folder));
        let install = || {
            uninstall(&prefix)?;
            conda.create(&prefix, self.packages)?;
            copy_libclang_dll(&prefix)?;
            anyhow::Ok(fs::write(&stamp, expected()?)?)
        };
        install().with_context(|| {
            format!("cannot install {packages}; check the network and the disk, and run this again")
        })?;
        Ok(prefix)
    }
}

/// Gives libclang the name that clang-sys looks for on Windows, which conda-forge's package lacks.
fn copy_libclang_dll(prefix: &Path) -> io::Result<()> {
    let folder = prefix.join("Library/bin");
    let (versioned, plain) = (folder.join("libclang-13.dll"), folder.join("libclang.dll"));
    if versioned.exists() && !plain.exists() {
        fs::copy(versioned, plain)?;
    }
    Ok(())
}

/// Removes an environment. If `prefix` is a symbolic link, only the link is removed.
fn uninstall(prefix: &Path) -> io::Result<()> {
    let Ok(metadata) = prefix.symlink_metadata() else { return Ok(()) };
    // The stamp goes first, so that an interrupted removal does not look like a finished install.
    let stamp = prefix.join(INSTALL_STAMP);
    if metadata.is_dir() && stamp.exists() {
        fs::remove_file(stamp)?;
    }
    fs::remove_dir_all(prefix)
}

/// Loads libclang. It first installs one if there is none, or if an earlier install did not finish.
///
/// # Safety
///
/// It changes the environment, so no other thread may be running.
#[allow(unsafe_code)]
pub unsafe fn load_libclang(checkout: &Checkout) -> Result<()> {
    // SAFETY: the caller promises that there is no other thread, and installing leaves none.
    let load = || Ok(unsafe { environment::load_libclang(&checkout.root) }?);
    // If the user's own choice does not load, that is reported, and not worked around.
    if env::var_os(LIBCLANG_PATH).is_some() {
        return load();
    }
    let prefix = checkout.root.join(LIBCLANG.folder);
    let is_unfinished = prefix.exists() && !prefix.join(INSTALL_STAMP).exists();
    if !is_unfinished && load().is_ok() {
        return Ok(());
    }
    match LIBCLANG.ensure(checkout) {
        Ok(_) => load(),
        // The user may have answered a failed install by installing the system's package.
        Err(_) if is_unfinished && load().is_ok() => Ok(()),
        Err(error) => {
            Err(error.context("libclang 11 or later is not installed (Debian: libclang-dev)"))
        }
    }
}
