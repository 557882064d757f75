//! Gathers the rows of a file into runs, and decides what kind of table each run is.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{
    array, keyed,
    mention::{self, Mention, Spelling},
    part::{ERRORS_OF_A_LONG_RUN, Entry, Kind, Part, Standing, count_errors},
    row::{Row, count_errors_of},
    split,
};
use crate::tables::{
    source::{Family, Source},
    verdict::Finding,
};

/// One error may come twice in a table. This many in a row start another table.
const REPEATS_OF_NEW_TABLE: usize = 3;

/// In the order of the text. `defined` are the tokens that a definition gives a value.
pub fn find(source: &Source, defined: &HashSet<usize>) -> Vec<Part> {
    let mut parts = hidden_in_text(source);
    let mentions = mention::find(source, defined);
    // Most programs only compare with `CL_SUCCESS`.
    if count_errors(mentions.iter().map(|mention| mention.status)) == 0 {
        return parts;
    }

    let mut blocks: BTreeMap<Option<usize>, Vec<Row>> = BTreeMap::new();
    for tokens in split::rows(source, &mentions) {
        blocks
            .entry(source.opener(tokens.start))
            .or_default()
            .push(Row::new(source, tokens, &mentions));
    }

    for (&block, rows) in &blocks {
        let named: Vec<_> = rows.iter().filter(|row| !row.mentions.is_empty()).collect();
        match named.first().and_then(|_| array::read(&named, &mentions, block)) {
            Some(array) => parts.push(array),
            None => parts.extend(runs(source, rows).filter_map(|run| read_run(run, block))),
        }
    }
    parts.sort_by_key(|part| part.entries[0].tokens.start);
    parts
}

/// Cuts the rows of a block where its errors start again, or where indentation ends a block.
fn runs<'a, 'b>(source: &Source, rows: &'a [Row<'b>]) -> impl Iterator<Item = &'a [Row<'b>]> {
    let named: Vec<_> = (0..rows.len()).filter(|&index| !rows[index].mentions.is_empty()).collect();
    let status = |index: &usize| rows[*index].mentions[0].status;
    let mut cuts = vec![0];
    let mut seen = BTreeSet::new();
    for (position, two) in named.windows(2).enumerate() {
        seen.insert(status(&two[0]));
        let coming = named[position + 1..].first_chunk::<REPEATS_OF_NEW_TABLE>();
        let starts_again = coming.is_some_and(|it| it.iter().all(|it| seen.contains(&status(it))));
        if starts_again || source.ends_block(rows[two[0]].tokens.start, rows[two[1]].tokens.start) {
            cuts.push(two[1]);
            seen.clear();
        }
    }
    cuts.push(rows.len());
    (1..cuts.len()).map(move |index| &rows[cuts[index - 1]..cuts[index]])
}

fn read_run(rows: &[Row], block: Option<usize>) -> Option<Part> {
    let (named, nameless): (Vec<_>, Vec<_>) = rows.iter().partition(|row| !row.mentions.is_empty());
    let mut by_shape: HashMap<String, Vec<&Row>> = HashMap::new();
    for row in named.iter().filter(|row| !row.is_assertion()) {
        by_shape.entry(row.shape()).or_default().push(row);
    }
    let is_long = |rows: &[&Row]| count_errors_of(rows, |_| true) >= ERRORS_OF_A_LONG_RUN;
    by_shape.retain(|_, rows| is_long(rows));

    let is_in_long_run = |row: &&Row| by_shape.contains_key(&row.shape());
    let entries: Vec<_> =
        named.iter().copied().filter(|it| it.is_about_its_error() || is_in_long_run(it)).collect();
    if entries.is_empty() {
        return None;
    }
    match keyed::read(&entries, &nameless, block) {
        None if is_long(&entries) && !entries[0].is_arm() => mere_names(&entries, block),
        part => part,
    }
}

/// A list that pairs its names with nothing, such as the members of an enum or a list of imports.
fn mere_names(rows: &[&Row], block: Option<usize>) -> Option<Part> {
    let source = rows[0].source;
    // Only a compiler gives a name the value that it has in the headers.
    let is_code = !matches!(source.syntax.family, Family::Data | Family::Unknown);
    let entry = |mention: &Mention| {
        let is_constant = is_code
            && mention.spelling == Spelling::Constant
            && !(source.follows(mention.at, &["{", ","]) && source.is_in_enum(mention.at));
        let finding = if is_constant { Finding::UsesConstant } else { Finding::NotCompared };
        Entry { tokens: mention.at..mention.at + 1, status: mention.status, finding }
    };
    let names: Vec<_> = rows.iter().flat_map(|row| row.mentions).filter(|it| it.is_name).collect();
    // Texts in the order of their codes are looked up in some way, even if not in a known one.
    let is_in_order =
        names.windows(2).take(ERRORS_OF_A_LONG_RUN).all(|two| two[0].code() > two[1].code());
    let are_texts = !is_code || names.iter().all(|it| it.spelling == Spelling::Quoted);
    let is_looked_up = is_in_order && are_texts && block.is_none();
    let standing = if is_looked_up { Standing::Table } else { Standing::LastResort };
    let entries: Vec<_> = names.into_iter().map(entry).collect();
    (!entries.is_empty()).then(|| Part::new(entries, Kind::Names, standing, block))
}

/// The tables inside one string, or in a comment that never ends. Either may have been misread.
fn hidden_in_text(source: &Source) -> Vec<Part> {
    let mut parts = Vec::new();
    for (at, text) in source.long_texts() {
        let statuses: BTreeSet<_> = mention::officials(text).map(|known| known.status).collect();
        if statuses.len() >= ERRORS_OF_A_LONG_RUN {
            let entry =
                |status| Entry { tokens: at..at + 1, status, finding: Finding::NotCompared };
            let entries = statuses.into_iter().map(entry).collect();
            parts.push(Part::new(entries, Kind::Names, Standing::Table, None));
        }
    }
    parts
}
