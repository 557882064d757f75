//! Has the C compiler compute each macro, as the value of a variable that bindgen then reads.
//!
//! bindgen's own reading of macros drops those with a cast, and ignores C's types: it takes
//! `(0xFF << 24)` as positive.

use std::collections::BTreeMap;

use super::{
    ALL_HEADERS,
    outline::{Macro, Part, Spelling},
};
use crate::{
    error::{Error, Result},
    model::{Note, NoteKind},
    read::{
        bindings::{self, Constant, Declarations},
        include_folder::IncludeFolder,
    },
    text::is_identifier,
};

const PROBES: &str = "probes.h";
const BITS: &str = "clnames_bits_";
const NEGATIVE: &str = "clnames_negative_";
const LINES_PER_PROBE: usize = 3;

/// The value of each integer macro, and the declarations that bindgen found in the same run.
pub(super) fn evaluate(
    folder: &IncludeFolder,
    outlines: &[(String, Vec<Part>)],
    notes: &mut Vec<Note>,
) -> Result<(BTreeMap<String, i128>, Declarations)> {
    let left_out = |(file, item): (&str, &Macro), cause: &str| {
        let (line, name) = (item.line, &item.declaration.name);
        Note::new(NoteKind::LeftOut, format!("{file}:{line}: {name} is left out: {cause}"))
    };

    let mut macros = Vec::new();
    for (file, parts) in outlines {
        for part in parts {
            let Part::Macro(item) = part else { continue };
            if !is_identifier(&item.declaration.name) {
                notes.push(left_out((file, item), "its name is not plain ASCII"));
            } else if item.spelling == Spelling::Unbalanced {
                // Its probe would make clang reject the probes after it too.
                notes.push(left_out((file, item), "its brackets do not match"));
            } else {
                macros.push((file.as_str(), item));
            }
        }
    }

    // One parse normally finds every macro that is no integer, and the next confirms it.
    loop {
        let errors = folder.parse(PROBES, &probes(&macros))?.errors();
        let Some((position, message)) = errors.first() else { break };
        let mut rejected = BTreeMap::new();
        for (position, message) in &errors {
            let probe = (position.line as usize).saturating_sub(2) / LINES_PER_PROBE;
            if probe < macros.len() {
                rejected.entry(probe).or_insert(message);
            }
        }
        if rejected.is_empty() {
            return Err(Error::bug(&position.file, message));
        }
        for (removed, (probe, message)) in rejected.into_iter().enumerate() {
            let cause = format!("it is no integer ({message})");
            let note = left_out(macros.remove(probe - removed), &cause);
            notes.push(note.advise("if it should be, extend headers/shims"));
        }
    }

    let bindings = bindings::generate(folder, PROBES, &["cl_", BITS, NEGATIVE])?;
    Ok((values(&bindings.constants), bindings.declarations))
}

fn probes(macros: &[(&str, &Macro)]) -> String {
    let mut source = format!("#include <{ALL_HEADERS}>\n");
    for name in macros.iter().map(|(_, item)| &item.declaration.name) {
        // `#ifdef` skips what a header undefines again, and `| 0` refuses all but integers.
        source += &format!(
            "#ifdef {name}\n\
             static const long long {BITS}{name} = ({name}) | 0, {NEGATIVE}{name} = ({name}) < 0;\n\
             #endif\n"
        );
    }
    source
}

fn values(constants: &[Constant]) -> BTreeMap<String, i128> {
    let probed: BTreeMap<_, _> = constants.iter().map(|it| (it.name.as_str(), it.value)).collect();
    let mut values = BTreeMap::new();
    for (probe, &bits) in &probed {
        if let Some(name) = probe.strip_prefix(BITS) {
            let is_negative = probed.get(format!("{NEGATIVE}{name}").as_str()) == Some(&1);
            values.insert(name.to_owned(), if is_negative { bits } else { (bits as u64).into() });
        }
    }
    values
}
