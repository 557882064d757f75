//! Tests single instructions: their operands, their deviations, and errors in their text.

#![cfg(feature = "spirv")]

use clnames::{
    debuginfo::{Set, legacy, opencl100},
    spirv::{self, OperandKind, Quantifier, ReadErrorKind, StorageClass, Value},
};

#[test]
fn an_instruction_knows_its_operands() {
    let operands = opencl100::Instruction::DebugSource.operands().iter();
    let facts: Vec<_> =
        operands.map(|spec| (spec.name(), spec.kind(), spec.quantifier())).collect();
    assert_eq!(
        facts,
        [
            ("File", OperandKind::Id, Quantifier::One),
            ("Text", OperandKind::Id, Quantifier::Optional)
        ]
    );

    let operation = opencl100::Instruction::DebugOperation.operands()[0];
    assert_eq!(operation.parameters(opencl100::Operation::BitPiece.raw()).len(), 2);
}

#[test]
fn an_instruction_has_the_same_kind_in_every_set() {
    for &set in Set::ALL {
        for number in 0..200 {
            let words = [number];
            let instruction = spirv::decode(set, &words).unwrap();
            let name = instruction.name().filter(|&name| name != "DebugModuleINTEL");
            assert_eq!(instruction.kind().map(spirv::Kind::name), name);
        }
    }
}

#[test]
fn operands_are_typed_by_their_own_set() {
    let pointer = spirv::decode(Set::Opencl100, &[3, 4, 7, 3]).unwrap();
    let [base, class, flags] = pointer.operands().collect::<Vec<_>>()[..] else {
        panic!("{pointer}")
    };
    assert_eq!(base.value(), Value::Id(4));
    assert_eq!(class.get(), Some(StorageClass::Function));
    assert_eq!(flags.get(), Some(opencl100::Flags::IS_PUBLIC));
    assert_eq!(flags.get::<legacy::Flags>(), None);
}

#[test]
fn each_deviation_is_kept_printed_and_reported() {
    for (set, words, text, report) in [
        (
            Set::Opencl100,
            &[9999, 4, 0][..],
            "!9999 !4 !0",
            "word 0: instruction 9999: unknown in the opencl100 set",
        ),
        (Set::Shader, &[9999, 4], "9999 %4", "word 0: instruction 9999: unknown in the shader set"),
        (
            Set::Opencl100,
            &[3, 4, u32::MAX, 0],
            "DebugTypePointer %4 !4294967295 !0",
            r#"word 2: DebugTypePointer: operand "Storage Class" has the unknown value 4294967295 (0xFFFFFFFF)"#,
        ),
        (
            Set::Legacy,
            &[3, 4, 7, 0x4000_0001],
            "DebugTypePointer %4 Function !1073741825",
            r#"word 3: DebugTypePointer: operand "Literal Flags" has the unknown value 1073741825 (0x40000001)"#,
        ),
        (
            Set::Opencl100,
            &[23, 0],
            "DebugScope %0",
            r#"word 1: DebugScope: operand "Scope" has the id 0"#,
        ),
        (
            Set::Opencl100,
            &[6, 4, 2, 7],
            "DebugTypeVector %4 2 !7",
            "word 3: DebugTypeVector: an extra operand",
        ),
        (Set::Shader, &[24, 7], "DebugNoScope %7", "word 1: DebugNoScope: an extra operand"),
        (
            Set::Opencl100,
            &[30, 4, 1],
            "DebugOperation BitPiece !1",
            r#"word 3: DebugOperation: operand "Parameter" is missing"#,
        ),
        (
            Set::Opencl100,
            &[23],
            "!23 ; DebugScope",
            r#"word 1: DebugScope: operand "Scope" is missing"#,
        ),
    ] {
        let instruction = spirv::decode(set, words).unwrap();
        assert_eq!(instruction.to_string(), text);
        let deviation = instruction.strict().unwrap_err();
        assert!(instruction.deviations().eq([deviation]), "{text}");
        assert!(deviation.to_string().starts_with(report), "{deviation}");
        assert_eq!(spirv::encode(set, text).unwrap(), words);
    }
}

#[test]
fn an_error_names_operand_found_and_expected() {
    for (text, message) in [
        ("", "found nothing, expected the name of an instruction of the opencl100 set"),
        (
            "DebugSource 4",
            r#"DebugSource: operand "File": found "4", expected a numeric id such as %4"#,
        ),
        (
            "DebugTypeVector %4",
            r#"DebugTypeVector: operand "Component Count": found nothing, expected a number from 0 to 4294967295"#,
        ),
        ("DebugNoScope %1", r#"DebugNoScope: found "%1", expected the end of the instruction"#),
        ("%9 DebugNoScope", r#"found "DebugNoScope", expected = after the result id"#),
        ("%9 = OpLabel", r#"found "OpLabel", expected OpExtInst"#),
        (
            "%9 = OpExtInst %2 DebugNoScope",
            r#"found "DebugNoScope", expected the id of the set's import"#,
        ),
    ] {
        assert_eq!(spirv::encode(Set::Opencl100, text).unwrap_err().to_string(), message);
    }

    let error = spirv::encode(Set::Opencl100, "DebugTypeQualifier %4 consttype").unwrap_err();
    let start = r#"found "consttype", expected one of DebugTypeQualifier: ConstType VolatileType"#;
    assert!(error.to_string().contains(start), "{error}");
    assert_eq!(error.operand().unwrap().name(), "Type Qualifier");
}

#[test]
fn the_prefix_of_a_listed_line_is_skipped() {
    for prefix in ["%94 = OpExtInst %3 %2", "  %x = OpExtInstWithForwardRefsKHR %void %debug"] {
        let text = format!("{prefix} DebugTypeBasic %4 %5 Float");
        assert_eq!(spirv::encode(Set::Opencl100, &text).unwrap(), [2, 4, 5, 3]);
    }
}

#[test]
fn an_instruction_has_as_many_words_as_its_count_can_express() {
    let words = vec![31; 65_532];
    let longest = spirv::decode(Set::Opencl100, &words[1..]).unwrap().to_string();
    assert_eq!(spirv::encode(Set::Opencl100, &longest).unwrap(), words[1..]);
    assert!(
        spirv::encode(Set::Opencl100, &(longest + " %1"))
            .unwrap_err()
            .to_string()
            .contains("65531")
    );
    assert_eq!(spirv::decode(Set::Opencl100, &words).unwrap_err().kind(), ReadErrorKind::TooLong);
    assert_eq!(spirv::decode(Set::Opencl100, &[]).unwrap_err().kind(), ReadErrorKind::CutShort);
}
