//! Loads libclang, and keeps the environment variables of other builds away from it.
//!
//! clang, clang-sys and bindgen take some of their settings from the environment alone. This is
//! the only code that changes it.

#![allow(unsafe_code)]

use std::{
    env,
    ffi::OsStr,
    path::Path,
    sync::{Arc, OnceLock},
};

use clang_sys::{SharedLibrary, Version};

use crate::error::{Error, Result};

/// Where `cargo xtask` installs libclang, from the root of a checkout.
pub const LIBCLANG_PREFIX: &str = ".tools/libclang";
/// The file that `cargo xtask` writes into a conda environment once all of it is installed.
pub const INSTALL_STAMP: &str = "installed-by-xtask";
/// The variable with which a user chooses a libclang.
pub const LIBCLANG_PATH: &str = "LIBCLANG_PATH";

static LIBRARY: OnceLock<Arc<SharedLibrary>> = OnceLock::new();

/// Removes every environment variable that would change how the headers are parsed, and loads
/// libclang. Call it at the start of a program that calls [`Project::read`](crate::Project::read).
///
/// It uses the libclang in `LIBCLANG_PATH` if that is set, else the one that `cargo xtask` has
/// finished installing below `root`, else the system's. After a failure it may be called again.
///
/// # Safety
///
/// It changes the environment, so no other thread may be running.
pub unsafe fn load_libclang(root: &Path) -> Result<()> {
    for (name, _) in env::vars_os().filter(|(name, _)| affects_parsing(name)) {
        // SAFETY: the caller promises that there is no other thread.
        unsafe { env::remove_var(name) };
    }

    let prefix = root.join(LIBCLANG_PREFIX);
    // Loading a library that was only partly copied would kill the process.
    let is_installed = prefix.join(INSTALL_STAMP).is_file();
    let library = if let Some(chosen) = env::var_os(LIBCLANG_PATH) {
        open().map_err(|cause| {
            let subject = format!("{LIBCLANG_PATH}={}", Path::new(&chosen).display());
            let next_step = "unset the variable, or point it at a folder with libclang 11 or later";
            Error::new(subject, cause, next_step)
        })
    } else if is_installed {
        // SAFETY: the caller promises that there is no other thread.
        unsafe { open_installed(&prefix) }.map_err(|cause| {
            Error::new(prefix.display(), cause, "delete this folder, and run `cargo xtask regen`")
        })
    } else {
        open().map_err(|cause| {
            let next_step = "install libclang 11 or later (Debian: libclang-dev), or set \
                LIBCLANG_PATH; in a checkout of clnames, `cargo xtask regen` installs it";
            Error::new("libclang", cause, next_step)
        })
    }?;
    LIBRARY.get_or_init(|| Arc::new(library));
    Ok(())
}

/// Makes the loaded library available to clang-sys and bindgen, which keep one for each thread.
pub(crate) fn use_libclang_on_this_thread() -> Result<()> {
    let library = LIBRARY.get().ok_or_else(|| Error::bug("libclang", "it was never loaded"))?;
    clang_sys::set_library(Some(Arc::clone(library)));
    Ok(())
}

fn affects_parsing(variable: &OsStr) -> bool {
    // Windows ignores the case of a variable's name.
    let name = variable.to_string_lossy().to_ascii_uppercase();
    // bindgen also reads this name with a target appended.
    name.starts_with("BINDGEN_EXTRA_CLANG_ARGS")
        // clang searches these folders in spite of `-nostdinc`.
        || matches!(name.as_str(), "CPATH" | "C_INCLUDE_PATH")
        // clang refuses to parse anything if this is empty or is not a number.
        || name == "SOURCE_DATE_EPOCH"
}

/// Opens the libclang of the conda environment `prefix`. No other thread may be running.
unsafe fn open_installed(prefix: &Path) -> std::result::Result<SharedLibrary, String> {
    let folder = prefix.join(if cfg!(windows) { "Library/bin" } else { "lib" });
    if cfg!(windows) {
        // Windows looks for the DLLs that libclang needs on `PATH`, and not beside libclang.
        let mut path = folder.clone().into_os_string();
        path.push(";");
        path.push(env::var_os("PATH").unwrap_or_default());
        // SAFETY: the caller promises that there is no other thread.
        unsafe { env::set_var("PATH", path) };
    }
    // clang-sys takes a path in no other way. The variable is removed again, so that a later call
    // does not take it for the user's choice.
    // SAFETY: the caller promises that there is no other thread.
    unsafe { env::set_var(LIBCLANG_PATH, folder) };
    let library = open();
    // SAFETY: the caller promises that there is no other thread.
    unsafe { env::remove_var(LIBCLANG_PATH) };
    library
}

fn open() -> std::result::Result<SharedLibrary, String> {
    let library =
        clang_sys::load_manually().map_err(|cause| format!("cannot load libclang: {cause}"))?;
    if library.version() < Some(Version::V11_0) {
        return Err(format!("{} is too old", library.path().display()));
    }
    Ok(library)
}
