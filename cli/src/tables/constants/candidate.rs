//! A definition, with the width of its type.

use super::{definition::Definition, vocabulary::Constant};
use crate::tables::source::{Source, expression::Width};

pub struct Candidate<'a> {
    pub definition: &'a Definition,
    /// That of the type which holds its value.
    width: Width,
}

impl<'a> Candidate<'a> {
    /// `heading` is that of its run.
    pub fn new(source: &Source, definition: &'a Definition, heading: &[usize]) -> Self {
        let up_to_value = definition.tokens.clone().take_while(|&at| !source.is(at, &["=", ":="]));
        let width = match source.is_in_enum(definition.at) {
            true => Width::of_enum(source, heading),
            false => {
                Width::of_type(source, source.before_on_line(definition.at).chain(up_to_value))
            }
        };
        Self { definition, width }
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
