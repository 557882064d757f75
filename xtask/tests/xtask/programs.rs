//! A `PATH` with git and with the shell scripts that a test puts in place of other programs.

use std::{
    env, fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::PathBuf,
    process::Command,
};

use conformance::write;

use crate::sandbox::Sandbox;

pub struct Programs(PathBuf);

impl Programs {
    /// Starts with git alone, so there is no conda client and no ssh.
    pub fn new(sandbox: &Sandbox) -> Self {
        let path = env::var_os("PATH").unwrap();
        let git = env::split_paths(&path).map(|folder| folder.join("git")).find(|it| it.is_file());
        let folder = sandbox.path("bin");
        fs::create_dir(&folder).unwrap();
        symlink(git.unwrap(), folder.join("git")).unwrap();
        Self(folder)
    }

    /// Adds a shell script, which can itself use every installed program.
    pub fn add(&self, name: &str, script: &str) -> PathBuf {
        let (file, path) = (self.0.join(name), env::var("PATH").unwrap());
        write(&file, format!("#!/bin/sh\nset -e\nPATH='{path}'\n{script}\n"));
        fs::set_permissions(&file, PermissionsExt::from_mode(0o755)).unwrap();
        file
    }

    /// Adds a conda client. `script` runs in the sandbox, and must create the folder `$prefix`.
    pub fn conda(&self, script: &str) {
        let arguments = r#"while [ "$1" != --prefix ]; do shift; done; prefix=$2"#;
        self.add("conda", &format!("{arguments}\n{script}"));
    }

    /// An xtask command that finds only these programs.
    pub fn xtask(&self, sandbox: &Sandbox, arguments: &[&str]) -> Command {
        let mut command = sandbox.xtask(arguments);
        command.env("PATH", &self.0);
        command
    }
}
