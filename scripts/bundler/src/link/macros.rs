//! Keeping a library's exported macros in the library.
//!
//! `#[macro_export]` would put them at the bundle's root, where they clash with the solution's
//! imports. So each loses the attribute, and is imported into its library's module instead.

use super::Linker;
use crate::cfg::Condition;
use crate::package::{CrateId, SOLUTION};
use crate::tokens::spelling_of;
use crate::tree::{Def, Kind, MacroDefinition, Namespace, NodeId};

impl Linker<'_> {
    pub(super) fn confine_exported_macros(&mut self) {
        let tree = self.tree;
        for node in self
            .live_nodes()
            .into_iter()
            .filter(|&node| tree.crate_id(node) != SOLUTION)
        {
            if let Kind::Macro(MacroDefinition {
                name,
                export: Some(attribute),
                ..
            }) = &tree[node].kind
            {
                self.edits
                    .remove(tree.text.with_own_lines(attribute.clone()));
                self.import_into_root(node, name);
            }
        }
    }

    /// A path to the macro `name` of `krate`, and to nothing else of that name.
    pub(super) fn path_of_macro(&self, krate: CrateId, name: &str) -> String {
        let found = self
            .tree
            .lookup(self.tree.roots[krate].scope, name, &[Namespace::Macro]);
        let is_wrapped = |node| self.tree.crate_id(node) == krate && self.needs_wrapper(node, name);
        let wrapper = if found.defs.into_iter().filter_map(Def::node).any(is_wrapped) {
            format!("__{name}::")
        } else {
            String::new()
        };
        format!(
            "{}::{wrapper}{}",
            self.names.path_of(krate),
            spelling_of(name)
        )
    }

    /// `use name` takes all that has the name, so elsewhere the macro gets a module to itself.
    fn needs_wrapper(&self, node: NodeId, name: &str) -> bool {
        let tree = self.tree;
        let root = tree.roots[tree.crate_id(node)].scope;
        tree[node].scope != root
            || !tree
                .lookup(root, name, &[Namespace::Type, Namespace::Value])
                .defs
                .is_empty()
            || tree.crate_of(node).dependencies.contains_key(name)
    }

    fn import_into_root(&mut self, node: NodeId, name: &str) {
        let tree = self.tree;
        let (spelling, wrapper) = (spelling_of(name), format!("__{name}"));
        let needs_wrapper = self.needs_wrapper(node, name);
        let mut condition = Condition::Known(true);
        let mut item = if needs_wrapper {
            format!("pub(crate) mod {wrapper} {{ pub(crate) use {spelling}; }}")
        } else {
            format!("pub(crate) use {spelling};")
        };
        // Each module hands the wrapper to the one around it, since any of them may be private.
        let mut at = node;
        while let Some(parent) = tree[at].parent {
            condition = Condition::all(vec![condition, tree[at].condition.clone()]);
            if let Kind::Module { name: module, .. } = &tree[parent].kind {
                let is_last = module.is_none() && needs_wrapper;
                let last = is_last.then(|| format!("pub(crate) use self::{wrapper}::{spelling};"));
                let after = tree[at].range.as_ref().map(|range| range.end);
                for (end, item) in after.into_iter().flat_map(|end| {
                    [Some(&item), last.as_ref()]
                        .into_iter()
                        .flatten()
                        .map(move |item| (end, item))
                }) {
                    self.edits
                        .insert(end, format!("\n{}{item}", condition.attribute()));
                }
                item = format!(
                    "pub(crate) use self::{}::{wrapper};",
                    spelling_of(module.as_deref().unwrap_or_default())
                );
            }
            at = parent;
        }
    }
}
