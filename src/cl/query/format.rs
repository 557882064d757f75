//! Turns the bytes of an answer into text. Drivers misbehave, so any bytes must be accepted.

use core::fmt::{self, Write};

use super::{Integer, Meaning, properties, scalar::read_bits};
use crate::{TypeInfo, terminal::Escaped};

/// The fields of a struct, by name.
type Fields = &'static [(&'static str, Format)];

/// How to read the bytes of a value.
#[derive(Debug)]
#[allow(dead_code, reason = "which are used depends on the headers")]
pub(crate) enum Format {
    Scalar(Integer, Meaning),
    /// A C string.
    Text,
    /// A C string in a field of this many bytes.
    FixedText(usize),
    Binary,
    /// A UUID of 16 bytes, or a LUID of 8.
    Uuid,
    Array(&'static Self),
    Struct(Fields),
    /// A struct of a version and a name.
    NameVersion(Fields),
    /// Keys and values, each of this width. The keys have names if there is a type for them.
    PropertyList(Integer, Option<&'static TypeInfo>),
    /// Inside a property list, the values up to this terminator.
    NestedList(&'static Self, i64),
}

impl Format {
    /// The integer that it is, or that it is a list of.
    #[inline]
    pub fn scalar(&self) -> Option<(Integer, Meaning)> {
        match *self {
            Self::Scalar(integer, meaning) => Some((integer, meaning)),
            Self::Array(element) | Self::NestedList(element, _) => element.scalar(),
            Self::PropertyList(integer, keys) => Some((integer, Meaning::Key(keys?))),
            _ => None,
        }
    }

    #[inline]
    pub fn write(&self, bytes: &[u8], out: &mut dyn Write) -> fmt::Result {
        let length = bytes.len();
        match *self {
            Self::Scalar(integer, meaning) if [integer.size, 4, 8].contains(&length) => {
                meaning.write(integer.resized(length), read_bits(bytes), out)
            }
            Self::Text | Self::FixedText(_) => write_text(bytes, out),
            Self::Uuid if length == 16 => write_groups(bytes, &[4, 6, 8, 10], out),
            Self::Uuid if length == 8 => write_groups(bytes, &[2], out),
            Self::Array(element) => write_array(element, bytes, out),
            Self::Struct(fields) if length == self.layout().0 => {
                let mut before = "{";
                for (name, format, bytes) in split(fields, bytes) {
                    write!(out, "{before}{name}: ")?;
                    format.write(bytes, out)?;
                    before = ", ";
                }
                out.write_char('}')
            }
            Self::NameVersion(fields) if length == self.layout().0 => {
                let mut fields = split(fields, bytes);
                let (Some(version), Some(name)) = (fields.next(), fields.next()) else {
                    return Ok(());
                };
                name.1.write(name.2, out)?;
                out.write_char(' ')?;
                version.1.write(version.2, out)
            }
            Self::PropertyList(word, keys) if length % word.size == 0 => {
                properties::write_list(keys, word, &mut bytes.chunks(word.size).map(read_bits), out)
            }
            _ => write_binary(bytes, out),
        }
    }

    /// The size and the alignment of an element or a field, as a C compiler computes them.
    #[inline]
    fn layout(&self) -> (usize, usize) {
        match *self {
            Self::Scalar(integer, _) => (integer.size, integer.alignment),
            Self::FixedText(length) => (length, 1),
            Self::Struct(fields) | Self::NameVersion(fields) => {
                let (mut end, mut alignment) = (0_usize, 1);
                for (_, field) in fields {
                    let (size, its_alignment) = field.layout();
                    end = end.next_multiple_of(its_alignment) + size;
                    alignment = alignment.max(its_alignment);
                }
                (end.next_multiple_of(alignment), alignment)
            }
            _ => (1, 1),
        }
    }
}

/// Each field with its part of `bytes`, which has the size of the struct.
#[inline]
fn split(fields: Fields, bytes: &[u8]) -> impl Iterator<Item = (&str, &Format, &[u8])> {
    let mut end = 0_usize;
    fields.iter().map(move |(name, format)| {
        let (size, alignment) = format.layout();
        end = end.next_multiple_of(alignment) + size;
        (*name, format, &bytes[end - size..end])
    })
}

#[inline]
fn write_array(element: &Format, bytes: &[u8], out: &mut dyn Write) -> fmt::Result {
    let size = element.layout().0;
    out.write_char('[')?;
    for (position, bytes) in bytes.chunks(size).enumerate() {
        out.write_str(if position == 0 { "" } else { ", " })?;
        if bytes.len() == size { element.write(bytes, out)? } else { write_binary(bytes, out)? }
    }
    out.write_char(']')
}

/// Only the NULs at the very end are dropped, so that nothing hides behind an early one.
#[inline]
fn write_text(mut bytes: &[u8], out: &mut dyn Write) -> fmt::Result {
    while let [rest @ .., 0] = bytes {
        bytes = rest;
    }
    for chunk in bytes.utf8_chunks() {
        write!(out, "{}{}", Escaped(chunk.valid()), chunk.invalid().escape_ascii())?;
    }
    Ok(())
}

/// Hex digits, with a hyphen before each byte whose position is in `starts`.
#[inline]
fn write_groups(bytes: &[u8], starts: &[usize], out: &mut dyn Write) -> fmt::Result {
    for (position, byte) in bytes.iter().enumerate() {
        write!(out, "{}{byte:02x}", if starts.contains(&position) { "-" } else { "" })?;
    }
    Ok(())
}

#[inline]
fn write_binary(bytes: &[u8], out: &mut dyn Write) -> fmt::Result {
    out.write_char('<')?;
    for (position, byte) in bytes.iter().enumerate() {
        write!(out, "{}{byte:02x}", if position == 0 { "" } else { " " })?;
    }
    out.write_char('>')
}
