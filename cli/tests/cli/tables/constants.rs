//! The definitions of constants, as `check` compares and corrects them.

use clnames::{Origin, cl};
use conformance::{Ran, Run, write};
use serde_json::{Value, json};

use super::check::check_in;
use crate::clnames;

/// A file name, the text before the definitions, a definition, and the text after them.
#[rustfmt::skip]
const LANGUAGES: &[[&str; 4]] = &[
    ["a.h", "", "#define {NAME} ((cl_uint)0x{X}u) /* 1.0 */\n", ""],
    ["a.rs", "", "pub const {NAME}: cl_uint = 0x{X}_u32;\n", ""],
    ["a.java", "class CL {\n", "  public static final int {NAME} = 0x{X};\n", "}"],
    ["a.java", "enum Info {\n", "  {NAME}(0x{X}),\n", "}"],
    ["a.cs", "enum Info : uint\r\n{\r\n", "  {NAME} = unchecked((int)0x{X}),\r\n", "}"],
    ["a.go", "const (\n", "\t{NAME} DeviceInfo = 0x{X}\n", ")"],
    ["a.py", "", "{NAME} = cl_uint(0x{X})\n", ""],
    ["a.cpp", "", "constexpr cl_uint {NAME}{0x{X}};\n", ""],
    ["a.js", "module.exports = {\n", "  {NAME}: 0x{X},\n", "};"],
    ["a.pas", "const\n", "  {NAME} = ${X};\n", ""],
    ["a.f90", "", "integer(c_int32_t), parameter :: {NAME} = int(Z'{X}', c_int32_t)\n", ""],
    ["a.ads", "", "{NAME} : constant := 16#{X}#;\n", ""],
    ["a.lisp", "", "(defconstant {NAME} #x{X})\n", ""],
    ["a.py", "", "{NAME}: Final[int] = DeviceInfo(0x{X})\n", ""],
    ["a.pl", "", "our ${NAME} = 0x{X};\n", ""],
    ["a.h", "#define QUERIES \\\n", "  X({NAME}, 0x{X}) \\\n", "\n"],
    ["a.nim", "const\n", "  {NAME}* = 0x{X}'u32\n", ""],
];

fn definitions([_, before, template, after]: [&str; 4]) -> String {
    let queries = (0x1000..0x1010).map(|value| cl::by_value(value).next().unwrap());
    let define = |it: &cl::Constant| {
        template.replace("{NAME}", it.name()).replace("{X}", &format!("{:X}", it.value()))
    };
    [before, &queries.map(define).collect::<String>(), after].concat()
}

fn check(name: &str, text: &str, options: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join(name), text);
    check_in(&folder, &[name]).args(options).run()
}

fn report(name: &str, text: &str) -> Value {
    let ran = check(name, text, &["--json"]);
    serde_json::from_str::<Value>(&ran.stdout).expect(&ran.stderr)["files"][0].take()
}

#[test]
fn a_wrong_value_is_found_in_each_language() {
    for &language in LANGUAGES {
        let (name, right) = (language[0], definitions(language));
        let wrong = right.replace("100A", "10A0");
        let found = report(name, &wrong);
        let line = 11 + language[1].matches('\n').count();
        let mistake = json!({"line": line, "name": "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT", "found": 0x10A0, "expected": 0x100A});
        assert_eq!(found["wrong"], json!([mistake]), "{wrong}");
        assert_eq!(
            [&found["constants"], &found["unjudged"], &found["missing"]],
            [&json!(16), &json!([]), &json!([])]
        );
    }
}

#[test]
fn a_file_of_constants_is_not_asked_for_statuses() {
    let right = definitions(LANGUAGES[1]);
    check("a.rs", &right, &[]).exits(0).says(&["0 wrong", "16 constants"]);
    let wrong = right + "pub const CL_MEM_READ_ONLY: u64 = 1 << 3;\n";
    check("a.rs", &wrong, &[])
        .exits(1)
        .says(&["a.rs:17: CL_MEM_READ_ONLY is defined as 8, but its value is 4"]);
}

#[test]
fn a_use_of_a_constant_is_no_definition() {
    for other in [
        "switch (key) { case CL_QUEUE_SIZE: index = 1; }",
        "createQueue({CL_QUEUE_SIZE: 64});",
        "flags = flag ? CL_MEM_READ_ONLY : 0;",
        "class Address { static LOCAL = 0x119C; }",
        "const CL_KHR_ICD_EXTENSION_VERSION = 1, CL_TARGET_OPENCL_VERSION = 120;",
        "const CL_DEVICE_NAME = native.CL_DEVICE_NAME;",
    ] {
        let found = report("a.js", &format!("{}\n{other}", definitions(LANGUAGES[8])));
        assert_eq!(
            [&found["constants"], &found["wrong"], &found["unjudged"]],
            [&json!(16), &json!([]), &json!([])],
            "{other}"
        );
    }
    for other in ["enum { CL_NONE = 7, CL_LOCAL = 8 };", "CL_DEVICE_MAX_WORK_GROUP_SIZE = 4096"] {
        check("a.txt", other, &[]).exits(1).says(&["no constant"]);
    }
}

#[test]
fn another_expression_is_listed_and_all_bits_set_is_minus_one() {
    let text = "#define CL_DEVICE_NAME (BASE + 1)\n#define CL_MEM_READ_ONLY BIT(2)\n#define CL_DEVICE_TYPE_ALL -1\n#define CL_BUILD_NONE 0xFFFFFFFF\n";
    check("a.h", text, &[]).exits(0).says(&["a.h:1: could not", "a.h:2: could not", "2 constants"]);
}

#[test]
fn a_beta_name_with_another_value_is_reported_and_passes() {
    let beta =
        cl::constants().iter().find(|it| it.is_beta() && !it.name().ends_with("VERSION")).unwrap();
    let text = format!("#define {} 0x7777\n", beta.name());
    check("a.h", &text, &[]).exits(0).says(&["is defined as 0x7777", "beta"]);
    assert_eq!(report("a.h", &text)["beta"][0]["found"], 0x7777);
    assert_eq!(check("a.h", &text, &["--patch"]).exits(0).stdout, "");
}

#[test]
fn the_constants_of_a_level_are_required_on_request_and_never_added() {
    let is_wanted =
        |it: &&cl::Constant| it.origin() <= Origin::Core(1, 1) && it.name() != "CL_DEVICE_NAME";
    let wanted = cl::constants().iter().filter(is_wanted);
    let text: String = wanted.map(|it| format!("{} = {}\n", it.name(), it.value())).collect();
    let options = ["--constants", "--require", "1.1"];
    check("a.py", &text, &options)
        .exits(1)
        .says(&["missing CL_DEVICE_NAME (0x102B)", "1 constant missing"]);
    let json: Value =
        serde_json::from_str(&check("a.py", &text, &[&options[..], &["--json"]].concat()).stdout)
            .unwrap();
    assert_eq!(
        json["missing_constants"],
        crate::json(&["--json", "CL_DEVICE_NAME"])["results"][0]["matches"]
    );
    let patch = check("a.py", &text, &[&options[..], &["--patch"]].concat());
    assert_eq!(patch.exits(1).stdout, "");
    check("a.py", &(text + "CL_DEVICE_NAME = 0x102B"), &options).exits(0);
}

#[test]
fn the_khronos_headers_and_our_rust_export_have_every_constant_right() {
    let headers = conformance::set_up("headers/khronos/CL").read_dir().unwrap();
    let paths: Vec<_> = headers.map(|entry| entry.unwrap().path()).collect();
    clnames(&["check", "--constants", "--require", "core"]).args(paths).run().exits(0);
    check("a.rs", &clnames(&["export", "rust"]).ok(), &["--constants", "--require", "all"])
        .exits(0);
}
