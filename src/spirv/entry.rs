//! A debug instruction whose operands can be followed, in the same way for every set.

use alloc::borrow::Cow;

use super::{Context, Decoded, ExtInst, Kind, Location, Operand, raw::RawInstruction};

/// A debug instruction in its [`Context`], such as a type, a variable or a scope.
///
/// Its methods take the name of an operand as [`Decoded::operand`] does. They give `None` if the
/// operand is absent, or refers to something else than they ask for.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) line: ExtInst<'a>,
}

impl<'a> Entry<'a> {
    #[inline]
    pub(super) fn new(context: &'a Context<'a>, raw: RawInstruction<'a>) -> Option<Self> {
        Some(Self { context, line: context.resolver.module.as_debug_instruction(raw)? })
    }

    /// The id of its result.
    #[inline]
    #[must_use]
    pub fn id(self) -> u32 {
        self.line.result_id()
    }

    /// Its number and operands.
    #[inline]
    #[must_use]
    pub fn instruction(self) -> Decoded<'a> {
        self.line.instruction()
    }

    /// What it is, if that is known.
    #[inline]
    #[must_use]
    pub fn kind(self) -> Option<Kind> {
        self.instruction().kind()
    }

    /// Whether it is of this kind.
    #[inline]
    #[must_use]
    pub fn is(self, kind: Kind) -> bool {
        self.kind() == Some(kind)
    }

    /// The id in an operand.
    #[inline]
    #[must_use]
    pub fn id_in(self, operand: &str) -> Option<u32> {
        Some(self.instruction().operand(operand)?.word())
    }

    /// The debug instruction that an operand refers to.
    #[inline]
    #[must_use]
    pub fn follow(self, operand: &str) -> Option<Self> {
        self.context.entry(self.id_in(operand)?)
    }

    /// The number in an operand, whether that is a literal or the id of a constant.
    #[inline]
    #[must_use]
    pub fn number(self, operand: &str) -> Option<i128> {
        self.context.resolver.number(self.instruction().operand(operand)?)
    }

    /// The string that an operand refers to, such as its `Name`, up to 4,096 bytes. It is as the
    /// module has it, and so not [safe to print](crate::terminal).
    #[inline]
    #[must_use]
    pub fn string(self, operand: &str) -> Option<Cow<'a, str>> {
        Some(self.context.resolver.text(self.id_in(operand)?)?.name())
    }

    /// Each occurrence of an operand that repeats, such as `Members`.
    #[inline]
    pub fn repeated(self, operand: &'a str) -> impl Iterator<Item = Operand> + use<'a> {
        self.instruction().operands().filter(move |it| it.name() == operand)
    }

    /// What its `Source`, `Line` and `Column` say.
    #[inline]
    #[must_use]
    pub fn location(self) -> Location<'a> {
        let (line, column) = match self.kind() {
            Some(Kind::DebugLine) => ("Line Start", "Column Start"),
            _ => ("Line", "Column"),
        };
        self.context.sources.location(self.file(), self.number(line), self.number(column))
    }

    /// The file in its `Source`. In the legacy set, and in some of llvm-spirv's `DebugLine`
    /// instructions, that is the string itself.
    #[inline]
    pub(super) fn file(self) -> Option<Cow<'a, str>> {
        self.follow("Source").map_or_else(|| self.string("Source"), |source| source.string("File"))
    }

    /// The variable that this `DebugDeclare` or `DebugValue` is about.
    #[inline]
    #[must_use]
    pub fn variable(self) -> Option<Self> {
        let variable = self.follow("Local Variable")?;
        if variable.is(Kind::DebugInlinedVariable) {
            variable.follow("Variable")
        } else {
            Some(variable)
        }
    }
}
