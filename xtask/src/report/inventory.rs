//! What one release says about each name, in one form for headers and for the registry.

use std::collections::{BTreeMap, BTreeSet};

use clnames_codegen::{
    Registry,
    model::{ExtensionName, Model, Scope},
    registry::Block,
};

use super::change::{Fact, Field, NameKind};

#[derive(Default)]
pub struct Inventory {
    /// Statuses, constants, debug names and ranges of numbers.
    pub names: Items,
    pub functions: Items,
    pub types: Items,
}

pub type Items = BTreeMap<Key, Item>;

/// The debug instruction set, if the item is in one, and the item's name.
pub type Key = (Option<&'static str>, String);

pub struct Item {
    pub kind: NameKind,
    /// The first of these facts is the one that is reported when the item comes or goes.
    pub facts: BTreeMap<Field, Fact>,
    /// The types that it belongs to. Two names for one value in one type mean the same.
    pub types: BTreeSet<String>,
}

impl Item {
    fn new(kind: NameKind, field: Field, fact: Fact) -> Self {
        Self { kind, facts: [(field, fact)].into(), types: BTreeSet::new() }
    }
}

impl Inventory {
    pub fn of_headers(model: &Model) -> Self {
        let mut inventory = Self::default();
        for family in &model.families {
            let (kind, set) = match family.scope {
                Scope::Status => (NameKind::Status, None),
                Scope::Constant => (NameKind::Constant, None),
                scope => (NameKind::Debuginfo, Some(scope.key())),
            };
            for entry in &family.entries {
                let mut facts = BTreeMap::from([
                    (Field::Value, Fact::Number(entry.value)),
                    (Field::Operands, Fact::list(&entry.operands)),
                    (Field::Type, Fact::list(&entry.types)),
                    (Field::Origin, Fact::list(&entry.origin)),
                    (Field::Header, Fact::list(&entry.header)),
                ]);
                if entry.deprecated {
                    facts.insert(Field::Deprecated, Fact::text("a comment in the header"));
                }
                let types = entry.types.iter().cloned().collect();
                let mut key = (set, entry.name.clone());
                // In core SPIR-V two types may have a member of the same name.
                if !family.scope.has_unique_names() && inventory.names.contains_key(&key) {
                    key.1 = format!("{}.{}", entry.types.join("."), entry.name);
                }
                inventory.names.insert(key, Item { kind, facts, types });
            }
            for ty in &family.types {
                let item = Item::new(kind, Field::Shape, Fact::text(ty.shape));
                inventory.types.insert((set, ty.name.clone()), item);
            }
        }
        for ExtensionName { name, value, .. } in &model.extension_names {
            let item = Item::new(NameKind::Constant, Field::Origin, Fact::text(value));
            inventory.names.insert((None, name.clone()), item);
        }
        for function in &model.functions {
            let item = Item::new(NameKind::Function, Field::Origin, Fact::text(&function.origin));
            inventory.functions.insert((None, function.name.clone()), item);
        }
        inventory
    }

    pub fn of_registry(registry: &Registry) -> Self {
        let mut inventory = Self::default();
        inventory.add_blocks(&registry.blocks);

        for (name, by) in &registry.deprecated {
            inventory.add_fact(name, Field::Deprecated, Fact::text(&by.0));
        }
        for (function, errors) in &registry.errors {
            let errors = errors.iter().map(ToString::to_string).collect();
            inventory.add_fact(function, Field::Errors, Fact::Names(errors));
        }
        for (function, page) in &registry.pages {
            inventory.add_fact(function, Field::Page, Fact::text(page));
        }
        for (query, ty) in &registry.queries {
            inventory.add_fact(query, Field::Returns, Fact::text(ty.as_str()));
        }
        // A key may be valid in several kinds of property list.
        let mut keys = BTreeMap::<_, Vec<_>>::new();
        for (list, types) in &registry.properties {
            for (key, ty) in types {
                keys.entry(key).or_default().push(format!("{} in {list}", ty.as_str()));
            }
        }
        for (key, types) in keys {
            inventory.add_fact(key, Field::Property, Fact::list(types));
        }

        for range in &registry.ranges {
            let (kind, name) = match (range.first, range.last) {
                (first @ ..0, last) => (NameKind::Status, format!("{first}..={last}")),
                (first, last) => (NameKind::Constant, format!("0x{first:04X}..=0x{last:04X}")),
            };
            let item = Item::new(kind, Field::Owner, Fact::text(range.owner.as_str()));
            inventory.names.insert((None, name), item);
        }
        for (name, base) in &registry.typedefs {
            let item = Item::new(NameKind::Constant, Field::Shape, Fact::text(base));
            inventory.types.insert((None, name.to_string()), item);
        }
        inventory
    }

    /// Adds the constants and functions, each with all the origins that list it.
    fn add_blocks(&mut self, blocks: &[Block]) {
        let mut origins = BTreeMap::<_, BTreeSet<_>>::new();
        for block in blocks {
            let heading = block.heading.as_ref().map_or("", |heading| heading.as_str());
            let lists_errors = heading.to_lowercase().starts_with("error");
            let kind = if lists_errors { NameKind::Status } else { NameKind::Constant };
            let ty = match heading.split(' ').next() {
                _ if lists_errors => Some("status"),
                word => word.filter(|word| word.starts_with("cl_")),
            };
            for (name, number) in &block.constants {
                let new = Item::new(kind, Field::Value, Fact::Number(number.value));
                let item = self.names.entry((None, name.to_string())).or_insert(new);
                item.types.extend(ty.map(String::from));
            }
            for name in &block.functions {
                let item =
                    Item::new(NameKind::Function, Field::Origin, Fact::text(&block.origin.0));
                self.functions.insert((None, name.to_string()), item);
            }
            for name in block.constants.keys().chain(&block.functions) {
                origins.entry(name).or_default().insert(block.origin.0.to_string());
            }
        }
        for (name, origins) in origins {
            self.add_fact(name, Field::Origin, Fact::list(origins));
        }
    }

    fn add_fact(&mut self, name: impl ToString, field: Field, fact: Fact) {
        let key = (None, name.to_string());
        if let Some(item) = self.names.get_mut(&key).or(self.functions.get_mut(&key)) {
            item.facts.insert(field, fact);
        }
    }
}
