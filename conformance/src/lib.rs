//! What the tests that run other programs share. A program that is missing fails the test.

use std::{
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
};

/// The checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate lies in the checkout")
}

/// A path from the checkout's root that `cargo xtask test` sets up.
#[track_caller]
pub fn set_up(path: &str) -> PathBuf {
    let path = root().join(path);
    assert!(path.exists(), "{} is missing; `cargo xtask test` sets it up", path.display());
    path
}

/// A program from the tests' conda environment.
#[track_caller]
pub fn tool(name: &str) -> Command {
    Command::new(set_up(&format!(".tools/test/bin/{name}")))
}

/// The OpenCL loader of the tests' conda environment, from the checkout's root.
pub const LOADER: &str = if cfg!(target_os = "macos") {
    ".tools/test/lib/libOpenCL.dylib"
} else {
    ".tools/test/lib/libOpenCL.so.1"
};

/// A program that sees only the OpenCL drivers that are registered in the folder `vendors`.
pub fn with_drivers(program: impl AsRef<Path>, vendors: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.env("OPENCL_DYLIB_PATH", set_up(LOADER));
    command.env("OCL_ICD_VENDORS", vendors).env_remove("OCL_ICD_FILENAMES");
    command
}

/// A program whose only OpenCL driver is PoCL.
pub fn with_pocl(program: impl AsRef<Path>) -> Command {
    let mut command = with_drivers(program, &set_up(".tools/test/etc/OpenCL/vendors"));
    command.env("POCL_CACHE_DIR", root().join("target/pocl-cache"));
    command
}

/// A target folder for the builds that tests start. Those that use one compiler share one.
pub fn nested_target(name: &str) -> PathBuf {
    root().join("target/nested").join(name)
}

/// A module under `tests/modules/`.
pub fn module(name: &str) -> PathBuf {
    root().join("tests/modules").join(name)
}

/// What a program did.
#[derive(Debug)]
pub struct Ran {
    /// Its exit code; `None` if a signal ended it.
    pub code: Option<i32>,
    /// What it wrote to stdout.
    pub stdout: String,
    /// What it wrote to stderr.
    pub stderr: String,
}

impl Ran {
    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\nstdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that stdout or stderr holds each of `parts`.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        for part in parts {
            assert!(all.contains(part), "{part:?} is not in:\n{all}");
        }
        self
    }
}

/// Runs a command to its end.
pub trait Run {
    /// With `input` on stdin.
    fn feed(&mut self, input: &[u8]) -> Ran;

    /// With nothing on stdin.
    fn run(&mut self) -> Ran {
        self.feed(&[])
    }

    /// Its stdout, once it has succeeded.
    #[track_caller]
    fn ok(&mut self) -> String {
        self.run().exits(0).stdout
    }
}

impl Run for Command {
    fn feed(&mut self, input: &[u8]) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let output = self
            .stdin(stdin)
            .output()
            .unwrap_or_else(|cause| panic!("cannot start {self:?}: {cause}"));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

/// Writes a file, and the folders above it.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    let path = path.as_ref();
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
}

/// The bytes of a module, from assembly with numeric ids; or what `spirv-as` said against it.
pub fn assemble(text: &str) -> Result<Vec<u8>, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let ran = tool("spirv-as")
        .args(["--preserve-numeric-ids", "-", "-o"])
        .arg(file.path())
        .feed(text.as_bytes());
    if ran.code == Some(0) { Ok(fs::read(file.path()).unwrap()) } else { Err(ran.stderr) }
}

/// The lines that `spirv-dis` prints for the debug instructions of a module.
pub fn disassemble(module: &[u8]) -> Vec<String> {
    let text = tool("spirv-dis")
        .args(["--raw-id", "--no-indent", "--no-header", "-"])
        .feed(module)
        .exits(0)
        .stdout;
    let imports = text
        .lines()
        .filter(|line| line.contains(" = OpExtInstImport ") && line.contains("DebugInfo"));
    let sets: Vec<_> = imports.filter_map(|line| line.split(' ').next()).collect();
    let is_debug = |line: &&str| match line.split(' ').collect::<Vec<_>>()[..] {
        [_, "=", "OpExtInst" | "OpExtInstWithForwardRefsKHR", _, set, ..] => sets.contains(&set),
        _ => false,
    };
    text.lines().filter(is_debug).map(String::from).collect()
}

/// The module that glslang makes of the first of these files, each given by its name and text.
pub fn glslang(files: &[(&str, &str)], options: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| write(folder.path().join(name), text));
    let arguments = ["-V", "--auto-map-locations", files[0].0, "-o", "out.spv"];
    tool("glslang").current_dir(&folder).args(options).args(arguments).ok();
    fs::read(folder.path().join("out.spv")).unwrap()
}
