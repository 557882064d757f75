//! The types of the plain constants.

use super::{Project, entry};
use crate::model::{Model, Repr};

/// Each constant as `NAME: type`.
fn raw(model: &Model) -> Vec<String> {
    let entries = model.families.iter().flat_map(|family| &family.entries);
    entries.map(|entry| format!("{}: {}", entry.name, entry.repr.unwrap())).collect()
}

#[test]
fn a_constant_has_the_type_of_its_first_typedef_or_else_its_own() {
    let project = Project::with_exceptions(
        "[[place]]\nnames = ['CL_FLAG']\nalso = ['cl_device_info']\nreason = ''\n\
         [[untyped]]\nnames = ['CL_*_SIZE']\nraw = 'usize'\nreason = ''",
    );
    let model = project.regen(
        "#define CL_BAD -1\n#define CL_ID_SIZE 16\n#define CL_LOOSE 1\n#define CL_TOP 0x80000000\n\n\
         /* cl_mem_flags */\n#define CL_FLAG 1\n\n\
         /* cl_sampler_info and cl_mem_flags */\n#define CL_BOTH_SIZE 2",
    );
    assert_eq!(
        raw(&model),
        [
            "CL_BAD: i32",
            "CL_ID_SIZE: usize",
            "CL_LOOSE: i32",
            "CL_TOP: u32",
            "CL_FLAG: u64",
            "CL_BOTH_SIZE: u32"
        ]
    );
}

#[test]
fn an_exception_gives_a_type_only_if_that_can_hold_the_bits() {
    let project = Project::with_exceptions("[[untyped]]\nnames = ['*']\nraw = 'u32'\nreason = ''");
    let model = project.regen("#define CL_MASK 0xFF\n#define CL_WIDE 0x100000000");
    assert_eq!(raw(&model), ["CL_MASK: u32", "CL_WIDE: i64"]);
}

#[test]
fn a_retired_constant_keeps_the_type_of_its_first_typedef() {
    let old = "/* cl_mem_flags and cl_device_info */\n#define CL_A 1";
    assert_eq!(entry(&Project::default().bump(old, "", "v2"), "CL_A").repr, Some(Repr::U64));
}

#[test]
fn a_deprecated_constant_has_a_replacement_only_if_the_headers_define_it() {
    let project =
        Project::with_exceptions("[[replacement]]\nname = 'CL_A'\nby = 'CL_B'\nreason = ''");
    let replacement = |headers| entry(&project.preview(headers), "CL_A").replacement.clone();
    assert_eq!(replacement("#define CL_A 1\n#define CL_B 2").as_deref(), Some("CL_B"));
    assert_eq!(replacement("#define CL_A 1"), None);
}
