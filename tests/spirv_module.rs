//! Tests the module reader on real compilers' output and on broken input.

#![cfg(feature = "spirv")]

use clnames::{
    debuginfo::{Set, opencl100},
    spirv::{self, Context, DeviationKind, Module, ReadErrorKind, Resolved},
};

const BASIC: &[u8] = include_bytes!("modules/basic.spv");
const TEMPLATES: &[u8] = include_bytes!("modules/templates.spv");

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
    assert_eq!((deviation.set(), deviation.number()), (Set::Legacy, 0));
}

#[test]
fn words_give_the_same_module_as_bytes() {
    let words: Vec<_> =
        BASIC.chunks(4).map(|word| u32::from_le_bytes(word.try_into().unwrap())).collect();
    let labeled = |module: Module| {
        let context = Context::new(&module).unwrap();
        module.debug_instructions().map(|line| context.display(line).to_string()).collect()
    };
    let from_words: Vec<_> = labeled(Module::from_words(&words).unwrap());
    assert_eq!(from_words.len(), 59);
    assert_eq!(from_words, labeled(Module::parse(BASIC).unwrap()));

    for (words, kind) in [
        (&[][..], ReadErrorKind::CutShort),
        (&words[..4], ReadErrorKind::CutShort),
        (&words[..6], ReadErrorKind::PastTheEnd(2)),
        (&words[1..], ReadErrorKind::WrongMagic(words[1])),
    ] {
        assert_eq!(Module::from_words(words).unwrap_err().kind(), kind);
    }
}

#[test]
fn quirks_are_explained_only_if_llvm_spirv_wrote_the_module() {
    use opencl100::Instruction::{
        DebugImportedEntity, DebugTypeTemplateParameterPack, DebugTypeTemplateTemplateParameter,
    };
    let deviations = |bytes| -> Vec<_> {
        let module = Module::parse(bytes).unwrap();
        module.debug_instructions().flat_map(|line| line.deviations()).collect()
    };

    let explained = deviations(TEMPLATES);
    assert_eq!(explained.len(), 6);
    for deviation in explained {
        let expected = match opencl100::Instruction::from_raw(deviation.number()).unwrap() {
            DebugImportedEntity => "extra word after \"Tag\"",
            DebugTypeTemplateTemplateParameter => "meant DebugTypeTemplateParameterPack",
            DebugTypeTemplateParameterPack => "meant DebugTypeTemplateTemplateParameter",
            _ => panic!("{deviation}"),
        };
        assert!(deviation.to_string().contains(expected), "{deviation}");
    }

    let mut by_glslang = TEMPLATES.to_vec();
    by_glslang[10] = 8;
    let plain = deviations(&by_glslang);
    assert_eq!(plain.len(), 6);
    assert!(plain.iter().all(|deviation| !deviation.to_string().contains("llvm-spirv")));
}

#[test]
fn the_types_of_a_kernel_are_spelled_as_its_source_declares_them() {
    let module = Module::parse(include_bytes!("modules/types.spv")).unwrap();
    let context = Context::new(&module).unwrap();
    let lines: Vec<_> =
        module.debug_instructions().map(|line| context.display(line).to_string()).collect();
    for (name, spelling) in [
        ("k", "void(const int* restrict, volatile void*)"),
        ("variadic", "void(int, ...)"),
        ("open", "int[]"),
        ("tile", "float[64]"),
        ("grid", "int[2][3]"),
        ("row", "int(*)[3]"),
        ("pointers", "int*[3]"),
        ("both", "const int* const*"),
        ("twice", "const volatile int"),
        ("points", "const float3[2]"),
        ("float3", "vector<float, 3>"),
        ("atomic_int", "_Atomic int"),
        ("pair", "S<int>[2]"),
        ("member", "int S<int>::*"),
        ("left", "int&"),
        ("right", "int&&"),
        ("callbacks", "int(*(*[2])(int, float))[3]"),
        ("anonymous", "%167*"),
    ] {
        let line = lines.iter().find(|line| line.contains(&format!(" Name={name:?}"))).unwrap();
        assert!(line.contains(&format!("({spelling}) Source=")), "{line}");
    }
}

#[test]
fn everything_that_prints_takes_a_width_and_an_alignment() {
    let module = Module::parse(TEMPLATES).unwrap();
    let (resolver, context) = (module.resolver(), Context::new(&module).unwrap());
    let line = module.debug_instructions().nth(1).unwrap();
    let values: [&dyn std::fmt::Display; 7] = [
        &line,
        &line.instruction(),
        &resolver.display(line),
        &context.display(line),
        &module.clone().strict().unwrap_err(),
        &Module::parse(&[]).unwrap_err(),
        &spirv::encode(Set::Legacy, "größe").unwrap_err(),
    ];
    for value in values {
        let text = value.to_string();
        assert_eq!(format!("{value:300}"), format!("{text:300}"));
        assert_eq!(format!("{value:*>300}"), format!("{text:*>300}"));
        assert_eq!(format!("{value:^301}"), format!("{text:^301}"));
    }
}
