//! With the `bindgen` feature, generates the tables from the Khronos headers.
//! Without it, only checks that the committed tables belong to the pinned releases, and that a
//! package which is about to be published has their headers.

use std::{error::Error, process::ExitCode};

fn main() -> ExitCode {
    run().map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

#[cfg(feature = "bindgen")]
fn run() -> Result<(), Box<dyn Error>> {
    use clnames_codegen::{HeaderLayout, Project, model::NoteKind, text::is_unsafe, write_tree};
    use std::{env, path::PathBuf};

    let folder = |variable| env::var_os(variable).map(PathBuf::from).ok_or(variable);
    let (root, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
    #[allow(unsafe_code)]
    // SAFETY: the build script has started no thread.
    unsafe { clnames_codegen::environment::load_libclang(&root) }?;
    let project = Project::open(&root, &out)?;
    let mut inputs = Vec::new();
    let spirv = cfg!(feature = "debuginfo").then_some(HeaderLayout::SPIRV);
    for layout in [HeaderLayout::OPENCL].into_iter().chain(spirv) {
        println!("cargo::rerun-if-env-changed={}", layout.variable);
        let headers = project.headers(layout)?;
        println!("cargo::rerun-if-changed={}", headers.folder.display());
        inputs.push(project.read(&headers, project.pin.release_of(&headers))?);
    }
    for path in project.data_paths() {
        println!("cargo::rerun-if-changed={}", path.display());
    }

    let output = project.generate(&inputs)?;
    // Only a maintainer of clnames can give a constant its type.
    for note in output.model.notes.iter().filter(|note| note.kind != NoteKind::Untyped) {
        println!("cargo::warning={}", note.to_string().replace(is_unsafe, " "));
    }
    let generated = out.join("generated");
    if generated.exists() {
        std::fs::remove_dir_all(&generated)?;
    }
    Ok(write_tree(&generated, &output.generated)?)
}

#[cfg(not(feature = "bindgen"))]
fn run() -> Result<(), Box<dyn Error>> {
    // `cargo package` and `cargo publish` verify a package by building it in `target/package/`.
    let root = std::env::current_dir()?;
    let is_being_packaged = root.join("Cargo.toml.orig").exists()
        && root.parent().is_some_and(|folder| folder.ends_with("package"));
    if is_being_packaged && !root.join("headers/khronos").exists() {
        Err("the package lacks the Khronos headers\nhelp: run `cargo xtask package` first")?;
    }

    let (pin_path, generated_path) = ("headers/upstream.toml", "src/generated/mod.rs");
    println!("cargo::rerun-if-changed={generated_path}");
    // A distribution may ship the crate without `headers/`.
    let Ok(pin) = std::fs::read_to_string(pin_path) else { return Ok(()) };
    println!("cargo::rerun-if-changed={pin_path}");
    let generated = std::fs::read_to_string(generated_path)
        .map_err(|cause| format!("{generated_path}: {cause}\nhelp: run `cargo xtask regen`"))?;
    // A TOML parser would be the default build's only build dependency.
    let lines = pin.lines().filter(|line| line.split('=').next().map(str::trim) == Some("tag"));
    let mut tags = lines.filter_map(|line| line.split(['"', '\'']).nth(1));
    match tags.find(|tag| !generated.contains(&format!("\"{tag}\""))) {
        None => Ok(()),
        Some(tag) => Err(format!(
            "src/generated was not made from {tag}, which headers/upstream.toml pins\n\
             help: run `cargo xtask regen`"
        ))?,
    }
}
