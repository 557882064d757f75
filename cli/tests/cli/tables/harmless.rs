//! A patch does no harm: programs in C and Rust are run before and after it, and each code must
//! give its old answer or its right name. A seed decides which entries each table lacks.

use std::{fs, path::Path, process::Command};

use conformance::{Run, write};

use super::{
    export,
    samples::{check_in, entry, table},
};

/// The programs answer for each of these.
const CODES: std::ops::RangeInclusive<i32> = -1200..=0;

/// What a patch must do to a program that defines the function `name`.
#[derive(Clone, Copy, PartialEq)]
enum Patch {
    Completes,
    LeavesAlone,
}

use Patch::{Completes, LeavesAlone};

#[rustfmt::skip]
const C: &[(Patch, &str)] = &[
    (Completes, "switch (e) {\n«case {n}: return \"{NAME}\";\n»default: return \"?\";\n}"),
    (Completes, "switch (e) { «case {NAME}: return \"{NAME}\"; » } return \"?\";"),
    (Completes, "signed char narrow = e < -99 ? 1 : e;\nswitch (narrow) {\n«case {n}: return \"{NAME}\"; // {n}\n»}\nreturn \"?\";"),
    (Completes, "const char *s = \"?\";\nswitch (e) {\n«case {NAME}: {\n s = \"{NAME}\";\n break;\n}\n»}\nreturn s;"),
    (Completes, "#define CASE(x) case x: return #x;\nswitch (e) {\n«CASE({NAME})\n»}\n#undef CASE\nreturn \"?\";"),
    (Completes, "switch (e) {\n#define CASE(x) \\\n case CL_##x: return \"CL_\" #x\n«CASE({BARE});\n»#undef CASE\n}\nreturn \"?\";"),
    (Completes, "switch (e) {\n#ifdef __GNUC__\n«case {n}: return \"{NAME}\";\n»#else\ncase 0: return \"CL_SUCCESS\";\n#endif\n}\nreturn \"?\";"),
    (Completes, "switch ((int)e) {\n#ifdef __GNUC__\n«case {n}: return \"{NAME}\";\n»#else\n«case {n}: return \"{NAME}\";\n»#endif\n}\nreturn \"?\";"),
    // Nearly closed.
    (LeavesAlone, "switch (e < -1000 ? e + 1000 : e) {\n«case {n}: return \"{NAME}\";\n»}\nreturn \"?\";"),
    (LeavesAlone, "e = e * 10 - 1;\nswitch (e) {\n«case {n}1: return \"{NAME}\";\n»}\nreturn \"?\";"),
    (LeavesAlone, "enum own { «OWN{abs} = {n}, » } code = e;\nenum own tested = code;\nswitch (tested) {\n«case {n}: return \"{NAME}\";\n»}\nreturn \"?\";"),
    (LeavesAlone, "switch (e) {\n«case {n}: return \"{NAME}\";\n»#include \"more.inc\"\n}\nreturn \"?\";"),
    (LeavesAlone, "switch (e) {\n«case {n}: return \"{NAME}\";\n»MORE_CASES\n}\nreturn \"?\";"),
    (LeavesAlone, "switch (e) {\n«case {n}: return \"{NAME}\";\n»default: return \"?\"; MORE_CASES\n}"),
    (LeavesAlone, "switch (e) {\n«case {n}: return \"{NAME}\";\n»case TIMEOUT: return \"late\";\n}\nreturn \"?\";"),
    (LeavesAlone, "switch (e) {\n«case {n}: return \"{NAME}\";\n»case -70 - 2: return \"late\";\n}\nreturn \"?\";"),
    (LeavesAlone, "switch (e) {\n«case {n}: return \"{NAME}\";\n»case -0110: return \"late\";\n}\nreturn \"?\";"),
    (LeavesAlone, "const char *s = \"?\";\nswitch (e) {\n«case {n}: s = \"{NAME}\"; break;\n»case -29: s = \"falls\";\n}\nreturn s;"),
    (LeavesAlone, "static char text[64];\ntext[0] = 0;\nswitch (e) {\n«case {n}: strcpy(text, \"{NAME}\"); break;\n»}\nreturn text;"),
    (LeavesAlone, "switch (e) {\n«SHARED_CASE({NAME})\n»}\nreturn \"?\";"),
    (LeavesAlone, "#define BODY \\\nswitch (e) { \\\n«case {NAME}: return \"{NAME}\"; \\\n»}\nBODY\n#undef BODY\nreturn \"?\";"),
    (LeavesAlone, "switch (-e) {\n«case {abs}: return \"{NAME}\";\n»}\nreturn \"?\";"),
    // No switch.
    (LeavesAlone, "«if (e == {n}) return \"{NAME}\";\n»return \"?\";"),
    (LeavesAlone, "static const char *names[72] = {\n«[{abs}] = \"{NAME}\",\n»};\nreturn e > -72 && names[-e] ? names[-e] : \"?\";"),
];

const SHARED_C: &str = r#"
#include <stdio.h>
#include <string.h>
#define MORE_CASES case -72: return "late";
#define SHARED_CASE(x) case x: return #x;
#define TIMEOUT (-72)
"#;

#[rustfmt::skip]
const RUST: &[(Patch, &str)] = &[
    (Completes, "match e {\n«{n} => \"{NAME}\",\n»_ => \"?\",\n}.into()"),
    (Completes, "match e { «{n} => { \"{NAME}\".to_string() } » other => format!(\"{}\", other / 9999) }"),
    (Completes, "let (s, narrow);\nnarrow = i8::try_from(e).unwrap_or(1);\nmatch narrow {\n«{n} => s = \"{NAME}\",\n»_ => s = \"?\",\n}\ns.into()"),
    // Nearly closed.
    (LeavesAlone, "«const {NAME}: i32 = {n};\n»match e {\n«{NAME} => \"{NAME}\",\n»_ => \"?\",\n}.into()"),
    (LeavesAlone, "match e {\n«{n} => \"{NAME}\",\n»-99..=-72 => \"late\",\n_ => \"?\",\n}.into()"),
    (LeavesAlone, "match e {\n«{n} => \"{NAME}\",\n»n if n < -71 => \"late\",\n_ => \"?\",\n}.into()"),
    (LeavesAlone, "const LATE: i32 = -72;\nmatch e {\n«{n} => \"{NAME}\",\n»LATE => \"late\",\n_ => \"?\",\n}.into()"),
    (LeavesAlone, "const ROWS: &[(i32, &str)] = &[\n«({n}, \"{NAME}\"),\n»];\nROWS.iter().find(|it| it.0 == e).map_or(\"?\", |it| it.1).into()"),
];

/// Writes each program to a file of its own, with `BODY` in `frame` replaced. Returns their names.
fn write_programs(
    folder: &Path,
    programs: &[(Patch, &str)],
    frame: &str,
    ext: &str,
) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut names = Vec::new();
    for (index, (_, body)) in programs.iter().enumerate() {
        // Tables end with some version of OpenCL, and old ones lack the errors from -13 on.
        let lost: Vec<_> =
            (-19..=random.i32(-20..=-13)).chain(-72..random.i32(-70..=-63)).collect();
        let function = frame.replace("INDEX", &index.to_string());
        names.push(format!("p{index}.{ext}"));
        write(folder.join(&names[index]), function.replace("BODY", &table(body, &lost)));
    }
    names
}

/// Patches each file, and compares the answers that `run` gives for all of them before and after.
fn assert_harmless(
    folder: &Path,
    programs: &[(Patch, &str)],
    files: &[String],
    run: impl Fn() -> String,
) {
    let before = run();
    for ((patch, _), file) in programs.iter().zip(files) {
        let ran = check_in(folder, &["--patch", "--require", "all", file]).run();
        assert_eq!(ran.stdout.is_empty(), *patch == LeavesAlone, "{file}: {ran:?}");
        assert!(ran.code == Some(1) || *patch == Completes, "{file}: {ran:?}");
        let mut git = Command::new("git");
        git.args(["apply", "--allow-empty"])
            .current_dir(folder)
            .feed(ran.stdout.as_bytes())
            .exits(0);
    }

    let after = run();
    let mut answers = before.lines().zip(after.lines());
    for ((patch, _), file) in programs.iter().zip(files) {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        for code in CODES {
            let (old, new) = answers.next().unwrap();
            let right = clnames::status_name(code);
            let must_be_named = *patch == Completes && right.is_some() && (-72..0).contains(&code);
            let is_fine = Some(new) == right || new == old && !must_be_named;
            assert!(is_fine, "{code} gives {new:?}:\n{text}");
        }
    }
}

#[test]
fn c_programs_answer_as_before_or_rightly() {
    let folder = tempfile::tempdir().unwrap();
    let frame = "static const char *nameINDEX(int e) {\nBODY\n}\n";
    let files = write_programs(folder.path(), C, frame, "c");
    write(folder.path().join("more.inc"), "case -72: return \"late\";\n");

    // One translation unit holds them all, since starting the compiler takes most of the time.
    let define = |it: &clnames::Status| entry("#define {NAME} ({n})\n", it.name(), it.raw());
    let mut main: String = clnames::Status::ALL.iter().map(define).collect::<String>() + SHARED_C;
    let mut calls = String::new();
    for (index, file) in files.iter().enumerate() {
        main += &format!("#include \"{file}\"\n");
        calls += &format!("for (int e = {}; e <= 0; e++) puts(name{index}(e));\n", CODES.start());
    }
    write(folder.path().join("main.c"), format!("{main}int main(void) {{\n{calls}}}\n"));

    assert_harmless(folder.path(), C, &files, || {
        let flags =
            ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-pedantic-errors"];
        export::c99().args(flags).args(["main.c", "-o", "program"]).current_dir(&folder).ok();
        // The leak checker needs ptrace, which containers often forbid.
        Command::new(folder.path().join("program")).env("ASAN_OPTIONS", "detect_leaks=0").ok()
    });
}

#[test]
fn rust_programs_answer_as_before_or_rightly() {
    let folder = tempfile::tempdir().unwrap();
    let frame = "pub fn name(e: i32) -> String {\nBODY\n}\n";
    let files = write_programs(folder.path(), RUST, frame, "rs");
    let (mut main, mut calls) = (String::from("#![deny(warnings)]\n"), String::new());
    for index in 0..files.len() {
        main += &format!("mod p{index};\n");
        calls += &format!("for e in {CODES:?} {{ println!(\"{{}}\", p{index}::name(e)); }}\n");
    }
    write(folder.path().join("main.rs"), format!("{main}fn main() {{\n{calls}}}\n"));

    assert_harmless(folder.path(), RUST, &files, || {
        Command::new("rustc").args(["--edition=2021", "main.rs"]).current_dir(&folder).ok();
        Command::new(folder.path().join("main")).ok()
    });
}
