//! The programs that xtask installs for itself: from conda-forge, under `.tools/`, without root.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use clnames_codegen::{Project, load_libclang};

use crate::{checkout::Checkout, conda::Conda, terminal::say};

/// A conda environment.
pub struct Tools {
    folder: &'static str,
    packages: &'static [&'static str],
}

const LIBCLANG: Tools = Tools { folder: Project::LIBCLANG, packages: &["libclang=21"] };

/// What the tests compare against. SPIRV-Tools' text differs between releases.
pub const REFERENCES: Tools = Tools {
    folder: ".tools/test",
    packages: &[
        "pocl-cpu=6.0",
        "ocl-icd",
        "clinfo",
        "spirv-tools=2026.2",
        "glslang=16",
        "actionlint=1.7",
    ],
};

/// The `rust-version` of the published crates.
pub const OLDEST_RUST: Tools = Tools { folder: ".tools/rust", packages: &["rust=1.85.0"] };

/// For the test of the C export as C++, where gcc came without it.
pub const CXX: Tools = Tools { folder: ".tools/cxx", packages: &["gxx"] };

/// Builds the benchmark's large module.
pub const KERNEL_COMPILER: Tools =
    Tools { folder: ".tools/bench", packages: &["clang-15", "llvm-spirv-15"] };

impl Tools {
    /// Installs the environment unless it is there, and returns its prefix.
    pub fn ensure(&self, checkout: &Checkout) -> Result<PathBuf> {
        let _lock = checkout.lock_named("install")?;
        let (prefix, packages) = (checkout.root.join(self.folder), self.packages.join(" "));
        // Written last, so an interrupted install is redone. Conda's files hold their own
        // path, so a moved checkout needs a new install too.
        let stamp = prefix.join("installed-by-xtask");
        let expected = || {
            Ok::<_, std::io::Error>(format!("{packages}\n{}\n", prefix.canonicalize()?.display()))
        };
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
            if prefix.exists() {
                fs::remove_dir_all(&prefix)?;
            }
            conda.create(&prefix, self.packages)?;
            anyhow::Ok(fs::write(&stamp, expected()?)?)
        };
        install().with_context(|| {
            format!("cannot install {packages}; check the network, and run this again")
        })?;
        Ok(prefix)
    }
}

/// Loads libclang, installing it first if no suitable one is to be found.
pub fn ensure_libclang(checkout: &Checkout) -> Result<()> {
    // A choice that the user made is reported, not overridden.
    let chosen = env::var_os("LIBCLANG_PATH").is_some();
    match load_libclang(&checkout.root.join(LIBCLANG.folder)) {
        Err(_) if !chosen => {
            let prefix = LIBCLANG
                .ensure(checkout)
                .context("libclang 11 or later is not installed (Debian has it as libclang-dev)")?;
            Ok(load_libclang(&prefix)?)
        }
        loaded => Ok(loaded?),
    }
}
