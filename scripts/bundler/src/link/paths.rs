//! Adjusting what code says about crates: their names, `crate`, and their features.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use proc_macro2::TokenTree;

use super::Linker;
use crate::cfg::{self, Condition};
use crate::mention::{Anchor, Mention, Usage};
use crate::package::SOLUTION;
use crate::shake::Reference;
use crate::tokens::{extent, spelling_of};
use crate::tree::{Kind, Namespace, NodeId, Origin};

/// The one text that a stretch of a macro gets, whoever calls it.
pub(super) struct Settled {
    range: Range<usize>,
    text: String,
    first_caller: NodeId,
}

impl Linker<'_> {
    pub(super) fn adjust_paths(&mut self) {
        let (tree, reach) = (self.tree, self.reach);
        for reference in &reach.references {
            self.import_from_prelude(reference);
            // A `use` is rewritten whole, and a macro's product has no text of its own.
            if tree.import(reference.site).is_none() && !self.is_generated(reference.site) {
                self.adjust_head(reference);
                self.shield_macro_call(reference);
            }
        }
        for &(site, mention) in &reach.other_mentions {
            if let Mention::Condition(predicate) = mention {
                self.settle_condition(site, predicate);
            }
        }
        self.confine_visibilities();
        for Settled { range, text, .. } in std::mem::take(&mut self.settled).into_values() {
            self.edits.replace(range, text);
        }
    }

    fn is_generated(&self, node: NodeId) -> bool {
        self.tree[node].range.is_none() && self.tree[node].parent.is_some()
    }

    /// What the head of a path must become, if it has to change.
    pub(super) fn new_head(
        &self,
        Reference {
            site,
            path,
            usage,
            resolution,
        }: &Reference,
    ) -> Option<String> {
        let tree = self.tree;
        let own_root = self.names.path_of(tree.crate_id(*site));
        match (path.anchor, &resolution.origin) {
            (Anchor::Crate, _) => Some(own_root),
            (Anchor::DefiningCrate, _) => Some(self.names.path_of(tree.crate_at(path.head.start))),
            (_, Origin::Root) => Some(format!("{own_root}::{}", spelling_of(&path.segments[0]))),
            (Anchor::Global, Origin::Crate { target, .. }) => {
                self.names.path_for(&path.segments[0], target)
            }
            (
                _,
                Origin::Crate {
                    target,
                    is_sure: true,
                },
            ) if matches!(usage, Usage::Import) => self
                .names
                .path_for(&path.segments[0], target)
                .filter(|new| !self.is_in_sight(*site, &path.segments[0], new)),
            _ => None,
        }
    }

    /// Whether `name` already means `path` at `site`, as a library's does in the solution's root.
    fn is_in_sight(&self, site: NodeId, name: &str, path: &str) -> bool {
        let is_root = self.tree.module_of(self.tree[site].scope) == self.tree.roots[SOLUTION].scope;
        is_root && path.strip_prefix("crate::") == Some(&spelling_of(name))
    }

    fn adjust_head(&mut self, reference: &Reference) {
        if let Some(head) = self.new_head(reference) {
            self.settle(reference.site, reference.path.head.clone(), head);
        }
    }

    /// A crate's name and its `#[macro_use]` macros worked in every module. Now it takes an import.
    fn import_from_prelude(&mut self, reference: &Reference) {
        let (tree, site) = (self.tree, reference.site);
        let Some(name) = reference
            .path
            .segments
            .first()
            .filter(|_| self.new_head(reference).is_none())
        else {
            return;
        };
        let module = tree.module_of(tree[site].scope);
        let path = match &reference.resolution.origin {
            Origin::Crate { target, is_sure }
                if *is_sure
                    || tree
                        .lookup(module, name, &[Namespace::Type])
                        .defs
                        .is_empty() =>
            {
                self.names
                    .path_for(name, target)
                    .filter(|path| !self.is_in_sight(site, name, path))
            }
            Origin::MacroUse(_)
                if super::refusals::is_procedural(tree, &reference.resolution.defs) =>
            {
                None
            }
            // An import of the macro is itself the import that it needs.
            Origin::MacroUse(krate) if tree.import(site).is_none() => {
                Some(self.path_of_macro(*krate, name))
            }
            _ => None,
        };
        if let (Some(path), Kind::Module { end, .. }) = (path, &tree[tree[module].owner].kind) {
            self.additions.insert((
                *end,
                format!("use {};", super::imports::as_name(&path, name)),
            ));
        }
    }

    /// A macro at the solution's root is above every library, and must not capture their calls.
    fn shield_macro_call(
        &mut self,
        Reference {
            site,
            path,
            usage,
            resolution,
        }: &Reference,
    ) {
        let tree = self.tree;
        let (Some(name), Usage::Call(_)) = (path.bare_name(), usage) else {
            return;
        };
        let solution_end = tree.roots[SOLUTION].range.end;
        let mut rivals = tree.textual_macros.get(name).into_iter().flatten();
        if !rivals.any(|rival| rival.reach.end == solution_end) {
            return;
        }
        let module = tree.module_of(tree[*site].scope);
        let prefix = match resolution.origin {
            _ if tree.crate_id(*site) == SOLUTION => "",
            Origin::Unknown => "::std::",
            Origin::MacroUse(_) => "self::",
            Origin::Nearby
                if !tree
                    .lookup(module, name, &[Namespace::Macro])
                    .defs
                    .is_empty() =>
            {
                "self::"
            }
            _ => "",
        };
        self.settle(
            *site,
            path.head.clone(),
            format!("{prefix}{}", spelling_of(name)),
        );
    }

    fn settle_condition(&mut self, site: NodeId, predicate: &[TokenTree]) {
        let text = self.tree.text;
        for (atom, value) in cfg::known_atoms(predicate, &self.tree.crate_of(site).options) {
            let range = extent(&atom);
            let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
            let spelling: String = atom.iter().map(ToString::to_string).collect();
            if text.as_str().get(range.clone()).map(without_spaces)
                == Some(without_spaces(&spelling))
            {
                self.settle(site, range, Condition::Known(value).to_string());
            } else if value {
                let message = format!(
                    "a macro puts the condition `{spelling}` together from pieces, so it cannot be settled; write it out"
                );
                self.refuse(site, range.start, message);
            }
        }
    }

    /// `pub(crate)` must keep meaning the library. In a macro that several crates call, it stays.
    fn confine_visibilities(&mut self) {
        let mut callers = BTreeMap::<_, BTreeSet<_>>::new();
        for &(site, mention) in &self.reach.other_mentions {
            if let (Mention::CrateVisibility(word), false) = (mention, self.is_generated(site)) {
                callers
                    .entry((word.start, word.end))
                    .or_default()
                    .insert(self.tree.crate_id(site));
            }
        }
        for ((start, end), crates) in callers {
            if let Some(&only) = crates
                .first()
                .filter(|&&first| crates.len() == 1 && first != SOLUTION)
            {
                self.edits
                    .replace(start..end, format!("in {}", self.names.path_of(only)));
            }
        }
    }

    fn settle(&mut self, site: NodeId, range: Range<usize>, text: String) {
        match self.settled.entry(range.start) {
            Entry::Vacant(entry) => drop(entry.insert(Settled {
                range,
                text,
                first_caller: site,
            })),
            Entry::Occupied(entry) if entry.get().text == text => {}
            Entry::Occupied(entry) => {
                let word = &self.tree.text.as_str()[range.clone()];
                let message = format!(
                    "`{word}` in this macro means different things in the crates that call it, and one file can hold \
                     only one; name it by a path that starts with `$crate` or `::std`"
                );
                for caller in [entry.get().first_caller, site] {
                    self.refuse(caller, range.start, &message);
                }
            }
        }
    }
}
