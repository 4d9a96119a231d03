//! When an impl matters. No path leads to one, so it follows the types and the trait that it joins.

use std::collections::BTreeSet;

use super::Shaker;
use super::facts::Fact;
use crate::mention::{Mention, Path, Usage};
use crate::package::Supply;
use crate::tree::{Def, Imported, Kind, Namespace, NodeId, Resolution, SelfType, Tree};

/// Aliases that go deeper are circular.
const MOST_ALIASES: usize = 64;

/// What the type of an impl turns out to be.
enum Subject {
    /// One of these, which the tree defines.
    Local(Vec<NodeId>),
    Foreign,
    Unknown,
}

impl<'a> Shaker<'a> {
    pub(super) fn add_impl_rules(
        &mut self,
        node: NodeId,
        trait_path: Option<&Path>,
        self_type: &SelfType,
        arguments: &[Path],
    ) {
        let tree = self.tree;
        let traits = trait_path.and_then(|path| {
            let found = resolve_type(tree, node, path);
            local_defs(&found).or_else(|| Some(vec![unreached_crate(tree, found)?]))
        });
        let types = match subject(tree, node, self_type, MOST_ALIASES) {
            Subject::Local(types) => Some(types),
            // The orphan rule says that some type in the header is the crate's own.
            Subject::Foreign if traits.is_none() => {
                Some(types_named_by(tree, node)).filter(|types| !types.is_empty())
            }
            Subject::Foreign | Subject::Unknown => None,
        };
        let or_crate = |nodes: Option<Vec<NodeId>>| {
            nodes.unwrap_or_else(|| vec![tree.root_node(tree.crate_id(node))])
        };
        let traits = or_crate(traits);
        // The first is most often the marker that tells the impls of one type apart.
        let argument = arguments.iter().find_map(|path| {
            match local_defs(&resolve_type(tree, node, path))?[..] {
                [only] if !matches!(tree[only].kind, Kind::Alias(_)) => Some(Fact::Live(only)),
                _ => None,
            }
        });
        for subject in or_crate(types) {
            let premises = |last: Option<Fact<'a>>| {
                [Some(Fact::Live(subject)), argument, last]
                    .into_iter()
                    .flatten()
            };
            if trait_path.is_some() {
                traits.iter().for_each(|&implemented| {
                    self.keep_when(premises(Some(Fact::Live(implemented))), node);
                });
                continue;
            }
            for &member in &tree[node].children {
                if let Kind::Member(name) = &tree[member].kind {
                    self.keep_when(premises(name.as_deref().map(Fact::Called)), member);
                }
            }
        }
    }
}

/// The traits of the tree that `node` may implement.
pub(super) fn implemented_traits(tree: &Tree, node: NodeId) -> Vec<NodeId> {
    let Kind::Impl {
        trait_path: Some(path),
        ..
    } = &tree[node].kind
    else {
        return Vec::new();
    };
    resolve_type(tree, node, path)
        .defs
        .into_iter()
        .filter_map(Def::node)
        .collect()
}

fn resolve_type(tree: &Tree, site: NodeId, path: &Path) -> Resolution {
    tree.resolve(site, path, &Usage::Plain, &[Namespace::Type])
}

/// The nodes that `found` leads to, if it surely leads into the tree.
fn local_defs(found: &Resolution) -> Option<Vec<NodeId>> {
    let nodes: Vec<_> = found
        .defs
        .iter()
        .map(|def| def.node())
        .collect::<Option<_>>()?;
    (!nodes.is_empty()).then_some(nodes)
}

/// The root of a crate whose build script has not run, if `found` leads into one. No bundle
/// reaches such a crate, so an impl of one of its traits (serde's, say) is idle.
fn unreached_crate(tree: &Tree, found: Resolution) -> Option<NodeId> {
    let (mut pending, mut seen) = (found.via, BTreeSet::new());
    while let Some(node) = pending.pop() {
        if matches!(tree.crate_of(node).supply, Supply::NeedsBuildScript) {
            return Some(node);
        }
        // A glob or a conditional import may be on the way without bringing the name.
        if let Some(import) = tree.import(node)
            && !matches!(import.imported, Imported::Glob)
            && !tree[node].is_conditional
            && seen.insert(node)
        {
            pending.extend(
                tree.resolve(node, &import.path, &Usage::Import, &[Namespace::Type])
                    .via,
            );
        }
    }
    None
}

fn subject(tree: &Tree, site: NodeId, self_type: &SelfType, aliases_left: usize) -> Subject {
    let found = match self_type {
        SelfType::Named(path) if aliases_left > 0 => resolve_type(tree, site, path),
        SelfType::Unnamed if aliases_left == MOST_ALIASES => return Subject::Foreign,
        // An alias of its own parameter can stand for anything.
        _ => return Subject::Unknown,
    };
    let Some(nodes) = local_defs(&found) else {
        return if found.first_member.is_some() && found.defs.is_empty() {
            Subject::Unknown
        } else {
            Subject::Foreign
        };
    };
    let mut types = Vec::new();
    for node in nodes {
        match &tree[node].kind {
            Kind::Alias(aliased) => match subject(tree, node, aliased, aliases_left - 1) {
                Subject::Local(behind) => types.extend(behind),
                other => return other,
            },
            _ => types.push(node),
        }
    }
    Subject::Local(types)
}

/// The types and traits of the tree that the code of `node` names, seen through aliases.
fn types_named_by(tree: &Tree, node: NodeId) -> Vec<NodeId> {
    let mut named = BTreeSet::new();
    let mut pending = vec![node];
    while let Some(site) = pending.pop() {
        for mention in tree[site].mentions() {
            let Mention::Path(path, Usage::Plain) = mention else {
                continue;
            };
            for node in resolve_type(tree, site, path)
                .defs
                .into_iter()
                .filter_map(Def::node)
            {
                if named.insert(node) && matches!(tree[node].kind, Kind::Alias(_)) {
                    pending.push(node);
                }
            }
        }
    }
    named.into_iter().collect()
}
