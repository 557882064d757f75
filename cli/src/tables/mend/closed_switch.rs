//! The only kind of table that a patch edits.

use std::{fmt, ops::Range};

use clnames::Status;

use super::{
    arm::{Arm, ArmMacro, Key},
    subject,
    template::Template,
};
use crate::{
    catalog,
    tables::{
        errors::Part,
        file::{Encoding, File},
        source::{Class, Directive, Family, Source},
        verdict::{Mistake, is_most},
    },
};

/// Every error in every style fits in far fewer. A body is read once for each table in it.
const MAX_TOKENS_OF_BODY: usize = 20_000;

/// A `switch` or `match` in which a new arm changes the answer for its own code, and nothing else.
///
/// It tests a plain integer, and its whole body is in view: arms of the forms that [`Arm`]
/// accepts, which all yield their text in the same way, perhaps under `#if`, and then at most a
/// default.
pub struct ClosedSwitch<'a> {
    pub source: &'a Source,
    pub arms: Vec<Arm>,
    /// For each arm, the nearest offset after it that is outside any `#if` in the body.
    pub ends: Vec<usize>,
    pub template: Template<'a>,
}

/// The first condition that was not seen to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotClosed {
    NoSwitch,
    /// It tests something else than a plain integer.
    Subject,
    /// Most of its entries are wrong, so its keys may not be codes at all.
    MostlyWrong,
    /// Its keys are macros, and the project gives one of those a value of its own.
    Redefined,
    /// This line is not an accepted arm or default, or is a directive that may bring in more.
    Unaccepted {
        line: usize,
    },
    Unlike,
    /// The text was converted, so a diff of it would not apply.
    Utf16,
}

impl<'a> ClosedSwitch<'a> {
    /// The switch that holds this part of a table. `redefines_an_error` is about the whole project.
    pub fn new(file: &'a File, part: &Part, redefines_an_error: bool) -> Result<Self, NotClosed> {
        if file.encoding == Encoding::Utf16 {
            return Err(NotClosed::Utf16);
        }
        let (source, opener) = (&file.source, part.block.ok_or(NotClosed::NoSwitch)?);
        let keyword = keyword_of(source, opener).ok_or(NotClosed::NoSwitch)?;
        let closer = source.after(opener) - 1;
        let is_whole = source.is(closer, &["}"]) && closer - opener <= MAX_TOKENS_OF_BODY;
        if !is_whole || !may_hold_directives(source, keyword) {
            return Err(NotClosed::NoSwitch);
        }
        let parentheses = usize::from(source.syntax.family != Family::Rust);
        if !subject::is_plain_integer(source, keyword + 1 + parentheses..opener - parentheses) {
            return Err(NotClosed::Subject);
        }

        let mut arms = Vec::new();
        for tokens in parts(source, opener + 1..closer) {
            let defines_macro = source.is_define(tokens.start)
                && source.end_of_define(tokens.start) == tokens.end
                && ArmMacro::named_at(source, tokens.start + 1).is_some();
            if defines_macro && arms.is_empty()
                || tokens.end == closer && is_default(source, tokens.clone())
            {
                continue;
            }
            let unaccepted = NotClosed::Unaccepted { line: source.line(tokens.start) };
            let is_whole = source.directives_before(tokens.start + 1..tokens.end).next().is_none();
            arms.push(Arm::parse(source, tokens).filter(|_| is_whole).ok_or(unaccepted)?);
        }
        if arms.iter().any(|arm| arm.result != arms[0].result) {
            return Err(NotClosed::Unlike);
        }

        let template = template_of(source, &arms).ok_or(NotClosed::Unlike)?;
        let ends = ends_of(source, opener..closer, &arms)?;
        if is_mostly_misplaced(part) {
            return Err(NotClosed::MostlyWrong);
        }
        if redefines_an_error && arms.iter().any(|arm| matches!(arm.key, Key::Macro(_))) {
            return Err(NotClosed::Redefined);
        }
        Ok(Self { source, arms, ends, template })
    }

    /// Whether the error has no arm, and its code fits every integer type that could hold the keys
    /// that are there. No code needs more than 16 bits.
    pub fn can_add(&self, status: Status) -> bool {
        let is_wide = |code: i64| i8::try_from(code).is_err();
        let mut codes = self.arms.iter().map(Arm::code);
        codes.clone().all(|code| code != i64::from(status.raw()))
            && codes.clone().any(i64::is_negative)
            && (!is_wide(status.raw().into()) || codes.any(|code| code < 0 && is_wide(code)))
    }

    /// Whether a new key is a macro, which older headers may lack.
    pub fn needs_ifdef(&self) -> bool {
        let model = self.arms.iter().find(|arm| arm.tokens == self.template.tokens);
        model.is_some_and(|arm| matches!(arm.key, Key::Macro(_)))
    }
}

fn is_mostly_misplaced(part: &Part) -> bool {
    let wrong = part.entries.iter().filter_map(|entry| entry.finding.wrong());
    let misplaced = wrong.filter(|wrong| matches!(wrong.mistake, Mistake::Pair));
    is_most(misplaced.count(), part.entries.len())
}

/// The `switch` or `match` that this brace belongs to.
fn keyword_of(source: &Source, opener: usize) -> Option<usize> {
    let before = opener.checked_sub(1).filter(|_| source.is(opener, &["{"]))?;
    match source.syntax.family {
        Family::Rust => source.heading(opener).find(|&at| source.is(at, &["match"])),
        Family::C | Family::Java | Family::JavaScript | Family::Unknown => {
            let keyword = source.opener(before)?.checked_sub(1)?;
            (source.is(before, &[")"]) && source.is(keyword, &["switch"])).then_some(keyword)
        }
        _ => None,
    }
}

/// In C, that rules out the definition of a macro, and its arguments.
fn may_hold_directives(source: &Source, at: usize) -> bool {
    if !matches!(source.syntax.family, Family::C | Family::Unknown) {
        return true;
    }
    let mut openers = std::iter::successors(source.opener(at), |&inner| source.opener(inner));
    !source.is_in_macro(at) && openers.all(|opener| source.is(opener, &["{"]))
}

/// Splits a body before each token that starts an arm, a default or the definition of a macro.
fn parts(source: &Source, body: Range<usize>) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    let mut at = body.start;
    while at < body.end {
        let starts_part = match source.syntax.family {
            Family::Rust => source.follows(at, &[",", "}"]) && source.is(at + 1, &["=>"]),
            _ => {
                let is_call = ArmMacro::named_at(source, at).is_some();
                is_call || source.is(at, &["case", "default"]) || source.is_define(at)
            }
        };
        let end = if source.is_define(at) { source.end_of_define(at) } else { source.after(at) };
        match parts.last_mut() {
            Some(part) if !starts_part => part.end = end,
            _ => parts.push(at..end),
        }
        at = end;
    }
    parts
}

/// Whether this is a default that hides no arm: nothing but `break` follows its first exit.
fn is_default(source: &Source, tokens: Range<usize>) -> bool {
    if source.syntax.family == Family::Rust {
        let is_binding =
            source.spelling(tokens.start).starts_with(|c| matches!(c, '_' | 'a'..='z'));
        return is_binding && source.is(tokens.start + 1, &["=>"]);
    }
    let mut outermost = source.siblings(tokens.clone());
    outermost.find(|&at| source.is(at, &["return", "break", "throw"]));
    outermost.find(|&at| source.is(at, &[";"]));
    source.is(tokens.start, &["default"])
        && outermost.all(|at| source.is(at, &["break", ";"]))
        && !tokens.clone().any(|at| source.is(at, &["case"]))
        && source.directives_before(tokens.start + 1..tokens.end).next().is_none()
}

fn template_of<'a>(source: &'a Source, arms: &[Arm]) -> Option<Template<'a>> {
    let has_plain_text = |arm: &&Arm| {
        let is_plain = |at| matches!(source.spelling(at).as_bytes(), [b'"' | b'\'', next, ..] if *next != b'"');
        let mut strings = arm.tokens.clone().filter(|&at| source.class(at) == Class::String);
        strings.next().is_none_or(is_plain) && strings.next().is_none()
    };
    let with_status = |arm: &Arm| Some((arm.tokens.clone(), catalog::status(arm.code())?));
    let entries: Vec<_> = arms.iter().filter(has_plain_text).filter_map(with_status).collect();
    Template::of(source, &entries)
}

/// Follows the directives of the body. It accepts conditions that open and close between arms, and
/// `#undef` after the last.
fn ends_of(source: &Source, braces: Range<usize>, arms: &[Arm]) -> Result<Vec<usize>, NotClosed> {
    let mut ends = Vec::new();
    let mut depth = 0_usize;
    let mut start = braces.start + 1;
    for passed in 0..=arms.len() {
        if passed > 0 && depth == 0 {
            ends.push(source.end_with_comments(start - 1));
        }
        // After the last arm comes the default or the closing brace.
        let next = arms.get(passed).map_or(start..start, |arm| arm.tokens.clone());
        for (directive, end) in source.directives_before(start..next.start + 1) {
            let unaccepted = NotClosed::Unaccepted { line: source.line_of(end) };
            depth = match directive {
                Directive::If { .. } => depth + 1,
                Directive::Else { .. } if depth > 0 => depth,
                Directive::EndIf if depth > 0 => depth - 1,
                Directive::Undef if passed == arms.len() && depth == 0 => depth,
                _ => return Err(unaccepted),
            };
            if depth == 0 {
                ends.resize(passed, end);
            }
        }
        start = next.end;
    }

    let mut after_default = source.directives_before(start + 1..braces.end + 1);
    if depth > 0 || !after_default.all(|(directive, _)| directive == Directive::Undef) {
        return Err(NotClosed::Unaccepted { line: source.line(start) });
    }
    Ok(ends)
}

impl fmt::Display for NotClosed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSwitch => f.write_str(
                "a patch edits only a switch or match in C, C++, Java, JavaScript or Rust",
            ),
            Self::Subject => f.write_str("what it tests is not a plain integer variable"),
            Self::MostlyWrong => f.write_str("most of its keys are not the codes of their errors"),
            Self::Redefined => f.write_str("the project gives an error's macro a value of its own"),
            Self::Unaccepted { line } => {
                write!(
                    f,
                    "line {line} is not an arm that yields a text for a number or a Khronos macro"
                )
            }
            Self::Utf16 => f.write_str("the file is in UTF-16; save it as UTF-8"),
            Self::Unlike => f.write_str("its arms do not all yield their text in the same way"),
        }
    }
}
