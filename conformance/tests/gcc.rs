//! gcc compiles the same headers for the host, and must agree on every name and value.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    process::Command,
};

use clnames::{Status, api, cl, debuginfo::Set};
use conformance::{Run, root, set_up, write};

/// Compiles C against the vendored headers. Only the Windows and VA-API shims are used: the
/// integer types are the system's own.
fn gcc(folder: &Path, source: &str) -> Command {
    write(folder.join("main.c"), source);
    let mut gcc = Command::new("gcc");
    gcc.current_dir(folder).args(["-w", "main.c", "-I"]).arg(set_up("headers/khronos"));
    gcc.arg("-idirafter").arg(root().join("headers/shims"));
    gcc
}

/// What a C program prints for each of these integer expressions.
fn evaluate(includes: &str, expressions: &[String]) -> Vec<i128> {
    let prints: String = expressions
        .iter()
        .map(|it| format!("if (({it}) < 0) printf(\"%lld\\n\", (long long)({it})); else printf(\"%llu\\n\", (unsigned long long)({it}));\n"))
        .collect();
    let folder = tempfile::tempdir().unwrap();
    gcc(folder.path(), &format!("{includes}#include <stdio.h>\nint main(void) {{\n{prints}}}\n"))
        .ok();
    Command::new(folder.path().join("a.out"))
        .ok()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

fn opencl_includes() -> String {
    let headers = fs::read_dir(set_up("headers/khronos/CL")).unwrap();
    let includes = headers
        .map(|entry| format!("#include <CL/{}>\n", entry.unwrap().file_name().to_str().unwrap()));
    "#define CL_ENABLE_BETA_EXTENSIONS\n#include <d3d9.h>\n".to_owned()
        + &includes.collect::<String>()
}

/// The body of each object-like `CL_` macro after `source`.
fn macros(source: &str) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let listing = gcc(folder.path(), source).args(["-E", "-dM"]).ok();
    let definitions =
        listing.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
    let object_like =
        definitions.filter(|(name, _)| name.starts_with("CL_") && !name.contains('('));
    object_like.map(|(name, body)| (name.into(), body.into())).collect()
}

#[test]
fn every_macro_is_generated_with_gccs_value_or_left_out_by_a_rule() {
    let includes = opencl_includes();
    let switches_and_limits =
        macros("#define CL_ENABLE_BETA_EXTENSIONS\n#include <CL/cl_platform.h>\n");
    let is_integer = |body: &str| !body.is_empty() && !body.starts_with('"');
    let names: Vec<_> = (macros(&includes).into_iter())
        .filter(|(name, body)| is_integer(body) && !switches_and_limits.contains_key(name))
        .map(|(name, _)| name)
        .collect();
    let expected: BTreeMap<_, _> =
        names.iter().map(String::as_str).zip(evaluate(&includes, &names)).collect();

    let constants = cl::constants().iter().filter(|it| it.is_in_headers());
    let mut generated: BTreeMap<_, _> = constants.map(|it| (it.name(), it.value())).collect();
    for status in Status::ALL.iter().filter(|status| status.is_in_headers()) {
        generated.insert(status.name(), status.raw().into());
    }
    // Any other name of a status may come from the registry, or be retired.
    let others = Status::type_info().members().iter().filter(|it| expected.contains_key(it.name()));
    generated.extend(others.map(|member| (member.name(), member.value())));

    assert!(expected.len() > 1000, "gcc saw only {} macros", expected.len());
    for name in expected.keys().chain(generated.keys()) {
        assert_eq!(generated.get(name), expected.get(name), "{name}");
    }
}

#[test]
fn every_extension_name_is_generated_with_gccs_text() {
    let mut expected = macros(&opencl_includes());
    expected.retain(|name, _| name.ends_with("_EXTENSION_NAME"));
    let live = cl::extension_names().iter().filter(|it| it.removed_in.is_none());
    let generated = live.map(|it| (it.name.to_owned(), format!("{:?}", it.value)));
    assert!(expected.len() > 100, "gcc saw only {} macros", expected.len());
    assert_eq!(BTreeMap::from_iter(generated), expected);
}

#[test]
fn each_name_is_defined_in_the_header_that_it_names() {
    let mut defined = BTreeSet::new();
    for entry in fs::read_dir(set_up("headers/khronos/CL")).unwrap().map(Result::unwrap) {
        let header = format!("CL/{}", entry.file_name().to_str().unwrap());
        let text = fs::read_to_string(entry.path()).unwrap();
        let names =
            text.lines().filter_map(|it| it.strip_prefix("#define")?.split_whitespace().next());
        defined.extend(names.map(|name| (name.to_owned(), header.clone())));
    }
    let statuses = Status::ALL.iter().map(|it| (it.name(), Status::header_of(it.name())));
    let constants = cl::constants().iter().map(|it| (it.name(), it.header()));
    let extensions = cl::extension_names().iter().map(|it| (it.name, it.header));
    for (name, header) in statuses.chain(constants).chain(extensions) {
        match header {
            Some(header) => assert!(defined.contains(&(name.into(), header.into())), "{name}"),
            None => assert!(defined.iter().all(|(other, _)| other != name), "{name}"),
        }
    }
}

#[test]
fn every_type_has_the_width_and_sign_of_its_typedef() {
    let includes = opencl_includes();
    let folder = tempfile::tempdir().unwrap();
    let code = gcc(folder.path(), &includes).arg("-E").ok();
    let types: Vec<_> =
        cl::types().iter().filter(|ty| code.contains(&format!(" {};", ty.name()))).collect();
    assert!(types.len() > 100, "only {} types have a typedef", types.len());

    let probes = types
        .iter()
        .flat_map(|ty| [format!("sizeof({})", ty.name()), format!("({})-1 < 0", ty.name())]);
    for (ty, answers) in
        types.iter().zip(evaluate(&includes, &probes.collect::<Vec<_>>()).chunks(2))
    {
        let count = 1_i128 << (8 * answers[0]);
        let least = if answers[1] == 1 { -count / 2 } else { 0 };
        assert_eq!(ty.range(), least..=least + count - 1, "{}", ty.name());
    }
}

/// The type and the value that rustc gives each constant of `clnames::raw`, by name.
fn raw_constants() -> BTreeMap<String, (String, i128)> {
    let statuses = Status::type_info().members().iter().map(|member| member.name());
    let names = statuses.chain(cl::constants().iter().map(cl::Constant::name));
    let prints: String = names.map(|name| format!("print({name:?}, {name});\n")).collect();
    let program = format!(
        r#"include!({:?});
        fn print<T: std::fmt::Display>(name: &str, value: T) {{
            println!("{{name}} {{}} {{value}}", std::any::type_name::<T>());
        }}
        fn main() {{ {prints} }}"#,
        root().join("src/generated/raw.rs")
    );
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("main.rs"), program);
    Command::new("rustc").current_dir(&folder).args(["-Awarnings", "main.rs"]).ok();
    let printed = Command::new(folder.path().join("main")).ok();
    let rows = printed.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    rows.map(|row| (row[0].into(), (row[1].into(), row[2].parse().unwrap()))).collect()
}

/// The C type that stands for a primitive Rust type.
fn c_type(rust_type: &str) -> String {
    match rust_type.split_at(1) {
        ("i", "size") => "intptr_t".into(),
        ("u", "size") => "size_t".into(),
        ("i", bits) => format!("int{bits}_t"),
        (_, bits) => format!("uint{bits}_t"),
    }
}

/// The C types of which a raw constant must have one.
fn allowed_types(name: &str) -> Vec<String> {
    let is_array_length = name.contains("_SIZE") && !name.ends_with("_EXTENSION_VERSION");
    match cl::by_name(name).map(cl::Constant::types) {
        None => vec!["cl_int".into()],
        Some([]) if is_array_length => vec!["size_t".into()],
        Some([]) if name.starts_with("CL_SVM_TYPE_MACRO_") => vec!["cl_bitfield".into()],
        Some([]) if name.contains("_ICD2_") || name.ends_with("_ALLOCATION_ARM") => {
            vec![format!("__typeof__({name})")]
        }
        Some([]) => vec!["cl_uint".into()],
        Some(types) => types.iter().map(ToString::to_string).collect(),
    }
}

#[test]
fn every_raw_constant_has_gccs_value_width_and_sign() {
    let mut source = opencl_includes();
    let defined = macros(&source);
    // The headers use these types without declaring them. C11 allows a typedef to be repeated.
    source += "typedef cl_int cl_command_execution_status;
        typedef cl_uint cl_command_termination_reason_arm;
        typedef cl_bitfield cl_mem_alloc_flags_img;
        #define ALIKE(A, B) (sizeof(A) == sizeof(B) && ((A)-1 < 0) == ((B)-1 < 0))\n";

    let mut checked = 0;
    for (name, (rust_type, value)) in raw_constants() {
        if let Some(constant) = cl::by_name(&name) {
            assert_eq!(constant.raw_type(), rust_type, "{name}");
        }
        if defined.contains_key(&name) {
            let (ours, bits) = (c_type(&rust_type), value as u64);
            let alike = allowed_types(&name).into_iter().map(|it| format!("ALIKE({ours}, {it})"));
            let alike = alike.collect::<Vec<_>>().join(" || ");
            source += &format!("_Static_assert({alike}, \"the type of {name}\");\n");
            source += &format!("_Static_assert(({ours}){bits}ULL == ({name}), \"{name}\");\n");
            checked += 1;
        } else if let Some(constant) = cl::by_name(&name) {
            assert_eq!(constant.value(), value, "{name}");
        }
    }
    assert!(checked > 1000, "only {checked} constants are in the headers");

    let folder = tempfile::tempdir().unwrap();
    gcc(folder.path(), &source).arg("-fsyntax-only").ok();
    // Only a 32-bit target tells `isize` from `i64`, and some values differ there.
    #[cfg(target_arch = "x86_64")]
    gcc(folder.path(), &source).args(["-fsyntax-only", "-m32", "-ffreestanding"]).ok();
}

#[test]
fn a_name_is_beta_if_the_headers_hide_it_by_default() {
    let by_default = macros(&opencl_includes().replace("#define CL_ENABLE_BETA_EXTENSIONS", ""));
    for constant in cl::constants().iter().filter(|it| it.is_in_headers()) {
        assert_eq!(constant.is_beta(), !by_default.contains_key(constant.name()), "{constant}");
    }
    for status in Status::ALL.iter().filter(|it| it.is_in_headers()) {
        assert_eq!(status.is_beta(), !by_default.contains_key(status.name()), "{status}");
    }
}

/// The API functions that `source` declares.
fn prototypes(source: &str) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    gcc(folder.path(), source).args(["-fsyntax-only", "-aux-info", "prototypes"]).ok();
    let prototypes = fs::read_to_string(folder.path().join("prototypes")).unwrap();
    let names =
        prototypes.lines().filter_map(|line| line.split_once(" (")?.0.rsplit([' ', '*']).next());
    let is_api = |name: &&str| matches!(name.as_bytes(), [b'c', b'l', b'A'..=b'Z', ..]);
    names.filter(is_api).map(String::from).collect()
}

#[test]
fn the_functions_are_those_that_gcc_finds_with_and_without_beta_extensions() {
    let includes = opencl_includes();
    let by_default = includes.replace("#define CL_ENABLE_BETA_EXTENSIONS", "");
    for (source, with_beta) in [(includes, true), (by_default, false)] {
        let declared = api::functions().iter().filter(|it| it.is_in_headers());
        let generated: BTreeSet<_> =
            declared.filter(|it| with_beta || !it.is_beta()).map(ToString::to_string).collect();
        assert_eq!(Vec::from_iter(generated.symmetric_difference(&prototypes(&source))), [""; 0]);
    }
}

#[test]
fn every_answer_is_read_with_the_size_that_gcc_gives_its_type() {
    let includes = opencl_includes();
    let folder = tempfile::tempdir().unwrap();
    let code = gcc(folder.path(), &includes).arg("-E").ok();
    let element = |ty: cl::ValueType| ty.name().split('[').next().unwrap();
    let is_declared = |ty: &cl::ValueType| code.contains(&format!(" {};", element(*ty)));
    let types: Vec<_> =
        cl::constants().iter().filter_map(cl::Constant::value_type).filter(is_declared).collect();
    assert!(types.len() > 300, "only {} types are declared", types.len());

    let probes: Vec<_> = types.iter().map(|&ty| format!("sizeof({})", element(ty))).collect();
    for (ty, size) in types.into_iter().zip(evaluate(&includes, &probes)) {
        assert_eq!(ty.element_size() as i128, size, "{ty}");
        if ty.display_number(0).is_some() {
            let fits = |number| ty.display_number(number).is_some();
            assert!(fits((1 << (8 * size)) - 1) && !fits(1 << (8 * size)), "{ty}");
        } else if element(ty) != "cl_uchar" {
            // Bytes that do not fit a struct would be shown in angle brackets.
            let text = ty.display(&vec![0; size as usize]).to_string();
            assert!(!text.contains('<'), "{ty}: {text}");
        }
    }
}

#[test]
fn every_debug_name_has_gccs_value_or_is_retired() {
    let retired = fs::read_to_string(root().join("headers/retired.toml")).unwrap();
    for (set, prefix) in [
        (Set::Opencl100, "OpenCLDebugInfo100"),
        (Set::Legacy, "DebugInfo"),
        (Set::Shader, "NonSemanticShaderDebugInfo"),
    ] {
        let path = format!("spirv/unified1/{prefix}.h");
        let header = fs::read_to_string(set_up("headers/khronos").join(&path)).unwrap();
        let enumerators = header.lines().filter(|line| !line.contains("0x7fffffff"));
        let names: Vec<_> = enumerators
            .filter_map(|line| Some(line.split_once(" = ")?.0.trim().to_owned()))
            .collect();
        let values = evaluate(&format!("#include <{path}>\n"), &names);
        let mut expected: BTreeMap<_, _> =
            names.iter().map(|name| &name[prefix.len()..]).zip(values).collect();

        for member in set.types().iter().flat_map(|ty| ty.members()) {
            match expected.remove(member.name()) {
                Some(value) => assert_eq!(member.value(), value, "{set} {}", member.name()),
                None => {
                    assert!(retired.contains(&format!("\"{}\"", member.name())), "{set} {member:?}")
                }
            }
        }
        assert!(expected.keys().eq(&["Revision", "Version"]), "{set} lacks {expected:?}");
    }
}
