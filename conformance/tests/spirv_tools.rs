//! Differential tests against `spirv-as`, `spirv-dis` and glslang.
//!
//! The cases are made from the JSON grammars, and not from the tables under test.

use std::fs;

use clnames::{
    debuginfo::{Set, shader},
    spirv::{self, Context, Module, Resolved},
};
use conformance::{assemble, disassemble, glslang, module, set_up};
use fastrand::Rng;
use serde_json::Value;

const SETS: [(Set, &str, &str); 3] = [
    (Set::Opencl100, "OpenCL.DebugInfo.100", "extinst.opencl.debuginfo.100"),
    (Set::Legacy, "DebugInfo", "extinst.debuginfo"),
    (Set::Shader, "NonSemantic.Shader.DebugInfo.101", "extinst.nonsemantic.shader.debuginfo"),
];

fn grammar(name: &str) -> Value {
    serde_json::from_slice(
        &fs::read(set_up(&format!("headers/khronos/spirv/unified1/{name}.grammar.json"))).unwrap(),
    )
    .unwrap()
}

fn list<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}

/// Makes the text of instructions.
struct Cases {
    kinds: Vec<Value>,
    random: Rng,
}

impl Cases {
    /// Every way worth trying to write one operand of this kind.
    fn spellings(&mut self, kind: &str) -> Vec<String> {
        let number = self.random.u32(4..) >> self.random.u32(..28) | 4;
        match kind {
            "IdRef" => return vec![format!("%{number}")],
            "PairIdRefIdRef" => return vec![format!("%{number} %7"), format!("%{number}")],
            "LiteralInteger" => {
                return [
                    format!("{number}"),
                    format!("+{number}"),
                    format!("{number:#x}"),
                    format!("0{number:o}"),
                    "0".into(),
                ]
                .into();
            }
            _ => {}
        }
        let kind = self.kinds.iter().find(|other| other["kind"] == kind).unwrap().clone();
        let mut spellings = Vec::new();
        for enumerant in list(&kind, "enumerants") {
            for name in [&enumerant["enumerant"]].into_iter().chain(list(enumerant, "aliases")) {
                let parameters =
                    list(enumerant, "parameters").iter().map(|it| format!(" {}", self.any(it)));
                spellings.push(name.as_str().unwrap().to_owned() + &parameters.collect::<String>());
            }
        }
        if kind["category"] == "BitEnum" {
            let mut flags = spellings.clone();
            self.random.shuffle(&mut flags);
            spellings.extend([flags[..3].join("|"), flags.join("|")]);
        }
        spellings
    }

    fn any(&mut self, operand: &Value) -> String {
        let spellings = self.spellings(operand["kind"].as_str().unwrap());
        self.random.choice(spellings).unwrap()
    }

    /// Each spelling of each operand, with the optional ones absent, once and several times.
    fn of(&mut self, instruction: &Value) -> Vec<String> {
        let operands = list(instruction, "operands");
        let mut cases = Vec::new();
        for repeats in [0, 1, 3] {
            let count = |operand: &Value| match operand["quantifier"].as_str() {
                Some("?") => repeats.min(1),
                Some("*") => repeats,
                _ => 1,
            };
            let present: Vec<_> =
                operands.iter().flat_map(|operand| vec![operand; count(operand)]).collect();
            let base: Vec<_> = present.iter().map(|operand| self.any(operand)).collect();
            cases.push(base.clone());
            for (position, operand) in present.iter().enumerate() {
                for spelling in self.spellings(operand["kind"].as_str().unwrap()) {
                    cases.push([&base[..position], &[spelling], &base[position + 1..]].concat());
                }
            }
        }
        cases
            .iter()
            .map(|case| format!("{} {}", instruction["opname"].as_str().unwrap(), case.join(" ")))
            .collect()
    }
}

fn source(import: &str, instructions: &[String]) -> String {
    let lines =
        instructions.iter().zip(10..).map(|(text, id)| format!("%{id} = OpExtInst %2 %1 {text}\n"));
    format!("%1 = OpExtInstImport \"{import}\"\n{}", lines.collect::<String>())
}

fn listing(bytes: &[u8]) -> Vec<String> {
    Module::parse(bytes).unwrap().debug_instructions().map(|line| line.to_string()).collect()
}

/// The words that spirv-as makes of one debug instruction, if it accepts the text.
fn assembled(import: &str, text: &str) -> Option<Vec<u32>> {
    let bytes = assemble(&source(import, &[text.into()])).ok()?;
    let module = Module::parse(&bytes).unwrap();
    Some(module.debug_instructions().next().unwrap().instruction().words().collect())
}

#[test]
fn every_instruction_assembles_and_prints_as_in_spirv_tools() {
    let core = grammar("spirv.core");
    for (set, import, file) in SETS {
        let grammar = grammar(file);
        let kinds = [list(&grammar, "operand_kinds"), list(&core, "operand_kinds")].concat();
        let mut cases = Cases { kinds, random: Rng::with_seed(6) };
        let texts: Vec<_> =
            list(&grammar, "instructions").iter().flat_map(|it| cases.of(it)).collect();

        let bytes = assemble(&source(import, &texts)).unwrap();
        let (module, expected) =
            (Module::parse(&bytes).unwrap().strict().unwrap(), disassemble(&bytes));
        assert_eq!([module.debug_instructions().count(), expected.len()], [texts.len(); 2]);
        for ((line, text), expected) in module.debug_instructions().zip(&texts).zip(expected) {
            assert_eq!(
                spirv::encode(set, text).unwrap(),
                line.instruction().words().collect::<Vec<_>>(),
                "{text}"
            );
            assert_eq!(line.to_string(), expected);
        }
    }
}

#[test]
fn odd_text_is_accepted_and_refused_as_by_spirv_as() {
    let counts = "-0 -1 08 0X1f 0x +0x10 ++1 1.5 1e3 4294967295 4294967296 !010 !-1 ! %4 Float 1;c";
    let ids = "%0 %010 %0x10 %+4 4 !4 %";
    let after_raw =
        r#"-3 -0x10 -2147483648 -2147483649 +7 010 1.5 -.5 5000000000 %7 "abcd" "a\"b;" "" Float"#;
    let others = [
        "DebugTypeVector %4",
        "DebugTypeVector !4",
        "DebugTypeVector %4 1 2",
        "DebugTypeVector\t%4\r\n 1 ; comment",
        "debugtypevector %4 1",
        "6 %4 1",
        "!6 %4 1",
        "!999 1 2",
        "DebugTypePointer %4 Function FlagIsLocal|",
        "DebugTypePointer %4 Function 0",
        "DebugTypePointer %4 7 None",
        "DebugTypePointer %4 !7 None",
        "DebugOperation PlusUconst",
        "DebugOperation BitPiece 1",
    ];
    let opencl = (counts.split(' ').map(|it| format!("DebugTypeVector %4 {it}")))
        .chain(ids.split(' ').map(|it| format!("DebugTypeVector {it} 1")))
        .chain(after_raw.split(' ').map(|it| format!("DebugTypeVector !4 {it}")))
        .chain(others.map(String::from));
    let shader = [
        "2 %4",
        "999",
        "999 %4",
        "999 4",
        "0x10 %4",
        "DebugNoLine %4",
        "DebugNoLine 4",
        "DebugScope",
    ];

    for ((set, import, _), text) in
        opencl.map(|text| (SETS[0], text)).chain(shader.map(|text| (SETS[2], text.into())))
    {
        assert_eq!(spirv::encode(set, &text).ok(), assembled(import, &text), "{text}");
    }
}

/// These are the rows of the table in the documentation of `encode`.
#[test]
fn the_documented_differences_from_spirv_as_are_real() {
    // The last column is the number of words that spirv-as makes, if it accepts the text.
    for (set, text, ours, theirs) in [
        (0, "DebugScope %x", None, Some(2)),
        (0, "DebugScope %08", None, Some(2)),
        (0, "DebugScope %4294967296", None, Some(2)),
        (0, "DebugNoScope OpNop", None, Some(1)),
        (0, "DebugNoScope !65536", Some(2), Some(1)),
        (0, "DebugTypeVector !4 0x1.8p3", None, Some(3)),
        (0, "DebugScope !-0", None, Some(2)),
        (0, r#"DebugTypeVector !4 "a"b""#, Some(3), None),
        (2, "+0", Some(1), None),
        (0, "DebugScope\x0c%4", Some(2), None),
    ] {
        let (set, import, _) = SETS[set];
        assert_eq!(spirv::encode(set, text).ok().map(|words| words.len()), ours, "{text}");
        assert_eq!(assembled(import, text).map(|words| words.len()), theirs, "{text}");
    }
}

#[test]
fn a_kernel_and_a_shader_list_as_in_spirv_dis() {
    let source = "#version 460\n#extension GL_EXT_buffer_reference : require\n\
         layout(buffer_reference) buffer Node;\n\
         layout(buffer_reference) buffer Node { Node next; mat4 m; };\n\
         layout(push_constant) uniform Head { Node head; };\n\
         layout(location = 0) out vec4 colour;\n\
         vec4 first(mat4 m) { return m[0]; }\n\
         void main() { colour = first(head.next.m); }\n";
    let shader = glslang(&[("list.frag", source)], &["--target-env", "vulkan1.2", "-gVS"]);
    for bytes in [fs::read(module("basic.spv")).unwrap(), shader] {
        let expected = disassemble(&bytes);
        assert!(expected.len() > 30);
        assert_eq!(listing(&bytes), expected);

        let module = Module::parse(&bytes).unwrap().strict().unwrap();
        let context = Context::new(&module).unwrap();
        for line in module.debug_instructions().map(|line| context.display(line).to_string()) {
            assert!(!line.contains("<undefined>") && !line.contains("<unknown>"), "{line}");
        }
    }
}

#[test]
fn ids_resolve_to_what_the_assembler_was_given() {
    let bytes = assemble(
        r#"%1 = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
           %4000000000 = OpString "größe"
           %3 = OpTypeInt 8 1   %4 = OpTypeInt 32 0   %5 = OpTypeInt 64 1   %6 = OpTypeFloat 32
           %13 = OpConstant %3 -128
           %14 = OpConstant %4 4294967295
           %15 = OpConstant %5 -5000000000
           %16 = OpConstant %6 1.0
           %20 = OpExtInstWithForwardRefsKHR %2 %1 DebugSource %21"#,
    )
    .unwrap();
    assert_eq!(listing(&bytes), ["%20 = OpExtInstWithForwardRefsKHR %2 %1 DebugSource %21"]);

    let resolver = Module::parse(&bytes).unwrap().resolver();
    assert_eq!(resolver.resolve(4_000_000_000), Some(Resolved::String("größe".into())));
    for (id, value) in [
        (13, Some(-128)),
        (14, Some(u32::MAX.into())),
        (15, Some(-5_000_000_000)),
        (16, None),
        (4, None),
        (99, None),
    ] {
        assert_eq!(resolver.resolve(id), value.map(Resolved::Integer), "%{id}");
    }
}

#[test]
fn a_constant_of_the_shader_set_gives_a_typed_value() {
    let bytes = assemble(
        r#"%1 = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
           %3 = OpTypeInt 32 1   %4 = OpConstant %3 4   %5 = OpConstant %3 -1
           %10 = OpExtInst %2 %1 DebugTypeBasic %4 %4 %4 %4
           %11 = OpExtInst %2 %1 DebugTypeBasic %4 %4 %5 %99"#,
    )
    .unwrap();
    let module = Module::parse(&bytes).unwrap();
    let resolver = module.resolver();
    let lines: Vec<_> = module.debug_instructions().map(|line| line.instruction()).collect();

    let typed = |name| resolver.typed(lines[0].operand(name).unwrap());
    assert_eq!(typed("Encoding").get(), Some(shader::BaseTypeAttributeEncoding::Signed));
    assert_eq!(typed("Flags").get(), Some(shader::Flags::IS_LOCAL));
    // A size is no enum, -1 is no value of one, and %99 is no constant.
    assert!(lines[1].operands().all(|operand| resolver.typed(operand) == operand));
}

#[test]
fn an_id_counts_as_defined_where_the_core_grammar_has_a_result() {
    let import = assemble(&source(SETS[0].1, &["DebugExpression %21 %22 %23".into()])).unwrap();
    for instruction in list(&grammar("spirv.core"), "instructions") {
        let opcode = instruction["opcode"].as_u64().unwrap() as u32;
        let words = [5 << 16 | opcode, 21, 22, 23, 0].map(u32::to_le_bytes);
        let bytes = [&import, words.as_flattened()].concat();
        let module = Module::parse(&bytes).unwrap();
        let line = module.debug_instructions().next().unwrap();
        let text = Context::new(&module).unwrap().display(line).to_string();
        let defined = [21, 22, 23].map(|id| !text.contains(&format!("%{id}<undefined>")));

        let operands = list(instruction, "operands");
        let result = operands.iter().position(|operand| operand["kind"] == "IdResult");
        let name = &instruction["opname"];
        // For an extension's instruction the library guesses, but it must never miss a result.
        assert!(result.is_none_or(|position| defined[position]), "{name}: {text}");
        if opcode <= 403 {
            assert_eq!(defined, [0, 1, 2].map(|position| result == Some(position)), "{name}");
        }
    }
}
