//! The library's statuses, constants, debug names and functions, in the form that the command
//! prints them.

use std::{collections::BTreeMap, fmt};

use clnames::{
    Status, TypeInfo,
    api::{self, Function},
    cl,
    debuginfo::Set,
    spirv,
};
use serde::Serialize;

use crate::{number, spelling::similar};

/// A status, a constant or a debug name. Its fields are those of the JSON forms.
#[derive(Clone, Serialize)]
pub struct Entry {
    pub kind: Kind,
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
    /// The C type of a query's answer.
    pub returns: Option<String>,
}

/// An API function. Its fields are those of the JSON forms.
#[derive(Serialize)]
pub struct FunctionRow {
    pub name: &'static str,
    pub origin: String,
    /// The names of the errors that the specification lists for it.
    pub errors: Vec<&'static str>,
    /// False for a function that only the registry has, or that was removed from the headers.
    pub in_headers: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Status,
    Constant,
    Debuginfo,
}

/// An enum or flags type.
#[derive(Clone, Copy)]
pub struct Type {
    /// For debug information, the set; `spirv` for the enums that all sets share.
    pub set: Option<&'static str>,
    pub info: &'static TypeInfo,
}

impl Entry {
    fn new(kind: Kind, name: &'static str, value: i128) -> Self {
        Self {
            kind,
            name,
            value,
            hex: number::hex(value),
            aliases: Vec::new(),
            set: None,
            types: Vec::new(),
            origin: None,
            description: None,
            beta: false,
            deprecated: false,
            removed_in: None,
            origins: Vec::new(),
            alias_origins: BTreeMap::new(),
            deprecated_by: None,
            in_headers: true,
            returns: None,
        }
    }

    pub fn status(status: Status) -> Self {
        let with_origin = |&alias| Some((alias, Status::origin_of(alias)?.to_string()));
        Self {
            aliases: status.aliases().into(),
            alias_origins: status.aliases().iter().filter_map(with_origin).collect(),
            origins: vec![status.origin().to_string()],
            in_headers: status.is_in_headers(),
            origin: Some(status.origin().to_string()),
            description: status.description(),
            beta: status.is_beta(),
            deprecated: status.removed_in().is_some(),
            removed_in: status.removed_in(),
            ..Self::new(Kind::Status, status.name(), status.raw().into())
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
            returns: constant.value_type().map(|ty| ty.to_string()),
            types: constant.types().into(),
            origin: Some(constant.origin().to_string()),
            beta: constant.is_beta(),
            deprecated: constant.is_deprecated(),
            removed_in: constant.removed_in(),
            ..Self::new(Kind::Constant, constant.name(), constant.value())
        }
    }

    /// The names of its types, in the form that `--as` takes.
    pub fn type_names(&self) -> String {
        let prefix = self.set.map(|set| format!("{set}.")).unwrap_or_default();
        match (self.kind, &self.types[..]) {
            (Kind::Status, _) => Status::type_info().name().into(),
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

impl FunctionRow {
    pub fn new(function: Function) -> Self {
        Self {
            name: function.name(),
            origin: function.origin().to_string(),
            errors: function.errors().iter().map(|status| status.name()).collect(),
            in_headers: function.is_in_headers(),
        }
    }
}

impl Type {
    /// The entry for one of its members.
    pub fn entry(self, member: &clnames::Member) -> Entry {
        let (name, value) = (member.name(), member.value());
        if self.info == Status::type_info() {
            if let Ok(status) = name.parse() {
                return Entry::status(status);
            }
        } else if let Some(constant) = cl::by_name(name).filter(|_| self.set.is_none()) {
            return Entry::constant(constant);
        }
        Entry {
            aliases: self.info.aliases_of(name).collect(),
            set: self.set,
            types: vec![self.info.name()],
            ..Entry::new(Kind::Debuginfo, name, value)
        }
    }

    pub fn entries(self) -> impl Iterator<Item = Entry> {
        self.info.members().iter().map(move |member| self.entry(member))
    }

    /// The entry for a name as tools print it, or as the C header spells it.
    pub fn entry_named(self, name: &str) -> Option<Entry> {
        self.entry_of(self.info.find(name)?.value())
    }

    /// The entry for the name that `value` prints as.
    pub fn entry_of(self, value: i128) -> Option<Entry> {
        self.info
            .members()
            .iter()
            .find(|member| member.value() == value)
            .map(|member| self.entry(member))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.set.map_or(Ok(()), |set| write!(f, "{set}."))?;
        f.write_str(self.info.name())
    }
}

pub fn statuses() -> impl Iterator<Item = Entry> {
    Status::ALL.iter().copied().map(Entry::status)
}

pub fn constants() -> impl Iterator<Item = Entry> {
    cl::constants().iter().map(Entry::constant)
}

pub fn debuginfo() -> impl Iterator<Item = Entry> {
    debuginfo_types().flat_map(Type::entries)
}

pub fn functions() -> impl Iterator<Item = FunctionRow> {
    api::functions().iter().copied().map(FunctionRow::new)
}

pub fn debuginfo_types() -> impl Iterator<Item = Type> {
    let sets =
        Set::ALL.iter().map(|set| (set.name(), set.types())).chain([("spirv", spirv::types())]);
    sets.flat_map(|(set, types)| types.iter().map(move |&info| Type { set: Some(set), info }))
}

pub fn types() -> impl Iterator<Item = Type> {
    let opencl = [Status::type_info()].into_iter().chain(cl::types().iter().copied());
    opencl.map(|info| Type { set: None, info }).chain(debuginfo_types())
}

/// Finds a type by its name, in any letter case and with or without `cl_` and underscores, so that
/// `MemFlags` works too. A debug type without its set is taken from `opencl100`.
pub fn find_type(text: &str) -> Result<Type, String> {
    let plain =
        |name: &str| name.trim().replace("::", ".").replace(['_', '-'], "").to_ascii_lowercase();
    let wanted = plain(text);
    let is_wanted = |ty: &Type| {
        let name = ty.info.name();
        [&ty.to_string(), name, name.trim_start_matches("cl_")]
            .into_iter()
            .any(|name| plain(name) == wanted)
    };
    types().find(is_wanted).ok_or_else(|| {
        let names: Vec<_> = types().map(|ty| ty.to_string()).collect();
        let close = similar(text, names.iter().map(String::as_str));
        let hint = if close.is_empty() {
            String::new()
        } else {
            format!("did you mean {}? ", close.join(" or "))
        };
        format!("no such type; {hint}`clnames list types` names them all")
    })
}
