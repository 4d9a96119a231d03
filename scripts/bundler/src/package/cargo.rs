//! Asking cargo.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use cargo_metadata::{Metadata, MetadataCommand, Package};

use crate::error::{Error, Result};

/// `cargo SUBCOMMAND` on `manifest`, run in its folder so that its cargo settings apply.
pub(crate) fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = cargo_build::cargo();
    command
        .args([subcommand, "--color=never", "--manifest-path"])
        .arg(manifest);
    command.current_dir(manifest.parent().unwrap_or(manifest));
    command
}

/// What `command` prints, or its complaint.
pub(crate) fn output_of(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program()).display().to_string();
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|error| Error::Setup(format!("cannot run {program}: {error}")))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(Error::Setup(format!(
            "{program} failed:\n{}",
            complaint.trim_end()
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// This machine as a target. It is always spelled out, since a user's settings may name another.
pub(crate) fn host() -> Result<&'static str> {
    static HOST: OnceLock<String> = OnceLock::new();
    if let Some(host) = HOST.get() {
        return Ok(host);
    }
    let version = output_of(cargo_build::cargo().arg("-vV"))?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    let host = host.ok_or_else(|| Error::Setup("`cargo -vV` names no host".to_owned()))?;
    Ok(HOST.get_or_init(|| host.to_owned()))
}

/// The manifest that `path` names, which may be its folder.
pub(super) fn existing_manifest(path: &Path) -> Result<PathBuf> {
    let manifest = if path.is_dir() {
        path.join("Cargo.toml")
    } else {
        path.to_owned()
    };
    let absolute = manifest
        .metadata()
        .and_then(|_| std::path::absolute(&manifest));
    absolute.map_err(|error| Error::Setup(format!("cannot read {}: {error}", manifest.display())))
}

pub(super) fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((first.canonicalize(), second.canonicalize()), (Ok(first), Ok(second)) if first == second)
}

pub(super) fn metadata(manifest: &Path, features: &[String]) -> Result<Metadata> {
    let mut command = cargo("metadata", manifest);
    // Unfiltered, cargo would download every platform's crates, which fails offline.
    command.args(["--format-version=1", "--filter-platform", host()?]);
    let json = output_of(command.arg("--features").arg(features.join(",")))?;
    MetadataCommand::parse(json).map_err(|error| Error::Setup(error.to_string()))
}

/// The variables that cargo sets for the compiler, but for those that hold local paths.
pub(super) fn environment(package: &Package, crate_name: &str) -> BTreeMap<String, String> {
    let optional = |value: &Option<String>| value.clone().unwrap_or_default();
    let variables = [
        ("CARGO_CRATE_NAME", crate_name.to_owned()),
        ("CARGO_PKG_AUTHORS", package.authors.join(":")),
        ("CARGO_PKG_DESCRIPTION", optional(&package.description)),
        ("CARGO_PKG_HOMEPAGE", optional(&package.homepage)),
        ("CARGO_PKG_LICENSE", optional(&package.license)),
        ("CARGO_PKG_NAME", package.name.to_string()),
        ("CARGO_PKG_REPOSITORY", optional(&package.repository)),
        (
            "CARGO_PKG_RUST_VERSION",
            package
                .rust_version
                .iter()
                .map(ToString::to_string)
                .collect(),
        ),
        ("CARGO_PKG_VERSION", package.version.to_string()),
        ("CARGO_PKG_VERSION_MAJOR", package.version.major.to_string()),
        ("CARGO_PKG_VERSION_MINOR", package.version.minor.to_string()),
        ("CARGO_PKG_VERSION_PATCH", package.version.patch.to_string()),
        ("CARGO_PKG_VERSION_PRE", package.version.pre.to_string()),
    ];
    BTreeMap::from(variables.map(|(name, value)| (name.to_owned(), value)))
}
