//! Recognising proconio's two procedural macros, the only ones that a bundle can do without.

use crate::package::CrateId;
use crate::tree::{Kind, Namespace, Resolution, Tree};

const DERIVE_PACKAGE: &str = "proconio-derive";

pub(crate) enum Attribute {
    Fastout,
    /// It needs the traits of this crate.
    DeriveReadable(CrateId),
}

impl Attribute {
    pub(crate) fn of(tree: &Tree, found: &Resolution) -> Option<Self> {
        let node = found
            .defs
            .first()?
            .node()
            .filter(|&node| tree.crate_of(node).package == DERIVE_PACKAGE)?;
        let Kind::Macro(definition) = &tree[node].kind else {
            return None;
        };
        match definition.name.as_str() {
            "fastout" => Some(Self::Fastout),
            "derive_readable" => {
                let has_it = |krate: &crate::package::Crate| {
                    krate.package == "proconio"
                        && krate
                            .dependencies
                            .values()
                            .any(|&id| id == tree.crate_id(node))
                };
                tree.graph
                    .crates
                    .iter()
                    .position(has_it)
                    .map(Self::DeriveReadable)
            }
            _ => None,
        }
    }
}

/// What the code behind the attribute `found` refers to.
pub(crate) fn needs(tree: &Tree, found: &Resolution) -> Vec<Resolution> {
    let Some(Attribute::DeriveReadable(proconio)) = Attribute::of(tree, found) else {
        return Vec::new();
    };
    let module = tree.lookup(tree.roots[proconio].scope, "source", &[Namespace::Type]);
    let scopes = module.defs.iter().filter_map(|&def| tree.scope_of(def));
    scopes
        .flat_map(|scope| {
            ["Readable", "Source"].map(|name| tree.lookup(scope, name, &[Namespace::Type]))
        })
        .collect()
}
