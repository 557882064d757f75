//! The layout of an OpenCL header: its comments, and what stands around each macro.

use super::libclang::Token;
use crate::{
    model::Origin,
    text::{is_identifier, words},
    upstream::layout::CORE_HEADER,
};

pub(super) const BETA_SWITCH: &str = "CL_ENABLE_BETA_EXTENSIONS";

/// A part of a header that bears on which list a macro is in.
#[derive(Clone, Debug)]
pub(crate) enum Part {
    BlankLine,
    /// A comment on a line of its own.
    Comment(String),
    /// A declaration, or the start of an extension.
    Break,
    Macro(Macro),
}

/// A macro without parameters whose name starts with `CL_`.
#[derive(Clone, Debug)]
pub(crate) struct Macro {
    pub name: String,
    pub line: u32,
    pub spelling: Spelling,
    /// The comment after it on its line.
    pub remark: String,
    pub origin: Origin,
    pub beta: bool,
}

/// How a macro's value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `-30`
    Negative,
    /// `0x1027`
    Token,
    /// Any other expression.
    Other,
    /// Nothing, a string, a float or an attribute.
    NoInteger,
}

/// `is_defined` tells whether the preprocessor defined a macro without parameters on a line.
pub(super) fn outline(
    file: &str,
    text: &str,
    tokens: &[Token],
    is_defined: impl Fn(u32) -> bool,
) -> Vec<Part> {
    let lines = lines(text, tokens);
    let mut extension = (file != CORE_HEADER).then(|| first_extension(file, &lines));
    let mut conditions: Vec<Vec<&str>> = Vec::new();
    let mut after_marker = false;
    let mut parts = Vec::new();

    for line in &lines {
        if line.after_blank {
            parts.push(Part::BlankLine);
        }
        if let Some((current, name)) = extension.as_mut().zip(line.extension()) {
            // Of several markers in a row, the first names the base extension.
            if !after_marker || line.after_blank {
                *current = name.to_owned();
            }
            after_marker = !line.code.is_empty();
            parts.push(Part::Break);
            continue;
        }
        after_marker = false;
        match line.code[..] {
            [] => parts.push(Part::Comment(line.comment.clone())),
            ["#", "if" | "ifdef" | "ifndef", ..] => conditions.push(required(&line.code[1..])),
            ["#", "elif" | "else", ..] => {
                conditions.pop();
                conditions.push(required(&line.code[1..]));
            }
            ["#", "endif", ..] => drop(conditions.pop()),
            ["#", "define", name, ref body @ ..] if name.starts_with("CL_") => {
                if is_defined(line.number) {
                    let switches = || conditions.iter().flatten().copied();
                    let (major, minor) =
                        switches().filter_map(core_version).max().unwrap_or((1, 0));
                    parts.push(Part::Macro(Macro {
                        name: name.to_owned(),
                        line: line.number,
                        spelling: spelling(body),
                        remark: line.comment.clone(),
                        origin: extension
                            .clone()
                            .map_or(Origin::Core(major, minor), Origin::Extension),
                        beta: switches().any(|switch| switch == BETA_SWITCH),
                    }));
                }
            }
            _ => parts.push(Part::Break),
        }
    }
    parts
}

/// `CL_VERSION_1_2` gives 1 and 2.
pub(super) fn core_version(name: &str) -> Option<(u8, u8)> {
    let (major, minor) = name.strip_prefix("CL_VERSION_")?.split_once('_')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

/// A line as the preprocessor sees it, with its continuation lines.
struct Line<'a> {
    number: u32,
    after_blank: bool,
    code: Vec<&'a str>,
    comment: String,
}

fn lines<'a>(text: &str, tokens: &'a [Token]) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut end = 0;
    for token in tokens {
        let gap = text.get(end..token.span.start).unwrap_or_default();
        let breaks = gap.matches('\n').count().saturating_sub(gap.matches('\\').count());
        end = token.span.end;
        if breaks > 0 || lines.is_empty() {
            let (code, comment) = Default::default();
            lines.push(Line { number: token.line, after_blank: breaks > 1, code, comment });
        }
        match lines.last_mut() {
            Some(line) if token.is_comment => line.comment.push_str(&token.text),
            Some(line) => {
                if line.code.len() == 2 {
                    // libclang knows a macro by the line of its name.
                    line.number = token.line;
                }
                line.code.push(&token.text);
            }
            None => {}
        }
    }
    lines
}

impl Line<'_> {
    /// The extension that this line starts, by `#define cl_khr_icd 1` or by a banner.
    fn extension(&self) -> Option<&str> {
        let name = match self.code[..] {
            ["#", "define", name, "1"] => name,
            [] => {
                let mut words = words(&self.comment);
                match (words.next()?, words.next()) {
                    ("Extension", Some(name)) | (name, Some("extension")) => name,
                    (name, _) if self.comment.contains("***") && self.comment.contains('\n') => {
                        name
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        (name.starts_with("cl_") && is_identifier(name)).then_some(name)
    }
}

/// Older headers define their names before they name their extension, or never name it.
fn first_extension(file: &str, lines: &[Line]) -> String {
    let stem = file.trim_start_matches("CL/").trim_end_matches(".h");
    lines.iter().find_map(Line::extension).unwrap_or(stem).to_owned()
}

/// The macros that must be defined for a conditional branch to be taken.
fn required<'a>(directive: &[&'a str]) -> Vec<&'a str> {
    let negated_or_loose = directive.iter().any(|&word| word == "ifndef" || word == "||");
    let terms = directive[1..].split(|&word| word == "&&");
    terms.filter(|term| !negated_or_loose && !term.contains(&"!")).flatten().copied().collect()
}

fn spelling(body: &[&str]) -> Spelling {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let is_no_integer = |word: &&str| {
        word.ends_with('"')
            || (is_number(word) && word.contains('.'))
            || ["__attribute__", "__declspec"].contains(word)
    };
    match *body {
        ["(", ref inner @ .., ")"] => spelling(inner),
        ["-", number] if is_number(number) && !number.contains('.') => Spelling::Negative,
        [number] if number.len() == 6 && number.starts_with("0x") => Spelling::Token,
        _ if body.is_empty() || body.iter().any(is_no_integer) => Spelling::NoInteger,
        _ => Spelling::Other,
    }
}
