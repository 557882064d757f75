//! The example and clinfo print the same answers of a real driver, PoCL.

use std::collections::BTreeMap;

use clnames::cl::{self, DeviceInfo, PlatformInfo};
use conformance::{Run, set_up, with_pocl};

/// The answer to each query of a platform or a device, by the query's number.
fn answers(text: &str) -> BTreeMap<i128, (&str, &str)> {
    let mut answers = BTreeMap::new();
    for line in text.lines() {
        let Some(start) = line.find("CL_") else { continue };
        let (name, answer) = line[start..].split_once(' ').unwrap_or((&line[start..], ""));
        let types = [PlatformInfo::type_info(), DeviceInfo::type_info()];
        if let Some(query) = types.iter().find_map(|ty| ty.value_of(name)) {
            answers.insert(query, (name, answer));
        }
    }
    answers
}

/// An answer without the differences in notation: clinfo writes lists with no brackets, flags
/// with no bits as nothing, and versions and some numbers in hex.
fn plain(answer: &str) -> Vec<String> {
    let words = answer.split([' ', '[', ']', ',', '|', ':']).filter(|word| !word.is_empty());
    let words: Vec<_> =
        words.map(|word| number(word).map_or(word.into(), |it| it.to_string())).collect();
    if words.is_empty() { vec!["0".into()] } else { words }
}

fn number(word: &str) -> Option<u64> {
    if let Some(digits) = word.strip_prefix("0x") {
        return u64::from_str_radix(digits, 16).ok();
    }
    let parts: Option<Vec<u64>> = word.split('.').map(|part| part.parse().ok()).collect();
    let [major, minor, patch] = parts?[..] else { return None };
    let [minor_bits, patch_bits] = ["CL_VERSION_MINOR_BITS", "CL_VERSION_PATCH_BITS"]
        .map(|name| cl::by_name(name).unwrap().value());
    Some((major << minor_bits | minor) << patch_bits | patch)
}

#[test]
fn the_example_agrees_on_every_query_that_clinfo_prints() {
    let ours = with_pocl(env!("CARGO_BIN_EXE_device")).ok();
    let theirs = with_pocl(set_up(".tools/test/bin/clinfo")).arg("--raw").ok();
    let (ours, theirs) = (answers(&ours), answers(&theirs));
    assert!(theirs.len() > 100, "{theirs:#?}");
    for (query, (name, expected)) in theirs {
        let mut answer = plain(ours.get(&query).expect(name).1);
        if name == "CL_DEVICE_DOUBLE_FP_CONFIG" {
            // PoCL sets this bit, and clinfo looks at it only for single precision.
            answer.retain(|flag| flag != "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT");
        }
        assert_eq!(answer, plain(expected), "{name}");
    }
}
