//! Building the crates that a judge has, at the judge's versions, so that a check can use them.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::path::Path;

use cargo_build::{Artifact, Outcome};

use super::Compiler;
use crate::error::{Error, Result};
use crate::package::{CrateId, Graph, Supply, cargo};
use crate::relay::{Compilers, Relay};

/// The flags that give `compiler` those of the judge's crates that `source` names.
pub(super) fn flags(graph: &Graph, source: &str, compiler: &Compiler) -> Result<Vec<OsString>> {
    let named = named_in(graph, source);
    if named.is_empty() {
        return Ok(Vec::new());
    }
    let manifest = graph.write_judges_package(named.iter().copied())?;
    let own = (compiler.path(), compiler.version()?);
    let compilers = Compilers {
        builder: own,
        probed: own,
        passes_for: None,
    };
    let relay = Relay::open(graph, compilers)?;
    let artifacts = build(&manifest, &relay, compiler)?;

    let files = artifacts.iter().flat_map(Artifact::library_files);
    let folders: BTreeSet<_> = files.filter_map(|file| file.parent()).collect();
    let search = |folder| ["-L".into(), prefixed("dependency=", folder)];
    let mut flags: Vec<_> = folders.into_iter().flat_map(search).collect();
    for krate in named.into_iter().map(|id| &graph.crates[id]) {
        let Supply::Provided(copy) = &krate.supply else {
            continue;
        };
        let id_end = format!("#{}@{}", copy.name, copy.version);
        let copies = artifacts
            .iter()
            .filter(|artifact| artifact.package_id.ends_with(&id_end))
            .map(|artifact| Vec::from_iter(artifact.library_files()));
        // A procedural macro may have a copy of its own.
        let files = copies.max_by_key(|files| files.first().map(|file| relay.is_for_program(file)));
        for file in files.unwrap_or_default() {
            flags.extend([
                "--extern".into(),
                prefixed(&format!("{}=", krate.name), file),
            ]);
        }
    }
    Ok(flags)
}

/// A manifest may list all that the judge has, and building that would take minutes.
fn named_in(graph: &Graph, source: &str) -> BTreeSet<CrateId> {
    let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
    let words: HashSet<_> = source.split(is_gap).collect();
    (0..graph.crates.len())
        .filter(|&id| graph.is_judges(id) && words.contains(&*graph.crates[id].name))
        .flat_map(|id| [vec![id], graph.named_by_macro(id)].concat())
        .filter(|&id| graph.is_judges(id))
        .collect()
}

fn build(manifest: &Path, relay: &Relay, compiler: &Compiler) -> Result<Vec<Artifact>> {
    let attempt = || -> Result<Outcome> {
        let mut build = cargo("build", manifest);
        relay.direct(&mut build)?;
        build.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        Ok(cargo_build::run(&mut build)?)
    };
    let mut outcome = attempt()?;
    // The versions in the user's lock file may be too new for this compiler.
    if !outcome.succeeded && outcome.stderr.contains("requires rustc") {
        _ = std::fs::remove_file(manifest.with_extension("lock"));
        outcome = attempt()?;
    }
    if !outcome.succeeded {
        return Err(Error::Setup(format!(
            "cannot build the judge's crates with rustc {}, to check the bundle against them:\n{}",
            compiler.version()?,
            outcome.stderr
        )));
    }
    Ok(outcome.messages.artifacts)
}

fn prefixed(prefix: &str, path: &Path) -> OsString {
    [prefix.as_ref(), path.as_os_str()].join("".as_ref())
}
