//! A generated type as data, for programs that learn the type only at run time.

use core::{fmt, hash, ops::RangeInclusive};

use super::{
    display,
    index::{Index, find_name, hash_name},
    pad,
};

/// The names and values of one enum or flags type.
///
/// Values are `i128`, which holds those of the signed and the unsigned types alike.
///
/// ```
/// let info = clnames::Status::type_info();
/// assert_eq!(info.value_of("invalid_value"), Some(-30));
/// assert_eq!(info.display(-30).to_string(), "CL_INVALID_VALUE");
/// ```
pub struct TypeInfo {
    pub(crate) name: &'static str,
    pub(crate) notation: Notation,
    pub(crate) least: i128,
    pub(crate) most: i128,
    /// The winning name of a value comes before its other names.
    pub(crate) members: &'static [Member],
    pub(crate) by_name: Option<Index>,
    /// What the C header puts before each name.
    pub(crate) c_prefixes: &'static [&'static str],
    /// The members whose value upstream has since given to another name.
    pub(crate) former: &'static [&'static str],
}

/// One name of a type, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub(crate) name: &'static str,
    pub(crate) rust_name: &'static str,
    pub(crate) value: i128,
}

/// How a value is written.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "which are used depends on the features")]
pub(crate) enum Notation {
    Enum,
    /// `A | B`, or the one name that has the whole value, as `CL_DEVICE_TYPE_ALL` does.
    OpenClFlags,
    /// `A|B`, single bits only, as `spirv-dis` prints them.
    SpirvFlags,
}

impl Member {
    /// The name, as the header or the disassembler spells it.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The value.
    #[must_use]
    pub const fn value(&self) -> i128 {
        self.value
    }
}

impl TypeInfo {
    /// The base of the generated instances, which set only the fields that they need.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        notation: Notation::Enum,
        least: 0,
        most: 0,
        members: &[],
        by_name: None,
        c_prefixes: &[],
        former: &[],
    };

    /// The type's name in its header, such as `cl_mem_flags` or `DebugInfoFlags`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Whether its values combine as bits.
    #[inline]
    #[must_use]
    pub const fn is_flags(&self) -> bool {
        !matches!(self.notation, Notation::Enum)
    }

    /// The numbers that its integer type can hold.
    #[must_use]
    pub const fn range(&self) -> RangeInclusive<i128> {
        self.least..=self.most
    }

    /// Every name, in header order. That includes aliases, and names that upstream has removed.
    #[must_use]
    pub const fn members(&self) -> &'static [Member] {
        self.members
    }

    /// The name that has exactly this value.
    #[inline]
    #[must_use]
    pub fn name_of(&self, value: i128) -> Option<&'static str> {
        self.member_with(value).map(Member::name)
    }

    /// The value of a name, given with or without `CL_`, in any letter case.
    #[inline]
    #[must_use]
    pub fn value_of(&self, name: &str) -> Option<i128> {
        self.member(name).map(Member::value)
    }

    /// The member of that name. It takes what [`value_of`](Self::value_of) takes, and also a
    /// SPIR-V name as its C header spells it, such as `SpvStorageClassFunction`.
    #[inline]
    #[must_use]
    pub fn find(&self, name: &str) -> Option<&'static Member> {
        let without = |prefix: &&str| {
            let (start, rest) = name.split_at_checked(prefix.len())?;
            start.eq_ignore_ascii_case(prefix).then(|| self.member(rest))?
        };
        self.member(name).or_else(|| self.c_prefixes.iter().find_map(without))
    }

    /// The other names of the value of `name`. A name that upstream removed is not an alias of
    /// the one that took over its value.
    #[inline]
    pub fn aliases_of(&self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        let former = self.former;
        let is_current = move |member: &&Member| !former.contains(&member.name);
        let named = self.member(name).filter(is_current);
        let is_alias = move |other: &&Member| {
            named.is_some_and(|it| it.value == other.value && it.name != other.name)
        };
        self.members.iter().filter(is_alias).filter(is_current).map(Member::name)
    }

    /// The members whose names [`display`](Self::display) prints for `value`: the one that has
    /// the whole value, or for flags one for each bit that has a name.
    ///
    /// ```
    /// # #[cfg(feature = "constants")] {
    /// let info = clnames::cl::MemFlags::type_info();
    /// let names: Vec<_> = info.members_of(0x44_0000_0024).map(|member| member.name()).collect();
    /// assert_eq!(names, ["CL_MEM_READ_ONLY", "CL_MEM_COPY_HOST_PTR"]);
    /// assert_eq!(info.unnamed_bits(0x44_0000_0024), 0x44_0000_0000);
    /// # }
    /// ```
    #[inline]
    pub fn members_of(&self, value: i128) -> impl Iterator<Item = &'static Member> {
        let whole = self.whole_member(value);
        let split = if whole.is_none() && self.is_flags() && value > 0 { value } else { 0 };
        whole.into_iter().chain(bits(split).filter_map(|bit| self.member_with(bit)))
    }

    /// The part of `value` that [`members_of`](Self::members_of) does not account for.
    #[inline]
    #[must_use]
    pub fn unnamed_bits(&self, value: i128) -> i128 {
        self.members_of(value).fold(value, |rest, member| rest & !member.value)
    }

    /// Whether `value` has a name or, for flags, whether each of its bits has one.
    #[inline]
    #[must_use]
    pub fn is_known(&self, value: i128) -> bool {
        if self.is_flags() { self.unnamed_bits(value) == 0 } else { self.name_of(value).is_some() }
    }

    /// Any value as text. What has no name is shown as a number.
    #[inline]
    #[must_use]
    pub fn display(&'static self, value: i128) -> impl fmt::Display + fmt::Debug + Copy {
        display(move |out| self.write(value, out))
    }

    #[inline]
    pub(crate) fn member(&self, name: &str) -> Option<&'static Member> {
        match self.by_name {
            Some(index) => {
                find_name(index.candidates(self.members, hash_name(name)), Member::name, name)
            }
            None => find_name(self.members.iter(), Member::name, name),
        }
    }

    /// Reads a C name or a Rust name; or, for flags, several as `display` joins them.
    #[inline]
    pub(crate) fn parse(&self, text: &str) -> Option<i128> {
        if !self.is_flags() {
            return self.value_of_any_name(text);
        }
        let mut value = 0;
        for part in text.split('|').map(str::trim) {
            value |= match part.strip_prefix("0x").or_else(|| part.strip_prefix("0X")) {
                Some(digits) => u64::from_str_radix(digits, 16).ok()?.into(),
                None if part == "0" || part.eq_ignore_ascii_case(self.empty_text()) => 0,
                None => self.value_of_any_name(part)?,
            };
        }
        Some(value)
    }

    #[inline]
    fn value_of_any_name(&self, name: &str) -> Option<i128> {
        let by_rust_name = || find_name(self.members.iter(), |member| member.rust_name, name);
        self.member(name).or_else(by_rust_name).map(Member::value)
    }

    #[inline]
    fn member_with(&self, value: i128) -> Option<&'static Member> {
        self.members.iter().find(|member| member.value == value)
    }

    #[inline]
    fn whole_member(&self, value: i128) -> Option<&'static Member> {
        match self.notation {
            Notation::SpirvFlags => None,
            Notation::Enum | Notation::OpenClFlags => self.member_with(value),
        }
    }

    #[inline]
    fn empty_text(&self) -> &'static str {
        if matches!(self.notation, Notation::SpirvFlags) { "None" } else { "0" }
    }

    /// Like `write`, with the formatter's width.
    #[inline]
    pub(crate) fn pad(&self, value: i128, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.whole_member(value) {
            Some(member) => f.pad(member.name),
            None => pad(f, |out| self.write(value, out)),
        }
    }

    #[inline]
    pub(crate) fn write(&self, value: i128, f: &mut (impl fmt::Write + ?Sized)) -> fmt::Result {
        let separator = match (self.whole_member(value), self.notation) {
            (Some(member), _) => return f.write_str(member.name),
            (None, _) if value < 0 => return write!(f, "unknown {} ({value})", self.name),
            (None, Notation::Enum) => return write!(f, "unknown {} (0x{value:X})", self.name),
            (None, _) if value == 0 => return f.write_str(self.empty_text()),
            (None, Notation::OpenClFlags) => " | ",
            (None, Notation::SpirvFlags) => "|",
        };
        let (mut before, mut unnamed) = ("", value);
        for member in self.members_of(value) {
            f.write_str(before)?;
            f.write_str(member.name)?;
            (before, unnamed) = (separator, unnamed & !member.value);
        }
        if unnamed == 0 { Ok(()) } else { write!(f, "{before}0x{unnamed:X}") }
    }
}

/// The set bits, lowest first.
#[inline]
fn bits(mut value: i128) -> impl Iterator<Item = i128> {
    core::iter::from_fn(move || {
        let lowest = value & value.wrapping_neg();
        value ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

impl fmt::Debug for TypeInfo {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TypeInfo").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Each type has one `TypeInfo`. Those of two sets differ even where their names agree.
impl PartialEq for TypeInfo {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl Eq for TypeInfo {}

impl hash::Hash for TypeInfo {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
