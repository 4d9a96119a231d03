//! Traits, whose methods get called without the trait being named.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use super::Shaker;
use super::facts::Fact;
use super::impls::implemented_traits;
use crate::mention::{Mention, Path, Usage};
use crate::tokens::Token;
use crate::tree::{Def, Kind, Namespace, NodeId, ScopeId, Tree};

/// Common types of the standard library. Any other foreign name in capitals may be a trait.
const STANDARD_TYPES: &[&str] = &[
    "Arc",
    "BTreeMap",
    "BTreeSet",
    "BinaryHeap",
    "Box",
    "BufReader",
    "BufWriter",
    "Cell",
    "Cow",
    "Cycle",
    "Entry",
    "Formatter",
    "Fuse",
    "HashMap",
    "HashSet",
    "IntoIter",
    "Map",
    "MaybeUninit",
    "Mutex",
    "MutexGuard",
    "OnceLock",
    "Ordering",
    "Peekable",
    "PhantomData",
    "Pin",
    "Range",
    "RangeInclusive",
    "Rc",
    "RefCell",
    "Reverse",
    "Stdin",
    "Stdout",
    "String",
    "Vec",
    "VecDeque",
];

/// A trait that a scope has in sight, or something foreign that may be one.
pub(super) struct TraitImport {
    def: Def,
    /// The imports that bring it there.
    via: Vec<NodeId>,
}

impl<'a> Shaker<'a> {
    /// Keeps what the `members` that `site` uses may resolve to, with the traits of `scopes` in sight.
    pub(super) fn call(
        &mut self,
        site: NodeId,
        members: &BTreeSet<&'a str>,
        scopes: impl Iterator<Item = ScopeId>,
    ) {
        if members.is_empty() {
            return;
        }
        let tree = self.tree;
        members
            .iter()
            .for_each(|name| self.reach.facts.establish(Fact::Called(name)));
        // Inside an impl its trait is in sight, imported or not.
        let around = tree.lineage(site).skip(1);
        for implemented in around.flat_map(|node| implemented_traits(tree, node)) {
            self.keep_members(implemented, |name| members.contains(name));
        }
        for scope in scopes {
            let imports = self
                .trait_imports
                .entry(scope)
                .or_insert_with(|| traits_in_sight(tree, scope).into());
            for import in Rc::clone(imports).iter() {
                if import
                    .def
                    .node()
                    .is_none_or(|node| self.keep_members(node, |name| members.contains(name)))
                {
                    import.via.iter().for_each(|&node| self.keep(node));
                }
            }
        }
    }

    /// Keeps the members of a trait that are `wanted`, and says whether it may have any.
    pub(super) fn keep_members(&mut self, owner: NodeId, wanted: impl Fn(&str) -> bool) -> bool {
        let tree = self.tree;
        let mut has_any = false;
        for &member in &tree[owner].children {
            if matches!(&tree[member].kind, Kind::Member(name) if name.as_deref().is_none_or(&wanted))
            {
                self.keep(member);
                has_any = true;
            }
        }
        has_any
    }

    /// Keeps the table of methods of each trait that `path` may mean at `site`.
    pub(super) fn keep_vtables_at(&mut self, site: NodeId, path: &Path) {
        let found = self
            .tree
            .resolve(site, path, &Usage::Plain, &[Namespace::Type]);
        found
            .defs
            .into_iter()
            .filter_map(Def::node)
            .for_each(|node| self.keep_vtable(node));
    }

    /// A trait object holds even the methods that nobody calls. Without them the program would
    /// behave the same, but it could not be proved to.
    pub(super) fn keep_vtable(&mut self, owner: NodeId) {
        let tree = self.tree;
        if !matches!(tree[owner].kind, Kind::Trait) || !self.object_traits.insert(owner) {
            return;
        }
        for &member in &tree[owner].children {
            let header = tree[member].header();
            let needs_sized_self = |bound: &[_]| matches!(bound, [subject, _, sized] if Token::is_word(subject, "Self") && Token::is_word(sized, "Sized"));
            if !header.windows(3).any(needs_sized_self) {
                self.keep(member);
            }
        }
        for mention in tree[owner].mentions() {
            if let Mention::Path(supertrait, Usage::Plain) = mention {
                self.keep_vtables_at(owner, supertrait);
            }
        }
    }

    /// A member of an impl needs the member of the trait that it overrides.
    pub(super) fn keep_overridden(&mut self, member: NodeId, name: Option<&str>) {
        let tree = self.tree;
        for implemented in tree[member]
            .parent
            .map(|parent| implemented_traits(tree, parent))
            .unwrap_or_default()
        {
            match name {
                Some(name) => drop(self.keep_members(implemented, |other| other == name)),
                // The functions that a macro defines count as called.
                None => self.reach.facts.establish(Fact::Ambient(implemented)),
            }
        }
    }
}

fn traits_in_sight(tree: &Tree, start: ScopeId) -> Vec<TraitImport> {
    let mut imports = Vec::new();
    let mut followed = HashSet::new();
    let mut pending = vec![(start, Some(start))];
    while let Some((scope, viewer)) = pending.pop() {
        for (name, bindings) in &tree[scope].bindings {
            for binding in bindings
                .iter()
                .filter(|binding| tree.is_visible(binding, viewer))
            {
                for def in tree.defs_of(binding, Namespace::Type) {
                    if may_be_trait(tree, def, binding.node) {
                        // This finds every glob on the way, and whatever hides the trait.
                        let mut via = if name == "_" {
                            Vec::new()
                        } else {
                            tree.lookup(start, name, &[Namespace::Type]).via
                        };
                        via.push(binding.node);
                        via.extend(
                            followed
                                .iter()
                                .filter(|_| name == "_")
                                .map(|&(glob, _)| glob),
                        );
                        imports.push(TraitImport { def, via });
                    }
                }
            }
        }
        for glob in tree[scope]
            .globs
            .iter()
            .filter(|glob| tree.is_visible(glob, viewer))
        {
            if !followed.insert((glob.node, viewer)) {
                continue;
            }
            for target in tree.defs_of(glob, Namespace::Type) {
                match tree.scope_of(target) {
                    Some(inner) => pending.push((inner, tree.joint_viewer(viewer, scope))),
                    // No scope has this name, so only the globs that hide their content answer.
                    None => imports.push(TraitImport {
                        def: Def::External,
                        via: tree.lookup(start, "", &[Namespace::Type]).via,
                    }),
                }
            }
        }
    }
    imports
}

fn may_be_trait(tree: &Tree, def: Def, binding: NodeId) -> bool {
    if let Def::Node(node) = def {
        return matches!(tree[node].kind, Kind::Trait);
    }
    let Some(import) = tree.import(binding) else {
        return false;
    };
    let is_standard = matches!(
        import.path.segments.first().map(String::as_str),
        Some("alloc" | "core" | "std")
    );
    import.original_name().is_some_and(|name| {
        name.starts_with(char::is_uppercase) && !(is_standard && STANDARD_TYPES.contains(&name))
    })
}
