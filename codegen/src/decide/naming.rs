//! Rust names. Each depends only on a C name and its type's name, so a bump renames nothing.

use crate::model::{INSTRUCTION_TYPE, Scope};

/// Words that are no name on their own. Adding one could rename a constant, so the list is closed.
const SUFFIXES: [&str; 8] = ["KHR", "EXT", "AMD", "ARM", "IMG", "INTEL", "NV", "QCOM"];

pub(super) fn type_name(scope: Scope, name: &str) -> String {
    match (scope.is_opencl(), name) {
        (true, _) => camel_case(&without_prefix(name, "")),
        (false, INSTRUCTION_TYPE) => "Instruction".into(),
        (false, _) => strip_word(strip_word(name, "DebugInfo"), "Debug").into(),
    }
}

pub(super) fn member_name(scope: Scope, type_name: &str, flags: bool, name: &str) -> String {
    let name = match (scope, flags) {
        (Scope::Status, _) => camel_case(&without_prefix(name, "")),
        (Scope::Constant, false) => camel_case(&without_prefix(name, type_name)),
        (Scope::Constant, true) => without_prefix(name, type_name).join("_").to_uppercase(),
        (_, false) => camel_case(&screaming_case(name).split('_').collect::<Vec<_>>()),
        (_, true) => screaming_case(strip_word(name, "Flag")),
    };
    // The one keyword with a capital, and the one name that every enum already has.
    if name == "Self" || (name == "ALL" && !flags) { name + "_" } else { name }
}

pub(super) fn untyped_name(scope: Scope, name: &str) -> String {
    match scope.is_opencl() {
        true => name.into(),
        false => screaming_case(name),
    }
}

/// The words of an OpenCL name, less the leading ones that its type's name has in the
/// same order. What is left starts with a letter, and is more than a vendor's suffix.
fn without_prefix<'a>(name: &'a str, type_name: &str) -> Vec<&'a str> {
    let words: Vec<_> = name.split('_').filter(|word| !word.is_empty()).collect();
    let mut type_words = type_name.split('_').skip(1);
    let in_type = |word: &&&str| type_words.any(|other| other.eq_ignore_ascii_case(word));
    let shared = 1 + words.iter().skip(1).take_while(in_type).count();

    let is_name = |&start: &usize| match words[start..] {
        [] => false,
        [only] if SUFFIXES.iter().any(|suffix| suffix.eq_ignore_ascii_case(only)) => false,
        [first, ..] => first.starts_with(|c: char| c.is_ascii_alphabetic()),
    };
    words[(0..=shared).rev().find(is_name).unwrap_or(0)..].to_vec()
}

fn camel_case(words: &[&str]) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    words.iter().fold(String::new(), |name, word| {
        // Else `INT_2_101010` and `INT_21_01010` would be one name.
        let separator =
            if name.ends_with(is_digit) && word.starts_with(is_digit) { "_" } else { "" };
        name + separator + &capitalize(&word.to_lowercase())
    })
}

fn capitalize(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
    first.to_uppercase() + rest
}

/// `IsPublic` gives `IS_PUBLIC`.
fn screaming_case(name: &str) -> String {
    let mut screaming = String::new();
    let mut after_lowercase = false;
    for c in name.chars() {
        if after_lowercase && c.is_ascii_uppercase() {
            screaming.push('_');
        }
        screaming.push(c.to_ascii_uppercase());
        after_lowercase = c.is_ascii_lowercase();
    }
    screaming
}

/// Strips `word` from a camel-case name if another word follows it.
fn strip_word<'a>(name: &'a str, word: &str) -> &'a str {
    name.strip_prefix(word).filter(|rest| rest.starts_with(char::is_uppercase)).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constants_lose_the_words_of_their_type() {
        for (ty, flags, name, expected) in [
            ("cl_device_info", false, "CL_DEVICE_NAME", "Name"),
            ("cl_device_info", false, "CL_DRIVER_VERSION", "DriverVersion"),
            (
                "cl_command_buffer_state_khr",
                false,
                "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR",
                "ExecutableKhr",
            ),
            ("cl_command_type", false, "CL_COMMAND_COMMAND_BUFFER_KHR", "CommandBufferKhr"),
            ("cl_queue_properties", false, "CL_QUEUE_PROPERTIES", "Properties"),
            ("cl_a_type_intel", false, "CL_A_TYPE_INTEL", "TypeIntel"),
            ("cl_layer_api_version", false, "CL_LAYER_API_VERSION_100", "Version100"),
            ("cl_channel_type", false, "CL_UNORM_INT_101010_2", "UnormInt101010_2"),
            ("cl_channel_order", false, "CL_sRGBx", "Srgbx"),
            ("cl_channel_order", false, "CL_3D", "Cl3d"),
            ("cl_device_info", false, "CL_DEVICE_SELF", "Self_"),
            ("cl_device_info", false, "CL_", "Cl"),
            ("cl_device_fp_config", true, "CL_FP_INF_NAN", "INF_NAN"),
            ("cl_device_type", true, "CL_DEVICE_TYPE_ALL", "ALL"),
        ] {
            assert_eq!(member_name(Scope::Constant, ty, flags, name), expected);
        }
    }
}
