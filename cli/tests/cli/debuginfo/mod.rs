mod locate;
mod rules;
mod walk;

use std::{
    fs::{self, File},
    process::{Command, Stdio},
};

use clnames::debuginfo::shader;
use conformance::{Ran, Run, assemble, disassemble, glslang, module, write};
use serde_json::{Value, json};

use crate::clnames;

/// Lists a module that has these instructions, after an import as `%1` and a void type as `%2`.
fn list(import: &str, instructions: &str, options: &[&str]) -> Ran {
    clnames(&["debuginfo", "list", "-"]).args(options).feed(&assembled(import, instructions))
}

fn assembled(import: &str, instructions: &str) -> Vec<u8> {
    assemble(&format!("%1 = OpExtInstImport \"{import}\"\n%2 = OpTypeVoid\n{instructions}"))
        .unwrap()
}

/// The command, with its address space limited to 64 MiB.
fn with_little_memory(arguments: &[&str]) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 65536 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_clnames")]);
    shell.args(arguments);
    shell
}

#[test]
fn a_listing_is_that_of_spirv_dis_from_a_file_or_stdin() {
    let bytes = fs::read(module("basic.spv")).unwrap();
    let expected = disassemble(&bytes).join("\n") + "\n";
    assert_eq!(
        clnames(&["debuginfo", "list", "--strict", "tests/modules/basic.spv"]).ok(),
        expected
    );
    let piped = clnames(&["debuginfo", "list", "-"]).feed(&bytes).exits(0);
    assert_eq!((piped.stdout, piped.stderr), (expected, String::new()));
}

#[test]
fn repeated_deviations_are_summed_up_and_fail_only_when_strict() {
    for (options, code) in [(&[][..], 0), (&["--strict"], 1)] {
        let ran = clnames(&["debuginfo", "list", "tests/modules/this-pointer.spv"])
            .args(options)
            .run()
            .exits(code);
        assert_eq!((ran.stdout.lines().count(), ran.stderr.lines().count()), (32, 1));
        ran.says(&["word 314", "Storage Class", "2 times"]);
    }
}

#[test]
fn resolved_strings_cannot_steer_the_terminal() {
    let name = "a\u{1b}[2J\u{9b}\u{7f}\u{202e}\nb";
    let bytes = assemble(&format!(
        "%1 = OpExtInstImport \"DebugInfo\"\n%4 = OpString \"{name}\"\n%3 = OpTypeInt 32 0\n%5 = OpConstant %3 32\n\
         %6 = OpExtInst %2 %1 DebugTypeBasic %4 %5 Float"
    ))
    .unwrap();
    let list = |options: &[&str]| {
        clnames(&["debuginfo", "list", "--resolve", "-"]).args(options).feed(&bytes).exits(0).stdout
    };
    assert_eq!(
        list(&[]),
        "%6 = OpExtInst %2 %1 DebugTypeBasic \"a\\u{1b}[2J\\u{9b}\\u{7f}\\u{202e}\\nb\" 32 Float\n"
    );

    let json = list(&["--json"]);
    assert!(json.chars().all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic()), "{json:?}");
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["instructions"][0]["operands"][0]["string"], name);
}

#[test]
fn a_file_that_cannot_be_listed_is_named_with_the_cause() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((1 << 30) + 1).unwrap();
    for (file, cause) in [
        ("absent.spv", "cannot read"),
        ("tests", "cannot read"),
        ("tests/modules/basic.cl", "looks like text"),
        ("/dev/zero", "wrong magic"),
        (huge.path().to_str().unwrap(), "limit of 1 GiB"),
    ] {
        assert_eq!(
            clnames(&["debuginfo", "list", file]).run().exits(1).says(&[file, cause]).stdout,
            ""
        );
    }
}

#[test]
fn stdin_may_have_a_bom_crlf_and_empty_lines() {
    let convert = |direction, input: &str| {
        clnames(&["debuginfo", direction, "--set", "Legacy"]).feed(input.as_bytes())
    };
    let text = "DebugTypeBasic %4 %5 Float\nDebugNoScope\n";
    assert_eq!(convert("decode", "\u{feff}2 4 5 4\r\n\r\n[0x18]").exits(0).stdout, text);
    assert_eq!(
        convert("encode", &text.replace('\n', "\r\n \r\n")).exits(0).stdout,
        "2 4 5 4\n24\n"
    );

    assert_eq!(convert("decode", "2 4 5 4\r24\r").exits(0).stdout, text);

    convert("decode", "24\n\n2 x").exits(1).says(&["line 3", "\"x\""]);
    convert("encode", "\nDebugTypeBasic %4 5").exits(1).says(&["line 2", "Size"]);
    convert("decode", "24\n24 7").exits(0).says(&["DebugNoScope !7", "warning: line 2"]);
    convert("decode", &"1".repeat(2 << 20)).exits(1).says(&["line 1", "limit of 1 MiB"]);
    clnames(&["debuginfo", "decode", "--strict", "24", "7"])
        .run()
        .exits(1)
        .says(&["extra operand"]);
}

#[test]
fn labels_follow_references_and_mark_what_is_missing() {
    let long = "é".repeat(100);
    let instructions = format!(
        r#"%3 = OpString "a.cl"  %4 = OpString "{long}"  %5 = OpString "x{escape}"  %6 = OpString ""
           OpName %99 "gone"
           %7 = OpTypeInt 32 1  %8 = OpConstant %7 -1
           %10 = OpExtInst %2 %1 DebugSource %3 %4
           %11 = OpExtInst %2 %1 DebugTypedef %4 %12 %10 1 2 %11
           %12 = OpExtInst %2 %1 DebugTypePointer %11 !4294967295 !1073741831
           %13 = OpExtInst %2 %1 DebugTypeEnum %6 %14 %10 3 4 %13 %8 FlagIsPublic %8 %5 %8 %3
           %14 = OpExtInst %2 %1 DebugTypeBasic %5 %7 Signed
           %15 = OpExtInst %2 %1 DebugScope %99
           %16 = OpExtInst %2 %1 !9999 !7"#,
        escape = '\u{1b}'
    );
    let shown = "é".repeat(80);
    let expected = format!(
        r#"%10 = DebugSource File="a.cl" Text="{shown}"...(200 bytes)
%11 = DebugTypedef Name="{shown}"...(200 bytes) BaseType=%12({shown}...(200 bytes)*) Source=%10(a.cl) Line=1 Column=2 Parent=%11({shown}...(200 bytes))
%12 = DebugTypePointer BaseType=%11({shown}...(200 bytes)) StorageClass=4294967295<unknown> Flags=FlagIsPublic|FlagIsLocal|0x40000000
%13 = DebugTypeEnum Name="" UnderlyingType=%14(x\u{{1b}}) Source=%10(a.cl) Line=3 Column=4 Parent=%13(DebugTypeEnum, line 3) Size=-1 Flags=FlagIsPublic Value=-1 Name="x\u{{1b}}" Value=-1 Name="a.cl"
%14 = DebugTypeBasic Name="x\u{{1b}}" Size=%7 Encoding=Signed
%15 = DebugScope Scope=%99<undefined>
%16 = !9999 Operand1=7
"#
    );
    assert_eq!(
        list("OpenCL.DebugInfo.100", &instructions, &["--labels"]).exits(0).stdout,
        expected
    );
}

#[test]
fn a_shader_from_glslang_passes_strict_and_has_its_values_named() {
    let shader =
        glslang(&[("s.frag", "#version 460\nvoid main() {\n  int x = 1;\n}\n")], &["-gVS"]);
    let list = |options: &[&str]| {
        clnames(&["debuginfo", "list", "--strict", "-"]).args(options).feed(&shader).exits(0)
    };
    assert_eq!(list(&[]).stderr, "");

    list(&["--labels"]).says(&[
        r#"DebugLocalVariable Name="x" Type=%"#,
        "(s.frag) Line=3 Column=0 Parent=%",
        "(main) Flags=FlagIsLocal\n",
        r#"Name="int" Size=32 Encoding=Signed Flags=None"#,
        "Flags=FlagIsPublic ",
        "Language=GLSL",
    ]);
    list(&["--resolve"]).says(&["DebugTypeBasic \"int\" 32 4 0\n"]);

    let encoding = |options: &[&str]| {
        let json: Value = serde_json::from_str(&list(options).stdout).unwrap();
        let mut rows = json["instructions"].as_array().unwrap().iter();
        rows.rfind(|row| row["name"] == "DebugTypeBasic").unwrap()["operands"][2].clone()
    };
    assert_eq!(encoding(&["--json"]).get("text"), None);
    let resolved = encoding(&["--json", "--resolve"]);
    assert_eq!((&resolved["integer"], &resolved["text"]), (&json!(4), &json!("Signed")));
}

#[test]
fn a_module_without_debug_information_gets_the_flag_to_compile_it_with() {
    let shader = glslang(&[("s.frag", "#version 460\nvoid main() {}\n")], &[]);
    for (arguments, code) in
        [(&["list", "-"][..], 0), (&["walk", "-"], 0), (&["locate", "-", "%4"], 1)]
    {
        clnames(&["debuginfo"]).args(arguments).feed(&shader).exits(code).says(&["-gV"]);
    }
}

#[test]
fn labels_keep_the_end_of_a_long_path() {
    let path = format!("{}/light.cl", "/größe".repeat(100));
    let instructions = format!(
        "%3 = OpString \"{path}\"  %4 = OpExtInst %2 %1 DebugSource %3
         %5 = OpExtInst %2 %1 DebugLexicalBlock %4 1 1 %5"
    );
    let end: String = path.chars().skip(path.chars().count() - 80).collect();
    let ran = list("OpenCL.DebugInfo.100", &instructions, &["--labels"]).exits(0);
    ran.says(&[&format!("File=...\"{end}\"\n"), &format!("Source=%4(...{end}) ")]);
}

#[test]
fn strict_reports_an_undefined_id_in_every_form() {
    let list = |options: &[&str]| {
        let scopes =
            "%5 = OpExtInst %2 %1 DebugScope %5 %99\n%6 = OpExtInst %2 %1 DebugScope %5 %99";
        list("DebugInfo", scopes, options)
    };
    let message =
        r#"word 18: DebugScope: operand "Inlined At" has the id %99, which nothing defines"#;
    for form in ["--resolve", "--labels", "--json"] {
        assert_eq!(list(&[form]).exits(0).stderr, "");
        let ran = list(&[form, "--strict"]).exits(1);
        assert_eq!(ran.stderr, format!("error: stdin: {message} (2 times in all)\n"));
    }
    list(&["--strict"]).exits(1).says(&[message]);
    let json: Value = serde_json::from_str(&list(&["--json", "--strict"]).stdout).unwrap();
    assert_eq!(json["instructions"][0]["deviations"], json!([message]));
}

#[test]
fn strict_says_what_it_could_not_check() {
    let instructions = "%7 = OpTypeRayQueryKHR\n%5 = OpExtInst %2 %1 DebugScope %7";
    list("DebugInfo", instructions, &["--strict"])
        .exits(0)
        .says(&["1 of the operands", "spirv-val"]);
}

#[test]
fn json_names_the_values_that_have_a_name() {
    let pointer = "%5 = OpExtInst %2 %1 DebugTypePointer %2 !4294967295 !3";
    let ran = list("OpenCL.DebugInfo.100", pointer, &["--json"]).exits(0);
    let json: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(
        json["instructions"][0]["operands"],
        json!([
            {"name": "Base Type", "word": 2},
            {"name": "Storage Class", "word": u32::MAX},
            {"name": "Flags", "word": 3, "text": "FlagIsProtected|FlagIsPrivate"},
        ])
    );
}

#[test]
fn strict_passes_a_newer_version_until_the_module_uses_something_unknown() {
    let strict = |version: u32, instruction: &str| {
        let import = format!("NonSemantic.Shader.DebugInfo.{version}");
        list(&import, &format!("%5 = OpExtInst %2 %1 {instruction}"), &["--strict"])
    };
    assert_eq!(strict(shader::VERSION + 1, "DebugNoLine").exits(0).stderr, "");
    for addition in ["DebugNoLine %2", "77 %2"] {
        strict(shader::VERSION + 1, addition).exits(1).says(&["newer"]);
        assert!(!strict(shader::VERSION, addition).exits(1).stderr.contains("newer"));
    }
}

#[test]
fn version_200_has_its_own_operands() {
    let list = clnames(&["debuginfo", "list", "--labels", "tests/modules/inlined-200.spv"]).run();
    list.exits(0).says(&[
        r#"ChecksumKind=0 ChecksumValue="b821877edb93221f0beba57a9c1c0c44" Text="static float"#,
        "DebugInlinedAt Line=6 Column=14 Scope=%55(k)\n",
    ]);
}

#[test]
fn an_earlier_version_lacks_the_instructions_and_operands_of_later_ones() {
    let strict = |version, instruction: &str| {
        let constants = "%3 = OpTypeInt 32 0  %4 = OpConstant %3 0  %5 = OpString \"x\"";
        let instructions = format!("{constants}\n%6 = OpExtInst %2 %1 {instruction}");
        list(&format!("NonSemantic.Shader.DebugInfo.{version}"), &instructions, &["--strict"])
    };
    for (instruction, message) in [
        ("DebugTypeVectorIdEXT %2 %4", "DebugTypeVectorIdEXT: not in version 100"),
        ("DebugTypeCooperativeMatrixKHR %2 %4 %4 %4 %4", "MatrixKHR: not in version 100"),
        ("DebugTypeBasic %5 %4 %4 %4 %4", "operand \"FPEncoding\" is not in version 100"),
    ] {
        strict(100, instruction).exits(1).says(&[message]);
        strict(101, instruction).exits(0);
    }
    strict(100, "DebugTypeMatrix %2 %4 %4").exits(0);
    strict(100, "DebugTypeBasic %5 %4 %4 %4").exits(0);
}

#[test]
fn a_value_inside_a_constant_is_checked_whenever_constants_are_read() {
    let list = |options: &[&str]| {
        clnames(&["debuginfo", "list", "tests/modules/unknown-encoding.spv"]).args(options).run()
    };
    let message = r#"word 120: DebugTypeBasic: operand "Encoding" has the unknown value 77"#;
    list(&["--strict"]).exits(1).says(&["error: ", message]);
    list(&["--resolve"]).exits(0).says(&["warning: ", message]);
    list(&["--labels"]).exits(0).says(&["Encoding=77<unknown>", message]);
    let json = list(&["--json", "--strict"]).exits(1).stdout;
    assert_eq!(json.matches("has the unknown value 77").count(), 1, "{json}");

    // A literal `Arg Number` is reported as the quirk that it is, and not as an undefined id.
    let ran = clnames(&["debuginfo", "list", "--strict", "tests/modules/scopes-llvm-shader.spv"])
        .run()
        .exits(1)
        .says(&["\"Arg Number\" is not an id; llvm-spirv", "7 times"]);
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
fn an_unknown_value_may_be_newer_than_the_grammar() {
    let strict = |value: u32, instruction: &str| {
        let constants = format!("%3 = OpTypeInt 32 0  %4 = OpConstant %3 {value}");
        let instructions = format!("{constants}\n%5 = OpExtInst %2 %1 {instruction}");
        list("NonSemantic.Shader.DebugInfo.101", &instructions, &["--strict"])
    };
    strict(3, "DebugTypeFunction %4 %2").exits(0);
    strict(1 << 30 | 3, "DebugTypeFunction %4 %2").exits(1).says(&["0x40000003", "newer"]);
    strict(4999, "DebugTypeBasic %2 %2 %2 %2 %4").exits(1).says(&["FPEncoding", "newer"]);
    assert!(!strict(u32::MAX, "DebugTypePointer %2 %4 %2").exits(1).stderr.contains("newer"));
}

#[test]
fn the_status_of_strict_does_not_depend_on_the_reader() {
    // The output must be larger than the pipe, so that the command always sees it close.
    let lines = |line: &str, last: &str| line.repeat(20_000) + last;
    let clean_module = assembled("DebugInfo", "%5 = OpExtInst %2 %1 DebugNoScope");
    let instruction = &clean_module[clean_module.len() - 20..];
    let module = |number: u32| {
        let last = [&instruction[..16], &number.to_le_bytes()].concat();
        [clean_module.clone(), instruction.repeat(20_000), last].concat()
    };
    for (arguments, clean, deviating) in [
        (&["list", "-"][..], module(24), module(9999)),
        (&["list", "-", "--json"], module(24), module(9999)),
        (&["decode"], lines("24\n", "").into(), lines("24\n", "9999").into()),
        (&["decode", "--json"], lines("24\n", "").into(), lines("24\n", "9999").into()),
    ] {
        for (input, code) in [(clean, 0), (deviating, 1)] {
            let file = tempfile::NamedTempFile::new().unwrap();
            write(file.path(), input);
            let mut command = clnames(&["debuginfo"]);
            command.args(arguments).arg("--strict").stdin(File::open(file.path()).unwrap());
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            drop(child.stdout.take());
            assert_eq!(child.wait().unwrap().code(), Some(code), "{arguments:?}");
        }
    }
}

#[test]
fn json_is_streamed_and_a_lack_of_memory_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    // One row has 36 MB. Its strings and its text would not fit under the limit together.
    let (text, uses) = ("x".repeat(120_000), " %3".repeat(300));
    let instructions =
        format!("%3 = OpString \"{text}\"\n%5 = OpExtInst %2 %1 DebugExpression{uses}");
    write(path, assembled("DebugInfo", &instructions));
    let mut command = with_little_memory(&["debuginfo", "list", "--resolve", "--json", path]);
    assert!(command.stdout(Stdio::null()).status().unwrap().success());

    file.as_file().set_len(200 << 20).unwrap();
    with_little_memory(&["debuginfo", "list", path]).run().exits(1).says(&[path, "out of memory"]);
}

#[test]
fn a_listing_encodes_back_to_its_words() {
    let list = clnames(&["debuginfo", "list", "tests/modules/templates.spv"]).ok();
    let words = clnames(&["debuginfo", "encode"]).feed(list.as_bytes()).exits(0).stdout;
    let decoded = clnames(&["debuginfo", "decode"]).feed(words.as_bytes()).exits(0).stdout;
    let without_prefixes = list.lines().map(|line| line.splitn(6, ' ').last().unwrap());
    assert!(decoded.lines().eq(without_prefixes), "{decoded}");
}
