//! The namespaces of the model, and the table of the debug instruction sets.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// To generate another debug instruction set, add a row here.
static SETS: [SetRow; 3] = [
    SetRow {
        key: "opencl100",
        variant: "Opencl100",
        summary: "`OpenCL.DebugInfo.100`, which compilers of OpenCL kernels write.",
        // llvm-spirv has written the second name over the same instructions.
        imports: &["OpenCL.DebugInfo.100", "SPIRV.debug"],
        files: &[SetFiles { prefix: "OpenCLDebugInfo100", grammar: "opencl.debuginfo.100" }],
    },
    SetRow {
        key: "legacy",
        variant: "Legacy",
        summary: "`DebugInfo`, the first set, which `OpenCL.DebugInfo.100` replaced.",
        imports: &["DebugInfo"],
        files: &[SetFiles { prefix: "DebugInfo", grammar: "debuginfo" }],
    },
    SetRow {
        key: "shader",
        variant: "Shader",
        summary: "`NonSemantic.Shader.DebugInfo`, which compilers of Vulkan shaders write.",
        imports: &["NonSemantic.Shader.DebugInfo."],
        files: &[
            SetFiles {
                prefix: "NonSemanticShaderDebugInfo",
                grammar: "nonsemantic.shader.debuginfo",
            },
            SetFiles {
                prefix: "NonSemanticShaderDebugInfo100",
                grammar: "nonsemantic.shader.debuginfo.100",
            },
        ],
    },
];

/// A namespace of names and types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Scope {
    /// OpenCL status codes.
    Status,
    /// Every other OpenCL constant.
    Constant,
    /// A debug instruction set.
    Set(DebugSet),
    /// The enums of core SPIR-V that debug instructions use.
    Spirv,
}

/// A debug instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DebugSet(usize);

/// The description of a debug instruction set.
#[derive(Debug)]
pub struct SetRow {
    /// The name of its Rust module, which data files and reports use too.
    pub(crate) key: &'static str,
    /// Its variant in the library's `Set`.
    pub(crate) variant: &'static str,
    /// The first line of its module's docs.
    pub(crate) summary: &'static str,
    /// Its names in `OpExtInstImport`. One that ends in a dot is followed by a version number.
    pub(crate) imports: &'static [&'static str],
    /// The names that its files have had, the newest first.
    pub(crate) files: &'static [SetFiles],
}

/// The header and the grammar of a debug instruction set.
#[derive(Debug)]
pub(crate) struct SetFiles {
    /// The header's name, which also starts every name in it.
    pub prefix: &'static str,
    grammar: &'static str,
}

impl Scope {
    /// Its name in data files and reports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Status => "status",
            Self::Constant => "constant",
            Self::Set(set) => set.key,
            Self::Spirv => "spirv",
        }
    }

    /// Whether a name has one meaning throughout it. In core SPIR-V each type is a namespace of its
    /// own: `Workgroup` is both a storage class and a scope.
    pub fn has_unique_names(self) -> bool {
        self != Self::Spirv
    }

    /// Whether its names belong to the OpenCL API, and not to SPIR-V.
    pub fn is_opencl(self) -> bool {
        matches!(self, Self::Status | Self::Constant)
    }
}

impl DebugSet {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..SETS.len()).map(Self)
    }

    pub(crate) fn is_non_semantic(self) -> bool {
        self.imports.iter().all(|name| name.starts_with("NonSemantic."))
    }

    /// The files that a release has. If it has none, the ones that an error should name.
    pub(crate) fn files_among(self, is_present: impl Fn(&str) -> bool) -> &'static SetFiles {
        self.files.iter().find(|files| is_present(&files.header())).unwrap_or(&self.files[0])
    }
}

impl Deref for DebugSet {
    type Target = SetRow;

    fn deref(&self) -> &SetRow {
        &SETS[self.0]
    }
}

impl SetFiles {
    pub fn header(&self) -> String {
        format!("spirv/unified1/{}.h", self.prefix)
    }

    pub fn grammar(&self) -> String {
        format!("spirv/unified1/extinst.{}.grammar.json", self.grammar)
    }
}

impl TryFrom<String> for Scope {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let sets = DebugSet::all().map(Self::Set);
        let all: Vec<_> =
            [Self::Status, Self::Constant, Self::Spirv].into_iter().chain(sets).collect();
        all.iter().copied().find(|scope| scope.key() == key).ok_or_else(|| {
            let keys: Vec<_> = all.iter().map(|scope| scope.key()).collect();
            format!("{key:?} is not one of {}", keys.join(", "))
        })
    }
}

impl From<Scope> for &'static str {
    fn from(scope: Scope) -> Self {
        scope.key()
    }
}
