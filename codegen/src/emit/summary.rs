//! The first paragraph of the docs of a name.

use crate::{
    model::{Entry, Model, Scope},
    text::markdown,
};

/// The summary of a member of an enum or of flags.
pub(super) fn of_member(model: &Model, entry: &Entry) -> String {
    summary(model, entry, |name| {
        let mut members = model.family(Scope::Constant)?.members();
        let (ty, member) = members.find(|(_, member)| member.entry.name == name)?;
        Some(format!("[`{name}`](crate::cl::{}::{})", ty.rust_name, member.rust_name))
    })
}

/// The summary of a raw constant, which also names the C types that it belongs to.
pub(super) fn of_raw(model: &Model, entry: &Entry) -> String {
    let mut summary = summary(model, entry, |name| Some(format!("[`{name}`]")));
    let constants = model.family(Scope::Constant);
    let types = entry.types.iter().filter_map(|ty| constants?.type_named(ty));
    let types: Vec<_> = types.map(|ty| format!("`{}`", ty.name)).collect();
    if !types.is_empty() {
        summary += &format!(" It belongs to {}.", types.join(", "));
    }
    summary
}

/// `link` gives a Markdown link to the item for a C name.
fn summary(model: &Model, entry: &Entry, link: impl Fn(&str) -> Option<String>) -> String {
    let Entry { name, value, .. } = entry;
    // Only OpenCL names have an origin.
    let Some(origin) = &entry.origin else { return format!("`{name}`.") };
    let value = if *value > 0 { format!("0x{value:X}") } else { value.to_string() };

    let mut summary = format!("`{name}` = `{value}`, from {}", markdown(&origin.to_string()));
    summary.extend(entry.beta.then_some(" (beta)"));
    summary.extend(entry.deprecated.then_some(" (deprecated in the API)"));
    summary.push('.');
    if let Some(c_type) = model.queries.c_type(name) {
        summary += &format!(" The query returns `{c_type}`.");
    }
    if let Some(c_type) = model.property_keys.c_type(name) {
        summary += &format!(" In a property list it takes `{c_type}`.");
    }
    if let Some(replacement) = entry.replacement.as_deref().and_then(link) {
        summary += &format!(" Use {replacement} instead.");
    }
    summary
}
