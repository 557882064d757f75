//! The constants of the library's module `raw`, as a Rust file that needs no dependency.

use std::io::{Result, Write};

use clnames::{Member, Status, cl};

use crate::catalog::Entry;

/// rustfmt's default. It moves the value of a longer `const` to the next line.
const MAX_WIDTH: usize = 100;

struct Constant {
    name: &'static str,
    rust_type: &'static str,
    literal: String,
    summary: String,
    is_removed: bool,
}

/// The file has no inner attribute, since `include!` accepts none.
pub fn module(out: &mut impl Write) -> Result<()> {
    writeln!(out)?;
    let statuses = Status::type_info().members().iter().filter_map(Constant::status);
    let constants = cl::constants().iter().map(Constant::other);
    let extension_names = cl::extension_names().iter().map(Constant::extension_name);
    for constant in statuses.chain(constants).chain(extension_names) {
        constant.write(out)?;
    }
    name_function(out)
}

fn name_function(out: &mut impl Write) -> Result<()> {
    writeln!(out, "\n/// The C name of a status code, or `None` if Khronos does not define it.")?;
    writeln!(out, "#[allow(dead_code)]\n#[must_use]")?;
    writeln!(out, "pub const fn status_name(code: i32) -> Option<&'static str> {{")?;
    writeln!(out, "    Some(match code {{")?;
    for status in Status::ALL {
        writeln!(out, "        {} => {:?},", status.raw(), status.name())?;
    }
    writeln!(out, "        _ => return None,\n    }})\n}}")
}

impl Constant {
    fn status(member: &Member) -> Option<Self> {
        let name = member.name();
        let status: Status = name.parse().ok()?;
        let has_lost_its_value = status.name() != name && !status.aliases().contains(&name);
        Some(Self {
            name,
            rust_type: "i32",
            literal: integer(member.value(), "i32"),
            summary: format!("A status, from {}.", Status::origin_of(name)?),
            is_removed: has_lost_its_value || status.removed_in().is_some(),
        })
    }

    fn other(constant: &cl::Constant) -> Self {
        let mut summary = format!("From {}.", Entry::constant(constant).provenance());
        if let Some(answer) = constant.value_type() {
            summary += &format!(" The query returns `{answer}`.");
        }
        if !constant.types().is_empty() {
            summary += &format!(" It belongs to `{}`.", constant.types().join("`, `"));
        }
        Self {
            name: constant.name(),
            rust_type: constant.raw_type(),
            literal: integer(constant.value(), constant.raw_type()),
            summary,
            is_removed: constant.removed_in().is_some(),
        }
    }

    fn extension_name(item: &cl::ExtensionName) -> Self {
        Self {
            name: item.name,
            rust_type: "&str",
            literal: format!("{:?}", item.value),
            summary: format!("The name of the extension `{}`.", item.value),
            is_removed: item.removed_in.is_some(),
        }
    }

    fn write(&self, out: &mut impl Write) -> Result<()> {
        writeln!(out, "/// {}", self.summary)?;
        if self.name.contains(char::is_lowercase) {
            writeln!(out, "#[allow(dead_code, non_upper_case_globals)]")?;
        } else {
            writeln!(out, "#[allow(dead_code)]")?;
        }
        if self.is_removed {
            writeln!(out, "#[deprecated = \"removed by Khronos\"]")?;
        }
        let declaration = format!("pub const {}: {} =", self.name, self.rust_type);
        let value = format!("{};", self.literal);
        if declaration.len() + 1 + value.len() <= MAX_WIDTH {
            writeln!(out, "{declaration} {value}")
        } else {
            writeln!(out, "{declaration}\n    {value}")
        }
    }
}

fn integer(value: i128, rust_type: &str) -> String {
    let fits_every_target = match rust_type {
        "isize" => i32::try_from(value).is_ok(),
        "usize" => u32::try_from(value).is_ok(),
        _ => true,
    };
    if !fits_every_target {
        // On a 32-bit target, a value of the size of a pointer is its lower half.
        format!("0x{:X}_u64 as {rust_type}", value as u64)
    } else if value < 0 && rust_type == "u32" {
        // The headers write some masks like `(0xFF << 24)`, which is a negative `int`.
        format!("0x{:X}", value as u32)
    } else if value > 0 {
        format!("0x{value:X}")
    } else {
        value.to_string()
    }
}
