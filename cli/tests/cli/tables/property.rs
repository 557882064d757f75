//! What holds for the patch of any file. The fuzz target `patch` checks it too.

use clnames_cli::{File, Project, Requirements};

pub fn a_patch_only_adds_lines_and_corrects_strings(name: &str, old: &[u8]) {
    let file = File::read(name.as_ref(), old).unwrap();
    let patched = Project::new(vec![file], Requirements::default()).patched();
    let Some(new) = patched.files[0].bytes() else { return };

    // The name in a string may change, and no other byte of the file.
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_- ".contains(byte);
    let mut new_bytes = new.iter();
    let is_kept =
        old.iter().filter(|it| !is_in_name(it)).all(|old| new_bytes.any(|new| new == old));
    assert!(is_kept, "{}", new.escape_ascii());

    // So its new arms are whole, and no key comes twice.
    let is_still_closed = patched.tables.iter().any(|table| patched.closed_switch(table).is_ok());
    assert!(new == old || is_still_closed, "{}", new.escape_ascii());
}
