//! The answer to one query, and how it is found for a number or a name.

use clnames::{OPENCL_HEADERS, Status, api::Function, cl};
use serde::{Serialize, Serializer};

use super::extension::Extension;
use crate::{
    catalog::{
        self, Advice, Code, Entry, EntryKind, Explanation, FunctionEntry,
        messages::Message,
        others::{self, Other, OtherKind},
    },
    text::{number, similar::similar},
};

/// The serialised fields are those of the JSON form.
#[derive(Default, Serialize)]
pub struct Answer {
    pub query: String,
    /// Whether Khronos defines what was asked for.
    pub known: bool,
    /// With `--as`, the value as that type prints it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The Khronos meanings, with a status first.
    pub matches: Vec<Entry>,
    /// The meanings outside Khronos.
    pub others: Vec<Other>,
    /// For a pasted line, whose meaning applies: `khronos`, or the source of the first of `others`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<&'static str>,
    /// The function that was asked for, or that returned the error.
    #[serde(serialize_with = "function_name")]
    pub function: Option<Function>,
    pub causes: Option<&'static str>,
    /// For a status, what its explanation shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// The URL of the function's reference page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// The origin and the errors of the function, if it was asked for on its own.
    #[serde(flatten)]
    pub function_entry: Option<FunctionEntry>,
    /// The extension that was asked for, with the names that it defines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extension: Option<Extension>,
    /// The known message that a pasted line has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'static Message>,
    /// The header that defines the name which that message calls undeclared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<&'static str>,
    pub suggestions: Vec<String>,
    /// Why it is unknown, what else it may be, and other caveats.
    pub notes: Vec<String>,
    /// Whether the first note is likelier to be the answer than the matches are.
    #[serde(skip)]
    pub leads_with_note: bool,
    /// Whether it is a known message in a text that also has a known error.
    #[serde(skip)]
    pub is_cause_of_known: bool,
    /// The number that was asked for, as a negative one if it was printed as unsigned.
    #[serde(skip)]
    pub value: Option<i128>,
}

fn function_name<S: Serializer>(function: &Option<Function>, to: S) -> Result<S::Ok, S::Error> {
    function.map(|function| function.name()).serialize(to)
}

impl Answer {
    /// The answer to a query that is a number, or a name in one of the tables.
    pub fn exact(query: &str) -> Option<Self> {
        number::parse(query).map(Self::number).or_else(|| Self::name(number::lone_word(query)?))
    }

    pub fn number(number: i128) -> Self {
        let negative = number::as_negative(number);
        let values = || [number].into_iter().chain(negative);
        let mut matches: Vec<_> = values().filter_map(catalog::status).map(Entry::status).collect();
        matches.extend(values().flat_map(cl::by_value).map(Entry::constant));
        matches.extend(catalog::debuginfo_types().filter_map(|ty| ty.entry_of(number)));

        let mut answer = Self::of(matches);
        answer.value = Some(negative.unwrap_or(number));
        answer.others = values().flat_map(others::by_value).collect();
        if !answer.known {
            answer.notes.push(why_unknown(number, answer.others.is_empty()));
        }
        if let Some(status) = catalog::status(-number).filter(|_| number > 0) {
            answer.suggestions.push(status.raw().to_string());
            let note = format!("If the minus sign was lost: {} is {status}.", status.raw());
            answer.notes.insert(0, note);
            answer.leads_with_note = true;
        }
        answer
    }

    /// `None` if no table has the name.
    pub fn name(name: &str) -> Option<Self> {
        let mut matches = Vec::from_iter(name.parse().ok().map(Entry::status));
        matches.extend(cl::by_name(name).map(Entry::constant));
        matches.extend(catalog::debuginfo_types().filter_map(|ty| ty.entry_named(name)));
        if matches.is_empty() {
            let other = |other| Self { others: vec![other], ..Self::default() };
            return Function::by_name(name)
                .map(Self::function)
                .or(others::by_name(name).map(other))
                .or_else(|| Extension::by_name(name).map(Self::extension));
        }

        let mut answer = Self::of(matches);
        // For example, `cl_mem_flags` is a type, and `CL_MEM_FLAGS` is a constant.
        if let Some(ty) = catalog::types().find(|ty| ty.set.is_none() && ty.info.name() == name) {
            answer.notes.push(format!("It is also a type: try `clnames list {ty}`."));
        }
        Some(answer)
    }

    pub fn function(function: Function) -> Self {
        Self {
            known: true,
            function: Some(function),
            reference: function.reference_url().map(|url| url.to_string()),
            function_entry: Some(FunctionEntry::new(function)),
            ..Self::default()
        }
    }

    fn extension(extension: Extension) -> Self {
        let notes = Vec::from_iter(extension.note());
        Self { known: true, extension: Some(extension), notes, ..Self::default() }
    }

    pub fn of(matches: Vec<Entry>) -> Self {
        Self { known: !matches.is_empty(), matches, ..Self::default() }
    }

    pub fn unknown(note: String) -> Self {
        Self { notes: vec![note], ..Self::default() }
    }

    /// Adds those of `names` that `name` may be a misspelling of.
    pub fn suggest(mut self, name: &str, names: impl Iterator<Item = &'static str>) -> Self {
        self.suggestions = similar(name, names).into_iter().map(String::from).collect();
        if !self.suggestions.is_empty() {
            self.notes.insert(0, format!("Did you mean {}?", self.suggestions.join(" or ")));
        }
        self
    }

    /// Records the query that this is the answer to.
    pub fn to(self, query: &str) -> Self {
        Self { query: query.into(), ..self }
    }

    pub fn status(&self) -> Option<Status> {
        let entry = self.matches.first().filter(|entry| entry.kind == EntryKind::Status)?;
        catalog::status(entry.value)
    }

    /// Whether an API function could have returned this, be it known or not.
    pub fn is_error(&self) -> bool {
        self.status().is_some_and(|status| status != Status::Success)
            || self.matches.is_empty() && self.others.iter().any(|it| it.kind == OtherKind::Error)
            || self.value.is_some_and(|value| value < 0)
    }

    /// The function, if the query was that function and nothing else.
    pub fn lone_function(&self) -> Option<Function> {
        self.function.filter(|_| self.function_entry.is_some())
    }

    /// Drops the constants that only happen to have the value of the status.
    pub fn keep_only_status(&mut self) {
        if self.status().is_some() {
            self.matches.truncate(1);
        }
    }

    /// Makes this the explanation of an error that `function` returned.
    pub fn explain_in(&mut self, function: Function) {
        self.keep_only_status();
        self.function = Some(function);
        let code =
            self.status().map_or(Code::Unknown(self.value.unwrap_or_default()), Code::Khronos);
        let explanation = Explanation { code, function: Some(function) };
        (self.causes, self.reference) = (explanation.causes(), explanation.reference());
        self.notes.extend(explanation.caveat());
    }
}

fn why_unknown(number: i128, needs_advice: bool) -> String {
    let negative = number::as_negative(number);
    let signed = negative.map(|value| format!(" ({value} as a signed number)")).unwrap_or_default();
    let mut note = format!(
        "No Khronos header of the pinned release, OpenCL-Headers {OPENCL_HEADERS}, defines \
         {number}{signed}."
    );
    match cl::range_owner(negative.unwrap_or(number)) {
        Some(owner) if owner.starts_with("Khronos") => {
            note +=
                " It is in a range that Khronos keeps for itself, so a later release may define it."
        }
        Some(vendor) if needs_advice => {
            note += &format!(
                " It is in a range that Khronos has reserved for {vendor}, so look in that vendor's \
             extensions."
            )
        }
        None if needs_advice => {
            note += " A driver, or a library on top of OpenCL, may have its own codes: look in its \
             documentation."
        }
        _ => {}
    }
    note
}
