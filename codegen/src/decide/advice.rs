//! Which of our advice on errors applies to the statuses and functions of the model.

use std::collections::BTreeMap;

use super::functions::status_variant;
use crate::{
    data::{CuratedData, OneLine},
    model::{
        Model,
        advice::{ANY_FUNCTION, Advice, AdviceRow},
    },
};

/// The advice whose status and functions `model` has.
pub(super) fn advice(data: &CuratedData, model: &Model) -> Advice {
    let any_function = vec![ANY_FUNCTION.to_owned()];
    let mut suggestions = Vec::new();
    for entry in &data.causes.suggestions {
        suggestions.extend(entry.statuses.iter().map(|it| (it, &any_function, &entry.text)));
    }
    for entry in &data.causes.function_suggestions {
        suggestions.extend(entry.statuses.iter().map(|it| (it, &entry.functions, &entry.text)));
    }
    Advice { causes: rows(model, data.causes.all()), suggestions: rows(model, suggestions) }
}

/// Collects the texts for each status and function. Functions that get the same texts share a row.
fn rows<'a>(
    model: &Model,
    entries: impl IntoIterator<Item = (&'a String, &'a Vec<String>, &'a OneLine)>,
) -> Vec<AdviceRow> {
    let exists = |name: &&String| {
        *name == ANY_FUNCTION || model.functions.iter().any(|function| function.name == **name)
    };
    let mut lists = BTreeMap::<_, Vec<_>>::new();
    for (status, functions, text) in entries {
        let Some(status) = status_variant(model, status) else { continue };
        for function in functions.iter().filter(exists) {
            lists.entry((status.clone(), function)).or_default().push(text.as_str().into());
        }
    }

    let mut rows = Vec::<AdviceRow>::new();
    for ((status, function), items) in lists {
        match rows.iter_mut().find(|row| row.status == status && row.items == items) {
            Some(row) => row.functions.push(function.clone()),
            None => rows.push(AdviceRow { functions: vec![function.clone()], status, items }),
        }
    }
    rows
}
