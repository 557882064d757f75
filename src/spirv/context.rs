//! Reads a module's debug information once, so that each question about it is quick to answer.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Entry, Module, ReadError, Resolver, Site, declarations::Declarations, scopes::Scopes,
    site::State, sources::Sources,
};

/// Finding a place reads at most this many instructions.
const CHECKPOINT_INTERVAL: usize = 64;

/// The debug information of a module, in any of the sets or in plain `OpLine` instructions.
///
/// ```
/// use clnames::spirv::{Context, Module, Place};
///
/// let bytes = std::fs::read("tests/modules/inlined-100.spv")?;
/// let context = Context::new(&Module::parse(&bytes)?)?;
/// let frames = context.locate(Place::Id(20)).unwrap().frames();
///
/// assert_eq!(frames[0].function.as_deref(), Some("twice"));
/// assert_eq!(frames[0].location.text, Some("return x + x;"));
/// // That function was inlined at line 6 of another.
/// assert_eq!(frames[1].function.as_deref(), Some("k"));
/// assert_eq!(frames[1].location.line, Some(6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Context<'a> {
    pub(super) resolver: Resolver<'a>,
    pub(super) sources: Sources,
    pub(super) scopes: Scopes,
    pub(super) declarations: Declarations,
    checkpoints: Vec<State>,
}

/// A [`Context`], named for its use in [printing](Context::display) instructions.
pub type Labeler<'a> = Context<'a>;

/// One of the ways in which tools refer to an instruction of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The id of its result.
    Id(u32),
    /// Its number, counted from 1, which `spirv-val` calls its line.
    Instruction(usize),
    /// The offset of any of its words, in words from the start of the module.
    Offset(usize),
}

impl<'a> Context<'a> {
    /// Indexes the module's ids, source texts, scopes and declarations.
    ///
    /// # Errors
    ///
    /// If there is not enough memory for the index of ids.
    #[inline]
    pub fn new(module: &Module<'a>) -> Result<Self, ReadError> {
        let (sources, scopes, declarations, checkpoints) = Default::default();
        let resolver = Resolver::new(module)?;
        // Each part is read through the context, and needs only its resolver.
        let mut context = Self { resolver, sources, scopes, declarations, checkpoints };
        context.sources = Sources::new(&context);
        context.scopes = Scopes::new(&context);
        context.declarations = Declarations::new(&context)?;
        context.checkpoints =
            context.sites().step_by(CHECKPOINT_INTERVAL).map(|site| site.state).collect();
        Ok(context)
    }

    /// The instruction at a place, if the module has one there.
    #[inline]
    #[must_use]
    pub fn locate(&self, place: Place) -> Option<Site<'_>> {
        match place {
            Place::Id(id) => self.locate(Place::Offset(self.resolver.definition(id)?.offset)),
            Place::Instruction(number) => {
                let index = number.checked_sub(1)?;
                let start = self.checkpoints.get(index / CHECKPOINT_INTERVAL)?;
                start.sites(self).nth(index % CHECKPOINT_INTERVAL)
            }
            Place::Offset(offset) => {
                let after = self.checkpoints.partition_point(|state| state.offset <= offset);
                let start = self.checkpoints[..after].last()?;
                start.sites(self).find(|site| offset < site.offset() + site.raw.words.len())
            }
        }
    }

    /// Every instruction of the module, in order.
    #[inline]
    pub fn sites(&self) -> impl Iterator<Item = Site<'_>> {
        State::START.sites(self)
    }

    /// The debug instruction with this result id.
    #[inline]
    #[must_use]
    pub fn entry(&self, id: u32) -> Option<Entry<'_>> {
        Entry::new(self, self.resolver.definition(id)?)
    }

    /// Every debug instruction of the module, in order.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.resolver.module.instructions().filter_map(|raw| Entry::new(self, raw))
    }

    /// Its index of the module's ids, which gives the values of operands.
    #[inline]
    #[must_use]
    pub fn resolver(&self) -> &Resolver<'a> {
        &self.resolver
    }

    /// The same index as [`resolver`](Self::resolver).
    #[inline]
    #[must_use]
    pub fn definitions(&self) -> &Resolver<'a> {
        &self.resolver
    }
}

/// Each entry refers to its context, and should not print the whole module.
impl fmt::Debug for Context<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}
