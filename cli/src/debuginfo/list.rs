//! `debuginfo list`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use clnames::spirv::{ExtInst, Module, Operand, Resolved, Resolver, Value};
use serde::Serialize;

use super::deviations::Tally;
use crate::{
    Outcome,
    output::{Output, SCHEMA, say},
};

const MAX_MODULE_BYTES: u64 = 1 << 30;

pub fn run(out: &mut Output, file: &Path, resolve: bool, strict: bool) -> Result<Outcome> {
    let name = if file == Path::new("-") { "stdin".into() } else { file.display().to_string() };
    let bytes = read(file).with_context(|| format!("cannot read {name}"))?;
    let module = Module::parse(&bytes).with_context(|| name.clone())?;
    let resolver = resolve.then(|| module.resolver());

    if out.json {
        write!(out, "{{\"schema\": {SCHEMA}, \"instructions\": [")?;
    }
    let (mut tally, mut is_first) = (Tally::default(), true);
    for line in module.debug_instructions() {
        match &resolver {
            // One at a time, so that memory stays near the module's size.
            _ if out.json => {
                out.write_all(if is_first { b"\n" } else { b",\n" })?;
                out.json_text(&serde_json::to_string(&Row::new(&line, resolver.as_ref()))?)?;
            }
            Some(resolver) => write_resolved(out, &line, resolver)?,
            None => writeln!(out, "{line}")?,
        }
        line.deviations().for_each(|deviation| tally.add(&line.instruction(), deviation));
        is_first = false;
    }
    if out.json {
        writeln!(out, "\n]}}")?;
    } else if is_first {
        say("note", format_args!("{name} has no debug instructions; was it compiled with -g?"));
    }
    out.flush()?;
    Ok(tally.report(&format!("{name}: "), strict))
}

fn read(file: &Path) -> Result<Vec<u8>> {
    let too_large = "it is larger than the limit of 1 GiB";
    let (source, size): (Box<dyn Read>, _) = if file == Path::new("-") {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let file = File::open(file)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    ensure!(size <= MAX_MODULE_BYTES, too_large);

    // An endless stream of something else is refused by its first bytes.
    let mut source = source.take(MAX_MODULE_BYTES + 1);
    let mut bytes = Vec::with_capacity(size as usize);
    source.by_ref().take(64).read_to_end(&mut bytes)?;
    if Module::parse(&bytes).is_err_and(|error| error.offset() == 0) {
        return Ok(bytes);
    }
    source.read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_MODULE_BYTES, too_large);
    Ok(bytes)
}

fn resolved<'a>(operand: Operand, resolver: &Resolver<'a>) -> Option<Resolved<'a>> {
    let Value::Id(id) = operand.value() else { return None };
    resolver.resolve(id)
}

/// For people, not for the assembler: every value that has a name shows it.
fn write_resolved(out: &mut Output, line: &ExtInst, resolver: &Resolver) -> io::Result<()> {
    let instruction = line.instruction();
    write!(
        out,
        "%{} = {} %{} %{} ",
        line.result_id(),
        line.opcode_name(),
        line.result_type(),
        line.set_id()
    )?;
    match instruction.name() {
        Some(name) => write!(out, "{name}")?,
        None => write!(out, "!{}", instruction.number())?,
    }
    for operand in instruction.operands() {
        match (resolved(operand, resolver), operand.value()) {
            // `Debug` quotes the text, and escapes what could steer a terminal.
            (Some(Resolved::String(text)), _) => write!(out, " {text:?}")?,
            (Some(Resolved::Integer(number)), _) => write!(out, " {number}")?,
            (_, Value::Id(id)) => write!(out, " %{id}")?,
            (_, Value::Literal(number)) => write!(out, " {number}")?,
            (_, Value::Named(ty, word)) if ty.is_known(word.into()) => {
                write!(out, " {}", ty.display(word.into()))?
            }
            _ => write!(out, " !{}", operand.word())?,
        }
    }
    writeln!(out)
}

/// An instruction in the JSON form.
#[derive(Serialize)]
struct Row {
    offset: usize,
    id: u32,
    set: &'static str,
    number: u32,
    name: Option<&'static str>,
    text: String,
    operands: Vec<Cell>,
    deviations: Vec<String>,
}

#[derive(Serialize)]
struct Cell {
    name: Option<&'static str>,
    word: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    string: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    integer: Option<i128>,
}

impl Row {
    fn new(line: &ExtInst, resolver: Option<&Resolver>) -> Self {
        let instruction = line.instruction();
        let cell = |operand: Operand| {
            let (string, integer) = match resolver.and_then(|resolver| resolved(operand, resolver))
            {
                Some(Resolved::String(text)) => (Some(text.into_owned()), None),
                Some(Resolved::Integer(number)) => (None, Some(number)),
                _ => (None, None),
            };
            Cell {
                name: operand.spec().map(|spec| spec.name()),
                word: operand.word(),
                string,
                integer,
            }
        };
        Self {
            offset: line.offset(),
            id: line.result_id(),
            set: instruction.set().name(),
            number: instruction.number(),
            name: instruction.name(),
            text: line.to_string(),
            operands: instruction.operands().map(cell).collect(),
            deviations: line.deviations().map(|deviation| deviation.to_string()).collect(),
        }
    }
}
