//! What only the inside can show: that every rule and pattern matters, and that the filter hides nothing.

use super::{rules::RULES, *};
use crate::catalog::spellings;

/// The text of each labelled case.
fn cases() -> Vec<String> {
    let tables = [
        include_str!("cases/blocks.tsv"),
        include_str!("cases/lines.tsv"),
        include_str!("cases/messages.tsv"),
    ];
    let rows = tables.into_iter().flat_map(str::lines).filter(|row| !row.starts_with('#'));
    rows.filter_map(|row| row.rsplit('\t').next()).map(|text| text.replace(r"\n", "\n")).collect()
}

#[test]
fn every_rule_decides_some_case() {
    let cases = cases();
    let read = |rules, text: &String| {
        let readers = [Reader::for_log(), Reader::for_pasted_text()];
        readers.map(|reader| Reader { rules, ..reader }.read_all(text.as_bytes()))
    };
    let usual: Vec<_> = cases.iter().map(|text| read(RULES, text)).collect();
    let is_idle = |name: &&str| {
        let others = &*Vec::from_iter(RULES.iter().copied().filter(|rule| rule.0 != *name)).leak();
        cases.iter().zip(&usual).all(|(text, usual)| read(others, text) == *usual)
    };
    assert_eq!(Vec::from_iter(RULES.iter().map(|rule| rule.0).filter(is_idle)), [""; 0]);
}

#[test]
fn each_case_of_a_message_has_that_message_and_no_other() {
    for row in include_str!("cases/messages.tsv").lines().filter(|row| !row.starts_with('#')) {
        let (name, text) = row.split_once('\t').unwrap();
        let findings = Reader::for_log().read_all(text.replace(r"\n", "\n").as_bytes());
        let found = String::from_iter(findings.iter().filter_map(|it| Some(it.message?.name)));
        assert_eq!(found, name, "{text}");
    }
}

#[test]
fn every_pattern_of_a_message_matches_some_case() {
    let cases = cases();
    for (pattern, _) in message::patterns() {
        let regex = regex::bytes::Regex::new(&format!("(?i-u){}", pattern.regex)).unwrap();
        assert!(cases.iter().any(|text| regex.is_match(text.as_bytes())), "{}", pattern.regex);
    }
}

#[test]
fn the_filter_passes_every_case_and_every_written_out_name() {
    let is_passed = |text: &str| filter::SUSPECTS.find(text.as_bytes(), 0).is_some();
    for line in cases().iter().flat_map(|text| text.lines()) {
        let mut reader = Reader { has_met_opencl: true, ..Reader::for_log() };
        let findings = reader.read(&plain_text(line.as_bytes()), b"");
        let matters = !findings.is_empty() || reader.build_log != BuildLog::NotSeen;
        assert!(is_passed(line) || !matters, "{line}");
    }
    for known in spellings::all().iter().filter(|known| known.status != Status::Success) {
        let mut name = known.letters.clone();
        assert!(is_passed(&name), "{name}");
        for (word, short) in spellings::ABBREVIATIONS {
            name = name.replace(short, word);
            assert!(is_passed(&name), "{name}");
        }
    }
}

#[test]
fn the_filter_passes_every_line_that_matters() {
    let cases = cases();
    let words: Vec<_> = cases.iter().flat_map(|text| text.split_whitespace()).collect();
    let joints =
        [" ", " ", "", "=", " = ", ": ", "(", ") ", "_", "-", ", ", "\x1b[0m ", r"\n", "\u{2212}"];
    let codes = ["-5", "-1001", "999", "4097", "0xFFFFFFE2", "status", "clFinish", "clFFT", "id"];
    let mut random = fastrand::Rng::with_seed(1);
    let (mut reported, mut skipped) = (0, 0);
    for _ in 0..5000 {
        let mut line = String::new();
        for _ in 0..random.usize(1..6) {
            let choices = if random.bool() { &words[..] } else { &codes };
            line += choices[random.usize(..choices.len())];
            line += joints[random.usize(..joints.len())];
        }
        let mut reader = Reader { has_met_opencl: random.bool(), ..Reader::for_log() };
        let before = (reader.has_met_opencl, reader.build_log);
        let is_passed = reader.filter().find(line.as_bytes(), 0).is_some();
        let above: &[u8] = if random.bool() { b"clFinish failed" } else { b"" };
        let findings = reader.read(&plain_text(line.as_bytes()), above);
        let has_learnt = (reader.has_met_opencl, reader.build_log) != before;
        assert!(is_passed || findings.is_empty() && !has_learnt, "{line:?}");
        reported += findings.len();
        skipped += usize::from(!is_passed);
    }
    assert!(reported > 500 && skipped > 500, "{reported} reported, {skipped} skipped");
}
