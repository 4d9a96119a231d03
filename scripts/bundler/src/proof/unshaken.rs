//! The program that a bundle is compared with: every item of every crate that it touches.
//!
//! A dropped function keeps its place, its name and its type, which is all that can change what
//! other code means. Its body is a stub, which saves most of the compiler's time. Should `main`
//! reach it after all, the stub differs from whatever the bundle has there.

use std::collections::BTreeSet;

use crate::candidate::Candidate;
use crate::compile::Diagnostic;
use crate::error::Result;
use crate::link::{Refusal, link};
use crate::package::{CrateId, Supply};
use crate::shake::{Extent, Plan, Reach, shake};
use crate::text::Text;
use crate::tree::{Def, Keep, Kind, NodeId, Tree};

pub(super) struct Unshaken {
    pub(super) plan: Plan,
    pub(super) nodes: BTreeSet<NodeId>,
    pub(super) program: Text,
}

impl Unshaken {
    pub(super) fn of(tree: &Tree, candidate: &Candidate) -> Result<Self> {
        let plan = Plan {
            extent: Extent::Everything,
            kept: candidate.nodes.clone(),
            barred: beyond_reach(tree, candidate),
            with_bodies: Some(candidate.nodes.clone()),
            ..Plan::default()
        };
        Self::by(plan, tree, candidate)
    }

    /// The same without the dropped items that have `errors`, which no bundle could hold anyway.
    /// `None` if the errors are all in code that the bundle has too.
    pub(super) fn without(
        &self,
        errors: &[Diagnostic],
        tree: &Tree,
        candidate: &Candidate,
    ) -> Result<Option<Self>> {
        let site = |error: &Diagnostic| {
            // The code may start with a path that linking wrote, which the tree does not have.
            let mut onwards = error.offsets().last()?..self.program.len();
            tree.node_at(onwards.find_map(|offset| tree.text.find(self.program.source(offset)?))?)
        };
        let mut plan = self.plan.clone();
        let has_changed = bar(&mut plan, tree, errors.iter().filter_map(site));
        has_changed
            .then(|| Self::by(plan, tree, candidate))
            .transpose()
    }

    /// Leaves out what cannot stand in one file, such as a use of a procedural macro.
    fn by(mut plan: Plan, tree: &Tree, candidate: &Candidate) -> Result<Self> {
        loop {
            let reach = shake(tree, &plan);
            if bar(&mut plan, tree, dangling(&reach)) {
                continue;
            }
            match link(tree, &reach) {
                Ok(mut draft) => {
                    candidate.fixes.apply(&mut draft);
                    let nodes = reach.live_nodes(tree).collect();
                    return Ok(Self {
                        plan,
                        nodes,
                        program: draft.program(),
                    });
                }
                Err(refusals)
                    if bar(&mut plan, tree, refusals.iter().map(|refusal| refusal.site)) => {}
                Err(refusals) => return Err(Refusal::first_of(refusals, tree)),
            }
        }
    }
}

/// The crates that the bundle does without, and that rest on one whose build script was not run.
fn beyond_reach(tree: &Tree, candidate: &Candidate) -> BTreeSet<NodeId> {
    let graph = tree.graph;
    let needs_script = |id: CrateId| matches!(graph.crates[id].supply, Supply::NeedsBuildScript);
    let crates: Vec<_> = (0..graph.crates.len())
        .filter(|&id| !candidate.nodes.contains(&tree.root_node(id)))
        .filter(|&id| graph.with_dependencies([id]).into_iter().any(needs_script))
        .collect();
    tree.node_ids()
        .filter(|&node| crates.contains(&tree.crate_id(node)))
        .collect()
}

/// The nodes that name something which was left out.
fn dangling(reach: &Reach) -> impl Iterator<Item = NodeId> {
    let is_gone = |def: &Def| def.node().is_some_and(|node| !reach.is_live(node));
    let broken = reach.references.iter().filter(move |reference| {
        let found = &reference.resolution;
        // A lone word in lower case is most often a variable.
        let may_be_variable = reference
            .path
            .bare_name()
            .is_some_and(|name| name.starts_with(char::is_lowercase));
        !may_be_variable && !found.defs.is_empty() && found.defs.iter().all(is_gone)
    });
    broken.map(|reference| reference.site)
}

/// Bars the smallest part that can go around each of `sites`, and says whether any is new.
fn bar(plan: &mut Plan, tree: &Tree, sites: impl Iterator<Item = NodeId>) -> bool {
    let can_go_alone = |&node: &NodeId| match tree[node].parent {
        Some(parent) if matches!(tree[node].kind, Kind::Import(_)) => tree[parent].range.is_some(),
        _ => {
            tree[node].range.is_some()
                && (tree[node].keep != Keep::WithParent
                    || !matches!(tree[node].kind, Kind::Member(_)))
        }
    };
    let mut pending: Vec<_> = sites
        .filter_map(|site| tree.lineage(site).find(can_go_alone))
        .filter(|node| !plan.kept.contains(node))
        .collect();
    let before = plan.barred.len();
    while let Some(node) = pending.pop() {
        if plan.barred.insert(node) {
            pending.extend(&tree[node].children);
        }
    }
    plan.barred.len() > before
}
