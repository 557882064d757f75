//! Describes each `DebugDeclare` and `DebugValue`, and checks it against the open scope.

use std::collections::HashSet;

use clnames::{
    debuginfo::shader::Flags,
    spirv::{Context, Entry, Kind},
};

use super::{
    expression::{self, Operation},
    parts::{Part, Parts},
    report::{Change, Contradiction, Doubt, Findings, name},
    stack::{self, Stack},
};

pub struct Variables<'a> {
    context: &'a Context<'a>,
    parts: Parts<'a>,
    /// The variables that were marked for their parent, which is said only once.
    misplaced: HashSet<u32>,
}

impl<'a> Variables<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self { context, parts: Parts::new(context), misplaced: HashSet::new() }
    }

    /// Describes an instruction of `function`, at which `stack` is open.
    pub fn change(
        &mut self,
        entry: Entry,
        stack: Option<&Stack>,
        function: Option<Entry>,
        findings: &mut Findings,
    ) -> Option<Change> {
        let (context, id) = (self.context, entry.id());
        // The grammar of the legacy set gives `DebugValue` no variable.
        let Some(variable) = entry.variable().filter(|it| it.is(Kind::DebugLocalVariable)) else {
            findings.add(id, Doubt::Unchecked("it refers to no local variable"));
            return None;
        };
        let mut part = Part { path: String::new(), ty: variable.id_in("Type") };
        let index_doubt = self.parts.select(&mut part, entry.repeated("Indexes"));
        let mut operations = expression::operations(context, entry);
        self.name_fragment(&mut part, &mut operations);

        let value = entry.id_in("Value");
        let scope_doubt = match variable.follow("Parent").filter(|it| it.function().is_some()) {
            Some(parent) => self.check_scope(variable, parent, value.is_none(), stack),
            None => self.check_outside_functions(variable, function),
        };
        let doubts = [scope_doubt, index_doubt].into_iter().flatten();
        Some(Change {
            id,
            name: name(context, variable.id()),
            part: part.path,
            ty: part.ty.map(|ty| name(context, ty)),
            value: value.map(|id| context.display_id(id).to_string()),
            expression: expression::texts(&operations),
            marks: doubts.filter_map(|doubt| findings.add(id, doubt)).collect(),
        })
    }

    /// clang gives a member by its bits, in a last operation. If that is exactly one member, its
    /// name takes the operation's place.
    fn name_fragment(&mut self, part: &mut Part, operations: &mut Vec<Operation>) {
        let Some((offset, size)) = operations.last().and_then(Operation::as_fragment) else {
            return;
        };
        if let Some(member) = part.ty.and_then(|ty| self.parts.member_at(ty, offset, size)) {
            part.path += &member.path;
            part.ty = member.ty;
            operations.pop();
        }
    }

    fn check_scope(
        &self,
        variable: Entry,
        parent: Entry,
        is_declared: bool,
        stack: Option<&Stack>,
    ) -> Option<Doubt> {
        let belongs = |but: &str| {
            let (name, scope) =
                (name(self.context, variable.id()), stack::frame(self.context, parent.id()));
            Some(Contradiction::OutsideScope.with(format!("{name} belongs to {scope}, but {but}")))
        };
        let Some(stack) = stack else { return belongs("no scope is open") };
        // An inlined function may well change a variable of its caller, but cannot declare one.
        let frames = if is_declared { &stack.frames[..1] } else { &stack.frames };
        if frames.iter().any(|frame| parent.contains(frame.id)) {
            return None;
        }
        if stack.doubt.is_some() || stack.frames.iter().any(|frame| self.is_unknown(frame.id)) {
            return Some(Doubt::Unchecked("the open scope is not fully known"));
        }
        belongs(&format!("{} is open", stack.frames[0]))
    }

    /// Checks a local variable whose parent is in no function.
    fn check_outside_functions(
        &mut self,
        variable: Entry,
        function: Option<Entry>,
    ) -> Option<Doubt> {
        let Some(parent) = variable.id_in("Parent").filter(|&id| !self.is_unknown(id)) else {
            return Some(Doubt::Unchecked("the scope of its variable is not known"));
        };
        if was_global(variable, function) || !self.misplaced.insert(variable.id()) {
            return None;
        }
        let (name, parent) = (name(self.context, variable.id()), self.context.display_id(parent));
        let message = format!("{name} is local, but its parent {parent} is in no function");
        Some(Contradiction::LocalInNoFunction.with(message))
    }

    /// Whether an unknown instruction is this scope, or hides which function it is in.
    fn is_unknown(&self, scope: u32) -> bool {
        let scope = self.context.entry(scope).filter(|scope| scope.function().is_none());
        let above =
            scope.and_then(|scope| scope.root().map_or(Some(scope), |root| root.follow("Parent")));
        above.is_some_and(|above| above.instruction().name().is_none())
    }
}

/// glslang and `spirv-opt` turn a global that only one function uses into a local variable. It
/// keeps its scope, and either the flag of a global or a line that is not in that function.
fn was_global(variable: Entry, function: Option<Entry>) -> bool {
    if variable.follow("Parent").is_none() || variable.id_in("Arg Number").is_some() {
        return false;
    }
    let is_in = |function: Entry| {
        variable.id_in("Source") == function.id_in("Source")
            && variable.number("Line") >= function.number("Line")
    };
    let flags = Flags::from_bits_retain(variable.number("Flags").unwrap_or(0) as u32);
    flags.contains(Flags::IS_DEFINITION) || !function.is_some_and(is_in)
}
