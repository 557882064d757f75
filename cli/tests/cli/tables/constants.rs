//! The definitions of constants, under the names that bindings give them.

use std::process::Command;

use clnames::{Origin, cl};
use conformance::{Ran, Run};
use serde_json::{Value, json};

use super::{
    export,
    samples::{check_in, column, entry, project, reports},
};
use crate::clnames;

/// An extension, the text before the definitions, a definition, and the text after them. `{NAME}`
/// and the other spellings are without `DEVICE_`, and `{X}` is the value in hex.
#[rustfmt::skip]
const BINDINGS: &[[&str; 4]] = &[
    ["h", "", "#define CL_DEVICE_{BARE} ((cl_uint)0x{X}u) /* 1.0 */\n", ""],
    ["h", "#define QUERIES \\\n", "  X(DEVICE_{BARE}, 0x{X}) \\\n", "\n"],
    ["cpp", "enum {\n", "  kDeviceInfo{Camel} = 0x{X},\n", "};"],
    ["cs", "enum Info : uint\r\n{\r\n", "  {Camel} = unchecked((int)0x{X}),\r\n", "}"],
    ["cs", "enum Query {\n", "  [Native(\"CL_DEVICE_{BARE}\")]\n  Q{abs} = 0x{X},\n", "}"],
    ["d", "struct Info {\n", "  @(0x{X}) uint {camel};\n", "}"],
    ["go", "const (\n", "\tDevice{Camel} DeviceInfo = 0x{X}\n", ")"],
    ["hs", "", "clDevice{Camel} = DeviceInfo 0x{X}\n", ""],
    ["java", "enum Info {\n", "  {BARE}(0x{X}),\n", "}"],
    ["js", "module.exports = {\n", "  {camel}: 0x{X},\n", "};"],
    ["lisp", "(defcenum device-info\n", "  (:{lisp} #x{X})\n", ")"],
    ["ml", "let code = function\n", "  | CL_DEVICE_{BARE} -> 0x{X}\n", ""],
    ["ads", "for Info use (\n", "  {Camel} => 16#{X}#,\n", ");"],
    ["py", "class Info(IntEnum):\n", "    {BARE} = 0x{X}\n", "class Other:\n    TYPE = 7\n"],
    ["swift", "enum Info: UInt32 {\n", "  case `{camel}` = 0x{X}\n", "}"],
    ["rs", "", "const Q{abs}: u32 = 0x{X}; // CL_DEVICE_{BARE}\n", ""],
    ["rs", "match query {\n", "  0x{X} => Info::{Camel},\n", "}"],
];

fn check(name: &str, text: &str, options: &[&str]) -> Ran {
    let folder = project(&[(name, text)]);
    check_in(&folder, &[name]).args(options).run()
}

/// The Khronos names of the mistakes in each file.
fn mistakes(files: &[(&str, &str)]) -> Vec<Value> {
    let files: Vec<_> = files.iter().map(|&(extension, text)| (extension, text.into())).collect();
    reports(&files).iter().map(|report| column(&report["wrong"], "name")).collect()
}

#[test]
fn a_wrong_value_is_found_under_each_spelling() {
    let files = BINDINGS.iter().map(|&[extension, before, template, after]| {
        let define = |value: i32| {
            let name = cl::by_value(value.into()).next().unwrap().name().replace("DEVICE_", "");
            entry(template, &name, value).replace("{X}", &format!("{value:X}"))
        };
        let right = [before, &(0x1000..0x1010).map(define).collect::<String>(), after].concat();
        (extension, right.replace("100D", "100E"))
    });
    let files: Vec<_> = files.collect();
    for ((_, text), report) in files.iter().zip(reports(&files)) {
        let found = ["name", "belongs_to"].map(|key| column(&report["wrong"], key));
        assert_eq!(
            found,
            [json!(["CL_DEVICE_ADDRESS_BITS"]), json!(["CL_DEVICE_MAX_READ_IMAGE_ARGS"])],
            "{text}"
        );
        assert_eq!(
            (&report["constants"], column(&report["groups"], "verdict")),
            (&json!(16), json!(["wrong"])),
            "{text}"
        );
    }
}

#[test]
fn the_name_of_a_small_group_is_evidence() {
    let found = mistakes(&[
        ("d", "enum LocalMemoryType : cl_uint { local, global }"),
        ("v", "enum DeviceType {\n  cpu = 1 << 1\n  gpu = 1 << 1\n  all = 0xFFFFFFFF\n}"),
        ("cs", "enum Flags { ReadWrite = 1, WriteOnly = 2, ReadOnly = 4, UseHostPointer = 9 }"),
    ]);
    let expected = [
        json!(["CL_LOCAL", "CL_GLOBAL"]),
        json!(["CL_DEVICE_TYPE_GPU"]),
        json!(["CL_MEM_USE_HOST_PTR"]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn what_is_not_a_copy_of_khronos_constants_is_passed_over() {
    let files = [
        ("rs", "enum DeviceType { Default, Cpu, Gpu, Accelerator }"),
        ("cpp", "enum DeviceType { Default = 1, Cpu = 2, Gpu = 3, Accelerator = 4 };"),
        ("cpp", "enum Access { ReadWrite = 1, WriteOnly = 2, ReadOnly = 3 };"),
        ("c", "enum { CL_NONE = 7, CL_LOCAL = 8 };"),
        ("c", "switch (key) { case CL_QUEUE_SIZE: index = 1; }"),
        ("c", "cl_command_queue_properties properties = on ? CL_QUEUE_PROFILING_ENABLE : 0;"),
        ("c", "arg->access_qualifier = CL_KERNEL_ARG_ACCESS_NONE;"),
        ("c", "case UR_DEVICE_INFO_VENDOR_ID: { uint32_t VendorId = 4098; }"),
        ("h", "#define CLK_R 0x10B0\n#define CLK_A 0x10B1\n#define CLK_ADDRESS_CLAMP 4"),
        (
            "cs",
            "enum ContextInfo { ReferenceCount = 0x1080, Properties = 0x1082, TotalDevices = 0x1083 }",
        ),
        ("js", "createQueue({CL_QUEUE_SIZE: 64});"),
        ("js", "x = {name: CL_DEVICE_NAME, vendor: CL_DEVICE_VENDOR, version: CL_DRIVER_VERSION};"),
        ("py", "class FakeDevice:\n    CL_DEVICE_MAX_COMPUTE_UNITS = 8"),
        ("rs", "const CL_KHR_ICD_EXTENSION_VERSION: u32 = 1;"),
    ];
    for ((_, text), found) in files.iter().zip(mistakes(&files)) {
        assert_eq!(found, json!([]), "{text}");
    }
}

#[test]
fn a_debug_enum_is_compared_with_the_set_that_fits_best() {
    let encodings = |float| format!("enum Encoding {{ Address = 1, Boolean = 2, Float = {float}, ");
    let legacy = encodings(4) + "Signed = 5, SignedChar = 6, Unsigned = 7 };";
    check("a.h", &legacy, &[]).exits(0).says(&["legacy.DebugBaseTypeAttributeEncoding"]);
    let mixed = encodings(4) + "Signed = 4, SignedChar = 5, Unsigned = 6 };";
    check("a.h", &mixed, &[]).exits(1).says(&["Float is defined as 4 (Signed)", "opencl100."]);
}

#[test]
fn a_value_has_the_width_that_its_language_gives_it() {
    let found = mistakes(&[
        ("java", "static final long CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 1 << 31;"),
        ("java", "static final long CL_DEVICE_TYPE_ALL = 0xFFFFFFFF;"),
        ("rs", "const CL_DEVICE_TYPE_ALL: u64 = 0xFFFF_FFFF_FFFF_FFFF;"),
        ("java", "static final int CL_DEVICE_TYPE_ALL = 0xFFFFFFFF;"),
        ("java", "static final long CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 1L << 31;"),
        ("h", "#define CL_BUILD_NONE 0xFFFFFFFF"),
    ]);
    let counts: Vec<_> = found.iter().map(|it| it.as_array().unwrap().len()).collect();
    assert_eq!(counts, [1, 1, 1, 0, 0, 0]);
}

#[test]
fn a_value_in_c_is_what_gcc_makes_of_it() {
    let values =
        ["(1 << 36)", "(1ULL << 35)", "(1 << 31)", "(1u << 31)", "~0", "~0u", "((int)0x1FFFFFFFF)"];
    let files = values.map(|value| ("h", format!("#define CL_MEM_PROTECTED_ALLOC_ARM {value}")));
    let ours: String =
        reports(&files).iter().map(|it| format!("{}\n", it["wrong"][0]["found"])).collect();

    let calls = values.map(|value| format!("printf(\"%lld\\n\", (long long){value});")).concat();
    let folder = project(&[("a.c", format!("#include <stdio.h>\nint main(void) {{ {calls} }}\n"))]);
    export::c99().args(["-w", "a.c"]).current_dir(&folder).ok();
    assert_eq!(ours, Command::new(folder.path().join("a.out")).ok());
}

#[test]
fn a_value_that_cannot_be_read_is_counted_and_leaves_its_group_unverified() {
    let unread = "#define CL_DEVICE_NAME (BASE + 1)\n#define CL_MEM_READ_ONLY BIT(2)\n";
    let text = format!("{unread}#define CL_DEVICE_VENDOR 0x102C\n");
    check("a.h", &text, &[])
        .exits(1)
        .says(&["unverified", "2 values could not be compared, on lines 1, 2"]);
    assert_eq!(reports(&[("h", text)])[0]["unread_constants"], 2);
    // With no value beside it, this may be a variable.
    check("a.py", "CL_DEVICE_NAME = device.query()", &[]).exits(0).says(&["1 value could not"]);
}

#[test]
fn a_beta_name_with_another_value_is_reported_and_passes() {
    let beta = cl::constants().iter().find(|it| it.is_beta() && !it.name().ends_with("VERSION"));
    let text = format!("#define {} 0x7777\n", beta.unwrap().name());
    check("a.h", &text, &[]).exits(0).says(&["is defined as 0x7777", "beta"]);
    assert_eq!(reports(&[("h", text)])[0]["beta"][0]["found"], 0x7777);
}

#[test]
fn the_constants_of_a_level_are_required_on_request_and_never_patched() {
    let wanted =
        cl::constants().iter().filter(|it| it.origin() <= Origin::Core(1, 1) && it.is_in_headers());
    let all: String = wanted.map(|it| format!("{} = {}\n", it.name(), it.value())).collect();
    let options = ["--constants", "--require", "1.1"];
    check("a.py", &all, &options).exits(0);

    let changed = all.replace("CL_DEVICE_NAME =", "OTHER =").replace("= 4140", "= 4141");
    check("a.py", &changed, &options).exits(1).says(&["missing CL_DEVICE_NAME (0x102B)"]);
    let patch = check("a.py", &changed, &[&options[..], &["--patch"]].concat()).exits(1);
    assert_eq!(patch.says(&["CL_DEVICE_VENDOR is defined as"]).stdout, "");
}

#[test]
fn the_khronos_headers_and_our_rust_export_have_every_constant_right() {
    let headers = conformance::set_up("headers/khronos/CL").read_dir().unwrap();
    let paths: Vec<_> = headers.map(|entry| entry.unwrap().path()).collect();
    clnames(&["check", "--constants", "--require", "core"]).args(paths).run().exits(0);
    let export = clnames(&["export", "rust"]).ok();
    check("a.rs", &export, &["--constants", "--require", "all"]).exits(0);
}
