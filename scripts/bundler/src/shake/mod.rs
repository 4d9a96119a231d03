//! Finding what the solution reaches.
//!
//! Keeping an item never changes what a program means, so every doubt is settled by keeping.

mod facts;
mod impls;
mod traits;
mod visit;

use std::collections::HashMap;
use std::rc::Rc;

use crate::mention::{Mention, Path, Usage};
use crate::package::SOLUTION;
use crate::tree::{Keep, Kind, NodeId, Resolution, ScopeId, Tree};
use facts::{Fact, Facts};
use traits::TraitImport;

/// How much of a crate stays once the solution touches it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// What is reached, but for each `impl A<B>` whose `B` nothing else names.
    ///
    /// A program can still get at such an impl, if that alone tells the compiler what `B` is. Then
    /// the result does not compile, so this cannot go wrong unnoticed.
    WhatIsNamed,
    WhatIsReached,
    Everything,
}

/// A path in live code, at one of the places where it takes effect.
pub(crate) struct Reference<'a> {
    /// The node that holds the path, or that calls the macro which does.
    pub(crate) site: NodeId,
    pub(crate) path: &'a Path,
    pub(crate) usage: &'a Usage,
    pub(crate) resolution: Resolution,
}

/// What stays, and all that it mentions.
pub(crate) struct Reach<'a> {
    facts: Facts<'a>,
    pub(crate) references: Vec<Reference<'a>>,
    /// The conditions and visibilities, each with its site.
    pub(crate) other_mentions: Vec<(NodeId, &'a Mention)>,
}

impl Reach<'_> {
    pub(crate) fn is_live(&self, node: NodeId) -> bool {
        self.facts.holds(Fact::Live(node))
    }

    /// Whether the same code stays in both.
    pub(crate) fn keeps_same(&self, other: &Self, tree: &Tree) -> bool {
        tree.node_ids()
            .all(|node| self.is_live(node) == other.is_live(node))
    }
}

pub(crate) fn shake<'a>(tree: &'a Tree<'a>, extent: Extent) -> Reach<'a> {
    let reach = Reach {
        facts: Facts::default(),
        references: Vec::new(),
        other_mentions: Vec::new(),
    };
    let mut shaker = Shaker {
        tree,
        reach,
        trait_imports: HashMap::new(),
    };
    for node in tree.node_ids() {
        shaker.add_rules(node, extent);
    }
    shaker.keep(tree.root_node(SOLUTION));
    while let Some(node) = shaker.reach.facts.next_live() {
        tree[node]
            .parent
            .into_iter()
            .for_each(|parent| shaker.keep(parent));
        shaker.visit(node);
    }
    shaker.reach
}

struct Shaker<'a> {
    tree: &'a Tree<'a>,
    reach: Reach<'a>,
    trait_imports: HashMap<ScopeId, Rc<[TraitImport]>>,
}

impl<'a> Shaker<'a> {
    fn keep(&mut self, node: NodeId) {
        self.reach.facts.establish(Fact::Live(node));
    }

    fn keep_when(&mut self, premises: impl IntoIterator<Item = Fact<'a>>, node: NodeId) {
        self.reach
            .facts
            .add_rule(premises.into_iter().collect(), node);
    }

    /// The reasons to keep `node` other than a path that leads to it.
    fn add_rules(&mut self, node: NodeId, extent: Extent) {
        let tree = self.tree;
        let Some(parent) = tree[node].parent else {
            return;
        };
        let krate = tree.crate_id(node);
        // What a macro makes cannot be taken apart. A `use` has text, though its leaves have none.
        let has_text = tree[if tree.import(node).is_some() {
            parent
        } else {
            node
        }]
        .range
        .is_some();
        if tree[node].keep == Keep::WithParent
            || !has_text
            || krate == SOLUTION
            || extent == Extent::Everything
        {
            self.keep_when([Fact::Live(parent)], node);
        }
        if tree[node].keep == Keep::WithCrate {
            self.keep_when([Fact::Live(tree.root_node(krate))], node);
        }
        match (&tree[node].kind, &tree[parent].kind) {
            (
                Kind::Impl {
                    trait_path,
                    self_type,
                    arguments,
                },
                _,
            ) => {
                let arguments = if extent == Extent::WhatIsNamed {
                    &arguments[..]
                } else {
                    &[]
                };
                self.add_impl_rules(node, trait_path.as_ref(), self_type, arguments);
            }
            (Kind::Member(Some(name)), Kind::Trait) => {
                self.keep_when([Fact::Ambient(parent), Fact::Called(name)], node);
            }
            _ => {}
        }
    }
}
