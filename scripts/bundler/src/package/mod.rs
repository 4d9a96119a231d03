//! The crates that make up a binary, as cargo sees them.

mod cargo;
mod notice;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use cargo_metadata::{DependencyKind, Metadata, NodeDep, Package, PackageId, TargetKind};

pub(crate) use cargo::{cargo, output_of};

use crate::error::{Error, Result};
use crate::target::{Edition, ProvidedCrate};

/// An index into [`Graph::crates`].
pub(crate) type CrateId = usize;

/// The binary itself.
pub(crate) const SOLUTION: CrateId = 0;

/// How a crate can get into a submission.
#[derive(Debug)]
pub(crate) enum Supply {
    /// Its source is copied.
    Inlined,
    /// The judge has it.
    Provided(ProvidedCrate),
    /// It cannot: it runs inside the compiler.
    ProcMacro,
    /// It cannot: its build script would have to run.
    NeedsBuildScript,
}

#[derive(Debug)]
pub(crate) struct Crate {
    /// The name that code knows it by, unless a manifest renames it.
    pub(crate) name: String,
    pub(crate) package: String,
    pub(crate) edition: Edition,
    pub(crate) root_file: PathBuf,
    pub(crate) folder: PathBuf,
    pub(crate) features: BTreeSet<String>,
    /// Its dependencies, by the names that its code uses.
    pub(crate) dependencies: BTreeMap<String, CrateId>,
    pub(crate) supply: Supply,
    /// The credit that goes with somebody else's crate. The user's own have none.
    pub(crate) notice: Option<String>,
    /// What cargo shows to `env!`.
    pub(crate) environment: BTreeMap<&'static str, String>,
}

/// A binary and all that it depends on.
#[derive(Debug)]
pub(crate) struct Graph {
    pub(crate) crates: Vec<Crate>,
    pub(crate) target_folder: PathBuf,
    pub(crate) lock_file: PathBuf,
}

impl Graph {
    pub(crate) fn of_binary(
        manifest: &Path,
        bin: Option<&str>,
        provided: &[ProvidedCrate],
    ) -> Result<Self> {
        let manifest = cargo::existing_manifest(manifest)?;
        let mut metadata = cargo::metadata(&manifest, &[])?;
        let (package, binary) = choose_binary(&metadata, &manifest, bin)?;
        let (package, binary) = (package.clone(), binary.clone());
        if !binary.required_features.is_empty() {
            metadata = cargo::metadata(package.manifest_path.as_ref(), &binary.required_features)?;
        }
        let mut builder = Builder {
            features: cargo::features(&package, &binary.required_features)?,
            metadata: &metadata,
            provided,
            crates: Vec::new(),
            libraries: HashMap::new(),
        };
        builder.add(&package, &binary, supply_of(&package, &binary));
        if let Some((name, library)) = builder.library(&package, None) {
            builder.crates[SOLUTION].dependencies.insert(name, library);
        }
        Ok(Self {
            crates: builder.crates,
            target_folder: metadata.target_directory.clone().into(),
            lock_file: metadata.workspace_root.join("Cargo.lock").into(),
        })
    }

    /// `roots` and all that they depend on, each after its dependencies.
    pub(crate) fn with_dependencies(
        &self,
        roots: impl IntoIterator<Item = CrateId>,
    ) -> Vec<CrateId> {
        fn visit(graph: &Graph, id: CrateId, order: &mut Vec<CrateId>) {
            if !order.contains(&id) {
                graph.crates[id]
                    .dependencies
                    .values()
                    .for_each(|&dependency| visit(graph, dependency, order));
                order.push(id);
            }
        }
        let mut order = Vec::new();
        roots
            .into_iter()
            .for_each(|root| visit(self, root, &mut order));
        order
    }
}

type Binary<'a> = (&'a Package, &'a cargo_metadata::Target);

fn choose_binary<'a>(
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

fn supply_of(package: &Package, target: &cargo_metadata::Target) -> Supply {
    if target.is_proc_macro() {
        Supply::ProcMacro
    } else if package
        .targets
        .iter()
        .any(cargo_metadata::Target::is_custom_build)
    {
        Supply::NeedsBuildScript
    } else {
        Supply::Inlined
    }
}

struct Builder<'a> {
    metadata: &'a Metadata,
    features: cargo::Features,
    provided: &'a [ProvidedCrate],
    crates: Vec<Crate>,
    libraries: HashMap<PackageId, CrateId>,
}

impl Builder<'_> {
    fn add(
        &mut self,
        package: &Package,
        target: &cargo_metadata::Target,
        supply: Supply,
    ) -> CrateId {
        let id = self.crates.len();
        let needs_dependencies = matches!(supply, Supply::Inlined);
        let name = target.name.replace('-', "_");
        let folder: PathBuf = package.manifest_path.parent().unwrap_or("".into()).into();
        self.crates.push(Crate {
            environment: cargo::environment(package, &name),
            name,
            package: package.name.to_string(),
            edition: target
                .edition
                .as_str()
                .parse()
                .map_or(Edition::E2024, Edition),
            root_file: target.src_path.clone().into(),
            features: self.features.of(package).cloned().unwrap_or_default(),
            dependencies: BTreeMap::new(),
            supply,
            notice: package
                .source
                .as_ref()
                .map(|_| notice::of(package, &folder)),
            folder,
        });
        if needs_dependencies {
            let metadata = self.metadata;
            let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
            let edges = nodes
                .filter(|node| node.id == package.id)
                .flat_map(|node| &node.deps);
            for edge in edges.filter(|edge| is_normal(edge)) {
                if let Some((_, library)) = self.library(&metadata[&edge.pkg], Some(package)) {
                    self.crates[id]
                        .dependencies
                        .insert(edge.name.clone(), library);
                }
            }
        }
        id
    }

    /// The library of `package`, if it has one and this build uses it.
    fn library(
        &mut self,
        package: &Package,
        dependent: Option<&Package>,
    ) -> Option<(String, CrateId)> {
        let kinds = [
            TargetKind::Lib,
            TargetKind::RLib,
            TargetKind::DyLib,
            TargetKind::ProcMacro,
        ];
        let target = package
            .targets
            .iter()
            .find(|target| target.kind.iter().any(|kind| kinds.contains(kind)))?;
        self.features.of(package)?;
        let id = match self.libraries.get(&package.id) {
            Some(&known) => known,
            None => {
                let provided = dependent.and_then(|dependent| self.judges_copy(package, dependent));
                let supply = provided.map_or_else(|| supply_of(package, target), Supply::Provided);
                let id = self.add(package, target, supply);
                self.libraries.insert(package.id.clone(), id);
                id
            }
        };
        Some((self.crates[id].name.clone(), id))
    }

    /// The judge's copy of `package`, if its version and features are what `dependent` asks for.
    fn judges_copy(&self, package: &Package, dependent: &Package) -> Option<ProvidedCrate> {
        let copy = self
            .provided
            .iter()
            .find(|copy| copy.name == *package.name)?;
        let mut requests = dependent.dependencies.iter().filter(|request| {
            request.name == copy.name
                && request.kind == DependencyKind::Normal
                && request.req.matches(&package.version)
        });
        let available = cargo::implied_features(package, &copy.features);
        let fits = package.source.as_ref()?.repr.starts_with("registry+")
            && requests.all(|request| request.req.matches(&copy.version))
            && self.features.of(package)?.is_subset(&available);
        fits.then(|| copy.clone())
    }
}

fn is_normal(edge: &NodeDep) -> bool {
    edge.dep_kinds
        .iter()
        .any(|info| info.kind == DependencyKind::Normal)
}
