//! Prints instructions for people: operands are labelled, values named and references followed.

use alloc::string::{String, ToString};
use core::fmt::{self, Display, Write};

use super::{
    Context, Entry, ExtInst, Kind, OperandKind, Value, buffer::LineBuffer, excerpt::Excerpt,
    opcode, print::write_name, raw::RawInstruction, spelling::spell,
};
use crate::{Member, TypeInfo};

/// A type is followed through at most this many typedefs and qualifiers, which may form a cycle.
const MOST_ALIASES: usize = 16;

impl<'a> Context<'a> {
    /// Prints a debug instruction so that its line can be read on its own.
    ///
    /// ```text
    /// %136 = DebugLocalVariable Name="x" Type=%132(int) Source=%27(s.frag) Line=11 Column=0 Parent=%58(main) Flags=FlagIsLocal
    /// ```
    ///
    /// A reference to another debug instruction shows that instruction's name or file, or else what
    /// kind of instruction it is, and its line. An `OpUndef` prints as `undef`, and an id that
    /// nothing defines is marked `<undefined>`. A string of more than 80 characters is cut short, and
    /// its length is given. A path keeps its end instead.
    ///
    /// # Types without a name
    ///
    /// | Type | Spelling |
    /// |---|---|
    /// | Array | `float[64]`, `int[2][3]`; `float[]` without a length; `float[%74]` if a specialization constant gives it |
    /// | Vector | `vector<float, 3>` |
    /// | Matrix | `matrix<float, 2, 3>` for two columns of three, which is GLSL's `mat2x3`; `matrix<float, 2, 3, row_major>` for two rows |
    /// | Cooperative matrix | `coopmat<float16_t, Subgroup, 16, 8, MatrixAKHR>` |
    /// | Pointer, reference | `const int* restrict`, `int(*)[3]`, `int&`, `int S::*`; the storage class is left out |
    /// | Function | `void(int, float*)` |
    /// | Template | The name of its target |
    ///
    /// A part that has neither a name nor a spelling, such as an anonymous struct, is shown as its id.
    /// A spelling stops after 64 parts, so a cycle does no harm: the next type is then shown as its id,
    /// and the rest of a list as `...`.
    ///
    /// llvm-spirv writes a lower bound for each dimension after an array's lengths. These are left out
    /// if they are `DebugInfoNone`, as in C and C++. Those of Fortran look like more dimensions.
    #[inline]
    #[must_use]
    pub fn display<'b>(&'b self, line: ExtInst<'b>) -> impl Display + use<'a, 'b> {
        LineBuffer::display(move |out| self.write_instruction(out, Entry { context: self, line }))
    }

    /// Prints an id as it appears in a labelled line: `"x"`, `32`, `undef`, `%57(int)` or `%9`.
    #[inline]
    #[must_use]
    pub fn display_id(&self, id: u32) -> impl Display + use<'a, '_> {
        LineBuffer::display(move |out| self.write_id(out, id, ""))
    }

    /// The name or file of the debug instruction with this id, or the
    /// [spelling](Self::display) of a type that has no name.
    ///
    /// It is safe to print: as in a labelled line, a name is escaped, and cut short if it is long.
    #[inline]
    #[must_use]
    pub fn name_of(&self, id: u32) -> Option<String> {
        let entry = self.entry(id)?;
        Excerpt::name_of(entry).map(|name| name.to_string()).or_else(|| spell(entry))
    }

    #[inline]
    fn write_instruction(&self, line: &mut LineBuffer, entry: Entry) -> fmt::Result {
        let instruction = entry.instruction();
        write!(line, "%{} = ", entry.id())?;
        write_name(line, &instruction)?;

        let mut paired_ids = 0;
        let signed_width = self.signed_enum_width(entry);
        for (operand, position) in instruction.operands().zip(1..) {
            match operand.spec() {
                // The grammar names both halves of a pair at once: "Value, Name, Value, Name, ...".
                Some(spec) if spec.kind() == OperandKind::IdPair => {
                    write_label(line, spec.name().split(',').nth(paired_ids % 2).unwrap_or("Id"))?;
                    paired_ids += 1;
                }
                Some(spec) => write_label(line, spec.name())?,
                None => write!(line, " Operand{position}")?,
            }
            line.write_str("=")?;
            match self.resolver.typed(operand).value() {
                Value::Id(id) => match signed_width.filter(|_| paired_ids % 2 == 1) {
                    Some(width) => self.write_signed(line, id, width)?,
                    None => self.write_id(line, id, operand.name())?,
                },
                Value::Literal(number) | Value::Raw(number) => write!(line, "{number}")?,
                Value::Named(type_info, word) => write_named(line, type_info, word)?,
            }
        }
        Ok(())
    }

    /// The width in bits of an enum's underlying type, if that is signed.
    #[inline]
    fn signed_enum_width(&self, entry: Entry) -> Option<u32> {
        let underlying = entry.is(Kind::DebugTypeEnum).then(|| entry.follow("Underlying Type"))?;
        let aliases = core::iter::successors(underlying, |ty| ty.follow("Base Type"));
        let basic = aliases.take(MOST_ALIASES).last()?;

        let encoding = self.resolver.typed(basic.instruction().operand("Encoding")?);
        let Value::Named(encodings, word) = encoding.value() else { return None };
        let is_signed = matches!(encodings.name_of(word.into())?, "Signed" | "SignedChar");
        let width = basic.number("Size")?;
        (is_signed && (1..=64).contains(&width)).then_some(width as u32)
    }

    /// The constants of a kernel all have unsigned types, even where they hold a signed value.
    #[inline]
    fn write_signed(&self, line: &mut LineBuffer, id: u32, width: u32) -> fmt::Result {
        let spare = i128::BITS - width;
        match self.resolver.integer(id) {
            Some(number) => write!(line, "{}", number << spare >> spare),
            None => self.write_id(line, id, "Value"),
        }
    }

    /// Writes the id in the operand with this name.
    #[inline]
    fn write_id(&self, line: &mut LineBuffer, id: u32, operand: &str) -> fmt::Result {
        if let Some(number) = self.resolver.integer(id) {
            return write!(line, "{number}");
        }
        let Some(definition) = self.resolver.definition(id) else {
            let is_undefined = self.resolver.is_defined(id) == Some(false);
            return write!(line, "%{id}{}", if is_undefined { "<undefined>" } else { "" });
        };
        match definition.opcode {
            opcode::STRING => write!(line, "{:#}", Excerpt::new(definition.text(), operand)),
            opcode::CONSTANT_TRUE => line.write_str("true"),
            opcode::CONSTANT_FALSE => line.write_str("false"),
            opcode::CONSTANT => self.write_float(line, definition),
            opcode::UNDEF => line.write_str("undef"),
            opcode::TYPE_VOID => write!(line, "%{id}(void)"),
            _ => self.write_reference(line, id),
        }
    }

    /// Writes a `float` or a `double`, and any other constant as its id.
    #[inline]
    fn write_float(&self, line: &mut LineBuffer, constant: RawInstruction) -> fmt::Result {
        let ty = self.resolver.definition(constant.word(1));
        let width = ty.filter(|ty| ty.opcode == opcode::TYPE_FLOAT).map(|ty| ty.word(2));
        let low = constant.word(3);
        match (width, constant.words.get(4)) {
            (Some(32), None) => write!(line, "{:?}", f32::from_bits(low)),
            (Some(64), Some(high)) => {
                write!(line, "{:?}", f64::from_bits(u64::from(high) << 32 | u64::from(low)))
            }
            _ => write!(line, "%{}", constant.word(2)),
        }
    }

    /// Writes an id, and in parentheses the debug instruction that it leads to.
    #[inline]
    fn write_reference(&self, line: &mut LineBuffer, id: u32) -> fmt::Result {
        write!(line, "%{id}")?;
        let Some(target) = self.entry(id) else { return Ok(()) };
        line.write_str("(")?;
        if let Some(name) = Excerpt::name_of(target) {
            write!(line, "{name}")?;
        } else if let Some(spelling) = spell(target) {
            line.write_str(&spelling)?;
        } else {
            write_name(line, &target.instruction())?;
            if let Some(number) = target.number("Line") {
                write!(line, ", line {number}")?;
            }
        }
        line.write_str(")")
    }
}

/// Writes a space, and an operand's name as one word: `Base Type` becomes `BaseType`.
#[inline]
fn write_label(line: &mut LineBuffer, name: &str) -> fmt::Result {
    line.write_str(" ")?;
    for word in name.split(|c: char| !c.is_ascii_alphanumeric()) {
        let mut letters = word.chars();
        if let Some(first) = letters.next() {
            line.write_char(first.to_ascii_uppercase())?;
            line.write_str(letters.as_str())?;
        }
    }
    Ok(())
}

/// Unlike `spirv-dis`, this prefers a name for several bits: 3 is `FlagIsPublic`, which means the
/// opposite of `FlagIsProtected|FlagIsPrivate`.
#[inline]
fn write_named(line: &mut LineBuffer, type_info: &'static TypeInfo, word: u32) -> fmt::Result {
    let value = i128::from(word);
    if !type_info.is_flags() && !type_info.is_known(value) {
        return write!(line, "{word}<unknown>");
    }
    let is_group = |member: &&Member| {
        member.value().count_ones() > 1 && value & member.value() == member.value()
    };
    let group = type_info.members().iter().find(is_group).filter(|_| type_info.is_flags());
    let Some(group) = group else { return type_info.write(value, line) };
    line.write_str(group.name())?;
    if value != group.value() {
        line.write_str("|")?;
        type_info.write(value & !group.value(), line)?;
    }
    Ok(())
}
