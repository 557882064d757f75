//! Integer literals, in the notations of many languages.

use super::syntax::Digits;

/// In the `x` syntax of the regex crate. The sign is part of the literal.
pub const PATTERN: &str = r"(?:-[\ \t]*)? (?:
      (?:2|16) \# [[:xdigit:]_]+ \#?
    | [0-9] [[:word:]]* (?: \.[0-9]+ | '[iu][0-9]+ | (?:'[[:xdigit:]]{3,4})+ [[:word:]]* )?
    | (?: \$[0-9A-F] | \#[xb][[:xdigit:]] | &[Hh][[:xdigit:]] ) [[:xdigit:]]* (?-u:\b)
    | [ZzBb] (?: '[[:xdigit:]]+' | \x22[[:xdigit:]]+\x22 )
)";

/// What may stand before the digits, in lower case, with the radix that it selects.
const PREFIXES: [(&str, u32); 13] = [
    ("0x", 16),
    ("0b", 2),
    ("0o", 8),
    // Pascal, Basic, Lisp, Ada and Fortran.
    ("$", 16),
    ("&h", 16),
    ("#x", 16),
    ("#b", 2),
    ("16#", 16),
    ("2#", 2),
    ("z'", 16),
    ("z\"", 16),
    ("b'", 2),
    ("b\"", 2),
];

/// A literal, taken apart so that another value can be written in the same way.
pub struct Literal<'a> {
    pub value: i128,
    radix: u32,
    /// Any quote, and the prefix. The sign goes between the two.
    quote: &'a str,
    prefix: &'a str,
    digits: &'a str,
    /// A type such as `L`, `i32` or `_c_int`, or what closes the literal.
    pub suffix: &'a str,
}

impl<'a> Literal<'a> {
    pub fn parse(text: &'a str, style: Digits) -> Option<Self> {
        let (quote, signed) = text.split_at(text.find(|c| !"\"'`".contains(c))?);
        let unsigned = signed.trim_start_matches(['-', '+', ' ', '\t']);
        let (prefix, radix) = prefix_of(unsigned, style);
        let rest = &unsigned[prefix.len()..];

        let is_separator = |c| c == '\'' || c == '_' && style != Digits::Fortran;
        let length = rest.find(|c: char| !c.is_digit(radix) && !is_separator(c));
        let digits = rest[..length.unwrap_or(rest.len())].trim_end_matches(is_separator);
        let suffix = &rest[digits.len()..];
        // Any other letter makes it a fraction, a unit or a word.
        if !suffix.is_empty() && !suffix.starts_with(|c| "lLuUin_'\"`#".contains(c)) {
            return None;
        }
        let magnitude =
            i128::from(u64::from_str_radix(&digits.replace(is_separator, ""), radix).ok()?);
        let value = if signed.starts_with('-') { -magnitude } else { magnitude };
        Some(Self { value, radix, quote, prefix, digits, suffix })
    }

    /// The literal with another value, in the same radix, width and letter case.
    pub fn with_value(&self, value: i128) -> String {
        let Self { quote, prefix, suffix, .. } = self;
        let width = self.digits.matches(char::is_alphanumeric).count();
        let magnitude = value.unsigned_abs();
        let digits = match self.radix {
            16 if self.digits.contains(char::is_lowercase) => format!("{magnitude:0width$x}"),
            16 => format!("{magnitude:0width$X}"),
            2 => format!("{magnitude:0width$b}"),
            8 if !prefix.is_empty() => format!("{magnitude:o}"),
            // A bare leading zero is more often a slip than a wish for octal.
            _ => magnitude.to_string(),
        };
        let sign = if value < 0 { "-" } else { "" };
        [quote, sign, prefix, &digits, suffix].concat()
    }
}

fn prefix_of(text: &str, style: Digits) -> (&str, u32) {
    for (prefix, radix) in PREFIXES {
        if let Some(start) = text.get(..prefix.len()).filter(|it| it.eq_ignore_ascii_case(prefix)) {
            return (start, radix);
        }
    }
    let is_octal = style == Digits::Octal && matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    ("", if is_octal { 8 } else { 10 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_notation_is_read_and_written() {
        for (text, value, next) in [
            ("- 30i32", -30, "-29i32"),
            ("\"-30\"", -30, "\"-29\""),
            ("0x40be_u32", 0x40BE, "0x40bf_u32"),
            ("0x0000_1009UL", 0x1009, "0x0000100AUL"),
            ("0x1'000", 0x1000, "0x1001"),
            ("$102F", 0x102F, "$1030"),
            ("16#1000#", 0x1000, "16#1001#"),
            ("Z'1000'", 0x1000, "Z'1001'"),
            ("b'0010'", 2, "b'0011'"),
            ("4'u32", 4, "5'u32"),
        ] {
            let literal = Literal::parse(text, Digits::Plain).expect(text);
            assert_eq!((literal.value, &*literal.with_value(value + 1)), (value, next));
        }
    }

    #[test]
    fn the_language_decides_what_a_zero_or_an_underscore_means() {
        let value = |text, style| Literal::parse(text, style).map(|it| it.value);
        assert_eq!([Digits::Plain, Digits::Octal].map(|it| value("030", it)), [Some(30), Some(24)]);
        assert_eq!(
            [Digits::Plain, Digits::Fortran].map(|it| value("3_4", it)),
            [Some(34), Some(3)]
        );
        assert_eq!(["1.5", "1e3", "10px"].map(|it| value(it, Digits::Plain)), [None; 3]);
    }
}
