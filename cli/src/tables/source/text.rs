//! The text of a file with its tokens. Throughout, `at` is the index of a token.

use std::{borrow::Cow, cell::OnceCell, collections::HashMap, iter, ops::Range, sync::LazyLock};

use regex::Regex;

use super::{
    conditions::Directive,
    literal::Literal,
    names::{self, Name},
    syntax::Syntax,
    tokens::{self, Class, Token},
};
use crate::text::number;

pub const CLOSERS: &[&str] = &[")", "]", "}"];

pub struct Source {
    /// One `char` for each byte of the file, so that a patch keeps any encoding.
    pub text: String,
    pub syntax: &'static Syntax,
    pub tokens: Vec<Token>,
    /// The comments and directives.
    pub asides: Vec<Token>,
    /// In the order of their tokens.
    pub names: Vec<Name>,
    line_starts: Vec<u32>,
    /// The tokens that are words, sorted by spelling. Most files never need them.
    words: OnceCell<Vec<u32>>,
    defines: OnceCell<HashMap<String, Option<usize>>>,
}

impl Source {
    pub fn new(text: String, syntax: &'static Syntax) -> Self {
        let (tokens, asides) = tokens::split(&text, syntax);
        let ends = memchr::memchr2_iter(b'\r', b'\n', text.as_bytes());
        let ends = ends.filter(|&end| !text[end..].starts_with("\r\n"));
        let line_starts = iter::once(0).chain(ends.map(|end| end as u32 + 1)).collect();
        let mut source = Self {
            text,
            syntax,
            tokens,
            asides,
            names: Vec::new(),
            line_starts,
            words: OnceCell::new(),
            defines: OnceCell::new(),
        };

        let may_be_name = |&at: &usize| matches!(source.class(at), Class::Word | Class::String);
        let candidates = source.all().filter(may_be_name);
        source.names =
            candidates.filter_map(|at| Name::recognise(at, &source.content(at))).collect();
        names::keep_opencl(&mut source.names);
        source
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

    /// Past either end of the file there are empty symbols.
    pub fn class(&self, at: usize) -> Class {
        self.tokens.get(at).map_or(Class::Symbol, |token| token.class)
    }

    pub fn span(&self, at: usize) -> Range<usize> {
        self.tokens.get(at).map_or(self.text.len()..self.text.len(), |token| token.span())
    }

    pub fn depth(&self, at: usize) -> u16 {
        self.tokens.get(at).map_or(0, |token| token.depth)
    }

    /// The innermost bracket around a token. A closing bracket is inside its pair.
    pub fn opener(&self, at: usize) -> Option<usize> {
        self.tokens.get(at)?.opener()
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

    /// The tokens inside the bracket that opens here, with the one that closes it.
    pub fn inside(&self, opener: usize) -> impl Iterator<Item = usize> + Clone {
        (opener + 1..).take_while(move |&at| self.depth(at) > self.depth(opener))
    }

    pub fn spelling(&self, at: usize) -> &str {
        &self.text[self.span(at)]
    }

    /// The spelling without quotes, and without the joints of a name that is written in pieces.
    pub fn content(&self, at: usize) -> Cow<'_, str> {
        static JOINT: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"["'][[:space:]+.&*]*["']|\\\r?\n"#).expect("the pattern is valid")
        });
        JOINT.replace_all(tokens::unquoted(self.spelling(at)), "")
    }

    /// Whether the token is one of the given keywords or symbols.
    pub fn is(&self, at: usize, choices: &[&str]) -> bool {
        choices.contains(&self.spelling(at))
    }

    /// Like [`Self::is`], in any letter case.
    pub fn is_keyword(&self, at: usize, choices: &[&str]) -> bool {
        choices.iter().any(|choice| choice.eq_ignore_ascii_case(self.spelling(at)))
    }

    pub fn follows(&self, at: usize, choices: &[&str]) -> bool {
        at > 0 && self.is(at - 1, choices)
    }

    pub fn literal(&self, at: usize) -> Option<Literal<'_>> {
        let is_number = self.class(at) == Class::Number;
        is_number.then(|| Literal::parse(self.spelling(at), self.syntax.digits))?
    }

    /// The value of a number as a status code, so `0xFFFFFFE2` is -30.
    pub fn number(&self, at: usize) -> Option<i64> {
        let value = self.literal(at)?.value;
        number::as_negative(value).unwrap_or(value).try_into().ok()
    }

    pub fn name(&self, at: usize) -> Option<&Name> {
        self.names.binary_search_by_key(&at, |name| name.at).ok().map(|index| &self.names[index])
    }

    /// The tokens that are this word, in order.
    pub fn occurrences(&self, word: &str) -> impl Iterator<Item = usize> + Clone + use<'_> {
        let spelling = |at: &u32| self.spelling(*at as usize);
        let words = self.words.get_or_init(|| {
            let words = self.all().filter(|&at| self.class(at) == Class::Word);
            let mut words: Vec<_> = words.map(|at| at as u32).collect();
            words.sort_by_key(spelling);
            words
        });
        let start = words.partition_point(|at| spelling(at) < word);
        let end = words.partition_point(|at| spelling(at) <= word);
        words[start..end].iter().map(|&at| at as usize)
    }

    /// The line that holds a byte of the text, counted from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    /// The text of a line, without the space around it.
    pub fn line_text(&self, line: usize) -> String {
        let rest = &self.text[self.line_starts[line - 1] as usize..];
        Self::readable(rest.split(['\r', '\n']).next().unwrap_or_default().trim_ascii())
    }

    pub fn line(&self, at: usize) -> usize {
        self.line_of(self.span(at).start)
    }

    pub fn column_of(&self, offset: usize) -> usize {
        offset - self.line_starts[self.line_of(offset) - 1] as usize
    }

    pub fn column(&self, at: usize) -> usize {
        self.column_of(self.span(at).start)
    }

    pub fn starts_line(&self, at: usize) -> bool {
        at == 0
            || at >= self.tokens.len()
            || self.text[self.span(at - 1).end..self.span(at).start].contains(['\r', '\n'])
    }

    /// The tokens that stand before this one on its line, from the nearest.
    pub fn before_on_line(&self, at: usize) -> impl Iterator<Item = usize> + Clone {
        /// No declaration has more, and minified code has no line ends to stop at.
        const MAX_TOKENS: usize = 32;
        (0..at).rev().take(MAX_TOKENS).take_while(|&other| !self.starts_line(other + 1))
    }

    /// The text between a token and the one before it.
    pub fn space_before(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |previous| self.span(previous).end);
        &self.text[start..self.span(at).start]
    }

    /// The spaces and tabs that start the line of a token.
    pub fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.line_starts[self.line(at) - 1] as usize..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The offset after a token, and after any comments that start on its line.
    pub fn end_with_comments(&self, at: usize) -> usize {
        let is_beside = |aside: &&Token| {
            aside.class == Class::Comment && self.line_of(aside.span().start) == self.line(at)
        };
        let last = self.asides_before(at + 1..at + 2).iter().take_while(is_beside).last();
        last.map_or(self.span(at), |comment| comment.span()).end
    }

    pub fn is_define(&self, at: usize) -> bool {
        self.class(at) == Class::Word && self.spelling(at).starts_with('#')
    }

    /// The first token after the `#define` at this one.
    pub fn end_of_define(&self, define: usize) -> usize {
        let is_end = |&at: &usize| self.starts_line(at) && !self.follows(at, &["\\"]);
        (define + 1..).find(is_end).unwrap_or(self.tokens.len())
    }

    /// The `#define` of a macro, if the file has exactly one.
    pub fn only_define_of(&self, name: &str) -> Option<usize> {
        let defines = self.defines.get_or_init(|| {
            let mut defines = HashMap::new();
            for at in self.all().filter(|&at| self.is_define(at)) {
                let entry = defines.entry(self.spelling(at + 1).to_owned());
                entry.and_modify(|only| *only = None).or_insert(Some(at));
            }
            defines
        });
        *defines.get(name)?
    }

    /// Whether a token is on a line of the preprocessor, or on one that continues another.
    pub fn is_in_macro(&self, at: usize) -> bool {
        let (before, line) = self.text.split_at(self.line_starts[self.line(at) - 1] as usize);
        line.trim_ascii_start().starts_with('#') || before.trim_ascii_end().ends_with('\\')
    }

    /// How the file ends its first line.
    pub fn line_end(&self) -> &'static str {
        let first_line = &self.text[..self.line_starts.get(1).map_or(0, |&start| start as usize)];
        ["\r\n", "\r"].into_iter().find(|end| first_line.ends_with(end)).unwrap_or("\n")
    }

    /// The comments and directives that stand before the tokens, or between them.
    pub fn asides_before(&self, tokens: Range<usize>) -> &[Token] {
        let count_before =
            |at| self.asides.partition_point(|it| it.span().start < self.span(at).start);
        let up_to = |end: usize| end.checked_sub(1).map_or(0, count_before);
        &self.asides[up_to(tokens.start)..up_to(tokens.end)]
    }

    /// The directives among [`Self::asides_before`], each with the offset of its end.
    pub fn directives_before(
        &self,
        tokens: Range<usize>,
    ) -> impl Iterator<Item = (Directive, usize)> {
        let directives =
            self.asides_before(tokens).iter().filter(|it| it.class == Class::Directive);
        directives.map(|it| (Directive::parse(&self.text[it.span()]), it.span().end))
    }

    /// The words and symbols that introduce the bracket at `opener`, as `enum Error : int` does.
    pub fn heading(&self, opener: usize) -> impl Iterator<Item = usize> + Clone {
        // The bracket may have a line of its own.
        let last = opener.checked_sub(1);
        let tokens = last.into_iter().flat_map(|at| iter::once(at).chain(self.before_on_line(at)));
        tokens
            .take_while(move |&at| self.depth(at) > self.depth(opener) || !self.is(at, &[";", "{"]))
    }

    /// Whether the token is directly inside the brackets of an enum.
    pub fn is_in_enum(&self, at: usize) -> bool {
        let is_enum =
            |opener| self.heading(opener).any(|it| self.is_keyword(it, &["enum", "cenum"]));
        self.opener(at).is_some_and(is_enum)
    }

    /// Whether the token is in a list of imports or exports.
    pub fn is_in_import(&self, at: usize) -> bool {
        const KEYWORDS: &[&str] =
            &["import", "use", "export", "exports", "only", "__all__", "EXPORT_OK"];
        let mut heading = self.heading(self.opener(at).unwrap_or(at));
        // `export const NAMES = [` is a definition.
        let is_definition = heading.clone().any(|it| self.is(it, &["const", "enum", "var", "let"]));
        !is_definition && heading.any(|it| self.is(it, KEYWORDS))
    }
}
