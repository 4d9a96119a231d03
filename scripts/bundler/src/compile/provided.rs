//! Building the crates that a judge has, at the judge's versions, so that a check can use them.

use std::ffi::OsString;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use cargo_metadata::Message;

use super::Compiler;
use crate::error::{Error, Result};
use crate::package::{Graph, Supply, cargo, output_of};

/// The flags that give `compiler` those of the judge's crates that `source` names.
pub(super) fn flags(graph: &Graph, source: &str, compiler: &Compiler) -> Result<Vec<OsString>> {
    let mut names = Vec::new();
    let mut manifest = "[workspace]\n[package]\nname = \"provided\"\nedition = \"2021\"\n[lib]\npath = \"lib.rs\"\n[dependencies]\n".to_owned();
    for krate in graph
        .crates
        .iter()
        .filter(|krate| source.contains(&krate.name))
    {
        if let Supply::Provided(copy) = &krate.supply {
            let _ = writeln!(
                manifest,
                "{:?} = {{ version = \"={}\", features = {:?} }}",
                copy.name, copy.version, copy.features
            );
            names.push(&krate.name);
        }
    }
    if names.is_empty() {
        return Ok(Vec::new());
    }

    let cache = graph
        .target_folder
        .join("nimkit/provided")
        .join(compiler.version()?);
    let mut hasher = DefaultHasher::new();
    manifest.hash(&mut hasher);
    let package = cache.join(format!("{:016x}", hasher.finish()));
    write_package(&package, &manifest, &graph.lock_file)
        .map_err(|error| Error::Setup(format!("cannot write {}: {error}", package.display())))?;
    let mut build = cargo("build", &package.join("Cargo.toml"));
    build
        .args([
            "--release",
            "--message-format=json-render-diagnostics",
            "--target-dir",
        ])
        .arg(&cache)
        .env("RUSTC", compiler.path());

    let mut flags = vec![
        "-L".into(),
        prefixed("dependency=", &cache.join("release/deps")),
    ];
    for message in Message::parse_stream(output_of(&mut build)?.as_bytes()).flatten() {
        if let Message::CompilerArtifact(artifact) = message
            && names.contains(&&artifact.target.name)
            && let Some(library) = artifact
                .filenames
                .iter()
                .find(|file| file.extension() != Some("rmeta"))
        {
            flags.extend([
                "--extern".into(),
                prefixed(&format!("{}=", artifact.target.name), library.as_ref()),
            ]);
        }
    }
    Ok(flags)
}

fn prefixed(prefix: &str, path: &Path) -> OsString {
    [prefix.as_ref(), path.as_os_str()].join("".as_ref())
}

/// The package appears whole or not at all, since several bundles may be made at once.
fn write_package(package: &Path, manifest: &str, lock_file: &Path) -> std::io::Result<()> {
    let Some(cache) = package.parent().filter(|_| !package.exists()) else {
        return Ok(());
    };
    std::fs::create_dir_all(cache)?;
    let draft = tempfile::tempdir_in(cache)?;
    std::fs::write(draft.path().join("Cargo.toml"), manifest)?;
    std::fs::write(draft.path().join("lib.rs"), "")?;
    // With the user's lock file, versions that are downloaded already need no network.
    std::fs::copy(lock_file, draft.path().join("Cargo.lock"))?;
    std::fs::rename(draft.path(), package)
        .or_else(|error| if package.exists() { Ok(()) } else { Err(error) })
}
