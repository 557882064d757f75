//! The `*_EXTENSION_NAME` macros.

use crate::{
    data::retired::Retired,
    model::ExtensionName,
    read::opencl::{Api, outline::Part},
};

pub(super) fn extension_names(api: &Api, retired: Option<&Retired>) -> Vec<ExtensionName> {
    let mut macros = Vec::<ExtensionName>::new();
    let mut add = |new: ExtensionName| {
        if macros.iter().all(|other| other.name != new.name) {
            macros.push(new);
        }
    };
    for (file, parts) in &api.outlines {
        for part in parts {
            if let Part::ExtensionName { name, value } = part {
                let (name, value) = (name.clone(), value.clone());
                add(ExtensionName { name, value, header: Some(file.clone()), removed_in: None });
            }
        }
    }
    for record in retired.iter().flat_map(|retired| &retired.extension_names) {
        add(ExtensionName {
            name: record.name.to_string(),
            value: record.value.to_string(),
            header: None,
            removed_in: Some(record.removed_in.clone()),
        });
    }
    macros
}
