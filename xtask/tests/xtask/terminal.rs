//! The library and the generator cannot share a crate, and must still agree.

#[test]
fn both_escape_the_same_characters() {
    for c in char::MIN..=char::MAX {
        assert_eq!(clnames::terminal::is_unsafe(c), clnames_codegen::text::is_unsafe(c), "{c:?}");
    }
}
