//! The features of a build.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use cargo_metadata::Package;
use cargo_metadata::semver::Version;

use super::cargo::{cargo, host, output_of};
use crate::error::Result;

/// The packages of one build, with their features.
pub(super) struct Features(HashMap<String, BTreeSet<String>>);

impl Features {
    /// In a build of `package` alone. `cargo metadata` would add those of other members.
    pub(super) fn in_build_of(
        manifest: &Path,
        package: &str,
        requested: &[String],
    ) -> Result<Self> {
        let mut command = cargo("tree", manifest);
        command
            .args(["--edges=normal", "--prefix=depth", "--no-dedupe"])
            .args(["--format= {f} {p}", "--target", host()?])
            .args(["--package", package, "--features", &requested.join(",")]);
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
        Ok(Self(features))
    }

    /// `None` if the build does not use the package.
    pub(super) fn of(&self, package: &str, version: &Version) -> Option<&BTreeSet<String>> {
        self.0.get(&format!("{package} v{version}"))
    }
}

/// The default features of `package`, the `requested` ones, and all that they switch on.
pub(super) fn implied<'a>(
    package: &'a Package,
    requested: impl IntoIterator<Item = &'a String>,
) -> BTreeSet<String> {
    let mut implied = BTreeSet::new();
    let mut pending: Vec<_> = requested
        .into_iter()
        .map(String::as_str)
        .chain(["default"])
        .collect();
    while let Some(feature) = pending.pop() {
        let feature = feature.split('/').next().unwrap_or(feature);
        if implied.insert(feature.to_owned()) {
            let switched_on = package.features.get(feature).into_iter().flatten();
            pending.extend(switched_on.map(String::as_str));
        }
    }
    implied
}
