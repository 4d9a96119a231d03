//! Refusing live code that cannot stand in one file.

use crate::error::Error;
use crate::mention::Usage;
use crate::package::{Crate, Supply};
use crate::proconio;
use crate::shake::{Reach, Reference};
use crate::tree::{Def, Kind, NodeId, Origin, Tree};

/// The loader replaces these by their values wherever it can.
const READ_OUTSIDE: &[&str] = &["env", "include", "include_bytes", "include_str"];

/// Whether `defs` are all procedural macros, or crates of them.
pub(super) fn is_procedural(tree: &Tree, defs: &[Def]) -> bool {
    let is_one = |def: &Def| {
        def.node()
            .is_some_and(|node| matches!(tree.crate_of(node).supply, Supply::ProcMacro))
    };
    !defs.is_empty() && defs.iter().all(is_one)
}

/// Live code that cannot stand in one file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Refusal {
    pub(super) offset: usize,
    pub(super) message: String,
    /// The node that holds the code, or that calls the macro which does.
    pub(crate) site: NodeId,
}

impl Refusal {
    /// The solution comes first in the text, and its own line is what the user can change.
    pub(crate) fn first_of(refusals: Vec<Self>, tree: &Tree) -> Error {
        let first = refusals
            .into_iter()
            .min()
            .expect("linking fails for a reason");
        Error::unsupported(tree.text, first.offset, first.message)
    }
}

pub(super) fn all(tree: &Tree, reach: &Reach) -> Vec<Refusal> {
    let refused = reach.references.iter().filter_map(|reference| {
        Some(Refusal {
            offset: reference.path.head.start,
            message: objection(tree, reference)?,
            site: reference.site,
        })
    });
    let refused_nodes = reach.live_nodes(tree).filter_map(|site| {
        let message = match &tree[site].kind {
            Kind::UnloadedModule => UNLOADED_MODULE.to_owned(),
            Kind::ExternCrate {
                target: crate::tree::Extern::InTree(krate),
                ..
            } => build_script(&tree.graph.crates[*krate])?,
            _ => return None,
        };
        Some(Refusal {
            offset: tree[site].offset,
            message,
            site,
        })
    });
    refused.chain(refused_nodes).collect()
}

const UNLOADED_MODULE: &str = "this macro declares a module whose file is known only once it is expanded; write the `mod` line outside the macro";

fn objection(
    tree: &Tree,
    Reference {
        path,
        usage,
        resolution,
        ..
    }: &Reference,
) -> Option<String> {
    let mut touched = resolution
        .defs
        .iter()
        .filter_map(|def| def.node())
        .chain(resolution.via.iter().copied());
    if let Some(message) = touched.find_map(|node| build_script(tree.crate_of(node))) {
        return Some(message);
    }
    let name = path.last()?;
    match usage {
        Usage::Attribute(_) if proconio::Attribute::of(tree, resolution).is_some() => None,
        Usage::Attribute(_) | Usage::Call(_) if is_procedural(tree, &resolution.defs) => {
            let package = &tree.crate_of(resolution.defs[0].node()?).package;
            Some(format!(
                "`{name}` is a procedural macro, from {package}: it runs inside the compiler, so it cannot be \
                 bundled. Write out the code that it stands for, or choose a judge that has the crate"
            ))
        }
        Usage::Call(_)
            if READ_OUTSIDE.contains(&name)
                && (resolution.origin == Origin::Unknown || resolution.defs == [Def::External]) =>
        {
            Some(format!(
                "this `{name}!` reads something that the judge does not have, and its value is not known while bundling; write the value in its place"
            ))
        }
        _ => None,
    }
}

/// The objection to `krate`, if its build script is in the way.
fn build_script(krate: &Crate) -> Option<String> {
    let package = &krate.package;
    if let Some(library) = krate.native_libraries.first() {
        let library = library.rsplit('=').next().unwrap_or(library);
        return Some(format!(
            "the build script of {package} links the native library `{library}`, which one file of \
             Rust cannot hold. Do without it, or choose a judge that has the crate"
        ));
    }
    matches!(krate.supply, Supply::NeedsBuildScript).then(|| {
        if krate.is_libc() {
            return LIBC.to_owned();
        }
        format!("the build script of {package} was not run, since the solution does not reach it")
    })
}

const LIBC: &str = "this needs libc, which is too large to bundle. Declare the C functions that you \
    call in an `extern \"C\"` block, or choose a judge that has the crate. rand needs it to take a \
    seed from the system (`rng`, `thread_rng`, `random`, `from_entropy`, `from_os_rng`): call \
    `SmallRng::seed_from_u64` with a number or the time instead";
