//! The ways in which projects write their tables, and the verdict on each.

use clnames::compat::dense_table;
use serde_json::{Value, json};

use super::samples::{column, entries, entry, errors_without, reports, table};

const SWITCH: &str = "switch (e) {\n«case {n}: return \"{NAME}\";\n»}\n";

/// Entries that pair a name with a number.
#[rustfmt::skip]
const PAIRS: &[(&str, &str)] = &[
    ("c", "case {n}: return \"{NAME}\";\n"),
    ("c", "case {n}:\r\n    return \"{phrase}.\";\r\n"),
    ("c", "case {n}: text = \"error: {NAME}\\n\"; break; "),
    ("c", "case {n}: return \"CL_\"\n    \"{BARE}\";\n"),
    ("c", "case {n}: return \"some prose{abs} ({NAME})\";\n"),
    ("c", "case {n}: return \"Fehler\"; // {NAME}\n"),
    ("c", "#ifdef A\ncase {n}: /* -1 */ return \"{NAME}\";\n#endif\n"),
    ("c", "if (code == {n})\n    return \"{NAME}\";\n"),
    ("c", "code == {n} ? \"{NAME}\" :\n"),
    ("c", "[{abs}] = \"{NAME}\",\n"),
    ("c", "{{n}, {NAME}, \"{phrase}\"},\n"),
    ("c", "{ .name = \"{NAME}\", .code = {n} },\n"),
    ("h", "#  define {NAME} ({n})\n"),
    ("h", "#define {NAME} {hex}u // since 1.0\n"),
    ("h", "    X({BARE}, \"text\", {n}) \\\n"),
    ("cpp", "{{n}, \"{NAME}\"}, "),
    ("cpp", "k{Camel} = {n},\n"),
    ("cs", "/// <summary>Not -7.</summary>\n{Camel} = {n},\n"),
    ("java", "public static final int {NAME} = {hex};\n"),
    ("java", "case {n} -> new {Camel}Exception();\n"),
    ("rs", "pub const {NAME}: cl_int = {n}i32;\n"),
    ("rs", "#[error(\"{phrase}\")]\n{Camel} = {n},\n"),
    ("go", "case {n}:\n    return \"{NAME}\"\n"),
    ("py", "{n}: '{BARE}', "),
    ("py", "(\"{NAME}\", {n}),  # it's not -7\r"),
    ("py", "# if 0, all is well\nnames[{n}] = '{NAME}'\n"),
    ("pl", "{n} => '{NAME}',\n"),
    ("jl", "{n} => :{NAME},\n"),
    ("hs", "toEnum ({n}) = {NAME} -- not -7\n"),
    ("hs", "cl{Camel} :: ErrorCode\ncl{Camel} = ErrorCode ({n})\n"),
    ("ml", "| {n}l -> {NAME}\n"),
    ("lisp", "(:{lisp} {n}) ; not -7\n"),
    ("clj", "{n} \"{NAME}\"\n"),
    ("f90", "integer(c_int), parameter :: {NAME} = {n}_c_int\n"),
    ("zig", "pub const {NAME} = -@as(c_int, {abs});\n"),
    ("sh", "{n}) echo {NAME} $1;;\n"),
    ("json", "\"{n}\": \"{NAME}\",\n"),
    ("xml", "<enum value=\"{n}\" name=\"{NAME}\"/>\n"),
    ("yaml", "- name: {NAME}\n  code: {n}\n"),
    ("csv", "{NAME};{n}\n"),
    ("html", "<tr><td>{n}</td><td><code>{NAME}</code></td></tr>"),
    ("md", "| `{NAME}` | {n} | See dir/*.cl |\n"),
];

fn verdicts(report: &Value) -> Value {
    column(&report["tables"], "verdict")
}

/// Each file, given by its extension and a template, must have tables with these verdicts.
#[track_caller]
fn assert_verdicts(files: &[(&str, impl AsRef<str>)], expected: &[&str]) {
    let files: Vec<_> = files.iter().map(|(it, text)| (*it, table(text.as_ref(), &[]))).collect();
    for ((_, text), report) in files.iter().zip(reports(&files)) {
        assert_eq!(verdicts(&report), json!(expected), "{text}\n{}", report["wrong"]);
    }
}

#[test]
fn each_shape_of_pair_is_right_and_shows_one_wrong_number() {
    let tables = |wrong_code: i32| {
        let write = |template| {
            let code = |right| if right == -33 { wrong_code } else { right };
            let errors = errors_without(&[]).into_iter();
            errors.map(|it| entry(template, it.name(), code(it.raw()))).collect()
        };
        reports(&PAIRS.iter().map(|&(it, template)| (it, write(template))).collect::<Vec<_>>())
    };
    for ((right, wrong), (_, template)) in tables(-33).iter().zip(tables(-34)).zip(PAIRS) {
        assert_eq!(
            (verdicts(right), &right["compared"]),
            (json!(["right"]), &json!(62)),
            "{template}"
        );
        let mistakes = ["name", "found"].map(|key| column(&wrong["wrong"], key));
        assert_eq!(mistakes, [json!(["CL_INVALID_DEVICE"]), json!([-34])], "{template}");
    }
}

#[test]
fn a_table_that_is_wrong_throughout_is_still_a_table() {
    let shifted = |template| {
        errors_without(&[]).iter().map(|it| entry(template, it.name(), it.raw() - 1)).collect()
    };
    let files: [(_, String); 3] = [
        ("c", shifted("case {n}: return \"{NAME}\";\n")),
        ("cs", shifted("{Camel} = {n},\n")),
        ("h", entries("#define {NAME} {abs}\n", &[])),
    ];
    assert_verdicts(&files, &["wrong"]);
}

#[test]
fn a_few_arms_with_c_names_are_a_table() {
    let arms = "case 0: return \"CL_SUCCESS\";\ncase -1: return \"CL_DEVICE_NOT_FOUND\";\n\
                case -31: return \"CL_INVALID_VALUE\";\n";
    assert_verdicts(&[("c", arms)], &["wrong"]);
}

#[test]
fn an_entry_may_use_a_constant_in_place_of_a_number() {
    let templates = [
        ("c", "«CASE({NAME})\n»"),
        ("c", "«const_iv({BARE})\n»"),
        ("c", "«add(module, {NAME});\n»"),
        ("c", "switch (e) {\n«case {NAME}: puts(\"no {abs}\"); exit(-2);\n»}"),
        ("c", "switch (e) {\n«case MY_{BARE}: return \"{NAME}\";\n»}"),
        ("go", "var (\n«Err{Camel} = errors.New(\"cl: {phrase}\")\n»)"),
        ("go", "const (\n«{NAME} = C.{NAME}\n»)"),
    ];
    assert_verdicts(&templates, &["right"]);
}

#[test]
fn a_name_that_is_misspelled_or_has_the_wrong_partner_is_wrong() {
    let changed = |template, old, new| entries(template, &[]).replacen(old, new, 1);
    let files = [
        ("c", changed("case {NAME}: return \"{NAME}\";\n", "_SAMPLER\"", "_SAMPLE\"")),
        ("c", changed("case {n}: return \"{BARE}\";\n", "_SAMPLER\"", "_SAMLPER\"")),
        ("c", changed("case {NAME}: return \"{phrase}\";\n", "invalid sampler", "invalid binary")),
        ("c", changed("case MY_{BARE}: return \"{NAME}\";\n", "_SAMPLER\"", "_BINARY\"")),
        ("go", changed("C.{NAME}: Err{Camel},\n", "ErrInvalidSampler", "ErrInvalidBinary")),
        ("go", changed("{NAME} = C.{NAME}\n", "C.CL_INVALID_SAMPLER", "C.CL_INVALID_BINARY")),
        ("c", changed("#define {NAME} {n}\n", "-30", "-030")),
        ("c", changed("#define {NAME} {n}\n", "_EXCEEDED", "_EXCEDED")),
        ("md", changed("| {n} | `{NAME}` |\n", "_SAMPLER", "_SAMLPER")),
        ("c", changed("case {NAME}: puts(\"{NAME} here\");\n", "_SAMPLER here", "_SAMLPER here")),
        ("c", changed("case {n}: return \"{NAME}\";\n", "return \"CL_INVALID_SAMPLER\";", "")),
    ];
    for ((_, text), report) in files.iter().zip(reports(&files)) {
        assert_eq!(
            (verdicts(&report), report["wrong"].as_array().unwrap().len()),
            (json!(["wrong"]), 1),
            "{text}"
        );
    }
}

#[test]
fn what_cannot_be_compared_is_unverified() {
    let prose = table(SWITCH, &[]).replace("\"CL_INVALID_SAMPLER\"", "\"try again\"");
    let files = [
        ("c", &*prose),
        ("h", "«#define {NAME} (BASE + {abs})\n»"),
        ("c", "switch (e) {\n«case {abs}: return \"{NAME}\";\n»}"),
        ("c", "const char *names[] = {\n«\"{NAME}\",\n»};"),
        ("py", "NAMES = \"\"\"\n«{NAME} »\"\"\".split()"),
        ("toml", "«[{NAME}]\ncode = {n}\n»"),
        ("ini", "«E{abs}={NAME}\n»"),
        ("c", "/* never closed\n«case {n}: return \"{NAME}\";\n»"),
    ];
    assert_verdicts(&files, &["unverified"]);
}

#[test]
fn a_list_of_mere_names_is_judged_only_if_there_is_no_other_table() {
    let members = ("rs", table("enum Error {\n«{Camel},\n»}", &[]));
    assert_verdicts(std::slice::from_ref(&members), &["unverified"]);
    assert_eq!(reports(&[members, ("c", table(SWITCH, &[]))])[0], Value::Null);
}

#[test]
fn other_code_in_or_beside_a_table_is_no_mistake() {
    let beside = [
        "if (error != CL_SUCCESS) return -1;",
        "fail(-1, \"CL_INVALID_VALUE\"); list[0] = (long)\"INVALID_PROPERTY\";",
        "switch (errno) { case -12: return CL_OUT_OF_HOST_MEMORY; }",
        "{{\"CL_OUT_OF_RESOURCES\", -5}, {\"CL_OUT_OF_HOST_MEMORY\", -12}}",
        "// case -1: return \"CL_INVALID_VALUE\";\n/* CL_INVALID_VALUE = -1 */",
        "#if 0\ncase -1: return \"CL_INVALID_VALUE\";\n#endif",
        "#define GL_INVALID_VALUE 0x501\n#define VK_ERROR_OUT_OF_HOST_MEMORY -1",
        "enum Mine { InvalidSampler = -1, InvalidBinary = -2 };",
        "switch (e) {\n«case {NAME}: return FATAL;\n»}",
        "switch (e) {\n«case {NAME}: return 1{abs};\n»}",
        "void test() {\n«assert_equal(name({n}), \"{NAME}\");\n»}",
    ];
    assert_verdicts(&beside.map(|code| ("c", format!("{SWITCH}{code}"))), &["right"]);

    let inside = [
        "case CL_INVALID_SAMPLER: case CL_INVALID_BINARY: return \"invalid sampler\";",
        "case -41:\n#ifdef OLD\ncase -42:\n#endif\n    return \"invalid sampler\";",
        "case -1000 - 1: return \"CL_PLATFORM_NOT_FOUND_KHR\";",
        "case -1002: return \"invalid device\";",
        "case -1009: return \"a code of our own\";",
    ];
    assert_verdicts(&inside.map(|arm| ("c", SWITCH.replace('»', &format!("»{arm}")))), &["right"]);
}

#[test]
fn an_error_that_only_other_code_mentions_is_missing() {
    let others = [
        "int late(int e) { return e == CL_INVALID_SPEC_ID; }",
        "void retry(int e) { if (e == CL_INVALID_SPEC_ID) puts(\"CL_INVALID_SPEC_ID\"); }",
        "char *hint(int e) { switch (e) { case CL_INVALID_SPEC_ID: return \"try again\"; } }",
    ];
    let function = format!("char *name(int e) {{\n{}}}\n", table(SWITCH, &[-71]));
    for other in others {
        let report = &reports(&[("c", function.clone() + other)])[0];
        assert_eq!(report["tables"][0]["missing"], json!(["CL_INVALID_SPEC_ID"]), "{other}");
    }
}

#[test]
fn the_parts_of_a_table_count_together() {
    let rest = "case -71: return \"CL_INVALID_SPEC_ID\";";
    let before = "if (e == -71) return \"CL_INVALID_SPEC_ID\";";
    for (extension, main, other) in [
        ("c", SWITCH, &*format!("switch (e) {{ {rest} }}")),
        ("c", &format!("f() {{ {before}\n{SWITCH}}}"), ""),
        ("go", "const (\n«{NAME} = {n}\n»)", "const CL_INVALID_SPEC_ID = -71"),
        (
            "go",
            "var all = map[int]error{\n«C.{NAME}: Err{Camel},\n»}",
            "all[C.CL_INVALID_SPEC_ID] = ErrInvalidSpecId",
        ),
    ] {
        let reports = reports(&[(extension, table(main, &[-71])), (extension, other.into())]);
        assert_eq!(verdicts(&reports[0]), json!(["right"]), "{main}");
    }
}

#[test]
fn a_table_of_one_call_and_documentation_need_not_be_complete() {
    let of_call = clnames::api::Function::by_name("clEnqueueNDRangeKernel").unwrap().errors();
    let of_call = of_call.iter().map(|it| format!("case {}: throw Error(\"no\");\n", it.name()));
    let files = [("cpp", of_call.collect()), ("md", entries("| {NAME} | {n} |\n", &[-1, -71]))];
    assert_verdicts(&files, &["right"]);
    assert_verdicts(&[("html", "<ol>«<li id=\"{NAME}\"><span>| </span>{NAME}</li>»</ol>")], &[]);
}

/// An array of the core errors, in which `gap` stands for the ten unused codes.
fn array(template: &str, gap: &str, code_after: &str) -> (&'static str, String) {
    let names = |from: i32, to| -> String {
        (from..=to).map(|index| entry(template, dense_table(-index), -index)).collect()
    };
    (
        "c",
        format!("const char *names[] = {{{}{gap}{}}};\n{code_after}", names(0, 19), names(30, 72)),
    )
}

#[test]
fn an_array_is_compared_by_position() {
    const NAME: &str = "\"{NAME}\",\n";
    let with_gaps = |count| {
        [
            array(NAME, &"\"\",".repeat(count), ""),
            array(NAME, &"NULL, /* unused */\n".repeat(count), ""),
            array("\"{phrase}\", ", &"\"unknown\", ".repeat(count), ""),
            array("STRING({NAME}),\n", &"0,\n".repeat(count), ""),
        ]
    };
    assert_verdicts(&with_gaps(10), &["right"]);
    assert_verdicts(&with_gaps(9), &["wrong"]);
    assert_verdicts(&[array(NAME, "", "return names[abs(e)];")], &["wrong"]);
    assert_verdicts(&[array(NAME, "", "return names[e > -20 ? -e : -e - 10];")], &["unverified"]);
    let split = array(NAME, "};\nchar *more[] = {", "return e > -20 ? names[-e] : more[-e - 30];");
    assert_verdicts(&[split], &["right"]);

    let gap = "\"\",".repeat(10);
    assert_verdicts(&[array(NAME, &gap, "return names[-e - 1];")], &["wrong"]);
    assert_verdicts(&[array(NAME, &gap, "return names[e < -72 ? 0 : -e];")], &["right"]);
    let in_lua = |code| ("lua", array(NAME, &gap, code).1.replace("const char *names[]", "names"));
    assert_verdicts(&[in_lua("return names[-e + 1]"), in_lua("")], &["right"]);
    assert_verdicts(&[in_lua("return names[-e]")], &["wrong"]);

    let (extension, text) = array(NAME, &"\"\",".repeat(10), "");
    let report = &reports(&[(extension, text.replace("CL_MAP_FAILURE", "CL_INVALID_EVENT"))])[0];
    assert_eq!(
        [column(&report["wrong"], "line"), column(&report["wrong"], "found")],
        [json!([13]), json!([-12])]
    );
}
