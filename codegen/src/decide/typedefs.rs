//! Which typedefs may own constants, and whether each is an enum or flags.

use std::collections::BTreeMap;

use crate::{
    data::exceptions::Exceptions,
    model::{Repr, Shape},
    read::bindings::{Declarations, Declared},
};

/// The types that may own constants, by name.
pub(super) fn shapes(
    declarations: &Declarations,
    exceptions: &Exceptions,
) -> BTreeMap<String, Shape> {
    let mut shapes = BTreeMap::new();
    for ty in &exceptions.types {
        let shape = ty.typedef.as_ref().and_then(|typedef| shape(declarations, typedef));
        shapes.extend(shape.map(|shape| (ty.name.to_string(), shape)));
    }
    // These come last, so that a typedef wins over an exception once upstream adds it.
    for name in declarations.typedefs.keys().filter(|name| name.starts_with("cl_")) {
        let shape = shape(declarations, name).filter(|_| !is_building_block(declarations, name));
        shapes.extend(shape.map(|shape| (name.clone(), shape)));
    }
    shapes
}

/// The shape of an integer typedef.
pub(super) fn shape(declarations: &Declarations, name: &str) -> Option<Shape> {
    let chain = chain(declarations, name);
    let repr = chain.iter().find_map(|name| built_in(name))?;
    Some(Shape { flags: chain.contains(&"cl_bitfield"), repr })
}

/// `name`, the name that it stands for, and so on.
pub(super) fn chain<'a>(declarations: &'a Declarations, name: &'a str) -> Vec<&'a str> {
    let mut chain = vec![name];
    while let Some(Declared::Named(next)) = declarations.typedefs.get(chain[chain.len() - 1]) {
        if chain.contains(&next.as_str()) {
            break;
        }
        chain.push(next);
    }
    chain
}

/// Whether it is a type like `cl_uint`, which other types are made of and which has no constants.
fn is_building_block(declarations: &Declarations, name: &str) -> bool {
    match chain(declarations, name)[..] {
        ["cl_bitfield" | "cl_properties", ..] => true,
        [_, base, ..] => {
            !base.starts_with("cl_") && !matches!(built_in(base), Some(Repr::Isize | Repr::Usize))
        }
        _ => true,
    }
}

/// A built-in integer type, as bindgen or C names it.
fn built_in(name: &str) -> Option<Repr> {
    Some(match name {
        "i8" => Repr::I8,
        "u8" | "c_uchar" => Repr::U8,
        "i16" => Repr::I16,
        "u16" => Repr::U16,
        "i32" | "c_int" | "int" => Repr::I32,
        "u32" | "c_uint" => Repr::U32,
        "i64" => Repr::I64,
        "u64" => Repr::U64,
        "isize" | "intptr_t" => Repr::Isize,
        "usize" | "size_t" => Repr::Usize,
        _ => return None,
    })
}
