//! The text of a file with its tokens. Throughout, `at` is the index of a token.

use std::{borrow::Cow, cell::OnceCell, collections::HashMap, iter, ops::Range, sync::LazyLock};

use regex::Regex;

use super::{
    literal::Literal,
    syntax::Syntax,
    tokens::{self, Class, Token},
};

pub const CLOSERS: &[&str] = &[")", "]", "}"];

pub struct Source {
    /// One `char` for each byte of the file, so that a patch keeps any encoding.
    pub text: String,
    pub syntax: &'static Syntax,
    pub tokens: Vec<Token>,
    /// The comments and directives.
    pub(super) asides: Vec<Token>,
    pub(super) line_starts: Vec<u32>,
    /// The tokens of each word. Most files never need them.
    words: OnceCell<HashMap<String, Vec<usize>>>,
    /// The `#define` of each macro, or `None` if it has several.
    pub(super) defines: OnceCell<HashMap<String, Option<usize>>>,
}

impl Source {
    pub fn new(text: String, syntax: &'static Syntax) -> Self {
        let (tokens, asides) = tokens::split(&text, syntax);
        let ends = memchr::memchr2_iter(b'\r', b'\n', text.as_bytes());
        let ends = ends.filter(|&end| !text[end..].starts_with("\r\n"));
        let line_starts = iter::once(0).chain(ends.map(|end| end as u32 + 1)).collect();
        Self {
            text,
            syntax,
            tokens,
            asides,
            line_starts,
            words: OnceCell::new(),
            defines: OnceCell::new(),
        }
    }

    #[cfg(test)]
    pub fn example(file: &str, text: &str) -> Self {
        Self::new(text.into(), Syntax::of(file.as_ref()))
    }

    /// The bytes of the file that a part of its text stands for.
    pub fn bytes_of(text: &str) -> Vec<u8> {
        text.chars().map(|c| c as u8).collect()
    }

    /// A part of the text, for a message.
    pub fn readable(text: &str) -> String {
        String::from_utf8_lossy(&Self::bytes_of(text)).into()
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Past the end of the file there are empty symbols.
    pub fn class(&self, at: usize) -> Class {
        self.tokens.get(at).map_or(Class::Symbol, |token| token.class)
    }

    pub fn span(&self, at: usize) -> Range<usize> {
        self.tokens.get(at).map_or(self.text.len()..self.text.len(), |token| token.span())
    }

    /// The innermost bracket around a token. A closing bracket is inside its pair.
    pub fn opener(&self, at: usize) -> Option<usize> {
        self.tokens.get(at)?.opener.map(|opener| opener as usize)
    }

    /// The next token, past any bracket that opens here.
    pub fn after(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(at + 1, |token| token.after as usize)
    }

    /// These tokens, without those inside their brackets.
    pub fn siblings(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let all = iter::successors(Some(tokens.start), |&at| Some(self.after(at)));
        all.take_while(move |&at| at < tokens.end)
    }

    pub fn spelling(&self, at: usize) -> &str {
        &self.text[self.span(at)]
    }

    /// The spelling without quotes, and without the joints of a name that is written in pieces.
    pub fn content(&self, at: usize) -> Cow<'_, str> {
        static JOINT: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"["'][[:space:]+.&*]*["']|\\\r?\n"#).expect("the pattern is valid")
        });
        match self.class(at) {
            Class::String => JOINT.replace_all(tokens::unquoted(self.spelling(at)), ""),
            // Swift and Kotlin put a name that is a keyword in backticks.
            _ => self.spelling(at).trim_matches('`').into(),
        }
    }

    /// Whether the token is one of the given keywords or symbols.
    pub fn is(&self, at: usize, choices: &[&str]) -> bool {
        choices.contains(&self.spelling(at))
    }

    /// Like [`Self::is`], in any letter case.
    pub fn is_keyword(&self, at: usize, choices: &[&str]) -> bool {
        let spelling = self.spelling(at);
        choices.iter().any(|choice| choice.eq_ignore_ascii_case(spelling))
    }

    pub fn follows(&self, at: usize, choices: &[&str]) -> bool {
        at > 0 && self.is(at - 1, choices)
    }

    pub fn literal(&self, at: usize) -> Option<Literal<'_>> {
        let is_number = self.class(at) == Class::Number;
        is_number.then(|| Literal::parse(self.spelling(at), self.syntax.digits))?
    }

    /// The tokens that are this word, in order.
    pub fn occurrences(&self, word: &str) -> &[usize] {
        let words = self.words.get_or_init(|| {
            let mut words: HashMap<String, Vec<usize>> = HashMap::new();
            for at in self.all().filter(|&at| self.class(at) == Class::Word) {
                words.entry(self.spelling(at).into()).or_default().push(at);
            }
            words
        });
        words.get(word).map_or(&[], Vec::as_slice)
    }

    /// The token that holds this byte, or else the next one.
    pub fn first_token_after(&self, offset: usize) -> usize {
        self.tokens.partition_point(|token| token.span().end <= offset)
    }

    pub fn is_in_string(&self, offset: usize) -> bool {
        let at = self.first_token_after(offset);
        self.class(at) == Class::String && self.span(at).contains(&offset)
    }

    /// The strings, and a comment that runs to the end of the file, each after a token near it.
    pub fn long_texts(&self) -> impl Iterator<Item = (usize, &str)> {
        let strings = self.all().filter(|&at| self.class(at) == Class::String);
        let last = self
            .asides
            .last()
            .filter(|it| it.span().end == self.text.len() && self.text.ends_with('\n'));
        let unclosed = last.map(|it| (self.tokens.len().saturating_sub(1), &self.text[it.span()]));
        strings.map(|at| (at, self.spelling(at))).chain(unclosed)
    }

    /// The comments and directives that stand before the tokens, or between them.
    pub fn asides_before(&self, tokens: Range<usize>) -> &[Token] {
        let count_before =
            |at| self.asides.partition_point(|it| it.span().start < self.span(at).start);
        let up_to = |end: usize| end.checked_sub(1).map_or(0, count_before);
        &self.asides[up_to(tokens.start)..up_to(tokens.end.max(tokens.start))]
    }
}
