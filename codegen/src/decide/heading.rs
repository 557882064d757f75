//! What a comment says of the macros below it.

use std::collections::BTreeMap;

use crate::{
    data::exceptions::Exceptions,
    model::{Entry, Shape},
    read::opencl::outline::{Macro, Part},
    text::words,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Heading {
    None,
    Errors,
    Types(Vec<String>),
}

/// A name as a header or the registry lists it, before it has a type.
pub(super) struct Listed {
    pub entry: Entry,
    pub heading: Heading,
    /// Whether it is written as a plain negative number.
    pub is_negative: bool,
}

pub(super) struct Headings<'a> {
    pub shapes: &'a BTreeMap<String, Shape>,
    pub exceptions: &'a Exceptions,
}

impl Headings<'_> {
    /// Each macro with the heading of the list that it stands in.
    pub fn over<'p>(&self, parts: &'p [Part]) -> Vec<(&'p Macro, Heading)> {
        let mut macros = Vec::new();
        let mut heading = Heading::None;
        let mut previous: Option<&Macro> = None;
        let mut after_blank = false;
        for part in parts {
            match part {
                Part::BlankLine => {}
                Part::ExtensionName { .. } => continue,
                Part::Code(_) | Part::ExtensionBanner(_) | Part::ExtensionMacro(_) => {
                    (heading, previous) = (Heading::None, None)
                }
                Part::Comment(text) => {
                    let inside_list =
                        !after_blank && (previous.is_some() || heading != Heading::None);
                    let found = self.read(text, inside_list);
                    if !inside_list || found != Heading::None {
                        (heading, previous) = (found, None);
                    }
                }
                Part::Macro(item) => {
                    let continues = |previous| heading != Heading::Errors && alike(previous, item);
                    if after_blank && !previous.is_none_or(continues) {
                        heading = Heading::None;
                    }
                    macros.push((item, self.narrow(&heading, &item.remark)));
                    previous = Some(item);
                }
            }
            after_blank = matches!(part, Part::BlankLine);
        }
        macros
    }

    /// Inside a list a comment is a remark, unless its very first word makes it a heading.
    pub fn read(&self, comment: &str, inside_list: bool) -> Heading {
        let words: Vec<_> = words(comment).collect();
        let starts_with =
            |heading: &String| words.starts_with(&Vec::from_iter(self::words(heading)));
        for ty in &self.exceptions.types {
            if self.shapes.contains_key(ty.name.as_str()) && ty.headings.iter().any(starts_with) {
                return Heading::Types(vec![ty.name.to_string()]);
            }
        }
        for word in words.iter().take(if inside_list { 1 } else { words.len() }) {
            if word.eq_ignore_ascii_case("error") || word.eq_ignore_ascii_case("errors") {
                return Heading::Errors;
            }
            if self.type_named(word).is_some() {
                return Heading::Types(
                    words.iter().filter_map(|word| self.type_named(word)).collect(),
                );
            }
        }
        Heading::None
    }

    /// Applies a remark such as "used by cl_svm_mem_flags only".
    fn narrow(&self, heading: &Heading, remark: &str) -> Heading {
        match words(remark).collect::<Vec<_>>()[..] {
            [.., name, "only"] if self.shapes.contains_key(name) => {
                Heading::Types(vec![name.into()])
            }
            _ => heading.clone(),
        }
    }

    /// Headings often drop one word of a type's name, as in `cl_semaphore_type` for
    /// `cl_semaphore_type_khr`.
    fn type_named(&self, word: &str) -> Option<String> {
        if self.shapes.contains_key(word) {
            return Some(word.to_owned());
        }
        let short: Vec<_> = word.split('_').collect();
        if short.len() < 3 || short[0] != "cl" {
            return None;
        }
        let mut longer = self.shapes.keys().filter(|name| {
            let long: Vec<_> = name.split('_').collect();
            let shared = short.iter().zip(&long).take_while(|(a, b)| a == b).count();
            long.len() == short.len() + 1 && short[shared..] == long[shared + 1..]
        });
        longer.next().filter(|_| longer.next().is_none()).cloned()
    }
}

/// Whether a list goes on across a blank line between these two.
fn alike(a: &Macro, b: &Macro) -> bool {
    let [a_word, b_word] = [a, b].map(|item| item.declaration.name.split('_').nth(1));
    a.spelling == b.spelling && a_word == b_word
}
