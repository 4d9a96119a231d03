//! Finding what the solution reaches.
//!
//! Keeping an item never changes what a program means, so every doubt is settled by keeping.

mod facts;
mod impls;
mod traits;
mod visit;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use crate::mention::{Mention, Path, Usage};
use crate::package::SOLUTION;
use crate::tree::{Keep, Kind, NodeId, Resolution, ScopeId, Tree};
use facts::{Fact, Facts};
use traits::TraitImport;

/// How much of a crate stays once the solution touches it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Extent {
    /// What is reached, but for each `impl A<B>` whose `B` nothing else names.
    ///
    /// A program can still get at such an impl, if that alone tells the compiler what `B` is. Then
    /// the result does not compile, so this cannot go wrong unnoticed.
    #[default]
    WhatIsNamed,
    WhatIsReached,
    Everything,
}

/// What to keep, beyond what the solution is seen to reach.
#[derive(Clone, Default)]
pub(crate) struct Plan {
    pub(crate) extent: Extent,
    /// Nodes that stay in any case.
    pub(crate) kept: BTreeSet<NodeId>,
    /// Nodes that go in any case.
    pub(crate) barred: BTreeSet<NodeId>,
    /// The arms of macros that go.
    pub(crate) unused_arms: Vec<Range<usize>>,
    /// If given, a function that is not among these gets a stub for its body, where that is safe.
    pub(crate) with_bodies: Option<BTreeSet<NodeId>>,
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
    pub(crate) unused_arms: Vec<Range<usize>>,
    pub(crate) stubbed_bodies: Vec<Range<usize>>,
}

impl Reach<'_> {
    pub(crate) fn is_live(&self, node: NodeId) -> bool {
        self.facts.holds(Fact::Live(node))
    }

    pub(crate) fn live_nodes(&self, tree: &Tree) -> impl Iterator<Item = NodeId> {
        tree.node_ids().filter(|&node| self.is_live(node))
    }
}

pub(crate) fn shake<'a>(tree: &'a Tree<'a>, plan: &Plan) -> Reach<'a> {
    let reach = Reach {
        facts: Facts::barring(plan.barred.clone()),
        references: Vec::new(),
        other_mentions: Vec::new(),
        unused_arms: plan.unused_arms.clone(),
        stubbed_bodies: Vec::new(),
    };
    let mut shaker = Shaker {
        tree,
        reach,
        trait_imports: HashMap::new(),
        object_traits: HashSet::new(),
    };
    for node in tree.node_ids() {
        shaker.add_rules(node, plan.extent);
    }
    shaker.keep(tree.root_node(SOLUTION));
    plan.kept.iter().for_each(|&node| shaker.keep(node));
    while let Some(node) = shaker.reach.facts.next_live() {
        tree[node]
            .parent
            .into_iter()
            .for_each(|parent| shaker.keep(parent));
        let needs_body = plan
            .with_bodies
            .as_ref()
            .is_none_or(|nodes| nodes.contains(&node));
        match (!needs_body).then(|| tree.inert_body(node)).flatten() {
            Some(body) => {
                shaker.reach.stubbed_bodies.push(body);
                shaker.visit(node, tree[node].header_mentions());
            }
            None => shaker.visit(node, tree[node].mentions()),
        }
    }
    shaker.reach
}

struct Shaker<'a> {
    tree: &'a Tree<'a>,
    reach: Reach<'a>,
    trait_imports: HashMap<ScopeId, Rc<[TraitImport]>>,
    /// The traits that live code makes objects of.
    object_traits: HashSet<NodeId>,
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
                // `From<B>` never tells what `B` is, since each type is also `From` itself.
                let is_conversion = trait_path.as_ref().and_then(Path::last) == Some("From");
                let arguments = if extent == Extent::WhatIsNamed || is_conversion {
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
