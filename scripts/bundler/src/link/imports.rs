//! Rewriting `use` and `extern crate` items.

use std::collections::HashMap;

use super::Linker;
use super::refusals::is_procedural;
use crate::mention::Anchor;
use crate::package::{SOLUTION, Supply};
use crate::shake::Reference;
use crate::tokens::{Attribute, Token, extent, spelling_of};
use crate::tree::{Def, Extern, Import, Imported, Kind, NodeId, Origin, UseItem};

/// A leaf of a `use`, as the pieces between its `::`.
type Leaf = Vec<String>;

impl Linker<'_> {
    pub(super) fn adjust_imports(&mut self) {
        let (tree, reach) = (self.tree, self.reach);
        let of_leaves = reach
            .references
            .iter()
            .filter(|reference| tree.import(reference.site).is_some());
        let references: HashMap<_, _> = of_leaves
            .map(|reference| (reference.site, reference))
            .collect();
        for node in self
            .live_nodes()
            .into_iter()
            .filter(|&node| tree[node].range.is_some())
        {
            match &tree[node].kind {
                Kind::Use(item) => self.use_item(node, item, &references),
                Kind::ExternCrate { target, name } => self.extern_crate(node, target, name),
                _ => {}
            }
        }
    }

    fn use_item(&mut self, node: NodeId, item: &UseItem, references: &HashMap<NodeId, &Reference>) {
        let tree = self.tree;
        let (mut leaves, mut macro_leaves) = (Vec::new(), Vec::new());
        let mut is_untouched = true;
        for leaf in &tree[node].children {
            let kept = references
                .get(leaf)
                .filter(|reference| !is_procedural(tree, &reference.resolution.defs));
            let (Some(reference), Some(import)) = (kept, tree.import(*leaf)) else {
                is_untouched = false;
                continue;
            };
            let head = match reference.resolution.origin {
                Origin::MacroUse(krate) => {
                    Some(self.path_of_macro(krate, &import.path.segments[0]))
                }
                _ => self
                    .new_head(reference)
                    .filter(|head| head != "crate" || import.path.anchor != Anchor::Crate),
            };
            // A library's macros are visible only in the bundle, so `pub use` of one is an error.
            let is_library_macro = |def: Def| {
                def.node().is_some_and(|node| {
                    matches!(tree[node].kind, Kind::Macro(_)) && tree.crate_id(node) != SOLUTION
                })
            };
            let must_narrow = item.public.is_some() && import.targets().all(is_library_macro);
            is_untouched &= head.is_none() && !must_narrow;
            if must_narrow {
                &mut macro_leaves
            } else {
                &mut leaves
            }
            .push(pieces(import, head));
        }
        match (leaves.as_slice(), macro_leaves.as_slice(), &item.public) {
            _ if is_untouched => {}
            ([], [], _) => self.remove(node),
            ([], only, Some(public)) => {
                self.edits.replace(public.clone(), "pub(crate)");
                self.edits
                    .replace(item.leaves.clone(), format!(" {}", use_tree(only)));
            }
            (_, [], _) => self
                .edits
                .replace(item.leaves.clone(), format!(" {}", use_tree(&leaves))),
            _ => {
                let second = format!(
                    "{}pub(crate) use {}",
                    tree[node].condition.attribute(),
                    use_tree(&macro_leaves)
                );
                self.edits.replace(
                    item.leaves.clone(),
                    format!(" {}; {second}", use_tree(&leaves)),
                );
            }
        }
    }

    fn extern_crate(&mut self, node: NodeId, target: &Extern, name: &str) {
        let tree = self.tree;
        let tokens: Vec<_> = tree[node].tokens.clone().into_iter().collect();
        let (attributes, declaration) = Attribute::outer_run(&tokens);
        let is_in_solution = tree.crate_id(node) == SOLUTION;
        let path = match target {
            Extern::InTree(krate)
                if matches!(tree.graph.crates[*krate].supply, Supply::ProcMacro) =>
            {
                return self.remove(node);
            }
            Extern::InTree(krate) => Some(self.names.path_of(*krate)),
            Extern::Installed(_) => None,
        };
        if tree[node].scope == tree.roots[SOLUTION].scope
            && path == Some(format!("crate::{}", spelling_of(name)))
        {
            return self.remove(node);
        }
        // Only a crate's root can load macros.
        for attribute in attributes
            .iter()
            .filter(|attribute| attribute.content.first().is_word("macro_use"))
        {
            if path.is_some() || !is_in_solution {
                self.edits
                    .remove(tree.text.with_own_lines(attribute.range.clone()));
            }
        }
        let keyword = declaration
            .iter()
            .position(|token| token.is_word("extern"))
            .unwrap_or_default();
        let replacement = match (path, target) {
            (Some(path), _) => format!("use {};", as_name(&path, name)),
            (None, Extern::Installed(own)) if own != name => {
                format!("extern crate {own} as {};", spelling_of(name))
            }
            _ => return,
        };
        self.edits
            .replace(extent(&declaration[keyword..]), replacement);
    }
}

/// `path`, with an `as` unless it ends in `name` anyway.
pub(super) fn as_name(path: &str, name: &str) -> String {
    let name = spelling_of(name);
    if path.rsplit("::").next() == Some(&name) {
        path.to_owned()
    } else {
        format!("{path} as {name}")
    }
}

fn pieces(import: &Import, new_head: Option<String>) -> Leaf {
    let mut names = import
        .path
        .segments
        .iter()
        .map(|segment| spelling_of(segment));
    let old_head = match import.path.anchor {
        Anchor::Crate | Anchor::DefiningCrate => "crate".to_owned(),
        Anchor::Global => format!("::{}", names.next().unwrap_or_default()),
        Anchor::Relative => names.next().unwrap_or_default(),
    };
    let mut pieces: Leaf = [new_head.unwrap_or(old_head)]
        .into_iter()
        .chain(names)
        .collect();
    let ends_in_self = pieces.last().is_some_and(|last| last == "self");
    let name = match &import.imported {
        Imported::Glob => return [pieces, vec!["*".to_owned()]].concat(),
        Imported::Renamed(name) => Some(name.as_str()),
        // `self` takes the name before it, which may be a head that has changed.
        Imported::Name if ends_in_self && pieces.len() > 2 => None,
        Imported::Name => import
            .original_name()
            .filter(|name| !ends_in_self || as_name(&pieces[0], name) != pieces[0]),
    };
    if let (Some(last), Some(name)) = (pieces.last_mut(), name) {
        *last = as_name(last, name);
    }
    pieces
}

/// `leaves` as one tree, in which they share what they start with.
fn use_tree(leaves: &[Leaf]) -> String {
    let mut branches: Vec<(&String, Option<Vec<Leaf>>)> = Vec::new();
    for (first, rest) in leaves.iter().filter_map(|leaf| leaf.split_first()) {
        match branches
            .iter_mut()
            .find(|(name, inner)| *name == first && inner.is_some())
        {
            Some((_, Some(inner))) if !rest.is_empty() => inner.push(rest.to_vec()),
            _ => branches.push((first, (!rest.is_empty()).then(|| vec![rest.to_vec()]))),
        }
    }
    let render = |(name, inner): &(&String, Option<Vec<Leaf>>)| match inner {
        Some(inner) => format!("{name}::{}", use_tree(inner)),
        None => (*name).clone(),
    };
    match branches.as_slice() {
        [only @ (name, inner)] if inner.is_some() || name.split(' ').next() != Some("self") => {
            render(only)
        }
        all => format!(
            "{{{}}}",
            all.iter().map(render).collect::<Vec<_>>().join(", ")
        ),
    }
}
