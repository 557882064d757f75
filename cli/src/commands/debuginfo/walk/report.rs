//! What a walk finds, as plain data. The fields are the keys of the JSON.

use std::{borrow::Cow, fmt, rc::Rc};

use clnames::spirv::Context;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Function<'a> {
    /// The id of the `OpFunction`.
    pub id: u32,
    pub name: String,
    pub file: Option<Cow<'a, str>>,
    pub line: Option<u32>,
    pub steps: Vec<Step<'a>>,
    #[serde(skip)]
    pub mark: Option<String>,
}

impl Function<'_> {
    /// Whether it has more debug information than lines.
    pub fn has_scopes(&self) -> bool {
        self.steps.iter().any(|step| step.scope.is_some() || !step.variables.is_empty())
    }
}

/// A run of instructions that have the same scope and the same line.
#[derive(Serialize)]
pub struct Step<'a> {
    /// The open scope, and then each call that it was inlined at.
    #[serde(serialize_with = "shared")]
    pub scope: Option<Rc<[Frame]>>,
    pub file: Option<Cow<'a, str>>,
    pub line: Option<u32>,
    pub text: Option<String>,
    pub variables: Vec<Change>,
    #[serde(skip)]
    pub marks: Vec<String>,
}

/// One level of the call stack that a debugger would show.
#[derive(Serialize)]
pub struct Frame {
    /// The id of the scope.
    pub id: u32,
    pub function: String,
    /// The file of the scope, and so of the call in it.
    pub file: Option<String>,
    /// Where the lexical block starts, if the scope is one.
    pub block: Option<Position>,
    /// The line of the call, in every frame but the first.
    pub call_line: Option<u32>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// `shade` is a function, `shade{27:5}` a block in it, and `shade:28` a call.
impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.function, self.call_line, self.block) {
            (function, Some(line), _) => write!(f, "{function}:{line}"),
            (function, None, Some(at)) => write!(f, "{function}{{{}:{}}}", at.line, at.column),
            (function, None, None) => f.write_str(function),
        }
    }
}

/// A `DebugDeclare` or a `DebugValue`.
#[derive(Serialize)]
pub struct Change {
    pub id: u32,
    pub name: String,
    /// The part that changes, such as `.grid[1]`, or nothing for the whole variable.
    pub part: String,
    /// The type of that part.
    #[serde(rename = "type")]
    pub ty: Option<String>,
    /// `None` in a declaration.
    pub value: Option<String>,
    /// The operations that a debugger must apply to the value.
    pub expression: Vec<String>,
    #[serde(skip)]
    pub marks: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    /// The id of the instruction.
    pub id: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Contradiction>,
    pub message: String,
    /// Whether it is about a declaration, and so belongs to no step.
    #[serde(skip)]
    is_in_declaration: bool,
}

/// The kinds of contradiction. Their names in the JSON never change.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contradiction {
    OutsideScope,
    LocalInNoFunction,
    DuplicateName,
    IndexBeyondType,
    NotInlined,
    ScopeCycle,
    CallCycle,
    UnfinishedFunction,
}

impl Contradiction {
    pub fn with(self, message: String) -> Doubt {
        Doubt::Contradiction(self, message)
    }
}

/// Why an instruction is not known to be sound.
#[derive(Clone, Debug)]
pub enum Doubt {
    Contradiction(Contradiction, String),
    /// The walk cannot tell, for this reason.
    Unchecked(&'static str),
}

#[derive(Debug, Default)]
pub struct Findings {
    pub contradictions: Vec<Finding>,
    pub unchecked: Vec<Finding>,
    /// Whether any function has a line, a scope or a variable.
    pub has_source: bool,
}

impl Findings {
    /// Records a doubt about an instruction of a function. Returns the mark to show there, if any.
    pub fn add(&mut self, id: u32, doubt: Doubt) -> Option<String> {
        let finding = |kind, message| Finding { id, kind, message, is_in_declaration: false };
        match doubt {
            Doubt::Contradiction(kind, message) => {
                self.contradictions.push(finding(Some(kind), message.clone()));
                Some(message)
            }
            Doubt::Unchecked(reason) => {
                self.unchecked.push(finding(None, reason.into()));
                None
            }
        }
    }

    /// Records a contradiction in the declaration of a scope or a variable.
    pub fn add_to_declarations(&mut self, id: u32, kind: Contradiction, message: String) {
        self.contradictions.push(Finding {
            id,
            kind: Some(kind),
            message,
            is_in_declaration: true,
        });
    }

    pub fn in_declarations(&self) -> impl Iterator<Item = &Finding> {
        self.contradictions.iter().filter(|finding| finding.is_in_declaration)
    }
}

/// The name of a function, a variable or a type, or else its id. It is safe to print.
pub fn name(context: &Context, id: u32) -> String {
    context.name_of(id).unwrap_or_else(|| format!("%{id}"))
}

/// Many steps share one scope.
fn shared<S: Serializer>(frames: &Option<Rc<[Frame]>>, serializer: S) -> Result<S::Ok, S::Error> {
    frames.as_deref().serialize(serializer)
}
