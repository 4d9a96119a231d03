//! Following a path to all that it may mean.

use std::mem::take;

use super::lookup::{Certainty, Lookup};
use super::{Def, Extern, Kind, Namespace, NodeId, Tree};
use crate::mention::{Anchor, Path, Usage};
use crate::package::CrateId;
use crate::target::Edition;

/// What a path may mean. Under open conditions that can be several things.
#[derive(Default)]
pub(crate) struct Resolution {
    pub(crate) defs: Vec<Def>,
    /// The imports, modules and types on the way, all of which the path needs.
    pub(crate) via: Vec<NodeId>,
    /// The first segment that may name a member of a type or a trait.
    pub(crate) first_member: Option<usize>,
    pub(crate) origin: Origin,
}

/// Where the first name of a path was found.
#[derive(Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Nowhere, so it is a variable, a generic parameter, or from the standard prelude.
    #[default]
    Unknown,
    /// In the module or a block, or it is a keyword.
    Nearby,
    /// Among the `macro_rules!` above it.
    Textual,
    /// In the crate's root, where edition 2015 starts imports.
    Root,
    /// Among the crates. It is not sure if something nearby may have the name too.
    Crate { target: Extern, is_sure: bool },
    /// Among the macros of this crate, by `#[macro_use] extern crate`.
    MacroUse(CrateId),
}

impl Tree<'_> {
    /// What `path` means when the code of `site` uses it, with its end in one of `namespaces`.
    pub(crate) fn resolve(
        &self,
        site: NodeId,
        path: &Path,
        usage: &Usage,
        namespaces: &[Namespace],
    ) -> Resolution {
        let namespaces_at = |index: usize| {
            if index + 1 == path.segments.len() {
                namespaces
            } else {
                &[Namespace::Type]
            }
        };
        let mut found = Resolution::default();
        let root = match path.anchor {
            Anchor::Crate => Some(self.crate_id(site)),
            Anchor::DefiningCrate => Some(self.crate_at(path.head.start)),
            Anchor::Global | Anchor::Relative => None,
        };
        found.origin = match root {
            Some(krate) => {
                found.defs.push(Def::Node(self.root_node(krate)));
                Origin::Nearby
            }
            None => self.first_name(site, path, usage, namespaces_at(0), &mut found),
        };
        for (index, name) in path
            .segments
            .iter()
            .enumerate()
            .skip(usize::from(root.is_none()))
        {
            if name == "self" {
                found
                    .defs
                    .retain(|_| namespaces_at(index).contains(&Namespace::Type));
                continue;
            }
            let owners = take(&mut found.defs);
            let is_module = |owner: &Def| {
                owner
                    .node()
                    .is_some_and(|node| matches!(self[node].kind, Kind::Module { .. }))
            };
            if owners.is_empty() || !owners.iter().all(is_module) {
                found.first_member.get_or_insert(index);
            }
            for owner in owners {
                self.step(site, owner, name, usage, namespaces_at(index), &mut found);
            }
        }
        found.defs.sort_unstable();
        found.defs.dedup();
        found
    }

    fn step(
        &self,
        site: NodeId,
        owner: Def,
        name: &str,
        usage: &Usage,
        namespaces: &[Namespace],
        found: &mut Resolution,
    ) {
        found.via.extend(owner.node());
        match self.scope_of(owner) {
            Some(scope) if name == "super" => {
                found.defs.extend(
                    self.parent_module(scope)
                        .map(|parent| Def::Node(self[parent].owner)),
                );
            }
            Some(scope) => {
                // Only an import skips what it may not see. Anywhere else that is an error.
                let viewer = if matches!(usage, Usage::Import) && self.import(site).is_some() {
                    self[site].scope
                } else {
                    scope
                };
                for &namespace in namespaces {
                    Lookup::new(self, name, namespace, site, found).within(scope, Some(viewer));
                }
            }
            None if owner == Def::External => found.defs.push(Def::External),
            None => {}
        }
    }

    fn first_name(
        &self,
        site: NodeId,
        path: &Path,
        usage: &Usage,
        namespaces: &[Namespace],
        found: &mut Resolution,
    ) -> Origin {
        let (name, scope) = (path.segments[0].as_str(), self[site].scope);
        let keyword_module = match name {
            "self" => Some(self.module_of(scope)),
            "super" => self.parent_module(scope),
            _ => None,
        };
        if let Some(module) = keyword_module {
            // A lone `self` is a method's receiver.
            let is_module =
                path.segments.len() > 1 || name == "super" || matches!(usage, Usage::Import);
            found
                .defs
                .extend(is_module.then_some(Def::Node(self[module].owner)));
            return Origin::Nearby;
        }
        let root = &self.roots[self[scope].krate];
        let is_global = path.anchor == Anchor::Global;
        let starts_at_root = (is_global || matches!(usage, Usage::Import))
            && self.graph.crates[self.crate_at(path.head.start)].edition == Edition::E2015;
        let scopes: Vec<_> = match (starts_at_root, is_global) {
            (true, _) => vec![root.scope],
            (false, true) => Vec::new(),
            (false, false) => self.lexical_scopes(scope).collect(),
        };
        let mut origin = Origin::Unknown;
        for &namespace in namespaces {
            let defs_before = found.defs.len();
            let mut certainty = Certainty::Absent;
            for &scope in &scopes {
                let here =
                    Lookup::new(self, name, namespace, site, found).within(scope, Some(scope));
                certainty = certainty.max(if self[scope].is_block {
                    here.min(Certainty::Possible)
                } else {
                    here
                });
            }
            let is_nearby = found.defs.len() > defs_before;
            if is_nearby && origin == Origin::Unknown {
                origin = if starts_at_root {
                    Origin::Root
                } else {
                    Origin::Nearby
                };
            }
            if namespace == Namespace::Macro
                && !is_global
                && self.textual_macros_at(site, name, found)
            {
                origin = Origin::Textual;
            } else if certainty != Certainty::Firm && !(starts_at_root && is_nearby) {
                origin = self
                    .in_prelude(site, name, namespace, !is_nearby, found)
                    .unwrap_or(origin);
            }
        }
        origin
    }

    fn in_prelude(
        &self,
        site: NodeId,
        name: &str,
        namespace: Namespace,
        is_sure: bool,
        found: &mut Resolution,
    ) -> Option<Origin> {
        let root = &self.roots[self.crate_id(site)];
        match namespace {
            Namespace::Type => {
                let target = root.externs.get(name)?.clone();
                found.defs.push(self.def_of_crate(&target));
                Some(Origin::Crate { target, is_sure })
            }
            Namespace::Macro if is_sure => root.macro_use.iter().rev().find_map(|&krate| {
                let defs_before = found.defs.len();
                Lookup::new(self, name, namespace, site, found)
                    .within(self.roots[krate].scope, None);
                (found.defs.len() > defs_before).then_some(Origin::MacroUse(krate))
            }),
            _ => None,
        }
    }

    /// Adds the `macro_rules!` that `name` may mean at `site`, and says whether there are any.
    fn textual_macros_at(&self, site: NodeId, name: &str, found: &mut Resolution) -> bool {
        let all = self.textual_macros.get(name).into_iter().flatten();
        let in_reach: Vec<_> = all
            .filter(|candidate| candidate.reach.contains(&self[site].offset))
            .collect();
        let last_firm = in_reach
            .iter()
            .filter(|candidate| candidate.is_firm)
            .map(|candidate| candidate.reach.start)
            .max();
        let unhidden = in_reach
            .iter()
            .filter(|candidate| Some(candidate.reach.start) >= last_firm);
        found
            .defs
            .extend(unhidden.map(|candidate| Def::Node(candidate.node)));
        !in_reach.is_empty()
    }
}
