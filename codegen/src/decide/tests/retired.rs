//! What a bump does with the names that upstream drops, promotes or moves.

use super::{Project, entry, notes, values};
use crate::data::WrittenFile;
use crate::model::Model;

const FILTERS: &str = "/* cl_filter_mode */\n#define CL_NEAREST 1\n#define CL_LINEAR 2\n";
const KHR: &str = "---\n#define cl_khr_a 1\n/* cl_device_info */\n#define CL_UUID_KHR 7\n";
const WITHOUT_LINEAR: &str = "/* cl_filter_mode */\n#define CL_NEAREST 1\n";

/// Bumps through `releases`, and returns the last model. It also asserts that a bump which is
/// repeated or resumed, or a `regen` after it, changes nothing.
#[track_caller]
fn bump_through(releases: &[&str]) -> Model {
    let (mut project, mut model) = (Project::default(), Model::default());
    for (number, pair) in releases.windows(2).enumerate() {
        let tag = format!("v{}", number + 2);
        model = project.bump(pair[0], pair[1], &tag);
        let file = project.retired.to_bytes().unwrap();
        for old in pair {
            assert_eq!(paths(&project.bump(old, pair[1], &tag)), paths(&model));
            assert_eq!(project.retired.to_bytes().unwrap(), file);
        }
        assert_eq!(paths(&project.regen(pair[1])), paths(&model));
    }
    model
}

fn paths(model: &Model) -> Vec<Vec<String>> {
    let types = model.families.iter().flat_map(|family| &family.types);
    types.map(|ty| values(model, &ty.name)).collect()
}

#[test]
fn a_name_that_is_promoted_to_core_becomes_the_variant() {
    let core = "/* cl_device_info */\n#define CL_UUID 7\n";
    let promoted = format!("{core}{KHR}");
    let model = bump_through(&[KHR, &promoted]);
    assert_eq!(values(&model, "cl_device_info"), ["Uuid = UuidKhr"]);
    assert_eq!(
        notes(&model),
        ["DeviceInfo::UuidKhr becomes a constant, and Uuid is the variant of its value"]
    );

    let model = bump_through(&[KHR, &promoted, core]);
    assert_eq!(values(&model, "cl_device_info"), ["Uuid ~ UuidKhr!"]);
    assert_eq!(notes(&model), [""; 0]);
}

#[test]
fn a_removed_name_stays_deprecated_and_is_live_again_when_it_returns() {
    let model = bump_through(&[FILTERS, WITHOUT_LINEAR, WITHOUT_LINEAR]);
    assert_eq!(values(&model, "cl_filter_mode"), ["Nearest", "Linear!"]);
    assert_eq!(entry(&model, "CL_LINEAR").removed_in.as_ref().unwrap().as_str(), "v2");
    assert_eq!(
        values(&bump_through(&[FILTERS, WITHOUT_LINEAR, FILTERS]), "cl_filter_mode"),
        ["Nearest", "Linear"]
    );
}

#[test]
fn a_name_that_takes_over_a_value_is_the_variant_and_the_old_one_is_no_alias() {
    let reused = FILTERS.replace("CL_LINEAR", "CL_CUBIC");
    for (releases, expected) in [
        (&[FILTERS, &reused][..], "Cubic ~ Linear!"),
        (&[FILTERS, &reused, FILTERS], "Linear ~ Cubic!"),
        (&[FILTERS, &reused, WITHOUT_LINEAR], "Cubic! ~ Linear!"),
    ] {
        assert_eq!(values(&bump_through(releases), "cl_filter_mode"), ["Nearest", expected]);
    }
}

#[test]
fn a_new_c_name_may_take_a_rust_name() {
    let respelt = FILTERS.replace("CL_LINEAR", "CL_FILTER_LINEAR");
    let model = bump_through(&[FILTERS, &respelt]);
    assert_eq!(values(&model, "cl_filter_mode"), ["Nearest", "Linear ~ Linear_!"]);
    assert_eq!(
        notes(&model),
        ["FilterMode::Linear now means CL_FILTER_LINEAR (2), no longer CL_LINEAR (2)"]
    );
}

#[test]
fn a_name_that_moves_leaves_its_old_type_and_is_retired_where_it_last_stood() {
    let moved = format!("{WITHOUT_LINEAR}/* cl_sampler_info */\n#define CL_LINEAR 9");
    let model = bump_through(&[FILTERS, &moved, WITHOUT_LINEAR]);
    assert_eq!(values(&model, "cl_filter_mode"), ["Nearest"]);
    assert_eq!(values(&model, "cl_sampler_info"), ["Linear!"]);

    let as_status = format!("{WITHOUT_LINEAR}#define CL_LINEAR -2");
    assert_eq!(values(&bump_through(&[FILTERS, &as_status]), "cl_filter_mode"), ["Nearest"]);
}

#[test]
fn a_type_follows_its_typedef_and_outlives_it() {
    let header = |base| format!("typedef {base} cl_hint;\n/* cl_hint */\n#define CL_HINT_LOW 1");
    let model = bump_through(&[&header("cl_uint"), &header("cl_bitfield"), ""]);
    assert_eq!(values(&model, "cl_hint"), ["LOW!"]);
    let ty = &model.families[1].types[0];
    assert_eq!((&*ty.shape.to_string(), ty.removed_in().unwrap().as_str()), ("u64 flags", "v3"));
}

#[test]
fn other_headers_give_only_their_own_names() {
    let mut project = Project::default();
    project.bump(FILTERS, WITHOUT_LINEAR, "v2");
    assert_eq!(values(&project.preview(WITHOUT_LINEAR), "cl_filter_mode"), ["Nearest"]);
}
