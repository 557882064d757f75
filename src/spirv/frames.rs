//! Gives the place of an instruction in the source, and that of each call it was inlined at.

use alloc::{borrow::Cow, vec, vec::Vec};

use super::{Entry, Kind, Location, Site};

/// A chain of inlined calls is followed this far, which bounds the work for each instruction.
const MOST_CALLS: usize = 63;

/// One level of the call stack that a debugger would show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// The name of the function, if there is one.
    pub function: Option<Cow<'a, str>>,
    /// The id of the scope: a function or a lexical block.
    pub scope: Option<u32>,
    /// In the first frame, where the instruction is; in the others, where the call is.
    pub location: Location<'a>,
}

/// Why a chain of inlined calls could not be followed to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BrokenChain {
    /// The `DebugInlinedAt` with this id is inlined into itself.
    Cycle(u32),
    /// It has more than 63 calls.
    TooLong,
    /// It leads to something that is not a call.
    NotACall,
}

impl<'a> Site<'a> {
    /// Where it is in the source, and then each call that it was inlined at, innermost first.
    ///
    /// If it has a [`declaration`](Self::declaration), that is the first frame. There is always a
    /// first frame, even if nothing in it is known.
    #[inline]
    #[must_use]
    pub fn frames(&self) -> Vec<Frame<'a>> {
        let (scope, location) = match self.declaration() {
            Some(scope) if scope.is_scope() => (Some(scope.id()), Some(scope.location())),
            Some(declared) => (declared.id_in("Parent"), Some(declared.location())),
            None => (self.scope().and_then(|open| open.id_in("Scope")), self.location()),
        };
        let mut frames = vec![self.frame(scope, location.unwrap_or_default())];
        if scope.is_none() {
            frames[0].function = self.function_name();
        }
        frames.extend(self.calls().0.into_iter().map(|call| self.caller(call)));
        frames
    }

    /// Why [`frames`](Self::frames) lacks the outermost callers, if it does.
    #[inline]
    #[must_use]
    pub fn broken_chain(&self) -> Option<BrokenChain> {
        self.calls().1
    }

    #[inline]
    fn frame(&self, scope: Option<u32>, location: Location<'a>) -> Frame<'a> {
        let function = scope.and_then(|id| self.context.entry(id)?.function()?.string("Name"));
        Frame { function, scope, location }
    }

    /// A call has no file of its own, so it gets that of its scope.
    #[inline]
    fn caller(&self, call: Entry<'a>) -> Frame<'a> {
        let sources = &self.context.sources;
        let file =
            call.follow("Scope").and_then(|scope| scope.file().or_else(|| scope.block()?.file()));
        let mut location = sources.location(file, call.number("Line"), call.number("Column"));
        location.text.take_if(|_| sources.splits_a_block);
        self.frame(call.id_in("Scope"), location)
    }

    /// The `DebugInlinedAt` of each call.
    #[inline]
    fn calls(&self) -> (Vec<Entry<'a>>, Option<BrokenChain>) {
        let mut calls = Vec::<Entry>::new();
        let open =
            if self.declaration().is_some() { self.scope_of_variable() } else { self.scope() };
        let mut next = open.and_then(|open| open.id_in("Inlined At"));
        while let Some(id) = next {
            if calls.iter().any(|call| call.id() == id) {
                return (calls, Some(BrokenChain::Cycle(id)));
            }
            if calls.len() == MOST_CALLS {
                return (calls, Some(BrokenChain::TooLong));
            }
            let Some(call) = self.context.entry(id).filter(|it| it.is(Kind::DebugInlinedAt)) else {
                return (calls, Some(BrokenChain::NotACall));
            };
            calls.push(call);
            next = call.id_in("Inlined");
        }
        (calls, None)
    }
}
