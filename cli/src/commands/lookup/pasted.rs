//! Answers for a query that is not a number or a name: a pasted log line, or a misspelt name.

use std::collections::HashSet;

use clnames::{Status, api, cl};

use super::{answer::Answer, extension};
use crate::{
    catalog::{self, Code, others},
    recognise::{self, Finding, Grade, Reader},
    text::number,
};

/// With this many words that are neither numbers nor names, the arguments are not a list of
/// queries with a typing mistake in it.
const MIN_STRAY_WORDS: usize = 3;

/// Whether the arguments are the words of one line that was pasted without quotes, and not a list
/// of separate queries.
pub fn is_unquoted_line(arguments: &[String]) -> bool {
    if arguments.len() < 2 {
        return false;
    }
    let is_query = |word: &&String| Answer::exact(word).is_some() || !findings(word).is_empty();
    let (queries, stray_words): (Vec<_>, Vec<_>) = arguments.iter().partition(is_query);
    if stray_words.is_empty() {
        return false;
    }
    let line = arguments.join(" ");
    let has_log_word = stray_words.iter().any(|word| recognise::is_log_word(number::bare(word)));
    let has_many = stray_words.len() >= MIN_STRAY_WORDS;
    let has_function = recognise::first_function(&line).is_some();
    if findings(&line).iter().all(|finding| finding.code.is_none() && finding.message.is_none()) {
        return has_many && (has_log_word || has_function);
    }

    let is_plain_error = |query: &&String| Answer::exact(query).is_some_and(|it| it.is_error());
    let is_list_with_mistakes = !has_log_word
        && !has_function
        && !has_many
        && stray_words.iter().all(|word| is_one_word(word))
        && queries.iter().any(is_plain_error);
    !is_list_with_mistakes
}

fn is_one_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// The distinct errors in a text of one or more lines, or else its possible errors. A known
/// message is kept beside errors, since it may be their cause.
fn findings(text: &str) -> Vec<Finding> {
    // The user chose a single line for its error. But several lines are a piece of a log, and a
    // single word is a misspelt name unless another project spells it so, as `CLFFT_INVALID_VALUE`.
    let is_word = is_one_word(number::bare(text));
    if is_word && number::bare(text).to_uppercase().starts_with("CL_") {
        return Vec::new();
    }
    let read = |reader: Reader| reader.read_all(text.as_bytes());
    let is_error = |finding: &Finding| finding.grade == Grade::Error;
    let mut all = if is_word || text.contains('\n') { read(Reader::for_log()) } else { Vec::new() };
    if !is_word && !all.iter().any(is_error) {
        all = read(Reader::for_pasted_text());
    }
    let has_error = all.iter().any(is_error);
    let is_kept = |it: &Finding| is_error(it) || it.is_cause() || !has_error && !is_word;
    let mut seen = HashSet::new();
    all.retain(|finding| is_kept(finding) && seen.insert(*finding));
    all
}

/// An answer for each error in `text`, or else one that says why there is none.
pub fn answers(text: &str) -> Vec<Answer> {
    let findings = findings(text);
    let mut answers: Vec<_> =
        findings.iter().filter_map(|finding| explain(finding, text)).collect();
    let has_known_error = answers.iter().any(|answer| answer.known);
    for answer in &mut answers {
        answer.is_cause_of_known = has_known_error && answer.message.is_some();
    }
    if answers.is_empty() {
        let verdict = match findings[..] {
            [] => "No OpenCL error was found in this text.",
            _ => "This text reports a failure, but gives no OpenCL error code.",
        };
        answers.push(without_error(text, verdict));
    }
    answers.into_iter().map(|answer| answer.to(text)).collect()
}

fn explain(
    &Finding { grade, code, function, message, header }: &Finding,
    text: &str,
) -> Option<Answer> {
    let Some(code) = code else {
        return message.is_some().then(|| Answer { message, header, ..Answer::default() });
    };
    let mut answer = Answer { message, ..Answer::number(code.value()) };
    answer.keep_only_status();
    answer.source = code.source();
    answer.others.sort_by_key(|other| Some(other.source) != code.source());
    if let Some(function) = function {
        answer.explain_in(function);
    }
    let shows_opencl = recognise::mentions_opencl(text) || is_one_word(number::bare(text));
    if matches!(code, Code::Khronos(_)) && !shows_opencl && message.is_none() {
        let caveat = "The text does not mention OpenCL, so the error may be one of another API.";
        answer.notes.push(caveat.into());
    } else if grade == Grade::Possible && answer.source.is_some() {
        answer.notes.push("This is a guess: the text does not clearly give this code.".into());
    }
    Some(answer)
}

fn without_error(text: &str, verdict: &str) -> Answer {
    if let Some(function) = recognise::first_function(text) {
        return Answer { notes: vec![verdict.into()], ..Answer::function(function) };
    }

    let name = number::bare(text);
    let note = match catalog::find_type(name) {
        Ok(ty) => format!("It is a type: try `clnames list {ty}`."),
        Err(_) if name.contains(char::is_whitespace) => {
            format!("{verdict} If you know which number is the error code, pass it on its own.")
        }
        Err(_) => "It is neither a number of up to 64 bits nor a name from the Khronos headers. \
                   Try `clnames search` with a part of it."
            .into(),
    };
    let types = catalog::debuginfo_types().map(|ty| ty.info).chain([Status::type_info()]);
    let members = types.flat_map(|info| info.members()).map(|member| member.name());
    let extensions = extension::names();
    let constants = cl::constants().iter().map(cl::Constant::name);
    let constants = constants.chain(others::all().map(|other| other.name));
    let functions = api::functions().iter().map(api::Function::name);
    Answer::unknown(note).suggest(name, members.chain(constants).chain(functions).chain(extensions))
}
