//! `debuginfo locate`, which says where in the source an instruction comes from.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use anyhow::{Result, ensure};
use clnames::spirv::{Context, Frame, Location, Place, Site};
use serde::Serialize;

use super::{Locate, file, places};
use crate::{
    commands::Outcome,
    output::{Escaped, Output, excerpt, say},
};

/// What is known about one place. The fields are the keys of the JSON.
#[derive(Serialize)]
struct Answer<'a> {
    place: String,
    instruction: Option<usize>,
    offset: Option<usize>,
    /// The name of the variable, function or type, if the first frame is its declaration.
    declares: Option<String>,
    frames: Vec<Row<'a>>,
    /// Why there are no frames, or why some are missing.
    error: Option<String>,
}

#[derive(Serialize)]
struct Row<'a> {
    function: Option<Cow<'a, str>>,
    file: Option<Cow<'a, str>>,
    line: Option<u32>,
    column: Option<u32>,
    text: Option<String>,
}

impl<'a> Row<'a> {
    fn new(frame: Frame<'a>) -> Self {
        let Location { file, line, column, text, .. } = frame.location;
        Self { function: frame.function, file, line, column, text: text.map(excerpt) }
    }
}

pub fn run(out: &mut Output, options: &Locate) -> Result<Outcome> {
    let file = file::read(&options.file)?;
    let context = file.context()?;
    let places = places::read(options)?;
    ensure!(!places.is_empty(), "no place was given; {}", places::EXPECTED);

    let has_lines = context.sites().any(|site| site.location().is_some());
    let answers = places.iter().map(|&place| answer(&context, place, has_lines));
    let (mut kept, mut is_complete) = (Vec::new(), true);
    for answer in answers {
        if !out.json {
            write_frames(out, &answer, places.len() > 1)?;
        }
        if let Some(error) = &answer.error {
            out.flush()?;
            say("error", format_args!("{}: {}: {error}", file.name, answer.place));
            is_complete = false;
        }
        kept.extend(out.json.then_some(answer));
    }
    if out.json {
        write_json(out, &kept)?;
    }
    Ok(Outcome::success_if(is_complete))
}

fn answer<'a>(context: &'a Context, place: Place, has_lines: bool) -> Answer<'a> {
    let site = context.locate(place);
    let frames = site.map(|site| site.frames()).unwrap_or_default();
    let is_located = frames.iter().any(|frame| frame.location.line.is_some());
    let error = match site {
        None => Some(why_not_found(context, place)),
        Some(site) if !is_located => Some(why_not_located(&site, has_lines)),
        Some(site) => site.broken_chain().map(|_| "its outer callers cannot be followed".into()),
    };
    let declaration = site.and_then(|site| site.declaration()).filter(|_| is_located);
    Answer {
        place: match place {
            Place::Id(id) => format!("%{id}"),
            Place::Instruction(number) => format!("instruction {number}"),
            Place::Offset(offset) => format!("word {offset}"),
        },
        instruction: site.map(|site| site.number()),
        offset: site.map(|site| site.offset()),
        declares: declaration.and_then(|entry| entry.string("Name")).map(String::from),
        frames: frames.into_iter().filter(|_| is_located).map(Row::new).collect(),
        error,
    }
}

fn why_not_found(context: &Context, place: Place) -> String {
    match place {
        Place::Id(id) if context.resolver().is_defined(id).is_none() => {
            "clnames does not know the instruction that may define this id; use --instruction"
        }
        Place::Id(_) => "nothing in the module defines this id",
        Place::Instruction(_) => "the module has no such instruction; they count from 1",
        Place::Offset(_) => "no instruction has this word; an offset counts words, not bytes",
    }
    .into()
}

fn why_not_located(site: &Site, has_lines: bool) -> String {
    let place = site.function_name().map(|name| format!("; it is in the function {name}"));
    let advice = (!has_lines).then(|| format!("; {}", file::HOW_TO_COMPILE));
    let (place, advice) = (place.unwrap_or_default(), advice.unwrap_or_default());
    format!("the module records no source line for it{place}{advice}")
}

fn write_frames(out: &mut Output, answer: &Answer, names_place: bool) -> io::Result<()> {
    for (depth, row) in answer.frames.iter().enumerate() {
        let function = row.function.as_deref();
        let mut line = match (depth, answer.declares.as_deref(), function) {
            (1.., _, _) => format!("  inlined into {}", function.unwrap_or("??")),
            (0, Some(name), Some(function)) if name != function => {
                format!("{name}, declared in {function}")
            }
            (0, Some(name), _) => format!("{name}, declared"),
            (0, None, _) => function.unwrap_or("??").into(),
        };
        if names_place && depth == 0 {
            line = format!("{}: {line}", answer.place);
        }
        writeln!(out, "{}", Escaped(line + &describe(row)))?;
    }
    Ok(())
}

/// Such as ` at light.slang:15:11    float y = x * x;`.
fn describe(row: &Row) -> String {
    let Some(line) = row.line else { return " at an unknown line".into() };
    let file = row.file.as_deref().unwrap_or("??");
    let column = row.column.map(|column| format!(":{column}")).unwrap_or_default();
    let text = row
        .text
        .as_ref()
        .map(|text| format!("    {}", text.replace('\t', " ")))
        .unwrap_or_default();
    format!(" at {file}:{line}{column}{text}")
}

fn write_json(out: &mut Output, places: &[Answer]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Body<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        frames: Option<&'a [Row<'a>]>,
        places: &'a [Answer<'a>],
    }

    let frames = if let [only] = places { Some(&only.frames[..]) } else { None };
    out.document_of(Body { frames, places })
}
