//! Follows a module's instructions, and keeps track of the open function, scope and line.

use super::{
    Context, Entry, Kind, Location,
    opcode::{self, HEADER_WORDS},
    raw::RawInstruction,
};

/// An instruction of any kind, with the function, scope and line that apply to it.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) raw: RawInstruction<'a>,
    pub(super) state: State,
}

/// What an instruction means to a debugger.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Role<'a> {
    /// An instruction of a debug set.
    Debug(Entry<'a>),
    /// An `OpFunction`, with its id.
    Function(u32),
    /// An instruction of a function that does work, unlike a label, variable, merge or `OpPhi`.
    Code,
    /// The branch or return that ends a block, and with it the open line and scope.
    BlockEnd,
    /// An `OpFunctionEnd`.
    FunctionEnd,
    /// Anything else.
    Other,
}

/// All that it takes to go on reading from an instruction.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub offset: usize,
    number: usize,
    /// The id of the open `OpFunction`.
    function: Option<u32>,
    /// The offset of the open `DebugScope`.
    scope: Option<usize>,
    /// The offset of the open `DebugLine`, which goes before an `OpLine`.
    debug_line: Option<usize>,
    /// The offset of the open `OpLine`.
    op_line: Option<usize>,
}

impl State {
    pub const START: Self = Self {
        offset: HEADER_WORDS,
        number: 1,
        function: None,
        scope: None,
        debug_line: None,
        op_line: None,
    };

    /// The instructions from this one on.
    #[inline]
    pub fn sites<'a>(mut self, context: &'a Context<'a>) -> impl Iterator<Item = Site<'a>> {
        context.resolver.module.instructions_from(self.offset).map(move |raw| {
            self.enter(context, raw);
            let site = Site { context, raw, state: self };
            self.leave(raw);
            site
        })
    }

    #[inline]
    fn enter(&mut self, context: &Context, raw: RawInstruction) {
        self.offset = raw.offset;
        match raw.opcode {
            opcode::FUNCTION => self.function = Some(raw.word(2)),
            opcode::LINE => self.op_line = Some(raw.offset),
            opcode::NO_LINE => self.op_line = None,
            _ if self.function.is_none() => {}
            _ => match Entry::new(context, raw).and_then(Entry::kind) {
                Some(Kind::DebugScope) => self.scope = Some(raw.offset),
                Some(Kind::DebugNoScope) => self.scope = None,
                Some(Kind::DebugLine) => self.debug_line = Some(raw.offset),
                Some(Kind::DebugNoLine) => self.debug_line = None,
                _ => {}
            },
        }
    }

    #[inline]
    fn leave(&mut self, raw: RawInstruction) {
        self.number += 1;
        if raw.opcode == opcode::FUNCTION_END {
            self.function = None;
        } else if !opcode::ends_block(raw.opcode) {
            return;
        }
        (self.scope, self.debug_line, self.op_line) = (None, None, None);
    }
}

impl<'a> Site<'a> {
    /// Where it starts, in words from the start of the module.
    #[inline]
    #[must_use]
    pub fn offset(&self) -> usize {
        self.raw.offset
    }

    /// Its number among the module's instructions, counted from 1.
    #[inline]
    #[must_use]
    pub fn number(&self) -> usize {
        self.state.number
    }

    /// What it means to a debugger.
    #[inline]
    #[must_use]
    pub fn role(&self) -> Role<'a> {
        if let Some(entry) = Entry::new(self.context, self.raw) {
            return Role::Debug(entry);
        }
        match self.raw.opcode {
            opcode::FUNCTION => Role::Function(self.raw.word(2)),
            _ if self.state.function.is_none() => Role::Other,
            opcode::FUNCTION_END => Role::FunctionEnd,
            other if opcode::ends_block(other) => Role::BlockEnd,
            other if opcode::does_no_work(other) => Role::Other,
            _ => Role::Code,
        }
    }

    /// The id of the `OpFunction` that it is in.
    #[inline]
    #[must_use]
    pub fn function_id(&self) -> Option<u32> {
        self.state.function
    }

    /// The `DebugScope` that is open.
    #[inline]
    #[must_use]
    pub fn scope(&self) -> Option<Entry<'a>> {
        Entry::new(self.context, self.at(self.state.scope?)?)
    }

    /// What the open `DebugLine` or `OpLine` says, if that gives a line.
    #[inline]
    #[must_use]
    pub fn location(&self) -> Option<Location<'a>> {
        let line = self.at(self.state.debug_line.or(self.state.op_line)?)?;
        let location = Entry::new(self.context, line).map(Entry::location).unwrap_or_else(|| {
            let file = self.context.resolver.text(line.word(1)).map(|text| text.name());
            self.context.sources.location(
                file,
                Some(line.word(2).into()),
                Some(line.word(3).into()),
            )
        });
        location.line.map(|_| location)
    }

    #[inline]
    pub(super) fn at(&self, offset: usize) -> Option<RawInstruction<'a>> {
        self.context.resolver.module.instructions_from(offset).next()
    }
}
