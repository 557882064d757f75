//! Turns the instructions of each function into steps, and checks the scopes that they open.

use std::collections::HashMap;

use clnames::spirv::{Context, DeviationKind, Entry, Kind, Role, Site};

use super::{
    declarations,
    report::{Contradiction, Doubt, Findings, Function, Step},
    stack::Stack,
    variables::Variables,
};
use crate::output::{Escaped, excerpt};

/// The operands of a `DebugScope`: the scope, and where it is inlined.
type ScopeOperands = (u32, Option<u32>);

struct Walker<'a> {
    context: &'a Context<'a>,
    variables: Variables<'a>,
    findings: Findings,
}

/// The function that is being followed.
struct Current<'a> {
    function: Function<'a>,
    declaration: Option<Entry<'a>>,
    /// Each block opens its scope anew, so most are met many times.
    stacks: HashMap<ScopeOperands, Stack>,
    /// The scope of its last step.
    last_scope: Option<ScopeOperands>,
}

/// Passes each function that has code to `report`, and returns what was found in the module.
pub fn walk<'a, E>(
    context: &'a Context<'a>,
    mut report: impl FnMut(&Function) -> Result<(), E>,
) -> Result<Findings, E> {
    let findings = declarations::check(context);
    let mut walker = Walker { context, variables: Variables::new(context), findings };
    let mut current = None;
    for site in context.sites() {
        match (site.role(), &mut current) {
            (Role::Function(id), _) => {
                if let Some(unfinished) = current.replace(Current::new(id, &site)) {
                    report(&walker.finish(unfinished, false))?;
                }
            }
            // A function that is only declared has no steps.
            (Role::FunctionEnd, _) => {
                if let Some(ended) = current.take().filter(|it| !it.function.steps.is_empty()) {
                    report(&walker.finish(ended, true))?;
                }
            }
            (Role::Debug(entry), current) => {
                walker.debug_instruction(&site, entry, current.as_mut())
            }
            (Role::Code, Some(current)) => _ = current.step(&site),
            // Compilers add many branches of their own, which have no line to show.
            (Role::BlockEnd, Some(current))
                if site.location().is_some() || current.function.steps.is_empty() =>
            {
                current.step(&site);
            }
            _ => {}
        }
    }
    if let Some(unfinished) = current {
        report(&walker.finish(unfinished, false))?;
    }
    Ok(walker.findings)
}

impl<'a> Walker<'a> {
    fn debug_instruction(
        &mut self,
        site: &Site<'a>,
        entry: Entry<'a>,
        current: Option<&mut Current<'a>>,
    ) {
        let is_change = entry.is(Kind::DebugDeclare) || entry.is(Kind::DebugValue);
        let doubt = match current {
            _ if entry.instruction().name().is_none() => Some("it is an unknown instruction"),
            None => is_change.then_some("it is in no function"),
            Some(current) => {
                if is_change {
                    let (stack, function) = (current.stack(site), current.declaration);
                    let change = self.variables.change(entry, stack, function, &mut self.findings);
                    current.step(site).variables.extend(change);
                } else if entry.is(Kind::DebugScope) {
                    self.open_scope(site, entry, current);
                }
                has_wrong_length(entry).then_some("it has other operands than clnames knows")
            }
        };
        if let Some(reason) = doubt {
            self.findings.add(entry.id(), Doubt::Unchecked(reason));
        }
    }

    fn open_scope(&mut self, site: &Site<'a>, entry: Entry, current: &mut Current<'a>) {
        let Some(operands @ (scope, _)) = open_scope(site) else { return };
        let known = current.stacks.entry(operands);
        let stack = known.or_insert_with(|| Stack::new(self.context, site, scope)).clone();
        let doubt = stack.doubt.clone().or_else(|| self.check_outermost_frame(&stack, current));
        if let Some(mark) = doubt.and_then(|doubt| self.findings.add(entry.id(), doubt)) {
            // The mark belongs right under the step's first line, before any variable.
            current.last_scope = None;
            current.step(site).marks.push(mark);
        }
    }

    /// Code of another function can only be here if it was inlined.
    fn check_outermost_frame(&self, stack: &Stack, current: &Current) -> Option<Doubt> {
        let outermost = stack.frames.last()?;
        if self.context.entry(outermost.id)?.function()?.id() == current.declaration?.id() {
            return None;
        }
        let (other, own) = (&outermost.function, &current.function.name);
        let message = format!("a scope of {other} is open, but not inlined in {own}");
        Some(Contradiction::NotInlined.with(message))
    }

    fn finish(&mut self, current: Current<'a>, has_end: bool) -> Function<'a> {
        let Current { mut function, declaration, .. } = current;
        self.findings.has_source |= function.steps.iter().any(|step| step.line.is_some());
        self.findings.has_source |= function.has_scopes();
        if declaration.is_none() && function.has_scopes() {
            let reason = "nothing says which DebugFunction describes it";
            self.findings.add(function.id, Doubt::Unchecked(reason));
        }
        if !has_end {
            let message =
                format!("{} has no end; the module is cut short or damaged", function.name);
            function.mark =
                self.findings.add(function.id, Contradiction::UnfinishedFunction.with(message));
        }
        function
    }
}

impl<'a> Current<'a> {
    fn new(id: u32, site: &Site<'a>) -> Self {
        let declaration = site.function();
        let at = declaration.map(Entry::location).or_else(|| site.location()).unwrap_or_default();
        let name = site.function_name().map(|name| Escaped(excerpt(&name)).to_string());
        let name = name.unwrap_or_else(|| format!("%{id}"));
        let function =
            Function { id, name, file: at.file, line: at.line, steps: Vec::new(), mark: None };
        Self { function, declaration, stacks: HashMap::new(), last_scope: None }
    }

    fn stack(&self, site: &Site) -> Option<&Stack> {
        self.stacks.get(&open_scope(site)?)
    }

    /// The step that an instruction belongs to, which is new if the scope or the line is.
    fn step(&mut self, site: &Site<'a>) -> &mut Step<'a> {
        let (scope, at) = (open_scope(site), site.location().unwrap_or_default());
        let last = self.function.steps.last().filter(|_| self.last_scope == scope);
        if !last.is_some_and(|last| last.line == at.line && last.file == at.file) {
            self.last_scope = scope;
            self.function.steps.push(Step {
                scope: self.stack(site).map(|stack| stack.frames.clone()),
                file: at.file,
                line: at.line,
                text: at.text.map(excerpt),
                variables: Vec::new(),
                marks: Vec::new(),
            });
        }
        self.function.steps.last_mut().expect("the first instruction of a function starts a step")
    }
}

fn open_scope(site: &Site) -> Option<ScopeOperands> {
    let open = site.scope()?;
    Some((open.id_in("Scope")?, open.id_in("Inlined At")))
}

/// An operand that a later version adds may change the meaning of the others.
fn has_wrong_length(entry: Entry) -> bool {
    let mut kinds = entry.instruction().deviations().map(|deviation| deviation.kind());
    kinds.any(|kind| matches!(kind, DeviationKind::ExtraOperand | DeviationKind::MissingOperand(_)))
}
