//! Lines, indentation, and the comments and headings that belong to a token.

use std::{iter, ops::Range};

use super::{
    text::Source,
    tokens::{Class, Token},
};

/// No declaration has more, and minified code has no line ends to stop at.
const MAX_TOKENS_OF_LINE: usize = 32;

impl Source {
    /// The line that holds a byte of the text, counted from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    pub fn line(&self, at: usize) -> usize {
        self.line_of(self.span(at).start)
    }

    /// The offset at which the line of a token starts.
    pub fn line_start(&self, at: usize) -> usize {
        self.line_starts[self.line(at) - 1] as usize
    }

    /// The offset after a line.
    pub fn end_of_line(&self, line: usize) -> usize {
        self.line_starts.get(line).map_or(self.text.len(), |&start| start as usize)
    }

    pub fn starts_line(&self, at: usize) -> bool {
        self.tokens.get(at).is_none_or(|token| token.starts_line)
    }

    /// The spaces and tabs that start the line of a token.
    pub fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// How the file ends its first line.
    pub fn line_end(&self) -> &'static str {
        let first_line = &self.text[..self.line_starts.get(1).map_or(0, |&start| start as usize)];
        ["\r\n", "\r"].into_iter().find(|end| first_line.ends_with(end)).unwrap_or("\n")
    }

    /// The text between a token and the one before it.
    pub fn space_before(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |previous| self.span(previous).end);
        &self.text[start..self.span(at).start]
    }

    /// The tokens that stand before this one on its line, from the nearest.
    pub fn before_on_line(&self, at: usize) -> impl Iterator<Item = usize> + Clone {
        (0..at).rev().take(MAX_TOKENS_OF_LINE).take_while(|&other| !self.starts_line(other + 1))
    }

    /// This token, and those after it on its line.
    pub fn rest_of_line(&self, at: usize) -> impl Iterator<Item = usize> {
        (at..).take(MAX_TOKENS_OF_LINE).take_while(move |&it| it == at || !self.starts_line(it))
    }

    /// The words and symbols that introduce the bracket at `opener`, as `enum Error : int` does,
    /// from the nearest.
    pub fn heading(&self, opener: usize) -> impl Iterator<Item = usize> + Clone {
        // The bracket may have a line of its own.
        let last = opener.checked_sub(1);
        let tokens = last.into_iter().flat_map(|at| iter::once(at).chain(self.before_on_line(at)));
        let is_inside = move |at| self.opener(at) > self.opener(opener);
        tokens.take_while(move |&at| {
            is_inside(at) && !self.is(at, &["}"]) || !self.is(at, &[";", "{", "}"])
        })
    }

    /// Whether the token is directly inside the brackets of an enum.
    pub fn is_in_enum(&self, at: usize) -> bool {
        let is_enum =
            |opener| self.heading(opener).any(|it| self.is_keyword(it, &["enum", "cenum"]));
        self.opener(at).is_some_and(is_enum)
    }

    /// Whether indentation ends a block between two tokens outside all brackets, as the line
    /// `class B:` does between the members of two classes.
    pub fn ends_block(&self, one: usize, other: usize) -> bool {
        // A bracket that never closes was misread.
        let is_in_brackets =
            |at| self.opener(at).is_some_and(|it| self.after(it) <= self.tokens.len());
        if is_in_brackets(one) || is_in_brackets(other) {
            return false;
        }
        // One column is a slip, or aligns a sign. The indentation of `#define` means nothing.
        let indentation = |at| (!self.is_in_macro(at)).then(|| self.indent(at).len());
        let Some(inner) = indentation(one).max(indentation(other)).filter(|&it| it > 1) else {
            return false;
        };
        let lines = self.siblings(one + 1..other + 1).filter(|&at| self.starts_line(at));
        lines.filter_map(indentation).any(|outer| outer + 1 < inner)
    }

    /// The comments that start on the line of a token, and before the next token.
    fn comments_after(&self, at: usize) -> impl Iterator<Item = &Token> {
        let is_beside = move |aside: &&Token| {
            aside.class == Class::Comment && self.line_of(aside.span().start) == self.line(at)
        };
        self.asides_before(at + 1..at + 2).iter().take_while(is_beside)
    }

    /// The offset after a token, and after any comments that start on its line.
    pub fn end_with_comments(&self, at: usize) -> usize {
        self.comments_after(at).last().map_or(self.span(at), |comment| comment.span()).end
    }

    /// Each comment that follows code on its line, after the last token of that code.
    pub fn trailing_comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.asides.iter().filter(|it| it.class == Class::Comment && !it.starts_line).filter_map(
            |it| {
                let count_before =
                    self.tokens.partition_point(|token| token.span().start < it.span().start);
                Some((count_before.checked_sub(1)?, &self.text[it.span()]))
            },
        )
    }

    /// The comment at the end of the line of these tokens, or else on the line before.
    pub fn comment_of(&self, tokens: Range<usize>) -> Option<&str> {
        let after = self.comments_after(self.rest_of_line(tokens.end - 1).last()?).next();
        let first = self.before_on_line(tokens.start).last().unwrap_or(tokens.start);
        let before = self.asides_before(first..first + 1).last().filter(|it| it.starts_line);
        after.or(before).map(|comment| &self.text[comment.span()])
    }
}
