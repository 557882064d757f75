//! What the sources say, and all that was decided about it, as plain data.

pub(crate) mod advice;
mod entry;
mod function;
mod note;
mod operand;
mod release;
mod scope;
mod shape;
mod value_type;

use std::ops::RangeInclusive;

pub use self::{
    entry::{Entry, ExtensionName, Origin},
    function::Function,
    note::{Note, NoteKind},
    operand::{Operand, OperandKind, Quantifier},
    release::Release,
    scope::{DebugSet, Scope},
    shape::{Repr, Shape},
};
pub(crate) use self::{
    scope::SetFiles,
    value_type::{Format, Meaning, TypedNames, ValueType},
};

/// The one type in [`Scope::Status`].
pub(crate) const STATUS_TYPE: &str = "status";
/// The type whose members are a set's instructions.
pub(crate) const INSTRUCTION_TYPE: &str = "Instructions";

/// All that is known of the names in some sources.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The names, scope by scope.
    pub families: Vec<Family>,
    /// Every OpenCL constant, in the order in which a look-up by value finds them.
    pub(crate) constant_table: Vec<Section>,
    /// The `*_EXTENSION_NAME` macros: the live ones in header order, then the retired ones.
    pub extension_names: Vec<ExtensionName>,
    /// The functions of the OpenCL API, by name.
    pub functions: Vec<Function>,
    pub(crate) advice: advice::Advice,
    pub(crate) queries: TypedNames,
    pub(crate) property_keys: TypedNames,
    pub(crate) ranges: Vec<OwnedRange>,
    /// What a maintainer should look at, though it stops nothing.
    pub notes: Vec<Note>,
}

/// The names of one scope.
#[derive(Clone, Debug)]
pub struct Family {
    /// The scope.
    pub scope: Scope,
    /// Each name once: the live ones in header order, then the retired ones.
    pub entries: Vec<Entry>,
    /// The types that have members.
    pub types: Vec<Type>,
    /// The names that belong to no type.
    pub untyped: Vec<Member>,
}

/// An enum or a set of flags.
#[derive(Clone, Debug)]
pub struct Type {
    /// Its name, as tools print it.
    pub name: String,
    /// Its name in Rust.
    pub rust_name: String,
    /// Its kind and integer type.
    pub shape: Shape,
    /// Its distinct values, in header order.
    pub values: Vec<Value>,
    /// Its name as the C header spells it, if C has one.
    pub(crate) c_name: Option<String>,
    /// What any release of the header has put before the names of its members.
    pub(crate) c_prefixes: Vec<String>,
}

/// One value of a type, with all its names.
#[derive(Clone, Debug)]
pub struct Value {
    /// The name that is printed, and in an enum the variant. It is retired only if all are.
    pub canonical: Member,
    /// Its other names.
    pub aliases: Vec<Member>,
    /// Names that upstream took away from this value. They still compile and parse, but they
    /// may have meant something else, so they are not aliases.
    pub former: Vec<Member>,
    /// For a status, what went wrong and what to check.
    pub description: Option<String>,
}

/// A name in one type, or among the untyped names.
#[derive(Clone, Debug)]
pub struct Member {
    /// Its name in Rust.
    pub rust_name: String,
    /// The facts.
    pub entry: Entry,
    /// Its name as the C header spells it.
    pub(crate) c_name: String,
}

/// A run of the table of all constants, such as those of one vendor.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub name: String,
    pub entries: Vec<Entry>,
}

/// Error codes or constants that Khronos has allocated to one owner.
#[derive(Clone, Debug)]
pub(crate) struct OwnedRange {
    pub numbers: RangeInclusive<i128>,
    pub owner: String,
}

impl Model {
    /// Drops the notes on what the `older` sources left out too. Often nobody can act on those, and
    /// they would come back in every report.
    pub fn forget_what_both_leave_out(&mut self, older: &Self) {
        self.notes.retain(|note| note.kind != NoteKind::LeftOut || !older.notes.contains(note));
    }

    pub(crate) fn family(&self, scope: Scope) -> Option<&Family> {
        self.families.iter().find(|family| family.scope == scope)
    }
}

impl Family {
    pub(crate) fn type_named(&self, name: &str) -> Option<&Type> {
        self.types.iter().find(|ty| ty.name == name)
    }

    /// Each member with its type.
    pub(crate) fn members(&self) -> impl Iterator<Item = (&Type, &Member)> {
        self.types.iter().flat_map(|ty| ty.members().map(move |member| (ty, member)))
    }
}

impl Type {
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.values.iter().flat_map(Value::members)
    }

    /// The release that dropped the last of its names, if none is left.
    pub(crate) fn removed_in(&self) -> Option<&Release> {
        let releases = self.members().map(|member| member.entry.removed_in.as_ref());
        releases.collect::<Option<Vec<_>>>()?.into_iter().max()
    }
}

impl Value {
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.current_members().chain(&self.former)
    }

    pub(crate) fn current_members(&self) -> impl Iterator<Item = &Member> {
        std::iter::once(&self.canonical).chain(&self.aliases)
    }
}
