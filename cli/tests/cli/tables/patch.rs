//! `check --patch` as a command, with git to apply its diffs.

use std::{fs, path::Path, process::Command};

use conformance::{Run, write};

use super::{
    export, property,
    samples::{check_in, entries, project, table},
};
use crate::clnames;

const LOST: &[i32] = &[-15, -16, -71, -72];

const SWITCH: &str = "switch (e) {\n«case {n}: return \"{NAME}\";\n»}\n";

/// A patch must give each of these back exactly, once it has lost some entries.
#[rustfmt::skip]
const CLOSED_SWITCHES: &[(&str, &str)] = &[
    ("a.c", SWITCH),
    ("b.c", "switch (e)\r\n{\r\n«\tcase {n}:\r\n\t\ts = \"{NAME}\";\r\n\t\tbreak;\r\n»\tdefault: s = 0;\r\n}"),
    ("c.c", "switch (e) {\r«case {n}:\rreturn \"error: {NAME}\\n\";\r»}\r"),
    ("d.c", "#define SAY(c, t) case c: return t\nswitch (e) {\n«  SAY({n}, \"{phrase}\");\n»}\n"),
    ("e.c", "switch (e) {\n«  case {n}: return (char*)\"{NAME}\";\n»}\n"),
    ("a.cpp", "switch (e) {\n«  case {n}: { return std::string(\"{BARE}\"); }\n»}\n"),
    ("a.java", "switch (e) {\n«  case {n}: this.text = \"{Camel}\"; break;\n»  default: throw new E(e);\n}\n"),
    ("b.java", "return switch (e) {\n«  case {n} -> \"{NAME}\";\n»  default -> \"?\";\n};\n"),
    ("a.js", "f(e => { switch (e) {\n«  case {n}: return '{NAME}'\n»} })\n"),
    ("a.rs", "match self.0 {\n«    {n} => write!(f, \"{phrase}\"),\n»    n => write!(f, \"{n}\"),\n}\n"),
];

/// Applies the diff of some files in `folder`, and expects them to pass then.
fn mend(folder: &Path, files: &[&str]) {
    check_in(folder, files).run().exits(1);
    // The diff need not be UTF-8.
    let output = check_in(folder, files).arg("--patch").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    Command::new("git").arg("apply").current_dir(folder).feed(&output.stdout).exits(0);
    check_in(folder, files).ok();
    assert_eq!(check_in(folder, files).arg("--patch").ok(), "");
}

fn mended(text: &str) -> String {
    let folder = project(&[("a.c", text)]);
    mend(folder.path(), &["."]);
    fs::read_to_string(folder.path().join("a.c")).unwrap()
}

#[test]
fn lost_arms_come_back_in_each_style() {
    let files: Vec<_> = CLOSED_SWITCHES.iter().map(|(name, it)| (name, table(it, LOST))).collect();
    let folder = project(&files);
    mend(folder.path(), &["."]);
    for (name, text) in CLOSED_SWITCHES {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), table(text, &[]));
    }
}

#[test]
fn a_new_macro_builds_with_old_and_new_headers() {
    let program = "#include <stdio.h>\nconst char *name(int code) {\n  switch (code) {\n\
        «  case {NAME}: return \"{NAME}\";\n»  default: return NULL;\n  }\n}\n\
        int main(void) { for (int i = 0; i < 99; i++) if (name(-i)) puts(name(-i)); }\n";
    let folder = project(&[("a.c", mended(&table(program, LOST)))]);
    for unknown in [LOST, &[]] {
        let defines = entries("-D{NAME}={n} ", unknown);
        let mut gcc = export::c99();
        gcc.args(["-Wall", "-Werror", "a.c"]).args(defines.split_whitespace());
        gcc.current_dir(&folder).ok();
        assert_eq!(Command::new(folder.path().join("a.out")).ok(), entries("{NAME}\n", unknown));
    }
}

#[test]
fn a_sentence_is_never_copied_and_a_column_stays() {
    let text = table("switch (e) {\n«case {NAME}:   return \"Old words {abs}.\";\n»}\n", &[-69]);
    let new_arm = "\n#ifdef CL_INVALID_PIPE_SIZE\ncase CL_INVALID_PIPE_SIZE: ";
    let new = mended(&text);
    assert!(new.contains(new_arm) && new.contains(" return \"CL_INVALID_PIPE_SIZE\";\n#endif\n"));

    let pad = |line: &str| match line.split_once(": ") {
        Some((label, rest)) => format!("{:12}{rest}\n", label.to_owned() + ":"),
        None => format!("{line}\n"),
    };
    let [old, whole] = [&[-9][..], &[]].map(|lost| table(SWITCH, lost).lines().map(pad).collect());
    let (old, whole): (String, String) = (old, whole);
    assert_eq!(mended(&old), whole);
}

#[test]
fn a_name_is_corrected_and_a_number_never() {
    let whole = table(SWITCH, &[]);
    for wrong in ["\"CL_INVALID_KERNEL_NAME\"", "\"CL_INVALID_KERNAL\""] {
        assert_eq!(mended(&whole.replace("\"CL_INVALID_KERNEL\"", wrong)), whole);
    }
    let folder = project(&[("a.c", whole.replace("KERNEL\"", "KERNAL'\""))]);
    assert_eq!(check_in(&folder, &["--patch", "."]).run().exits(1).stdout, "");
    let folder = project(&[("a.c", whole.replace("case -48:", "case -84:"))]);
    let ran = check_in(&folder, &["--patch", "."]).run().exits(1).says(&["paired with -84"]);
    assert!(ran.stdout.contains("\n+case -48: ") && !ran.stdout.contains("\n-case"), "{ran:?}");
}

#[test]
fn the_diff_applies_to_any_bytes_under_any_name() {
    let bytes = |start: &[u8], lost| [start, table(SWITCH, lost).trim_end().as_bytes()].concat();
    let folder = tempfile::tempdir().unwrap();
    let absolute = folder.path().join("b h.h");
    let odd_name = if cfg!(unix) { "q\"\\\t\u{1b}.h" } else { "q.h" };
    let files = [
        ("./my sources/../my sources/\u{e9} a.h", &b"\xef\xbb\xbf"[..]),
        (absolute.to_str().unwrap(), b""),
        (odd_name, b"// caf\xe9\n"),
    ];
    fs::create_dir(folder.path().join("my sources")).unwrap();
    for (name, start) in files {
        fs::write(folder.path().join(name), bytes(start, LOST)).unwrap();
    }
    // As git does, so that `patch` reads the whole name.
    check_in(&folder, &["--patch", "b h.h"]).run().says(&["--- a/b h.h\t\n"]);
    // One file is given twice.
    mend(folder.path(), &[files[0].0, files[1].0, files[2].0, "b h.h"]);
    for (name, start) in files {
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes(start, &[]), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf_8_is_patched_too() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let text = table(SWITCH, LOST);
    let folder = project(&[(OsStr::from_bytes(b"caf\xe9.c"), &text), (OsStr::new("b.c"), &text)]);
    mend(folder.path(), &["."]);
}

#[test]
fn any_other_table_gets_entries_to_paste_in_its_own_style() {
    for (name, text) in [
        ("a.c", "«if (e == {NAME}) puts(\"{BARE}\");\n»"),
        ("a.cpp", "map<int, string> names{\n«\t{{n}, \"{phrase}\"},\n»};\n"),
        ("a.cs", "enum Error {\n«  {Camel} = {n},\n»}\n"),
        ("a.h", "«#define {NAME} {hex}u\n»"),
        ("a.lisp", "(defcenum error\n«  (:{lisp} {n})\n»)\n"),
        ("a.py", "def name(e):\n«    if e == {n}:\n        return '{NAME}'\n»"),
        ("a.rs", "match e {\n«    {NAME} => Error::{Camel},\n»}\n"),
    ] {
        let old = table(text, &[-69, -70]);
        let folder = project(&[(name, &old)]);
        let ran = check_in(&folder, &["--patch", "."]).run().exits(1);
        assert_eq!(ran.stdout, "");

        let (line, rest) =
            ran.stderr.split_once("add after line ").unwrap().1.split_once(":\n").unwrap();
        let mut lines: Vec<_> = old.split_inclusive('\n').collect();
        lines.insert(line.parse().unwrap(), rest.split_once("If a table").unwrap().0);
        assert_eq!(lines.concat(), table(text, &[]));
    }
}

#[test]
fn a_code_that_the_type_of_the_keys_may_not_hold_is_only_shown() {
    let folder = project(&[("a.c", table(SWITCH, &[]))]);
    let ran = check_in(&folder, &["--patch", "--require", "all", "."]).run().exits(1);
    assert_eq!(ran.says(&["too narrow", "\ncase -1001: return"]).stdout, "");
}

#[test]
fn nothing_is_added_where_a_new_arm_may_not_build() {
    let of_macros = table("switch (e) {\n«case {NAME}: return \"{NAME}\";\n»}\n", LOST);
    let stand_in = "#ifndef CL_INVALID_SPEC_ID\n#define CL_INVALID_SPEC_ID -1\n#endif\n";
    let of_structs = table("switch (e) {\n«case {n}: return {\"{NAME}\"};\n»}\n", LOST);
    let without_comma = table("match e {\n«{n} => \"{NAME}\",\n»-99 => \"own\" }", LOST);
    for files in [
        [("a.c", &*of_macros), ("old.h", stand_in)],
        [("a.cpp", &of_structs), ("b", "")],
        [("a.rs", &without_comma), ("b", "")],
    ] {
        let folder = project(&files);
        let ran = check_in(&folder, &["--patch", "."]).run().exits(1);
        assert_eq!(ran.says(&["no patch: ", "add after line"]).stdout, "");
    }
}

#[test]
fn how_to_apply_the_diff_is_said_on_stderr() {
    let text = table(SWITCH, LOST);
    let folder = project(&[("a.c", &*text), ("build/empty", "")]);
    let ran = check_in(folder.path().join("build"), &["--patch", "../a.c"]).run();
    ran.says(&["--- a/a.c\n", "apply the diff in"]);
    let ran = clnames(&["check", "--patch", "-"]).feed(text.as_bytes());
    ran.exits(0).says(&["+case -71:", "`patch FILE`"]);
    clnames(&["--json", "check", "--patch", "-"]).run().exits(2).says(&["not JSON"]);

    let utf16 = format!("\u{feff}{text}");
    let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    write(folder.path().join("wide.c"), utf16);
    assert_eq!(check_in(&folder, &["--patch", "wide.c"]).run().exits(1).stdout, "");
}

#[test]
fn the_patch_of_a_damaged_switch_keeps_its_code() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, text) in CLOSED_SWITCHES.iter().cycle().take(60) {
        let lost: Vec<_> = (-72..-12).collect();
        let mut input = table(text, &lost).into_bytes();
        let (at, length) = (random.usize(..input.len() - 4), random.usize(..4));
        input.splice(at..at + length, random.choice(*b"\r\n\"'(){},;#/*-0\\\xe9"));
        property::a_patch_only_adds_lines_and_corrects_strings(name, &input);
    }
}
