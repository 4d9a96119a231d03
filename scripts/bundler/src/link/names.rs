//! The names that crates get at the bundle's root.

use std::collections::{BTreeMap, BTreeSet};

use crate::package::{CrateId, SOLUTION, Supply};
use crate::shake::Reach;
use crate::tokens::spelling_of;
use crate::tree::{Extern, Kind, Namespace, NodeId, Origin, Tree};

pub(super) struct Names {
    modules: BTreeMap<CrateId, String>,
    /// The crates that need an `extern crate` at the root: by the name used, and by their own.
    hoisted: BTreeMap<(String, String), String>,
}

impl Names {
    pub(super) fn new(tree: &Tree, reach: &Reach) -> Self {
        let graph = tree.graph;
        let provided = graph
            .crates
            .iter()
            .filter(|krate| matches!(krate.supply, Supply::Provided(_)));
        let installed: BTreeSet<_> = provided
            .map(|krate| krate.name.clone())
            .chain(["core".into(), "std".into()])
            .collect();
        let mut taken = installed.clone();
        let mut claim = |wanted: &str, krate: Option<CrateId>| {
            let suffixes = ["".to_owned(), "_crate".to_owned()]
                .into_iter()
                .chain((2..).map(|number| format!("_crate_{number}")));
            let mut candidates = suffixes.map(|suffix| format!("{wanted}{suffix}"));
            let name = candidates
                .find(|name| !solution_has(tree, name, krate) && taken.insert(name.clone()));
            spelling_of(&name.unwrap_or_default())
        };

        // The solution's own names come first, so that its paths can stay as they are.
        let direct = graph.crates[SOLUTION]
            .dependencies
            .iter()
            .map(|(name, &krate)| (krate, name));
        let mut modules = BTreeMap::new();
        for (krate, wanted) in
            direct.chain(graph.crates.iter().map(|krate| &krate.name).enumerate())
        {
            if krate != SOLUTION && reach.is_live(tree.root_node(krate)) {
                modules
                    .entry(krate)
                    .or_insert_with(|| claim(wanted, Some(krate)));
            }
        }

        let mut hoisted = BTreeMap::new();
        for reference in &reach.references {
            if let Origin::Crate {
                target: Extern::Installed(own),
                ..
            } = &reference.resolution.origin
            {
                let used = &reference.path.segments[0];
                let is_declared = tree.crate_id(reference.site) == SOLUTION
                    && !graph.crates[SOLUTION].dependencies.contains_key(used);
                if !(is_declared || used == own && installed.contains(own)) {
                    hoisted
                        .entry((used.clone(), own.clone()))
                        .or_insert_with(|| claim(used, None));
                }
            }
        }
        Self { modules, hoisted }
    }

    pub(super) fn modules(&self) -> &BTreeMap<CrateId, String> {
        &self.modules
    }

    pub(super) fn extern_crates(&self) -> Vec<String> {
        let declaration = |((_, own), name): (&(String, String), &String)| {
            if own == name {
                format!("extern crate {own};")
            } else {
                format!("extern crate {own} as {name};")
            }
        };
        self.hoisted.iter().map(declaration).collect()
    }

    /// The path to the root of `krate`, from anywhere.
    pub(super) fn path_of(&self, krate: CrateId) -> String {
        self.modules
            .get(&krate)
            .map_or_else(|| "crate".to_owned(), |name| format!("crate::{name}"))
    }

    /// The path to take in place of the name `used`; `None` if that name still works everywhere.
    pub(super) fn path_for(&self, used: &str, target: &Extern) -> Option<String> {
        match target {
            Extern::InTree(krate) => Some(self.path_of(*krate)),
            Extern::Installed(own) => {
                let name = self.hoisted.get(&(used.to_owned(), own.clone()))?;
                (name != used).then(|| format!("crate::{name}"))
            }
        }
    }
}

/// Whether the solution's root has a type or a module `name`, which a new module would clash with.
///
/// Its `extern crate` of that very `krate` is no obstacle, since the module takes that one's place.
fn solution_has(tree: &Tree, name: &str, krate: Option<CrateId>) -> bool {
    let found = tree.lookup(tree.roots[SOLUTION].scope, name, &[Namespace::Type]);
    let gives_way = |&node: &NodeId| matches!(&tree[node].kind, Kind::ExternCrate { target: Extern::InTree(id), .. } if Some(*id) == krate);
    !found.defs.is_empty() && !found.via.iter().any(gives_way)
}
