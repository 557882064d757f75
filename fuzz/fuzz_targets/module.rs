#![no_main]

use clnames::{
    spirv::{Context, Module},
    terminal,
};

#[expect(dead_code, reason = "each target checks one property")]
#[path = "../../tests/properties/mod.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    properties::module_is_read_or_refused(bytes);
    walk_is_safe(bytes);
});

/// The walk ends, marks each contradiction, and prints nothing that could steer a terminal.
fn walk_is_safe(bytes: &[u8]) {
    let Ok(module) = Module::parse(bytes) else { return };
    let mut text = Vec::new();
    let findings = clnames_cli::write_walk(&mut text, &Context::new(&module).unwrap()).unwrap();

    let text = String::from_utf8(text).unwrap();
    assert!(!text.contains(|c| c != '\n' && terminal::is_unsafe(c)), "{text:?}");
    // A name can start with `!` too, so there may be more lines than marks.
    let marks = text.lines().filter(|line| line.trim_start().starts_with("! ")).count();
    assert!(marks >= findings.contradictions.len(), "{text}");
}
