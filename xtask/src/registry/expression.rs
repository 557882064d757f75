//! Evaluates the integer expressions of `cl.xml` as a C compiler does for a 64-bit target.
//!
//! The types matter: `(0xFF << 24)` is a negative `int`, and `((cl_ulong)0 - 1)` is the largest
//! `cl_ulong`.

use std::collections::BTreeMap;

use super::xml::Api;

/// Binary operators, from the loosest binding to the tightest.
const OPERATORS: [&[&str]; 5] = [&["|"], &["&"], &["<<", ">>"], &["+", "-"], &["*"]];

/// Keeps a malformed expression from overflowing the stack.
const MAX_DEPTH: u32 = 32;

/// A C integer type. The order is that of the usual arithmetic conversions: the result of an
/// operation has the greater of its operands' types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Int,
    Unsigned,
    Long,
    UnsignedLong,
}

/// A value with its C type.
#[derive(Clone, Copy, Debug)]
pub struct Integer {
    pub value: i128,
    ty: Type,
}

impl Type {
    /// The integer type that `name` stands for, if it is at least as wide as `int`.
    pub fn named(api: &Api, name: &str) -> Option<Self> {
        api.typedef_chain(name).find_map(|name| match name {
            "int" | "int32_t" => Some(Self::Int),
            "unsigned int" | "uint32_t" => Some(Self::Unsigned),
            "int64_t" | "intptr_t" => Some(Self::Long),
            "uint64_t" | "size_t" => Some(Self::UnsignedLong),
            _ => None,
        })
    }

    /// Converts `value` to this type, wrapping around as a cast does.
    fn cast(self, value: i128) -> Integer {
        let value = match self {
            Self::Int => (value as i32).into(),
            Self::Unsigned => (value as u32).into(),
            Self::Long => (value as i64).into(),
            Self::UnsignedLong => (value as u64).into(),
        };
        Integer { value, ty: self }
    }
}

/// The value of `text`, which may use the constants in `known`.
pub fn evaluate(text: &str, api: &Api, known: &BTreeMap<&str, Integer>) -> Option<Integer> {
    let mut parser = Parser { rest: text, api, known };
    let result = parser.binary(0, 0)?;
    parser.rest.trim().is_empty().then_some(result)
}

struct Parser<'a> {
    rest: &'a str,
    api: &'a Api<'a>,
    known: &'a BTreeMap<&'a str, Integer>,
}

impl<'a> Parser<'a> {
    /// Reads operands joined by the operators of `OPERATORS[level]` or by tighter ones.
    fn binary(&mut self, level: usize, depth: u32) -> Option<Integer> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary(depth) };
        let mut left = self.binary(level + 1, depth)?;
        while let Some(operator) = operators.iter().find(|operator| self.eat(operator)) {
            left = apply(left, operator, self.binary(level + 1, depth)?)?;
        }
        Some(left)
    }

    fn unary(&mut self, depth: u32) -> Option<Integer> {
        if depth > MAX_DEPTH {
            None
        } else if self.eat("-") {
            self.unary(depth + 1).map(|operand| operand.ty.cast(-operand.value))
        } else if self.eat("~") {
            self.unary(depth + 1).map(|operand| operand.ty.cast(!operand.value))
        } else if self.eat("(") {
            self.parenthesis(depth + 1)
        } else {
            match self.word() {
                "SIZE_MAX" => Some(Type::UnsignedLong.cast(-1)),
                word => self.known.get(word).copied().or_else(|| literal(word)),
            }
        }
    }

    /// Reads a cast or an inner expression, after its opening parenthesis.
    fn parenthesis(&mut self, depth: u32) -> Option<Integer> {
        let start = self.rest;
        if let Some(ty) = Type::named(self.api, self.word())
            && self.eat(")")
        {
            return Some(ty.cast(self.unary(depth)?.value));
        }
        self.rest = start;
        let inner = self.binary(0, depth)?;
        self.eat(")").then_some(inner)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        &text[..text.len() - self.rest.len()]
    }
}

fn apply(left: Integer, operator: &str, right: Integer) -> Option<Integer> {
    let ty = left.ty.max(right.ty);
    let width = if left.ty <= Type::Unsigned { 32 } else { 64 };
    Some(match operator {
        "<<" | ">>" if !(0..width).contains(&right.value) => return None,
        "<<" => left.ty.cast(left.value << right.value),
        ">>" => left.ty.cast(left.value >> right.value),
        "|" => ty.cast(left.value | right.value),
        "&" => ty.cast(left.value & right.value),
        "+" => ty.cast(left.value + right.value),
        "-" => ty.cast(left.value - right.value),
        _ => ty.cast(left.value.wrapping_mul(right.value)),
    })
}

/// A literal has the first type that holds its value and that its base and suffix allow.
fn literal(word: &str) -> Option<Integer> {
    let word = word.to_ascii_lowercase();
    let number = word.trim_end_matches(['u', 'l']);
    let (digits, radix) = match number.strip_prefix("0x") {
        Some(digits) => (digits, 16),
        None if number.starts_with('0') => (number, 8),
        None => (number, 10),
    };
    let value = u64::from_str_radix(digits, radix).ok()?.into();
    let allowed = |ty: &Type| {
        let is_unsigned = matches!(ty, Type::Unsigned | Type::UnsignedLong);
        let sign_fits = if word.contains('u') { is_unsigned } else { !is_unsigned || radix != 10 };
        sign_fits && (*ty >= Type::Long || !word.contains('l'))
    };
    let types = [Type::Int, Type::Unsigned, Type::Long, Type::UnsignedLong];
    types.into_iter().filter(allowed).map(|ty| ty.cast(value)).find(|cast| cast.value == value)
}
