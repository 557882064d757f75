//! The forms that an arm of a closed switch may have.
//!
//! An arm is matched as its outline: its tokens with spaces between them, without semicolons or
//! the braces of its body, and with `"` for a string. That of `case -30: { return "bad value"; }`
//! is `case -30 : return "`.

use std::{ops::Range, sync::LazyLock};

use clnames::Status;
use regex::Regex;

use crate::{
    catalog::spellings,
    tables::source::{Class, Family, Source},
};

/// A literal, or a standard way to make a string of one. Any other call might copy it into a
/// buffer that is too short for a new name.
const TEXTS: [&str; 3] = [
    r#"(?:L |\( (?:const )?char \* \) )?""#,
    r#"(?:(?:std :: )?string|String :: from|Some|QString|strdup|_T) \( " \)"#,
    r#"" \. (?:into|to_owned|to_string) \( \)"#,
];

/// A variable, or a field of one.
const PLACE: &str = r"(?:\* )?[[:word:]]+(?: (?:\.|->) [[:word:]]+)*";

const KEY: &str = r"(?:\( )?(?<key>-?[1-9][0-9]*|0|CL_[A-Z0-9_]+)(?: \))?";

/// Each has the groups `key` and `result`, and ends in a way that cannot fall through.
const SWITCH_ARMS: &[&str] = &[
    "case KEY : (?<result>(?:return|yield) TEXT)(?: break)?",
    "case KEY : (?<result>PLACE = TEXT) break",
    "case KEY -> (?<result>(?:return |PLACE = )?TEXT)",
];

const MATCH_ARMS: &[&str] = &[
    "KEY => (?<result>(?:return |PLACE = )?TEXT)(?: ,)?",
    r#"KEY => (?<result>(?:write ! \( PLACE , |PLACE \. write_str \( )" \))(?: ,)?"#,
];

pub struct Arm {
    pub tokens: Range<usize>,
    pub key: Key,
    /// The outline of the code that yields the text.
    pub result: String,
}

#[derive(Clone, Copy)]
pub enum Key {
    Number(i64),
    /// A macro of the Khronos headers.
    Macro(Status),
}

/// A macro that expands to an arm, such as `#define CASE(x) case x: return #x;`.
pub struct ArmMacro<'a> {
    parameters: Vec<&'a str>,
    body: Range<usize>,
}

impl Arm {
    /// `None` unless these tokens have one of the accepted forms.
    pub fn parse(source: &Source, tokens: Range<usize>) -> Option<Self> {
        static FORMS: LazyLock<[Vec<Regex>; 2]> =
            LazyLock::new(|| [SWITCH_ARMS, MATCH_ARMS].map(compile));
        let [switch_arms, match_arms] = &*FORMS;
        let family = source.syntax.family;
        let forms = if family == Family::Rust { match_arms } else { switch_arms };

        // Only then can another arm follow it.
        if family == Family::Rust && !source.follows(tokens.end, &[",", "}"]) {
            return None;
        }

        let pieces = match ArmMacro::named_at(source, tokens.start) {
            Some(called) => called.expand(source, tokens.clone())?,
            None => tokens.clone().map(|at| piece(source, at).into()).collect(),
        };
        let outline = outline(pieces);
        let parts = forms.iter().find_map(|form| form.captures(&outline))?;
        let key = match parts["key"].parse() {
            Ok(number) => Key::Number(number),
            // Elsewhere a constant may not exist, and in Rust it would then match everything.
            Err(_) if family != Family::C => return None,
            Err(_) => Key::Macro(spellings::find_official(&parts["key"])?.status),
        };
        Some(Self { tokens, key, result: parts["result"].into() })
    }

    pub fn code(&self) -> i64 {
        match self.key {
            Key::Number(number) => number,
            Key::Macro(status) => status.raw().into(),
        }
    }
}

impl<'a> ArmMacro<'a> {
    /// The macro that has this token's name, if the file defines it exactly once.
    pub fn named_at(source: &'a Source, at: usize) -> Option<Self> {
        let define = source.only_define_of(source.spelling(at))?;
        let opener = define + 2;
        let body = source.after(opener)..source.end_of_define(define);
        let first = body.clone().find(|&at| !source.is(at, &["\\"]))?;
        let parameters =
            (opener + 1..body.start).step_by(2).map(|at| source.spelling(at)).collect();
        let is_arm = source.is(opener, &["("]) && source.is(first, &["case"]);
        is_arm.then_some(Self { parameters, body })
    }

    /// What the preprocessor makes of a call whose arguments are single tokens.
    fn expand(&self, source: &Source, call: Range<usize>) -> Option<Vec<String>> {
        let (opener, end) = (call.start + 1, source.after(call.start + 1));
        let arguments: Vec<_> = (opener + 1..end).step_by(2).collect();
        let is_separated = arguments.iter().all(|at| source.is(at + 1, &[",", ")"]));
        if !source.is(opener, &["("]) || !is_separated || arguments.len() != self.parameters.len() {
            return None;
        }

        let mut pieces: Vec<String> = Vec::new();
        let mut hashes = 0;
        for at in self.body.clone().filter(|&at| !source.is(at, &["\\"])) {
            if source.is(at, &["#"]) {
                hashes += 1;
                continue;
            }
            let parameter = self.parameters.iter().position(|it| *it == source.spelling(at));
            let text = piece(source, parameter.map_or(at, |index| arguments[index]));
            match std::mem::take(&mut hashes) {
                0 => pieces.push(text.into()),
                1 => pieces.push("\"".into()),
                _ => pieces.last_mut()?.push_str(text),
            }
        }
        pieces.extend((end..call.end).map(|at| piece(source, at).into()));
        Some(pieces)
    }
}

fn compile(forms: &[&str]) -> Vec<Regex> {
    let text = format!("(?:{})", TEXTS.join("|"));
    let pattern = |form: &&str| {
        let form = form.replace("KEY", KEY).replace("PLACE", PLACE).replace("TEXT", &text);
        Regex::new(&format!("^{form}$")).expect("the patterns are valid")
    };
    forms.iter().map(pattern).collect()
}

fn piece(source: &Source, at: usize) -> &str {
    if source.class(at) == Class::String { "\"" } else { source.spelling(at) }
}

fn outline(mut pieces: Vec<String>) -> String {
    // Any other brace than that of the arm's body may fill an array of a fixed size.
    pieces.dedup_by(|piece, before| piece == "{" && [":", "->", "=>"].contains(&&**before));
    pieces.retain(|piece| piece != "}" && piece != ";");
    // C joins adjacent strings.
    pieces.dedup_by(|one, other| one == "\"" && other == "\"");
    pieces.join(" ")
}
