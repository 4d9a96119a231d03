//! Making one crate of many: each library becomes a module after the solution.

mod imports;
mod lints;
mod macros;
mod names;
mod paths;
mod proconio;
pub(crate) mod refusals;

use std::collections::{BTreeMap, BTreeSet};

use crate::draft::{Draft, Library};
use crate::package::{SOLUTION, Supply};
use crate::shake::Reach;
use crate::text::Edits;
use crate::tree::{NodeId, Tree};
use names::Names;
use paths::Settled;
pub(crate) use refusals::Refusal;

/// What is live in `tree`, with every path adjusted to where its target now stands.
pub(crate) fn link(tree: &Tree, reach: &Reach) -> Result<Draft, Vec<Refusal>> {
    let mut linker = Linker {
        tree,
        reach,
        names: Names::new(tree, reach),
        edits: Edits::default(),
        settled: BTreeMap::new(),
        additions: BTreeSet::new(),
        refusals: refusals::all(tree, reach),
    };
    linker.drop_dead_code();
    linker.adjust_paths();
    linker.adjust_imports();
    linker.confine_exported_macros();
    let allowed_lints = linker.confine_lints();
    linker.add_to_modules();
    linker.expand_proconio();
    if !linker.refusals.is_empty() {
        return Err(linker.refusals);
    }

    let source = |krate: usize| {
        tree.text
            .edited_slice(tree.roots[krate].range.clone(), &linker.edits)
    };
    let is_inlined =
        |&(&krate, _): &(&usize, _)| matches!(tree.graph.crates[krate].supply, Supply::Inlined);
    let libraries = linker.names.modules().iter().filter(is_inlined);
    let libraries = libraries
        .map(|(&krate, name)| Library {
            krate,
            name: name.clone(),
            text: source(krate),
        })
        .collect();
    Ok(Draft {
        solution: source(SOLUTION),
        extern_crates: linker.names.extern_crates(),
        libraries,
        allowed_lints,
    })
}

struct Linker<'a> {
    tree: &'a Tree<'a>,
    reach: &'a Reach<'a>,
    names: Names,
    edits: Edits,
    settled: BTreeMap<usize, Settled>,
    /// Items to put before the closing brace at an offset.
    additions: BTreeSet<(usize, String)>,
    refusals: Vec<Refusal>,
}

impl Linker<'_> {
    fn live_nodes(&self) -> Vec<NodeId> {
        self.reach.live_nodes(self.tree).collect()
    }

    fn drop_dead_code(&mut self) {
        for parent in self.live_nodes() {
            for &child in self.tree[parent]
                .children
                .iter()
                .filter(|&&child| !self.reach.is_live(child))
            {
                self.remove(child);
            }
        }
        for arm in &self.reach.unused_arms {
            self.edits
                .remove(self.tree.text.with_own_lines(arm.clone()));
        }
        for body in &self.reach.stubbed_bodies {
            // No two stubs, and no real body, compile to the same code. The solution comes first,
            // so counting from the end leaves the compiler's cache valid when it is edited.
            let mark = self.tree.text.len() - body.start;
            let stub = format!("{{ ::std::process::exit(-0x4000_0000 - {mark}) }}");
            self.edits.replace(body.clone(), stub);
        }
    }

    fn refuse(&mut self, site: NodeId, offset: usize, message: impl Into<String>) {
        self.refusals.push(Refusal {
            offset,
            message: message.into(),
            site,
        });
    }

    fn remove(&mut self, node: NodeId) {
        if let Some(range) = self.tree[node].range.clone() {
            self.edits.remove(self.tree.text.with_own_lines(range));
        }
    }

    fn add_to_modules(&mut self) {
        for (end, item) in std::mem::take(&mut self.additions) {
            self.edits.insert(end, format!("{item}\n"));
        }
    }
}
