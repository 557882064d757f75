//! Finds the member or element of a variable that a `DebugDeclare` or `DebugValue` refers to.

use std::{collections::HashMap, iter};

use clnames::spirv::{Context, Entry, Kind, Operand};

use super::report::{Contradiction, Doubt, name};

/// Types may form a cycle, so a search through them ends after this many.
const MOST_TYPES: usize = 64;

/// A variable, or a part of one.
pub struct Part {
    /// Such as `.grid[1]`; empty for the whole variable.
    pub path: String,
    /// `None` if it is not known, or has no instruction, like a row of a two-dimensional array.
    pub ty: Option<u32>,
}

pub struct Parts<'a> {
    context: &'a Context<'a>,
    /// The base classes and data members of each composite type that was needed, by its id.
    members: HashMap<u32, Vec<u32>>,
}

impl<'a> Parts<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self { context, members: HashMap::new() }
    }

    /// Narrows `part` by each index in turn. From a doubt on, the indexes are shown as they are.
    pub fn select(
        &mut self,
        part: &mut Part,
        mut indexes: impl Iterator<Item = Operand>,
    ) -> Option<Doubt> {
        let mut doubt = None;
        while let Some(index) = indexes.next() {
            let Some(ty) = part.ty.take() else {
                self.push_index(part, index);
                continue;
            };
            doubt = self.step(part, ty, index, &mut indexes).err();
        }
        doubt
    }

    /// Goes one type further in. An array takes one index for each of its dimensions.
    fn step(
        &mut self,
        part: &mut Part,
        ty: u32,
        index: Operand,
        more_indexes: &mut impl Iterator<Item = Operand>,
    ) -> Result<(), Doubt> {
        let Some(ty) = self.without_aliases(ty) else {
            self.push_index(part, index);
            return Err(Doubt::Unchecked("it indexes a type that is not known"));
        };
        let id = ty.id();
        match ty.kind() {
            Some(Kind::DebugTypeComposite) => self.step_to_member(part, id, index),
            // Both kinds of vector have a count of components.
            _ if ty.is(Kind::DebugTypeMatrix) || ty.id_in("Component Count").is_some() => {
                let mut operands = ty.instruction().operands();
                let (element, length) = (operands.next(), operands.next());
                self.step_to_element(part, id, index, length)?;
                part.ty = element.map(|element| element.word());
                Ok(())
            }
            Some(Kind::DebugTypeArray) => {
                let mut lengths = ty.repeated("Component Counts");
                self.step_to_element(part, id, index, lengths.next())?;
                for length in lengths {
                    let Some(index) = more_indexes.next() else { return Ok(()) };
                    self.step_to_element(part, id, index, Some(length))?;
                }
                part.ty = ty.id_in("Base Type");
                Ok(())
            }
            Some(Kind::DebugTypeBasic | Kind::DebugTypeEnum) => {
                self.push_index(part, index);
                let name = name(self.context, id);
                Err(Contradiction::IndexBeyondType
                    .with(format!("an index into {name}, which has no parts")))
            }
            _ => {
                self.push_index(part, index);
                Err(Doubt::Unchecked("it indexes a type whose parts are not known"))
            }
        }
    }

    fn step_to_member(&mut self, part: &mut Part, ty: u32, index: Operand) -> Result<(), Doubt> {
        let number = self.context.resolver().number(index);
        let members = self.members(ty);
        let count = members.len();
        let member = number.and_then(|number| members.get(usize::try_from(number).ok()?).copied());
        if let Some(member) = member {
            self.push_member(part, member);
            return Ok(());
        }
        self.push_index(part, index);
        Err(match number {
            // An opaque type has no members.
            Some(number) if count > 0 => self.beyond(number, ty, count as i128, "members"),
            _ => Doubt::Unchecked("the member that it indexes is not known"),
        })
    }

    fn step_to_element(
        &self,
        part: &mut Part,
        ty: u32,
        index: Operand,
        length: Option<Operand>,
    ) -> Result<(), Doubt> {
        self.push_index(part, index);
        let resolver = self.context.resolver();
        match (resolver.number(index), length.and_then(|length| resolver.number(length))) {
            // The length 0 means that it is set at run time.
            (Some(index), Some(length @ 1..)) if !(0..length).contains(&index) => {
                Err(self.beyond(index, ty, length, "elements"))
            }
            _ => Ok(()),
        }
    }

    fn beyond(&self, index: i128, ty: u32, count: i128, parts: &str) -> Doubt {
        let name = name(self.context, ty);
        Contradiction::IndexBeyondType
            .with(format!("index {index} is beyond the {count} {parts} of {name}"))
    }

    /// The member, at any depth, that has exactly these bits of a variable of type `ty`.
    pub fn member_at(&mut self, mut ty: u32, mut offset: i128, size: i128) -> Option<Part> {
        let context = self.context;
        let number = |member, name| context.entry(member)?.number(name);
        let mut part = Part { path: String::new(), ty: None };
        for _ in 0..MOST_TYPES {
            let members = self.members(self.without_aliases(ty)?.id());
            let after = members.partition_point(|&it| number(it, "Offset") <= Some(offset));
            let member = *members[..after].last()?;
            self.push_member(&mut part, member);
            offset -= number(member, "Offset")?;
            if offset == 0 && number(member, "Size")? == size {
                return Some(part);
            }
            ty = part.ty?;
        }
        None
    }

    fn push_index(&self, part: &mut Part, index: Operand) {
        part.path += &format!("[{}]", self.context.display_id(index.word()));
    }

    /// A base class has the name of its type.
    fn push_member(&self, part: &mut Part, id: u32) {
        let member = self.context.entry(id);
        let is_base = member.is_some_and(|member| member.is(Kind::DebugTypeInheritance));
        part.ty = member.and_then(|member| member.id_in(if is_base { "Parent" } else { "Type" }));
        part.path += ".";
        part.path += &name(self.context, part.ty.filter(|_| is_base).unwrap_or(id));
    }

    fn members(&mut self, ty: u32) -> &[u32] {
        let context = self.context;
        self.members.entry(ty).or_insert_with(|| {
            let listed = context.entry(ty).into_iter().flat_map(|ty| ty.repeated("Members"));
            // Methods are listed too, and take no index.
            let is_method = |id: &u32| {
                let kind = context.entry(*id).and_then(Entry::kind);
                matches!(kind, Some(Kind::DebugFunction | Kind::DebugFunctionDeclaration))
            };
            listed.map(|member| member.word()).filter(|id| !is_method(id)).collect()
        })
    }

    /// The type behind any typedefs, qualifiers, templates and pointers.
    fn without_aliases(&self, id: u32) -> Option<Entry<'a>> {
        let inner = |ty: &Entry<'a>| match ty.kind()? {
            Kind::DebugTypedef | Kind::DebugTypeQualifier | Kind::DebugTypePointer => {
                ty.follow("Base Type")
            }
            Kind::DebugTypeTemplate => ty.follow("Target"),
            _ => None,
        };
        iter::successors(self.context.entry(id), inner).take(MOST_TYPES).last()
    }
}
