//! What the registry adds to the headers.

use super::{Project, entry, values};
use crate::model::{Model, Origin};

const HEADERS: &str = "#define CL_INVALID_VALUE -30\n/* cl_device_info */\n#define CL_DEVICE_NAME 0x102B\n\
                       #define CL_DEVICE_OLD 0x102C\ncl_int clFinish();\n";
const REGISTRY: &str = r#"
    schema = 1
    git = ""
    tag = "v9"
    typedefs = { cl_new_flags = "cl_bitfield", cl_device_info = "cl_ulong" }
    deprecated = { CL_DEVICE_OLD = "3.0" }
    errors = { clFinish = ["CL_FAULT_IMG", "CL_INVALID_VALUE", "CL_BETA_KHR"] }
    block = [
        { origin = "1.2", constants = { CL_DEVICE_NAME = "7" }, functions = ["clFinish", "clNew"] },
        { origin = "3.1", heading = "cl_device_info", constants = { CL_DEVICE_UUID = "0x106A" } },
        { origin = "cl_khr_a", beta = true, heading = "cl_new_flags - bitfield", constants = { CL_NEW_A = "1" } },
        { origin = "cl_img_a", heading = "Error codes", constants = { CL_FAULT_IMG = "0x40DD" } },
        { origin = "cl_img_a", constants = { CL_DEVICE_NAME = "7", CL_MASK_IMG = "-256" } },
    ]"#;

fn project() -> Project {
    Project { registry: Some(toml::from_str(REGISTRY).unwrap()), ..Project::default() }
}

fn functions(model: &Model) -> Vec<String> {
    let lines =
        model.functions.iter().map(|it| format!("{} {} {:?}", it.name, it.origin, it.errors));
    lines.collect()
}

#[test]
fn it_adds_the_names_that_the_pinned_headers_lack() {
    let model = project().regen(HEADERS);
    assert_eq!(values(&model, "status"), ["InvalidValue", "FaultImg"]);
    assert_eq!(values(&model, "cl_device_info"), ["Name", "Old", "Uuid"]);
    assert_eq!(values(&model, "cl_new_flags"), ["A"]);
    assert!(entry(&model, "CL_NEW_A").beta && !entry(&model, "CL_DEVICE_UUID").beta);
    assert!(entry(&model, "CL_MASK_IMG").types.is_empty());
    assert!(
        entry(&model, "CL_DEVICE_UUID").registry_only
            && !entry(&model, "CL_DEVICE_NAME").registry_only
    );
    assert_eq!(
        functions(&model),
        [r#"clFinish OpenCL 1.2 ["FaultImg", "InvalidValue"]"#, "clNew OpenCL 1.2 []"]
    );
}

#[test]
fn a_pattern_adds_an_error_only_to_a_function_that_has_a_list() {
    let with = |keys: &str| {
        let mut project = project();
        project.edit_exceptions(&format!("[[error]]\n{keys}\nstatus = 'CL_LOST'\nreason = ''"));
        let model = project.regen(&format!("#define CL_LOST -1\n{HEADERS}"));
        let functions = model.functions.into_iter().filter(|it| it.errors.contains(&"Lost".into()));
        functions.map(|it| it.name).collect::<Vec<_>>()
    };
    assert_eq!(with("matching = ['cl*']"), ["clFinish"]);
    assert_eq!(with("functions = ['clNew']\nmatching = ['cl*']\nexcept = ['clF*']"), ["clNew"]);
}

#[test]
fn it_adds_no_name_to_other_headers() {
    let model = project().preview(HEADERS);
    assert_eq!(values(&model, "cl_device_info"), ["Name", "Old"]);
    assert_eq!(functions(&model), [r#"clFinish OpenCL 1.2 ["InvalidValue"]"#]);
}

#[test]
fn the_headers_win_and_the_registry_fills_in_what_they_do_not_say() {
    let model = project().regen(HEADERS);
    let name = entry(&model, "CL_DEVICE_NAME");
    assert_eq!((name.value, &name.origin), (0x102B, &Some(Origin::Core(1, 2))));
    assert_eq!(name.other_origins, [Origin::Extension("cl_img_a".into())]);
    assert_eq!(model.families[1].types[0].shape.to_string(), "u32 enum");

    let old = entry(&model, "CL_DEVICE_OLD");
    assert!(old.deprecated && old.deprecated_by == Some(Origin::Core(3, 0)) && !old.is_retired());

    let guarded = project().regen(&format!("#ifdef CL_VERSION_2_0\n{HEADERS}"));
    assert_eq!(entry(&guarded, "CL_DEVICE_NAME").origin, Some(Origin::Core(2, 0)));
}

#[test]
fn a_name_keeps_its_path_when_it_reaches_the_headers() {
    let newer = format!("{HEADERS}/* cl_device_info */\n#define CL_DEVICE_UUID 0x106A");
    let mut project = project();
    let model = project.bump(HEADERS, &newer, "v2");
    assert_eq!(values(&model, "cl_device_info"), ["Name", "Old", "Uuid"]);
    assert!(!entry(&model, "CL_DEVICE_UUID").registry_only && project.retired.names.is_empty());
}

#[test]
fn it_does_not_bring_back_what_the_headers_dropped() {
    let newer = HEADERS.replace("CL_DEVICE_NAME", "CL_NAME").replace("clFinish", "clFlush");
    let model = project().bump(HEADERS, &newer, "v2");
    assert_eq!(values(&model, "cl_device_info")[0], "Name ~ Name_!");
    assert!(model.functions[0].name == "clFinish" && model.functions[0].removed_in.is_some());
}

#[test]
fn a_function_that_upstream_drops_is_kept() {
    let model = Project::default().bump(HEADERS, &HEADERS.replace("clFinish", "clFlush"), "v2");
    let removed = model.functions.iter().map(|it| (it.name.as_str(), it.removed_in.is_some()));
    assert!(removed.eq([("clFinish", true), ("clFlush", false)]));
}
