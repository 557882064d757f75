//! Look-ups: what a number, a name or a pasted log line means.

mod answer;
mod beta;
mod extension;
mod pasted;
mod print;
mod typed;

use anyhow::Result;

pub use self::pasted::is_unquoted_line;
use self::{answer::Answer, typed::ReadAs};
use crate::{catalog::Advice, commands::Outcome, output::Output, text::argument};

#[derive(clap::Args)]
#[group(id = "lookup")]
pub struct Arguments {
    /// What to explain, such as -30, 0xFFFFFFE2, invalid_value, clCreateBuffer or a line of a log
    #[arg(value_name = "NUMBER|NAME|LINE", required = true, value_parser = argument::query())]
    pub queries: Vec<String>,

    /// Read each number as this type (see `clnames list types`), or as the answer to this query
    #[arg(long = "as", value_name = "TYPE|QUERY")]
    read_as: Option<ReadAs>,

    /// Print every name that has the value, even if a status code comes first
    #[arg(long)]
    all: bool,
}

impl Arguments {
    pub fn is_empty(&self) -> bool {
        self.queries.is_empty() && self.read_as.is_none() && !self.all
    }
}

pub fn run(out: &mut Output, arguments: &Arguments) -> Result<Outcome> {
    let queries = &arguments.queries;
    let mut answers: Vec<_> = match arguments.read_as {
        Some(read_as) => queries.iter().map(|query| read_as.answer(query).to(query)).collect(),
        None => answer_all(queries),
    };
    for answer in &mut answers {
        answer.advice = answer.status().map(|status| Advice::new(status, answer.function));
        if let [entry] = &answer.matches[..] {
            answer.notes.extend(beta::reassigned_value(entry));
        }
    }
    if out.json {
        out.document("results", &answers)?;
    } else {
        print::answers(out, &answers, arguments.all)?;
    }
    Ok(Outcome::success_if(answers.iter().all(|answer| answer.known || answer.is_cause_of_known)))
}

fn answer_all(queries: &[String]) -> Vec<Answer> {
    if is_unquoted_line(queries) {
        return pasted::answers(&queries.join(" "));
    }
    apply_function(queries.iter().flat_map(|query| answers(query)).collect())
}

/// The answers to one query. Only a pasted text with several errors has more than one.
fn answers(query: &str) -> Vec<Answer> {
    match Answer::exact(query) {
        Some(answer) => vec![answer.to(query)],
        None => pasted::answers(query),
    }
}

/// If the queries are one function and some errors, as in `-30 clCreateBuffer`, explains each
/// error in that function in place of the function itself.
fn apply_function(mut answers: Vec<Answer>) -> Vec<Answer> {
    let functions: Vec<_> = answers.iter().filter_map(Answer::lone_function).collect();
    let lacks_function = |answer: &Answer| answer.is_error() && answer.function.is_none();
    let [function] = functions[..] else { return answers };
    if answers.iter().any(lacks_function) {
        answers.retain(|answer| answer.lone_function().is_none());
        for answer in answers.iter_mut().filter(|answer| lacks_function(answer)) {
            answer.explain_in(function);
        }
    }
    answers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_line_needs_no_quotes() {
        let errors = |queries: Vec<String>| {
            let error =
                |it: Answer| (it.status(), it.others.first().map(|it| it.name), it.function);
            Vec::from_iter(answer_all(&queries).into_iter().map(error))
        };
        let rows = include_str!("../../recognise/cases/lines.tsv").lines();
        for row in rows.filter(|row| row.starts_with("log") || row.starts_with("paste")) {
            let line = row.splitn(5, '\t').last().unwrap();
            let words = line.split_whitespace().map(String::from).collect();
            assert_eq!(errors(words), errors(vec![line.into()]), "{line}");
        }
    }
}
