//! One difference between two releases. The fields and their names are those of the JSON report.

use std::{collections::BTreeSet, fmt};

use clnames_codegen::Repository;
use serde::Serialize;

#[derive(Serialize)]
pub struct Change {
    pub change: Verb,
    pub kind: NameKind,
    /// For debug information, the instruction set, since one name may be in several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<&'static str>,
    pub name: String,
    /// What `old` and `new` hold.
    pub field: Field,
    pub old: Option<Fact>,
    pub new: Option<Fact>,
    /// For a new name of an old value, a name that the value had before and still has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alias_of: Option<String>,
    /// Whether the change is in OpenCL-Docs, and not in headers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub docs: bool,
    /// Whether headers have gained a name that the pinned registry already has, with that value.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub in_registry: bool,
}

/// What happened to a name, with the most serious first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    Changed,
    Removed,
    Moved,
    Added,
}

/// What a name stands for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum NameKind {
    Status,
    Constant,
    Debuginfo,
    Function,
}

/// Which fact about a name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    Value,
    Operands,
    /// The width of a type, and whether it is flags.
    Shape,
    Type,
    Origin,
    /// The file that defines it.
    Header,
    Deprecated,
    /// The errors that the specification lists for a function.
    Errors,
    /// The name of a function's reference page.
    Page,
    /// The C type of a query's answer.
    Returns,
    /// The C type of the value that follows a key in a property list.
    Property,
    /// Who owns a range of numbers.
    Owner,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Fact {
    Number(i128),
    Text(String),
    Names(BTreeSet<String>),
}

impl Change {
    /// Whether both say the same, whichever project they come from.
    pub fn repeats(&self, other: &Self) -> bool {
        (self.change, self.set, &self.name) == (other.change, other.set, &other.name)
            && (self.field, &self.old, &self.new) == (other.field, &other.old, &other.new)
    }

    pub fn is_deprecation(&self) -> bool {
        self.field == Field::Deprecated && self.old.is_none()
    }

    /// A header marks a name as deprecated in a comment, and comments are never drift.
    pub fn is_drift(&self) -> bool {
        self.docs || self.field != Field::Deprecated
    }
}

impl NameKind {
    /// Whether `repository` has names of this kind.
    pub fn occurs_in(self, repository: Repository) -> bool {
        (self == Self::Debuginfo) == (repository == Repository::SpirvHeaders)
    }
}

impl Fact {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn list(items: impl IntoIterator<Item: ToString>) -> Self {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        Self::Text(if items.is_empty() { "none".into() } else { items.join(", ") })
    }
}

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for NameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value @ 0x100..) => write!(f, "{value} (0x{value:X})"),
            Self::Number(value) => value.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Names(names) => Self::list(names).fmt(f),
        }
    }
}
