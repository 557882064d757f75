//! Reads the OpenCL headers: their layout through libclang, values and types through bindgen.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
};

use super::{
    bindings::{self, Bindings},
    libclang::Position,
    outline::{self, BETA_SWITCH, Macro, Part, Spelling},
    stage::Stage,
};
use crate::{
    Headers, Result,
    model::{Note, NoteKind, Repr, Shape},
    text::is_identifier,
    upstream::layout::CORE_HEADER,
};

const VERSION_HEADER: &str = "CL/cl_version.h";
/// These hold switches for the build and limits of C types, not constants of the API.
const LEFT_OUT: [&str; 2] = [VERSION_HEADER, "CL/cl_platform.h"];
/// The order in which `h_extract` reads; the other headers follow by name.
const FIRST: [&str; 3] = [CORE_HEADER, "CL/cl_ext.h", "CL/cl_gl.h"];

/// What the OpenCL headers say.
#[derive(Clone, Debug)]
pub(crate) struct Api {
    /// The layout of all the headers, one after another.
    pub parts: Vec<Part>,
    /// The value of each integer macro.
    pub values: BTreeMap<String, i128>,
    /// The shape of each integer typedef.
    pub typedefs: BTreeMap<String, Typedef>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Typedef {
    pub shape: Shape,
    /// Whether it is a building block, like `cl_uint`, that has no constants of its own.
    pub generic: bool,
}

pub(super) fn read(headers: &Headers, stage: &Stage) -> Result<(Api, Vec<Note>)> {
    let mut files: Vec<&str> = headers.files.keys().map(String::as_str).collect();
    files.sort_by_key(|file| FIRST.iter().position(|first| first == file).unwrap_or(FIRST.len()));

    // Off Windows, the DX9 header uses Direct3D types without including them.
    let mut source = format!(
        "#define CL_TARGET_OPENCL_VERSION {}\n#define {BETA_SWITCH}\n#include <d3d9.h>\n",
        highest_version(headers, stage)?
    );
    source.extend(files.iter().map(|file| format!("#include <{file}>\n")));
    let unit = stage.parse_includes("api.h", &source)?;

    let defined = unit.object_like_macros();
    let (mut parts, mut candidates, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    for file in files.into_iter().filter(|file| !LEFT_OUT.contains(file)) {
        let tokens = stage.tokens(&unit, file)?;
        let is_defined = |line| defined.contains(&Position { file: stage.path(file), line });
        for part in outline::outline(file, &headers.text(file)?, &tokens, is_defined) {
            if let Part::Macro(Macro { name, line, spelling, .. }) = &part {
                if *spelling == Spelling::NoInteger || !seen.insert(name.clone()) {
                    continue;
                }
                candidates.push(Candidate { name: name.clone(), place: format!("{file}:{line}") });
            }
            parts.push(part);
        }
        parts.push(Part::Break);
    }

    let (bindings, notes) = evaluate(stage, candidates)?;
    Ok((Api { parts, values: values(&bindings), typedefs: typedefs(&bindings) }, notes))
}

/// The highest version that the headers know, in the form 300.
fn highest_version(headers: &Headers, stage: &Stage) -> Result<u32> {
    headers.text(VERSION_HEADER)?;
    let unit = stage.parse_includes("version.h", &format!("#include <{VERSION_HEADER}>\n"))?;
    let tokens = stage.tokens(&unit, VERSION_HEADER)?;
    let highest = tokens.iter().filter_map(|token| outline::core_version(&token.text)).max();
    let (major, minor) =
        highest.ok_or_else(|| headers.fault(VERSION_HEADER, "names no OpenCL version"))?;
    Ok(u32::from(major) * 100 + u32::from(minor) * 10)
}

struct Candidate {
    name: String,
    place: String,
}

const PROBES: &str = "probes.h";
const BITS: &str = "clnames_bits_";
const NEGATIVE: &str = "clnames_negative_";
const LINES_PER_PROBE: usize = 3;

/// Has bindgen evaluate each macro as the value of a C variable.
///
/// Its own reading of macros drops those with a cast, and ignores C's types: it takes
/// `(0xFF << 24)` as positive. This way the compiler computes every value, in one pass.
fn evaluate(stage: &Stage, candidates: Vec<Candidate>) -> Result<(Bindings, Vec<Note>)> {
    let left_out = |candidate: &Candidate, cause: &str| {
        let Candidate { name, place } = candidate;
        Note::new(NoteKind::LeftOut, format!("{place}: {name} is left out: {cause}"))
    };
    let (mut candidates, odd): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|candidate| is_identifier(&candidate.name));
    let mut notes: Vec<_> =
        odd.iter().map(|odd| left_out(odd, "its name is not plain ASCII")).collect();

    // Only the first error is trusted: it may be the cause of those after it.
    while let Some((position, message)) = stage.parse(PROBES, &probes(&candidates))?.first_error() {
        let number = (position.line as usize).saturating_sub(2) / LINES_PER_PROBE;
        if number >= candidates.len() {
            return Err(crate::Error::bug(position.file, message));
        }
        let cause = format!("it is no integer ({message}); if it should be, extend headers/shims");
        notes.push(left_out(&candidates.remove(number), &cause));
    }
    Ok((bindings::generate(stage, PROBES, &["cl_", BITS, NEGATIVE])?, notes))
}

fn probes(candidates: &[Candidate]) -> String {
    candidates.iter().fold(
        String::from("#include <api.h>\n"),
        |mut source, Candidate { name, .. }| {
            // `#ifdef` skips what a header undefines again, and `| 0` refuses all but integers.
            let _infallible = writeln!(
                source,
                "#ifdef {name}\nstatic const long long {BITS}{name} = ({name}) | 0, \
             {NEGATIVE}{name} = ({name}) < 0;\n#endif"
            );
            source
        },
    )
}

fn values(bindings: &Bindings) -> BTreeMap<String, i128> {
    let probed = |prefix| {
        let constants = bindings.constants.iter();
        constants
            .filter_map(move |constant| Some((constant.name.strip_prefix(prefix)?, constant.value)))
    };
    let negative: BTreeMap<_, _> = probed(NEGATIVE).collect();
    probed(BITS)
        .map(|(name, bits)| {
            let value = if negative.get(name) == Some(&1) { bits } else { (bits as u64).into() };
            (name.to_owned(), value)
        })
        .collect()
}

fn typedefs(bindings: &Bindings) -> BTreeMap<String, Typedef> {
    let typedef = |name: &String| {
        let chain: Vec<_> = std::iter::successors(Some(name), |&name| bindings.typedefs.get(name))
            .take(bindings.typedefs.len() + 1)
            .map(String::as_str)
            .collect();
        let repr = chain.iter().find_map(|name| repr(name))?;
        let generic = ["cl_bitfield", "cl_properties"].contains(&chain[0])
            || !(chain[1].starts_with("cl_") || matches!(repr, Repr::Isize | Repr::Usize));
        Some(Typedef { shape: Shape { flags: chain.contains(&"cl_bitfield"), repr }, generic })
    };
    let names = bindings.typedefs.keys().filter(|name| name.starts_with("cl_"));
    names.filter_map(|name| Some((name.clone(), typedef(name)?))).collect()
}

fn repr(rust_type: &str) -> Option<Repr> {
    Some(match rust_type {
        "i8" => Repr::I8,
        "u8" => Repr::U8,
        "i16" => Repr::I16,
        "u16" => Repr::U16,
        "i32" | "c_int" => Repr::I32,
        "u32" | "c_uint" => Repr::U32,
        "i64" => Repr::I64,
        "u64" => Repr::U64,
        "isize" => Repr::Isize,
        "usize" => Repr::Usize,
        _ => return None,
    })
}
