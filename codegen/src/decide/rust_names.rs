//! What a bump does to the Rust names that programs already use.

use crate::model::{Member, Model, Note, NoteKind, Type};

/// A note on each variant that becomes a constant, and on each Rust name that passes to another
/// C name.
pub(crate) fn changes(old: &Model, new: &Model) -> Vec<Note> {
    let mut notes = Vec::new();
    for family in &old.families {
        for (old_type, member) in family.members() {
            let new_type = new.family(family.scope).and_then(|it| it.type_named(&old_type.name));
            let text = new_type.and_then(|new_type| change(member, old_type, new_type));
            notes.extend(text.map(|text| Note::new(NoteKind::RustName, text)));
        }
    }
    notes
}

fn change(old: &Member, old_type: &Type, new_type: &Type) -> Option<String> {
    let (value, new) = new_type.values.iter().find_map(|value| {
        Some((value, value.members().find(|member| member.rust_name == old.rust_name)?))
    })?;
    let path = format!("{}::{}", new_type.rust_name, new.rust_name);
    if new.entry.name != old.entry.name {
        let [new, old] = [&new.entry, &old.entry].map(|it| format!("{} ({})", it.name, it.value));
        return Some(format!("{path} now means {new}, no longer {old}"));
    }
    let was_variant = old_type.values.iter().any(|it| it.canonical.rust_name == old.rust_name);
    let variant = &value.canonical.rust_name;
    (was_variant && !new_type.shape.flags && *variant != new.rust_name)
        .then(|| format!("{path} becomes a constant, and {variant} is the variant of its value"))
}
