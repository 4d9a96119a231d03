//! Asking cargo.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use cargo_metadata::{Metadata, MetadataCommand, Package};

use crate::error::{Error, Result};

/// `cargo SUBCOMMAND` on `manifest`, run in its folder so that its cargo settings apply.
pub(crate) fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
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
    command.args(["--format-version=1", "--filter-platform=host-tuple"]);
    let json = output_of(command.arg("--features").arg(features.join(",")))?;
    MetadataCommand::parse(json).map_err(|error| Error::Setup(error.to_string()))
}

/// The packages of one build, with their features.
pub(super) struct Features(HashMap<String, BTreeSet<String>>);

impl Features {
    /// `None` if the build does not use `package`.
    pub(super) fn of(&self, package: &Package) -> Option<&BTreeSet<String>> {
        self.0
            .get(&format!("{} v{}", package.name, package.version))
    }
}

/// The features in a build of `package` alone. `cargo metadata` would add those of other members.
pub(super) fn features(package: &Package, requested: &[String]) -> Result<Features> {
    let mut command = cargo("tree", package.manifest_path.as_ref());
    command.args([
        "--edges=normal",
        "--prefix=depth",
        "--no-dedupe",
        "--format= {f} {p}",
    ]);
    command
        .arg("--package")
        .arg(&package.id.repr)
        .arg("--features")
        .arg(requested.join(","));
    let mut features = HashMap::<_, BTreeSet<_>>::new();
    // What a procedural macro depends on is built apart, with features of its own.
    let mut depth_of_proc_macro = None;
    for line in output_of(&mut command)?.lines() {
        let words: Vec<_> = line.splitn(5, ' ').collect();
        let [depth, list, name, version, ref rest @ ..] = words[..] else {
            continue;
        };
        let depth = depth.parse::<usize>().ok();
        if depth_of_proc_macro.is_some() && depth > depth_of_proc_macro {
            continue;
        }
        depth_of_proc_macro =
            depth.filter(|_| rest.iter().any(|rest| rest.starts_with("(proc-macro)")));
        let enabled = list
            .split(',')
            .filter(|feature| !feature.is_empty())
            .map(str::to_owned);
        features
            .entry(format!("{name} {version}"))
            .or_default()
            .extend(enabled);
    }
    Ok(Features(features))
}

/// The default features of `package`, the `requested` ones, and all that they switch on.
pub(super) fn implied_features(package: &Package, requested: &[String]) -> BTreeSet<String> {
    let mut implied = BTreeSet::new();
    let mut pending: Vec<_> = requested
        .iter()
        .map(String::as_str)
        .chain(["default"])
        .collect();
    while let Some(feature) = pending.pop() {
        let feature = feature.split('/').next().unwrap_or(feature);
        if implied.insert(feature.to_owned()) {
            pending.extend(
                package
                    .features
                    .get(feature)
                    .into_iter()
                    .flatten()
                    .map(String::as_str),
            );
        }
    }
    implied
}

/// The variables that cargo sets for the compiler, but for those that hold local paths.
pub(super) fn environment(package: &Package, crate_name: &str) -> BTreeMap<&'static str, String> {
    let optional = |value: &Option<String>| value.clone().unwrap_or_default();
    BTreeMap::from([
        ("CARGO_CRATE_NAME", crate_name.to_owned()),
        ("CARGO_PKG_AUTHORS", package.authors.join(":")),
        ("CARGO_PKG_DESCRIPTION", optional(&package.description)),
        ("CARGO_PKG_HOMEPAGE", optional(&package.homepage)),
        ("CARGO_PKG_LICENSE", optional(&package.license)),
        ("CARGO_PKG_NAME", package.name.to_string()),
        ("CARGO_PKG_REPOSITORY", optional(&package.repository)),
        ("CARGO_PKG_VERSION", package.version.to_string()),
        ("CARGO_PKG_VERSION_MAJOR", package.version.major.to_string()),
        ("CARGO_PKG_VERSION_MINOR", package.version.minor.to_string()),
        ("CARGO_PKG_VERSION_PATCH", package.version.patch.to_string()),
        ("CARGO_PKG_VERSION_PRE", package.version.pre.to_string()),
    ])
}
