//! A finding, as the reports print it.

use std::io::{self, Write};

use clnames::api::Function;
use serde::Serialize;

use crate::{
    catalog::{self, Code, Explanation},
    output::{Fact, NAME, Output},
    recognise::{Finding, Grade},
};

/// A finding in the JSON forms.
#[derive(Serialize)]
pub struct Row<'a> {
    file: &'a str,
    line: u64,
    value: Option<i128>,
    name: Option<&'static str>,
    source: Option<&'static str>,
    function: Option<&'static str>,
}

impl<'a> Row<'a> {
    pub fn new(file: &'a str, line: u64, &Finding { code, function, .. }: &Finding) -> Self {
        let source = code.and_then(Code::source);
        let name = source.and(code).map(Code::name);
        Self {
            file,
            line,
            value: code.map(Code::value),
            name,
            source,
            function: function.map(|it| it.name()),
        }
    }
}

/// Prints a finding below its line. One with a known code or message is explained the first time.
pub fn annotate(out: &mut Output, finding: &Finding, needs_advice: bool) -> io::Result<()> {
    let heading = out.paint(NAME, heading(finding));
    let mark = if finding.grade == Grade::Error { '^' } else { '?' };
    if finding.code.and_then(Code::source).is_none() && finding.message.is_none() {
        writeln!(out, "  {mark} {heading}")
    } else if needs_advice {
        writeln!(out, "  {mark} {heading}")?;
        out.facts(4, &facts(finding))
    } else {
        writeln!(out, "  {mark} {heading}, explained above")
    }
}

/// Such as `CL_OUT_OF_RESOURCES (-5) from clFinish`, or `possibly CL_INVALID_KERNEL_NAME (-46)`.
pub fn heading(&Finding { grade, code, function, message, .. }: &Finding) -> String {
    let subject = match (code, message, function) {
        (Some(code), ..) => Explanation { code, function }.to_string(),
        (None, Some(message), _) => message.title.into(),
        (None, None, Some(function)) => format!("a failure of {function}, with no known code"),
        (None, None, None) => "an OpenCL failure, with no known code".into(),
    };
    if grade == Grade::Possible { format!("possibly {subject}") } else { subject }
}

/// All that there is to say about a finding.
pub fn facts(&Finding { code, function, message, header, .. }: &Finding) -> Vec<Fact> {
    match (code, message) {
        (Some(code), _) => code_facts(code, function),
        (None, Some(message)) => message.facts(header),
        (None, None) => {
            let reference = function.and_then(Function::reference_url);
            Vec::from_iter(reference.map(|url| ("see", url.to_string())))
        }
    }
}

fn code_facts(code: Code, function: Option<Function>) -> Vec<Fact> {
    let explanation = Explanation { code, function };
    let mut facts = explanation.facts();
    facts.push(("note", explanation.caveat().unwrap_or_default()));

    // The line may not show whose code it is, so mention the other meanings of the number.
    let value = code.value();
    let khronos = catalog::status(value).map(Code::Khronos);
    for meaning in khronos.into_iter().chain(Code::others(value)) {
        let owner =
            if let Code::Other(other) = meaning { other.source.name } else { "OpenCL itself" };
        if meaning != code {
            facts.push(("also", format!("In {owner}, {value} is {}.", meaning.name())));
        }
    }
    facts
}
