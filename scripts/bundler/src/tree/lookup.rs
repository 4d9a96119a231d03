//! Looking one name up in one scope, through its globs.

use std::collections::HashMap;

use super::{Binding, Extern, Kind, NodeId, Resolution, ScopeId, Tree};
use crate::package::Supply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Namespace {
    Type,
    Value,
    Macro,
}

impl Namespace {
    pub(crate) const ALL: &[Self] = &[Self::Type, Self::Value, Self::Macro];
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Def {
    /// An item, or one of its variants.
    Node(NodeId),
    /// Something whose source is not in the tree.
    External,
}

impl Def {
    pub(crate) fn node(self) -> Option<NodeId> {
        match self {
            Self::Node(node) => Some(node),
            Self::External => None,
        }
    }
}

/// Whose eyes a lookup is made with: a module's, or with `None` those of another crate.
pub(crate) type Viewer = Option<ScopeId>;

/// How a lookup ended. A conditional or external binding may not exist, so it hides nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    Absent,
    Possible,
    Firm,
}

/// One name being looked up. What is found goes into `found`.
pub(super) struct Lookup<'a, 'b> {
    tree: &'a Tree<'b>,
    name: &'a str,
    namespace: Namespace,
    /// An import does not see itself.
    asker: NodeId,
    found: &'a mut Resolution,
    globbed: HashMap<(ScopeId, Viewer), Certainty>,
}

impl<'a, 'b> Lookup<'a, 'b> {
    pub(super) fn new(
        tree: &'a Tree<'b>,
        name: &'a str,
        namespace: Namespace,
        asker: NodeId,
        found: &'a mut Resolution,
    ) -> Self {
        Self {
            tree,
            name,
            namespace,
            asker,
            found,
            globbed: HashMap::new(),
        }
    }

    pub(super) fn within(&mut self, scope: ScopeId, viewer: Viewer) -> Certainty {
        let tree = self.tree;
        let mut certainty = Certainty::Absent;
        let mut hides_globs = false;
        for binding in tree[scope].bindings.get(self.name).into_iter().flatten() {
            let defs = tree.defs_of(binding, self.namespace);
            if defs.is_empty() || binding.node == self.asker && tree.import(binding.node).is_some()
            {
                continue;
            }
            let is_firm = !tree[binding.node].is_conditional && !defs.contains(&Def::External);
            // The glob may stand in another block of the item than the binding does.
            hides_globs |= is_firm && !tree[scope].is_block;
            if tree.is_visible(binding, viewer) {
                self.found.defs.extend(defs);
                certainty = certainty.max(if is_firm {
                    Certainty::Firm
                } else {
                    Certainty::Possible
                });
            } else if tree[scope].globs.is_empty() {
                continue;
            }
            // Even unseen it matters, since without it a glob's item would show.
            self.found.via.push(binding.node);
        }
        if !hides_globs {
            for glob in tree[scope]
                .globs
                .iter()
                .filter(|glob| tree.is_visible(glob, viewer))
            {
                certainty =
                    certainty.max(self.through(glob.node, tree.joint_viewer(viewer, scope)));
            }
        }
        certainty
    }

    fn through(&mut self, glob: NodeId, viewer: Viewer) -> Certainty {
        let tree = self.tree;
        let mut certainty = Certainty::Absent;
        for target in tree
            .import(glob)
            .filter(|_| glob != self.asker)
            .into_iter()
            .flat_map(super::Import::targets)
        {
            certainty = certainty.max(match tree.scope_of(target) {
                Some(scope) => self.once_within(scope, viewer),
                None => Certainty::Possible,
            });
        }
        if certainty != Certainty::Absent {
            self.found.via.push(glob);
        }
        if tree[glob].is_conditional {
            certainty.min(Certainty::Possible)
        } else {
            certainty
        }
    }

    /// Globs may form cycles.
    fn once_within(&mut self, scope: ScopeId, viewer: Viewer) -> Certainty {
        if let Some(&known) = self.globbed.get(&(scope, viewer)) {
            return known;
        }
        self.globbed.insert((scope, viewer), Certainty::Absent);
        let certainty = self.within(scope, viewer);
        self.globbed.insert((scope, viewer), certainty);
        certainty
    }
}

impl Tree<'_> {
    /// What `name` stands for in `scope` itself, seen from inside.
    pub(crate) fn lookup(
        &self,
        scope: ScopeId,
        name: &str,
        namespaces: &[Namespace],
    ) -> Resolution {
        let mut found = Resolution::default();
        for &namespace in namespaces {
            Lookup::new(self, name, namespace, self[scope].owner, &mut found)
                .within(scope, Some(scope));
        }
        found
    }

    pub(crate) fn defs_of(&self, binding: &Binding, namespace: Namespace) -> Vec<Def> {
        match &self[binding.node].kind {
            Kind::Import(import) => import.targets_in(namespace).to_vec(),
            _ if !binding.namespaces.contains(&namespace) => Vec::new(),
            Kind::ExternCrate { target, .. } => vec![self.def_of_crate(target)],
            _ => vec![Def::Node(binding.node)],
        }
    }

    pub(super) fn def_of_crate(&self, target: &Extern) -> Def {
        match target {
            Extern::InTree(krate) => Def::Node(self.root_node(*krate)),
            Extern::Installed(_) => Def::External,
        }
    }

    /// The names inside `def`, if it is a module or an enum whose source is known.
    pub(crate) fn scope_of(&self, def: Def) -> Option<ScopeId> {
        let node = def
            .node()
            .filter(|&node| !matches!(self.crate_of(node).supply, Supply::NeedsBuildScript))?;
        match self[node].kind {
            Kind::Module { inner: scope, .. } | Kind::Enum { variants: scope } => Some(scope),
            _ => None,
        }
    }

    pub(crate) fn is_visible(&self, binding: &Binding, viewer: Viewer) -> bool {
        let is_inside = |module| {
            viewer.is_some_and(|viewer| self.outwards(viewer).any(|scope| scope == module))
        };
        binding.private_to.is_none_or(is_inside)
    }

    /// Who sees just what both `viewer` and `scope` see, as a name must to pass a glob in `scope`.
    pub(crate) fn joint_viewer(&self, viewer: Viewer, scope: ScopeId) -> Viewer {
        self.outwards(viewer?)
            .find(|&outer| self.outwards(scope).any(|other| other == outer))
    }
}
