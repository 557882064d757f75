//! The spelling of types, in modules that glslang compiles and that `spirv-as` assembles.

use clnames::spirv::{Context, Module};
use conformance::{assemble, glslang};

fn labeled(bytes: &[u8]) -> Vec<String> {
    let module = Module::parse(bytes).unwrap();
    let context = Context::new(&module).unwrap();
    module.debug_instructions().map(|line| context.display(line).to_string()).collect()
}

/// How `%10` is spelled. Each instruction is given without its `OpExtInst`, and they are numbered
/// from 10 on.
fn spelled(import: &str, instructions: &[impl AsRef<str>]) -> String {
    let mut source = format!(
        "%1 = OpExtInstImport \"{import}\"  %2 = OpTypeVoid  %3 = OpTypeInt 32 0\n\
         %4 = OpConstant %3 4  %5 = OpConstant %3 0  %6 = OpString \"int\"\n\
         %7 = OpExtInst %2 %1 DebugTypeBasic %6 %4 !4 !5\n"
    );
    for (instruction, id) in instructions.iter().zip(10..) {
        source += &format!("%{id} = OpExtInst %2 %1 {}\n", instruction.as_ref());
    }
    source += "%9 = OpExtInst %2 %1 DebugScope %10";
    let line = labeled(&assemble(&source).unwrap()).pop().unwrap();
    line.strip_prefix("%9 = DebugScope Scope=%10(").unwrap().strip_suffix(')').unwrap().into()
}

const OPENCL: &str = "OpenCL.DebugInfo.100";
const SHADER: &str = "NonSemantic.Shader.DebugInfo.101";

#[test]
fn the_types_of_a_shader_are_spelled_as_its_source_declares_them() {
    let source = "#version 460
        #extension GL_EXT_buffer_reference : require
        #extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        layout(constant_id = 0) const int N = 7;
        layout(buffer_reference) buffer Node { float weight; };
        layout(binding = 0) buffer Data { Node head; float open[]; };
        shared float tile[64];
        shared int grid[2][3];
        shared uint special[N];
        mat2x3 make(vec3 column) { return mat2x3(column, column); }
        void main() {
          mat2x3 oblong = make(vec3(tile[0], grid[0][0], special[0] + open[0] + head.weight));
          coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> shares =
              coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA>(1.0);
        }\n";
    let options = ["--target-env", "vulkan1.3", "-gV"];
    let lines = labeled(&glslang(&[("types.comp", source)], &options));
    for (name, spelling) in [
        ("tile", "(float[64])"),
        ("grid", "(int[2][3])"),
        ("open", "(float[])"),
        ("special", "(uint[%"),
        ("head", "(Node*)"),
        ("column", "(vector<float, 3>)"),
        ("oblong", "(matrix<float, 2, 3>)"),
        ("shares", "(coopmat<float, Subgroup, 16, 8, MatrixAKHR>)"),
        ("make", "(matrix<float, 2, 3>(vector<float, 3>))"),
        ("main", "(void())"),
    ] {
        let line = lines.iter().find(|line| line.contains(&format!(" Name={name:?}"))).unwrap();
        assert!(line.contains(spelling), "{line}");
    }
}

#[test]
fn each_set_is_read_with_its_own_operands() {
    for (import, function, pointer, qualifier, vector) in [
        (OPENCL, "None %2 %11", "%12 Function None", "%13 ConstType", "%7 4"),
        ("DebugInfo", "%2 %11", "%12 Function None", "%13 ConstType", "%7 4"),
        (SHADER, "%5 %2 %11", "%12 %4 %5", "%13 %5", "%7 %4"),
    ] {
        let instructions = [
            format!("DebugTypeFunction {function}"),
            format!("DebugTypePointer {pointer}"),
            format!("DebugTypeQualifier {qualifier}"),
            "DebugTypeArray %14 %5 %4".into(),
            format!("DebugTypeVector {vector}"),
        ];
        assert_eq!(spelled(import, &instructions), "void(const vector<int, 4>(*)[][4])");
    }
    assert_eq!(spelled(SHADER, &["DebugTypeVectorIdEXT %7 %4"]), "vector<int, 4>");
}

#[test]
fn what_cannot_be_spelled_is_not_guessed() {
    for (import, instructions, spelling) in [
        (OPENCL, &["DebugTypeArray %99 %98"][..], "%99[%98]"),
        (OPENCL, &["DebugTypeArray %7"], "int[]"),
        (OPENCL, &["DebugTypeVector !7"], "DebugTypeVector"),
        (OPENCL, &["DebugTypeArray %11 %4", "DebugTypeQualifier %7 !99"], "%11[4]"),
        (SHADER, &["DebugTypeMatrix %7 %4 %5"], "DebugTypeMatrix"),
    ] {
        assert_eq!(spelled(import, instructions), spelling);
    }
}

#[test]
fn cycles_chains_and_long_lists_are_cut_short() {
    let pointer = |id: u32| format!("DebugTypePointer %{id} Function None");
    let stars = "*".repeat(64);
    assert_eq!(spelled(OPENCL, &[pointer(10)]), format!("%10{stars}"));
    assert_eq!(spelled(OPENCL, &["DebugTypeTemplate %10"]), "%10");
    assert_eq!(spelled(OPENCL, &Vec::from_iter((11..5000).map(pointer))), format!("%74{stars}"));

    let parameters = format!("DebugTypeFunction None %2{}", " %7".repeat(60_000));
    assert_eq!(spelled(OPENCL, &[parameters]), format!("void({}...)", "int, ".repeat(64)));
    let lengths = format!("DebugTypeArray %7{}", " %5".repeat(60_000));
    assert_eq!(spelled(OPENCL, &[lengths]), format!("int{}[...]", "[]".repeat(64)));

    // Written out in full, this type would have 3^100 parts.
    let doubling = (11..111).map(|id| format!("DebugTypeFunction None %{id} %{id} %{id}"));
    assert!(spelled(OPENCL, &Vec::from_iter(doubling)).len() < 1000);
}
