//! The two Khronos projects, and which of their files are used.

use std::{collections::BTreeSet, fmt, path::Path};

use crate::{Result, files, model::Scope};

/// A Khronos project whose headers are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Upstream {
    /// OpenCL-Headers.
    OpenCl,
    /// SPIRV-Headers.
    Spirv,
}

/// The header and grammar of one debug instruction set.
#[derive(Debug)]
pub(crate) struct SetFiles {
    pub scope: Scope,
    /// The header's name, which also starts every name in it.
    pub prefix: &'static str,
    grammar: &'static str,
}

pub(crate) const CORE_HEADER: &str = "CL/cl.h";
pub(crate) const CORE_GRAMMAR: &str = "spirv/unified1/spirv.core.grammar.json";

/// Of two rows for one set, the first whose header exists is used.
const SETS: [SetFiles; 4] = [
    SetFiles::new(Scope::Opencl100, "OpenCLDebugInfo100", "opencl.debuginfo.100"),
    SetFiles::new(Scope::Legacy, "DebugInfo", "debuginfo"),
    SetFiles::new(Scope::Shader, "NonSemanticShaderDebugInfo", "nonsemantic.shader.debuginfo"),
    SetFiles::new(
        Scope::Shader,
        "NonSemanticShaderDebugInfo100",
        "nonsemantic.shader.debuginfo.100",
    ),
];

impl SetFiles {
    const fn new(scope: Scope, prefix: &'static str, grammar: &'static str) -> Self {
        Self { scope, prefix, grammar }
    }

    /// One row for each set. Where no header exists, the row that an error should name.
    pub fn choose(exists: impl Fn(&str) -> bool) -> impl Iterator<Item = &'static Self> {
        SETS.chunk_by(|a, b| a.scope == b.scope)
            .map(move |rows| rows.iter().find(|row| exists(&row.header())).unwrap_or(&rows[0]))
    }

    pub fn header(&self) -> String {
        format!("spirv/unified1/{}.h", self.prefix)
    }

    pub fn grammar(&self) -> String {
        format!("spirv/unified1/extinst.{}.grammar.json", self.grammar)
    }
}

impl Upstream {
    /// Both projects.
    pub const ALL: [Self; 2] = [Self::OpenCl, Self::Spirv];

    /// Its name in the pin and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::OpenCl => "opencl",
            Self::Spirv => "spirv",
        }
    }

    /// The environment variable that names another include folder for it.
    pub fn variable(self) -> &'static str {
        match self {
            Self::OpenCl => "CLNAMES_OPENCL_HEADERS",
            Self::Spirv => "CLNAMES_SPIRV_HEADERS",
        }
    }

    /// Where its files lie below an include folder.
    pub fn subfolder(self) -> &'static str {
        match self {
            Self::OpenCl => "CL",
            Self::Spirv => "spirv/unified1",
        }
    }

    /// The files to read from an include folder. The OpenCL ones differ by release.
    pub(crate) fn files_in(self, include: &Path) -> Result<BTreeSet<String>> {
        Ok(match self {
            Self::OpenCl => files::names_in(&include.join(self.subfolder()))?
                .iter()
                .filter(|name| is_opencl_header(name))
                .map(|name| format!("{}/{name}", self.subfolder()))
                .chain([CORE_HEADER.into()])
                .collect(),
            Self::Spirv => SetFiles::choose(|header| include.join(header).exists())
                .flat_map(|set| [set.header(), set.grammar()])
                .chain([CORE_GRAMMAR.into()])
                .collect(),
        })
    }
}

/// Passes over the C++ bindings, and copies such as `cl (2).h` or `._cl.h`.
fn is_opencl_header(name: &str) -> bool {
    name.strip_suffix(".h").is_some_and(crate::model::is_identifier)
}

impl fmt::Display for Upstream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OpenCl => "OpenCL-Headers",
            Self::Spirv => "SPIRV-Headers",
        })
    }
}
