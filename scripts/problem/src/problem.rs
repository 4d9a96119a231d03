//! One folder under `problems/`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use judge::{Case, CaseSet, Judge, Limits, NamedFiles};

use crate::from_table::from_table;
use crate::{CommandLine, Error, Profile, Role, Settings, check_id, toml_file};

/// A problem whose manifest has been read.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its folder, its package and its binary.
    pub id: String,
    /// Its folder.
    pub dir: PathBuf,
    /// What its manifest says of it.
    pub settings: Settings,
    /// The keys of its `[dependencies]`.
    pub(crate) dependencies: Vec<String>,
}

#[derive(Default)]
struct Manifest {
    package: Package,
    dependencies: toml::Table,
}

#[derive(Default)]
struct Package {
    name: String,
    metadata: Metadata,
}

#[derive(Default)]
struct Metadata {
    problem: Settings,
}

from_table!(open Manifest needs "package" { "package" => package, "dependencies" => dependencies, });
from_table!(open Package needs "name" { "name" => name, "metadata" => metadata, });
from_table!(open Metadata { "problem" => problem, });

impl Problem {
    /// Reads the problem in `dir`.
    pub fn load(dir: &Path) -> Result<Self, Error> {
        let bad = |reason| Error::Manifest {
            dir: dir.to_owned(),
            reason,
        };
        let text =
            fs::read_to_string(dir.join("Cargo.toml")).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => Error::Stray(dir.to_owned()),
                io::ErrorKind::InvalidData => bad("cargo reads only UTF-8; save it as that".into()),
                _ => bad(error.to_string()),
            })?;
        let Manifest {
            package,
            dependencies,
        } = toml_file::parse(&text).map_err(bad)?;
        let Package { name: id, metadata } = package;
        check_id(&id).map_err(|error| bad(error.to_string()))?;
        if dir.file_name().is_none_or(|folder| *folder != *id) {
            let reason =
                format!("the package and its binary must be named as the folder, not `{id}`");
            return Err(bad(reason));
        }
        let problem = Self {
            id,
            dir: dir.to_owned(),
            settings: metadata.problem,
            dependencies: dependencies.into_iter().map(|(name, _)| name).collect(),
        };
        let is_doubled = |&role: &Role| problem.has(role) && problem.command_of(role).is_some();
        match Role::ALL.into_iter().find(is_doubled) {
            Some(role) => Err(bad(format!(
                "it names the {role}, and there is {role}.rs too; remove one of them"
            ))),
            None => Ok(problem),
        }
    }

    /// Its `Cargo.toml`.
    pub fn manifest_path(&self) -> PathBuf {
        self.dir.join("Cargo.toml")
    }

    /// Its `main.rs`.
    pub fn solution_path(&self) -> PathBuf {
        self.dir.join("main.rs")
    }

    /// Where the source of an optional program is, or belongs.
    pub fn path_of(&self, role: Role) -> PathBuf {
        self.dir.join(role.file_name())
    }

    /// Whether it has this optional program in Rust.
    pub fn has(&self, role: Role) -> bool {
        self.path_of(role).is_file()
    }

    /// Whether it has a `checker.rs` or an `interactor.rs`, which must be built before it is judged.
    pub fn has_rust_referee(&self) -> bool {
        Role::REFEREES.into_iter().any(|role| self.has(role))
    }

    /// The command that the manifest gives for this program.
    pub fn command_of(&self, role: Role) -> Option<&CommandLine> {
        match role {
            Role::Checker => self.settings.checker.as_ref(),
            Role::Interactor => self.settings.interactor.as_ref(),
            _ => None,
        }
    }

    /// Whether it has an interactor, in Rust or not.
    pub fn is_interactive(&self) -> bool {
        self.has(Role::Interactor) || self.settings.interactor.is_some()
    }

    /// Whether a case can be judged only with its expected output.
    pub fn needs_answers(&self) -> bool {
        !self.is_interactive() && !self.has(Role::Checker) && self.settings.checker.is_none()
    }

    /// The folder of its cases, which need not exist yet.
    pub fn samples_dir(&self) -> PathBuf {
        self.dir.join("samples")
    }

    /// Its cases, in natural order.
    pub fn cases(&self) -> Result<Vec<Case>, Error> {
        Ok(self.find_cases()?.cases)
    }

    /// Its cases, and the files among them that are not used.
    ///
    /// An interactor that is told which of its own tests to run uses no files.
    pub fn find_cases(&self) -> Result<CaseSet, Error> {
        let (dir, mut found) = (self.samples_dir(), CaseSet::default());
        if dir.exists() {
            found = CaseSet::find(&dir)?;
        }
        Ok(self.own_rules().cases_among(found))
    }

    /// The rules that it is judged by. The caller adds `checker.rs` and `interactor.rs`, once built.
    pub fn judge(&self, profile: &Profile) -> Judge {
        let mut judge = self.own_rules();
        judge.limits.stack = profile.stack;
        judge
    }

    /// As [`Self::judge`], without what depends on the judge.
    pub fn own_rules(&self) -> Judge {
        let settings = &self.settings;
        let program = |role| Some(self.command_of(role)?.program_in(&self.dir));
        Judge {
            limits: Limits {
                time: settings.time_limit,
                memory: settings.memory_limit,
                ..Limits::default()
            },
            comparison: settings.comparison(),
            checker: program(Role::Checker),
            interactor: program(Role::Interactor),
            protocol: settings.protocol,
            files: NamedFiles {
                input: settings.input_file.clone(),
                output: settings.output_file.clone(),
            },
            ..Judge::default()
        }
    }
}
