//! Seeded property tests of the `spirv` module.

#![cfg(feature = "spirv")]

mod properties;

use clnames::{debuginfo::Set, spirv};
use fastrand::Rng;

fn word(random: &mut Rng) -> u32 {
    match random.u8(..4) {
        0 => random.u32(..),
        1 => random.u32(..120),
        _ => random.u32(..12),
    }
}

#[test]
fn any_words_encode_back_to_themselves() {
    let mut random = Rng::with_seed(3);
    for _ in 0..5_000 {
        let words: Vec<_> = (0..random.usize(1..16)).map(|_| word(&mut random)).collect();
        properties::round_trips(spirv::decode(*random.choice(Set::ALL).unwrap(), &words).unwrap());
    }
}

#[test]
fn damaged_modules_never_panic() {
    let mut random = Rng::with_seed(4);
    let modules: [&[u8]; 3] = [
        include_bytes!("modules/inlined-200.spv"),
        include_bytes!("modules/types.spv"),
        include_bytes!("modules/class-shader.spv"),
    ];
    for _ in 0..60 {
        let mut bytes = random.choice(modules).unwrap().to_vec();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(..bytes.len() / 4) * 4 + random.usize(..2) * 2;
            bytes[at..at + 2].copy_from_slice(&(word(&mut random) as u16).to_le_bytes());
        }
        if random.u8(..4) == 0 {
            bytes.truncate(random.usize(..bytes.len()));
        }
        properties::module_is_read_or_refused(&bytes);
    }
}

#[test]
fn any_text_is_encoded_or_refused() {
    let pieces = "DebugOperation DebugScope BitPiece None 2 0x 08 - + ! % | ; \" \\ . é \u{1b} \n";
    let pieces: Vec<_> = pieces.split(' ').chain([" "; 6]).collect();
    let mut random = Rng::with_seed(5);
    for _ in 0..5_000 {
        let start = random.choice(["", "!1 ", "DebugOperation ", "DebugScope %"]).unwrap();
        let rest: String =
            (0..random.usize(..8)).map(|_| *random.choice(&pieces).unwrap()).collect();
        properties::text_is_encoded_or_refused(&format!("{start}{rest}"));
    }
}
