//! A checkout or an unpacked package of `clnames`. It runs the three stages in order: read,
//! decide, emit.

use std::{
    env,
    path::{Path, PathBuf},
};

use crate::{
    data::{CuratedData, DataFile, WrittenFile, pin::Pin, registry::Registry, retired::Retired},
    decide::{Context, audit::audit, decide, retired, rust_names},
    emit::{Releases, emit},
    environment,
    error::{Error, Result},
    files::{Files, read_tree},
    model::{Model, Release},
    read::{self, ParsedHeaders},
    upstream::{HeaderLayout, Headers, Repository},
};

const SHIMS: &str = "headers/shims";

/// The inputs under `headers/`.
#[derive(Debug)]
pub struct Project {
    root: PathBuf,
    scratch: PathBuf,
    /// The pinned releases of the headers.
    pub pin: Pin,
    /// The facts from OpenCL-Docs, if the folder has them.
    pub registry: Option<Registry>,
    curated: CuratedData,
    retired: Retired,
    shims: Files,
}

/// What the generator made.
#[derive(Debug)]
pub struct Output {
    /// The model of all the sources.
    pub model: Model,
    /// The data files that must change with the tables, by path from the root. Write them in this
    /// order and before anything else: then a run that is interrupted can simply be repeated.
    pub data_files: Vec<(&'static str, Vec<u8>)>,
    /// The Rust files, by path below the folder of generated code.
    pub generated: Files,
}

impl Project {
    /// Where the pinned headers are kept, from the root.
    pub const VENDORED: &str = "headers/khronos";
    /// Loads the data files below `root`. Nothing is ever written outside `scratch`.
    pub fn open(root: &Path, scratch: &Path) -> Result<Self> {
        Ok(Self {
            root: root.to_owned(),
            scratch: scratch.to_owned(),
            pin: Pin::load(root)?,
            registry: Registry::load_if_present(root)?,
            curated: CuratedData::load(root)?,
            retired: Retired::load(root)?,
            shims: read_tree(&root.join(SHIMS))?,
        })
    }

    /// The files and folders that the output depends on, besides the headers.
    pub fn data_paths(&self) -> Vec<PathBuf> {
        let others = [Pin::PATH, Registry::PATH, Retired::PATH, SHIMS];
        let paths = CuratedData::PATHS.iter().chain(&others).map(|path| self.root.join(path));
        // Cargo would rerun a build script every time for a path that does not exist.
        paths.filter(|path| path.exists()).collect()
    }

    /// The headers that the layout's environment variable names, or else the vendored ones.
    pub fn headers(&self, layout: &'static HeaderLayout) -> Result<Headers> {
        match env::var_os(layout.variable).filter(|folder| !folder.is_empty()) {
            Some(folder) => Headers::read(layout, Path::new(&folder)),
            None => self.vendored(layout),
        }
    }

    /// The vendored headers, if they are the pinned ones.
    fn vendored(&self, layout: &'static HeaderLayout) -> Result<Headers> {
        let folder = self.root.join(Self::VENDORED);
        let HeaderLayout { variable, subfolder, .. } = layout;
        let mut next_step = format!(
            "in a checkout of clnames, run `cargo xtask vendor`. A git dependency holds no \
             headers: set {variable} to the absolute path of a folder that holds {subfolder}/"
        );
        if layout.repository == Repository::SpirvHeaders {
            next_step += ", or turn off the feature `debuginfo` with `default-features = false`";
        }
        if !folder.join(subfolder).is_dir() {
            return Err(Error::new(folder.display(), format_args!("holds no {layout}"), next_step));
        }
        let headers = Headers::read(layout, &folder)?;
        match headers.mismatch(&self.pin.get(layout).sha256) {
            Some(fault) => Err(Error::new(Pin::PATH, fault, next_step)),
            None => Ok(headers),
        }
    }

    /// Parses `headers`, which are called `release`. This is the slow stage, and it needs
    /// [`load_libclang`](environment::load_libclang) to have run.
    pub fn read(&self, headers: &Headers, release: Release) -> Result<ParsedHeaders> {
        environment::use_libclang_on_this_thread()?;
        read::read(headers, release, &self.shims, &self.scratch)
    }

    /// The model of one set of headers alone, for comparisons.
    pub fn model(&self, parsed: &ParsedHeaders) -> Result<Model> {
        decide(std::slice::from_ref(parsed), Context { registry: None, ..self.context(&[]) })
    }

    /// Generates the tables from parsed headers. Without those of SPIR-V, the tables of the
    /// feature `debuginfo` are left out.
    pub fn generate(&self, inputs: &[ParsedHeaders]) -> Result<Output> {
        let pinned = inputs.iter().filter(|it| it.release == self.pin.get(it.layout).tag);
        let pinned: Vec<_> = pinned.map(|parsed| parsed.layout.repository).collect();
        run(inputs, &self.pin, self.context(&pinned))
    }

    /// Generates the tables from the `new` headers, which `pin` names, and from `registry`.
    /// A name that only the `old` headers or the present registry gave is retired.
    pub fn bump(
        &self,
        old: &[ParsedHeaders],
        new: &[ParsedHeaders],
        pin: &Pin,
        registry: Option<&Registry>,
    ) -> Result<Output> {
        let context = self.context(&Repository::ALL);
        let old = decide(old, context)?;
        let old_names = retired::records(&old, |repository| {
            let parsed = new.iter().find(|parsed| parsed.layout.repository == repository);
            parsed.map(|it| &it.release).or(registry.map(|it| &it.tag)).cloned()
        });
        let mut output = run(new, pin, Context { registry, retired: &old_names, ..context })?;
        output.model.forget_what_both_leave_out(&old);
        output.model.notes.extend(rust_names::changes(&old, &output.model));

        // The retired names come first: once a pin has moved, they cannot be read again.
        let retired = retired::records(&output.model, |_| None);
        output.data_files.push((Retired::PATH, retired.to_bytes()?));
        if let Some(registry) = registry {
            output.data_files.push((Registry::PATH, registry.to_bytes()?));
        }
        output.data_files.push((Pin::PATH, pin.to_bytes()?));
        Ok(output)
    }

    fn context<'a>(&'a self, pinned: &'a [Repository]) -> Context<'a> {
        let Self { curated, registry, retired, .. } = self;
        Context { curated, registry: registry.as_ref(), retired, pinned }
    }
}

fn run(inputs: &[ParsedHeaders], pin: &Pin, context: Context) -> Result<Output> {
    let model = decide(inputs, context)?;
    // Only with all the pinned sources is a name that matches nothing sure to be misspelt.
    let is_pinned = |layout: &&HeaderLayout| context.is_pinned(layout.repository);
    if context.registry.is_some() && HeaderLayout::ALL.iter().all(is_pinned) {
        audit(&model, context.curated)?;
    }
    let release = |layout: &HeaderLayout| {
        let parsed = inputs.iter().find(|parsed| parsed.layout.repository == layout.repository);
        parsed.map_or(&pin.get(layout).tag, |parsed| &parsed.release).clone()
    };
    let releases = Releases {
        opencl: release(HeaderLayout::OPENCL),
        spirv: release(HeaderLayout::SPIRV),
        docs: context.registry.map(|registry| registry.tag.clone()),
    };
    Ok(Output { generated: emit(&model, &releases)?, model, data_files: Vec::new() })
}
