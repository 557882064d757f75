//! `check --patch`: prints the diff, and on stderr what is left for a person.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use super::{
    diff,
    sentences::{self, location},
};
use crate::{
    output::{self, Output},
    tables::{Project, patch},
};

/// Returns whether nothing is left to do once the diff is applied.
pub fn run(out: &mut Output, mut project: Project) -> Result<bool> {
    diff::drop_repeated(&mut project.files);
    let project = Project::new(project.files, project.requirements);
    let patched = project.patched();
    let names = diff::names(&project.files)?;
    for ((old, new), name) in project.files.iter().zip(&patched.files).zip(names) {
        let Some((old, new)) = old.bytes().zip(new.bytes()) else { continue };
        let diff = diff::unified(&name, &old, &new);
        match io::stdout().is_terminal() {
            true => out.write_all(diff::for_terminal(&diff).as_bytes())?,
            false => out.write_all(&diff)?,
        }
    }
    out.flush()?;

    for (file, wrong) in patched.wrong() {
        output::say("not mended", sentences::wrong(file, wrong));
    }
    for table in patched.tables().filter(|table| !patched.lacks(table).is_empty()) {
        let (file, line) = table.place(&patched.files);
        let missing = sentences::statuses(&patched.lacks(table));
        output::say("not mended", format_args!("{}: missing {missing}", location(file, line)));
        if let Err(reason) = patch::closed_switch(&patched.files, table) {
            output::say("note", reason);
        }
    }
    Ok(patched.passes())
}
