use std::fs;

use conformance::{Run, assemble, disassemble, module};

use crate::clnames;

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
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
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
