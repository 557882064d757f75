//! One file, read, searched and judged.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Read,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Result, ensure};
use clnames::Status;
use regex::Regex;

use super::{
    find::{self, Definition, Table},
    judge::{self, Findings},
    source::{Source, Syntax, names::ERRORS_THAT_PROVE_A_SPELLING},
};
use crate::text::input;

const MAX_MIB: usize = 16;
const MAX_BYTES: usize = MAX_MIB << 20;

pub struct File {
    pub path: PathBuf,
    pub encoding: Encoding,
    pub source: Source,
    pub tables: Vec<Table>,
    pub definitions: Vec<Definition>,
    pub findings: Findings,
    /// Each status that the file names anywhere, with the first line that does.
    pub lines: BTreeMap<Status, usize>,
}

#[derive(Clone, PartialEq)]
pub enum Encoding {
    /// The text has the bytes of the file, after this byte order mark.
    Bytes { mark: Vec<u8> },
    /// The text was converted, so a diff of it would not apply.
    Utf16,
}

impl File {
    pub fn read(path: &Path, reader: impl Read) -> Result<Self> {
        let (encoding, text) = read_text(reader)?;
        Ok(Self::new(path.into(), encoding, text))
    }

    pub fn new(path: PathBuf, encoding: Encoding, text: String) -> Self {
        let source = Source::new(text, Syntax::of(&path));
        let tables = find::tables(&source);
        let definitions = find::definitions::find(&source);
        let findings = judge::judge(&source, &tables, &definitions);

        let names = source.names.iter().map(|name| (name.status, source.line(name.at)));
        let mentions = findings.mentions.iter().map(|it| (it.status, it.line));
        let mut lines = BTreeMap::new();
        for (status, line) in names.chain(mentions) {
            lines.entry(status).and_modify(|first| *first = line.min(*first)).or_insert(line);
        }
        Self { path, encoding, source, tables, definitions, findings, lines }
    }

    /// `None` if the text cannot be turned back into the file.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        let Encoding::Bytes { mark } = &self.encoding else { return None };
        Some([mark.clone(), Source::bytes_of(&self.source.text)].concat())
    }

    pub fn is_binary(&self) -> bool {
        self.source.text.contains('\0')
    }

    pub fn is_khronos_copy(&self) -> bool {
        is_khronos_copy(&self.source.text)
    }

    /// Whether it defines a constant other than a status, by a value of its own.
    pub fn has_constants(&self) -> bool {
        self.findings.constants > 0 || !self.findings.unjudged_constants.is_empty()
    }

    /// The statuses that one of its tables has an entry for.
    pub fn statuses_of(&self, table: &Table) -> BTreeSet<Status> {
        let names = table.entries.iter().flat_map(|entry| &entry.names);
        let (around, mentions) = (table.surroundings(&self.source), &self.findings.mentions);
        let start = mentions.partition_point(|it| it.at < around.start);
        let mentions = mentions[start..].iter().take_while(|it| it.at < around.end);
        // A string that is a name belongs to the table that has it as an entry.
        let mentions = mentions
            .filter(|it| self.source.name(it.at).is_none_or(|name| name.status != it.status));
        names.map(|name| name.status).chain(mentions.map(|it| it.status)).collect()
    }

    /// Whether a table gives its names their values, as a list of `#define` lines does.
    pub fn is_defining(&self, table: &Table) -> bool {
        let at = table.entries[0].name().at;
        self.definitions.binary_search_by_key(&at, |it| it.at).is_ok()
            && self.findings.defined.contains(table.entries[0].name().official)
    }

    /// Drops the findings about names that are in no table, such as those in a test or an `if`.
    pub fn without_ordinary_code(mut self) -> Self {
        let lines_of = |table: &Table| {
            let tokens = table.tokens();
            self.source.line(tokens.start)..=self.source.line(tokens.end - 1)
        };
        let is_long = |table: &&Table| table.entries.len() >= ERRORS_THAT_PROVE_A_SPELLING;
        let tables = self.tables.iter().filter(|it| it.kind.is_table()).filter(is_long);
        let in_tables: BTreeSet<_> = tables.flat_map(lines_of).collect();
        self.findings.unjudged.retain(|line| in_tables.contains(line));
        let defined = &self.findings.defined;
        self.findings.wrong.retain(|it| it.is_proven || defined.contains(it.name));
        self
    }

    /// Whether it has anything to report, or anything that a patch of another file depends on.
    pub fn is_worth_keeping(&self) -> bool {
        self.tables.iter().any(|table| {
            table.entries.len() >= ERRORS_THAT_PROVE_A_SPELLING && table.pattern.is_some()
        }) || self.tables.iter().any(|table| table.kind.is_table())
            || !self.findings.defined.is_empty()
            || !self.findings.wrong.is_empty()
    }

    /// The lines on which a number stands by a name and was not judged.
    pub fn unjudged(&self) -> BTreeSet<usize> {
        &self.findings.unjudged | &self.findings.unjudged_constants
    }
}

/// The text has one `char` for each byte, so that a patch keeps any encoding.
pub fn read_text(reader: impl Read) -> Result<(Encoding, String)> {
    let (mut raw, mut decoded) = (Vec::new(), Vec::new());
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut raw)?;
    ensure!(
        raw.len() <= MAX_BYTES,
        "the file is larger than the limit of {MAX_MIB} MiB; give the source file that holds the \
         table, or list this one in a file named .ignore"
    );
    input::decode(&*raw).read_to_end(&mut decoded)?;

    let encoding = match raw.strip_suffix(&*decoded) {
        Some(mark) => Encoding::Bytes { mark: mark.into() },
        None => Encoding::Utf16,
    };
    Ok((encoding, decoded.into_iter().map(char::from).collect()))
}

/// Bindings keep Khronos's copyright notice too, but not the include guard of one of its headers.
pub fn is_khronos_copy(text: &str) -> bool {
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
