//! The Khronos constants, by their C names.

use std::{collections::HashMap, sync::LazyLock};

use clnames::{Status, cl};

use crate::tables::source::expression::Width;

/// What the Khronos headers say about a name.
#[derive(Clone, Copy)]
pub struct Constant {
    pub name: &'static str,
    pub value: i128,
    /// That of its type.
    pub width: Width,
    pub is_status: bool,
    pub is_beta: bool,
}

static OFFICIALS: LazyLock<HashMap<&str, Constant>> =
    LazyLock::new(|| opencl_constants().map(|it| (it.name, it)).collect());

/// The status or constant that the headers spell exactly so.
pub fn official(name: &str) -> Option<Constant> {
    name.starts_with("CL_").then(|| OFFICIALS.get(name).copied())?
}

/// Whether it has one right value, unlike the version of an extension or a value that fills a pointer.
pub fn is_fixed(constant: &cl::Constant) -> bool {
    let fills_pointer = constant.raw_type().ends_with("size") && constant.value() > u32::MAX.into();
    !constant.name().ends_with("_EXTENSION_VERSION") && !fills_pointer
}

fn opencl_constants() -> impl Iterator<Item = Constant> {
    let statuses = Status::type_info().members().iter().map(|member| Constant {
        name: member.name(),
        value: member.value(),
        width: Width::Signed32,
        is_status: true,
        is_beta: member.name().parse().is_ok_and(Status::is_beta),
    });
    let others = cl::constants().iter().filter(|it| is_fixed(it)).map(|it| Constant {
        name: it.name(),
        value: it.value(),
        width: if it.raw_type().ends_with("64") { Width::Wide } else { Width::Unsigned32 },
        is_status: false,
        is_beta: it.is_beta() || it.removed_in().is_some(),
    });
    statuses.chain(others)
}
