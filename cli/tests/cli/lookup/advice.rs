//! What a look-up says about the causes of an error.

use clnames::{
    Status,
    api::{self, Function},
    check,
};
use conformance::Run;
use serde_json::json;

use super::results;
use crate::clnames;

#[test]
fn an_error_with_a_function_gives_its_causes_there() {
    let causes = Function::by_name("clCreateBuffer").unwrap().causes(Status::InvalidValue).unwrap();
    let expected = clnames(&["-30", "clCreateBuffer"]).run().exits(0);
    let expected = expected.says(&["CL_INVALID_VALUE", causes, "clCreateBuffer.html"]).stdout;
    for arguments in [
        &["clcreatebuffer", "invalid_value"][..],
        &["clCreateBuffer(): error -30"],
        &["--> clCreateBuffer", "-DN=4", "failed:", "-30"],
        &["\u{1b}[31mclCreateBuffer\u{1b}[m: \u{1b}[1m-30\r\n"],
    ] {
        assert_eq!(clnames(arguments).ok(), expected, "{arguments:?}");
    }

    let both = results(&["-30", "-61", "clCreateBuffer"]);
    assert_eq!(both.iter().map(|it| &it["function"]).collect::<Vec<_>>(), ["clCreateBuffer"; 2]);
    assert_eq!(both[0]["causes"], causes);
    let alone = &results(&["-30"])[0];
    assert_eq!(
        json!([alone.get("function").unwrap(), alone.get("causes").unwrap()]),
        json!([null, null])
    );
}

#[test]
fn an_error_that_the_function_should_not_return_is_still_explained() {
    let general = check(-11).unwrap_err().explain();
    let advice = [general.meaning().unwrap(), general.suggestion().unwrap(), "does not list"];
    clnames(&["-11", "clFinish"]).run().exits(0).says(&advice);
}

#[test]
fn a_missing_list_of_errors_is_not_blamed_on_the_specification() {
    let function = api::functions().iter().find(|it| it.errors().is_empty()).unwrap().name();
    let printed = clnames(&["-5", function]).ok();
    assert!(printed.contains(&format!("clnames has no list of errors for {function}.")));
    assert!(!printed.contains("specification"), "{printed}");
}

#[cfg(unix)]
mod on_a_terminal {
    use std::{cmp::Reverse, collections::HashSet};

    use super::*;
    use crate::terminal::on_terminal;

    /// Asserts that `text` has `count` explanations, and that each fills at most 16 rows of 80
    /// columns. Everything counts: the heading, notes, and both rows of a long URL.
    fn assert_each_fits(text: &str, count: usize, starts: fn(&[&str]) -> bool) {
        let lines: Vec<_> = text.lines().collect();
        let mut bounds: Vec<_> = (0..lines.len()).filter(|&it| starts(&lines[it..])).collect();
        assert_eq!(bounds.len(), count);
        bounds.push(lines.len());
        for bounds in bounds.windows(2) {
            let explanation = lines[bounds[0]..bounds[1]].join("\n");
            let rows = explanation.trim_end().lines().map(|line| line.len().div_ceil(80).max(1));
            assert!(rows.sum::<usize>() <= 16, "{explanation}");
        }
    }

    fn errors() -> impl Iterator<Item = Status> {
        Status::ALL.iter().copied().filter(|status| status.raw() < 0)
    }

    /// Each function with its errors, apart from those for which another function with a longer name
    /// has the same text.
    fn longest_cases() -> Vec<(&'static str, Vec<&'static str>)> {
        let mut functions = api::functions().to_vec();
        functions.sort_by_key(|function| Reverse(function.name().len()));
        let mut seen = HashSet::new();
        let cases = functions.into_iter().map(|function| {
            let url = function.reference_url().map(|url| url.to_string().len() > 140);
            let list = |status| (function.errors().is_empty(), function.errors().contains(&status));
            let to_try = |status: Status| {
                check(status.raw()).unwrap_err().during(function.name()).explain().suggestion()
            };
            let is_new =
                |&it: &Status| seen.insert((it, function.causes(it), to_try(it), list(it), url));
            (function.name(), Vec::from_iter(errors().filter(is_new).map(Status::name)))
        });
        cases.filter(|(_, errors)| !errors.is_empty()).collect()
    }

    #[test]
    fn the_advice_is_that_of_the_library() {
        let explanation = check(-54).unwrap_err().during("clEnqueueNDRangeKernel").explain();
        let text = explanation.to_string();
        let printed = on_terminal(80, &["-54", "clEnqueueNDRangeKernel"]);
        assert!(printed.contains(text.split_once('\n').unwrap().1), "{printed}");
    }

    #[test]
    fn every_explanation_fits_in_16_lines_in_a_look_up_and_in_a_log() {
        let starts = |lines: &[&str]| lines.get(1).is_some_and(|it| it.starts_with("  value"));
        let alone = Vec::from_iter(errors().map(Status::name));
        assert_each_fits(&on_terminal(80, &alone), alone.len(), starts);

        let mut lines = Vec::from_iter(alone.iter().map(|it| format!("OpenCL failed: {it}\n")));
        for (function, errors) in longest_cases() {
            lines.extend(errors.iter().map(|error| format!("{function} failed: {error}\n")));
            let printed = on_terminal(80, &[&errors[..], &[function]].concat());
            assert_each_fits(&printed, errors.len(), starts);
        }

        let log = tempfile::NamedTempFile::new().unwrap();
        conformance::write(&log, lines.concat());
        let printed = on_terminal(80, &["log", log.path().to_str().unwrap()]);
        let notes: Vec<_> = printed.lines().filter(|line| line.starts_with(' ')).collect();
        assert_each_fits(&notes.join("\n"), lines.len(), |lines| lines[0].starts_with("  ^ "));
    }
}

#[test]
fn json_has_the_advice_that_the_text_shows() {
    let advice = &results(&["-61", "clCreateBuffer"])[0]["advice"];
    let parts =
        advice["causes"].as_array().unwrap().iter().chain([&advice["meaning"], &advice["try"]]);
    let parts: Vec<_> = parts.map(|part| part.as_str().unwrap()).collect();
    assert!(parts.len() > 2);
    // In a pipe, no part is broken across lines.
    clnames(&["-61", "clCreateBuffer"]).run().says(&parts);
}
