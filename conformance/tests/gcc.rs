//! gcc compiles the same headers for the host, and must agree on every name and value.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use clnames::{Status, cl, debuginfo::Set};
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

    let retired = fs::read_to_string(root().join("headers/retired.toml")).unwrap();
    let statuses =
        Status::type_info().members().iter().map(|member| (member.name(), member.value()));
    let mut generated: BTreeMap<_, _> =
        statuses.chain(cl::constants().iter().map(|it| (it.name(), it.value()))).collect();
    generated
        .retain(|name, _| expected.contains_key(name) || !retired.contains(&format!("\"{name}\"")));

    assert!(expected.len() > 1000, "gcc saw only {} macros", expected.len());
    for name in expected.keys().chain(generated.keys()) {
        assert_eq!(generated.get(name), expected.get(name), "{name}");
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

#[test]
fn every_debug_name_has_gccs_value() {
    for (set, prefix) in [
        (Set::Opencl100, "OpenCLDebugInfo100"),
        (Set::Legacy, "DebugInfo"),
        (Set::Shader, "NonSemanticShaderDebugInfo"),
    ] {
        let members: Vec<_> = set.types().iter().flat_map(|ty| ty.members()).collect();
        let names: Vec<_> =
            members.iter().map(|member| format!("{prefix}{}", member.name())).collect();
        let values = evaluate(&format!("#include <spirv/unified1/{prefix}.h>\n"), &names);
        assert_eq!(
            members.iter().map(|member| member.value()).collect::<Vec<_>>(),
            values,
            "{set}"
        );

        let header =
            fs::read_to_string(set_up(&format!("headers/khronos/spirv/unified1/{prefix}.h")))
                .unwrap();
        let enumerators =
            header.lines().filter(|line| line.contains(" = ") && !line.contains("0x7fffffff"));
        // The other two are the version and the revision.
        assert_eq!(enumerators.count(), members.len() + 2, "{set}");
    }
}
