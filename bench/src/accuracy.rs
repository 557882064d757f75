//! Measures what `clnames check` finds in the public projects of `bench/projects.tsv`.
//!
//! ```text
//! cargo run --manifest-path bench/Cargo.toml --bin accuracy -- SET FOLDER CLNAMES
//! ```
//!
//! `SET` is `tune`, the projects to work with, or `aside`, those kept for scoring. `FOLDER` holds
//! a checkout of each as `OWNER+NAME`, and `CLNAMES` is the built command. The result is a Markdown
//! table. Each planted mistake that was missed is printed on stderr.
//!
//! A binding's `definitions` are items such as `src/cl.rs:10-40,45-90`, separated by spaces. In
//! those lines, the last number before any comment or string is the value of a Khronos constant.

use std::{env, fs, path::Path, process::Command, sync::LazyLock};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use regex_lite::Regex;
use serde_json::Value;

const PROJECTS: &str = include_str!("../projects.tsv");
const PLANTS_PER_BINDING: usize = 20;

static END_OF_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"//|/\*|\(\*|^\s*\*|;|--|!|# |""#).unwrap());
static LITERAL: LazyLock<Regex> = LazyLock::new(|| {
    let hex = r"(?:0x|#x|16#|\$|z')(?<hex>[0-9a-f]+)";
    Regex::new(&format!(r"(?i){hex}|b'(?<binary>[01]+)|\b(?<decimal>\d+)[ul]*\b")).unwrap()
});

/// One wrong value, for one line of a binding.
struct Plant<'a> {
    file: &'a str,
    line: usize,
    wrong_text: String,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [set, folder, clnames] = &arguments[..] else {
        bail!("give three arguments: tune or aside, the folder of checkouts, and the command");
    };
    ensure!(set == "tune" || set == "aside", "there is no set `{set}`; give tune or aside");

    println!(
        "| Project | Kind | Exit status | Tables right / wrong / unverified | Mistakes | Constants | Plants found |"
    );
    println!("|---|---|---|---|---|---|---|");
    let (mut all_found, mut all_planted) = (0, 0);
    for row in PROJECTS.lines().filter(|row| row.starts_with(set)) {
        let columns: Vec<&str> = row.split('\t').collect();
        let (kind, name, commit) = (columns[1], columns[2], columns[3]);
        let checkout = Path::new(folder).join(name.replace('/', "+"));
        ensure!(
            checkout.is_dir(),
            "{name} is not checked out; run:\n\
             git clone https://github.com/{name} {checkout:?}\n\
             git -C {checkout:?} checkout {commit}"
        );

        let (status, report) = check(clnames, &checkout)?;
        let [right, wrong, unverified] = ["right", "wrong", "unverified"].map(|verdict| {
            of_files(&report, "tables").filter(|table| table["verdict"] == verdict).count()
        });
        let mistakes = of_files(&report, "wrong").count();
        let constants: u64 =
            items(&report["files"]).filter_map(|file| file["constants"].as_u64()).sum();

        let mut score = String::new();
        if let Some(definitions) = columns.get(5) {
            let plants = choose_plants(&checkout, definitions)?;
            let mut found = 0;
            for plant in &plants {
                if is_found(clnames, &checkout, plant, &report)? {
                    found += 1;
                } else {
                    let Plant { file, line, wrong_text } = plant;
                    eprintln!("missed: {name}: {file}:{line}: {}", wrong_text.trim());
                }
            }
            score = format!("{found} of {}", plants.len());
            all_found += found;
            all_planted += plants.len();
        }
        println!(
            "| {name} | {kind} | {status} | {right} / {wrong} / {unverified} | {mistakes} | {constants} | {score} |"
        );
    }
    println!("\nPlants found: {all_found} of {all_planted}");
    Ok(())
}

/// The exit status and the JSON report. The report is null if the command printed none.
fn check(clnames: &str, folder: &Path) -> Result<(i32, Value)> {
    let output = Command::new(clnames).args(["check", "--json"]).arg(folder).output();
    let output = output.with_context(|| format!("cannot run {clnames}"))?;
    let Some(status @ (0 | 1)) = output.status.code() else {
        bail!("the check of {folder:?} broke off: {}", String::from_utf8_lossy(&output.stderr));
    };
    if output.stdout.is_empty() {
        return Ok((status, Value::Null));
    }
    Ok((status, serde_json::from_slice(&output.stdout)?))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The items of the list `key`, from every file of a report.
fn of_files<'a>(report: &'a Value, key: &'a str) -> impl Iterator<Item = &'a Value> {
    items(&report["files"]).flat_map(move |file| items(&file[key]))
}

fn read_lines(path: &Path) -> Result<Vec<String>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
    Ok(String::from_utf8_lossy(&bytes).split_inclusive('\n').map(String::from).collect())
}

/// Draws from all the listed definitions, whether or not the command recognises them.
fn choose_plants<'a>(checkout: &Path, definitions: &'a str) -> Result<Vec<Plant<'a>>> {
    let mut random = Rng::with_seed(1);
    let mut plants = Vec::new();
    for item in definitions.split(' ') {
        let (file, ranges) = item.split_once(':').context("a file is listed without lines")?;
        let lines = read_lines(&checkout.join(file))?;
        for range in ranges.split(',') {
            let (first, last) = range.split_once('-').context("a range has no hyphen")?;
            for line in first.parse()?..=last.parse::<usize>()? {
                let text = lines.get(line - 1).with_context(|| {
                    format!("{file} has no line {line}; is {checkout:?} at the listed commit?")
                })?;
                if let Some(wrong_text) = with_slip(text, &mut random) {
                    plants.push(Plant { file, line, wrong_text });
                }
            }
        }
    }
    random.shuffle(&mut plants);
    plants.truncate(PLANTS_PER_BINDING);
    Ok(plants)
}

/// The line with its last number off by one, in the same notation: `0x102B` may become `0x102C`,
/// and `1 << 3` may become `1 << 2`. A binary number has its bit moved instead.
fn with_slip(text: &str, random: &mut Rng) -> Option<String> {
    let code = END_OF_CODE.split(text).next()?;
    let literal = LITERAL.captures_iter(code).last()?;
    let (digits, radix) = [("hex", 16), ("binary", 2), ("decimal", 10)]
        .into_iter()
        .find_map(|(group, radix)| Some((literal.name(group)?, radix)))?;
    let value = u64::from_str_radix(digits.as_str(), radix).ok()?;
    let goes_down = value >= u32::MAX.into() || (value > 1 && random.bool());
    let neighbour = if goes_down { value - 1 } else { value + 1 };
    let width = digits.len();
    let wrong = match radix {
        16 => format!("{neighbour:0width$X}"),
        2 => format!("{:0width$b}", (value * 2).max(1)),
        _ => neighbour.to_string(),
    };
    Some([&text[..digits.start()], &wrong, &text[digits.end()..]].concat())
}

/// Whether a copy of the file, alone in a folder, has a mistake on the planted line that is not
/// in the report on the untouched project.
fn is_found(clnames: &str, checkout: &Path, plant: &Plant, untouched: &Value) -> Result<bool> {
    let original = checkout.join(plant.file);
    let mut lines = read_lines(&original)?;
    lines[plant.line - 1].clone_from(&plant.wrong_text);
    let folder = tempfile::tempdir()?;
    let name = original.file_name().context("a listed file has no name")?;
    fs::write(folder.path().join(name), lines.concat())?;

    let (_, report) = check(clnames, folder.path())?;
    let is_new = |mistake| !wrong_and_beta(untouched).any(|old| old == mistake);
    Ok(wrong_and_beta(&report).any(|mistake| mistake["line"] == plant.line && is_new(mistake)))
}

fn wrong_and_beta(report: &Value) -> impl Iterator<Item = &Value> {
    of_files(report, "wrong").chain(of_files(report, "beta"))
}
