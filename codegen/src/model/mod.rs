//! What the headers say, as plain data. It knows neither C nor Rust syntax.

mod note;
mod release;
mod scope;

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

pub(crate) use self::scope::SetFiles;
pub use self::{
    note::{Note, NoteKind},
    release::Release,
    scope::{DebugSet, Scope},
};

/// All that is known of the names in some sources.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The names, scope by scope.
    pub families: Vec<Family>,
    /// What a maintainer should look at, though it stops nothing.
    pub notes: Vec<Note>,
}

/// The names of one scope.
#[derive(Clone, Debug)]
pub struct Family {
    /// The scope.
    pub scope: Scope,
    /// What the header puts before each name, where a name is printed without it.
    pub c_prefix: &'static str,
    /// Each name once: the live ones in header order, then the retired ones.
    pub entries: Vec<Entry>,
    /// The types that have members.
    pub types: Vec<Type>,
    /// The names that stand outside every type.
    pub untyped: Vec<Member>,
}

/// The one type in [`Scope::Status`].
pub(crate) const STATUS_TYPE: &str = "status";
/// The type whose members are a set's instructions.
pub(crate) const INSTRUCTION_TYPE: &str = "Instructions";

/// One name with its value.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The name, as tools print it.
    pub name: String,
    /// The value, as a C compiler computes it. Wide enough for `i64` and `u64`.
    pub value: i128,
    /// The types that it belongs to.
    pub types: Vec<String>,
    /// For an OpenCL name, what defines it.
    pub origin: Option<Origin>,
    /// Whether it is hidden unless beta extensions are enabled.
    pub beta: bool,
    /// Whether the header calls it deprecated.
    pub deprecated: bool,
    /// Whether it is written as `0x` and four digits, like the tokens that are unique across types.
    pub four_hex_digits: bool,
    /// The operands of an instruction, or those that follow an enumerant.
    pub operands: Vec<Operand>,
    /// Our own words on a status. Read it through [`Value::description`].
    pub(crate) description: Option<String>,
    /// For a retired name, the release that dropped it.
    pub removed_in: Option<Release>,
    /// For a retired name, whether it lived on in another place.
    pub moved: bool,
}

/// An enum or a set of flags.
#[derive(Clone, Debug)]
pub struct Type {
    /// Its name in the header.
    pub name: String,
    /// Its name in Rust.
    pub rust_name: String,
    /// Its kind and integer type.
    pub shape: Shape,
    /// The same as the headers have it. A bump keeps `shape` where this changes.
    pub upstream_shape: Shape,
    /// For a retired type, the release that dropped it.
    pub removed_in: Option<Release>,
    /// Its distinct values, in header order.
    pub values: Vec<Value>,
}

/// One value of a type, with all its names.
#[derive(Clone, Debug)]
pub struct Value {
    /// The name that look-ups give.
    pub canonical: Member,
    /// The others.
    pub aliases: Vec<Member>,
}

/// A name in one place. It is retired there if it has left that place, even if it lives elsewhere.
#[derive(Clone, Debug)]
pub struct Member {
    /// Its name in Rust.
    pub rust_name: String,
    /// The facts.
    pub entry: Entry,
}

/// What a type is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// Whether values combine as bits.
    pub flags: bool,
    /// The integer type.
    pub repr: Repr,
}

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Repr {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    Isize,
    Usize,
}

/// What defines an OpenCL name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A core version: major and minor.
    Core(u8, u8),
    /// An extension, by name.
    Extension(String),
}

/// An operand in the grammar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operand {
    /// Its name.
    pub name: String,
    /// What its word holds.
    pub kind: OperandKind,
    /// How often it occurs.
    pub quantifier: Quantifier,
}

/// What an operand's word holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OperandKind {
    /// An id.
    Id,
    /// One id of a pair.
    IdPair,
    /// A number.
    Literal,
    /// A value of this type of this scope.
    Named(Scope, String),
}

/// How often an operand occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quantifier {
    /// Exactly once.
    One,
    /// At most once.
    Optional,
    /// Any number of times.
    Repeated,
}

impl Family {
    /// The names that the headers hold.
    pub fn live_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.removed_in.is_none())
    }

    /// Each member with its type, then each untyped name.
    pub(crate) fn members(&self) -> impl Iterator<Item = (Option<&Type>, &Member)> {
        let typed =
            self.types.iter().flat_map(|ty| ty.members().map(move |member| (Some(ty), member)));
        typed.chain(self.untyped.iter().map(|member| (None, member)))
    }
}

impl Entry {
    /// The author of its extension, such as `khr` or `intel`.
    pub(crate) fn vendor(&self) -> Option<&str> {
        match &self.origin {
            Some(Origin::Extension(name)) => Some(name.split('_').nth(1).unwrap_or(name)),
            _ => None,
        }
    }

    /// Live names before retired ones; then core, KHR, EXT and the vendors.
    pub(crate) fn authority(&self) -> u8 {
        match (&self.removed_in, self.vendor()) {
            (None, None) => 0,
            (None, Some("khr")) => 1,
            (None, Some("ext")) => 2,
            (None, Some(_)) => 3,
            (Some(_), _) => 4,
        }
    }

    /// Among names for one value, the least wins.
    pub(crate) fn precedence(&self) -> (u8, bool) {
        (self.authority(), self.deprecated)
    }
}

impl Type {
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.values.iter().flat_map(Value::members)
    }
}

impl Value {
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        std::iter::once(&self.canonical).chain(&self.aliases)
    }

    /// The description under any of its names, so that a promotion to core keeps it.
    pub fn description(&self) -> Option<&str> {
        let retired = self.canonical.entry.removed_in.is_some();
        self.members()
            // A retired name whose value was reused meant something else.
            .filter(|member| retired || member.entry.removed_in.is_none())
            .find_map(|member| member.entry.description.as_deref())
    }
}

impl Repr {
    /// The values that it holds on every target of 32 bits or more.
    pub(crate) fn range(self) -> RangeInclusive<i128> {
        match self {
            Self::I8 => i8::MIN.into()..=i8::MAX.into(),
            Self::U8 => 0..=u8::MAX.into(),
            Self::I16 => i16::MIN.into()..=i16::MAX.into(),
            Self::U16 => 0..=u16::MAX.into(),
            Self::I32 | Self::Isize => i32::MIN.into()..=i32::MAX.into(),
            Self::U32 | Self::Usize => 0..=u32::MAX.into(),
            Self::I64 => i64::MIN.into()..=i64::MAX.into(),
            Self::U64 => 0..=u64::MAX.into(),
        }
    }
}

impl fmt::Display for Repr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.repr, if self.flags { "flags" } else { "enum" })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Core(major, minor) => write!(f, "OpenCL {major}.{minor}"),
            Self::Extension(name) => f.write_str(name),
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match &self.kind {
            OperandKind::Id => "id",
            OperandKind::IdPair => "id pair",
            OperandKind::Literal => "literal",
            OperandKind::Named(_, name) => name,
        };
        let quantifier = match self.quantifier {
            Quantifier::One => "",
            Quantifier::Optional => "optional ",
            Quantifier::Repeated => "repeated ",
        };
        write!(f, "{} ({quantifier}{kind})", self.name)
    }
}
