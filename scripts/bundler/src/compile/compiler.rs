//! Finding a compiler.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::error::{Error, Result};
use crate::package::output_of;
use crate::target::Edition;

/// A `rustc`. The default is the one that cargo would use.
#[derive(Clone, Debug)]
pub struct Compiler {
    path: PathBuf,
    version: OnceLock<String>,
}

impl Default for Compiler {
    fn default() -> Self {
        Self::at(
            std::env::var_os("RUSTC")
                .unwrap_or_else(|| "rustc".into())
                .as_ref(),
        )
    }
}

impl Compiler {
    /// The compiler at `path`, which may be a bare name.
    pub fn at(path: &Path) -> Self {
        // It runs in another folder.
        let absolute = std::path::absolute(path)
            .ok()
            .filter(|_| path.components().count() > 1);
        Self {
            path: absolute.unwrap_or_else(|| path.to_owned()),
            version: OnceLock::new(),
        }
    }

    /// The compiler of rustup's toolchain for a `version` such as `1.73`, if one is installed.
    pub fn installed(version: &str) -> Option<Self> {
        let toolchains = output_of(Command::new("rustup").args(["toolchain", "list"])).ok()?;
        let mut names = toolchains.lines().filter_map(|line| line.split(' ').next());
        let name = names.find(|name| {
            name.strip_prefix(version)
                .is_some_and(|rest| rest.starts_with(['-', '.']))
        })?;
        let path =
            output_of(Command::new("rustup").args(["which", "--toolchain", name, "rustc"])).ok()?;
        Some(Self::at(path.trim_end().as_ref()))
    }

    /// Its version, such as `1.73.0`.
    pub fn version(&self) -> Result<&str> {
        if let Some(version) = self.version.get() {
            return Ok(version);
        }
        let answer = output_of(self.command().arg("--version"))?;
        let version = answer
            .strip_prefix("rustc ")
            .and_then(|rest| rest.split_whitespace().next());
        let version =
            version.ok_or_else(|| Error::Setup(format!("{self} is not a Rust compiler")))?;
        Ok(self.version.get_or_init(|| version.to_owned()))
    }

    pub(super) fn knows(&self, edition: Edition) -> Result<bool> {
        let minor = self
            .version()?
            .split('.')
            .nth(1)
            .and_then(|minor| minor.parse::<u32>().ok());
        Ok(minor >= Some(edition.first_minor_version()))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn command(&self) -> Command {
        Command::new(&self.path)
    }
}

impl fmt::Display for Compiler {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(formatter)
    }
}
