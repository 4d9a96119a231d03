//! Keeping a library's exported macros in the library.
//!
//! `#[macro_export]` would put them at the bundle's root, where they clash with the solution's
//! imports. So each loses the attribute, and is imported into its library's module instead.

use super::Linker;
use crate::cfg::Condition;
use crate::package::{CrateId, SOLUTION};
use crate::text::Text;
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
        let lineage: Vec<_> = tree.lineage(node).collect();
        // Nothing outside a function can name a macro inside it, so the wrapper gets a copy.
        let outermost_block = lineage[1..].iter().rposition(|&at| {
            !matches!(tree[at].kind, Kind::Module { .. } | Kind::Invocation { .. })
        });
        let definition = match (outermost_block, tree[node].range.clone()) {
            (Some(_), Some(range)) => tree
                .text
                .edited_slice(tree.text.with_own_lines(range), &self.edits),
            _ => Text::default(),
        };
        let import = format!("pub(crate) use {spelling};");
        let mut item = if needs_wrapper {
            let opening = format!("pub(crate) mod {wrapper} {{ ");
            definition.between(&opening, &format!("{import} }}"))
        } else {
            Text::from(import)
        };

        // Each module hands the wrapper to the one around it, since any of them may be private.
        let mut condition = Condition::Known(true);
        for (level, pair) in lineage.windows(2).enumerate() {
            let (at, parent) = (&tree[pair[0]], &tree[pair[1]]);
            condition = Condition::all(vec![condition, at.condition.clone()]);
            let Kind::Module { name: module, .. } = &parent.kind else {
                continue;
            };
            if outermost_block.is_some_and(|block| level <= block) {
                continue;
            }
            let line = format!("\n{}", condition.attribute());
            let unwrapping = if module.is_none() && needs_wrapper {
                format!("{line}pub(crate) use self::{wrapper}::{spelling};")
            } else {
                String::new()
            };
            if let Some(range) = &at.range {
                self.edits
                    .insert(range.end, item.between(&line, &unwrapping));
            }
            let module = spelling_of(module.as_deref().unwrap_or_default());
            item = Text::from(format!("pub(crate) use self::{module}::{wrapper};"));
        }
    }
}
