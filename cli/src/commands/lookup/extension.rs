//! The names that one extension defines.

use std::io::{self, Write};

use clnames::{Origin, Status, api, cl};
use serde::Serialize;

use crate::{
    catalog::Entry,
    output::{Column, NAME, Output},
    text::number,
};

/// An extension. The serialised fields are those of the JSON form.
#[derive(Serialize)]
pub struct Extension {
    name: &'static str,
    /// The `*_EXTENSION_NAME` macro whose value is `name`.
    name_macro: Option<&'static str>,
    errors: Vec<&'static str>,
    constants: Vec<&'static str>,
    functions: Vec<&'static str>,
}

impl Extension {
    /// The extension of that name, or of that `*_EXTENSION_NAME` macro, in any letter case.
    pub fn by_name(text: &str) -> Option<Self> {
        let macros = || cl::extension_names().iter();
        let name = match macros().find(|it| it.name.eq_ignore_ascii_case(text)) {
            Some(name_macro) => name_macro.value,
            None => names().find(|name| name.eq_ignore_ascii_case(text))?,
        };
        let origin = Origin::Extension(name);
        let constants = cl::constants().iter().filter(|it| it.origins().any(|it| it == origin));
        let functions = api::functions().iter().filter(|it| it.origin() == origin);
        Some(Self {
            name,
            name_macro: macros().find(|it| it.value == name).map(|it| it.name),
            errors: status_names().filter(|it| Status::origin_of(it) == Some(origin)).collect(),
            constants: constants.map(cl::Constant::name).collect(),
            functions: functions.map(api::Function::name).collect(),
        })
    }

    /// A remark on an extension that Khronos has removed, or on one of the kernel language, which
    /// has only the macros for its name and version.
    pub fn note(&self) -> Option<String> {
        let name_macro = cl::extension_names().iter().find(|it| it.value == self.name);
        if let Some(release) = name_macro.and_then(|it| it.removed_in) {
            return Some(format!("Khronos removed it from the headers in {release}."));
        }
        let mut names = self.errors.iter().chain(&self.constants).chain(&self.functions);
        let note = "It adds nothing to the host API, apart from these macros.";
        names.all(|name| name.ends_with("_EXTENSION_VERSION")).then(|| note.into())
    }

    pub fn print(&self, out: &mut Output) -> io::Result<()> {
        let statuses = self.errors.iter().filter_map(|it| Some((*it, it.parse().ok()?)));
        let errors = statuses.map(|(name, status)| Entry { name, ..Entry::status(status) });
        let constants = self.constants.iter().filter_map(|it| cl::by_name(it)).map(Entry::constant);
        let row = |it: Entry| {
            let value = if it.value > 0xFF { number::hex(it.value) } else { it.value.to_string() };
            [it.name.into(), value, it.type_names()]
        };
        let functions = self.functions.iter().map(|&it| [it, "", "function"].map(String::from));
        let name_macro =
            self.name_macro.map(|it| [it.into(), format!("{:?}", self.name), "string".into()]);
        let rows: Vec<_> =
            errors.chain(constants).map(row).chain(name_macro).chain(functions).collect();

        writeln!(out, "{}\n", out.paint(NAME, self.name))?;
        let columns =
            [Column::Always("NAME"), Column::IfRoom("VALUE", 1), Column::IfRoom("TYPE", 0)];
        out.table(columns, &rows)
    }
}

/// The extension of each name that has one, so with repetitions.
pub fn names() -> impl Iterator<Item = &'static str> {
    let constants = cl::constants().iter().flat_map(|it| it.origins());
    let functions = api::functions().iter().map(api::Function::origin);
    let origins = status_names().filter_map(Status::origin_of).chain(constants).chain(functions);
    let extensions = origins.filter_map(|origin| match origin {
        Origin::Extension(name) => Some(name),
        _ => None,
    });
    extensions.chain(cl::extension_names().iter().map(|it| it.value))
}

/// Aliases are included, since they may come from another extension than their status.
fn status_names() -> impl Iterator<Item = &'static str> {
    Status::type_info().members().iter().map(|member| member.name())
}
