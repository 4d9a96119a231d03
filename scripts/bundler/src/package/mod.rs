//! The crates that make up a binary, as cargo sees them.

mod binary;
mod cargo;
mod features;
mod judges_package;
mod notice;
mod supply;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use cargo_metadata::{DependencyKind, Metadata, NodeDep, Package, PackageId, TargetKind};

pub(crate) use cargo::{cargo, host, output_of};
pub(crate) use supply::Supply;

use crate::cfg::Options;
use crate::error::Result;
use crate::target::{Edition, ProvidedCrate};
use features::Features;

/// An index into [`Graph::crates`].
pub(crate) type CrateId = usize;

/// The binary itself.
pub(crate) const SOLUTION: CrateId = 0;

#[derive(Debug)]
pub(crate) struct Crate {
    /// The name that code knows it by, unless a manifest renames it.
    pub(crate) name: String,
    pub(crate) package: String,
    pub(crate) package_id: PackageId,
    pub(crate) edition: Edition,
    pub(crate) root_file: PathBuf,
    pub(crate) folder: PathBuf,
    /// Its build script's `OUT_DIR`, once that has run.
    pub(crate) generated_in: Option<PathBuf>,
    /// What its build script asks the linker for.
    pub(crate) native_libraries: Vec<String>,
    pub(crate) options: Options,
    /// Its dependencies, by the names that its code uses.
    pub(crate) dependencies: BTreeMap<String, CrateId>,
    pub(crate) supply: Supply,
    /// Why it is not left to the judge, though that has a crate of its name.
    pub(crate) misfit: Option<String>,
    /// The credit that goes with somebody else's crate. The user's own have none.
    pub(crate) notice: Option<String>,
    /// What cargo shows to `env!`.
    pub(crate) environment: BTreeMap<String, String>,
    is_proc_macro: bool,
}

impl Crate {
    /// Whether running its build script is all that it takes to bundle it.
    pub(crate) fn awaits_build_script(&self) -> bool {
        matches!(self.supply, Supply::NeedsBuildScript) && !self.is_libc()
    }

    /// Its megabytes of declarations, for every system, are one macro call that cannot be shaken.
    pub(crate) fn is_libc(&self) -> bool {
        self.package == "libc" && self.notice.is_some()
    }
}

/// A binary and all that it depends on.
#[derive(Debug)]
pub(crate) struct Graph {
    pub(crate) crates: Vec<Crate>,
    pub(crate) target_folder: PathBuf,
    binary: cargo_metadata::Target,
    metadata: Metadata,
    /// The crates that the judge has.
    offered: Vec<ProvidedCrate>,
}

impl Graph {
    pub(crate) fn of_binary(
        manifest: &Path,
        bin: Option<&str>,
        offered: &[ProvidedCrate],
    ) -> Result<Self> {
        let manifest = cargo::existing_manifest(manifest)?;
        let mut metadata = cargo::metadata(&manifest, &[])?;
        let (package, binary) = binary::choose(&metadata, &manifest, bin)?;
        let (package, binary) = (package.clone(), binary.clone());
        let (manifest, requested) = (package.manifest_path.as_ref(), &binary.required_features);
        if !requested.is_empty() {
            metadata = cargo::metadata(manifest, requested)?;
        }
        let features = Features::in_build_of(manifest, &package.id.repr, requested)?;
        let mut builder = Builder {
            features: &features,
            metadata: &metadata,
            crates: Vec::new(),
            libraries: HashMap::new(),
        };
        builder.add(&package, &binary);
        if let Some(library) = builder.library(&package) {
            let name = builder.crates[library].name.clone();
            builder.crates[SOLUTION].dependencies.insert(name, library);
        }
        let mut graph = Self {
            crates: builder.crates,
            target_folder: metadata.target_directory.clone().into(),
            binary,
            metadata,
            offered: offered.to_vec(),
        };
        graph.leave_to_judge(&features)?;
        Ok(graph)
    }

    /// `cargo SUBCOMMAND` for just this binary.
    pub(crate) fn cargo(&self, subcommand: &str) -> std::process::Command {
        let package = self.package(SOLUTION);
        let mut command = cargo(subcommand, package.manifest_path.as_ref());
        command
            .args(["--package", &package.id.repr, "--bin", &self.binary.name])
            .args(["--features", &self.binary.required_features.join(",")]);
        command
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

    pub(crate) fn workspace_root(&self) -> &Path {
        self.metadata.workspace_root.as_ref()
    }

    fn package(&self, id: CrateId) -> &Package {
        &self.metadata[&self.crates[id].package_id]
    }
}

struct Builder<'a> {
    metadata: &'a Metadata,
    features: &'a Features,
    crates: Vec<Crate>,
    libraries: HashMap<PackageId, CrateId>,
}

impl Builder<'_> {
    fn add(&mut self, package: &Package, target: &cargo_metadata::Target) -> CrateId {
        let id = self.crates.len();
        let name = target.name.replace('-', "_");
        let folder: PathBuf = package.manifest_path.parent().unwrap_or("".into()).into();
        let features = self.features.of(&package.name, &package.version);
        self.crates.push(Crate {
            environment: cargo::environment(package, &name),
            name,
            package: package.name.to_string(),
            package_id: package.id.clone(),
            edition: target
                .edition
                .as_str()
                .parse()
                .map_or(Edition::E2024, Edition),
            root_file: target.src_path.clone().into(),
            generated_in: None,
            native_libraries: Vec::new(),
            options: features.map(Options::of_features).unwrap_or_default(),
            dependencies: BTreeMap::new(),
            supply: Supply::from_source(package, target.is_proc_macro()),
            misfit: None,
            notice: package
                .source
                .as_ref()
                .map(|_| notice::of(package, &folder)),
            folder,
            is_proc_macro: target.is_proc_macro(),
        });
        let metadata = self.metadata;
        let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let edges = nodes
            .filter(|node| node.id == package.id && !target.is_proc_macro())
            .flat_map(|node| &node.deps);
        for edge in edges.filter(|edge| is_normal(edge)) {
            if let Some(library) = self.library(&metadata[&edge.pkg]) {
                self.crates[id]
                    .dependencies
                    .insert(edge.name.clone(), library);
            }
        }
        id
    }

    /// The library of `package`, if it has one and this build uses it.
    fn library(&mut self, package: &Package) -> Option<CrateId> {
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
        self.features.of(&package.name, &package.version)?;
        if let Some(&known) = self.libraries.get(&package.id) {
            return Some(known);
        }
        let id = self.add(package, target);
        self.libraries.insert(package.id.clone(), id);
        Some(id)
    }
}

fn is_normal(edge: &NodeDep) -> bool {
    edge.dep_kinds
        .iter()
        .any(|info| info.kind == DependencyKind::Normal)
}
