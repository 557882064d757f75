//! The lines of the C preprocessor. A `#define` is part of the code, and any other is an aside.

use std::{collections::HashMap, ops::Range};

use super::{conditions::Directive, text::Source, tokens::Class};

impl Source {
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
        let (before, line) = self.text.split_at(self.line_start(at));
        line.trim_ascii_start().starts_with('#') || before.trim_ascii_end().ends_with('\\')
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
}
