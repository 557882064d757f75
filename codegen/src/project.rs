//! A checkout or an unpacked package of `clnames`, and the one way from its inputs to Rust.

use std::{
    env,
    path::{Path, PathBuf},
};

use crate::{
    Error, Files, Headers, Pin, Release, Result, Upstream,
    data::{DataFile, descriptions::Descriptions, exceptions::Exceptions, retired::Retired},
    decide::{Judgements, audit::audit, decide},
    emit::emit,
    files::read_tree,
    load_libclang,
    model::Model,
    read::{Reading, read},
};

const SHIMS: &str = "headers/shims";

/// The inputs under `headers/`.
#[derive(Debug)]
pub struct Project {
    root: PathBuf,
    scratch: PathBuf,
    /// The pinned releases.
    pub pin: Pin,
    descriptions: Descriptions,
    exceptions: Exceptions,
    retired: Retired,
    shims: Files,
}

/// What the generator made.
#[derive(Debug)]
pub struct Output {
    /// One model for each project.
    pub models: Vec<Model>,
    /// The Rust files.
    pub files: Files,
}

/// What a move to other releases comes to.
#[derive(Debug)]
pub struct Bump {
    /// The models before the move.
    pub old: Vec<Model>,
    /// The output after it.
    pub new: Output,
    /// The data files after it, by path from the root.
    pub data_files: Files,
}

impl Project {
    /// Where the pinned headers are laid, from the root.
    pub const VENDORED: &str = "headers/khronos";
    /// Where `cargo xtask` installs libclang, from the root.
    pub const LIBCLANG: &str = ".tools/libclang";

    /// Loads the data files below `root`. Nothing is ever written outside `scratch`.
    pub fn open(root: &Path, scratch: &Path) -> Result<Self> {
        Ok(Self {
            root: root.to_owned(),
            scratch: scratch.to_owned(),
            pin: Pin::load(root)?,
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

    /// The headers that the project's variable names, if it is set.
    pub fn selected(&self, upstream: Upstream) -> Result<Option<Headers>> {
        let folder = env::var_os(upstream.variable()).filter(|folder| !folder.is_empty());
        folder.map(|folder| Headers::read(upstream, Path::new(&folder))).transpose()
    }

    /// The vendored headers, if they are the pinned ones.
    pub fn vendored(&self, upstream: Upstream) -> Result<Headers> {
        let folder = self.root.join(Self::VENDORED);
        let next_step = || {
            let [opencl, spirv] = Upstream::ALL.map(Upstream::variable);
            format!(
                "in a checkout of clnames, run `cargo xtask vendor`. A git dependency holds no headers: \
                 set {opencl} to the absolute path of a folder that holds CL/, and {spirv} to one that \
                 holds spirv/unified1/"
            )
        };
        if !folder.join(upstream.subfolder()).is_dir() {
            return Err(Error::new(
                folder.display(),
                format_args!("holds no {upstream}"),
                next_step(),
            ));
        }
        let headers = Headers::read(upstream, &folder)?;
        match headers.mismatch(&self.pin.get(upstream).sha256) {
            Some(fault) => Err(Error::new(Pin::PATH, fault, next_step())),
            None => Ok(headers),
        }
    }

    /// The model of one project's headers.
    pub fn model(&self, headers: &Headers, release: &Release) -> Result<Model> {
        decide(&self.read(headers)?, release, self.judgements(&self.retired))
    }

    /// Generates the crate's tables from the headers of both projects.
    pub fn generate(&self, headers: &[Headers; 2]) -> Result<Output> {
        let models =
            headers.iter().map(|headers| self.model(headers, &self.pin.release_of(headers)));
        self.finish(models.collect::<Result<_>>()?, &self.pin, &self.retired)
    }

    /// Generates them from `new`, pinned by `pin`, keeping all that the `old` ones offered.
    pub fn bump(&self, old: &[Headers; 2], new: &[Headers; 2], pin: &Pin) -> Result<Bump> {
        let mut retired = self.retired.clone();
        let (mut old_models, mut new_models) = (Vec::new(), Vec::new());
        for (old, new) in old.iter().zip(new) {
            let old = self.model(old, &self.pin.get(old.upstream).tag)?;
            let (reading, release) = (self.read(new)?, &pin.get(new.upstream).tag);
            let decide = |retired: &Retired| decide(&reading, release, self.judgements(retired));

            // Types first: the shape that a type keeps decides which names it can hold.
            retired.forget(new.upstream);
            retired.keep_types(&old, &decide(&retired)?);
            let live = decide(&retired)?;
            retired.keep_names(&old, &live);
            let complete = decide(&retired)?;
            // Again, with the names and values as they came out, so a second bump changes nothing.
            retired.keep_names(&complete, &live);
            new_models.push(complete);
            old_models.push(old);
        }
        let data_files =
            [(Pin::PATH.into(), pin.to_bytes()?), (Retired::PATH.into(), retired.to_bytes()?)];
        Ok(Bump {
            old: old_models,
            new: self.finish(new_models, pin, &retired)?,
            data_files: data_files.into(),
        })
    }

    fn finish(&self, models: Vec<Model>, pin: &Pin, retired: &Retired) -> Result<Output> {
        if models.iter().all(|model| model.release == pin.get(model.upstream).tag) {
            audit(&models, self.judgements(retired))?;
        }
        Ok(Output { files: emit(&models)?, models })
    }

    fn read(&self, headers: &Headers) -> Result<Reading> {
        load_libclang(&self.root.join(Self::LIBCLANG))?;
        read(headers, &self.shims, &self.scratch)
    }

    fn judgements<'a>(&'a self, retired: &'a Retired) -> Judgements<'a> {
        Judgements { descriptions: &self.descriptions, exceptions: &self.exceptions, retired }
    }
}
