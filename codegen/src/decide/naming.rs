//! Rust names. Each depends only on a C name and its type's name.

use crate::model::{INSTRUCTION_TYPE, Scope};

/// Words that are no name on their own. Adding one could rename a constant.
const SUFFIXES: [&str; 8] = ["KHR", "EXT", "AMD", "ARM", "IMG", "INTEL", "NV", "QCOM"];

/// The types that `src/cl/mod.rs` defines or imports by name. Each would silently hide a generated
/// type of the same name, since those come in through a glob.
pub(super) const WRITTEN_IN_CL: &[&str] = &[
    "Constant",
    "ExtensionName",
    "Fields",
    "Group",
    "Items",
    "PropertyKey",
    "Query",
    "TypeInfo",
    "Value",
    "ValueType",
    "Version",
];

/// A type's Rust name, with an underscore if the library has taken it.
pub(super) fn not_reserved(scope: Scope, name: String) -> String {
    if scope == Scope::Constant && WRITTEN_IN_CL.contains(&&*name) { name + "_" } else { name }
}

pub(super) fn type_name(scope: Scope, name: &str) -> String {
    match name {
        _ if scope.is_opencl() => not_a_keyword(camel_case(&without_prefix(name, ""))),
        INSTRUCTION_TYPE => "Instruction".into(),
        _ => strip_word(strip_word(name, "DebugInfo"), "Debug").into(),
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
    // Every enum already has a constant of this name.
    if name == "ALL" && !flags { name + "_" } else { not_a_keyword(name) }
}

pub(super) fn untyped_name(scope: Scope, name: &str) -> String {
    if scope.is_opencl() { name.into() } else { screaming_case(name) }
}

/// Only one keyword starts with a capital.
fn not_a_keyword(name: String) -> String {
    if name == "Self" { name + "_" } else { name }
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
