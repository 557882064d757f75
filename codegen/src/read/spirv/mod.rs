//! Reads the debug instruction sets: names and values from the headers, operands from the grammars.

mod grammar;

use std::collections::BTreeMap;

use self::grammar::{Grammar, OperandType};
use super::{ScopeNames, bindings, include_folder::IncludeFolder};
use crate::{
    error::{Error, Result},
    model::{
        DebugSet, Entry, INSTRUCTION_TYPE, Note, NoteKind, Operand, OperandKind, Quantifier, Repr,
        Scope, SetFiles, Shape,
    },
    text::is_identifier,
    upstream::{Headers, layout::CORE_GRAMMAR},
};

/// The value of `…Max` and `…_BitWidthPadding`, which only widen a C enum.
const PADDING: i128 = 0x7fff_ffff;

pub(super) fn read(
    headers: &Headers,
    folder: &IncludeFolder,
    notes: &mut Vec<Note>,
) -> Result<Vec<ScopeNames>> {
    for header in &headers.unknown_sets {
        let text = format!("{header} is a debug instruction set that clnames does not generate");
        let advice = "to add it, see the table in codegen/src/model/scope.rs";
        notes.push(Note::new(NoteKind::UnknownSet, text).advise(advice));
    }

    let core = Grammar::read(headers, CORE_GRAMMAR)?;
    let mut all = Vec::new();
    for set in DebugSet::all() {
        let (scope, set) =
            (Scope::Set(set), set.files_among(|header| headers.files.contains_key(header)));
        headers.expect_c(&set.header())?;
        let file = set.grammar();
        let grammar = Grammar::read(headers, &file)?;
        let reader = GrammarReader { headers, file: &file, scope, grammar: &grammar, core: &core };
        all.push(ScopeNames {
            scope,
            c_prefix: set.prefix,
            entries: join(headers, set, header_entries(folder, set)?, reader.entries()?)?,
            shapes: shapes(&grammar.operand_kinds)
                .chain([(INSTRUCTION_TYPE.into(), shape(false))])
                .collect(),
        });
    }

    all.push(core_enums(headers, &core));
    Ok(all)
}

/// The enums of the core grammar that debug instructions could use. That leaves out those with
/// names such as `1D`, or with parameters such as strings.
fn core_enums(headers: &Headers, core: &Grammar) -> ScopeNames {
    let reader =
        GrammarReader { headers, file: CORE_GRAMMAR, scope: Scope::Spirv, grammar: core, core };
    let entries = core.operand_kinds.iter().filter_map(|kind| reader.enumerants([kind]).ok());
    let (entries, shapes) = (entries.flatten().collect(), shapes(&core.operand_kinds).collect());
    ScopeNames { scope: Scope::Spirv, c_prefix: "Spv", entries, shapes }
}

fn shape(flags: bool) -> Shape {
    Shape { flags, repr: Repr::U32 }
}

fn shapes<'a>(
    kinds: impl IntoIterator<Item = &'a OperandType>,
) -> impl Iterator<Item = (String, Shape)> {
    kinds.into_iter().map(|kind| (kind.name.clone(), shape(kind.is_flags())))
}

fn entry(name: &str, value: impl Into<i128>, type_name: Option<&str>) -> Entry {
    let types = type_name.into_iter().map(String::from).collect();
    Entry { name: name.to_owned(), value: value.into(), types, ..Entry::default() }
}

fn header_entries(folder: &IncludeFolder, set: &SetFiles) -> Result<Vec<Entry>> {
    folder.parse_includes("set.h", &format!("#include <{}>\n", set.header()))?;
    let constants = bindings::generate(folder, "set.h", &[set.prefix])?.constants;
    let entries =
        constants.iter().filter(|constant| constant.value != PADDING).filter_map(|constant| {
            // The version and the revision stand in enums that have no name.
            let type_name = constant.type_name.strip_prefix(set.prefix);
            Some(entry(constant.name.strip_prefix(set.prefix)?, constant.value, type_name))
        });
    Ok(entries.collect())
}

/// The header's entries with the grammar's operands, if the two agree on all else.
fn join(
    headers: &Headers,
    set: &SetFiles,
    header: Vec<Entry>,
    grammar: Vec<Entry>,
) -> Result<Vec<Entry>> {
    let disagree = |name: &str, in_header: Option<&Entry>, in_grammar: Option<&Entry>| {
        let [in_header, in_grammar] = [in_header, in_grammar].map(|entry| match entry {
            Some(Entry { value, types, .. }) if types.is_empty() => value.to_string(),
            Some(Entry { value, types, .. }) => format!("{value} of {}", types.join(", ")),
            None => "absent".into(),
        });
        let grammar = set.grammar();
        Error::new(
            headers.path(&set.header()),
            format_args!(
                "disagrees with its grammar: {name} is {in_header} here and {in_grammar} in {grammar}"
            ),
            "take both files from one release, or make the same change in both",
        )
    };
    let mut grammar: BTreeMap<_, _> =
        grammar.into_iter().map(|entry| (entry.name.clone(), entry)).collect();
    let mut joined = Vec::new();
    for entry in header {
        match grammar.remove(&entry.name) {
            Some(Entry { value, types, operands, .. })
                if value == entry.value && types == entry.types =>
            {
                joined.push(Entry { operands, ..entry });
            }
            other => return Err(disagree(&entry.name, Some(&entry), other.as_ref())),
        }
    }
    match grammar.first_key_value() {
        Some((name, entry)) => Err(disagree(name, None, Some(entry))),
        None => Ok(joined),
    }
}

struct GrammarReader<'a> {
    headers: &'a Headers,
    file: &'a str,
    scope: Scope,
    grammar: &'a Grammar,
    core: &'a Grammar,
}

impl GrammarReader<'_> {
    fn entries(&self) -> Result<Vec<Entry>> {
        let mut entries = self.enumerants(&self.grammar.operand_kinds)?;
        for instruction in &self.grammar.instructions {
            let grammar::Instruction { opname, opcode, operands } = instruction;
            entries.push(self.member(opname, *opcode, INSTRUCTION_TYPE, operands)?);
        }
        for (name, value) in
            [("Version", self.grammar.version), ("Revision", self.grammar.revision)]
        {
            entries.extend(value.map(|value| entry(name, value, None)));
        }
        Ok(entries)
    }

    fn enumerants<'k>(
        &self,
        kinds: impl IntoIterator<Item = &'k OperandType>,
    ) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for kind in kinds {
            for enumerant in &kind.enumerants {
                for name in std::iter::once(&enumerant.name).chain(&enumerant.aliases) {
                    entries.push(self.member(
                        name,
                        enumerant.value.0,
                        &kind.name,
                        &enumerant.parameters,
                    )?);
                }
            }
        }
        Ok(entries)
    }

    fn member(
        &self,
        name: &str,
        value: u32,
        type_name: &str,
        operands: &[grammar::Operand],
    ) -> Result<Entry> {
        if let Some(odd) = [name, type_name].into_iter().find(|name| !is_identifier(name)) {
            return Err(self
                .headers
                .fault(self.file, format_args!("{odd:?} is not an identifier")));
        }
        let operands =
            operands.iter().map(|operand| self.operand(name, operand)).collect::<Result<_>>()?;
        Ok(Entry { operands, ..entry(name, value, Some(type_name)) })
    }

    fn operand(&self, owner: &str, operand: &grammar::Operand) -> Result<Operand> {
        let kind = match operand.kind.as_str() {
            "IdRef" | "IdScope" | "IdMemorySemantics" => OperandKind::Id,
            "PairIdRefIdRef" => OperandKind::IdPair,
            "LiteralInteger" => OperandKind::Literal,
            name if self.grammar.kind(name).is_some() => {
                OperandKind::Named(self.scope, name.into())
            }
            name if self.core.kind(name).is_some() => OperandKind::Named(Scope::Spirv, name.into()),
            name => {
                return Err(Error::new(
                    self.headers.path(self.file),
                    format_args!("{owner} has an operand of the unknown kind {name:?}"),
                    "correct the grammar, or teach the generator and the decoder this kind",
                ));
            }
        };
        Ok(Operand {
            name: operand.name(),
            kind,
            quantifier: operand.quantifier.unwrap_or(Quantifier::One),
            stands_for: None,
        })
    }
}
