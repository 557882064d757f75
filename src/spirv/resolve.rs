//! Finds what each id of a module stands for.

use alloc::borrow::Cow;

use super::{
    Decoded, Deviation, DeviationKind, ExtInst, Module, Operand, ReadError, Value,
    index::Index,
    opcode::{self, ResultId},
    quirk,
    raw::RawInstruction,
    words::Words,
};

/// Takes the place of an offset where an extension's instruction may or may not define the id.
/// It is larger than any real offset, so the index prefers a real definition.
const MAYBE_DEFINED: u32 = u32::MAX;

/// An index of every id that a module defines, which gives the values of operands. Each
/// [`Context`](super::Context) is built on one.
#[derive(Clone, Debug)]
pub struct Resolver<'a> {
    pub(super) module: Module<'a>,
    offsets: Index,
    has_literal_arg_numbers: bool,
}

/// What an id stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Resolved<'a> {
    /// The text of an `OpString`. Bytes that are not UTF-8 become U+FFFD.
    String(Cow<'a, str>),
    /// The value of an `OpConstant` of up to 64 bits, with the sign of its type.
    Integer(i128),
}

impl<'a> Module<'a> {
    /// Indexes the ids, in one pass.
    ///
    /// # Panics
    ///
    /// If memory runs out. [`Resolver::new`] returns an error instead.
    #[inline]
    #[must_use]
    pub fn resolver(&self) -> Resolver<'a> {
        Resolver::new(self).expect("the index of ids should fit in memory")
    }
}

impl<'a> Resolver<'a> {
    /// Indexes the ids of a module.
    ///
    /// # Errors
    ///
    /// If there is not enough memory for the index.
    #[inline]
    pub fn new(module: &Module<'a>) -> Result<Self, ReadError> {
        let mut offsets = Index::new(module);
        for raw in module.instructions() {
            let (positions, offset) = match opcode::result_id(raw.opcode) {
                ResultId::None => continue,
                ResultId::At(position) => (position..=position, raw.offset as u32),
                ResultId::Unknown => (1..=2, MAYBE_DEFINED),
            };
            for id in positions.filter_map(|position| raw.words.get(position)) {
                offsets.add(id, offset, raw.offset)?;
            }
        }
        let has_literal_arg_numbers = module.has_literal_arg_numbers();
        Ok(Self { module: module.clone(), offsets, has_literal_arg_numbers })
    }

    /// Whether an instruction defines this id, or `None` if that is uncertain.
    ///
    /// This crate does not know the layout of the instructions that SPIR-V extensions add, so
    /// either of their first two operands may be a result.
    #[inline]
    #[must_use]
    pub fn is_defined(&self, id: u32) -> Option<bool> {
        match self.offsets.get(id) {
            // An extension's instruction may well hold a 0, but 0 is never an id.
            Some(MAYBE_DEFINED) => (id == 0).then_some(false),
            found => Some(found.is_some()),
        }
    }

    /// The debug instruction with this result id, such as the one that a `Parent` refers to.
    #[inline]
    #[must_use]
    pub fn debug_instruction(&self, id: u32) -> Option<Decoded<'a>> {
        Some(self.module.as_debug_instruction(self.definition(id)?)?.instruction())
    }

    /// The string or the integer with this id, or `None` if it is anything else.
    #[inline]
    #[must_use]
    pub fn resolve(&self, id: u32) -> Option<Resolved<'a>> {
        let string = self.text(id).map(|text| Resolved::String(text.string()));
        string.or_else(|| self.integer(id).map(Resolved::Integer))
    }

    /// The string or the integer that an operand refers to, if the operand is an id.
    #[inline]
    #[must_use]
    pub fn resolve_operand(&self, operand: Operand) -> Option<Resolved<'a>> {
        let Value::Id(id) = operand.value() else { return None };
        if self.is_literal_for_id(operand) {
            return Some(Resolved::Integer(id.into()));
        }
        self.resolve(id)
    }

    /// The number in an operand such as `Line`, which is a literal in some sets and the id of a
    /// constant in others. It is `None` for any other id, and for a word outside the grammar.
    #[inline]
    #[must_use]
    pub fn number(&self, operand: Operand) -> Option<i128> {
        match self.typed(operand).value() {
            Value::Id(id) => self.integer(id),
            Value::Literal(word) | Value::Named(_, word) => Some(word.into()),
            Value::Raw(_) => None,
        }
    }

    /// Replaces an id that [stands for](super::OperandSpec::stands_for) an enum or flags with the
    /// value of its constant, so the same code can read every set. An `Arg Number` that llvm-spirv
    /// wrote as a literal becomes one. Any other operand is returned as it is.
    ///
    /// ```no_run
    /// use clnames::{debuginfo::shader, spirv::Module};
    ///
    /// let bytes = std::fs::read("shader.spv")?;
    /// let module = Module::parse(&bytes)?;
    /// let resolver = module.resolver();
    /// for line in module.debug_instructions() {
    ///     let Some(operand) = line.instruction().operand("Flags") else { continue };
    ///     let flags: Option<shader::Flags> = resolver.typed(operand).get();
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn typed(&self, operand: Operand) -> Operand {
        if self.is_literal_for_id(operand) {
            return Operand { value: Value::Literal(operand.word()), ..operand };
        }
        let named = || {
            let type_info = operand.spec?.stands_for()?;
            let Value::Id(id) = operand.value else { return None };
            Some(Value::Named(type_info, self.integer(id)?.try_into().ok()?))
        };
        Operand { value: named().unwrap_or(operand.value), ..operand }
    }

    /// The deviations that [`ExtInst::deviations`] cannot see, because the shader set keeps values
    /// in constants: an unknown enum value or flag, and a literal in place of a constant's id.
    #[inline]
    pub fn deviations(&self, line: ExtInst<'_>) -> impl Iterator<Item = Deviation> {
        line.instruction().deviations_by(move |operand| self.check(operand))
    }

    /// Reports each operand whose id is certainly undefined. The id 0 is left to
    /// [`ExtInst::deviations`], and what an id is defined as to `spirv-val`.
    #[inline]
    pub fn undefined_ids(&self, line: ExtInst<'_>) -> impl Iterator<Item = Deviation> {
        line.instruction().deviations_by(move |operand| {
            let Value::Id(id @ 1..) = self.typed(operand).value() else { return None };
            let kind = DeviationKind::UndefinedId(operand.name(), id);
            (self.is_defined(id) == Some(false)).then_some(kind)
        })
    }

    #[inline]
    fn check(&self, operand: Operand) -> Option<DeviationKind> {
        let spec = operand.spec?;
        if self.is_literal_for_id(operand) {
            return Some(DeviationKind::LiteralForId(spec));
        }
        let type_info = spec.stands_for()?;
        let value = self.integer(operand.word())?;
        // A value that is negative or too wide is shown by its low word.
        let is_known = u32::try_from(value).is_ok() && type_info.is_known(value);
        (!is_known).then_some(DeviationKind::UnknownValue(spec, value as u32))
    }

    #[inline]
    fn is_literal_for_id(&self, operand: Operand) -> bool {
        self.has_literal_arg_numbers && quirk::is_arg_number_id(operand)
    }

    /// The value of an `OpConstant` with an integer type.
    #[inline]
    pub(super) fn integer(&self, id: u32) -> Option<i128> {
        let constant = self.definition(id).filter(|raw| raw.opcode == opcode::CONSTANT)?;
        let ty = self.definition(constant.word(1)).filter(|raw| raw.opcode == opcode::TYPE_INT)?;
        let (width, signed) = (ty.word(2), ty.word(3) != 0);
        let high = match width {
            1..=32 => 0,
            33..=64 => constant.words.get(4)?,
            _ => return None,
        };
        // Shifting up and back drops the spare bits, and extends the sign if there is one.
        let spare = u64::BITS - width;
        let bits = (u64::from(high) << 32 | u64::from(constant.word(3))) << spare;
        Some(if signed { (bits as i64 >> spare).into() } else { (bits >> spare).into() })
    }

    /// The text of an `OpString`.
    #[inline]
    pub(super) fn text(&self, id: u32) -> Option<Words<'a>> {
        Some(self.definition(id).filter(|raw| raw.opcode == opcode::STRING)?.text())
    }

    #[inline]
    pub(super) fn definition(&self, id: u32) -> Option<RawInstruction<'a>> {
        let offset = self.offsets.get(id).filter(|&offset| offset != MAYBE_DEFINED)?;
        self.module.instructions_from(offset as usize).next()
    }
}
