//! Checks the declarations of a module's scopes and local variables.

use std::{
    borrow::Cow,
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use clnames::spirv::{Context, Entry, Kind};

use super::{
    report::{self, Contradiction, Findings},
    stack,
};

/// glslang declares its own temporaries as variables too, under these names or after an `@`.
const TEMPORARIES: [&str; 12] = [
    "aggShadow",
    "byteAddrTemp",
    "coordTemp",
    "flattenTemp",
    "intermVec",
    "scalarCopy",
    "sizeQueryTemp",
    "storeTemp",
    "storeTempPost",
    "storeTempPre",
    "tempArg",
    "tempReturn",
];

pub fn check(context: &Context) -> Findings {
    let mut findings = Findings::default();
    // Each name is compared by its hash, which takes less memory than a long name.
    let (hasher, mut first_lines) = (RandomState::new(), HashMap::new());
    for entry in context.entries() {
        let id = entry.id();
        if entry.is_scope() && entry.root().is_none() {
            let message = format!("the parents of the scope %{id} form a cycle");
            findings.add_to_declarations(id, Contradiction::ScopeCycle, message);
        }
        let Some((parent, name)) = scope_and_name(entry) else { continue };
        let line = entry.number("Line").unwrap_or(0);
        let first = *first_lines.entry((parent, hasher.hash_one(&name))).or_insert(line);
        // Slang declares a variable again, on the same line, for each inlined call of its function.
        if line != first {
            let (scope, name) = (stack::frame(context, parent), report::name(context, id));
            let message =
                format!("{scope} has two variables called {name}, on lines {first} and {line}");
            findings.add_to_declarations(id, Contradiction::DuplicateName, message);
        }
    }
    findings
}

/// What a debugger finds a local variable by, if this is one from the source.
fn scope_and_name(entry: Entry<'_>) -> Option<(u32, Cow<'_, str>)> {
    let variable = entry.is(Kind::DebugLocalVariable).then_some(entry)?;
    let parent = variable.follow("Parent").filter(|parent| parent.function().is_some())?;
    let name = variable.string("Name").filter(|name| !name.is_empty() && !is_temporary(name))?;
    Some((parent.id(), name))
}

fn is_temporary(name: &str) -> bool {
    name.starts_with('@') || TEMPORARIES.contains(&name)
}
