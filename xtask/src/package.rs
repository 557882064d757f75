//! `package`: the `.crate` files, checked for what cargo would leave out silently.

use std::{fs, process::Command};

use anyhow::{Context, Result, ensure};
use clnames_codegen::{Layout, Project};

use crate::{
    Outcome,
    checkout::Checkout,
    process::{capture, run},
    regen,
    terminal::print,
    vendor,
};

const CRATES: [&str; 3] = ["clnames-codegen", "clnames", "clnames-cli"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn package(checkout: &Checkout) -> Result<()> {
    vendor::vendor(checkout)?;
    ensure!(matches!(regen::check(checkout)?, Outcome::Clean), "stale tables are not packaged");
    let required = khronos_files(&checkout.project()?);
    let missing = |path: &str| {
        format!(
            "{path} is missing from the package\nhelp: delete {} and run this again",
            Project::VENDORED
        )
    };
    for path in &required {
        ensure!(checkout.root.join(path).is_file(), missing(path));
    }

    // A used folder would make cargo verify against the copies of an earlier run.
    let fresh = tempfile::tempdir().context("cannot create a temporary folder")?;
    // The vendored headers are ignored by git, which cargo counts as dirty.
    let mut cargo = checkout.cargo(&["package", "--allow-dirty"]);
    run(cargo
        .args(CRATES.map(|name| format!("--package={name}")))
        .arg("--target-dir")
        .arg(fresh.path()))?;

    let archive = |name: &str| format!("package/{name}-{VERSION}.crate");
    let listing =
        capture(Command::new("tar").arg("-tzf").arg(fresh.path().join(archive("clnames"))))?;
    for path in &required {
        ensure!(
            listing.lines().any(|line| line == format!("clnames-{VERSION}/{path}")),
            missing(path)
        );
    }

    let target = checkout.root.join("target");
    for name in CRATES {
        let destination = target.join(archive(name));
        fs::create_dir_all(target.join("package"))
            .and_then(|()| fs::copy(fresh.path().join(archive(name)), &destination))
            .with_context(|| format!("cannot write {}", destination.display()))?;
        print(&format!("{}\n", destination.display()))?;
    }
    Ok(())
}

fn khronos_files(project: &Project) -> Vec<String> {
    let files = |layout| {
        let headers = project.pin.get(layout).sha256.keys();
        headers
            .map(|name| format!("{}/{name}", Project::VENDORED))
            .chain([vendor::licence_path(layout)])
    };
    Layout::ALL.iter().copied().flat_map(files).collect()
}
