//! Splits source code into tokens, by the rules that most languages share.

use std::ops::Range;

use clnames::Status;
use regex_automata::{Anchored, Input, meta::Regex};

use super::{
    conditions::{DeadCode, Directive},
    literal,
    syntax::{HASH, Syntax},
};

/// A file may have one for each of its bytes, so it is kept small.
#[derive(Clone, Copy)]
pub struct Token {
    start: u32,
    end: u32,
    /// The innermost bracket that is open before it.
    pub opener: Option<u32>,
    /// The next token that is not inside a bracket which this one opens.
    pub after: u32,
    /// Whether no code stands before it on its line.
    pub starts_line: bool,
    pub class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Word,
    String,
    /// It may be in quotes, as the key of a JSON object is.
    Number,
    Symbol,
    Comment,
    /// A preprocessor line other than `#define`.
    Directive,
}

impl Token {
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// No status has a longer name, even with a prefix.
const MAX_NAME_LENGTH: usize = 100;

/// The class of each pattern of [`compile`]. The first that fits wins.
const CLASSES: [Class; 6] =
    [Class::Directive, Class::Comment, Class::String, Class::Number, Class::Word, Class::Symbol];

fn compile(syntax: &Syntax) -> Regex {
    const NEVER: &str = "[a&&b]";
    // Where `#` starts a comment, `# if 0` is a sentence.
    let hash = if syntax.comments.contains(&HASH) { NEVER } else { r"\#[\ \t]*" };
    let rest_of_line = r"(?: \\\r?\n | /\* (?s:.*?) (?:\*/|\z) | //.* | . )*";
    let patterns = [
        &format!(r"{hash} (?: ifn?def|if|elif|else|endif|include|undef ) (?-u:\b) {rest_of_line}"),
        &[syntax.comments, &[NEVER]].concat().join("|"),
        &syntax.strings.join("|"),
        literal::PATTERN,
        &format!(
            r"{hash} define (?-u:\b)
            | `[[:word:]]+` | [A-Za-z_][[:word:]]* (?:-[A-Za-z][[:word:]]* | \\\r?\n[[:word:]]+)* '?"
        ),
        r"</?[a-z]+> | [&<]'[a-z]+ | \$\# | \\.
        | [-=]> | [=!<>:+-]= | :: | << | \*\* | \.\.[.=<]? | [[:punct:]]",
    ];
    Regex::new_many(&patterns.map(|it| format!("(?xR){it}"))).expect("the patterns are valid")
}

/// Returns the code, and apart from it the comments and directives. What stands under `#if 0` is
/// in neither.
pub fn split(text: &str, syntax: &Syntax) -> (Vec<Token>, Vec<Token>) {
    let (mut code, mut asides) = (Vec::<Token>::new(), Vec::new());
    let mut openers = Vec::new();
    let mut dead_code = DeadCode::default();
    let (mut end, mut starts_line) = (0, true);
    while let Some((mut class, span)) = next(text, end, syntax) {
        starts_line |= text[end..span.start].contains(['\r', '\n']);
        end = span.end;
        let spelling = &text[span.clone()];
        if class == Class::String && unquoted(spelling).parse::<i64>().is_ok() {
            class = Class::Number;
        } else if class == Class::String
            && starts_line
            && is_docstring(text, span.start, code.last())
        {
            class = Class::Comment;
        }

        let token = Token {
            start: span.start as u32,
            end: span.end as u32,
            opener: openers.last().copied(),
            after: code.len() as u32 + 1,
            starts_line,
            class,
        };
        starts_line = match class {
            Class::Comment | Class::Directive => starts_line || spelling.contains(['\r', '\n']),
            _ => false,
        };
        match class {
            Class::Directive => {
                dead_code.pass(Directive::parse(spelling));
                asides.push(token);
            }
            _ if dead_code.is_dead() => {}
            Class::Comment => asides.push(token),
            Class::String => push_string(&mut code, token, text),
            _ => {
                match spelling {
                    "(" | "[" | "{" => openers.push(code.len() as u32),
                    ")" | "]" | "}" => {
                        if let Some(opener) = openers.pop() {
                            code[opener as usize].after = token.after;
                        }
                    }
                    _ => {}
                }
                code.push(token);
            }
        }
    }
    for unclosed in openers {
        code[unclosed as usize].after = code.len() as u32 + 1;
    }
    (code, asides)
}

/// The first token from this offset on.
fn next(text: &str, from: usize, syntax: &Syntax) -> Option<(Class, Range<usize>)> {
    let start = from + text[from..].bytes().position(|byte| byte.is_ascii_graphic())?;
    if let Some(length) = syntax.nested_comment.and_then(|it| nested_comment(&text[start..], it)) {
        return Some((Class::Comment, start..start + length));
    }
    let input = Input::new(text).range(start..).anchored(Anchored::Yes);
    let found = syntax.token.get_or_init(|| compile(syntax)).search_half(&input)?;
    Some((CLASSES[found.pattern().as_usize()], start..found.offset()))
}

/// The length of the comment that `text` starts with, which no regular expression can find.
fn nested_comment(text: &str, [open, close]: [&str; 2]) -> Option<usize> {
    // `(*)` is multiplication.
    if !text.starts_with(open) || text.starts_with("(*)") {
        return None;
    }
    let (mut depth, mut length) = (1, open.len());
    while depth > 0 && length < text.len() {
        let rest = &text.as_bytes()[length..];
        if rest.starts_with(close.as_bytes()) {
            depth -= 1;
            length += close.len();
        } else if rest.starts_with(open.as_bytes()) {
            depth += 1;
            length += open.len();
        } else {
            length += 1;
        }
    }
    Some(length)
}

/// Whether the string at `start`, which starts a line, is in triple quotes and is a statement of its own.
fn is_docstring(text: &str, start: usize, previous: Option<&Token>) -> bool {
    let starts_statement =
        |previous: &Token| !text[previous.span()].ends_with(['(', '[', ',', '=', '>', '+', '\\']);
    (text[start..].starts_with("\"\"\"") || text[start..].starts_with("'''"))
        && previous.is_none_or(starts_statement)
}

/// Adds a string, or extends the one before if a name is split across the two.
fn push_string(code: &mut Vec<Token>, string: Token, text: &str) {
    let is_operator = |token: &&Token| ["+", ".", "..", "&", "*"].contains(&&text[token.span()]);
    let end = code.len() - code.iter().rev().take(2).take_while(is_operator).count();
    let is_split_name = |first: &Token| {
        let (start, rest) = (unquoted(&text[first.span()]), unquoted(&text[string.span()]));
        start.len() <= MAX_NAME_LENGTH
            && (start.ends_with('_')
                || rest.starts_with('_')
                || format!("{start}{rest}").parse::<Status>().is_ok())
    };
    match code[..end].last_mut() {
        Some(first) if first.class == Class::String && is_split_name(first) => {
            first.end = string.end;
            code.truncate(end);
        }
        _ => code.push(string),
    }
}

pub fn unquoted(string: &str) -> &str {
    string.trim_matches(['"', '\'', '`'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code<'a>(file: &str, text: &'a str) -> Vec<&'a str> {
        let (code, _) = split(text, Syntax::of(file.as_ref()));
        code.iter().map(|token| &text[token.span()]).collect()
    }

    #[test]
    fn comments_nest_only_where_the_language_says_so() {
        let text = "a /* /* b */ c */ d";
        assert_eq!(code("a.rs", text), ["a", "d"]);
        assert_eq!(code("a.c", text), ["a", "c", "*", "/", "d"]);
        assert_eq!(code("a.hs", "a {- {- é -} c -} d {- e"), ["a", "d"]);
    }

    #[test]
    fn each_language_has_its_own_comments_and_strings() {
        for (file, comment) in [
            ("a.c", "// continued \\\nb"),
            ("a.f", "C     b\n*     b"),
            ("a.f90", "! b"),
            ("a.lua", "--[==[\nb ]]\n]==]"),
            ("a.m", "% b\n%{\nb\n%}"),
            ("a.pas", "{ b }"),
            ("a.pl", "=pod\nb\n=cut"),
            ("a.py", "\"\"\"A docstring,\nb\"\"\""),
            ("a.rb", "=begin\nb\n=end"),
            ("a.xml", "<!--\nb -->"),
        ] {
            assert_eq!(code(file, &format!("a\n{comment}\nz")), ["a", "z"], "{file}");
        }
        for (file, string) in [
            ("a.cpp", "R\"x(\n)\" dir/*.cl\n)x\""),
            ("a.cs", r#"@"C:\""#),
            ("a.rs", r#"r"C:\""#),
            ("a.rs", "r#\"\n\" dir/*.cl\n\"#"),
            ("a.rs", "'\"'"),
        ] {
            assert_eq!(code(file, &format!("{string} z \"\"")), [string, "z", "\"\""], "{file}");
        }
    }

    #[test]
    fn a_directive_takes_its_continuation_and_its_comment() {
        assert_eq!(code("a.c", "#if A \\\n && B\nx\n#endif /* one\ntwo */\ny"), ["x", "y"]);
    }

    #[test]
    fn a_name_in_pieces_is_one_string() {
        assert_eq!(
            code("a.java", r#""CL_" + "SUCCESS" + "!""#),
            [r#""CL_" + "SUCCESS""#, "+", "\"!\""]
        );
    }
}
