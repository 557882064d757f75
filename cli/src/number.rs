//! Reads numbers in the forms that logs and chat messages have them.

use clnames::Status;

/// The hyphen, and the dashes that word processors and web pages turn it into.
pub const MINUS_SIGNS: [char; 8] =
    ['-', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}', '\u{ff0d}'];

/// `text` without the brackets, quotes and other punctuation around it.
pub fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// Parses a decimal or hex number of up to 64 bits, with any minus sign and any C suffix.
pub fn parse(text: &str) -> Option<i128> {
    let before = &text[..text.find(char::is_alphanumeric)?];
    let digits = bare(text).to_ascii_lowercase();
    let digits = digits.trim_end_matches(['u', 'l']);
    let magnitude = match digits.strip_prefix("0x") {
        Some(hex) if !hex.starts_with('+') => u64::from_str_radix(hex, 16),
        // `printf("%x")` prints a negative code in this form.
        None if digits.starts_with("ffff") => u64::from_str_radix(digits, 16),
        _ => digits.parse(),
    };
    let magnitude = i128::from(magnitude.ok()?);
    Some(if before.ends_with(MINUS_SIGNS) { -magnitude } else { magnitude })
}

/// The negative number that prints as `number` when it is cast to 32 or 64 unsigned bits.
pub fn as_negative(number: i128) -> Option<i128> {
    let signed = match u32::try_from(number) {
        Ok(word) => i128::from(word as i32),
        Err(_) => i128::from(u64::try_from(number).ok()? as i64),
    };
    (signed < 0).then_some(signed)
}

/// Formats a value in hex. A negative one is shown as the bits of a `cl_int`, as in a log.
pub fn hex(value: i128) -> String {
    match (i32::try_from(value), i64::try_from(value)) {
        (Ok(word), _) => format!("0x{word:X}"),
        (_, Ok(long)) => format!("0x{long:X}"),
        _ => format!("0x{value:X}"),
    }
}

/// The status code with this value.
pub fn status(value: i128) -> Option<Status> {
    Status::from_raw(value.try_into().ok()?)
}
