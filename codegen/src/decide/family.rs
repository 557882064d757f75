//! Gathers the names of one scope into types, with the retired ones and a winner for each value.

use std::collections::{BTreeMap, btree_map};

use super::{Judgements, naming};
use crate::{
    Error, Result,
    data::{DataFile, exceptions::Exceptions, retired::Retired},
    model::{Entry, Family, Member, Note, NoteKind, Scope, Shape, Type, Value},
    read::Facts,
};

/// The members of each type, and under `None` the untyped names.
type Places = BTreeMap<Option<String>, Vec<Member>>;

pub(super) fn build(facts: Facts, judgements: Judgements, notes: &mut Vec<Note>) -> Result<Family> {
    let Facts { scope, c_prefix, mut entries, mut shapes } = facts;
    let Judgements { descriptions, exceptions, retired } = judgements;

    let upstream_shapes = shapes.clone();
    let retired_types = || retired.types.iter().filter(|ty| ty.scope == scope);
    for ty in retired_types() {
        let (name, kept) = (&ty.name.0, ty.shape);
        if let Some(shape) = shapes.insert(name.clone(), kept).filter(|&shape| shape != kept) {
            notes.push(Note::new(
                NoteKind::Compatibility,
                format!("{name} is now {shape} upstream, and stays {kept} for its dependents"),
            ));
        }
    }

    for entry in &mut entries {
        let Entry { name, value, types, .. } = entry;
        types.retain(|ty| holds(&shapes, ty, *value));
        if scope == Scope::Constant && types.is_empty() && !exceptions.is_known_untyped(name) {
            let text = format!("{name} has no type, and is generated untyped");
            notes.push(
                Note::new(NoteKind::Untyped, text)
                    .advise(format!("place it in {}", Exceptions::PATH)),
            );
        }
    }
    let mut places = live_places(scope, &entries, &shapes, exceptions)?;
    add_retired(scope, retired, &shapes, &mut entries, &mut places, notes)?;
    if scope == Scope::Status {
        for Member { entry, .. } in places.values_mut().flatten() {
            entry.description = descriptions.0.get(&entry.name).map(|line| line.0.clone());
        }
    }

    let untyped = places.remove(&None).unwrap_or_default();
    let mut rust_names = RustNames::default();
    let mut types = Vec::new();
    for (name, shape) in shapes {
        let Some(members) = places.remove(&Some(name.clone())) else { continue };
        let rust_name =
            exceptions.rust_name(&name).unwrap_or_else(|| naming::type_name(scope, &name));
        rust_names.claim(&rust_name, &name)?;
        let removed_in = retired_types()
            .find(|ty| ty.name.0 == name)
            .and_then(|ty| ty.removed_in.clone())
            .filter(|_| members.iter().all(|member| member.entry.removed_in.is_some()));
        let upstream_shape = upstream_shapes.get(&name).copied().unwrap_or(shape);
        types.push(Type {
            name,
            rust_name,
            shape,
            upstream_shape,
            removed_in,
            values: values(members),
        });
    }
    Ok(Family { scope, c_prefix, entries, types, untyped })
}

fn holds(shapes: &BTreeMap<String, Shape>, ty: &str, value: i128) -> bool {
    shapes.get(ty).is_some_and(|shape| shape.repr.range().contains(&value))
}

fn live_places(
    scope: Scope,
    entries: &[Entry],
    shapes: &BTreeMap<String, Shape>,
    exceptions: &Exceptions,
) -> Result<Places> {
    let mut places = Places::new();
    let mut rust_names = BTreeMap::<_, RustNames>::new();
    for entry in entries {
        let name = &entry.name;
        for ty in entry.types.iter().map(Some).chain(entry.types.is_empty().then_some(None)) {
            let rust_name = exceptions.rust_name(name).unwrap_or_else(|| match ty {
                Some(ty) => naming::member_name(scope, ty, shapes[ty].flags, name),
                None => naming::untyped_name(scope, name),
            });
            rust_names.entry(ty).or_default().claim(&rust_name, name)?;
            places.entry(ty.cloned()).or_default().push(Member { rust_name, entry: entry.clone() });
        }
    }
    Ok(places)
}

/// Puts back each retired name that the headers do not hold in the same place.
fn add_retired(
    scope: Scope,
    retired: &Retired,
    shapes: &BTreeMap<String, Shape>,
    entries: &mut Vec<Entry>,
    places: &mut Places,
    notes: &mut Vec<Note>,
) -> Result<()> {
    // The place where a name last stood comes first, and speaks for the name as a whole.
    let mut records: Vec<_> = retired.names.iter().filter(|record| record.scope == scope).collect();
    records.sort_by_key(|record| record.moved);
    for record in records {
        let mut entry = record.to_entry();
        let fits = |value| record.ty.as_ref().is_none_or(|ty| holds(shapes, ty, value));
        if !fits(entry.value) {
            return Err(Error::new(
                Retired::PATH,
                format_args!("the type of {} is unknown, or cannot hold its value", entry.name),
                "restore the file from version control",
            ));
        }
        let members = places.entry(record.ty.clone()).or_default();
        if members.iter().any(|member| member.entry.name == entry.name) {
            continue;
        }
        match entries.iter_mut().find(|other| other.name == entry.name) {
            None => entries.push(entry.clone()),
            Some(gone) if gone.removed_in.is_some() => {
                gone.types.extend(record.ty.clone().filter(|_| !record.moved))
            }
            // It has only moved, so its old place follows its value.
            Some(live) if fits(live.value) => entry.value = live.value,
            Some(_) => {}
        }
        // A live name keeps its Rust name, which then serves the old one's dependents too.
        let mut rust_name = record.rust.0.clone();
        while let Some(other) = members.iter().find(|member| member.rust_name == rust_name) {
            let (new, old) = (&other.entry, &entry);
            notes.push(Note::new(
                NoteKind::Compatibility,
                format!(
                    "{rust_name} now means {} ({}), no longer {} ({})",
                    new.name, new.value, old.name, old.value
                ),
            ));
            rust_name.push('_');
        }
        members.push(Member { rust_name, entry });
    }
    Ok(())
}

/// Groups members by value. A value stands where its winning name stands in the headers.
fn values(members: Vec<Member>) -> Vec<Value> {
    let mut ranked: Vec<_> = members.into_iter().enumerate().collect();
    ranked.sort_by_key(|(_, member)| member.entry.precedence());
    let mut values = BTreeMap::new();
    for (position, member) in ranked {
        match values.entry(member.entry.value) {
            btree_map::Entry::Vacant(slot) => {
                slot.insert((position, Value { canonical: member, aliases: Vec::new() }));
            }
            btree_map::Entry::Occupied(mut slot) => slot.get_mut().1.aliases.push(member),
        }
    }
    values.into_values().collect::<BTreeMap<_, _>>().into_values().collect()
}

/// The C name behind each Rust name in one namespace.
#[derive(Default)]
struct RustNames(BTreeMap<String, String>);

impl RustNames {
    fn claim(&mut self, rust_name: &str, name: &str) -> Result<()> {
        match self.0.insert(rust_name.into(), name.into()) {
            None => Ok(()),
            Some(other) => Err(Error::new(
                format_args!("{other} and {name}"),
                format_args!("both would be {rust_name} in Rust"),
                format_args!("give the newer one a [[rename]] entry in {}", Exceptions::PATH),
            )),
        }
    }
}
