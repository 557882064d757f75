//! What is known about each language. A new language is a new row of [`LANGUAGES`].
//!
//! The libraries that know many languages do not serve here. tokei's table lacks Lua's `--[==[`,
//! Rust's `r"…"` and Fortran's first column. syntect reads under 1 MB a second, and has no Fortran,
//! Ada, Julia, Nim or Zig.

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

/// The languages that have rules of their own beyond their tokens.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    /// With C++ and Objective-C.
    C,
    /// With D and Kotlin, whose `int` has 32 bits too.
    CSharp,
    Go,
    Java,
    JavaScript,
    Rust,
    Other,
    /// JSON, XML and the like.
    Data,
    Documentation,
    /// Standard input, or a file whose extension has no row.
    Unknown,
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
static LANGUAGES: [Syntax; 31] = {
    use Digits::{Fortran, Octal, Plain};
    use Family::{C, CSharp, Data, Documentation, Go, Java, JavaScript, Other, Rust};
    [
        row(C_FAMILY, &[CONTINUED_SLASHES, SLASHES], None, &[CXX_RAW, DOUBLE, SINGLE], Octal, C),
        row("adb ads", &[DASHES], None, QUOTES, Plain, Other),
        row("chs hs hsc", &[DASHES], Some(["{-", "-}"]), QUOTES, Plain, Other),
        row("clj lisp rkt scm", &[";.*"], Some(["#|", "|#"]), &[MULTI_LINE], Plain, Other),
        row("cr ex r tcl", &[HASH], None, LONG_QUOTES, Plain, Other),
        row("cs", &[SLASHES], None, &[VERBATIM, TRIPLE, DOUBLE, SINGLE], Plain, CSharp),
        row("csv json tsv", &[], None, &[DOUBLE], Plain, Data),
        row("d", &[SLASHES], Some(["/+", "+/"]), &[BACKTICKS, DOUBLE, SINGLE], Octal, CSharp),
        row("dart odin scala swift v", &["//.*"], Some(["/*", "*/"]), LONG_QUOTES, Plain, Other),
        row("erl hrl", &["%.*"], None, QUOTES, Plain, Other),
        row("f f77 for", &[FIRST_COLUMN, "!.*"], None, QUOTES, Fortran, Other),
        row("f03 f08 f90 f95", &["!.*"], None, QUOTES, Fortran, Other),
        row("fs ml mli", &["//.*"], Some(["(*", "*)"]), QUOTES, Plain, Other),
        row("go", &[SLASHES], None, &[BACKTICKS, DOUBLE, SINGLE], Octal, Go),
        row("adoc asciidoc dox htm html markdown md pod rst tex txt", &[MARKUP], None, &[DOUBLE], Plain, Documentation),
        row("java", &[SLASHES], None, LONG_QUOTES, Octal, Java),
        row("jl", &[HASH], Some(["#=", "=#"]), LONG_QUOTES, Plain, Other),
        row("cjs js mjs", &[SLASHES], None, &[BACKTICKS, DOUBLE, SINGLE], Octal, JavaScript),
        row("kt", &["//.*"], Some(["/*", "*/"]), LONG_QUOTES, Plain, CSharp),
        row("lua", &[LUA, DASHES], None, QUOTES, Plain, Other),
        // MATLAB and Objective-C share this one.
        row("m", &[MATLAB, SLASHES], None, QUOTES, Plain, Other),
        row("nim", &[HASH], Some(["#[", "]#"]), LONG_QUOTES, Plain, Other),
        row("pas pp", &[PASCAL], None, &[r"'[^'\r\n]*'"], Plain, Other),
        row("pl pm rb", &[HASH, EQUALS_BLOCK], None, QUOTES, Octal, Other),
        row("pxd py pyi pyx", &[HASH], None, LONG_QUOTES, Plain, Other),
        row("rs", &["//.*"], Some(["/*", "*/"]), &[RUST, MULTI_LINE], Plain, Rust),
        // `$1` is no number here.
        row("sh", &[HASH], None, &[r"\$[0-9]", DOUBLE, SINGLE], Plain, Other),
        row("toml yaml yml", &[HASH], None, QUOTES, Plain, Data),
        row("ts", &[SLASHES], None, &[BACKTICKS, DOUBLE, SINGLE], Plain, Other),
        row("xml", &[MARKUP], None, &[DOUBLE], Plain, Data),
        row("zig", &["//.*"], None, QUOTES, Plain, Other),
    ]
};

/// For standard input and any other extension. `dir/*.cl` opens no comment.
static UNKNOWN: Syntax = row(
    "",
    &[r"//.* | /\*[^.] (?s:.*?) (?:\*/|\z) | \#[\ \t].*"],
    None,
    &[CXX_RAW, TRIPLE, DOUBLE, SINGLE],
    Digits::Octal,
    Family::Unknown,
);

impl Syntax {
    pub fn of(path: &Path) -> &'static Self {
        let extension = path.extension().unwrap_or_default();
        let has_it =
            |row: &&Self| row.extensions.split(' ').any(|it| extension.eq_ignore_ascii_case(it));
        LANGUAGES.iter().find(has_it).unwrap_or(&UNKNOWN)
    }

    /// The index of the first element of an array.
    pub fn first_index(&self) -> i64 {
        ["jl", "lua"].contains(&self.extensions).into()
    }
}
