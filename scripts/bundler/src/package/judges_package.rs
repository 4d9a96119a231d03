//! A cargo package that depends on some of the judge's crates, as the judge's own does on all.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{CrateId, Graph};
use crate::error::{Error, Result};
use crate::target::ProvidedCrate;

pub(super) const NAME: &str = "provided";

impl Graph {
    /// The manifest of a package with the judge's versions of `crates` and of what they depend on.
    pub(crate) fn write_judges_package(
        &self,
        crates: impl IntoIterator<Item = CrateId>,
    ) -> Result<PathBuf> {
        let line = |ProvidedCrate {
                        name,
                        version,
                        features,
                    }: &ProvidedCrate| {
            format!("{name:?} = {{ version = \"={version}\", features = {features:?} }}\n")
        };
        let all = self.with_dependencies(crates).into_iter();
        let lines: BTreeSet<_> = all.filter_map(|id| self.namesake(id)).map(line).collect();
        let manifest = format!(
            "[workspace]\n[package]\nname = \"{NAME}\"\nedition = \"2021\"\n\
             [lib]\npath = \"lib.rs\"\n[dependencies]\n{}",
            String::from_iter(lines)
        );
        let mut hasher = DefaultHasher::new();
        manifest.hash(&mut hasher);
        let packages = self.target_folder.join("nimkit/provided");
        let package = packages.join(format!("{:016x}", hasher.finish()));
        let lock_file = self.workspace_root().join("Cargo.lock");
        write(&package, &manifest, &lock_file).map_err(|error| {
            Error::Setup(format!("cannot write {}: {error}", package.display()))
        })?;
        Ok(package.join("Cargo.toml"))
    }

    /// The crates that the code which the procedural macro `id` writes may name.
    pub(crate) fn named_by_macro(&self, id: CrateId) -> Vec<CrateId> {
        let krate = &self.crates[id];
        let source = krate
            .is_proc_macro
            .then(|| fs::read_to_string(&krate.root_file));
        let source = source.and_then(io::Result::ok).unwrap_or_default();
        (0..self.crates.len())
            .filter(|&other| source.contains(&format!("{}::", self.crates[other].name)))
            .collect()
    }
}

/// The package appears whole or not at all, since several bundles may be made at once.
fn write(package: &Path, manifest: &str, lock_file: &Path) -> io::Result<()> {
    let Some(packages) = package.parent().filter(|_| !package.exists()) else {
        return Ok(());
    };
    fs::create_dir_all(packages)?;
    let draft = tempfile::tempdir_in(packages)?;
    fs::write(draft.path().join("Cargo.toml"), manifest)?;
    fs::write(draft.path().join("lib.rs"), "")?;
    // With the user's lock file, versions that are downloaded already need no network.
    fs::copy(lock_file, draft.path().join("Cargo.lock"))?;
    fs::rename(draft.path(), package)
        .or_else(|error| if package.exists() { Ok(()) } else { Err(error) })
}
