//! Finds the OpenCL errors in text, for `clnames log` and for pasted lines.
//!
//! A [`line`] is split into tokens and tagged from the [`vocabulary`]. Each [`candidate`] in it
//! gets a score from the [`rules`], and the score gives its grade. A line may also have a known
//! [`message`], or a compiler's [`diagnostic`]. In a log, the [`filter`] first skips the lines that
//! cannot matter.

mod candidate;
mod diagnostic;
mod filter;
mod function;
mod line;
mod message;
mod rules;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::{
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
};

use clnames::{Status, api::Function};

pub use self::diagnostic::is_compiler_error;
use self::{
    candidate::{Candidate, Form},
    diagnostic::{BuildLog, KernelError},
    filter::Filter,
    function::CallAbove,
    line::{Line, Token},
    rules::{Clue, ERROR, Link, POSSIBLE, RULES, Rule},
    vocabulary::Tag,
};
use crate::{
    catalog::{
        self, Code,
        messages::{self, Message},
    },
    text::{lines, markup::plain_text},
};

/// The longest line that is read, in bytes.
pub const MAX_LINE_BYTES: usize = 64 * 1024;
/// How far back the line above is looked for, in bytes.
pub const ABOVE_BYTES: usize = 1024;
/// The memory for the states of each search. With less, varied text makes a search forget states
/// and build them again.
const SEARCH_CACHE_BYTES: usize = 8 << 20;

const FAILED_BUILDS: [Status; 3] =
    [Status::BuildProgramFailure, Status::CompileProgramFailure, Status::LinkProgramFailure];
const FAILED_INSTALLATIONS: [Status; 2] = [Status::DeviceNotFound, Status::PlatformNotFoundKhr];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    Error,
    /// It looks like an error, but nothing shows that it is OpenCL's, or its code is unknown.
    Possible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finding {
    pub grade: Grade,
    /// `None` for a failure that gives no code.
    pub code: Option<Code>,
    pub function: Option<Function>,
    /// The known message that a possible error was recognised by.
    pub message: Option<&'static Message>,
    /// If that message is about an undeclared name, the header that defines the name.
    pub header: Option<&'static str>,
}

impl Finding {
    const POSSIBLE: Self =
        Self { grade: Grade::Possible, code: None, function: None, message: None, header: None };

    /// Whether it is a known message that does not stand for a code, and so may be an error's cause.
    pub fn is_cause(&self) -> bool {
        self.message.is_some() && self.code.is_none()
    }

    pub fn is_failed_build(&self) -> bool {
        self.is_any_of(&FAILED_BUILDS)
    }

    /// Whether it says so little that a known message in its line may say why.
    fn is_vague(&self) -> bool {
        self.is_failed_build() || self.is_any_of(&FAILED_INSTALLATIONS)
    }

    fn is_any_of(&self, statuses: &[Status]) -> bool {
        matches!(self.code, Some(Code::Khronos(status)) if statuses.contains(&status))
    }
}

/// A candidate that the rules have judged.
struct Scored {
    finding: Finding,
    form: Form,
    score: i32,
    /// Whether the line gives a code, and somebody is known to define it.
    has_known_code: bool,
}

/// Reads the lines of one log, in order.
#[derive(Debug)]
pub struct Reader {
    has_met_opencl: bool,
    /// Whether the user chose the text because they think that it has an OpenCL error.
    is_pasted: bool,
    build_log: BuildLog,
    rules: &'static [Rule],
}

impl Reader {
    pub fn for_log() -> Self {
        Self { has_met_opencl: false, is_pasted: false, build_log: BuildLog::NotSeen, rules: RULES }
    }

    pub fn for_pasted_text() -> Self {
        Self { is_pasted: true, ..Self::for_log() }
    }

    /// The findings of all the lines of a short text.
    pub fn read_all(mut self, text: &[u8]) -> Vec<Finding> {
        let mut start = 0;
        let read = |line: &[u8]| {
            let above = &text[..start];
            start += line.len() + 1;
            self.read(&plain_text(line), above)
        };
        text.split(|byte| b"\r\n".contains(byte)).flat_map(read).collect()
    }

    /// Selects every line that this reader would now report or learn from, and few others.
    pub(crate) fn filter(&self) -> &'static Filter {
        if self.has_met_opencl { &filter::SUSPECTS } else { &filter::SUSPECTS_AND_MENTIONS }
    }

    /// The findings of a line without markup. `above` is the text before it.
    pub fn read(&mut self, text: &str, above: &[u8]) -> Vec<Finding> {
        let (kernel_error, mut findings) = if self.is_timestamped(text, above) {
            (None, self.findings_in(text, above))
        } else {
            let kernel_error = self.build_log.read(text);
            self.has_met_opencl |= kernel_error.is_some();
            (kernel_error, self.findings_beside_warnings(text, above))
        };

        if kernel_error.is_some() {
            // A kernel does not include the headers of the host program.
            let is_for_kernel = |message: &Message| message.name != messages::UNDECLARED_NAME;
            findings.retain(|it| it.grade == Grade::Error || it.message.is_some_and(is_for_kernel));
        } else if findings.iter().any(Finding::is_failed_build) {
            self.build_log = BuildLog::Started;
        }
        if kernel_error == Some(KernelError::First) && !findings.iter().any(Finding::is_cause) {
            let message = messages::all().iter().find(|it| it.name == messages::KERNEL_ERROR);
            findings.push(Finding { message, ..Finding::POSSIBLE });
        }
        findings
    }

    /// Whether `9:41:22: ` is a time. It is a file, a line and a column only in the log of a failed
    /// build, and in a line that gives no code.
    fn is_timestamped(&mut self, text: &str, above: &[u8]) -> bool {
        diagnostic::has_time_as_place(text)
            && (self.build_log == BuildLog::NotSeen
                || self.findings_in(text, above).iter().any(|it| it.code.is_some()))
    }

    /// A compiler's warning is no failure. But a program's own warning may name a place too, so a
    /// sure error in one still counts.
    fn findings_beside_warnings(&mut self, text: &str, above: &[u8]) -> Vec<Finding> {
        let kept = diagnostic::without_warnings(text);
        let mut findings = self.findings_in(&kept, above);
        if kept.len() < text.len() {
            let mut errors = self.findings_in(&diagnostic::without_quoted_names(text), above);
            errors.retain(|it| it.grade == Grade::Error && !findings.contains(it));
            findings.extend(errors);
        }
        findings
    }

    /// The errors in a line and their cause, or else its known message, or else its likeliest
    /// possible error.
    fn findings_in(&mut self, text: &str, above: &[u8]) -> Vec<Finding> {
        let line = Line::new(text);
        let scored = self.score(&line, above);
        self.has_met_opencl |= line.tags.has(Tag::OpenCl);

        let mut errors = distinct_errors(&scored);
        if errors.iter().any(Finding::is_vague) {
            errors.extend(self.message_in(&line, text).filter(Finding::is_cause));
        }
        if !errors.is_empty() {
            return errors;
        }
        let guess = scored.iter().min_by_key(|it| {
            (it.form == Form::NoCode, it.finding.code.is_none(), -it.score, it.form)
        });
        let has_code = guess.is_some_and(|it| it.has_known_code);
        // The status of a message is only what it usually stands for, so a written code comes first.
        let message = self.message_in(&line, text).filter(|it| it.is_cause() || !has_code);
        Vec::from_iter(message.or(guess.map(|it| it.finding)))
    }

    fn message_in(&self, line: &Line, text: &str) -> Option<Finding> {
        // No message is a single word, so the look-up of a misspelt name is spared the search.
        if line.is_source_code || line.tokens.len() < 2 {
            return None;
        }
        let message = message::find(text, self.has_met_opencl || self.is_pasted)?;
        let code = message.status.map(Code::Khronos);
        let mut functions = line.functions.iter().map(|&(_, function)| function);
        let function = code.and_then(|code| functions.find(|&it| code.is_listed_for(it)));
        let name = line.quoted_opencl_name().filter(|_| message.name == messages::UNDECLARED_NAME);
        let header = name.and_then(catalog::header_of);
        Some(Finding { code, function, message: Some(message), header, ..Finding::POSSIBLE })
    }

    /// The candidates that are at least possible errors.
    fn score(&self, line: &Line, above: &[u8]) -> Vec<Scored> {
        let has_function = !line.functions.is_empty();
        let call_above = LazyCell::new(|| CallAbove::new(lines::last(above, ABOVE_BYTES)));

        let (is_pasted, mut scored) = (self.is_pasted, Vec::new());
        for candidate @ &Candidate { code, form, .. } in &candidate::find(line) {
            let function = match code {
                _ if has_function => function::in_line(line, candidate),
                Some(code) if form != Form::NoCode => {
                    call_above.as_ref().and_then(|call| call.function_for(code))
                }
                _ => None,
            };
            let link = match function {
                Some(_) if has_function => Link::Function,
                Some(_) => Link::FunctionAbove,
                None if line.tags.has(Tag::OpenCl) => Link::Mention,
                None if self.has_met_opencl => Link::Earlier,
                None => Link::None,
            };
            let of_binding =
                function.is_none().then(|| function::of_binding(line, candidate)).flatten();
            let clue = Clue { candidate, form, line, function, of_binding, link, is_pasted };
            let score = self.rules.iter().filter(|rule| rule.2(&clue)).map(|rule| rule.1).sum();
            let has_known_code = form != Form::NoCode && code.and_then(Code::source).is_some();
            let grade =
                if has_known_code && score >= ERROR { Grade::Error } else { Grade::Possible };
            if score >= POSSIBLE {
                let function = function.or(of_binding);
                let finding = Finding { grade, code, function, ..Finding::POSSIBLE };
                scored.push(Scored { finding, form, score, has_known_code });
            }
        }
        scored
    }
}

/// Each function's errors in their most reliable form, since a line often gives one error in two.
fn distinct_errors(scored: &[Scored]) -> Vec<Finding> {
    let is_wrapper = |finding: &Finding| finding.code.is_some_and(Code::is_wrapper);
    let mut all = Vec::from_iter(scored.iter().filter(|it| it.finding.grade == Grade::Error));
    all.sort_by_key(|it| (is_wrapper(&it.finding), it.form));

    let (mut errors, mut best_forms, mut seen) = (Vec::new(), BTreeMap::new(), BTreeSet::new());
    for &Scored { finding, form, .. } in all {
        let function = finding.function.map(|it| it.name());
        let best_form = *best_forms.entry(function).or_insert(form);
        let is_covered = form > best_form || is_wrapper(&finding) && !errors.is_empty();
        if !is_covered && seen.insert((function, finding.code.map(Code::name))) {
            errors.push(finding);
        }
    }
    errors
}

/// The first API function that a text names.
pub fn first_function(text: &str) -> Option<Function> {
    Line::new(&plain_text(text.as_bytes())).functions.first().map(|&(_, function)| function)
}

/// Whether a text names OpenCL or one of its terms.
pub fn mentions_opencl(text: &str) -> bool {
    let text = plain_text(text.as_bytes());
    let line = Line::new(&text);
    let is_sign = |token: &Token| token.tags.has(Tag::OpenCl) || token.tags.has(Tag::Term);
    line.tokens.iter().any(is_sign)
}

/// Whether an argument of the command shows that the arguments are the words of a log line.
pub fn is_log_word(word: &str) -> bool {
    let line = Line::new(word);
    !line.sources.is_empty() || line.tags.has(Tag::Label) || word.eq_ignore_ascii_case("opencl")
}
