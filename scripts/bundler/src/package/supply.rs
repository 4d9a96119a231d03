//! Which crates are left to the judge, and which are bundled.
//!
//! None is both, since the types and traits of two copies would not fit each other.

use cargo_metadata::{Dependency, DependencyKind, Package, Target};

use super::features::{self, Features};
use super::{CrateId, Graph, SOLUTION, judges_package};
use crate::error::Result;
use crate::target::ProvidedCrate;

/// How a crate can get into a submission.
#[derive(Debug)]
pub(crate) enum Supply {
    /// Its source is copied.
    Inlined,
    /// The judge has it.
    Provided(ProvidedCrate),
    /// It cannot: it runs inside the compiler.
    ProcMacro,
    /// Not yet: its build script is run only if the solution reaches it.
    NeedsBuildScript,
}

impl Supply {
    pub(super) fn from_source(package: &Package, is_proc_macro: bool) -> Self {
        if is_proc_macro {
            Self::ProcMacro
        } else if package.targets.iter().any(Target::is_custom_build) {
            Self::NeedsBuildScript
        } else {
            Self::Inlined
        }
    }
}

impl Graph {
    /// Marks the crates that the judge has in a version and with features that fit.
    pub(super) fn leave_to_judge(&mut self, features: &Features) -> Result<()> {
        for id in 0..self.crates.len() {
            let Some(copy) = self.judges_copy(id).cloned() else {
                continue;
            };
            match self.missing_feature(id, &copy, features)? {
                None => self.crates[id].supply = Supply::Provided(copy),
                Some(feature) => {
                    self.crates[id].misfit = Some(format!(
                        "the judge's {} {} lacks the feature `{feature}`",
                        copy.name, copy.version
                    ));
                }
            }
        }
        self.bundle_other_versions();
        Ok(())
    }

    /// A crate of the judge's among `used` that is built on a bundled one, and that one.
    pub(crate) fn doubled_crate(&self, used: &[CrateId]) -> Option<(CrateId, CrateId)> {
        let (judges, bundled): (Vec<_>, Vec<_>) = used.iter().partition(|&&id| self.is_judges(id));
        judges.into_iter().find_map(|id| {
            let mut below = self.with_dependencies([id]).into_iter();
            // A procedural macro leaves nothing of itself in the program.
            let is_shared = |id: &CrateId| bundled.contains(id) && !self.crates[*id].is_proc_macro;
            Some((id, below.find(is_shared)?))
        })
    }

    /// Bundles the judge's crate `id` after all, so that it is built on the bundled crate `shared`.
    pub(crate) fn bundle_along_with(&mut self, id: CrateId, shared: CrateId) {
        let shared = &self.crates[shared];
        let misfit = format!(
            "the judge's {} cannot use the {} that is bundled",
            self.crates[id].package, shared.package
        );
        self.take_back(id, misfit);
        self.bundle_other_versions();
    }

    pub(crate) fn is_judges(&self, id: CrateId) -> bool {
        matches!(self.crates[id].supply, Supply::Provided(_))
    }

    /// The judge's crate of the same name, whatever its version.
    pub(super) fn namesake(&self, id: CrateId) -> Option<&ProvidedCrate> {
        let package = self.package(id);
        let source = &package.source.as_ref()?.repr;
        let is_published = source.starts_with("registry+") || source.starts_with("sparse+");
        self.offered
            .iter()
            .find(|copy| is_published && copy.name == *package.name)
    }

    /// The namesake, unless its version suits none of the crates that ask for it.
    fn judges_copy(&self, id: CrateId) -> Option<&ProvidedCrate> {
        let copy = self.namesake(id)?;
        let mut requests = (0..self.crates.len()).flat_map(|user| self.requests(user, id));
        requests
            .any(|request| request.req.matches(&copy.version))
            .then_some(copy)
    }

    /// The lines of the manifest of `user` that ask for the crate `id`.
    fn requests(&self, user: CrateId, id: CrateId) -> Vec<&Dependency> {
        if !self.crates[user]
            .dependencies
            .values()
            .any(|&used| used == id)
        {
            return Vec::new();
        }
        let package = self.package(id);
        let asks_for_it = |request: &&Dependency| {
            request.name == *package.name
                && request.kind == DependencyKind::Normal
                && request.req.matches(&package.version)
        };
        let all = self.package(user).dependencies.iter();
        all.filter(asks_for_it).collect()
    }

    /// A feature that this build gives to the crate `id`, and the judge's build does not.
    fn missing_feature(
        &self,
        id: CrateId,
        copy: &ProvidedCrate,
        features: &Features,
    ) -> Result<Option<String>> {
        let package = self.package(id);
        let wanted = features.of(&package.name, &package.version);
        let missing_from = |available: std::collections::BTreeSet<String>| {
            wanted?.difference(&available).next().cloned()
        };
        if missing_from(features::implied(package, &copy.features)).is_none() {
            return Ok(None);
        }
        // The judge's crates switch on each other's features too, and cargo knows which.
        let fitting = (0..self.crates.len()).filter(|&other| self.judges_copy(other).is_some());
        let above = fitting.filter(|&other| self.with_dependencies([other]).contains(&id));
        let manifest = self.write_judges_package(above)?;
        let unified = Features::in_build_of(&manifest, judges_package::NAME, &[])?;
        let switched_on = unified.of(&copy.name, &copy.version).into_iter().flatten();
        Ok(missing_from(features::implied(package, switched_on)))
    }

    /// Bundles each crate that bundled code wants in another version than the judge's.
    ///
    /// What the judge's own crates ask for does not matter: the judge has built them.
    fn bundle_other_versions(&mut self) {
        let mut bundled = vec![SOLUTION];
        let mut visited = 0;
        while let Some(&user) = bundled.get(visited) {
            visited += 1;
            for id in self.crates[user].dependencies.clone().into_values() {
                if bundled.contains(&id) {
                    continue;
                }
                if let Some(misfit) = self.other_version(user, id) {
                    self.take_back(id, misfit);
                }
                if !self.is_judges(id) {
                    bundled.push(id);
                }
            }
        }
    }

    /// What to say if `user` cannot do with the judge's version of the crate `id`.
    fn other_version(&self, user: CrateId, id: CrateId) -> Option<String> {
        let ProvidedCrate { name, version, .. } = self.namesake(id)?;
        let mut requests = self.requests(user, id).into_iter();
        let request = requests.find(|request| !request.req.matches(version))?;
        let user = self.package(user);
        let wanted = request.req.to_string();
        let mut misfit = format!(
            "the judge has {name} {version}, but {} asks for {}",
            user.name,
            wanted.trim_start_matches(['^', '='])
        );
        if self.metadata.workspace_members.contains(&user.id) {
            let rename = request.rename.iter().map(|new| format!(" --rename {new}"));
            misfit += &format!(
                ". To use the judge's, run `cargo add {name}@={version}{} --package {}`",
                String::from_iter(rename),
                user.name
            );
        }
        Some(misfit)
    }

    fn take_back(&mut self, id: CrateId, misfit: String) {
        if self.is_judges(id) {
            let is_proc_macro = self.crates[id].is_proc_macro;
            self.crates[id].supply = Supply::from_source(self.package(id), is_proc_macro);
        }
        self.crates[id].misfit.get_or_insert(misfit);
    }
}
