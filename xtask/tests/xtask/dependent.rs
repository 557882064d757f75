//! A new crate, outside the checkout, that depends on clnames.

use std::process::Command;

use conformance::nested_target;

use crate::sandbox::{Folder, Sandbox};

pub struct Dependent(pub Folder);

impl Dependent {
    /// `source` is the inside of the dependency's table. `name` is unique among the tests.
    pub fn new(sandbox: &Sandbox, name: &str, source: &str, main: &str) -> Self {
        let folder = Folder(sandbox.path(name));
        let manifest = format!(
            "[package]\nname = \"{name}\"\nedition = \"2024\"\n[dependencies]\nclnames = {{ {source} }}\n"
        );
        folder.write("Cargo.toml", manifest);
        folder.write("src/main.rs", main);
        Self(folder)
    }

    /// On the sandbox's checkout, with these features.
    pub fn by_path(sandbox: &Sandbox, name: &str, features: &[&str], main: &str) -> Self {
        Self::new(
            sandbox,
            name,
            &format!("path = {:?}, features = {features:?}", sandbox.checkout.0),
            main,
        )
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = cargo(arguments);
        cargo.current_dir(&self.0.0);
        cargo
    }
}

/// All dependents share one target folder, so that bindgen is compiled once.
pub fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments).env("CARGO_TARGET_DIR", nested_target("dependents"));
    cargo.envs([
        ("CARGO_INCREMENTAL", "0"),
        ("CARGO_PROFILE_DEV_DEBUG", "0"),
        ("CARGO_TERM_COLOR", "never"),
    ]);
    cargo
}
