//! Table tests of the decisions, on a few lines of C and with no libclang.

mod names;
mod placement;
mod queries;
mod raw;
mod registry;
mod retired;

use super::{Context, decide, retired::records, rust_names};
use crate::{
    data::{CuratedData, registry::Registry, retired::Retired},
    error::Result,
    model::{Entry, Model, Release, Repr},
    read::{
        Content, ParsedHeaders,
        bindings::Declared,
        libclang::Token,
        opencl::{Api, Integer, outline::outline},
    },
    upstream::{HeaderLayout, Repository},
};

/// The typedefs that every test has, each with the type that it stands for.
const TYPEDEFS: &str = "cl_int i32, cl_uint u32, cl_ulong u64, cl_bitfield cl_ulong, \
    cl_build_status cl_int, cl_device_info cl_uint, cl_filter_mode cl_uint, \
    cl_sampler_info cl_uint, cl_semaphore_type_khr cl_uint, cl_mem_flags cl_bitfield, \
    cl_svm_mem_flags cl_bitfield";

/// A checkout in memory.
#[derive(Default)]
struct Project {
    curated: CuratedData,
    registry: Option<Registry>,
    retired: Retired,
}

impl Project {
    fn with_exceptions(exceptions: &str) -> Self {
        let mut project = Self::default();
        project.edit_exceptions(exceptions);
        project
    }

    fn edit_exceptions(&mut self, exceptions: &str) {
        self.curated.exceptions = toml::from_str(exceptions).unwrap();
    }

    fn decide(&self, headers: &str, pinned: &[Repository]) -> Result<Model> {
        let Self { curated, registry, retired } = self;
        decide(
            &[parsed(headers)],
            Context { curated, registry: registry.as_ref(), retired, pinned },
        )
    }

    /// The model of headers that are not the pinned ones.
    fn preview(&self, headers: &str) -> Model {
        self.decide(headers, &[]).unwrap()
    }

    fn regen(&self, headers: &str) -> Model {
        self.decide(headers, &Repository::ALL).unwrap()
    }

    fn bump(&mut self, old: &str, new: &str, tag: &str) -> Model {
        let old = self.regen(old);
        self.retired = records(&old, |_| Some(release(tag)));
        let mut new = self.regen(new);
        self.retired = records(&new, |_| None);
        new.notes.extend(rust_names::changes(&old, &new));
        new
    }
}

fn release(tag: &str) -> Release {
    tag.to_owned().try_into().unwrap()
}

/// Reads `cl.h` and, after a line `---`, `cl_ext.h`. A value is one number, and a typedef one line.
fn parsed(headers: &str) -> ParsedHeaders {
    let mut api = Api::default();
    let mut typedefs: Vec<_> = TYPEDEFS.split(", ").filter_map(|it| it.split_once(' ')).collect();
    for line in headers.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["typedef", base, name] => typedefs.push((name.trim_end_matches(';'), base)),
            ["#define", name, value, ..] => {
                let hex = value.strip_prefix("0x").map(|digits| i128::from_str_radix(digits, 16));
                let value = hex.unwrap_or(value.parse()).unwrap();
                api.values.insert(name.into(), Integer { value, repr: Repr::of_literal(value) });
            }
            ["cl_int", call] => drop(api.declarations.functions.insert(call.replace("();", ""))),
            _ => {}
        }
    }
    for (name, base) in typedefs {
        api.declarations.typedefs.insert(name.into(), Declared::Named(base.into()));
    }
    for (file, text) in ["CL/cl.h", "CL/cl_ext.h"].into_iter().zip(headers.split("---\n")) {
        api.outlines.push((file.into(), outline(text, &tokens(text), |_| true)));
    }
    let content = Content::OpenCl(api);
    ParsedHeaders {
        layout: HeaderLayout::OPENCL,
        release: release("v1"),
        content,
        notes: Vec::new(),
    }
}

/// Splits C into comments, words and single signs, which is all that these tests use.
fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(offset) = text[start..].find(|c: char| !c.is_whitespace()) {
        start += offset;
        let rest = &text[start..];
        let is_comment = rest.starts_with("/*");
        let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let length = if is_comment { rest.find("*/").unwrap() + 2 } else { word.max(1) };
        tokens.push(Token {
            text: rest[..length].into(),
            is_comment,
            line: 0,
            span: start..start + length,
        });
        start += length;
    }
    tokens
}

#[track_caller]
fn entry<'a>(model: &'a Model, name: &str) -> &'a Entry {
    let mut entries = model.families.iter().flat_map(|family| &family.entries);
    entries.find(|entry| entry.name == name).expect(name)
}

/// The values of a type, as `Printed = Alias ~ Former`. A deprecated name ends in `!`.
#[track_caller]
fn values(model: &Model, ty: &str) -> Vec<String> {
    let show = |member: &crate::model::Member| {
        format!("{}{}", member.rust_name, if member.entry.is_retired() { "!" } else { "" })
    };
    let ty = model.families.iter().find_map(|family| family.type_named(ty)).expect(ty);
    let lines = ty.values.iter().map(|value| {
        let mut line = show(&value.canonical);
        line.extend(value.aliases.iter().map(|alias| format!(" = {}", show(alias))));
        line.extend(value.former.iter().map(|former| format!(" ~ {}", show(former))));
        line
    });
    lines.collect()
}

fn notes(model: &Model) -> Vec<&str> {
    model.notes.iter().map(|note| note.text.as_str()).collect()
}
