//! Choosing the binary to bundle.

use std::path::Path;

use cargo_metadata::{Metadata, Package};

use super::cargo;
use crate::error::{Error, Result};

type Binary<'a> = (&'a Package, &'a cargo_metadata::Target);

pub(super) fn choose<'a>(
    metadata: &'a Metadata,
    manifest: &Path,
    name: Option<&str>,
) -> Result<Binary<'a>> {
    let mut packages = metadata.workspace_packages();
    let is_named =
        |package: &&Package| cargo::is_same_file(package.manifest_path.as_ref(), manifest);
    if packages.iter().any(is_named) {
        packages.retain(is_named);
    }
    let name = name.or(match packages.as_slice() {
        [only] => only.default_run.as_deref(),
        _ => None,
    });
    let binaries: Vec<Binary> = packages
        .iter()
        .flat_map(|&package| package.targets.iter().map(move |target| (package, target)))
        .filter(|(_, target)| target.is_bin())
        .collect();
    let mut fitting = binaries
        .iter()
        .filter(|(_, target)| name.is_none_or(|name| target.name == name));
    if let (Some(&only), None) = (fitting.next(), fitting.next()) {
        return Ok(only);
    }
    let names: Vec<_> = binaries
        .iter()
        .map(|(_, target)| target.name.as_str())
        .collect();
    let (manifest, names) = (manifest.display(), names.join(", "));
    Err(Error::Setup(match name {
        _ if binaries.is_empty() => format!("{manifest} has no binary to bundle"),
        Some(name) => format!("{manifest} has no single binary named `{name}`; it has: {names}"),
        None => format!("{manifest} has several binaries; choose one with --bin: {names}"),
    }))
}
