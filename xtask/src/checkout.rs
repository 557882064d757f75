//! The checkout that xtask looks after.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use clnames_codegen::Project;

use crate::{journal, terminal::say};

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    /// Finds the checkout, and finishes any change to it that was interrupted.
    pub fn open() -> Result<Self> {
        // Cargo's word at run time holds even if this binary was built in another checkout.
        let xtask =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&xtask).parent().context("xtask lies in no checkout")?;
        let checkout = Self { root: root.to_owned() };
        if journal::is_pending(root) {
            checkout.lock()?;
        }
        Ok(checkout)
    }

    pub fn project(&self) -> Result<Project> {
        Ok(Project::open(&self.root, &env::temp_dir())?)
    }

    /// Keeps other runs from writing until the file is dropped. The tree is whole on return.
    pub fn lock(&self) -> Result<File> {
        let lock = self.lock_named("checkout")?;
        journal::finish(&self.root)?;
        Ok(lock)
    }

    pub fn lock_named(&self, name: &str) -> Result<File> {
        let path = self.root.join(".tools").join(name).with_extension("lock");
        let lock = || {
            fs::create_dir_all(self.root.join(".tools"))?;
            let file = File::create(&path)?;
            if file.try_lock().is_err() {
                say("waiting for another xtask to finish");
                file.lock()?;
            }
            std::io::Result::Ok(file)
        };
        lock().with_context(|| {
            format!("cannot lock {}; the checkout must be writable", path.display())
        })
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.args(arguments).current_dir(&self.root);
        command
    }
}
