//! The types of the answers to queries, and of the values in property lists.

use super::Repr;

/// The value types of one kind of name: of queries, or of property keys.
#[derive(Clone, Debug, Default)]
pub(crate) struct TypedNames {
    /// The Rust names of the enums that hold such names.
    pub enums: Vec<String>,
    /// Each value type, with the C names that have it.
    pub by_type: Vec<(ValueType, Vec<String>)>,
}

impl TypedNames {
    /// The C type of the value of `name`.
    pub fn c_type(&self, name: &str) -> Option<&str> {
        let row = self.by_type.iter().find(|(_, names)| names.iter().any(|it| it == name));
        row.map(|(value_type, _)| value_type.name.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ValueType {
    /// The type in C, such as `size_t[]`.
    pub name: String,
    pub format: Format,
}

/// How to read the bytes of a value. The library's enum of this name describes each case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Scalar(Repr, Meaning),
    Text,
    FixedText(usize),
    Binary,
    Uuid,
    Array(Box<Self>),
    Struct(Vec<(String, Self)>),
    NameVersion(Vec<(String, Self)>),
    PropertyList(Repr, Option<String>),
    NestedList(Box<Self>, i64),
}

/// What an integer means. A string is the Rust name of an enum or flags type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Number,
    Float,
    Handle,
    OptionalHandle,
    Version,
    Named(String),
    Key(String),
    ExecutionStatus(String),
}
