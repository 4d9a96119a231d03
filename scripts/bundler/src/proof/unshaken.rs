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

/// The compiler redoes its work on code that has moved to another line. So the solution is padded to
/// a multiple of this many lines, and an edit to it seldom moves the libraries.
const PAGE_LINES: usize = 1000;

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
                    fill_last_page(&mut draft.solution);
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

fn fill_last_page(text: &mut Text) {
    let lines = text.as_str().matches('\n').count();
    text.push_str(&"\n".repeat(PAGE_LINES - lines % PAGE_LINES));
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::candidate::Restored;
    use crate::compile::Rustc;
    use crate::gather::gather;
    use crate::package::Graph;
    use crate::target::Target;

    /// The numbered lines of the library, in the unshaken program of `solution`.
    fn lines_of_library(solution: &str) -> Vec<(usize, String)> {
        let folder = tempfile::tempdir().unwrap();
        let manifest = "workspace = {}\npackage = { name = 'gl', edition = '2021' }";
        fs::create_dir(folder.path().join("src")).unwrap();
        for (path, content) in [
            ("Cargo.toml", manifest),
            ("src/lib.rs", "pub fn used() {}\npub fn unused() { used() }"),
            ("src/main.rs", solution),
        ] {
            fs::write(folder.path().join(path), content).unwrap();
        }
        let target = Target::default();
        let mut graph = Graph::of_binary(folder.path(), None, &target.crates).unwrap();
        let text = gather(&mut graph, &target, None).unwrap().text;
        let tree = Tree::new(&graph, &text).unwrap();
        let rustc = Rustc {
            graph: &graph,
            target: &target,
            judges_compiler: None,
        };
        let candidate = Candidate::new(&tree, &Restored::default(), &rustc).unwrap();
        let program = Unshaken::of(&tree, &candidate).unwrap().program;
        let lines = program.as_str().lines().map(str::to_owned).enumerate();
        lines
            .skip_while(|(_, line)| !line.contains("mod gl"))
            .collect()
    }

    #[test]
    fn an_edit_to_the_solution_leaves_the_library_as_the_compiler_has_cached_it() {
        let before = lines_of_library("fn main() { gl::used(); }");
        let after = lines_of_library("fn main() {\n    gl::used();\n    gl::used();\n}\n");
        assert!(before.iter().any(|(_, line)| line.contains("exit")));
        assert_eq!(before, after);
    }
}
