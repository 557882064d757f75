//! A definition, with the constants that its name may stand for.

use super::{
    definition::Definition,
    vocabulary::{self, Constant, Meaning, Scope},
};
use crate::tables::source::{Source, expression::Width};

/// A name may have this many words of the binding's own before those of the constant.
const MAX_WORDS_OF_PREFIX: usize = 5;

/// A way to name constants: `kDeviceInfoAddressBits` has the prefix `kdeviceinfo`, and then a name
/// in the scope of `cl_device_info`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Convention {
    pub scope: Scope,
    pub prefix: String,
}

impl Convention {
    /// Whether its names are those of the headers, but for letter case and `CL_`.
    pub fn is_plain(&self) -> bool {
        self.scope == Scope::All && ["", "cl"].contains(&&*self.prefix)
    }
}

pub struct Candidate<'a> {
    pub definition: &'a Definition,
    pub readings: Vec<(Convention, Meaning)>,
    /// The letters of each prefix that its name has.
    pub prefixes: Vec<String>,
    /// That of the type which holds its value.
    width: Width,
}

impl<'a> Candidate<'a> {
    /// `heading` is that of its run.
    pub fn new(source: &Source, definition: &'a Definition, heading: &[usize]) -> Self {
        let words = vocabulary::words(&source.content(definition.at));
        let (mut readings, mut prefixes) = (Vec::new(), Vec::new());
        for split in 0..words.len().min(MAX_WORDS_OF_PREFIX + 1) {
            let prefix = words[..split].concat();
            for &meaning in vocabulary::meanings(&words[split..].concat()) {
                readings
                    .push((Convention { scope: meaning.scope, prefix: prefix.clone() }, meaning));
            }
            prefixes.push(prefix);
        }

        let up_to_value = definition.tokens.clone().take_while(|&at| !source.is(at, &["=", ":="]));
        let width = match source.is_in_enum(definition.at) {
            true => Width::of_enum(source, heading),
            false => {
                Width::of_type(source, source.before_on_line(definition.at).chain(up_to_value))
            }
        };
        Self { definition, readings, prefixes, width }
    }

    /// Whether it has the constant's bits, in the width of either's type. Languages without
    /// unsigned types write `0xFFFFFFFF` as -1.
    pub fn agrees_with(&self, constant: Constant) -> bool {
        let Some(value) = &self.definition.value else { return false };
        [self.width, constant.width, Width::Wide].into_iter().any(|width| {
            width.bits(value.number).is_some_and(|bits| Some(bits) == width.bits(constant.value))
        })
    }
}
