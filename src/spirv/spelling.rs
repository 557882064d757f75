//! Spells a type that has no name from its parts, as C would declare it.

use alloc::{format, string::String, vec::Vec};

use super::{Context, Entry, Kind, Operand, Value, excerpt::Excerpt, opcode};

/// A spelling has at most this many parts. That ends cycles, and bounds the cost of a type that
/// uses the same parts many times over.
const MOST_PARTS: usize = 64;

/// The spelling of a type that is made from other types.
#[inline]
pub(super) fn spell(ty: Entry) -> Option<String> {
    Speller { context: ty.context, parts_left: MOST_PARTS }.derived(ty.id(), "", "")
}

/// Works from the outermost type inward.
///
/// A pointer, an array or a function adds itself to the declarator, which ends up behind the
/// innermost type: `*`, then `(*)[3]`, and at last `int(*)[3]`. Qualifiers, each after a space, are
/// passed on until they reach the pointer or the type that they apply to.
struct Speller<'a> {
    context: &'a Context<'a>,
    parts_left: usize,
}

impl Speller<'_> {
    #[inline]
    fn derived(&mut self, id: u32, qualifiers: &str, declarator: &str) -> Option<String> {
        let (context, resolver) = (self.context, &self.context.resolver);
        let ty = resolver.debug_instruction(id).filter(|_| self.parts_left > 0)?;
        // Only a function type has its flags first.
        let operands = ty.operands().skip_while(|operand| operand.name() == "Flags");
        let mut rest = operands.map(|operand| resolver.typed(operand));
        let inner = rest.next()?;

        let behind = |sign: &str| format!("{sign}{qualifiers}{declarator}");
        let followed_by = |suffix: String| match declarator.chars().next() {
            None | Some('[' | '(') => format!("{declarator}{suffix}"),
            _ => format!("({}){suffix}", declarator.trim_start()),
        };
        let generic = |name: &str, arguments: Vec<String>| {
            declare(qualifiers, &format!("{name}<{}>", arguments.join(", ")), declarator)
        };
        Some(match ty.kind()? {
            Kind::DebugTypeTemplate => self.part(inner, qualifiers, declarator),
            Kind::DebugTypeQualifier => {
                self.part(inner, &format!("{qualifiers} {}", keyword(rest.next()?)?), declarator)
            }
            Kind::DebugTypePointer => self.part(inner, "", &behind(pointer_sign(rest.nth(1)?))),
            Kind::DebugTypePtrToMember => {
                let class = self.part(rest.next()?, "", "");
                self.part(inner, "", &behind(&format!(" {class}::*")))
            }
            Kind::DebugTypeArray => {
                // After the lengths, llvm-spirv writes a lower bound for each. C has none.
                let first = rest.next().into_iter();
                let lengths = first.chain(rest.take_while(|&it| !is_none(context, it)));
                // A length that is not known is 0 for glslang, and -1 for LLVM.
                let is_open = |it: Operand| {
                    let length = resolver.integer(it.word()).map(|length| length as i64);
                    is_none(context, it) || matches!(length, Some(0 | -1))
                };
                let lengths = self.list(lengths, |it| is_open(it).then_some(""));
                self.part(inner, qualifiers, &followed_by(format!("[{}]", lengths.join("]["))))
            }
            Kind::DebugTypeFunction => {
                let parameters = self.list(rest, |it| is_none(context, it).then_some("..."));
                self.part(inner, "", &followed_by(format!("({})", parameters.join(", "))))
            }
            // The `bindgen` feature may be given headers that lack the types of version 101, so
            // those are known by their operands.
            _ if ty.operand("Component Count").is_some() => {
                generic("vector", self.list([inner, rest.next()?], |_| None))
            }
            Kind::DebugTypeMatrix => {
                let vector = context.entry(inner.word()).filter(|it| it.is(Kind::DebugTypeVector));
                let mut of = vector?.instruction().operands();
                let mut arguments = self.list([of.next()?, rest.next()?, of.next()?], |_| None);
                let column_major = rest.next()?.word();
                match resolver.definition(column_major).map(|constant| constant.opcode) {
                    Some(opcode::CONSTANT_TRUE) => {}
                    Some(opcode::CONSTANT_FALSE) => arguments.push("row_major".into()),
                    _ => arguments.push(format!("%{column_major}")),
                }
                generic("matrix", arguments)
            }
            _ if ty.operand("Rows").is_some() => {
                generic("coopmat", self.list([inner].into_iter().chain(rest), |_| None))
            }
            _ => return None,
        })
    }

    /// A type, a number or an enum value. What cannot be spelled is shown as its id.
    #[inline]
    fn part(&mut self, operand: Operand, qualifiers: &str, declarator: &str) -> String {
        self.parts_left = self.parts_left.saturating_sub(1);
        let text = match operand.value() {
            Value::Id(_) if is_none(self.context, operand) => "void".into(),
            Value::Id(id) => match self.derived(id, qualifiers, declarator) {
                Some(spelling) => return spelling,
                None => self.simple(id).unwrap_or_else(|| format!("%{id}")),
            },
            Value::Named(type_info, word) => format!("{}", type_info.display(word.into())),
            Value::Literal(number) | Value::Raw(number) => format!("{number}"),
        };
        declare(qualifiers, &text, declarator)
    }

    /// What an id stands for, if that has no parts.
    #[inline]
    fn simple(&self, id: u32) -> Option<String> {
        match self.context.resolver.definition(id)?.opcode {
            opcode::TYPE_VOID => Some("void".into()),
            opcode::CONSTANT => Some(format!("{}", self.context.resolver.integer(id)?)),
            _ => Some(format!("{}", Excerpt::name_of(self.context.entry(id)?)?)),
        }
    }

    /// Each operand as a part, unless `special` has a text for it.
    #[inline]
    fn list(
        &mut self,
        operands: impl IntoIterator<Item = Operand>,
        special: impl Fn(Operand) -> Option<&'static str>,
    ) -> Vec<String> {
        let mut items = Vec::new();
        for operand in operands {
            if self.parts_left == 0 {
                items.push("...".into());
                break;
            }
            let text = self.part(operand, "", "");
            items.push(special(operand).map_or(text, String::from));
        }
        items
    }
}

#[inline]
fn declare(qualifiers: &str, ty: &str, declarator: &str) -> String {
    format!("{qualifiers} {ty}{declarator}").split_off(1)
}

/// llvm-spirv writes `DebugInfoNone` for `void`, and for the `...` of a variadic function.
#[inline]
fn is_none(context: &Context, operand: Operand) -> bool {
    context.entry(operand.word()).is_some_and(|target| target.is(Kind::DebugInfoNone))
}

#[inline]
fn keyword(qualifier: Operand) -> Option<&'static str> {
    let Value::Named(type_info, word) = qualifier.value() else { return None };
    match type_info.name_of(word.into())? {
        "ConstType" => Some("const"),
        "VolatileType" => Some("volatile"),
        "RestrictType" => Some("restrict"),
        "AtomicType" => Some("_Atomic"),
        _ => None,
    }
}

#[inline]
fn pointer_sign(flags: Operand) -> &'static str {
    let Value::Named(type_info, word) = flags.value() else { return "*" };
    let sign = type_info.members_of(word.into()).find_map(|flag| match flag.name() {
        "FlagLValueReference" => Some("&"),
        "FlagRValueReference" => Some("&&"),
        _ => None,
    });
    sign.unwrap_or("*")
}
