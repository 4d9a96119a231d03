//! The leaves of `use` items, and where each leads.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::UseTree;

use super::collect::Position;
use super::{Def, Kind, Namespace, NodeId, Tree, UseItem};
use crate::mention::{Path, Usage};
use crate::tokens::name_of;

/// Valid code settles in a few rounds. Imports that chase each other never do.
const MOST_ROUNDS: usize = 200;

/// One leaf of a `use`.
pub(crate) struct Import {
    /// It ends in `self` for the `self` of `use a::{self, b}`.
    pub(crate) path: Path,
    pub(crate) imported: Imported,
    /// What the path leads to in each namespace.
    targets: [Vec<Def>; 3],
}

pub(crate) enum Imported {
    Name,
    Renamed(String),
    Glob,
}

impl Import {
    pub(crate) fn targets_in(&self, namespace: Namespace) -> &[Def] {
        &self.targets[namespace as usize]
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = Def> {
        self.targets.iter().flatten().copied()
    }

    pub(crate) fn namespaces(&self) -> &'static [Namespace] {
        match self.imported {
            Imported::Glob => &[Namespace::Type],
            _ => Namespace::ALL,
        }
    }

    /// The name that the item has where it comes from.
    pub(crate) fn original_name(&self) -> Option<&str> {
        self.path
            .segments
            .iter()
            .map(String::as_str)
            .rfind(|&segment| segment != "self")
    }
}

impl Tree<'_> {
    pub(super) fn use_item(&mut self, item: &syn::ItemUse, position: Position) -> Option<()> {
        let public = match &item.vis {
            syn::Visibility::Public(keyword) => Some(keyword.span.byte_range()),
            _ => None,
        };
        let leaves = item.use_token.span.byte_range().end..item.semi_token.span.byte_range().start;
        let node = self.add(
            Kind::Use(UseItem { public, leaves }),
            item.to_token_stream(),
            position,
        )?;
        // The paths are the leaves' business.
        self.mention_only(node, &item.attrs, &item.vis);

        let mut imports = Vec::new();
        let leading_colons = item
            .leading_colon
            .as_ref()
            .map(|colons| colons.spans[0].byte_range().start);
        gather_leaves(&item.tree, leading_colons, &mut Vec::new(), &mut imports);
        for import in imports {
            let name = match &import.imported {
                Imported::Name => import.original_name().map(str::to_owned),
                Imported::Renamed(name) => Some(name.clone()),
                Imported::Glob => None,
            };
            let leaf = self.add(
                Kind::Import(import),
                TokenStream::new(),
                self.within(node, position),
            )?;
            self.nodes[leaf.0].offset = self[node].offset;
            let binding = self.binding(leaf, &[], &item.vis, position.scope);
            match name {
                Some(name) => self.bind(position.scope, name, binding),
                None => self.scopes[position.scope.0].globs.push(binding),
            }
        }
        Some(())
    }

    pub(crate) fn import(&self, node: NodeId) -> Option<&Import> {
        match &self[node].kind {
            Kind::Import(import) => Some(import),
            _ => None,
        }
    }

    /// Resolves every import from the present state of the others, until none changes.
    pub(super) fn resolve_imports(&mut self) {
        let mut leaves: Vec<_> = self
            .node_ids()
            .filter(|&node| self.import(node).is_some())
            .collect();
        for _ in 0..MOST_ROUNDS {
            let mut has_changed = false;
            for &leaf in &leaves {
                let targets = self.targets_of(leaf);
                if let Kind::Import(import) = &mut self.nodes[leaf.0].kind {
                    has_changed |= import.targets != targets;
                    import.targets = targets;
                }
            }
            if !has_changed {
                return;
            }
            // A chain of imports settles in one round if it is walked the right way.
            leaves.reverse();
        }
    }

    fn targets_of(&self, leaf: NodeId) -> [Vec<Def>; 3] {
        let mut targets: [Vec<Def>; 3] = Default::default();
        let Some(import) = self.import(leaf) else {
            return targets;
        };
        for &namespace in import.namespaces() {
            targets[namespace as usize] = self
                .resolve(leaf, &import.path, &Usage::Import, &[namespace])
                .defs;
        }
        if targets.iter().all(Vec::is_empty) {
            // It comes from the standard prelude, or from a glob or a macro that cannot be seen into.
            import
                .namespaces()
                .iter()
                .for_each(|&namespace| targets[namespace as usize].push(Def::External));
        }
        targets
    }
}

fn gather_leaves<'a>(
    tree: &'a UseTree,
    leading_colons: Option<usize>,
    prefix: &mut Vec<&'a syn::Ident>,
    leaves: &mut Vec<Import>,
) {
    let (last, imported) = match tree {
        UseTree::Path(path) => {
            prefix.push(&path.ident);
            gather_leaves(&path.tree, leading_colons, prefix, leaves);
            prefix.pop();
            return;
        }
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .for_each(|tree| gather_leaves(tree, leading_colons, prefix, leaves));
        }
        UseTree::Name(leaf) => (Some(&leaf.ident), Imported::Name),
        UseTree::Rename(leaf) => (Some(&leaf.ident), Imported::Renamed(name_of(&leaf.rename))),
        UseTree::Glob(_) => (None, Imported::Glob),
    };
    let path = Path::of_idents(leading_colons, prefix.iter().copied().chain(last));
    leaves.extend(path.map(|path| Import {
        path,
        imported,
        targets: Default::default(),
    }));
}
