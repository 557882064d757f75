//! The library's statuses, constants and debug names, in one form.

use std::fmt;

use clnames::{Status, TypeInfo, cl, debuginfo::Set, spirv};
use serde::Serialize;

use crate::{number, spelling::similar};

/// One name. Its fields are those of the JSON forms.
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
        }
    }

    pub fn status(status: Status) -> Self {
        Self {
            aliases: status.aliases().into(),
            origin: Some(status.origin().to_string()),
            description: status.description(),
            beta: status.is_beta(),
            deprecated: status.removed_in().is_some(),
            removed_in: status.removed_in(),
            ..Self::new(Kind::Status, status.name(), status.raw().into())
        }
    }

    pub fn constant(constant: &cl::Constant) -> Self {
        let is_alias = |other: &&cl::Constant| {
            *other != constant && other.types().iter().any(|ty| constant.types().contains(ty))
        };
        Self {
            aliases: cl::by_value(constant.value())
                .filter(is_alias)
                .map(cl::Constant::name)
                .collect(),
            types: constant.types().into(),
            origin: Some(constant.origin().to_string()),
            beta: constant.is_beta(),
            deprecated: constant.is_deprecated(),
            removed_in: constant.removed_in(),
            ..Self::new(Kind::Constant, constant.name(), constant.value())
        }
    }

    /// Its types, as `--as` takes them.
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

    /// Its origin, with what a user should know before relying on it.
    pub fn provenance(&self) -> String {
        let mark = match self.removed_in {
            Some(release) => format!(" (removed in {release})"),
            None if self.deprecated => " (deprecated)".into(),
            None if self.beta => " (beta)".into(),
            None => String::new(),
        };
        self.origin.clone().unwrap_or_default() + &mark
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
        let others =
            self.info.members().iter().filter(|other| other.value() == value && *other != member);
        Entry {
            aliases: others.map(clnames::Member::name).collect(),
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
        let prefixes = match self.set.and_then(find_set) {
            Some(Set::Opencl100) => vec!["OpenCLDebugInfo100".into()],
            Some(Set::Legacy) => vec!["DebugInfo".into()],
            Some(_) => {
                vec!["NonSemanticShaderDebugInfo".into(), "NonSemanticShaderDebugInfo100".into()]
            }
            None => vec![format!("Spv{}", self.info.name())],
        };
        let rests = prefixes.iter().filter_map(|prefix| {
            let (start, rest) = name.split_at_checked(prefix.len())?;
            start.eq_ignore_ascii_case(prefix).then_some(rest)
        });
        self.entry_of([name].into_iter().chain(rests).find_map(|name| self.info.value_of(name))?)
    }

    /// The entry of the winning name of `value`.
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

pub fn debuginfo_types() -> impl Iterator<Item = Type> {
    let sets =
        Set::ALL.iter().map(|set| (set.name(), set.types())).chain([("spirv", spirv::types())]);
    sets.flat_map(|(set, types)| types.iter().map(move |&info| Type { set: Some(set), info }))
}

pub fn types() -> impl Iterator<Item = Type> {
    let opencl = [Status::type_info()].into_iter().chain(cl::types().iter().copied());
    opencl.map(|info| Type { set: None, info }).chain(debuginfo_types())
}

/// The type of that name, in any letter case, with or without `cl_` and underscores, so that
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

/// The set of that name, in any letter case.
pub fn find_set(text: &str) -> Option<Set> {
    Set::ALL.iter().copied().find(|set| set.name().eq_ignore_ascii_case(text))
}
