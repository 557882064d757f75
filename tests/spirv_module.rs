//! The module reader, on real compilers' output and on broken input.

#![cfg(feature = "spirv")]

use clnames::spirv::{DeviationKind, Module, ReadErrorKind, Resolved};

const BASIC: &[u8] = include_bytes!("modules/basic.spv");

fn listing(bytes: &[u8]) -> Vec<String> {
    Module::parse(bytes).unwrap().debug_instructions().map(|line| line.to_string()).collect()
}

/// A module of these words after the header, which claims the largest id bound there is.
fn module(words: &[u32]) -> Vec<u8> {
    [0x0723_0203, 0x0001_0000, 0, u32::MAX, 0]
        .iter()
        .chain(words)
        .flat_map(|word| word.to_le_bytes())
        .collect()
}

#[test]
fn real_modules_are_read_to_their_end() {
    for (bytes, count, unknown_values) in [
        (BASIC, 59, &[][..]),
        (include_bytes!("modules/basic-legacy-import.spv"), 59, &[]),
        (include_bytes!("modules/this-pointer.spv"), 32, &[u32::MAX; 2]),
        (include_bytes!("modules/unknown-operation.spv"), 140, &[10; 2]),
    ] {
        let module = Module::parse(bytes).unwrap();
        assert_eq!(module.debug_instructions().count(), count);

        let deviations: Vec<_> =
            module.debug_instructions().flat_map(|line| line.deviations()).collect();
        assert_eq!(deviations.len(), unknown_values.len(), "{deviations:?}");
        for (deviation, value) in deviations.iter().zip(unknown_values) {
            assert!(
                matches!(deviation.kind(), DeviationKind::UnknownValue(_, word) if word == *value)
            );
            assert_eq!(bytes[deviation.offset() * 4..][..4], value.to_le_bytes());
        }
        assert_eq!(module.strict().err(), deviations.first().copied());
    }
}

#[test]
fn byte_order_and_alignment_make_no_difference() {
    let swapped: Vec<_> = BASIC.chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
    for bytes in [BASIC, &swapped] {
        for shift in 0..4 {
            let padded = [&[0; 4][..shift], bytes].concat();
            assert_eq!(listing(&padded[shift..]), listing(BASIC));
        }
        let module = Module::parse(bytes).unwrap();
        let mut lines = module.debug_instructions().map(|line| line.instruction());
        let typedef = lines.find(|instruction| instruction.name() == Some("DebugTypedef")).unwrap();
        let name = typedef.operand("Name").unwrap().word();
        assert_eq!(module.resolver().resolve(name), Some(Resolved::String("real".into())));
    }
}

#[test]
fn a_broken_module_gives_offset_and_cause() {
    let import_without_zero = [3 << 16 | 11, 1, u32::from_le_bytes(*b"abcd")];
    for (bytes, offset, kind) in [
        (vec![], 0, ReadErrorKind::CutShort),
        (vec![1, 2, 3, 4], 0, ReadErrorKind::WrongMagic(0x0403_0201)),
        (b"; SPIR-V\n; Version: 1.0\n".into(), 0, ReadErrorKind::Text),
        ("\u{feff}OpCapability Kernel\r\n".into(), 0, ReadErrorKind::Text),
        (b"BC\xC0\xDE\x35\x14\0\0".into(), 0, ReadErrorKind::LlvmBitcode),
        (BASIC[..12].into(), 3, ReadErrorKind::CutShort),
        (BASIC[..22].into(), 5, ReadErrorKind::CutShort),
        (module(&[1 << 16, 17]), 6, ReadErrorKind::ZeroWordCount),
        (module(&[9 << 16 | 17, 1]), 5, ReadErrorKind::PastTheEnd(9)),
        (module(&[4 << 16 | 12, 1, 2, 3]), 5, ReadErrorKind::TooFewWords(4)),
        (module(&import_without_zero), 5, ReadErrorKind::UnterminatedString),
        (module(&[2 << 16 | 7, 1]), 5, ReadErrorKind::UnterminatedString),
    ] {
        let error = Module::parse(&bytes).unwrap_err();
        assert_eq!((error.offset(), error.kind()), (offset, kind));
    }
}

#[test]
fn a_result_id_of_zero_is_a_deviation() {
    let import =
        [5 << 16 | 11, 1, u32::from_le_bytes(*b"Debu"), u32::from_le_bytes(*b"gInf"), b'o'.into()];
    let bytes = module(&[&import[..], &[5 << 16 | 12, 2, 0, 1, 0]].concat());
    assert_eq!(listing(&bytes), ["%0 = OpExtInst %2 %1 DebugInfoNone"]);
    let deviation = Module::parse(&bytes).unwrap().strict().unwrap_err();
    assert_eq!((deviation.offset(), deviation.kind()), (12, DeviationKind::ZeroId("Result")));
}
