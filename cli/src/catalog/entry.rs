//! A status, a constant or a debug name, as facts, as a row of a table and as JSON.

use std::{collections::BTreeMap, io};

use clnames::{OPENCL_HEADERS, Status, cl};
use serde::Serialize;

use crate::{
    output::{Column, Fact, Output},
    text::number,
};

/// A status, a constant or a debug name. Its fields are those of the JSON forms.
#[derive(Clone, Default, Serialize)]
pub struct Entry {
    pub kind: EntryKind,
    pub name: &'static str,
    pub value: i128,
    pub hex: String,
    pub aliases: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<&'static str>,
    pub types: Vec<&'static str>,
    pub origin: Option<String>,
    pub description: Option<&'static str>,
    pub beta: bool,
    pub deprecated: bool,
    pub removed_in: Option<&'static str>,
    /// Every version and extension that defines it, starting with `origin`.
    pub origins: Vec<String>,
    /// The origin of each alias, which may differ from that of the name.
    pub alias_origins: BTreeMap<&'static str, String>,
    pub deprecated_by: Option<String>,
    /// False for a name that only the registry has, or that was removed from the headers.
    pub in_headers: bool,
    /// The header that defines a status or a constant.
    pub header: Option<&'static str>,
    /// The C type of a query's answer.
    pub returns: Option<String>,
    /// The C type of the value that follows it, as a key in a property list.
    pub takes: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    Status,
    #[default]
    Constant,
    Debuginfo,
}

impl Entry {
    pub(super) fn new(kind: EntryKind, name: &'static str, value: i128) -> Self {
        Self { kind, name, value, hex: number::hex(value), in_headers: true, ..Self::default() }
    }

    pub fn status(status: Status) -> Self {
        let with_origin = |&alias| Some((alias, Status::origin_of(alias)?.to_string()));
        Self {
            aliases: status.aliases().into(),
            alias_origins: status.aliases().iter().filter_map(with_origin).collect(),
            origins: vec![status.origin().to_string()],
            in_headers: status.is_in_headers(),
            header: Status::header_of(status.name()),
            origin: Some(status.origin().to_string()),
            description: status.description(),
            beta: status.is_beta(),
            deprecated: status.removed_in().is_some(),
            removed_in: status.removed_in(),
            ..Self::new(EntryKind::Status, status.name(), status.raw().into())
        }
    }

    pub fn constant(constant: &cl::Constant) -> Self {
        let with_origin = |alias| Some((alias, cl::by_name(alias)?.origin().to_string()));
        Self {
            aliases: constant.aliases().collect(),
            alias_origins: constant.aliases().filter_map(with_origin).collect(),
            origins: constant.origins().map(|origin| origin.to_string()).collect(),
            deprecated_by: constant.deprecated_by().map(|origin| origin.to_string()),
            in_headers: constant.is_in_headers(),
            header: constant.header(),
            returns: constant.value_type().map(|ty| ty.to_string()),
            takes: constant.property_type().map(|ty| ty.to_string()),
            types: constant.types().into(),
            origin: Some(constant.origin().to_string()),
            beta: constant.is_beta(),
            deprecated: constant.is_deprecated(),
            removed_in: constant.removed_in(),
            ..Self::new(EntryKind::Constant, constant.name(), constant.value())
        }
    }

    /// What a look-up prints below its name, before any explanation.
    pub fn facts(&self) -> Vec<Fact> {
        let alias = |name: &&str| match self.alias_origins.get(name) {
            Some(origin) => format!("{name} ({origin})"),
            None => name.to_string(),
        };
        vec![
            value_fact(self.value),
            ("aliases", self.aliases.iter().map(alias).collect::<Vec<_>>().join(", ")),
            (
                "type",
                if self.kind == EntryKind::Status { String::new() } else { self.type_names() },
            ),
            ("returns", self.returns.clone().unwrap_or_default()),
            ("takes", self.takes.clone().unwrap_or_default()),
            origin_fact(self.provenance(), self.header),
            headers_fact(self.in_headers),
        ]
    }

    /// The names of its types, in the form that `--as` takes.
    pub fn type_names(&self) -> String {
        let prefix = self.set.map(|set| format!("{set}.")).unwrap_or_default();
        match (self.kind, &self.types[..]) {
            (EntryKind::Status, _) => Status::type_info().name().into(),
            (_, []) => "untyped".into(),
            (_, types) => {
                types.iter().map(|ty| format!("{prefix}{ty}")).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// Its origins, and whether it is removed, deprecated or in beta.
    pub fn provenance(&self) -> String {
        let standing = match (self.removed_in, &self.deprecated_by) {
            (Some(release), _) => format!(" (removed in {release})"),
            (None, Some(version)) => format!(" (deprecated by {version})"),
            _ if self.deprecated => " (deprecated)".into(),
            _ if self.beta => " (beta)".into(),
            _ => String::new(),
        };
        self.origins.join(", ") + &standing
    }
}

pub fn value_fact(value: i128) -> Fact {
    ("value", format!("{value} ({})", number::hex(value)))
}

pub(super) fn origin_fact(origin: String, header: Option<&str>) -> Fact {
    ("origin", origin + &header.map(|header| format!(", in {header}")).unwrap_or_default())
}

pub(super) fn headers_fact(in_headers: bool) -> Fact {
    let note = format!("This name is not in the pinned headers, OpenCL-Headers {OPENCL_HEADERS}.");
    ("note", if in_headers { String::new() } else { note })
}

/// Prints a row for each name. The aliases of a status get rows too, since unlike other aliases
/// they are not entries of their own.
pub fn print_entries(out: &mut Output, entries: &[Entry]) -> io::Result<()> {
    let mut rows = Vec::new();
    for entry in entries {
        let row = |name: &str, origin| {
            let (value, returns) =
                (entry.value.to_string(), entry.returns.clone().unwrap_or_default());
            [value, entry.hex.clone(), name.into(), entry.type_names(), origin, returns]
        };
        rows.push(row(entry.name, entry.provenance()));
        if entry.kind == EntryKind::Status {
            for (alias, origin) in &entry.alias_origins {
                rows.push(row(alias, format!("{origin} (alias)")));
            }
        }
    }
    let columns = [
        Column::IfRoom("VALUE", 4),
        Column::IfRoom("HEX", 1),
        Column::Always("NAME"),
        Column::IfRoom("TYPE", 3),
        Column::IfRoom("ORIGIN", 2),
        Column::IfRoom("RETURNS", 0),
    ];
    out.table(columns, &rows)
}
