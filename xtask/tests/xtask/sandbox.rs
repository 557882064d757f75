//! A copy of the checkout, and copies of the headers to edit beside it.

use std::{
    ffi::OsStr,
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
};

use clnames_codegen::{Files, Project, environment::LIBCLANG_PREFIX, read_tree, write_tree};
use conformance::{Run, root, set_up, write};
use regex_lite::Regex;
use serde_json::Value;
use tempfile::TempDir;

pub struct Sandbox {
    folder: TempDir,
    pub checkout: Folder,
    /// The headers that the checkout had at first.
    pinned: Files,
}

/// A folder whose text files can be edited.
pub struct Folder(pub PathBuf);

impl Sandbox {
    /// With a copy of the real checkout. Prefer [`Sandbox::miniature`], which is much faster.
    pub fn new() -> Self {
        set_up(Project::VENDORED);
        let names = "cli codegen conformance docs examples headers src xtask \
            .gitignore Cargo.lock Cargo.toml LICENSE-APACHE LICENSE-MIT README.md build.rs";
        Self::with_checkout(&real_files(&Vec::from_iter(names.split(' '))))
    }

    pub fn with_checkout(files: &Files) -> Self {
        let folder = TempDir::with_prefix("clnames test ").unwrap();
        let checkout = Folder(folder.path().join("check out"));
        write_tree(&checkout.0, files).unwrap();
        link_libclang(&checkout.0);
        let pinned = read_tree(&checkout.0.join(Project::VENDORED)).unwrap();
        Self { folder, checkout, pinned }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A new include folder with the pinned headers.
    pub fn headers(&self, name: &str) -> Folder {
        write_tree(&self.path(name), &self.pinned).unwrap();
        Folder(self.path(name))
    }

    pub fn xtask(&self, arguments: &[&str]) -> Command {
        let mut xtask = self.command(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(arguments);
        xtask
    }

    /// A program that runs in the sandbox, as does any xtask that it starts.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("CARGO_MANIFEST_DIR", self.checkout.0.join("xtask"));
        // No test may reach the real upstream.
        command.env("GIT_ALLOW_PROTOCOL", "file");
        command
    }

    /// The JSON report of `diff` or `bump`, and the exit code that it must come with.
    pub fn report(&self, arguments: &[&str], code: i32) -> Value {
        serde_json::from_str(
            &self.xtask(arguments).args(["--format", "json"]).run().exits(code).stdout,
        )
        .unwrap()
    }

    pub fn snapshot(&self) -> Files {
        self.checkout.snapshot()
    }

    /// The files that differ from `snapshot`.
    pub fn changed_since(&self, snapshot: &Files) -> Vec<String> {
        let now = self.snapshot();
        let gone = snapshot.keys().filter(|name| !now.contains_key(*name));
        now.keys()
            .filter(|name| now.get(*name) != snapshot.get(*name))
            .chain(gone)
            .cloned()
            .collect()
    }

    #[track_caller]
    pub fn assert_unchanged(&self, snapshot: &Files) {
        assert_eq!(self.changed_since(snapshot), [""; 0]);
    }
}

impl Folder {
    pub fn as_str(&self) -> &str {
        self.0.to_str().unwrap()
    }

    /// Every file but xtask's own tools.
    pub fn snapshot(&self) -> Files {
        let names = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name());
        let names = names.filter(|name| name != ".tools");
        names.flat_map(|name| tree(&self.0, name.to_str().unwrap())).collect()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        write(self.0.join(file), text);
    }

    pub fn remove(&self, name: &str) {
        let path = self.0.join(name);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
    }

    #[track_caller]
    pub fn replace(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{old:?} is not in {file}");
        self.write(file, text.replacen(old, new, 1));
    }

    #[track_caller]
    pub fn insert_after(&self, file: &str, anchor: &str, new: &str) {
        self.replace(file, anchor, &format!("{anchor}{new}"));
    }

    pub fn append(&self, file: &str, text: &str) {
        self.write(file, self.read(file) + text);
    }

    /// Replaces each match of a regular expression, in which `^` and `$` stand for the ends of a line.
    #[track_caller]
    pub fn substitute(&self, file: &str, pattern: &str, replacement: &str) {
        let (text, regex) = (self.read(file), Regex::new(&format!("(?m){pattern}")).unwrap());
        assert!(regex.is_match(&text), "nothing in {file} matches {pattern}");
        self.write(file, &*regex.replace_all(&text, replacement));
    }

    /// Renames an identifier throughout a file.
    #[track_caller]
    pub fn rename(&self, file: &str, old: &str, new: &str) {
        self.substitute(file, &format!(r"\b{old}\b"), new);
    }

    /// Gives a macro another value, or with `None` removes it.
    #[track_caller]
    pub fn redefine(&self, file: &str, name: &str, value: Option<&str>) {
        let line = value.map(|value| format!("#define {name} {value}\n"));
        self.substitute(file, &definition(name), &line.unwrap_or_default());
    }

    /// Defines a macro on the line after the macro `neighbour`, and so under the same heading.
    #[track_caller]
    pub fn define_after(&self, file: &str, neighbour: &str, name: &str, value: &str) {
        self.substitute(file, &definition(neighbour), &format!("${{0}}#define {name} {value}\n"));
    }

    /// Adds a status to those of OpenCL 1.0.
    pub fn add_status(&self, name: &str, value: i32) {
        self.define_after("CL/cl.h", "CL_INVALID_GLOBAL_WORK_SIZE", name, &value.to_string());
    }

    /// Makes the typedef `name` stand for another type.
    #[track_caller]
    pub fn retype(&self, file: &str, name: &str, base: &str) {
        let typedef = format!(r"typedef\s+\w+\s+{name}\s*;");
        self.substitute(file, &typedef, &format!("typedef {base} {name};"));
    }

    /// Adds an enumerant to the `DebugCompositeType` of OpenCL.DebugInfo.100, in header and grammar.
    pub fn add_composite_type(&self, name: &str, value: u32) {
        let (header, grammar) = (
            "spirv/unified1/OpenCLDebugInfo100.h",
            "spirv/unified1/extinst.opencl.debuginfo.100.grammar.json",
        );
        self.substitute(
            header,
            r"\bOpenCLDebugInfo100Union\s*=[^,]*,",
            &format!("${{0}} OpenCLDebugInfo100{name} = {value},"),
        );
        let mut json: Value = serde_json::from_str(&self.read(grammar)).unwrap();
        let mut kinds = json["operand_kinds"].as_array_mut().unwrap().iter_mut();
        let enumerants =
            &mut kinds.find(|kind| kind["kind"] == "DebugCompositeType").unwrap()["enumerants"];
        enumerants
            .as_array_mut()
            .unwrap()
            .push(serde_json::json!({"enumerant": name, "value": value}));
        self.write(grammar, json.to_string());
    }

    /// Commits all of it, as a new repository if need be, and returns the commit's hash.
    pub fn commit(&self, tag: Option<&str>) -> String {
        git(&self.0, &["init", "--initial-branch=main"]);
        git(&self.0, &["add", "--all"]);
        git(&self.0, &["commit", "--allow-empty", "--message=Release"]);
        tag.map(|tag| git(&self.0, &["tag", "--annotate", "--message=Release", tag]));
        git(&self.0, &["rev-parse", "HEAD"]).trim().into()
    }

    pub fn url(&self) -> String {
        format!("file://{}", self.as_str().replace(' ', "%20"))
    }
}

/// Lets `checkout` use the real one's libclang. The link dangles if that is the system's.
pub fn link_libclang(checkout: &Path) {
    fs::create_dir_all(checkout.join(".tools")).unwrap();
    symlink(root().join(LIBCLANG_PREFIX), checkout.join(LIBCLANG_PREFIX)).unwrap();
}

/// These files and folders of the real checkout.
pub fn real_files(names: &[&str]) -> Files {
    names.iter().flat_map(|name| tree(root(), name)).collect()
}

/// One file or the files of one folder, by their paths from `root`.
fn tree(root: &Path, name: &str) -> Files {
    if let Ok(bytes) = fs::read(root.join(name)) {
        return Files::from([(name.to_owned(), bytes)]);
    }
    let files = read_tree(&root.join(name)).unwrap().into_iter();
    files.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)).collect()
}

/// A regular expression for the line that defines a macro.
fn definition(name: &str) -> String {
    format!(r"^[ \t]*#[ \t]*define[ \t]+{name}\b.*\n")
}

pub fn git(folder: &Path, arguments: &[&str]) -> String {
    let mut git = Command::new("git");
    git.current_dir(folder)
        .env("GIT_CONFIG_GLOBAL", "/dev/null")
        .env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE");
    git.args(["-c", "user.name=test", "-c", "user.email=test@localhost"]).args(arguments).ok()
}

/// Each change of a report as `change kind name old new`.
pub fn changes(report: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let line = |change: &Value| {
        ["change", "kind", "name", "old", "new"].map(|key| text(&change[key])).join(" ")
    };
    report["changes"].as_array().unwrap().iter().map(line).collect()
}
