//! Finding the compiler that is closest to a judge's.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::result_of;
use crate::error::{Error, Result};
use crate::package::output_of;
use crate::target::{Edition, Release};

/// The stable compilers on this machine: the default one, and all that rustup has.
#[derive(Clone, Debug)]
pub struct Toolchains {
    compilers: Vec<(Release, Compiler)>,
    /// Whether rustup is there to install more.
    pub has_rustup: bool,
}

impl Toolchains {
    /// Asks each compiler for its version, since a linked toolchain may have any name.
    pub fn installed() -> Self {
        let mut rustup = Command::new("rustup");
        rustup.env("RUSTUP_AUTO_INSTALL", "0");
        let list = output_of(rustup.args(["toolchain", "list", "--verbose"])).ok();
        let listed = list.iter().flat_map(|list| list.lines());
        let candidates = listed.filter_map(compiler_in).chain([Compiler::default()]);
        let compilers = std::thread::scope(|scope| {
            let ask = |compiler: Compiler| {
                scope.spawn(move || {
                    let is_stable = compiler.is_stable().ok()?;
                    Some((compiler.release().ok().filter(|_| is_stable)?, compiler))
                })
            };
            let answers: Vec<_> = candidates.map(ask).collect();
            answers.into_iter().filter_map(result_of).collect()
        });
        Self {
            compilers,
            has_rustup: list.is_some(),
        }
    }

    /// The compiler of the `judge`'s release, or else the newest one that is older.
    pub fn best_for(&self, judge: Release) -> Option<(Release, Compiler)> {
        let fitting = self
            .compilers
            .iter()
            .filter(|(release, _)| *release <= judge);
        fitting.max_by_key(|(release, _)| release).cloned()
    }
}

/// The compiler on a line of rustup's list, which is `NAME (active, default) FOLDER`.
fn compiler_in(line: &str) -> Option<Compiler> {
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let mut folder = rest.trim();
    while let Some((_marks, rest)) = folder
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(')'))
    {
        folder = rest.trim_start();
    }
    if folder.is_empty() {
        let mut rustup = Command::new("rustup");
        let path = output_of(rustup.args(["which", "--toolchain", name, "rustc"])).ok()?;
        return Some(Compiler::at(path.trim_end().as_ref()));
    }
    Some(Compiler::at(&Path::new(folder).join("bin").join("rustc")))
}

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

    /// The release that it belongs to, or leads up to.
    pub fn release(&self) -> Result<Release> {
        Release::of(self.version()?)
            .ok_or_else(|| Error::Setup(format!("{self} is not a compiler of Rust 1")))
    }

    /// A nightly or a beta may accept what its release will not.
    pub(super) fn is_stable(&self) -> Result<bool> {
        Ok(!self.version()?.contains('-'))
    }

    pub(super) fn knows(&self, edition: Edition) -> Result<bool> {
        Ok(self.release()? >= edition.first_release())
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
