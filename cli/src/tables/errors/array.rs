//! Arrays whose index is `-code`.

use std::{collections::BTreeSet, ops::Range};

use clnames::Status;

use super::{
    compare::{self, Key},
    mention::Mention,
    part::{ERRORS_OF_A_LONG_RUN, ERRORS_OF_A_TABLE, Entry, Kind, Part, Standing, count_errors},
    row::{Row, most},
    split::MAX_TOKENS,
};
use crate::{
    catalog,
    tables::{
        source::{Class, Source},
        verdict::{Finding, Mistake, is_most},
    },
};

/// The array that these rows are elements of, if they are.
pub fn read(rows: &[&Row], all: &[Mention], block: Option<usize>) -> Option<Part> {
    let (source, opener) = (rows[0].source, block?);
    let has_key = |row: &Row| {
        row.number.is_some() || row.is_arm() || row.constant().is_some() && row.has_text()
    };
    if most(rows, has_key) {
        return None;
    }
    let elements: Vec<_> = elements(source, opener).map(|it| Row::new(source, it, all)).collect();
    let codes: Vec<_> =
        elements.iter().filter_map(|it| Some(it.mentions.first()?.status)).collect();
    let descending = codes.windows(2).filter(|two| two[0].raw() > two[1].raw()).count();
    if count_errors(codes.iter().copied()) < ERRORS_OF_A_TABLE || !is_most(descending, codes.len())
    {
        return None;
    }

    let variable = Variable::of(source, opener);
    let offset = variable.offset();
    let fillers = fillers(&elements);
    let nameless = elements.iter().filter(|it| it.mentions.is_empty());
    let filler_count = nameless.filter(|it| fillers.contains(text_of(it))).count();
    let is_sure = filler_count > 0 || offset == Some(0);
    let is_of_texts = rows.iter().all(|row| row.has_text())
        && is_most(codes.len(), elements.len())
        && (codes[0].raw() >= -1
            || codes.len() >= ERRORS_OF_A_LONG_RUN && !rows[0].is_macro_call())
        && !variable.is_export_list();
    if !is_sure && !is_of_texts {
        return None;
    }

    let first = first_code(&elements[0], offset);
    let is_sure = is_sure || offset.is_some();
    let has_conditions = source.directives_before(opener + 1..source.after(opener)).count() > 0;
    let named = codes.into_iter().collect();

    let mut entries = Vec::new();
    for (index, row) in (0..).zip(&elements) {
        let Some((status, mut finding)) = judge(row, first - index, &fillers, &named) else {
            continue;
        };
        if let Finding::Wrong(wrong) = &mut finding {
            if !is_sure || has_conditions {
                finding = Finding::NotCompared;
            } else if matches!(wrong.mistake, Mistake::Pair) {
                wrong.mistake = Mistake::Position;
            }
        }
        let status = row.mentions.iter().find(|it| it.is_name).map_or(status, |it| it.status);
        entries.push(Entry { tokens: row.tokens.clone(), status, finding });
    }
    (!entries.is_empty()).then(|| Part::new(entries, Kind::Array, Standing::Table, block))
}

/// The code that selects the first element. An array may hold one range of the codes, as the offset
/// in `names[-code - 30]` shows.
fn first_code(first: &Row, offset: Option<i64>) -> i64 {
    let named = first.mentions.first().map_or(0, Mention::code);
    // Lua's `[0] = "CL_SUCCESS"` gives its own index.
    let index = if first.number.is_some() { 0 } else { first.source.syntax.first_index() };
    match offset {
        Some(offset) if offset == (named + index).abs() => named,
        Some(offset) => -offset - index,
        None => named.clamp(-index, 0),
    }
}

fn judge(
    row: &Row,
    code: i64,
    fillers: &BTreeSet<&str>,
    named: &BTreeSet<Status>,
) -> Option<(Status, Finding)> {
    compare::by_name(row, Key { code, name_at: None }).or_else(|| {
        let status = catalog::status(code).filter(|_| !fillers.contains(text_of(row)))?;
        let is_described = compare::describes(row, status, named);
        // Past the last error, an array may go on with a text for unknown codes.
        let is_inside = named.iter().any(|other| other.raw() < status.raw());
        match (is_described, is_inside) {
            (true, _) => Some((status, Finding::Right)),
            (false, true) => Some((status, Finding::NotCompared)),
            (false, false) => None,
        }
    })
}

/// The tokens of each element, with its comma.
fn elements(source: &Source, opener: usize) -> impl Iterator<Item = Range<usize>> {
    let inside = opener + 1..source.after(opener) - 1;
    let ends = source.siblings(inside.clone()).filter(|&at| source.is(at, &[","]));
    let mut start = inside.start;
    let elements = ends
        .map(|comma| comma + 1)
        .chain([inside.end])
        .map(move |end| std::mem::replace(&mut start, end)..end);
    elements.filter(|it| !it.is_empty()).map(|it| it.start..it.end.min(it.start + MAX_TOKENS))
}

/// The elements that stand for unused codes: those without a name that come twice in a row.
fn fillers<'a>(elements: &[Row<'a>]) -> BTreeSet<&'a str> {
    let is_filler =
        |two: &&[Row]| two[0].mentions.is_empty() && text_of(&two[0]) == text_of(&two[1]);
    elements.windows(2).filter(is_filler).map(|two| text_of(&two[0])).collect()
}

fn text_of<'a>(row: &Row<'a>) -> &'a str {
    let last = row.tokens.end - 1 - usize::from(row.source.follows(row.tokens.end, &[","]));
    let (start, end) = (row.source.span(row.tokens.start).start, row.source.span(last).end);
    row.source.text.get(start..end).unwrap_or_default()
}

/// The variable that a list is assigned to.
pub struct Variable<'a> {
    source: &'a Source,
    pub name: Option<usize>,
}

impl<'a> Variable<'a> {
    pub fn of(source: &'a Source, opener: usize) -> Self {
        let heading: Vec<_> = source.heading(opener).collect();
        let before = |symbols| heading.iter().position(|&at| source.is(at, symbols));
        // `NAMES: [&str; 73] =` has its type after the name, and `char *names[] =` before it.
        let start = before(&[":"]).or(before(&["=", ":="])).unwrap_or(0);
        let is_name = |&&at: &&usize| {
            source.class(at) == Class::Word && source.opener(at) == source.opener(opener)
        };
        Self { source, name: heading[start..].iter().find(is_name).copied() }
    }

    /// If the file always subscripts it by the negated code and one constant, the size of that
    /// constant: 0 for `names[-code]`, and 30 for `names[-code - 30]` or `names[-(code + 30)]`.
    pub fn offset(&self) -> Option<i64> {
        let (source, name) = (self.source, self.name?);
        let uses =
            source.occurrences(source.spelling(name)).iter().copied().filter(|&at| at != name);
        let subscripts =
            uses.filter(|&at| source.is(at + 1, &["["])).map(|at| at + 2..source.after(at + 1) - 1);
        // `sizeof names[0]` reads nothing.
        let reads = subscripts.filter(|it| it.len() > 1 || source.literal(it.start).is_none());
        let mut offsets = reads.map(|subscript| offset_in(source, subscript));
        let first = offsets.next()?;
        offsets.all(|offset| offset == first).then_some(first)?
    }

    fn is_export_list(&self) -> bool {
        let name = self.name.map_or("", |at| self.source.spelling(at));
        name == "__all__" || name.starts_with("EXPORT")
    }
}

pub fn has_negation(source: &Source, mut tokens: impl Iterator<Item = usize>) -> bool {
    tokens.any(|at| source.is_keyword(at, &["-", "abs"]))
}

fn offset_in(source: &Source, subscript: Range<usize>) -> Option<i64> {
    let is_sum = subscript.len() <= MAX_TOKENS
        && subscript.clone().all(|at| {
            source.class(at) != Class::Symbol
                || source.is(at, &["-", "+", "(", ")", ".", "->", "::"])
        });
    if !is_sum || !has_negation(source, subscript.clone()) {
        return None;
    }
    let numbers = subscript.filter_map(|at| source.literal(at)).map(|it| it.value.abs());
    match numbers.filter(|&number| number != 0).collect::<Vec<_>>()[..] {
        [] => Some(0),
        [number] => i32::try_from(number).ok().map(i64::from),
        _ => None,
    }
}
