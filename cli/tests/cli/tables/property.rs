//! What holds for the patch of any file. The fuzz target `patch` checks it too.

use clnames_cli::{File, Project, Requirements};

pub fn a_patch_only_adds_lines_and_corrects_strings(name: &str, old: &[u8]) {
    let file = File::read(name.as_ref(), old).unwrap();
    let project = Project::new(vec![file], Requirements::default());
    let patched = project.patched();
    let Some(new) = patched.files[0].bytes() else { return };

    // The name in a string may change, and no other byte of the file.
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_- ".contains(byte);
    let mut new_bytes = new.iter();
    let is_kept =
        old.iter().filter(|it| !is_in_name(it)).all(|old| new_bytes.any(|new| new == old));
    assert!(is_kept, "{}", new.escape_ascii());

    // A switch that is still closed has gained only whole arms.
    if let ([_], [table]) = (&*project.tables, &*patched.tables) {
        assert!(new == old || patched.closed_switch(table).is_ok(), "{}", new.escape_ascii());
    }
}
