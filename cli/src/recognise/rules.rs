//! The evidence for and against a candidate. Its score is the sum of the rules that apply.

use clnames::{Status, api::Function};

use super::{
    candidate::{Candidate, Form, Place},
    line::{Line, Token},
    vocabulary::Tag,
};
use crate::{catalog::Code, text::program::is_in_file_name};

/// The least score of a possible error.
pub const POSSIBLE: i32 = 10;
/// The least score of an error.
pub const ERROR: i32 = 20;

/// A name, a weight, and when the rule applies.
pub type Rule = (&'static str, i32, fn(&Clue) -> bool);

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // How it is written.
    ("full name",                12, |it| it.form == Form::FullName),
    ("two everyday words",       -6, |it| it.is_two_words()),
    ("no code",                  -5, |it| it.form == Form::NoCode),
    ("code that nobody defines", -12, |it| matches!(it.candidate.code, Some(Code::Unknown(_)))),
    ("code of an extension",      5, |it| it.number().is_some_and(|value| value <= -1000)),
    ("code of a named library",   8, |it| it.is_of_named_source()),

    // Where it stands.
    ("after a label",            10, |it| it.is_placed(Place::Labelled)),
    ("set apart",                 6, |it| it.is_placed(Place::SetApart)),
    ("last in the line",          3, |it| it.is_placed(Place::Last)),
    ("inside a sentence",       -14, |it| it.is_placed(Place::Loose) && !it.is_pasted),
    ("value or argument",       -32, |it| it.is_value()),
    ("failure in the line",       4, |it| it.line_has(Tag::Failure)),
    ("no sign of a failure",     -5, |it| it.is_unlabelled() && !it.line_has(Tag::Failure) && !it.is_pasted),

    // Whether it is OpenCL's.
    ("function in the line",     16, |it| it.link == Link::Function),
    ("function just above",      12, |it| it.link == Link::FunctionAbove),
    ("OpenCL in the line",       11, |it| it.link == Link::Mention),
    ("OpenCL earlier in the log", 8, |it| it.link == Link::Earlier && !it.is_pasted),
    ("pasted by the user",       10, |it| it.link >= Link::Earlier && it.is_pasted),
    ("function can return it",    4, |it| it.is_listed_for_function()),
    ("binding's call and name",  16, |it| it.of_binding.is_some() && it.form == Form::Words),
    ("term of OpenCL",           10, |it| it.rests_on_term()),
    ("object of OpenCL",          3, |it| it.has_object()),

    // Whether it is something else.
    ("foreign subject",         -14, |it| it.has_foreign_subject()),
    ("foreign line",            -14, |it| it.link >= Link::Earlier && it.line_has(Tag::Foreign)),
    ("rare code, no OpenCL near",-8, |it| it.link >= Link::Earlier && it.is_rare() && !it.is_of_named_source()),
    ("everybody's code",         -8, |it| it.is_everybodys_code()),
    ("system error",            -24, |it| it.is_errno()),
    ("error of OpenCV",         -48, |it| it.is_error_of_opencv()),
    ("status of a build",       -48, |it| it.is_build_status()),
    ("count or answer",         -24, |it| it.is_count_or_answer()),
    ("has not happened",        -24, |it| it.is_hypothetical()),
    ("remark about a name",     -24, |it| it.is_remarked_on()),
    ("call that succeeded",     -32, |it| it.has_succeeded()),
    ("source code",             -40, |it| it.line.is_source_code),
    ("file name",               -40, |it| is_in_file_name(it.first().gap, it.first().rest)),
];

/// The strongest sign that a line is about OpenCL.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Link {
    Function,
    FunctionAbove,
    Mention,
    Earlier,
    None,
}

/// A candidate, with all that the rules may ask about it.
pub struct Clue<'a> {
    pub candidate: &'a Candidate,
    pub form: Form,
    pub line: &'a Line<'a>,
    /// The function that would have returned it.
    pub function: Option<Function>,
    /// If there is none, a function that the line names without its `cl`.
    pub of_binding: Option<Function>,
    pub link: Link,
    pub is_pasted: bool,
}

impl Clue<'_> {
    fn first(&self) -> &Token<'_> {
        &self.line.tokens[self.candidate.tokens.start]
    }

    /// The few tokens before the candidate, nearest first.
    fn before(&self) -> impl Iterator<Item = &Token<'_>> {
        self.line.tokens[..self.candidate.tokens.start].iter().rev().take(4)
    }

    fn next(&self) -> Option<&Token<'_>> {
        self.line.tokens.get(self.candidate.tokens.end)
    }

    fn number(&self) -> Option<i128> {
        self.candidate.code.filter(|_| self.form == Form::Number).map(Code::value)
    }

    /// A full name needs no help from its place, and a failure without a code has none.
    fn is_placed(&self, place: Place) -> bool {
        self.candidate.place == place && matches!(self.form, Form::Number | Form::Words)
    }

    fn is_unlabelled(&self) -> bool {
        self.is_placed(Place::SetApart) || self.is_placed(Place::Last)
    }

    fn line_has(&self, tag: Tag) -> bool {
        self.line.tags.has(tag)
    }

    fn is_two_words(&self) -> bool {
        self.form == Form::Words
            && self.candidate.code.is_some_and(|it| it.name().matches('_').count() <= 2)
    }

    /// A term is enough for a code. A failure without one needs a device as well, and the last word
    /// of a term such as "launch kernel" is not one.
    fn has_object(&self) -> bool {
        let is_device = |it: &Token| it.tags.has(Tag::Device) && !it.ending.has(Tag::Term);
        match self.form {
            Form::NoCode => self.line.tokens.iter().any(is_device),
            _ => self.line_has(Tag::Object) && !self.rests_on_term(),
        }
    }

    fn rests_on_term(&self) -> bool {
        self.link >= Link::Earlier && self.line_has(Tag::Term)
    }

    fn is_of_named_source(&self) -> bool {
        self.candidate.code.is_some_and(|code| self.line.names_source_of(code))
    }

    fn is_listed_for_function(&self) -> bool {
        self.candidate.code.zip(self.function).is_some_and(|(code, it)| code.is_listed_for(it))
    }

    fn is_value(&self) -> bool {
        let is_name = self.form == Form::FullName && !self.line_has(Tag::Failure);
        self.is_placed(Place::Value) || is_name && self.candidate.place == Place::Value
    }

    /// As in `cudaMalloc failed with -2`, `exit code -11` and `-6 (UR_RESULT_ERROR_…)`.
    fn has_foreign_subject(&self) -> bool {
        let is_subject =
            |token: &&Token| token.tags.has(Tag::Foreign) || token.tags.has(Tag::OpenCl);
        let explanation = self.next().filter(|next| next.gap.contains(['(', '[']));
        let subject = explanation.into_iter().chain(self.before()).find(is_subject);
        self.form != Form::FullName && subject.is_some_and(|token| token.tags.has(Tag::Foreign))
    }

    /// As in `-5 (Input/output error)`, or the `-1 EBADF` of a system call.
    fn is_errno(&self) -> bool {
        let Some(value) = self.number() else { return false };
        let errno = self.next().and_then(|next| next.errno);
        errno.is_some_and(|errno| value.abs() == errno || value == -1)
    }

    /// OpenCV writes its own errors, some of which have OpenCL's values, as `(-5:Bad argument)`,
    /// `error: (-5)` or `Unknown error code -6`. Only the first form is OpenCV's alone.
    fn is_error_of_opencv(&self) -> bool {
        let gap = self.first().gap;
        let has_text = gap.ends_with("(-") && self.next().is_some_and(|next| next.gap == ":");
        let follows = |words: &[&str]| {
            self.before().take(words.len()).map(|it| it.text).eq(words.iter().rev().copied())
        };
        let has_label = gap == ": (-" && follows(&["error"])
            || gap == " -" && follows(&["Unknown", "error", "code"]);
        (has_text || has_label && self.line.sources.contains(&"OpenCV"))
            && !matches!(self.candidate.code, Some(Code::Other(_)))
    }

    /// A failed build has the status `CL_BUILD_ERROR`, which is -2. Some programs and drivers even
    /// print it under the name of the error with that value.
    fn is_build_status(&self) -> bool {
        let builds = |it: Function| {
            matches!(it.name(), "clBuildProgram" | "clCompileProgram" | "clLinkProgram")
        };
        self.candidate.code == Some(Code::Khronos(Status::DeviceNotAvailable))
            && self.function.map_or(self.line_has(Tag::Build), builds)
    }

    /// Any function may return -1 or -2, so these need OpenCL or a device close by.
    fn is_everybodys_code(&self) -> bool {
        let is_close = |token: &Token| token.tags.has(Tag::OpenCl) || token.tags.has(Tag::Device);
        matches!(self.number(), Some(-2..=2))
            && self.link >= Link::Mention
            && !self.before().any(is_close)
    }

    /// A small number that OpenCL seldom returns, or one that no driver is known to.
    fn is_rare(&self) -> bool {
        matches!(self.number(), Some(-29..=-12 | -10..=-7 | -3..=-1))
            || self.number().is_some() && !self.candidate.code.is_some_and(Code::is_from_drivers)
    }

    /// A size or a count, or the answer to a query where a trace would print a status.
    fn is_count_or_answer(&self) -> bool {
        let is_query = self.function.is_some_and(|function| function.name().ends_with("Info"));
        let is_presented = self.is_placed(Place::Labelled) || self.is_of_named_source();
        self.number().is_some_and(|value| value >= -1 && !self.first().gap.ends_with('-'))
            && (!is_presented || is_query && !self.line_has(Tag::Failure))
    }

    /// As in `expected CL_INVALID_VALUE`, `err == CL_INVALID_VALUE` and `CL_INVALID_VALUE = -30`,
    /// but not in `expected CL_SUCCESS, got -5`.
    fn is_hypothetical(&self) -> bool {
        let mut before =
            self.before().take_while(|it| !it.tags.has(Tag::OpenCl) && it.text != "0").peekable();
        matches!(self.first().gap.trim(), "==" | "!=") && before.peek().is_some()
            || self.form == Form::FullName && self.first().rest.trim_start().starts_with('=')
            || before.any(|token| token.ending.has(Tag::Hypothetical))
    }

    /// As in `'CL_INVALID_VALUE' undeclared` and `error: undefined symbol clFinish`.
    fn is_remarked_on(&self) -> bool {
        let is_quoted = self.first().gap.ends_with(['\'', '`', '‘']);
        self.line_has(Tag::Remark) && (is_quoted || self.form == Form::NoCode)
    }

    /// As in `clSetUserEventStatus(event, status=-5) = CL_SUCCESS`, and `OpenCL error: 0`.
    fn has_succeeded(&self) -> bool {
        let Some(last) = self.line.tokens.last() else { return false };
        let is_zero = last.text == "0" && self.line.is_labelled(self.line.tokens.len() - 1);
        let is_in_call = self.first().owner.is_some() && !self.line_has(Tag::Failure);
        (is_zero || last.ending.has(Tag::Success) && !last.gap.contains("=="))
            && (is_in_call || self.form == Form::NoCode)
    }
}
