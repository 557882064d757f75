//! `explain()`: the advice on every error, alone and in every function.

#![cfg(feature = "functions")]

use std::collections::{BTreeSet, HashSet};

use clnames::{Error, Explanation, Status, api, check_call, foreign};

/// One explanation for each distinct advice, in the function that has the longest name.
fn distinct_explanations() -> Vec<Explanation> {
    let mut names = Vec::from_iter(api::functions().iter().map(api::Function::name));
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    let statuses = Status::ALL.iter().map(|status| status.raw());
    let mut all = Vec::new();
    for code in statuses.chain(foreign::codes().iter().map(|code| code.value)) {
        let Ok(error) = Error::try_from(code) else { continue };
        let calls = names.iter().map(|name| error.during(name).explain());
        let mut seen = HashSet::new();
        all.extend(calls.chain([error.explain()]).filter(|&it| seen.insert(parts(it))));
    }
    all
}

/// The meaning, each cause, and the thing to try.
fn parts(explanation: Explanation) -> Vec<&'static str> {
    let meaning = explanation.meaning().into_iter();
    meaning.chain(explanation.causes()).chain(explanation.suggestion()).collect()
}

/// Each run of five words that is in more than one of `parts`.
fn repeated_phrases(parts: &[&str]) -> BTreeSet<String> {
    let (mut seen, mut repeated) = (HashSet::new(), BTreeSet::new());
    for part in parts {
        let lower = part.to_lowercase().replace(['.', ',', ';', ':'], "");
        let words: Vec<_> = lower.split(' ').collect();
        let runs: HashSet<_> = words.windows(5).map(|run| run.join(" ")).collect();
        repeated.extend(runs.into_iter().filter(|run| !seen.insert(run.clone())));
    }
    repeated
}

#[test]
fn every_explanation_is_short_and_complete_and_does_not_repeat_itself() {
    for explanation in distinct_explanations() {
        let text = explanation.to_string();
        // The first line is the usual message, which is never broken. A terminal may need two rows.
        let mut lines = text.lines();
        let message_rows = lines.next().unwrap().len().div_ceil(80);
        assert!(lines.clone().all(|line| line.len() <= 80), "{text}");
        assert!(message_rows + lines.count() <= 16, "{text}");

        assert_eq!(repeated_phrases(&parts(explanation)), BTreeSet::new());
        if explanation.causes().next().is_some() {
            let meaning = explanation.meaning().unwrap();
            assert!(meaning.ends_with('.') && meaning.len() <= 80, "{text}");
            assert!(explanation.suggestion().is_some(), "{text}");
        }
    }
}

#[test]
fn the_text_is_the_usual_message_and_then_every_part() {
    let call = check_call("clEnqueueNDRangeKernel", -54).unwrap_err();
    for (message, explanation) in
        [(call.to_string(), call.explain()), (call.error().to_string(), call.error().explain())]
    {
        let text = explanation.to_string();
        assert_eq!(text.lines().next(), Some(&*message));
        let unwrapped = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(parts(explanation).iter().all(|part| unwrapped.contains(part)), "{text}");
        assert_eq!(text.matches(" - ").count(), explanation.causes().count(), "{text}");

        let boxed: Box<dyn std::error::Error + Send + Sync> = explanation.into();
        assert_eq!(format!("{boxed:?}"), text);
    }
}

#[test]
fn a_function_has_its_own_causes_or_else_those_of_the_code() {
    let error = Error::from_raw(-30);
    let own = error.during("clCreateBuffer");
    assert_ne!(parts(own.explain()), parts(error.explain()));
    assert!(own.explain().causes().eq(own.causes()));

    for name in ["clFinish", "upload_mesh"] {
        assert_eq!(error.during(name).causes(), None);
        assert_eq!(parts(error.during(name).explain()), parts(error.explain()));
    }
}

#[test]
fn without_causes_the_whole_description_says_what_to_check() {
    let error = Error::try_from(Status::InvalidPipeSize).unwrap();
    assert_eq!(parts(error.explain()), [error.description().unwrap()]);
}

#[test]
fn an_unknown_code_gets_no_advice() {
    let call = check_call("clFinish", -7777).unwrap_err();
    assert_eq!((call.causes(), call.explain().to_string()), (None, call.to_string()));
}

#[test]
fn a_foreign_code_is_named_unless_a_status_is_likelier() {
    for (function, code, name) in [
        ("clGetPlatformIDs", -2000, "DLOPEN_RUNTIME_LOAD_FAILED"),
        ("multiply", -1024, "CLBlastNotImplemented"),
        ("clblasSgemm", -1024, "clblasNotImplemented"),
        ("multiply", -1011, "CL_INVALID_DX9_MEDIA_SURFACE_KHR"),
        ("CLBlastSgemm", -1011, "CLBlastInsufficientMemoryA"),
        ("clblasSgemm", -5, "CL_OUT_OF_RESOURCES"),
    ] {
        let explanation = check_call(function, code).unwrap_err().explain();
        let text = explanation.to_string();
        assert!(explanation.to_string().lines().next().unwrap().contains(name), "{explanation}");
        assert!(text.starts_with(&format!("{function} failed: {name} ({code})\n")), "{text}");
        assert!(foreign::by_value(code).all(|it| text.contains(it.name)), "{text}");
        if let Some(code) = explanation.foreign() {
            assert_eq!(parts(explanation), [code.description]);
        }
    }
}

#[test]
fn each_foreign_code_has_a_public_source_and_a_name_and_value_of_its_own() {
    let (mut names, mut values) = (HashSet::new(), HashSet::new());
    for foreign::Code { source, name, value, .. } in foreign::codes() {
        assert!(source.references[0].starts_with("https://"), "{name}");
        assert!(names.insert(name.to_lowercase()) && values.insert((source.name, value)), "{name}");
    }
}

/// Their general causes are a sample from many functions, so they fit none of them.
#[test]
fn the_two_vaguest_errors_have_causes_of_their_own_in_every_function() {
    for function in api::functions() {
        for status in [Status::InvalidValue, Status::InvalidOperation] {
            let is_listed = function.errors().contains(&status);
            assert!(!is_listed || function.causes(status).is_some(), "{function} {status}");
        }
    }
}
