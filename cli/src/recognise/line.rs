//! A line, split into tokens and tagged from the vocabulary.

use std::{iter::successors, ops::Range};

use clnames::{api::Function, cl};

use super::vocabulary::{self, Entry, Meaning, PREFIXES, Tag, Tags};
use crate::{
    catalog::{
        Code,
        spellings::{letters, push_letters},
    },
    text::program,
};

/// Room for the tokens or the parts of most lines, so that their lists need not grow.
const USUAL_TOKENS: usize = 32;

#[derive(Default)]
pub struct Line<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The tags of all the tokens.
    pub tags: Tags,
    /// Each name of an error, after its tokens.
    pub names: Vec<(Range<usize>, Code)>,
    /// Each API function, after the index of its token.
    pub functions: Vec<(usize, Function)>,
    /// The drivers and libraries that it names, once each.
    pub sources: Vec<&'static str>,
    pub is_source_code: bool,
}

/// An identifier or a number.
#[derive(Default)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The spaces and punctuation between the previous token and this one.
    pub gap: &'a str,
    /// The rest of the line.
    pub rest: &'a str,
    /// The index of the token before the innermost parenthesis that this one is in.
    pub owner: Option<usize>,
    /// The index of the previous token, not counting a parenthesis that has just closed. For the
    /// number in `clFinish(queue) = -5`, it is that of `clFinish`.
    pub previous: Option<usize>,
    /// The tags of every entry that ends in this token.
    pub tags: Tags,
    /// Those of the entries that end where it does: `build_err` is a label, and `err_count` is not.
    pub ending: Tags,
    pub function: Option<Function>,
    /// Whether it is the name of an error, in a form that leaves no doubt.
    pub is_full_name: bool,
    /// The system error whose name or message starts with it.
    pub errno: Option<i128>,
}

/// A piece of a token, such as `Err` in `ciErrNum`.
struct Part {
    token: usize,
    bytes: Range<usize>,
    /// Where it is in the letters of the whole line.
    letters: Range<usize>,
}

impl<'a> Line<'a> {
    /// `text` has no markup.
    pub fn new(text: &'a str) -> Self {
        let tokens = split(text);
        let mut parts = Vec::with_capacity(USUAL_TOKENS);
        let mut all_letters = String::with_capacity(text.len());
        for (token, Token { text, .. }) in tokens.iter().enumerate() {
            for bytes in program::words(text) {
                let start = all_letters.len();
                push_letters(&mut all_letters, &text[bytes.clone()]);
                parts.push(Part { token, bytes, letters: start..all_letters.len() });
            }
        }
        let mut line =
            Self { tokens, is_source_code: program::is_source_code(text), ..Self::default() };
        for first in 0..parts.len() {
            if let Some((last, entry)) = line.longest_entry(&parts[first..], &all_letters) {
                line.record(&parts[first], last, entry);
            }
        }
        for token in &mut line.tokens {
            // The words inside one of OpenCL's names, as in `clCreateFromGLBuffer`, say nothing.
            let is_constant = token.text.starts_with("CL_") && cl::by_name(token.text).is_some();
            if is_constant || token.is_full_name || token.function.is_some() {
                (token.tags, token.ending) = (Tags::of(&[Tag::OpenCl]), Tags::default());
            }
            // Nor does the extension of a kernel's file.
            if (token.gap, token.text) != (".", "cl") {
                line.tags.add(token.tags);
            }
        }
        line
    }

    /// The function in "from clFinish" or "in clFinish", if those words start at `index`.
    pub fn function_after(&self, index: usize) -> Option<Function> {
        let [word, name] = self.tokens.get(index..)?.first_chunk()?;
        name.function.filter(|_| word.ending.has(Tag::Connective) && name.gap == " ")
    }

    /// Whether the token at `index` comes after a label, with at most a few fillers between them.
    pub fn is_labelled(&self, index: usize) -> bool {
        let is_about_a_call = self.tags.has(Tag::Failure) || !self.functions.is_empty();
        let before = successors(self.previous(index), |it| Some(&self.tokens[it.previous?]));
        let is_filler = |it: &&Token| it.ending.has(Tag::Filler) && !it.gap.contains([',', ';']);
        let fillers = before.clone().take(3).take_while(is_filler).count();
        let is_label =
            |tags: Tags| tags.has(Tag::Label) || tags.has(Tag::Outcome) && is_about_a_call;
        before.take(fillers + 1).any(|token| is_label(token.ending))
    }

    /// The first name in quotes that starts like OpenCL's. A compiler may suggest another after it.
    pub fn quoted_opencl_name(&self) -> Option<&'a str> {
        let quoted = self.tokens.iter().filter(|token| token.gap.ends_with(['\'', '`', '‘', '"']));
        quoted
            .map(|token| token.text)
            .find(|text| text.starts_with("CL_") || text.starts_with("cl"))
    }

    /// Whether it names the driver or the library that defines `code`.
    pub fn names_source_of(&self, code: Code) -> bool {
        code.source().is_some_and(|source| self.sources.contains(&source))
    }

    pub fn previous(&self, index: usize) -> Option<&Token<'a>> {
        self.tokens[index].previous.map(|previous| &self.tokens[previous])
    }

    /// The longest entry that `parts` start with, and its last part.
    fn longest_entry<'p>(&self, parts: &'p [Part], all_letters: &str) -> Option<(&'p Part, Entry)> {
        let mut longest = None;
        for (position, part) in parts.iter().enumerate() {
            let is_joint = |c| " \t-:/'.".contains(c);
            let starts_token = position > 0 && part.token != parts[position - 1].token;
            if starts_token && !self.tokens[part.token].gap.chars().all(is_joint) {
                break;
            }
            let spelt = &all_letters[parts[0].letters.start..part.letters.end];
            let Some((letters, entry)) = vocabulary::first_with_prefix(spelt) else { break };
            if letters == spelt && self.is_whole(&parts[0], part, entry) {
                longest = Some((part, *entry));
            }
        }
        longest
    }

    /// Whether a name or a function stands on its own, unlike those in `VK_ERROR_INVALID_VALUE`
    /// and `clCreateBufferPool`.
    fn is_whole(&self, first: &Part, last: &Part, entry: &Entry) -> bool {
        let text = self.tokens[first.token].text;
        let before = &text[..first.bytes.start];
        let after = &self.tokens[last.token].text[last.bytes.end..];
        let has_known_prefix = || PREFIXES.contains(&&*letters(before));
        match entry.meaning {
            // Java bindings have a class for each error, such as `CLInvalidValueException`. Without
            // the prefix it is the platform's own, as .NET's `InvalidOperationException` is.
            Some(Meaning::Name(_)) if after == "Exception" => has_known_prefix(),
            Some(Meaning::Name(_)) => after.is_empty() && (before.is_empty() || has_known_prefix()),
            // Bindings make a namespace of the prefix, as in `CL.GetKernelInfo`.
            Some(Meaning::Function(_)) if first.token != last.token => {
                let is_member = matches!(self.tokens[last.token].gap, "." | "::");
                is_member
                    && last.token == first.token + 1
                    && text.eq_ignore_ascii_case("cl")
                    && after.is_empty()
            }
            Some(Meaning::Source(_)) if first.token != last.token => false,
            Some(Meaning::Function(_)) if after.starts_with(char::is_alphanumeric) => false,
            // `CL_BUILD_PROGRAM_FAILURE` starts like a function, and `clflush` is an x86 instruction.
            Some(Meaning::Function(it)) => {
                text.contains(it.name()) || text.len() > "clflush".len() && !text.contains('_')
            }
            _ => true,
        }
    }

    fn record(&mut self, first: &Part, last: &Part, Entry { tags, meaning }: Entry) {
        let token = &mut self.tokens[last.token];
        token.tags.add(tags);
        if last.bytes.end == token.text.len() {
            token.ending.add(tags);
        }
        match meaning {
            Some(Meaning::Function(function)) => {
                token.function = Some(function);
                self.functions.push((last.token, function));
            }
            Some(Meaning::Source(source)) if !self.sources.contains(&source) => {
                self.sources.push(source);
            }
            Some(Meaning::Errno(errno)) => self.tokens[first.token].errno = Some(errno),
            Some(Meaning::Name(code)) => {
                let is_marked = first.bytes.start > 0 || matches!(code, Code::Other(_));
                token.is_full_name |= is_marked && first.token == last.token;
                self.names.push((first.token..last.token + 1, code));
            }
            _ => {}
        }
    }
}

fn split(text: &str) -> Vec<Token<'_>> {
    let is_in_token = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut tokens, mut owners) = (Vec::with_capacity(USUAL_TOKENS), Vec::new());
    let mut unread = text;
    while let Some(start) = unread.find(is_in_token) {
        let (gap, rest) = unread.split_at(start);
        let (text, rest) = rest.split_at(rest.find(|c| !is_in_token(c)).unwrap_or(rest.len()));
        let mut previous = tokens.len().checked_sub(1);
        for byte in gap.bytes() {
            match byte {
                b'(' => owners.push(previous),
                b')' => previous = owners.pop().unwrap_or(previous),
                _ => {}
            }
        }
        let owner = owners.last().copied().flatten();
        tokens.push(Token { text, gap, rest, owner, previous, ..Token::default() });
        unread = rest;
    }
    tokens
}
