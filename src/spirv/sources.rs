//! The text of each line of the source files that a module embeds.
//!
//! A module records the line numbers that its compiler saw, after any `#line`. Where it would take
//! a preprocessor to tell which line has a number, that number gets no text.

use alloc::{borrow::Cow, boxed::Box, collections::BTreeMap, string::String, vec::Vec};

use super::{
    Context, Entry, Kind, opcode,
    preprocessor::{Line, LineDirective, Scanner},
    raw::RawInstruction,
    words::Words,
};

/// Several files may share one text. To keep the work in line with the module, the texts that are
/// read may add up to this many times its size.
const MOST_REPEATS: usize = 4;

/// A place in the source. Its strings are not [safe to print](crate::terminal).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location<'a> {
    /// The file's name, as the compiler recorded it.
    pub file: Option<Cow<'a, str>>,
    /// The line, counted from 1.
    pub line: Option<u32>,
    /// The column, counted from 1.
    pub column: Option<u32>,
    /// The line's text without its indent, if the module embeds it and it is certain.
    pub text: Option<&'a str>,
}

/// The lines of one file by their numbers, with `None` where two different lines have one number.
type Lines = BTreeMap<u32, Option<Box<str>>>;

#[derive(Clone, Default)]
pub(super) struct Sources {
    files: BTreeMap<String, Lines>,
    /// From this number on, a line of any file may be another than it seems.
    uncertain_from: Option<u32>,
    /// Whether the file changes between braces, so that a scope may have lines of several files.
    pub splits_a_block: bool,
    /// GLSL before 3.30 gives the number in `#line` to the directive itself, not to the next line.
    is_old_glsl: bool,
}

impl Sources {
    #[inline]
    pub fn new(context: &Context) -> Self {
        let mut sources = Self::default();
        let mut words_left = MOST_REPEATS.saturating_mul(context.resolver.module.words.len());
        let (mut file, mut bytes) = (None, Vec::new());
        for raw in context.resolver.module.instructions() {
            let Some(piece) = Piece::of(context, raw) else { continue };
            let Some(left) = words_left.checked_sub(piece.text.len()) else {
                return Self::default();
            };
            words_left = left;
            if let Some(name) = piece.starts_file {
                sources.add(file, &core::mem::take(&mut bytes));
                file = context.resolver.text(name).map(Words::name);
            }
            // A piece may end inside a character.
            bytes.extend(piece.text.bytes());
        }
        sources.add(file, &bytes);
        sources
    }

    /// Compilers write 0 for a line or a column that they do not know.
    #[inline]
    pub fn location<'a>(
        &'a self,
        file: Option<Cow<'a, str>>,
        line: Option<i128>,
        column: Option<i128>,
    ) -> Location<'a> {
        let known = |number: i128| u32::try_from(number).ok().filter(|&number| number > 0);
        let (line, column) = (line.and_then(known), column.and_then(known));
        let text = file.as_deref().zip(line).and_then(|(file, line)| self.text(file, line));
        Location { file, line, column: line.and(column), text }
    }

    #[inline]
    fn text(&self, file: &str, line: u32) -> Option<&str> {
        let is_certain = self.uncertain_from.is_none_or(|first| line < first);
        self.files.get(file)?.get(&line)?.as_deref().filter(|_| is_certain)
    }

    /// Numbers the lines of a text as its compiler did.
    #[inline]
    fn add(&mut self, own_name: Option<Cow<str>>, bytes: &[u8]) {
        let Some(own_name) = own_name else { return };
        let text = String::from_utf8_lossy(bytes);
        let (mut file, mut number) = (String::from(&*own_name), 1_u32);
        let mut scanner = Scanner::default();
        for line in text.trim_start_matches('\u{feff}').lines() {
            match scanner.read(line, &own_name) {
                Line::Code => self.insert(&file, number, line.trim()),
                Line::Other => {}
                Line::Version { is_old_glsl } => self.is_old_glsl = is_old_glsl,
                Line::Include => self.splits_a_block |= scanner.is_in_block(),
                Line::Renumber(LineDirective { number: next, file: named }) => {
                    self.splits_a_block |= named.is_some() && scanner.is_in_block();
                    file = named.unwrap_or(file);
                    number = next.saturating_add(self.is_old_glsl.into());
                    continue;
                }
                Line::MayRenumber { least } => {
                    let first = least.min(number);
                    self.uncertain_from =
                        Some(self.uncertain_from.map_or(first, |it| it.min(first)));
                    self.splits_a_block |= scanner.is_in_block();
                }
            }
            number = number.saturating_add(1);
        }
    }

    #[inline]
    fn insert(&mut self, file: &str, number: u32, text: &str) {
        let lines = self.files.entry(file.into()).or_default();
        lines.entry(number).or_insert_with(|| Some(text.into())).take_if(|known| **known != *text);
    }
}

/// A source text, or a continuation of the one before.
struct Piece<'a> {
    /// The id of the file's name, unless this is a continuation.
    starts_file: Option<u32>,
    text: Words<'a>,
}

impl<'a> Piece<'a> {
    #[inline]
    fn of(context: &'a Context<'a>, raw: RawInstruction<'a>) -> Option<Self> {
        let (starts_file, text) = match raw.opcode {
            opcode::SOURCE => (Some(raw.words.get(3)?), raw.words.skip(4)),
            opcode::SOURCE_CONTINUED => (None, raw.words.skip(1)),
            _ => {
                let entry = Entry::new(context, raw)?;
                let starts_file = match entry.kind()? {
                    Kind::DebugSource => Some(entry.id_in("File")?),
                    Kind::DebugSourceContinued => None,
                    _ => return None,
                };
                (starts_file, context.resolver.text(entry.id_in("Text")?)?)
            }
        };
        Some(Self { starts_file, text })
    }
}
