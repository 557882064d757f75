//! The facts that a look-up and `clnames log` both print about an error.

use clnames::{Status, api::Function};

use crate::{others::Other, output::Fact};

/// What is known about `status` as a result of `function`. `None` is an error outside Khronos.
pub fn in_function(function: Function, status: Option<Status>) -> [Fact; 3] {
    let causes = status.and_then(|status| function.causes(status));
    let note = status.and_then(|status| not_listed(function, status));
    [
        ("causes", causes.unwrap_or_default().into()),
        ("note", note.unwrap_or_default()),
        ("see", reference(function).unwrap_or_default()),
    ]
}

/// A caveat, if the specification does not say that `function` can return `status`.
pub fn not_listed(function: Function, status: Status) -> Option<String> {
    if status == Status::Success || function.errors().contains(&status) {
        None
    } else if function.errors().is_empty() {
        Some(format!("The specification does not list any errors for {function}."))
    } else {
        Some(format!(
            "The specification does not list {status} for {function}. The driver may return it anyway, \
             or the error may come from an earlier call."
        ))
    }
}

/// The URL of the function's reference page.
pub fn reference(function: Function) -> Option<String> {
    function.reference_url().map(|url| url.to_string())
}

/// Who uses a code from outside Khronos, and what it means there.
pub fn other(other: &Other) -> [Fact; 3] {
    let caveat = if other.documented { "" } else { ", reported by users and not documented" };
    [
        ("source", format!("{} (not a Khronos code){caveat}", other.source)),
        ("meaning", other.description.into()),
        ("evidence", other.references.first().copied().unwrap_or_default().into()),
    ]
}
