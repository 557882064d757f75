//! Assembles the text of an instruction into words.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{OperandKind, OperandSpec, grammar::Expected, lex, opcode::MAX_WORDS};
use crate::{TypeInfo, debuginfo::Set, support::pad};

/// Assembles one debug instruction, from its name on, into its number and its operands' words.
///
/// It accepts what `spirv-as --preserve-numeric-ids` accepts: ids such as `%4`, numbers as in C,
/// flags in any order, comments after `;`, and `!3` for a raw word, after which no operand may be a
/// name. The text may also be a whole line of a listing. Its prefix, such as
/// `%94 = OpExtInst %3 %2`, is then skipped.
///
/// # Differences from `spirv-as`
///
/// | Text | Here | `spirv-as` |
/// |---|---|---|
/// | No prefix | Accepted | Error |
/// | A named id such as `%x`, which includes `%08` and `%4294967296` | Error, except in the prefix | Chooses a number |
/// | A second instruction | Error | Assembles both |
/// | A raw word after the last operand: `DebugNoScope !1` | An extra operand | Starts the next instruction |
/// | A hexadecimal float after a raw word: `!4 0x1.8p3` | Error | Accepted |
/// | The raw word `!-0` | Error | The word 0 |
/// | A quote inside a string without a backslash: `!4 "a"b"` | Part of the string | Error |
/// | An instruction number with a plus sign in the shader set: `+0` | Accepted | Error |
/// | A form feed | White space | Error |
///
/// # Errors
///
/// If a token does not fit the grammar, or an operand is missing.
pub fn encode(set: Set, text: &str) -> Result<Vec<u32>, EncodeError> {
    let mut tokens = lex::tokens(text);
    let mut first = tokens.next();
    if first.is_some_and(|token| token.starts_with('%')) {
        skip_prefix(&mut tokens)?;
        first = tokens.next();
    }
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

/// Skips the `= OpExtInst %3 %2` that follows the result id in a line of a listing.
fn skip_prefix<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Result<(), EncodeError> {
    let mut expect = |fits: fn(&str) -> bool, wanted| match tokens.next() {
        Some(token) if fits(token) => Ok(()),
        found => Err(EncodeError::new(None, found, Wanted::InPrefix(wanted))),
    };
    expect(|token| token == "=", "= after the result id")?;
    expect(|token| matches!(token, "OpExtInst" | "OpExtInstWithForwardRefsKHR"), "OpExtInst")?;
    expect(|token| token.starts_with('%'), "the id of the result type")?;
    expect(|token| token.starts_with('%'), "the id of the set's import")
}

/// Returns the instruction's number, and whether it was given as a raw word.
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

/// Looks up a name with its exact letter case, as the assembler does.
fn exact(type_info: &TypeInfo, name: &str) -> Option<u32> {
    type_info.member(name).filter(|member| member.name() == name)?.value().try_into().ok()
}

/// The text is not a debug instruction. The message names the operand, what was found and what was
/// expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodeError {
    instruction: Option<&'static str>,
    /// `None` at the end of the text.
    found: Option<String>,
    wanted: Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wanted {
    InPrefix(&'static str),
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
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            if let Some(name) = self.instruction {
                write!(out, "{name}: ")?;
            }
            if let Some(spec) = self.operand() {
                write!(out, "operand {:?}: ", spec.name())?;
            }
            match &self.found {
                Some(token) => write!(out, "found {token:?}, expected {}", self.wanted),
                None => write!(out, "found nothing, expected {}", self.wanted),
            }
        })
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InPrefix(what) => f.write_str(what),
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
