//! Putting questions to the local compiler.

use std::ffi::OsString;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

use crate::compile::diagnostic::Diagnostic;
use crate::compile::{Compiler, Rustc, SOURCE_NAME, provided, scratch_folder};
use crate::error::{Error, Result};
use crate::target::{Edition, Release};
use crate::text::Text;

/// Compiles variants of a bundle, with the judge's flags.
pub(super) struct Probe<'a> {
    pub(super) file: &'a Text,
    pub(super) judge: Release,
    compiler: Compiler,
    /// The edition, the judge's flags and its crates.
    flags: Vec<OsString>,
    folder: TempDir,
}

impl<'a> Probe<'a> {
    pub(super) fn new(
        rustc: &Rustc,
        compiler: Compiler,
        file: &'a Text,
        edition: Edition,
        judge: Release,
    ) -> Result<Self> {
        let mut flags = provided::flags(rustc.graph, file.as_str(), &compiler)?;
        flags.extend(rustc.target.flags.iter().map(OsString::from));
        flags.push(format!("--edition={edition}").into());
        Ok(Self {
            file,
            judge,
            compiler,
            flags,
            folder: scratch_folder()?,
        })
    }

    /// All that the compiler says of `variant`, short of making code.
    pub(super) fn diagnostics(&self, variant: &Text, flags: &[&str]) -> Result<Vec<Diagnostic>> {
        let mut command = self.rustc();
        command.args(&self.flags);
        command.args(["--emit=metadata", "--error-format=json"]);
        let output = self.run(command.args(flags), SOURCE_NAME, variant.as_str())?;
        let found = Diagnostic::all_in(&String::from_utf8_lossy(&output.stderr));
        if !output.status.success() && !found.iter().any(Diagnostic::is_about_the_code) {
            return Err(self.failure(&output));
        }
        Ok(found)
    }

    pub(super) fn errors(&self, variant: &Text, flags: &[&str]) -> Result<Vec<Diagnostic>> {
        let mut found = self.diagnostics(variant, flags)?;
        found.retain(Diagnostic::is_error);
        Ok(found)
    }

    /// What the compiler prints of `source` under `flags`, which are its debugging options.
    pub(super) fn dump(&self, source: &str, flags: &[&str]) -> Result<String> {
        let mut command = self.rustc();
        command.args(&self.flags);
        // This unlocks those options. Nothing that is compiled so is ever run or handed over.
        command.env("RUSTC_BOOTSTRAP", "1").args(flags);
        let output = self.run(&mut command, SOURCE_NAME, source)?;
        if !output.status.success() {
            return Err(self.failure(&output));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Compiles a library, and returns the flag that puts it in the place of the crate `name`.
    pub(super) fn stand_in(&self, name: &str, source: &str) -> Result<String> {
        let mut command = self.rustc();
        command.args(["--edition=2021", "--crate-type=lib", "--emit=metadata"]);
        let output = self.run(&mut command, &format!("old_{name}.rs"), source)?;
        if !output.status.success() {
            return Err(self.failure(&output));
        }
        Ok(format!("--extern={name}=libold_{name}.rmeta"))
    }

    fn rustc(&self) -> Command {
        let mut command = self.compiler.command();
        command.current_dir(self.folder.path()).stdin(Stdio::null());
        command.arg("--cap-lints=allow");
        command
    }

    fn run(&self, command: &mut Command, name: &str, source: &str) -> Result<Output> {
        let compiler = &self.compiler;
        std::fs::write(self.folder.path().join(name), source)
            .and_then(|()| command.arg(name).output())
            .map_err(|error| Error::Setup(format!("cannot compile with {compiler}: {error}")))
    }

    fn failure(&self, output: &Output) -> Error {
        let complaint = String::from_utf8_lossy(&output.stderr);
        let first = complaint.lines().next().unwrap_or_default();
        Error::Setup(format!("{} failed: {first}", self.compiler))
    }
}
