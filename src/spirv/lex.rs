//! Reads the tokens and numbers of SPIR-V assembly as `spirv-as` does.

use alloc::vec::Vec;

/// Splits at white space outside quotes, and drops each comment.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        text = text.trim_ascii_start();
        while text.starts_with(';') {
            text = text.split_once('\n').map_or("", |(_, rest)| rest.trim_ascii_start());
        }
        let (mut quoted, mut escaped) = (false, false);
        let end = text.find(|c: char| {
            let ends = !quoted && !escaped && (c.is_ascii_whitespace() || c == ';');
            quoted ^= c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
            ends
        });
        let token;
        (token, text) = text.split_at(end.unwrap_or(text.len()));
        (!token.is_empty()).then_some(token)
    })
}

/// A number as in C: decimal, `0x10` or octal `010`, with an optional `+`.
pub(super) fn unsigned(token: &str) -> Option<u32> {
    magnitude(token.strip_prefix('+').unwrap_or(token))
}

pub(super) fn id(token: &str) -> Option<u32> {
    magnitude(token.strip_prefix('%')?)
}

fn magnitude(text: &str) -> Option<u32> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))
}

/// The words of a token after a `!`, where the grammar no longer applies: an id, an integer
/// of either sign, a decimal float, or a string.
pub(super) fn free_form(token: &str) -> Option<Vec<u32>> {
    if let Some(quoted) = token.strip_prefix('"') {
        return string(quoted.strip_suffix('"')?);
    }
    let word = if token.contains('.') {
        token.parse::<f32>().ok().filter(|float| float.is_finite())?.to_bits()
    } else if let Some(digits) = token.strip_prefix('-') {
        magnitude(digits).filter(|&magnitude| magnitude <= 1 << 31)?.wrapping_neg()
    } else {
        id(token).or_else(|| unsigned(token))?
    };
    Some([word].into())
}

fn string(inner: &str) -> Option<Vec<u32>> {
    let (mut bytes, mut source) = (Vec::new(), inner.bytes());
    while let Some(byte) = source.next() {
        bytes.push(if byte == b'\\' { source.next()? } else { byte });
    }
    bytes.push(0);
    let pack = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    Some(bytes.chunks(4).map(pack).collect())
}
