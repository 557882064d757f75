//! One file, read, searched and judged.

use std::{
    collections::HashSet,
    io::Read,
    ops::Range,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Result, ensure};
use regex::Regex;

use super::{
    constants::{self, Form, Group},
    errors::{self, Kind, Part, Standing},
    source::{
        Family, Marker, Source, Syntax, expression,
        markers::{self, Extent, Markable},
    },
    verdict::{Finding, Verdict},
};
use crate::{catalog::spellings, text::input};

const MAX_MIB: usize = 16;
const MAX_BYTES: usize = MAX_MIB << 20;

pub struct File {
    pub path: PathBuf,
    pub encoding: Encoding,
    pub source: Source,
    pub parts: Vec<Part>,
    pub groups: Vec<Group>,
}

#[derive(Clone, PartialEq)]
pub enum Encoding {
    /// The text has the bytes of the file, after this byte order mark.
    Bytes { mark: Vec<u8> },
    /// The text was converted, so a diff of it would not apply.
    Utf16,
}

/// An entry or a member, by the index of its part or group and its own.
#[derive(Clone, Copy)]
enum Place {
    InPart(usize, usize),
    InGroup(usize, usize),
}

impl File {
    pub fn read(path: &Path, reader: impl Read) -> Result<Self> {
        let (mut raw, mut decoded) = (Vec::new(), Vec::new());
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut raw)?;
        ensure!(
            raw.len() <= MAX_BYTES,
            "the file is larger than the limit of {MAX_MIB} MiB; give the source file that holds \
             the table, or skip this one with `--exclude`"
        );
        input::decode(&*raw).read_to_end(&mut decoded)?;
        let encoding = match raw.strip_suffix(&*decoded) {
            Some(mark) => Encoding::Bytes { mark: mark.into() },
            None => Encoding::Utf16,
        };
        Ok(Self::new(path.into(), encoding, decoded.into_iter().map(char::from).collect()))
    }

    /// The text has one `char` for each byte.
    pub fn new(path: PathBuf, encoding: Encoding, text: String) -> Self {
        let source = Source::new(text, Syntax::of(&path));
        let runs = constants::runs(&source);
        let definitions = runs.iter().flat_map(|run| &run.definitions);
        let declared = definitions.filter(|it| it.form == Form::Declared).map(|it| it.at).collect();
        let parts = errors::find(&source, &declared);

        let tables = parts.iter().filter(|part| part.standing == Standing::Table);
        let in_tables: HashSet<_> =
            tables.flat_map(|it| &it.entries).flat_map(|it| it.tokens.clone()).collect();
        let groups = constants::judge(&source, &runs, |at| in_tables.contains(&at));

        let mut file = Self { path, encoding, source, parts, groups };
        file.obey_markers();
        file
    }

    fn obey_markers(&mut self) {
        let mut markables = Vec::new();
        let mut add = |tokens: &Range<usize>, is_first, id| {
            let is_in_table = matches!(id, Place::InPart(..));
            markables.push(Markable { tokens: tokens.clone(), is_first, is_in_table, id });
        };
        for (outer, part) in
            self.parts.iter().enumerate().filter(|(_, it)| it.standing != Standing::Fragment)
        {
            for (index, entry) in part.entries.iter().enumerate() {
                add(&entry.tokens, index == 0, Place::InPart(outer, index));
            }
        }
        for (outer, group) in self.groups.iter().enumerate() {
            for (index, member) in group.members.iter().enumerate() {
                add(&member.tokens, index == 0, Place::InGroup(outer, index));
            }
        }

        for assigned in markers::assign(&self.source, markables) {
            match assigned {
                (Marker::Ignore, Extent::Entry, Place::InPart(part, index)) => {
                    self.parts[part].entries[index].finding = Finding::Ignored;
                }
                (Marker::Ignore, Extent::Entry, Place::InGroup(group, index)) => {
                    self.groups[group].members[index].finding = Finding::Ignored;
                }
                (marker, _, Place::InPart(part, _)) => self.parts[part].marker = Some(marker),
                (Marker::Ignore, _, Place::InGroup(group, _)) => {
                    self.groups[group].is_ignored = true
                }
                (Marker::Subset, _, Place::InGroup(..)) => {}
            }
        }
    }

    /// `None` if the text cannot be turned back into the file.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        let Encoding::Bytes { mark } = &self.encoding else { return None };
        Some([mark.clone(), Source::bytes_of(&self.source.text)].concat())
    }

    pub fn line(&self, at: usize) -> usize {
        self.source.line(at)
    }

    /// A token without its quotes, for a message.
    pub fn readable(&self, at: usize) -> String {
        Source::readable(&self.source.content(at))
    }

    pub fn is_binary(&self) -> bool {
        self.source.text.contains('\0')
    }

    /// Whether its code has an error by its Khronos name, in a table or not.
    pub fn uses_errors(&self) -> bool {
        let source = &self.source;
        let words = source.all().map(|at| source.spelling(at));
        words
            .filter(|word| word.starts_with("CL_"))
            .any(|word| spellings::find_official(word).is_some())
    }

    /// Whether it has a line such as `#define CL_INVALID_SPEC_ID -1`, marked as deliberate or not.
    pub fn redefines_an_error(&self) -> bool {
        let source = &self.source;
        source.all().filter(|&at| source.is_define(at)).any(|define| {
            let Some(known) = spellings::find_official(source.spelling(define + 1)) else {
                return false;
            };
            let value = expression::read(source, define + 2, &|_, _| None);
            value.is_none_or(|value| value.number as i32 != known.status.raw())
        })
    }

    /// If it is a copy of a Khronos header, of whatever age, this drops what it defines, and
    /// returns true. Any table that the project has added to it stays, and so does a wrong error.
    pub fn pass_over_khronos_definitions(&mut self) -> bool {
        let is_copy = is_khronos_copy(&self.source.text);
        if is_copy {
            let is_code = self.source.syntax.family != Family::Data;
            self.groups.clear();
            self.parts.retain(|part| {
                let is_wrong =
                    Verdict::of(part.entries.iter().map(|it| &it.finding)) == Verdict::Wrong;
                is_code && (part.kind != Kind::Definitions || is_wrong)
            });
        }
        is_copy
    }
}

/// Bindings keep Khronos's copyright notice too, but not the include guard of one of its headers.
fn is_khronos_copy(text: &str) -> bool {
    static GUARD: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?xmR)
            ^ \#ifndef [\ \t]+ _* (?:OPENCL_)? (?:OPEN)?CL
            (?: _ (?: PLATFORM|VERSION|HALF|ICD|LAYER|FUNCTION_TYPES
                    | E?GL|EXT|D3D1[01]|DX9|VA_API ) [A-Z_]* )?
            _H(?:PP)?_* [\ \t]* $
            | ^ <registry>";
        Regex::new(pattern).expect("the pattern is valid")
    });
    text.contains("Khronos Group") && GUARD.is_match(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_has_both_the_notice_and_a_guard_of_khronos() {
        let has_notice =
            |guard| is_khronos_copy(&format!("// The Khronos Group Inc.\r\n#ifndef {guard}\r\n"));
        assert!(
            ["__OPENCL_CL_H", "OPENCL_CL_EXT_H_", "__CL_PLATFORM_H", "CL_HPP_"]
                .into_iter()
                .all(has_notice)
        );
        assert!(!["CLEW_HPP_INCLUDED", "CL_ERRORS_H"].into_iter().any(has_notice));
        assert!(!is_khronos_copy("#ifndef __OPENCL_CL_H\n"));
    }
}
