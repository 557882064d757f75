//! Tests what a program needs to read scopes and variables, on real compilers' output.

#![cfg(feature = "spirv")]

use clnames::{
    debuginfo::Set,
    spirv::{self, Context, Entry, Kind, Labeler, Module, Place, Resolved, Value},
};

const OPENCL: &[u8] = include_bytes!("modules/scopes-llvm.spv");
const LEGACY: &[u8] = include_bytes!("modules/scopes-legacy.spv");
const SHADER: &[u8] = include_bytes!("modules/scopes-llvm-shader.spv");
const SLANG: &[u8] = include_bytes!("modules/scopes-slang.spv");

/// The example in the documentation of `clnames::spirv`.
mod example {
    include!("../src/spirv/example.rs");

    pub fn run(bytes: &[u8]) -> Vec<String> {
        variables(bytes).unwrap()
    }
}

fn context(bytes: &[u8]) -> Context<'_> {
    Context::new(&Module::parse(bytes).unwrap()).unwrap()
}

fn labeled(bytes: &[u8]) -> String {
    let (module, context) = (Module::parse(bytes).unwrap(), context(bytes));
    module.debug_instructions().map(|line| format!("{}\n", context.display(line))).collect()
}

/// The local variable with this name.
fn variable<'a>(context: &'a Context, name: &str) -> Entry<'a> {
    let mut variables = context.entries().filter(|entry| entry.is(Kind::DebugLocalVariable));
    variables.find(|variable| variable.string("Name").unwrap() == name).unwrap()
}

#[test]
fn the_documented_example_lists_the_variables_of_every_set() {
    let square = ["square: float x, line 6", "square: float y, line 7"];
    assert_eq!(example::run(LEGACY), square);

    let others = [
        "shade: const Light* l, line 11",
        "shade: int count, line 11",
        "shade: float sum, line 12",
        "shade: int i, line 13",
        "shade: float term, line 14",
        "k: float* restrict result, line 20",
        "k: Mode mode, line 22",
    ];
    for (bytes, set) in [(OPENCL, Set::Opencl100), (SHADER, Set::Shader)] {
        assert!(Module::parse(bytes).unwrap().imports().all(|import| import.1 == set));
        let listed = example::run(bytes);
        for variable in square.iter().chain(&others) {
            assert!(listed.iter().any(|line| line == variable), "{variable} is not in {listed:#?}");
        }
    }
}

#[test]
fn functions_variables_and_structs_lead_to_their_declarations() {
    let declared = |bytes| {
        let context = context(bytes);
        // A debug instruction is its own declaration, which would hide a missing link.
        let sites = context.sites().filter(|site| !matches!(site.role(), spirv::Role::Debug(_)));
        let described = sites.filter_map(|site| {
            let (name, frames) = (site.declaration()?.string("Name")?, site.frames());
            let frames = frames.iter().map(|frame| {
                format!(
                    "{}:{}",
                    frame.function.as_deref().unwrap_or(""),
                    frame.location.line.unwrap_or(0)
                )
            });
            Some(format!("{name} {}", Vec::from_iter(frames).join(" ")))
        });
        Vec::from_iter(described)
    };
    for (bytes, expected) in [
        (LEGACY, &["square square:6", "y square:7"][..]),
        (SHADER, &["Light :1", "table :4", "shade shade:11", "term shade:14"]),
        (OPENCL, &["k k:20", "count shade:11"]),
        (SLANG, &["main main:39", "y square:15 cube:21 main:42"]),
    ] {
        let declared = declared(bytes);
        assert!(expected.iter().all(|it| declared.contains(&it.to_string())), "{declared:#?}");
    }

    let context = context(SLANG);
    let y = context.locate(Place::Id(variable(&context, "y").id())).unwrap();
    assert_eq!(y.frames()[0].location.text, Some("float y = x * x;"));
}

#[test]
fn a_number_is_read_from_a_literal_or_a_constant() {
    for (bytes, line) in [(OPENCL, 7), (LEGACY, 7), (SHADER, 7), (SLANG, 15)] {
        let labeler = Labeler::new(&Module::parse(bytes).unwrap()).unwrap();
        let y = labeler.definitions().debug_instruction(variable(&labeler, "y").id()).unwrap();
        let number = |name| labeler.resolver().number(y.operand(name).unwrap());
        assert_eq!((number("Line"), number("Name")), (Some(line), None));
    }
}

#[test]
fn an_operand_is_found_by_its_name_or_by_its_label() {
    let variable = spirv::decode(Set::Opencl100, &[26, 4, 5, 6, 7, 8, 9, 0, 3]).unwrap();
    for name in ["Arg Number", "ArgNumber"] {
        assert_eq!(variable.operand(name).unwrap().value(), Value::Literal(3));
    }
    for name in ["Arg", "Number", ""] {
        assert!(variable.operand(name).is_none(), "{name:?}");
    }

    // Whatever `Context` prints before a `=` finds an operand. A pair's second half has no name.
    for bytes in [OPENCL, LEGACY, SHADER, SLANG] {
        let module = Module::parse(bytes).unwrap();
        let context = Context::new(&module).unwrap();
        for line in module.debug_instructions() {
            let text = context.display(line).to_string();
            let unquoted = text.split('"').next().unwrap();
            let labels = unquoted.split(' ').filter_map(|word| Some(word.split_once('=')?.0));
            for label in labels.filter(|label| !label.is_empty()) {
                assert!(line.instruction().operand(label).is_some(), "{label} in {text}");
            }
        }
    }
}

#[test]
fn the_literal_arg_numbers_of_llvm_spirv_are_read_as_it_meant_them() {
    let context = context(SHADER);
    for (name, position) in ["lights", "result", "raw", "n"].into_iter().zip(1..) {
        let operand = variable(&context, name).instruction().operand("ArgNumber").unwrap();
        assert_eq!(context.resolver().number(operand), Some(position));
        assert_eq!(context.resolver().resolve_operand(operand), Some(Resolved::Integer(position)));
    }
    assert!(labeled(SHADER).contains("(k) Flags=None ArgNumber=4\n"));
    assert!(Module::parse(SHADER).unwrap().strict().is_err());

    let mut by_glslang = SHADER.to_vec();
    by_glslang[10] = 8;
    assert!(Module::parse(&by_glslang).unwrap().strict().is_ok());
    assert!(labeled(&by_glslang).contains("(k) Flags=None ArgNumber=3\n"));
}

#[test]
fn labels_show_undef_lines_signs_and_the_layout_of_a_matrix() {
    for (bytes, text) in [
        (OPENCL, "(mode) Value=undef "),
        (OPENCL, "Scope=%233(DebugLexicalBlock, line 13)\n"),
        (OPENCL, "InlinedAt=%259(DebugInlinedAt, line 14)\n"),
        (OPENCL, r#"Value=-1 Name="Off" Value=1 Name="On""#),
        (SHADER, r#"Value=-1 Name="Off" Value=1 Name="On""#),
        // Slang's rows are the columns of SPIR-V.
        (SLANG, r#""colMajor" Type=%139(matrix<float, 3, 2, row_major>)"#),
        (SLANG, r#""rowMajor" Type=%101(matrix<float, 2, 3>)"#),
    ] {
        assert!(labeled(bytes).contains(text), "{text}");
    }
}
