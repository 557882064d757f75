//! Property lists: keys and values in turn, up to a 0.

use core::fmt::{self, Debug, Display, Write};

use super::{Format, Integer, find};
use crate::{
    Named, TypeInfo,
    generated::cl::queries::PROPERTY_KEYS,
    support::{display, named::widen},
};

const NO_TERMINATOR: &str = "(no terminator)";

/// An enum whose values are the keys of a property list, such as `ContextProperties`.
pub trait PropertyKey: Named {}

/// A property list as text, with each value printed as the type that its key takes.
///
/// An unknown key and its value are shown in hex. A missing terminator is pointed out, and so is
/// anything but zeros after it. An empty list gives no text.
///
/// ```
/// use clnames::cl::{self, MemProperties, QueueProperties};
///
/// let list = cl::properties::<QueueProperties>(&[0x1093, 2, 0]);
/// assert_eq!(list.to_string(), "CL_QUEUE_PROPERTIES = CL_QUEUE_PROFILING_ENABLE");
///
/// let list = cl::properties::<MemProperties>(&[0x2051, 0xa0, 0xb0, 0, 0x9999, 1]);
/// assert_eq!(
///     list.to_string(),
///     "CL_MEM_DEVICE_HANDLE_LIST_KHR = [0xa0, 0xb0], 0x9999 = 0x1 (no terminator)"
/// );
/// ```
#[must_use]
pub fn properties<K: PropertyKey>(list: &[K::Raw]) -> impl Display + Debug + Copy {
    let word = Integer::of::<K::Raw>(false);
    display(move |out| {
        let mut words = list.iter().filter_map(|&raw| word.bits_of(widen::<K>(raw)));
        write_list(Some(K::type_info()), word, &mut words, out)
    })
}

#[inline]
pub(super) fn write_list(
    keys: Option<&TypeInfo>,
    word: Integer,
    words: &mut dyn Iterator<Item = u64>,
    out: &mut dyn Write,
) -> fmt::Result {
    let mut is_first = true;
    loop {
        let key = match words.next() {
            None if is_first => return Ok(()),
            None => return write!(out, " {NO_TERMINATOR}"),
            Some(0) => return write_surplus(if is_first { "" } else { " " }, words, out),
            Some(key) => key,
        };
        out.write_str(if is_first { "" } else { ", " })?;
        is_first = false;

        let name = keys.and_then(|keys| keys.name_of(key.into()));
        match name {
            Some(name) => write!(out, "{name} = ")?,
            None => write!(out, "{key:#x} = ")?,
        }
        let format = name.and_then(|name| find(PROPERTY_KEYS, name)).map(|ty| &ty.0.format);
        if let Some(&Format::NestedList(_, terminator)) = format {
            let terminator = word.bits_of(terminator.into());
            out.write_char('[')?;
            for (position, bits) in words.take_while(|&bits| Some(bits) != terminator).enumerate() {
                out.write_str(if position == 0 { "" } else { ", " })?;
                write_value(format, word, bits, out)?;
            }
            out.write_char(']')?;
        } else {
            let Some(bits) = words.next() else { return out.write_str("(no value)") };
            write_value(format, word, bits, out)?;
        }
    }
}

/// Whatever its type, a value takes up one whole word of the list.
#[inline]
fn write_value(
    format: Option<&Format>,
    word: Integer,
    bits: u64,
    out: &mut dyn Write,
) -> fmt::Result {
    match format.and_then(Format::scalar) {
        Some((integer, meaning)) => {
            meaning.write(&meaning.decode(integer.resized(word.size), bits), out)
        }
        None => write!(out, "{bits:#x}"),
    }
}

/// The words after the terminator, unless they are only the zeros of an array that is too long.
#[inline]
fn write_surplus(
    before: &str,
    words: &mut dyn Iterator<Item = u64>,
    out: &mut dyn Write,
) -> fmt::Result {
    let Some((zeros, first)) = words.enumerate().find(|&(_, bits)| bits != 0) else {
        return Ok(());
    };
    write!(out, "{before}(after the terminator:")?;
    for bits in core::iter::repeat_n(0, zeros).chain([first]).chain(words) {
        write!(out, " {bits:#x}")?;
    }
    out.write_char(')')
}
