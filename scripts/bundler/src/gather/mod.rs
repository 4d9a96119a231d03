//! Settling how each crate gets into the bundle, and reading those that are copied.
//!
//! That depends on what the solution reaches: a build script is run only for a crate that is
//! reached, and only a crate that is reached can force one of the judge's to be bundled with it.

mod re_exports;

use std::collections::BTreeSet;

use crate::build_scripts::BuildScripts;
use crate::compile::Compiler;
use crate::error::{Remark, Result};
use crate::load::{Loaded, load};
use crate::package::{CrateId, Graph};
use crate::shake::{Extent, Plan, shake};
use crate::target::Target;
use crate::text::Text;
use crate::tree::{Extern, Kind, Origin, Tree};

pub(crate) struct Sources {
    /// All crates of the graph, in order, each as `{ its source }`.
    pub(crate) text: Text,
    /// A word on each crate that is bundled though the judge has one of its name.
    pub(crate) advice: Vec<Remark>,
}

/// `at_hand` is the judge's compiler, or the nearest to it.
pub(crate) fn gather(
    graph: &mut Graph,
    target: &Target,
    at_hand: Option<&Compiler>,
) -> Result<Sources> {
    let mut scripts = None;
    loop {
        let Loaded { text, named } = load(graph)?;
        let text = re_exports::written_out(graph, text)?;
        let is_waiting = |id: &CrateId| graph.crates[*id].awaits_build_script();
        let is_in_doubt = |id| is_waiting(id) || graph.crates[*id].misfit.is_some();
        // Most solutions are spared this extra pass.
        let used = if named.iter().any(is_in_doubt) || graph.doubled_crate(&named).is_some() {
            reached(graph, &text)?
        } else {
            named
        };
        let waiting: Vec<_> = used.iter().copied().filter(is_waiting).collect();
        if let Some((judges, shared)) = graph.doubled_crate(&used) {
            graph.bundle_along_with(judges, shared);
        } else if waiting.is_empty() {
            let advice = used.iter().filter_map(|&id| advice(graph, id)).collect();
            return Ok(Sources { text, advice });
        } else {
            let scripts = match &scripts {
                Some(scripts) => scripts,
                None => &*scripts.insert(BuildScripts::run(graph, target, at_hand)?),
            };
            for id in waiting {
                scripts.apply_to(graph, id, target)?;
            }
        }
    }
}

/// The crates that the solution reaches, the judge's among them.
fn reached(graph: &Graph, text: &Text) -> Result<Vec<CrateId>> {
    let tree = Tree::new(graph, text)?;
    let reach = shake(
        &tree,
        &Plan {
            extent: Extent::WhatIsReached,
            ..Plan::default()
        },
    );
    let live = reach.live_nodes(&tree);
    let declared = live.filter_map(|node| match &tree[node].kind {
        Kind::ExternCrate { target, .. } => Some(target),
        _ => None,
    });
    let origins = reach.references.iter().map(|used| &used.resolution.origin);
    let in_paths = origins.filter_map(|origin| match origin {
        Origin::Crate { target, .. } => Some(target),
        _ => None,
    });
    let externs: BTreeSet<_> = declared.chain(in_paths).collect();
    let is_reached = |&id: &CrateId| {
        reach.is_live(tree.root_node(id))
            || graph.is_judges(id)
                && externs.contains(&Extern::Installed(graph.crates[id].name.clone()))
    };
    Ok((0..graph.crates.len()).filter(is_reached).collect())
}

fn advice(graph: &Graph, id: CrateId) -> Option<Remark> {
    let krate = &graph.crates[id];
    let misfit = krate.misfit.as_ref()?;
    Some(Remark::new(format!(
        "{} is not left to the judge: {misfit}",
        krate.package
    )))
}
