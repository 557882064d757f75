//! The checkout that xtask works on, and the locks that keep two runs apart.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use clnames_codegen::Project;

use crate::terminal::say;

const WAITING: &str = "waiting for another xtask to finish";

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    pub fn open() -> Result<Self> {
        // The value at run time is right even if this binary was built in another checkout.
        let xtask =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&xtask).parent().context("the xtask folder is not in a checkout")?;
        Ok(Self { root: root.to_owned() })
    }

    pub fn project(&self) -> Result<Project> {
        Ok(Project::open(&self.root, &env::temp_dir())?)
    }

    /// Keeps other runs from reading or changing the checkout until the file is dropped.
    pub fn lock(&self) -> Result<File> {
        self.lock_named("checkout")
    }

    /// Keeps other runs from changing the checkout until the file is dropped.
    pub fn lock_for_reading(&self) -> Result<Option<File>> {
        let path = self.lock_path("checkout");
        // A read-only checkout can still be checked, even if it has no lock file.
        let Ok(file) = create(&path).or_else(|_| File::open(&path)) else { return Ok(None) };
        if file.try_lock_shared().is_err() {
            say(WAITING);
            file.lock_shared().with_context(|| format!("cannot lock {}", path.display()))?;
        }
        Ok(Some(file))
    }

    /// Keeps other runs from taking the lock of this name until the file is dropped.
    pub fn lock_named(&self, name: &str) -> Result<File> {
        let path = self.lock_path(name);
        let failure = || format!("cannot lock {}; the checkout must be writable", path.display());
        let file = create(&path).with_context(failure)?;
        if file.try_lock().is_err() {
            say(WAITING);
            file.lock().with_context(failure)?;
        }
        Ok(file)
    }

    fn lock_path(&self, name: &str) -> PathBuf {
        self.root.join(".tools").join(name).with_extension("lock")
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.args(arguments).current_dir(&self.root);
        command
    }
}

fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}
