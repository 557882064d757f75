//! The outline of an OpenCL header: its comments, and what stands around each definition.

use crate::{
    read::libclang::Token,
    text::{is_identifier, words},
};

/// A part of a header that bears on the type or the origin of a name.
#[derive(Clone, Debug)]
pub(crate) enum Part {
    BlankLine,
    /// A comment on a line of its own.
    Comment(String),
    /// A comment that announces an extension.
    ExtensionBanner(String),
    /// A line like `#define cl_khr_icd 1`.
    ExtensionMacro(String),
    /// A line like `#define CL_KHR_ICD_EXTENSION_NAME "cl_khr_icd"`.
    ExtensionName {
        name: String,
        value: String,
    },
    Macro(Macro),
    /// A line of C, with the name of the API function that it declares, if any.
    Code(Option<Declaration>),
}

/// A name, with the conditional compilation around it.
#[derive(Clone, Debug)]
pub(crate) struct Declaration {
    pub name: String,
    /// The macros that must be defined for the preprocessor to reach it.
    pub guards: Vec<String>,
}

/// A macro without parameters whose name starts with `CL_`.
#[derive(Clone, Debug)]
pub(crate) struct Macro {
    pub declaration: Declaration,
    pub line: u32,
    pub spelling: Spelling,
    /// The comment after it on its line.
    pub remark: String,
}

/// How a macro's value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `-30`
    Negative,
    /// `0x1027`
    FourHexDigits,
    /// With a bracket that it does not close, or does not open.
    Unbalanced,
    /// Any other expression.
    Other,
}

/// `is_defined` tells whether the preprocessor defined a macro without parameters on a line.
pub(crate) fn outline(text: &str, tokens: &[Token], is_defined: impl Fn(u32) -> bool) -> Vec<Part> {
    let mut conditions: Vec<Vec<&str>> = Vec::new();
    let mut parts = Vec::new();
    for line in lines(text, tokens) {
        if line.after_blank {
            parts.push(Part::BlankLine);
        }
        let declare = |name: &str| Declaration {
            name: name.to_owned(),
            guards: conditions.iter().flatten().map(ToString::to_string).collect(),
        };
        match line.code[..] {
            [] => parts.push(match announced_extension(&line.comment) {
                Some(name) => Part::ExtensionBanner(name.to_owned()),
                None => Part::Comment(line.comment.clone()),
            }),
            ["#", "define", name, "1"] if is_extension(name) => {
                parts.push(Part::ExtensionMacro(name.to_owned()));
            }
            ["#", "define", name, literal]
                if name.ends_with("_EXTENSION_NAME") && literal.starts_with('"') =>
            {
                let value = literal.trim_matches('"');
                if is_defined(line.number) && is_identifier(name) && is_extension(value) {
                    parts.push(Part::ExtensionName { name: name.into(), value: value.into() });
                }
            }
            ["#", "if" | "ifdef" | "ifndef", ..] => conditions.push(required(&line.code[1..])),
            ["#", "elif" | "else", ..] => {
                conditions.pop();
                conditions.push(required(&line.code[1..]));
            }
            ["#", "endif", ..] => drop(conditions.pop()),
            ["#", "define", name, ref body @ ..] if name.starts_with("CL_") => {
                if let Some(spelling) = spelling(body).filter(|_| is_defined(line.number)) {
                    let (declaration, remark) = (declare(name), line.comment.clone());
                    parts.push(Part::Macro(Macro {
                        declaration,
                        line: line.number,
                        spelling,
                        remark,
                    }));
                }
            }
            ref code => {
                let call = code.windows(2).find(|pair| is_function(pair[0]) && pair[1] == "(");
                parts.push(Part::Code(call.map(|pair| declare(pair[0]))));
            }
        }
    }
    parts
}

/// `CL_VERSION_1_2` gives 1 and 2.
pub(crate) fn core_version(name: &str) -> Option<(u8, u8)> {
    let (major, minor) = name.strip_prefix("CL_VERSION_")?.split_once('_')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

/// A line as the preprocessor sees it, with its continuation lines.
#[derive(Default)]
struct LogicalLine<'a> {
    number: u32,
    after_blank: bool,
    code: Vec<&'a str>,
    comment: String,
}

fn lines<'a>(text: &str, tokens: &'a [Token]) -> Vec<LogicalLine<'a>> {
    let mut lines: Vec<LogicalLine> = Vec::new();
    let mut end = 0;
    for token in tokens {
        let gap = text.get(end..token.span.start).unwrap_or_default();
        let breaks = gap.matches('\n').count().saturating_sub(gap.matches('\\').count());
        end = token.span.end;
        if breaks > 0 || lines.is_empty() {
            lines.push(LogicalLine {
                number: token.line,
                after_blank: breaks > 1,
                ..LogicalLine::default()
            });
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

fn announced_extension(comment: &str) -> Option<&str> {
    let is_boxed = comment.contains("***") && comment.contains('\n');
    let mut words = words(comment);
    let name = match (words.next()?, words.next()) {
        ("Extension", Some(name)) | (name, Some("extension")) => name,
        (name, _) if is_boxed => name,
        _ => return None,
    };
    is_extension(name).then_some(name)
}

fn is_extension(name: &str) -> bool {
    name.starts_with("cl_") && is_identifier(name)
}

fn is_function(name: &str) -> bool {
    matches!(name.as_bytes(), [b'c', b'l', b'A'..=b'Z', ..]) && is_identifier(name)
}

/// The macros that must be defined for a conditional branch to be taken.
fn required<'a>(directive: &[&'a str]) -> Vec<&'a str> {
    if directive.contains(&"ifndef") || directive.contains(&"||") {
        return Vec::new();
    }
    let terms = directive[1..].split(|&word| word == "&&");
    terms.filter(|term| !term.contains(&"!")).flatten().copied().collect()
}

/// `None` for what is plainly no integer: an empty macro, a string, a float or an attribute.
fn spelling(body: &[&str]) -> Option<Spelling> {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let is_no_integer = |word: &&str| {
        word.ends_with('"')
            || (is_number(word) && word.contains('.'))
            || ["__attribute__", "__declspec"].contains(word)
    };
    let count = |bracket| body.iter().filter(|&&word| word == bracket).count();
    let is_unbalanced = |(open, close)| count(open) != count(close);
    Some(match *body {
        _ if body.is_empty() || body.iter().any(is_no_integer) => return None,
        ["(", ref inner @ .., ")"] => return spelling(inner),
        ["-", number] if is_number(number) => Spelling::Negative,
        [number] if number.len() == 6 && number.starts_with("0x") => Spelling::FourHexDigits,
        _ if [("(", ")"), ("[", "]"), ("{", "}")].into_iter().any(is_unbalanced) => {
            Spelling::Unbalanced
        }
        _ => Spelling::Other,
    })
}
