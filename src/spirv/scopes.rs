//! The tree of a module's functions and lexical blocks.

use alloc::{collections::BTreeMap, vec::Vec};

use super::{Context, Entry, Kind};

#[derive(Clone, Default)]
pub(super) struct Scopes {
    /// In depth-first order, so that each scope is followed by all that it contains. A question
    /// then takes the same time at any depth.
    nodes: Vec<Node>,
    /// The index of each scope, by its id. One whose parents form a cycle has none.
    indexes: BTreeMap<u32, usize>,
}

/// A scope, with the indexes of its relatives.
#[derive(Clone, Copy, Debug)]
struct Node {
    id: u32,
    parent: Option<usize>,
    root: usize,
    /// The scope itself, or the one that a discriminator stands for.
    block: usize,
    /// The last scope that it contains, or else itself.
    last: usize,
}

impl Scopes {
    #[inline]
    pub fn new(context: &Context) -> Self {
        let mut children = BTreeMap::<u32, Vec<Entry>>::new();
        let mut pending = Vec::new();
        for scope in context.entries().filter(|entry| entry.is_scope()) {
            match scope.follow("Parent").filter(|parent| parent.is_scope()) {
                // A function is a root even inside another, whose variables are in another frame.
                Some(parent) if !scope.is(Kind::DebugFunction) => {
                    children.entry(parent.id()).or_default().push(scope);
                }
                _ => pending.push((scope, None::<usize>)),
            }
        }

        let Self { mut nodes, mut indexes } = Self::default();
        while let Some((scope, parent)) = pending.pop() {
            let (id, index) = (scope.id(), nodes.len());
            let outer = parent.map(|parent| nodes[parent]);
            let root = outer.map_or(index, |outer| outer.root);
            let stands_for = outer.filter(|_| scope.is(Kind::DebugLexicalBlockDiscriminator));
            let block = stands_for.map_or(index, |outer| outer.block);
            nodes.push(Node { id, parent, root, block, last: index });
            indexes.insert(id, index);
            let inner = children.remove(&id).unwrap_or_default();
            pending.extend(inner.into_iter().map(|child| (child, Some(index))));
        }
        for index in (0..nodes.len()).rev() {
            if let Node { parent: Some(parent), last, .. } = nodes[index] {
                nodes[parent].last = nodes[parent].last.max(last);
            }
        }
        Self { nodes, indexes }
    }
}

/// Questions about a scope. They give `None` or `false` for any other entry.
impl Entry<'_> {
    /// Whether it is a function, a lexical block or a discriminator.
    #[inline]
    #[must_use]
    pub fn is_scope(self) -> bool {
        let is_block =
            self.is(Kind::DebugLexicalBlock) || self.is(Kind::DebugLexicalBlockDiscriminator);
        is_block || self.is(Kind::DebugFunction)
    }

    /// The outermost scope around it, which may be itself. `None` if its parents form a cycle.
    #[inline]
    #[must_use]
    pub fn root(self) -> Option<Self> {
        self.context.entry(self.context.scopes.nodes[self.node()?.root].id)
    }

    /// The `DebugFunction` that it is in, or is.
    #[inline]
    #[must_use]
    pub fn function(self) -> Option<Self> {
        self.root().filter(|root| root.is(Kind::DebugFunction))
    }

    /// Itself, or the scope that it stands for if it only discriminates the code of one line.
    #[inline]
    #[must_use]
    pub fn block(self) -> Option<Self> {
        self.context.entry(self.context.scopes.nodes[self.node()?.block].id)
    }

    /// Whether the scope with the id `inner` is this one, or lies inside it.
    #[inline]
    #[must_use]
    pub fn contains(self, inner: u32) -> bool {
        let Scopes { nodes, indexes } = &self.context.scopes;
        let (Some(outer), Some(inner)) = (self.node(), indexes.get(&inner)) else { return false };
        (outer.block..=nodes[outer.block].last).contains(inner)
    }

    #[inline]
    fn node(self) -> Option<Node> {
        let Scopes { nodes, indexes } = &self.context.scopes;
        Some(nodes[*indexes.get(&self.id())?])
    }
}
