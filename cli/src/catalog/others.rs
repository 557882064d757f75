//! What numbers and names mean outside Khronos: the library's foreign codes, and NVIDIA's queries.

use clnames::foreign;
use serde::Serialize;

use crate::output::Fact;

/// The device queries that NVIDIA's driver answers, but that the registry does not list.
#[rustfmt::skip]
const NVIDIA_QUERIES: [(i128, &str, &str, &[&str]); 5] = [
    (0x4007, "CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV", "The number of engines that copy memory while kernels run, as a cl_uint.", &[CLINFO]),
    (0x4008, "CL_DEVICE_PCI_BUS_ID_NV", "The PCI bus, as a cl_uint. CL_DEVICE_PCI_BUS_INFO_KHR is the standard query.", &[CLINFO]),
    (0x4009, "CL_DEVICE_PCI_SLOT_ID_NV", "The PCI slot, as a cl_uint: the function in bits 0 to 2, and the device above them.", &[CLINFO]),
    (0x400A, "CL_DEVICE_PCI_DOMAIN_ID_NV", "The PCI domain, as a cl_uint. Older drivers return CL_INVALID_VALUE.", &[CLINFO]),
    (0x400B, "CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV", "Going by its name, the local memory of one multiprocessor.", &[PYGPGPU]),
];
const CLINFO: &str = "https://github.com/Oblomov/clinfo/blob/master/src/clinfo.c";
const PYGPGPU: &str =
    "https://github.com/Time-Coder/PyGPGPU/blob/main/pygpgpu/opencl/driver/include/cl_ext.h";

/// One meaning of a number outside Khronos. Its fields are those of the JSON form.
#[derive(Clone, Copy, Serialize)]
pub struct Other {
    pub kind: OtherKind,
    /// Who uses the number, such as `CLBlast` or `NVIDIA`.
    pub source: &'static str,
    pub name: &'static str,
    pub value: i128,
    pub description: &'static str,
    /// False if only its users describe it.
    documented: bool,
    references: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum OtherKind {
    Error,
    Query,
}

impl Other {
    pub fn error(code: &foreign::Code) -> Self {
        Self {
            kind: OtherKind::Error,
            source: code.source.name,
            name: code.name,
            value: code.value.into(),
            description: code.description,
            documented: code.source.is_documented,
            references: code.source.references,
        }
    }

    pub fn facts(&self) -> Vec<Fact> {
        let (ty, noun) = match self.kind {
            OtherKind::Error => ("", "code"),
            OtherKind::Query => ("cl_device_info", "query"),
        };
        let caveat = if self.documented { "" } else { ", reported by users and not documented" };
        vec![
            ("type", ty.into()),
            ("source", format!("{} (not a Khronos {noun}){caveat}", self.source)),
            ("meaning", self.description.into()),
            ("evidence", self.references.first().copied().unwrap_or_default().into()),
        ]
    }
}

pub fn all() -> impl Iterator<Item = Other> {
    let queries = NVIDIA_QUERIES.map(|(value, name, description, references)| {
        let (kind, source, documented) = (OtherKind::Query, "NVIDIA", false);
        Other { kind, source, name, value, description, documented, references }
    });
    foreign::codes().iter().map(Other::error).chain(queries)
}

pub fn by_value(value: i128) -> impl Iterator<Item = Other> {
    all().filter(move |other| other.value == value)
}

/// The one with this name, in any letter case and with or without `CL_`.
pub fn by_name(name: &str) -> Option<Other> {
    let spellings = |other: &Other| [other.name, other.name.trim_start_matches("CL_")];
    all().find(|other| spellings(other).iter().any(|it| it.eq_ignore_ascii_case(name)))
}
