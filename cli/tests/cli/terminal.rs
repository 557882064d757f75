//! Output to a terminal, where text is wrapped and tables are made to fit.

use std::{ffi::OsStr, fs::File, io::Read, os::unix::ffi::OsStrExt};

use conformance::Run;
use rustix::{pty, termios};

use crate::clnames;

/// What the command prints on a terminal of this many columns.
pub fn on_terminal(columns: u16, arguments: &[&str]) -> String {
    let screen = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
    let name = pty::ptsname(&screen, Vec::new()).unwrap();
    let terminal = File::options().write(true).open(OsStr::from_bytes(name.as_bytes())).unwrap();
    let size = termios::Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    termios::tcsetwinsize(&terminal, size).unwrap();

    let mut child = clnames(arguments).env("NO_COLOR", "1").stdout(terminal).spawn().unwrap();
    let mut printed = Vec::new();
    // Linux reports the end of the output as an error.
    let _ = File::from(screen).read_to_end(&mut printed);
    assert!(child.wait().unwrap().success());
    String::from_utf8(printed).unwrap().replace('\r', "")
}

fn widest(text: &str) -> usize {
    text.lines().map(str::len).max().unwrap()
}

#[test]
fn text_is_wrapped_on_a_terminal_and_not_in_a_pipe() {
    let piped = clnames(&["-5"]).ok();
    assert!(widest(&piped) > 80);
    for (columns, most) in [(50, 50), (80, 80), (200, 80)] {
        let wrapped = on_terminal(columns, &["-5"]);
        assert!((most - 15..=most).contains(&widest(&wrapped)), "{wrapped}");
        assert!(wrapped.split_whitespace().eq(piped.split_whitespace()), "{wrapped}");
    }
}

#[test]
fn a_table_fits_the_terminal_and_keeps_every_name() {
    for arguments in [&["search", "work", "group"][..], &["list"], &["list", "functions"]] {
        let piped = clnames(arguments).ok();
        assert_eq!(on_terminal(300, arguments), piped);
        for columns in [80, 100, 132] {
            let table = on_terminal(columns, arguments);
            assert!(widest(&table) <= columns.into(), "{table}");
            let mut names = piped.split_whitespace().filter(|word| word.starts_with("CL_"));
            assert!(names.all(|name| table.contains(name)), "{table}");
        }
    }
}

#[test]
fn a_diff_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.h");
    let table = clnames(&["export", "c"]).ok();
    conformance::write(
        &file,
        table.replace("\"CL_INVALID_VALUE\";", "\"CL_INVALID_VALU\";\t// \u{1b}[2J"),
    );
    let printed = on_terminal(80, &["check", "--patch", file.to_str().unwrap()]);
    assert!(printed.contains("\"CL_INVALID_VALUE\";\t// \\u{1b}[2J\n"), "{printed}");
}
