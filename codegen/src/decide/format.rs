//! How to read the bytes of a C type, from the declarations in the headers.

use super::typedefs;
use crate::{
    data::value_types::{DisplayAs, ValueTypes},
    model::{Family, Format, Meaning, Repr},
    read::bindings::{Declarations, Declared},
};

const EXECUTION_STATUS: &str = "cl_command_execution_status";
const HANDLE: Format = Format::Scalar(Repr::Usize, Meaning::Handle);
/// The typedefs whose integers are not counts, by the start of their names.
const SPECIAL_INTEGERS: [(&str, Meaning); 2] =
    [("cl_version", Meaning::Version), ("cl_mem_device_address", Meaning::Handle)];

/// Declares the structs of our data file, unless the headers do.
pub(super) fn add_structs(declarations: &mut Declarations, data: &ValueTypes) {
    for ours in &data.structs {
        if !declarations.typedefs.contains_key(&ours.name) {
            let fields = ours.fields.iter();
            let fields =
                fields.map(|(ty, name)| (name.clone(), Declared::Named(ty.as_str().into())));
            declarations.structs.insert(ours.name.clone(), fields.collect());
        }
    }
}

pub(super) struct Formats<'a> {
    pub declarations: &'a Declarations,
    pub constants: &'a Family,
}

impl Formats<'_> {
    /// The format of `element`, or of an array of them if there is a `length`, which may be empty.
    /// It is `None` if the headers do not declare the type.
    pub fn of(
        &self,
        element: &str,
        length: Option<&str>,
        display: Option<DisplayAs>,
    ) -> Option<Format> {
        match (display, element, length) {
            (Some(DisplayAs::Binary), ..) => Some(Format::Binary),
            (Some(DisplayAs::ExecutionStatus), ..) => {
                let meaning = Meaning::ExecutionStatus(self.rust_name(EXECUTION_STATUS)?);
                Some(Format::Scalar(typedefs::shape(self.declarations, element)?.repr, meaning))
            }
            (Some(DisplayAs::OptionalHandle), ..) => {
                Some(Format::Scalar(Repr::Usize, Meaning::OptionalHandle))
            }
            (_, _, None) => self.element(element),
            (_, "char", _) => Some(Format::Text),
            (_, "cl_uchar", Some("8" | "16")) => Some(Format::Uuid),
            (_, "cl_uchar", _) => Some(Format::Binary),
            _ => self.array(element, display == Some(DisplayAs::PropertyList)),
        }
    }

    /// The value of a constant, such as the size of an array.
    pub fn constant(&self, name: &str) -> Option<i128> {
        self.constants.entries.iter().find(|entry| entry.name == name).map(|entry| entry.value)
    }

    /// An array of `cl_*_properties` is a property list. One of `cl_*_property` may be only keys.
    fn array(&self, element: &str, is_property_list: bool) -> Option<Format> {
        let key = typedefs::shape(self.declarations, element)
            .filter(|it| !it.flags && element.contains("_propert"));
        let format = match (key, self.rust_name(element)) {
            (Some(shape), keys) if is_property_list || element.contains("_properties") => {
                return Some(Format::PropertyList(shape.repr, keys));
            }
            (Some(shape), Some(keys)) => Format::Scalar(shape.repr, Meaning::Key(keys)),
            _ => self.element(element)?,
        };
        Some(Format::Array(Box::new(format)))
    }

    fn element(&self, name: &str) -> Option<Format> {
        let chain = typedefs::chain(self.declarations, name);
        let base = chain[chain.len() - 1];
        if name.ends_with('*')
            || matches!(self.declarations.typedefs.get(base), Some(Declared::Pointer))
        {
            return Some(HANDLE);
        }
        if let Some(fields) = self.declarations.structs.get(base) {
            return self.structure(fields);
        }
        if let Some(ty) = chain.iter().find_map(|name| self.constants.type_named(name)) {
            return Some(Format::Scalar(ty.shape.repr, Meaning::Named(ty.rust_name.clone())));
        }
        if base == "f32" {
            return Some(Format::Scalar(Repr::U32, Meaning::Float));
        }
        // The specification writes `GLenum` where the headers declare `cl_GLenum`.
        let shape = typedefs::shape(self.declarations, name)
            .or_else(|| typedefs::shape(self.declarations, &format!("cl_{name}")))?;
        let special = SPECIAL_INTEGERS
            .into_iter()
            .find(|(prefix, _)| chain.iter().any(|name| name.starts_with(prefix)));
        Some(Format::Scalar(shape.repr, special.map_or(Meaning::Number, |(_, meaning)| meaning)))
    }

    fn structure(&self, declared: &[(String, Declared)]) -> Option<Format> {
        let mut fields = Vec::new();
        for (name, ty) in declared {
            let format = match ty {
                Declared::Named(name) => self.element(name)?,
                Declared::Pointer => HANDLE,
                Declared::Array(element, length) if element == "c_char" => {
                    Format::FixedText(*length)
                }
                Declared::Array(..) => return None,
            };
            fields.push((name.clone(), format));
        }
        match &fields[..] {
            [] => None,
            [(_, Format::Scalar(_, Meaning::Version)), (_, Format::FixedText(_))] => {
                Some(Format::NameVersion(fields))
            }
            _ => Some(Format::Struct(fields)),
        }
    }

    fn rust_name(&self, type_name: &str) -> Option<String> {
        self.constants.type_named(type_name).map(|ty| ty.rust_name.clone())
    }
}
