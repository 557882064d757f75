//! Describes the scope that is open, and the calls that it was inlined at.

use std::rc::Rc;

use clnames::spirv::{BrokenChain, Context, Entry, Kind, Site};

use super::report::{Contradiction, Doubt, Frame, Position, name};

/// An open scope, and then the scope of each call that it was inlined at.
#[derive(Clone)]
pub struct Stack {
    pub frames: Rc<[Frame]>,
    /// Why the frames are not all known, if they are not.
    pub doubt: Option<Doubt>,
}

impl Stack {
    /// The stack that a `DebugScope` opens, with `scope` in it.
    pub fn new(context: &Context, site: &Site, scope: u32) -> Self {
        let mut frames = vec![frame(context, scope)];
        for call in site.frames().into_iter().skip(1) {
            let (file, call_line) = (call.location.file.map(String::from), call.location.line);
            let scope = frame(context, call.scope.unwrap_or(0));
            frames.push(Frame { file, call_line: call_line.or(Some(0)), ..scope });
        }
        let doubt = match site.broken_chain() {
            _ if !frames.iter().all(|frame| context.entry(frame.id).is_some_and(holds_code)) => {
                Some(Doubt::Unchecked("it refers to something that is not a scope"))
            }
            None => None,
            Some(BrokenChain::Cycle(id)) => Some(
                Contradiction::CallCycle.with(format!("the call %{id} is inlined into itself")),
            ),
            Some(BrokenChain::TooLong) => {
                Some(Doubt::Unchecked("its chain of inlined calls is too long to follow"))
            }
            Some(_) => Some(Doubt::Unchecked("it is inlined at something that is not a call")),
        };
        Self { frames: frames.into(), doubt }
    }
}

pub fn frame(context: &Context, id: u32) -> Frame {
    let scope = context.entry(id);
    let function = match scope.and_then(Entry::function) {
        Some(function) => name(context, function.id()),
        None => context.display_id(id).to_string(),
    };
    let block = scope.and_then(Entry::block).filter(|block| block.is(Kind::DebugLexicalBlock));
    let block = block
        .map(Entry::location)
        .map(|start| Position { line: start.line.unwrap_or(0), column: start.column.unwrap_or(0) });
    let file = scope.and_then(|scope| scope.location().file).map(String::from);
    Frame { id, function, file, block, call_line: None }
}

/// The code that initialises a global is in no function's scope, and is still sound.
fn holds_code(entry: Entry) -> bool {
    entry.is_scope() || entry.is(Kind::DebugCompilationUnit) || entry.is(Kind::DebugTypeComposite)
}
