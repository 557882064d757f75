//! What is known about each language. A new language is a new row of [`LANGUAGES`].

use std::{path::Path, sync::OnceLock};

use regex_automata::meta::Regex;

pub struct Syntax {
    /// They also tell one language from another.
    pub extensions: &'static str,
    /// The patterns of a comment, in the `x` syntax of the regex crate.
    pub comments: &'static [&'static str],
    /// What opens and closes a comment that may hold another.
    pub nested_comment: Option<[&'static str; 2]>,
    pub strings: &'static [&'static str],
    pub digits: Digits,
    pub family: Family,
    /// The pattern of a token, compiled for the first file that needs it.
    pub token: OnceLock<Regex>,
}

/// How to read a number that languages disagree about.
#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    /// `030` is 30, and `30_4` is 304.
    Plain,
    /// `030` is 24.
    Octal,
    /// `30_4` is 30, of kind 4.
    Fortran,
}

/// What a patch may rely on.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    /// There is `#ifdef`, and an array does not know its length.
    C,
    /// A constant is an integer, so its number can stand in for it.
    Integers,
    /// A constant may be a constructor or a symbol.
    Symbols,
    /// The file holds no code, so a name needs no definition.
    Data,
}

// What is never closed runs to the end of the file, so that no text is searched twice.
const SLASHES: &str = r"//.* | /\* (?s:.*?) (?:\*/|\z)";
const CONTINUED_SLASHES: &str = r"// (?:.*\\\r?\n)+ .*";
pub const HASH: &str = r"\#.*";
const DASHES: &str = r"--.*";
const LUA: &str = r"--\[\[ (?s:.*?) (?:\]\]|\z) | --\[=+\[ (?s:.*?) (?:\]=+\]|\z)";
/// Ruby's `=begin` and Perl's POD.
const EQUALS_BLOCK: &str = r"(?m:^) =[a-z] (?s:.*?) (?: (?m:^)=(?:end|cut) | \z)";
/// In fixed-form Fortran, a mark in the first column starts a comment.
const FIRST_COLUMN: &str = r"(?m:^) [Cc*] .*";
const MARKUP: &str = r"<!-- (?s:.*?) (?:-->|\z)";
const MATLAB: &str = r"%\{ (?s:.*?) (?:%\}|\z) | %.*";
const PASCAL: &str = r"\(\*[^)] (?s:.*?) (?:\*\)|\z) | \{[^}]*\}? | //.*";

const DOUBLE: &str = r#""(?: [^"\\\r\n] | \\\r\n | \\(?s:.) )*""#;
const SINGLE: &str = r"'(?: [^'\\\r\n] | \\. )*'";
const TRIPLE: &str = r#"""" (?s:.*?) (?:"""|\z) | ''' (?s:.*?) (?:'''|\z)"#;
const BACKTICKS: &str = r"`[^`]*`?";
const CXX_RAW: &str = r#"(?:u8|[LuU])? R" (?: \( (?s:.*?) (?:\)"|\z)
    | [[:word:]]+\( (?s:.*?) (?:\)[[:word:]]+"|\z) )"#;
const MULTI_LINE: &str = r#""(?: [^"\\] | \\(?s:.) )*"?"#;
const RUST: &str = r##"[bc]?r (?: \#+" (?s:.*?) (?:"\#+|\z) | "[^"]*"? ) | '\\?.'"##;
const VERBATIM: &str = r#"@" (?: [^"] | "" )* "?"#;
const QUOTES: &[&str] = &[DOUBLE, SINGLE];
const LONG_QUOTES: &[&str] = &[TRIPLE, DOUBLE, SINGLE];

const C_FAMILY: &str = "c c++ cc cl cpp cu cuh cxx h hh hpp hxx inc inl mm xs";

const fn row(
    extensions: &'static str,
    comments: &'static [&'static str],
    nested_comment: Option<[&'static str; 2]>,
    strings: &'static [&'static str],
    digits: Digits,
    family: Family,
) -> Syntax {
    Syntax { extensions, comments, nested_comment, strings, digits, family, token: OnceLock::new() }
}

#[rustfmt::skip]
static LANGUAGES: [Syntax; 26] = {
    use Digits::{Fortran, Octal, Plain};
    use Family::{C, Data, Integers, Symbols};
    [
        row(C_FAMILY, &[CONTINUED_SLASHES, SLASHES], None, &[CXX_RAW, DOUBLE, SINGLE], Octal, C),
        row("adb ads lua", &[LUA, DASHES], None, QUOTES, Plain, Symbols),
        row("chs hs hsc", &[DASHES], Some(["{-", "-}"]), QUOTES, Plain, Symbols),
        row("clj lisp rkt scm", &[";.*"], Some(["#|", "|#"]), &[MULTI_LINE], Plain, Symbols),
        row("cr ex r sh tcl", &[HASH], None, LONG_QUOTES, Plain, Symbols),
        row("cs", &[SLASHES], None, &[VERBATIM, TRIPLE, DOUBLE, SINGLE], Plain, Integers),
        row("csv json rst tsv", &[], None, &[DOUBLE], Plain, Data),
        row("d", &[SLASHES], Some(["/+", "+/"]), &[BACKTICKS, DOUBLE, SINGLE], Octal, Integers),
        row("dart kt scala swift", &["//.*"], Some(["/*", "*/"]), LONG_QUOTES, Plain, Integers),
        row("erl hrl", &["%.*"], None, QUOTES, Plain, Symbols),
        row("f f77 for", &[FIRST_COLUMN, "!.*"], None, QUOTES, Fortran, Integers),
        row("f03 f08 f90 f95", &["!.*"], None, QUOTES, Fortran, Integers),
        row("fs ml mli", &["//.*"], Some(["(*", "*)"]), QUOTES, Plain, Symbols),
        row("go", &[SLASHES], None, &[BACKTICKS, DOUBLE, SINGLE], Octal, Integers),
        row("htm html md xml", &[MARKUP], None, &[DOUBLE], Plain, Data),
        row("java", &[SLASHES], None, LONG_QUOTES, Octal, Integers),
        row("jl", &[HASH], Some(["#=", "=#"]), LONG_QUOTES, Plain, Integers),
        row("js mjs ts", &[SLASHES], None, &[BACKTICKS, DOUBLE, SINGLE], Octal, Symbols),
        // MATLAB and Objective-C share this one.
        row("m", &[MATLAB, SLASHES], None, QUOTES, Plain, Symbols),
        row("nim", &[HASH], Some(["#[", "]#"]), LONG_QUOTES, Plain, Symbols),
        row("pas pp", &[PASCAL], None, &[r"'[^'\r\n]*'"], Plain, Integers),
        row("pl pm rb", &[HASH, EQUALS_BLOCK], None, QUOTES, Octal, Symbols),
        row("pxd py pyi pyx", &[HASH], None, LONG_QUOTES, Plain, Integers),
        row("rs", &["//.*"], Some(["/*", "*/"]), &[RUST, MULTI_LINE], Plain, Integers),
        row("toml yaml yml", &[HASH], None, QUOTES, Plain, Data),
        row("zig", &["//.*"], None, QUOTES, Plain, Integers),
    ]
};

/// For standard input and any other extension. `dir/*.cl` opens no comment.
static UNKNOWN: Syntax = row(
    "",
    &[r"//.* | /\*[^.] (?s:.*?) (?:\*/|\z) | \#[\ \t].*"],
    None,
    &[CXX_RAW, TRIPLE, DOUBLE, SINGLE],
    Digits::Octal,
    Family::Symbols,
);

impl Syntax {
    pub fn of(path: &Path) -> &'static Self {
        let extension = path.extension().unwrap_or_default();
        let has_it =
            |row: &&Self| row.extensions.split(' ').any(|it| extension.eq_ignore_ascii_case(it));
        LANGUAGES.iter().find(has_it).unwrap_or(&UNKNOWN)
    }
}
