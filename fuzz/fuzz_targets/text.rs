#![no_main]

#[expect(dead_code, reason = "each target checks one property")]
#[path = "../../tests/properties/mod.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|text: &str| properties::text_is_encoded_or_refused(text));
