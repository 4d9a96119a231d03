//! One folder under `problems/`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use judge::{Case, Judge, Limits};
use serde::Deserialize;

use crate::{Error, Profile, Role, Settings, check_id, toml_file};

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

#[derive(Deserialize)]
struct Manifest {
    package: Package,
    #[serde(default)]
    dependencies: toml::Table,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    #[serde(default)]
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    #[serde(default)]
    problem: Settings,
}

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
        Ok(Self {
            id,
            dir: dir.to_owned(),
            settings: metadata.problem,
            dependencies: dependencies.into_iter().map(|(name, _)| name).collect(),
        })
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
        self.dir.join(role.stem()).with_extension("rs")
    }

    /// Whether it has this optional program.
    pub fn has(&self, role: Role) -> bool {
        self.path_of(role).is_file()
    }

    /// The folder of its cases, which need not exist yet.
    pub fn samples_dir(&self) -> PathBuf {
        self.dir.join("samples")
    }

    /// Its cases, in natural order.
    pub fn cases(&self) -> Result<Vec<Case>, Error> {
        let dir = self.samples_dir();
        Ok(if dir.exists() {
            Case::find_all(&dir)?
        } else {
            Vec::new()
        })
    }

    /// The rules that it is judged by. The caller adds the checker and interactor, once built.
    pub fn judge(&self, profile: &Profile) -> Judge {
        let Settings {
            time_limit: time,
            memory_limit: memory,
            protocol,
            ..
        } = self.settings;
        Judge {
            limits: Limits {
                time,
                memory,
                stack: profile.stack,
                ..Limits::default()
            },
            comparison: self.settings.comparison(),
            protocol,
            ..Judge::default()
        }
    }
}
