//! Computes an integer expression, in the width that its language gives it.
//!
//! Languages disagree about precedence, so operators mix only as in `1 << 2 | 1 << 3`.

use std::sync::LazyLock;

use regex::Regex;

use super::{syntax::Family, text::Source, tokens::Class};

/// This bounds the recursion, and is more than a mask of ten flags needs.
const MAX_TOKENS: usize = 96;

#[rustfmt::skip]
const SIGNED_32: &[&str] = &["int", "int32", "int32_t", "i32", "cl_int", "c_int", "cint", "integer"];

#[rustfmt::skip]
const UNSIGNED_32: &[&str] =
    &["uint", "uint32", "uint32_t", "u32", "cl_uint", "c_uint", "cuint", "unsigned"];

const SHIFTS: &[&str] =
    &["<<", "shl", "lsl", "`shiftL`", "ash", "arithmetic-shift", "bit-shift-left"];

/// The name of an integer type or of a cast, in any language.
static CAST: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i-u)^(?:(?:c_?|to)?u?(?:int|long|short|size|word|[iu]?(?:32|64))|unchecked|[a-z]+_cast$)|^(?-i:cl_)";
    Regex::new(pattern).expect("the pattern is valid")
});

pub struct Value {
    pub number: i128,
    /// The token after it.
    pub end: usize,
    /// An unknown function around it, which may be a cast or may change the number.
    pub wrapper: Option<usize>,
    /// Whether it is written with the name of another constant.
    pub is_reference: bool,
}

/// The value of a constant, given its name and the name that qualifies it, if any.
pub type Lookup<'a> = &'a dyn Fn(&str, Option<&str>) -> Option<i128>;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Width {
    Signed32,
    Unsigned32,
    Wide,
}

#[derive(Clone, Copy)]
struct Integer {
    number: i128,
    width: Width,
}

/// The longest expression that starts at this token.
pub fn read(source: &Source, start: usize, lookup: Lookup) -> Option<Value> {
    let limit = start + MAX_TOKENS;
    let mut parser =
        Parser { source, lookup, at: start, limit, wrapper: None, is_reference: false };
    let number = parser.expression()?.number;
    let Parser { at: end, wrapper, is_reference, .. } = parser;
    // `get(CL_DEVICE_NAME)` is a query, not a cast.
    (wrapper.is_none() || !is_reference).then_some(Value { number, end, wrapper, is_reference })
}

impl Width {
    /// That of the type which these tokens name.
    pub fn of_type(source: &Source, tokens: impl Iterator<Item = usize> + Clone) -> Self {
        let has = |names| tokens.clone().any(|at| source.is_keyword(at, names));
        match () {
            () if has(&["long"]) => Self::Wide,
            () if has(UNSIGNED_32) => Self::Unsigned32,
            () if has(SIGNED_32) => Self::Signed32,
            () => Self::Wide,
        }
    }

    /// That of the members of an enum with this heading, which is an `int` unless it says otherwise.
    pub fn of_enum(source: &Source, heading: &[usize]) -> Self {
        let is_wide = |&at: &usize| {
            let word = source.spelling(at).to_ascii_lowercase();
            ["long", "64", "cl_"].iter().any(|it| word.contains(it))
        };
        match Self::of_type(source, heading.iter().copied()) {
            Self::Wide if !heading.iter().any(is_wide) => Self::Signed32,
            declared => declared,
        }
    }

    /// The bits of a number, if they fit with a sign or without.
    pub fn bits(self, number: i128) -> Option<u64> {
        let count = if self == Self::Wide { 64 } else { 32 };
        (-(1 << (count - 1))..1 << count)
            .contains(&number)
            .then(|| number.rem_euclid(1 << count) as u64)
    }

    fn holding(self, number: i128) -> Integer {
        let number = match self {
            Self::Signed32 => (number as i32).into(),
            Self::Unsigned32 => (number as u32).into(),
            Self::Wide => number,
        };
        Integer { number, width: self }
    }
}

struct Parser<'a> {
    source: &'a Source,
    lookup: Lookup<'a>,
    at: usize,
    limit: usize,
    wrapper: Option<usize>,
    is_reference: bool,
}

impl Parser<'_> {
    fn expression(&mut self) -> Option<Integer> {
        let mut left = self.operation()?;
        // A bar may also start the next arm in ML, or end a cell in Markdown.
        let may_start_line =
            !matches!(self.source.syntax.family, Family::Other | Family::Documentation);
        while may_start_line || !self.source.starts_line(self.at) {
            let bar = self.at;
            let Some(right) = self.take(&["|", "or"]).then(|| self.operation()).flatten() else {
                self.at = bar;
                break;
            };
            left = wider(left, right).holding(left.number | right.number);
        }
        Some(left)
    }

    fn operation(&mut self) -> Option<Integer> {
        let mut left = self.term()?;
        if self.take(SHIFTS) {
            return self.shift(left);
        }
        if left.number == 2 && self.take(&["**"]) {
            return self.shift(Width::Wide.holding(1));
        }
        while !self.source.starts_line(self.at) {
            // The sign of a literal is part of its token.
            let has_sign =
                self.source.spelling(self.at).starts_with('-') && !self.source.is(self.at, &["->"]);
            if !has_sign && !self.take(&["+"]) {
                break;
            }
            let right = self.term()?;
            left = wider(left, right).holding(left.number.checked_add(right.number)?);
        }
        Some(left)
    }

    fn shift(&mut self, base: Integer) -> Option<Integer> {
        let count = self.term().map(|it| it.number).filter(|count| (0..64).contains(count))?;
        let count = match (base.width, self.source.syntax.family) {
            // C leaves a longer shift undefined, and its compilers give 0.
            (Width::Wide, _) | (_, Family::C) => count,
            _ => count % 32,
        };
        Some(base.width.holding(base.number.checked_mul(1 << count)?))
    }

    fn term(&mut self) -> Option<Integer> {
        if self.at > self.limit {
            return None;
        }
        let term = if let Some(literal) = self.literal() {
            literal
        } else if self.take(&["-"]) {
            self.term().map(|it| it.width.holding(-it.number))?
        } else if self.take(&["~"]) {
            self.term().map(|it| it.width.holding(!it.number))?
        } else if self.take(&["#"]) && self.take(&["."]) {
            // Lisp computes what follows as it reads it.
            self.term()?
        } else if let Some(operator) = self.prefix_shift() {
            self.at = operator + 1;
            let base = self.term()?;
            self.shift(base).filter(|_| self.take(&[")"]))?
        } else if let Some(width) = self.cast() {
            width.holding(self.term()?.number)
        } else if self.take(&["("]) {
            let inner = self.expression()?;
            self.take(&[")"]).then_some(inner)?
        } else {
            self.reference().or_else(|| self.call())?
        };
        self.take_type_after();
        Some(term)
    }

    fn literal(&mut self) -> Option<Integer> {
        let literal = self.source.literal(self.at)?;
        self.at += 1;
        let (fits_signed, fits_unsigned) =
            (i32::try_from(literal.value).is_ok(), u32::try_from(literal.value).is_ok());
        let is_unsigned = literal.suffix.contains(['u', 'U']);
        let width = match self.source.syntax.family {
            _ if literal.suffix.contains(['l', 'L', 'n']) => Width::Wide,
            Family::Java => Width::Signed32,
            Family::C | Family::CSharp | Family::JavaScript if fits_signed && !is_unsigned => {
                Width::Signed32
            }
            Family::C | Family::CSharp if fits_unsigned => Width::Unsigned32,
            _ => Width::Wide,
        };
        Some(width.holding(literal.value))
    }

    /// The operator of `(ash 1 2)` or `(cl:ash 1 2)`.
    fn prefix_shift(&self) -> Option<usize> {
        let operator = self.at + if self.source.is(self.at + 2, &[":"]) { 3 } else { 1 };
        (self.source.is(self.at, &["("]) && self.source.is_keyword(operator, SHIFTS))
            .then_some(operator)
    }

    /// `(unsigned long)`, or D's `cast(uint)`.
    fn cast(&mut self) -> Option<Width> {
        let opener = self.at + usize::from(self.source.is(self.at, &["cast"]));
        let end = self.end_of_name(opener + 1);
        let is_cast = self.source.is(opener, &["("])
            && end > opener + 1
            && self.source.is(end, &[")"])
            && (self.lookup)(self.source.spelling(end - 1), None).is_none();
        is_cast.then(|| {
            self.at = end + 1;
            self.width_of(opener + 1..end)
        })
    }

    /// `OTHER`, `ffi::OTHER` or `Flags.Other`.
    fn reference(&mut self) -> Option<Integer> {
        let source = self.source;
        let mut last = self.at;
        while source.is(last + 1, &[".", "::"]) && source.class(last + 2) == Class::Word {
            last += 2;
        }
        let qualifier = (last > self.at).then(|| source.spelling(last - 2));
        let number = (self.lookup)(source.spelling(last), qualifier)?;
        (self.at, self.is_reference) = (last + 1, true);
        Some(Width::Wide.holding(number))
    }

    /// `cl_uint(1)`, `static_cast<int>(1)`, `@as(c_int, 1)`, `int(1, kind)` or `Flags 1`.
    fn call(&mut self) -> Option<Integer> {
        let source = self.source;
        let is_builtin = self.take(&["@"]);
        let mut name = self.at..self.end_of_name(self.at);
        if name.is_empty() {
            return None;
        }
        self.at = name.end;
        if !is_builtin && !name.clone().any(|at| self.is_cast(at)) {
            self.wrapper = Some(name.start);
        }
        if self.take(&["<"]) {
            name = self.at..self.end_of_name(self.at);
            self.at = name.end;
            self.take(&[">"]).then_some(())?;
        }

        let opener = self.at;
        if !self.take(&["("]) {
            // `BASE -1` is a difference.
            let is_argument = !source.starts_line(self.at) && source.literal(self.at)?.value >= 0;
            return is_argument.then(|| self.term())?;
        }
        let end_of_type = self.end_of_name(self.at);
        if is_builtin && source.is(end_of_type, &[","]) {
            self.at = end_of_type + 1;
        }
        let argument = self.expression()?;
        let end = source.after(opener);
        // Fortran names the kind of the integer in a second argument.
        let has_kind = source.is(self.at, &[","]) && source.class(end - 2) == Class::Word;
        if self.at + 1 != end && !(has_kind && self.wrapper.is_none()) {
            return None;
        }
        self.at = end;
        match self.width_of(name.clone()) {
            Width::Wide if source.is(name.start, &["unchecked"]) => Some(argument),
            width => Some(width.holding(argument.number)),
        }
    }

    /// `as u32`, `:: CInt`, `.cl_uint` or `.toLong()`.
    fn take_type_after(&mut self) {
        let source = self.source;
        if source.starts_line(self.at) {
            return;
        }
        if source.is(self.at, &["as", "::"]) {
            self.at = self.end_of_name(self.at + 1);
        } else if source.is(self.at, &["."]) && !source.starts_line(self.at + 1) {
            self.wrapper = self.wrapper.or((!self.is_cast(self.at + 1)).then_some(self.at + 1));
            let has_parentheses = source.is(self.at + 2, &["("]) && source.is(self.at + 3, &[")"]);
            self.at += if has_parentheses { 4 } else { 2 };
        }
    }

    /// The end of a name of one or more words, such as `unsigned long` or `ffi::cl_uint`.
    fn end_of_name(&self, start: usize) -> usize {
        let source = self.source;
        let is_part = |&at: &usize| {
            let is_word = source.class(at) == Class::Word
                && !source.is_keyword(at, SHIFTS)
                && !source.is(at, &["or"]);
            (is_word || at > start && source.is(at, &[".", "::"]))
                && (at == start || !source.starts_line(at))
        };
        start + (start..self.limit).take_while(is_part).count()
    }

    /// Elsewhere, `int` may have any number of bits.
    fn width_of(&self, name: std::ops::Range<usize>) -> Width {
        match self.source.syntax.family {
            Family::C | Family::CSharp | Family::Java => Width::of_type(self.source, name),
            _ => Width::Wide,
        }
    }

    fn is_cast(&self, at: usize) -> bool {
        CAST.is_match(self.source.spelling(at))
    }

    fn take(&mut self, choices: &[&str]) -> bool {
        let is_there = self.source.is_keyword(self.at, choices);
        self.at += usize::from(is_there);
        is_there
    }
}

fn wider(left: Integer, right: Integer) -> Width {
    if left.width < right.width { right.width } else { left.width }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The value of a whole text, in which `TWO` is 2, and whether it has a wrapper.
    fn value(file: &str, text: &str) -> Option<(i128, bool)> {
        let source = Source::example(file, text);
        let value = read(&source, 0, &|name, _| (name == "TWO").then_some(2))?;
        (value.end == source.tokens.len()).then_some((value.number, value.wrapper.is_some()))
    }

    #[test]
    fn casts_and_parentheses_keep_the_value() {
        for text in [
            "((cl_bitfield)1 << 2)",
            "(1 SHL 2)",
            "1u64 << 2 as ffi::cl_uint",
            "static_cast<unsigned long>(4)",
            "unchecked((int)0x4)",
            "cast(uint) 4",
            "@as(c_int, 1) << @as(c_int, 2)",
            "int(Z'4', kind=c_int32_t)",
            "4.cl_uint",
            "(TWO) + Flags.TWO",
            "5 -1 | 0",
        ] {
            assert_eq!(value("a.c", text), Some((4, false)), "{text}");
        }
        assert_eq!(["BIT(4)", "Flags 4"].map(|it| value("a.c", it)), [Some((4, true)); 2]);
    }

    #[test]
    fn any_other_expression_has_no_value() {
        for text in ["4 * 1", "BASE -1", "1 << 2 + 1", "get(TWO)", "F(4, 0)", "1 << 64", "4.5"] {
            assert_eq!(value("a.c", text), None, "{text}");
        }
    }

    #[test]
    fn the_language_decides_the_width() {
        for (file, text, number) in [
            ("a.c", "1 << 36", 0),
            ("a.c", "1ULL << 36", 1 << 36),
            ("a.c", "~0u", 0xFFFF_FFFF),
            ("a.cs", "unchecked((int)0xFFFFFFFFFFFFFFFE)", -2),
            ("a.java", "1 << 31", -(1 << 31)),
            ("a.java", "0xFFFFFFFF", -1),
            ("a.js", "1 << 36", 16),
            ("a.py", "int(1) << 36", 1 << 36),
        ] {
            assert_eq!(value(file, text), Some((number, false)), "{text}");
        }
    }
}
