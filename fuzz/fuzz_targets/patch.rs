#![no_main]

#[path = "../../cli/tests/cli/tables/property.rs"]
mod property;

const NAMES: [&str; 9] = ["a.c", "a.rs", "a.java", "a.js", "a.py", "a.hs", "a.pas", "a.html", "a"];

// The first byte chooses the language, and the rest is the file.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((&language, file)) = input.split_first() {
        let name = NAMES[usize::from(language) % NAMES.len()];
        property::a_patch_only_adds_lines_and_corrects_strings(name, file);
    }
});
