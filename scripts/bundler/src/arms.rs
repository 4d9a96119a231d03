//! The arms of the libraries' macros that the program never takes, as the compiler reports them.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use crate::cfg::Condition;
use crate::mention::Mention;
use crate::package::SOLUTION;
use crate::shake::Reach;
use crate::tree::{Def, Kind, NodeId, Tree};

pub(crate) const LINT: &str = "unused_macro_rules";

/// The arms that can go, of those that start at the `unused` offsets of the tree's text.
pub(crate) fn removable(tree: &Tree, reach: &Reach, unused: &BTreeSet<usize>) -> Vec<Range<usize>> {
    let in_doubt = called_under_conditions(tree, reach);
    let mut removable = Vec::new();
    for node in reach
        .live_nodes(tree)
        .filter(|node| !in_doubt.contains(node))
    {
        let Kind::Macro(definition) = &tree[node].kind else {
            continue;
        };
        // Linking makes a second copy of such a macro, and the compiler reports on each.
        let is_copied = definition.export.is_some()
            && tree
                .outwards(tree[node].scope)
                .any(|scope| tree[scope].is_block);
        if tree.crate_id(node) == SOLUTION || tree[node].range.is_none() || is_copied {
            continue;
        }
        let arms = definition.arms().iter().map(|arm| arm.range.clone());
        let mut idle: Vec<_> = arms.filter(|arm| unused.contains(&arm.start)).collect();
        // A macro needs an arm.
        if idle.len() == definition.arms().len() {
            idle.sort_by_key(|arm| Reverse(arm.len()));
            idle.pop();
        }
        removable.extend(idle);
    }
    removable
}

/// The macros that may be called by code which this machine's compiler skips and the judge's does not.
fn called_under_conditions(tree: &Tree, reach: &Reach) -> BTreeSet<NodeId> {
    let is_open = |&&(site, mention): &&(NodeId, &Mention)| {
        matches!(mention, Mention::Condition(predicate)
            if !matches!(Condition::settle(predicate, &tree.crate_of(site).options), Condition::Known(_)))
    };
    let with_conditions: BTreeSet<_> = reach
        .other_mentions
        .iter()
        .filter(is_open)
        .map(|&(site, _)| site)
        .collect();
    let is_in_doubt = |site: NodeId| {
        let is_in_body_of_doubt = |node| {
            with_conditions.contains(&node) && !matches!(tree[node].kind, Kind::Module { .. })
        };
        tree.import(site).is_none()
            && (tree[site].is_conditional || tree.lineage(site).any(is_in_body_of_doubt))
    };
    let doubtful = reach
        .references
        .iter()
        .filter(|reference| is_in_doubt(reference.site));
    doubtful
        .flat_map(|reference| &reference.resolution.defs)
        .copied()
        .filter_map(Def::node)
        .collect()
}
