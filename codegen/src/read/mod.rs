//! Headers to facts. Only this stage knows C.

mod bindings;
mod grammar;
pub(crate) mod libclang;
pub(crate) mod opencl;
pub(crate) mod outline;
mod spirv;
mod stage;

use std::{collections::BTreeMap, path::Path};

use crate::{
    Files, Headers, Result, Upstream,
    model::{Entry, Scope, Shape},
};

/// What the headers of one project say, before anything is decided.
#[derive(Debug)]
pub(crate) enum Reading {
    OpenCl(opencl::Api),
    Spirv(Vec<Facts>),
}

/// The live names of one scope, each with its types.
#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub scope: Scope,
    pub c_prefix: &'static str,
    pub entries: Vec<Entry>,
    pub shapes: BTreeMap<String, Shape>,
}

/// Writes only below `scratch`, and leaves nothing there.
pub(crate) fn read(headers: &Headers, shims: &Files, scratch: &Path) -> Result<Reading> {
    let stage = stage::Stage::new(headers, shims, scratch)?;
    Ok(match headers.upstream {
        Upstream::OpenCl => Reading::OpenCl(opencl::read(headers, &stage)?),
        Upstream::Spirv => Reading::Spirv(spirv::read(headers, &stage)?),
    })
}
