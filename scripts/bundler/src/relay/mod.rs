//! Cargo builds for a judge, in folders of their own, with a small program in the place of `rustc`.
//!
//! That program lets a new cargo drive an old compiler, and shows build scripts the judge's Rust.

// Only so that it is formatted and linted.
#[cfg(test)]
#[allow(dead_code)]
mod program;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Error, Result};
use crate::package::{Graph, host, output_of};

const PROGRAM: &str = include_str!("program.rs");

/// Which compilers one kind of build uses.
#[derive(Hash)]
pub(crate) struct Compilers<'a> {
    /// The one that compiles for cargo, and its version.
    pub(crate) builder: (&'a Path, &'a str),
    /// The one that build scripts probe, and its version.
    pub(crate) probed: (&'a Path, &'a str),
    /// The older version, such as `1.73.0`, that the probed one passes for.
    pub(crate) passes_for: Option<String>,
}

/// The folder of such builds. Others who want it wait until this is dropped.
pub(crate) struct Relay<'a> {
    compilers: Compilers<'a>,
    folder: PathBuf,
    _lock: File,
}

impl<'a> Relay<'a> {
    pub(crate) fn open(graph: &Graph, compilers: Compilers<'a>) -> Result<Self> {
        // Cargo would not notice that any of these has changed.
        let mut hasher = DefaultHasher::new();
        (&compilers, PROGRAM).hash(&mut hasher);
        let name = format!("{}-{:016x}", compilers.probed.1, hasher.finish());
        let folder = graph.target_folder.join("nimkit/for-judges").join(name);
        let lock = lock(&folder).map_err(|error| cannot_write(&folder, &error))?;
        let relay = Self {
            compilers,
            folder,
            _lock: lock,
        };
        if !relay.program().exists() {
            relay.compile_program()?;
        }
        Ok(relay)
    }

    /// Makes `cargo` build here, for this machine, whatever the user's settings say.
    pub(crate) fn direct(&self, cargo: &mut Command) -> Result<()> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        // Some scripts run `rustc` by that name.
        let folders = [self.folder.join("bin")].into_iter();
        let with_program = std::env::join_paths(folders.chain(std::env::split_paths(&path)));
        cargo
            .args(["--release", "--message-format=json-render-diagnostics"])
            .args(["--target", host()?, "--target-dir"])
            .arg(self.builds())
            .env("CARGO_BUILD_BUILD_DIR", self.builds())
            .env("RUSTC", self.program())
            .env("PATH", with_program.as_ref().unwrap_or(&path))
            .envs(
                [
                    "CARGO_ENCODED_RUSTFLAGS",
                    "RUSTC_WRAPPER",
                    "RUSTC_WORKSPACE_WRAPPER",
                ]
                .map(|name| (name, "")),
            )
            .env_remove("CARGO_CFG_TARGET_OS");
        let mut settings: Vec<(_, OsString)> = vec![
            ("PATH", path),
            ("BUILDER", self.compilers.builder.0.into()),
            ("PROBED", self.compilers.probed.0.into()),
        ];
        if let Some(release) = &self.compilers.passes_for {
            settings.extend([
                ("RELEASE", release.into()),
                ("PROBES", self.probes().into()),
            ]);
        }
        let named = |(name, value)| (format!("NIMKIT_RELAY_{name}"), value);
        cargo.envs(settings.into_iter().map(named));
        Ok(())
    }

    /// Whether `path` was built for the program, and not for a build script or a macro.
    pub(crate) fn is_for_program(&self, path: &Path) -> bool {
        host().is_ok_and(|host| path.starts_with(self.builds().join(host)))
    }

    /// Goes through the new probes that compiled. Those that are `too_new` fail from now on.
    ///
    /// Says whether there were any, in which case the scripts will run again.
    pub(crate) fn fail_probes(&self, too_new: impl Fn(&str) -> bool) -> Result<bool> {
        let cannot = |error| cannot_write(&self.folder, &error);
        let mut has_any = false;
        for entry in fs::read_dir(self.probes()).map_err(cannot)? {
            let probe = entry.map_err(cannot)?.path();
            if probe.extension() != Some("rs".as_ref()) {
                continue;
            }
            let source = fs::read(&probe).map_err(cannot)?;
            if !too_new(&String::from_utf8_lossy(&source)) {
                fs::remove_file(&probe).map_err(cannot)?;
                continue;
            }
            if !std::mem::replace(&mut has_any, true) && self.builds().exists() {
                fs::remove_dir_all(self.builds()).map_err(cannot)?;
            }
            fs::rename(&probe, probe.with_extension("too-new")).map_err(cannot)?;
        }
        Ok(has_any)
    }

    fn builds(&self) -> PathBuf {
        self.folder.join("builds")
    }

    fn probes(&self) -> PathBuf {
        self.folder.join("probes")
    }

    fn program(&self) -> PathBuf {
        self.folder.join(format!("bin/rustc{EXE_SUFFIX}"))
    }

    fn compile_program(&self) -> Result<()> {
        let cannot = |error| cannot_write(&self.folder, &error);
        fs::write(self.folder.join("relay.rs"), PROGRAM).map_err(cannot)?;
        let mut rustc = Command::new(self.compilers.builder.0);
        output_of(
            rustc
                .args(["--edition=2021", "relay.rs"])
                .current_dir(&self.folder),
        )?;
        let compiled = self.folder.join(format!("relay{EXE_SUFFIX}"));
        fs::rename(compiled, self.program()).map_err(cannot)
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder.join("bin"))?;
    fs::create_dir_all(folder.join("probes"))?;
    let file = File::create(folder.join("lock"))?;
    file.lock()?;
    Ok(file)
}

fn cannot_write(folder: &Path, error: &io::Error) -> Error {
    Error::Setup(format!("cannot write in {}: {error}", folder.display()))
}
