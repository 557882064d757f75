//! `list`: prints the names of one type, or all types or functions.

use std::{io, str::FromStr};

use clnames::debuginfo::Set;

use crate::{
    catalog::{self, Type, TypeEntry},
    output::{Column, Output},
};

/// What `list` shows.
#[derive(Clone, Copy)]
pub enum Selection {
    Types,
    Constants,
    Functions,
    Set(Set),
    Type(Type),
}

impl FromStr for Selection {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_ascii_lowercase().as_str() {
            "types" => Ok(Self::Types),
            "constants" => Ok(Self::Constants),
            "functions" => Ok(Self::Functions),
            name => {
                name.parse().map(Self::Set).or_else(|_| catalog::find_type(text).map(Self::Type))
            }
        }
    }
}

pub fn run(out: &mut Output, selection: Selection) -> io::Result<()> {
    let functions = || Vec::from_iter(catalog::functions());
    let entries: Vec<_> = match selection {
        Selection::Types if out.json => return out.document("types", catalog::type_entries()),
        Selection::Types => return print_types(out),
        Selection::Functions if out.json => return out.document("functions", functions()),
        Selection::Functions => return catalog::print_functions(out, &functions()),
        Selection::Constants => catalog::constants().collect(),
        Selection::Set(set) => {
            catalog::debuginfo().filter(|entry| entry.set == Some(set.name())).collect()
        }
        Selection::Type(ty) if ty.info == clnames::Status::type_info() => {
            catalog::statuses().collect()
        }
        Selection::Type(ty) => ty.entries().collect(),
    };
    if out.json { out.document("entries", entries) } else { catalog::print_entries(out, &entries) }
}

fn print_types(out: &mut Output) -> io::Result<()> {
    let row = |ty: TypeEntry| [ty.name, ty.kind.into(), ty.members.to_string()];
    let columns = [Column::Always("TYPE"), Column::IfRoom("KIND", 1), Column::IfRoom("NAMES", 0)];
    out.table(columns, &Vec::from_iter(catalog::type_entries().into_iter().map(row)))
}
