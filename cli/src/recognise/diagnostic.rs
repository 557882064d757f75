//! What a compiler prints: its errors, of which the first is the cause of a failed build, and its
//! warnings, which are no failures.

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;

/// Matches the line that says which source included the file of the next diagnostic.
pub const INCLUDED_FROM: &str = "In file included from ";

/// Matches the start of a diagnostic, in the three forms that the compilers of drivers use:
///
/// ```text
/// <kernel>:3:5: error            clang. The file may be missing, or be a digit, as in `1:3:5:`.
/// error: /tmp/a.cl:3:5           PoCL
/// "/tmp/a.cl", line 3: error     AMD's older drivers
/// ```
fn diagnostic(severity: &str) -> String {
    let severity = format!(r"(?:{severity})(?-u:\b)");
    // Two digits in place of the file are an hour. For one digit, see `has_time_as_place`.
    let clang = format!(r"(?:^|[^0-9]|(?:^| )[0-9]):[1-9][0-9]*:[1-9][0-9]*: {severity}");
    let pocl = format!(r"{severity}: (?:[^ ]+|(?:/|[A-Z]:)[^:|]+)\.(?:cl|h):[0-9]+:[0-9]+");
    format!(r#"{clang}|{pocl}|", line [0-9]+: {severity}"#)
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

pub fn is_compiler_error(text: &str) -> bool {
    static ERROR: LazyLock<Regex> = LazyLock::new(|| {
        // Without a place, a plain `error:` could be that of any program.
        let without_place = r"^fatal error: |ptxas error(?-u:\b)|lld: error: ";
        regex(&format!("{}|{without_place}", diagnostic("(?:fatal |catastrophic )?error")))
    });
    text.contains("error") && ERROR.is_match(text)
}

/// A line without the text of its warnings and notes. A line that holds a whole build log has
/// ` | ` in place of each line break.
pub fn without_warnings(text: &str) -> Cow<'_, str> {
    static WARNING: LazyLock<Regex> =
        LazyLock::new(|| regex(&format!(r"({}).*?( \| |$)", diagnostic("warning|note"))));
    let may_match = text.contains("warning") || text.contains("note");
    if may_match { WARNING.replace_all(text, "$1$2") } else { text.into() }
}

/// A line without the names that it quotes, as a compiler quotes those of the source.
pub fn without_quoted_names(text: &str) -> Cow<'_, str> {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| regex(r#"['‘"][A-Za-z0-9_-]+['’"]"#));
    QUOTED.replace_all(text, "''")
}

/// Whether what looks like the place of a diagnostic could be a time of day, as in `9:41:22: error`.
pub fn has_time_as_place(text: &str) -> bool {
    static TIME: LazyLock<Regex> = LazyLock::new(|| regex("(?:^| )[0-9]:[0-5][0-9]:[0-5][0-9]: "));
    TIME.is_match(text)
}

/// Whether a diagnostic is in a kernel's source, going by the names that drivers give to that.
fn is_in_kernel(text: &str) -> bool {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| {
        let file = r"<(?:kernel|source|program source)>|CompileSource|\.cl(?:cpp)?";
        regex(&format!(
            r#"(?:{file})(?::|", line )[0-9]|(?:^| )[0-9]?:[0-9]+:[0-9]+: (?:fatal )?error"#
        ))
    });
    PLACE.is_match(text)
}

/// How far the lines so far have got in the build log of a kernel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BuildLog {
    #[default]
    NotSeen,
    /// A build has failed, or a kernel includes a file. The next error is the kernel's, in any file.
    Started,
    PastFirstError,
}

/// An error in a kernel's source.
#[derive(Clone, Copy, PartialEq)]
pub enum KernelError {
    First,
    Later,
}

impl BuildLog {
    pub fn read(&mut self, text: &str) -> Option<KernelError> {
        if *self == Self::NotSeen && text.contains(INCLUDED_FROM) && is_in_kernel(text) {
            *self = Self::Started;
        }
        if !is_compiler_error(text) || *self != Self::Started && !is_in_kernel(text) {
            return None;
        }
        Some(match std::mem::replace(self, Self::PastFirstError) {
            Self::PastFirstError => KernelError::Later,
            Self::NotSeen | Self::Started => KernelError::First,
        })
    }
}
