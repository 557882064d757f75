//! An API function, as facts, as a row of a table and as JSON.

use std::io;

use clnames::api::Function;
use serde::Serialize;

use super::entry::{headers_fact, origin_fact};
use crate::output::{Column, Fact, Output};

/// An API function. Its fields are those of the JSON forms.
#[derive(Serialize)]
pub struct FunctionEntry {
    pub name: &'static str,
    pub origin: String,
    /// The names of the errors that the specification lists for it.
    pub errors: Vec<&'static str>,
    /// False for a function that only the registry has, or that was removed from the headers.
    pub in_headers: bool,
    pub header: Option<&'static str>,
    pub beta: bool,
}

impl FunctionEntry {
    pub fn new(function: Function) -> Self {
        Self {
            name: function.name(),
            origin: function.origin().to_string(),
            errors: function.errors().iter().map(|status| status.name()).collect(),
            in_headers: function.is_in_headers(),
            header: function.header(),
            beta: function.is_beta(),
        }
    }

    /// What a look-up prints below its name.
    pub fn facts(&self, reference: Option<&str>) -> Vec<Fact> {
        let errors = match self.errors[..] {
            [] => "clnames has no list for this function.".into(),
            _ => self.errors.join(", "),
        };
        vec![
            origin_fact(self.provenance(), self.header),
            ("errors", errors),
            ("see", reference.unwrap_or_default().into()),
            headers_fact(self.in_headers),
        ]
    }

    fn provenance(&self) -> String {
        self.origin.clone() + if self.beta { " (beta)" } else { "" }
    }
}

pub fn print_functions(out: &mut Output, functions: &[FunctionEntry]) -> io::Result<()> {
    let rows: Vec<_> = functions.iter().map(|it| [it.name.into(), it.provenance()]).collect();
    out.table([Column::Always("FUNCTION"), Column::IfRoom("ORIGIN", 0)], &rows)
}
