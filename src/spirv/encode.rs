//! Text to words.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{OperandKind, OperandSpec, grammar::Expected, lex, opcode::MAX_WORDS};
use crate::{TypeInfo, debuginfo::Set};

/// Assembles one debug instruction, from its name on, into its number and its operands' words.
///
/// It takes what `spirv-as --preserve-numeric-ids` takes: ids such as `%4`, numbers as in C,
/// flags in any order, comments after `;`, and `!3` for a raw word, after which no operand may
/// be a name. The one exception is a float in hex after a `!`.
///
/// # Errors
///
/// If a token does not fit the grammar, or an operand is missing.
pub fn encode(set: Set, text: &str) -> Result<Vec<u32>, EncodeError> {
    let mut tokens = lex::tokens(text);
    let first = tokens.next();
    let (number, mut free_form) = first
        .and_then(|token| instruction(set, token))
        .ok_or_else(|| EncodeError::new(None, first, Wanted::Instruction(set)))?;
    let (name, specs) = set.declaration(number).unzip();
    // As in `spirv-as`, a number in place of the name leaves the operands unchecked.
    let mut expected = Expected::new(specs.filter(|_| name == first).unwrap_or_default());

    let mut words = Vec::from([number]);
    for token in tokens {
        let error = |wanted| EncodeError::new(name, Some(token), wanted);
        if let Some(raw) = token.strip_prefix('!') {
            words.push(lex::unsigned(raw).ok_or_else(|| error(Wanted::RawWord))?);
            free_form = true;
        } else if free_form {
            words.extend(lex::free_form(token).ok_or_else(|| error(Wanted::FreeForm))?);
        } else {
            let word = match expected.peek() {
                Some(spec) => operand(spec, token).ok_or_else(|| error(Wanted::Operand(spec)))?,
                None if set.is_non_semantic() => {
                    lex::id(token).ok_or_else(|| error(Wanted::IdOrEnd))?
                }
                None => return Err(error(Wanted::End)),
            };
            expected.accept(word);
            words.push(word);
        }
        if words.len() > MAX_WORDS {
            return Err(error(Wanted::FewerWords));
        }
    }
    match expected.required() {
        Some(spec) if !free_form => Err(EncodeError::new(name, None, Wanted::Operand(spec))),
        _ => Ok(words),
    }
}

/// The number, and whether it was given as a raw word.
fn instruction(set: Set, token: &str) -> Option<(u32, bool)> {
    match token.strip_prefix('!') {
        Some(raw) => Some((lex::unsigned(raw)?, true)),
        None => {
            let by_number = || token.parse().ok().filter(|_| set.is_non_semantic());
            Some((exact(set.instructions(), token).or_else(by_number)?, false))
        }
    }
}

fn operand(spec: &OperandSpec, token: &str) -> Option<u32> {
    match spec.kind() {
        OperandKind::Id | OperandKind::IdPair => lex::id(token),
        OperandKind::Literal => lex::unsigned(token),
        OperandKind::Named(type_info) if type_info.is_flags() => {
            token.split('|').try_fold(0, |bits, name| Some(bits | exact(type_info, name)?))
        }
        OperandKind::Named(type_info) => exact(type_info, token),
    }
}

/// The assembler minds letter case.
fn exact(type_info: &TypeInfo, name: &str) -> Option<u32> {
    type_info.member(name).filter(|member| member.name() == name)?.value().try_into().ok()
}

/// Text that is no debug instruction. It tells the operand, what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodeError {
    instruction: Option<&'static str>,
    /// `None` at the end of the text.
    found: Option<String>,
    wanted: Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wanted {
    Instruction(Set),
    Operand(&'static OperandSpec),
    RawWord,
    FreeForm,
    IdOrEnd,
    End,
    FewerWords,
}

impl EncodeError {
    fn new(instruction: Option<&'static str>, found: Option<&str>, wanted: Wanted) -> Self {
        const SHOWN_CHARS: usize = 80;
        Self {
            instruction,
            found: found.map(|token| token.chars().take(SHOWN_CHARS).collect()),
            wanted,
        }
    }

    /// The operand at fault, if it is one that the grammar declares.
    #[must_use]
    pub fn operand(&self) -> Option<&'static OperandSpec> {
        match self.wanted {
            Wanted::Operand(spec) => Some(spec),
            _ => None,
        }
    }
}

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.instruction {
            write!(f, "{name}: ")?;
        }
        if let Some(spec) = self.operand() {
            write!(f, "operand {:?}: ", spec.name())?;
        }
        match &self.found {
            Some(token) => write!(f, "found {token:?}, expected {}", self.wanted),
            None => write!(f, "found nothing, expected {}", self.wanted),
        }
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Instruction(set) => write!(f, "the name of an instruction of the {set} set"),
            Self::Operand(spec) => match spec.kind() {
                OperandKind::Id | OperandKind::IdPair => f.write_str("a numeric id such as %4"),
                OperandKind::Literal => write!(f, "a number from 0 to {}", u32::MAX),
                OperandKind::Named(type_info) => {
                    let count = if type_info.is_flags() { "any, joined by |," } else { "one" };
                    write!(f, "{count} of {}:", type_info.name())?;
                    type_info
                        .members()
                        .iter()
                        .try_for_each(|member| write!(f, " {}", member.name()))
                }
            },
            Self::RawWord => write!(f, "a raw word from !0 to !{}", u32::MAX),
            Self::FreeForm => {
                f.write_str("a number, an id or a string, since no name may follow a raw word")
            }
            Self::IdOrEnd => f.write_str("a numeric id, or the end of the instruction"),
            Self::End => f.write_str("the end of the instruction"),
            Self::FewerWords => {
                write!(f, "the end of the instruction, which holds at most {MAX_WORDS} words")
            }
        }
    }
}

impl core::error::Error for EncodeError {}
