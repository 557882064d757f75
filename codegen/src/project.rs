//! A checkout or an unpacked package of `clnames`. It runs the three stages in order: read,
//! decide, emit.

use std::{
    env,
    path::{Path, PathBuf},
};

use crate::{
    data::{
        DataFile, descriptions::Descriptions, exceptions::Exceptions, pin::Pin, registry::Registry,
        retired::Retired,
    },
    decide::{Judgements, audit::audit, decide},
    emit::emit,
    environment,
    error::{Error, Result},
    files::{Files, read_tree},
    model::{Model, Release, Scope},
    read::{self, Reading},
    upstream::{Headers, Layout},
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
    descriptions: Descriptions,
    exceptions: Exceptions,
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
    /// Where `cargo xtask` installs libclang, from the root.
    pub const LIBCLANG: &str = environment::LIBCLANG_PREFIX;

    /// Loads the data files below `root`. Nothing is ever written outside `scratch`.
    pub fn open(root: &Path, scratch: &Path) -> Result<Self> {
        Ok(Self {
            root: root.to_owned(),
            scratch: scratch.to_owned(),
            pin: Pin::load(root)?,
            registry: Registry::load_if_present(root)?,
            descriptions: Descriptions::load(root)?,
            exceptions: Exceptions::load(root)?,
            retired: Retired::load(root)?,
            shims: read_tree(&root.join(SHIMS))?,
        })
    }

    /// The files and folders that the output depends on, besides the headers.
    pub fn data_paths(&self) -> [PathBuf; 5] {
        [Pin::PATH, Descriptions::PATH, Exceptions::PATH, Retired::PATH, SHIMS]
            .map(|path| self.root.join(path))
    }

    /// The headers that the layout's environment variable names, if it is set.
    pub fn selected(&self, layout: &'static Layout) -> Result<Option<Headers>> {
        let folder = env::var_os(layout.variable).filter(|folder| !folder.is_empty());
        folder.map(|folder| Headers::read(layout, Path::new(&folder))).transpose()
    }

    /// The vendored headers, if they are the pinned ones.
    pub fn vendored(&self, layout: &'static Layout) -> Result<Headers> {
        let folder = self.root.join(Self::VENDORED);
        let variables = Layout::ALL.iter().map(|Layout { variable, subfolder, .. }| {
            format!("{variable} to the absolute path of a folder that holds {subfolder}/")
        });
        let next_step = format!(
            "in a checkout of clnames, run `cargo xtask vendor`. A git dependency holds no \
             headers: set {}",
            variables.collect::<Vec<_>>().join(", and ")
        );
        if !folder.join(layout.subfolder).is_dir() {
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
    pub fn read(&self, headers: &Headers, release: Release) -> Result<Reading> {
        environment::use_libclang_on_this_thread()?;
        read::read(headers, release, &self.shims, &self.scratch)
    }

    /// The model of one set of headers alone, without the registry, for comparisons.
    pub fn model(&self, reading: &Reading) -> Result<Model> {
        decide(std::slice::from_ref(reading), self.judgements(&self.retired))
    }

    /// Generates the tables from one reading of each repository of headers.
    pub fn generate(&self, readings: &[Reading]) -> Result<Output> {
        let model = decide(readings, self.judgements(&self.retired))?;
        self.finish(model, readings, &self.pin, Vec::new())
    }

    /// Generates the tables from the `new` headers, which `pin` names, and from `registry`.
    /// Every name that the `old` headers and the present registry gave is kept.
    pub fn bump(
        &self,
        old: &[Reading],
        new: &[Reading],
        pin: &Pin,
        registry: Option<&Registry>,
    ) -> Result<Output> {
        let old = decide(old, self.judgements(&self.retired))?;
        let decide = |retired: &Retired| decide(new, self.judgements(retired));
        let release = |scope: Scope| {
            pin.get(if scope.is_opencl() { Layout::OPENCL } else { Layout::SPIRV }).tag.clone()
        };

        // Types first: the shape that a type keeps decides which names it can hold.
        let mut retired = Retired::default();
        retired.keep_types(&old, &decide(&retired)?, release);
        let live = decide(&retired)?;
        retired.keep_names(&old, &live, release);
        let complete = decide(&retired)?;
        // Again, with the names and values as they came out, so a second bump changes nothing.
        retired.keep_names(&complete, &live, release);

        let mut data_files = vec![(Retired::PATH, retired.to_bytes()?)];
        if let Some(registry) = registry {
            data_files.push((Registry::PATH, registry.to_bytes()?));
        }
        data_files.push((Pin::PATH, pin.to_bytes()?));
        self.finish(complete, new, pin, data_files)
    }

    fn finish(
        &self,
        model: Model,
        readings: &[Reading],
        pin: &Pin,
        data_files: Vec<(&'static str, Vec<u8>)>,
    ) -> Result<Output> {
        if readings.iter().all(|reading| reading.release == pin.get(reading.layout).tag) {
            audit(&model, self.judgements(&self.retired))?;
        }
        let sources: Vec<_> =
            readings.iter().map(|it| (it.layout.repository, &it.release)).collect();
        Ok(Output { generated: emit(&model, &sources)?, model, data_files })
    }

    fn judgements<'a>(&'a self, retired: &'a Retired) -> Judgements<'a> {
        Judgements { descriptions: &self.descriptions, exceptions: &self.exceptions, retired }
    }
}
