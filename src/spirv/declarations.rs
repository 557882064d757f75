//! Leads from the functions, variables and structs of core SPIR-V to their declarations.

use alloc::{borrow::Cow, collections::BTreeMap, string::String};

use super::{Context, Entry, Kind, Place, ReadError, Site, index::Index, opcode};

#[derive(Clone, Default)]
pub(super) struct Declarations {
    /// For a function or a variable, the offset of the first debug instruction that describes it.
    links: Index,
    /// The offset of each id's `OpName`.
    names: Index,
    /// The id of the composite type with each name, or `None` if several have it.
    composites: BTreeMap<String, Option<u32>>,
}

impl Declarations {
    #[inline]
    pub fn new(context: &Context) -> Result<Self, ReadError> {
        let module = &context.resolver.module;
        let (mut links, mut names) = (Index::new(module), Index::new(module));
        let mut composites = BTreeMap::new();
        for raw in module.instructions() {
            if raw.opcode == opcode::NAME {
                names.add(raw.word(1), raw.offset as u32, raw.offset)?;
            }
            let Some(entry) = Entry::new(context, raw) else { continue };
            if let Some(id) = described_id(entry) {
                links.add(id, raw.offset as u32, raw.offset)?;
            }
            if entry.is(Kind::DebugTypeComposite) {
                let name = entry.string("Name").unwrap_or_default().into_owned();
                composites.entry(name).and_modify(|id| *id = None).or_insert(Some(entry.id()));
            }
        }
        Ok(Self { links, names, composites })
    }
}

/// The id of the function, variable or parameter that a debug instruction describes.
#[inline]
fn described_id(entry: Entry) -> Option<u32> {
    match entry.kind()? {
        Kind::DebugFunction => entry.id_in("Function"),
        Kind::DebugFunctionDefinition => entry.id_in("Definition"),
        Kind::DebugGlobalVariable | Kind::DebugDeclare => entry.id_in("Variable"),
        // In optimised code, a parameter is only the first value of its variable.
        Kind::DebugValue => entry.id_in("Value").filter(|&id| {
            let value = entry.context.resolver.definition(id);
            value.is_some_and(|value| value.opcode == opcode::FUNCTION_PARAMETER)
        }),
        _ => None,
    }
}

impl<'a> Site<'a> {
    /// The debug instruction that declares it, if it is a function, a variable or a type.
    ///
    /// A debug instruction with a source and a line is its own declaration. A parameter that has
    /// none gets that of its function. Nothing links an `OpTypeStruct` with its declaration, so it
    /// gets one only if exactly one composite type has its `OpName`.
    #[inline]
    #[must_use]
    pub fn declaration(&self) -> Option<Entry<'a>> {
        match self.raw.opcode {
            opcode::FUNCTION => self.function(),
            opcode::FUNCTION_PARAMETER => self.variable().or_else(|| self.function()),
            opcode::VARIABLE | opcode::UNTYPED_VARIABLE => self.variable(),
            opcode::TYPE_STRUCT => self.composite(),
            _ => {
                let entry = Entry::new(self.context, self.raw)?;
                let entry = entry.follow("Target").unwrap_or(entry);
                entry.id_in("Source").and(entry.id_in("Line")).map(|_| entry)
            }
        }
    }

    /// The `DebugFunction` of the `OpFunction` that it is in.
    #[inline]
    #[must_use]
    pub fn function(&self) -> Option<Entry<'a>> {
        let link = self.link(self.function_id()?)?;
        let function =
            if link.is(Kind::DebugFunctionDefinition) { link.follow("Function")? } else { link };
        function.is(Kind::DebugFunction).then_some(function)
    }

    /// The name of that `DebugFunction`, or else the function's `OpName`.
    #[inline]
    #[must_use]
    pub fn function_name(&self) -> Option<Cow<'a, str>> {
        let declared = self.function().and_then(|function| function.string("Name"));
        declared.filter(|name| !name.is_empty()).or_else(|| self.op_name(self.function_id()?))
    }

    /// The `DebugScope` in which this variable is declared, which tells the calls that it is
    /// inlined at. It tells nothing if the compiler left another function's scope open.
    #[inline]
    pub(super) fn scope_of_variable(&self) -> Option<Entry<'a>> {
        let link = self.link(self.raw.word(2))?;
        let open = self.context.locate(Place::Offset(link.line.offset()))?.scope()?;
        let function = link.variable()?.follow("Parent")?.function()?;
        function.contains(open.id_in("Scope")?).then_some(open)
    }

    #[inline]
    fn variable(&self) -> Option<Entry<'a>> {
        let link = self.link(self.raw.word(2))?;
        if link.is(Kind::DebugGlobalVariable) { Some(link) } else { link.variable() }
    }

    #[inline]
    fn composite(&self) -> Option<Entry<'a>> {
        let name = self.op_name(self.raw.word(1)).filter(|name| !name.is_empty())?;
        // LLVM puts the keyword in front.
        let bare = ["struct.", "class.", "union."].iter().find_map(|it| name.strip_prefix(it));
        self.context.entry((*self.context.declarations.composites.get(bare.unwrap_or(&name))?)?)
    }

    #[inline]
    fn link(&self, id: u32) -> Option<Entry<'a>> {
        Entry::new(self.context, self.at(self.context.declarations.links.get(id)? as usize)?)
    }

    #[inline]
    fn op_name(&self, id: u32) -> Option<Cow<'a, str>> {
        Some(self.at(self.context.declarations.names.get(id)? as usize)?.text().name())
    }
}
