//! Following all that one live node mentions, through the macros that it calls.
//!
//! A macro's rules are read where it is called, since that is where their names resolve.

use std::collections::{BTreeSet, HashSet};

use super::facts::Fact;
use super::{Reference, Shaker};
use crate::mention::{Mention, Path, Usage};
use crate::proconio;
use crate::tree::{Def, Kind, Namespace, NodeId, Resolution, ScopeId};

/// Whether words stand in ordinary code, or pass through a macro that can make anything of them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Strict,
    Loose,
}

struct Visit<'a, 'b> {
    shaker: &'b mut Shaker<'a>,
    site: NodeId,
    pending: Vec<(&'a [Mention], Reading)>,
    macros: HashSet<NodeId>,
    /// Every name that comes up.
    names: BTreeSet<&'a str>,
    members: BTreeSet<&'a str>,
    has_computed_member: bool,
    traits: BTreeSet<NodeId>,
    /// Whether there is a `dyn` that may go with any of the `traits`.
    has_computed_object: bool,
    /// A trait mentions itself once just by being declared.
    has_passed_own_name: bool,
    /// Modules that a macro gets hold of, and may look any of the names up in.
    opened: Vec<ScopeId>,
}

impl<'a> Shaker<'a> {
    pub(super) fn visit(&mut self, node: NodeId, mentions: &'a [Mention]) {
        let tree = self.tree;
        match &tree[node].kind {
            Kind::Macro(_) => return,
            Kind::Import(import) => {
                let resolution =
                    tree.resolve(node, &import.path, &Usage::Import, import.namespaces());
                self.keep_all(&resolution);
                return self.reach.references.push(Reference {
                    site: node,
                    path: &import.path,
                    usage: &Usage::Import,
                    resolution,
                });
            }
            Kind::ExternCrate {
                target: crate::tree::Extern::InTree(krate),
                ..
            } => return self.keep(tree.root_node(*krate)),
            Kind::Member(name) => self.keep_overridden(node, name.as_deref()),
            _ => {}
        }
        let visit = Visit {
            shaker: self,
            site: node,
            pending: vec![(mentions, Reading::Strict)],
            macros: HashSet::new(),
            names: BTreeSet::new(),
            members: BTreeSet::new(),
            has_computed_member: false,
            traits: BTreeSet::new(),
            has_computed_object: false,
            has_passed_own_name: false,
            opened: Vec::new(),
        };
        visit.run();
    }

    fn keep_all(&mut self, found: &Resolution) {
        let defs = found.defs.iter().filter_map(|def| def.node());
        defs.chain(found.via.iter().copied())
            .for_each(|node| self.keep(node));
    }
}

impl<'a> Visit<'a, '_> {
    fn run(mut self) {
        let tree = self.shaker.tree;
        let mut progress = None;
        while progress != Some((self.macros.len(), self.opened.len())) {
            while let Some((mentions, reading)) = self.pending.pop() {
                mentions
                    .iter()
                    .for_each(|mention| self.mention(mention, reading));
            }
            progress = Some((self.macros.len(), self.opened.len()));
            for module in self.opened.clone() {
                for name in self.names.clone() {
                    self.follow(
                        &tree.lookup(module, name, Namespace::ALL),
                        Reading::Loose,
                        true,
                    );
                }
            }
        }
        for &object in self.traits.iter().filter(|_| self.has_computed_object) {
            self.shaker.keep_vtable(object);
        }
        let members = if self.has_computed_member {
            &self.names
        } else {
            &self.members
        };
        self.shaker.call(
            self.site,
            members,
            tree.lexical_scopes(tree[self.site].scope)
                .chain(self.opened),
        );
    }

    fn mention(&mut self, mention: &'a Mention, reading: Reading) {
        match mention {
            Mention::Path(path, usage) => self.path(path, usage, reading),
            Mention::Member(name) => self.mention_member(name),
            Mention::ComputedMember => self.has_computed_member = true,
            Mention::TraitObject(Some(path)) => self.shaker.keep_vtables_at(self.site, path),
            Mention::TraitObject(None) => self.has_computed_object = true,
            Mention::Condition(_) | Mention::CrateVisibility(_) => {
                self.shaker.reach.other_mentions.push((self.site, mention));
            }
        }
    }

    fn path(&mut self, path: &'a Path, usage: &'a Usage, reading: Reading) {
        let tree = self.shaker.tree;
        // Only a macro's arguments hold a `use` that is no node of its own.
        let reading = if matches!(usage, Usage::Import) {
            Reading::Loose
        } else {
            reading
        };
        let namespaces = match (usage, reading) {
            (Usage::Call(_) | Usage::Attribute(_), _) => &[Namespace::Macro],
            (_, Reading::Strict) => &[Namespace::Type, Namespace::Value][..],
            (_, Reading::Loose) => Namespace::ALL,
        };
        let mut resolution = tree.resolve(self.site, path, usage, namespaces);
        if reading == Reading::Strict
            && matches!(usage, Usage::Plain)
            && path.bare_name().is_some()
            && self.names_only_modules(&resolution)
        {
            // It is a variable that shares its name with a module.
            resolution = Resolution::default();
        }
        let may_be_bound = match &tree[self.site].kind {
            Kind::Impl { trait_path, .. } => trait_path.as_ref() != Some(path),
            Kind::Trait if resolution.defs.contains(&Def::Node(self.site)) => {
                std::mem::replace(&mut self.has_passed_own_name, true)
            }
            _ => true,
        };
        self.follow(&resolution, reading, may_be_bound);

        self.names.extend(path.segments.iter().map(String::as_str));
        let members = &path.segments[resolution.first_member.unwrap_or(path.segments.len())..];
        self.members.extend(members.iter().map(String::as_str));
        if namespaces.contains(&Namespace::Macro) && self.may_be_write_macro(path, &resolution) {
            self.mention_member("write_fmt");
        }
        for &owner in resolution
            .via
            .iter()
            .filter(|&&node| matches!(tree[node].kind, Kind::Trait))
        {
            self.shaker
                .keep_members(owner, |name| members.iter().any(|member| member == name));
        }
        match usage {
            Usage::Call(arguments) => {
                let is_local = resolution.defs.iter().any(|def| def.node().is_some());
                self.pending
                    .push((arguments, if is_local { Reading::Loose } else { reading }));
            }
            Usage::Attribute(_) => proconio::needs(tree, &resolution)
                .iter()
                .for_each(|needed| self.shaker.keep_all(needed)),
            Usage::Import | Usage::Plain => {}
        }
        self.shaker.reach.references.push(Reference {
            site: self.site,
            path,
            usage,
            resolution,
        });
    }

    fn mention_member(&mut self, name: &'a str) {
        self.names.insert(name);
        self.members.insert(name);
    }

    /// `write!` and `writeln!` are the only standard macros that call a method by its bare name.
    fn may_be_write_macro(&self, path: &Path, found: &Resolution) -> bool {
        let is_write = |name| matches!(name, Some("write" | "writeln"));
        let tree = self.shaker.tree;
        let mut pending = found.via.clone();
        let mut seen = BTreeSet::new();
        while let Some(node) = pending.pop() {
            if let Some(import) = tree
                .import(node)
                .filter(|_| found.defs.contains(&Def::External) && seen.insert(node))
            {
                if is_write(import.original_name()) {
                    return true;
                }
                pending.extend(
                    tree.resolve(node, &import.path, &Usage::Import, &[Namespace::Macro])
                        .via,
                );
            }
        }
        is_write(path.last())
    }

    fn names_only_modules(&self, found: &Resolution) -> bool {
        let is_module = |def: &Def| {
            def.node()
                .is_some_and(|node| matches!(self.shaker.tree[node].kind, Kind::Module { .. }))
        };
        !found.defs.is_empty() && found.defs.iter().all(is_module)
    }

    fn follow(&mut self, found: &Resolution, reading: Reading, may_be_bound: bool) {
        let tree = self.shaker.tree;
        self.shaker.keep_all(found);
        for node in found.defs.iter().filter_map(|def| def.node()) {
            match tree[node].kind {
                Kind::Trait if may_be_bound => {
                    self.traits.insert(node);
                    self.shaker.reach.facts.establish(Fact::Ambient(node));
                }
                Kind::Macro(ref definition) if self.macros.insert(node) => {
                    let unused = &self.shaker.reach.unused_arms;
                    let used = definition
                        .arms()
                        .iter()
                        .filter(|arm| !unused.contains(&arm.range));
                    self.pending
                        .extend(used.map(|arm| (&arm.mentions[..], Reading::Loose)));
                }
                Kind::Module { inner, .. }
                    if reading == Reading::Loose && !self.opened.contains(&inner) =>
                {
                    self.opened.push(inner);
                }
                _ => {}
            }
        }
    }
}
