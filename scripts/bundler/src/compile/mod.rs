//! Running the compiler on a bundle, as a judge would.

mod compiler;
mod diagnostic;
mod migrate;
mod provided;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;

use tempfile::TempDir;

pub use compiler::Compiler;
use diagnostic::Diagnostic;

use crate::error::{Error, Result};
use crate::package::Graph;
use crate::target::{Edition, Target};
use crate::text::Text;

const SOURCE_NAME: &str = "main.rs";

/// A bundle that has been compiled. The program is deleted when this is dropped.
#[derive(Debug)]
pub struct Checked {
    /// Each edition that it compiled as, with the compiler's version.
    pub compilations: Vec<(Edition, String)>,
    folder: TempDir,
}

impl Checked {
    /// The program, built as the first of the editions.
    pub fn program(&self) -> PathBuf {
        self.folder
            .path()
            .join(format!("main{}", std::env::consts::EXE_SUFFIX))
    }
}

/// All that it takes to compile one package's bundles.
pub(crate) struct Workshop<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) target: &'a Target,
    /// The editions that the bundle must compile as. At least one.
    pub(crate) editions: Vec<Edition>,
    /// The judge's own compiler, if it is at hand.
    pub(crate) judges_compiler: Option<&'a Compiler>,
}

impl Workshop<'_> {
    /// Compiles `file` as each edition, in an empty folder.
    pub(crate) fn check(&self, file: &Text) -> Result<Checked> {
        let folder = scratch_folder()?;
        let mut compilations = Vec::new();
        for &edition in &self.editions {
            let compiler = self.compiler_for(edition)?;
            let emit = if compilations.is_empty() {
                "--emit=link"
            } else {
                "--emit=metadata"
            };
            let diagnostics = self.run(&compiler, edition, file, &[emit.into()], &folder)?;
            let errors: Vec<_> = diagnostics
                .iter()
                .filter(|found| found.is_error())
                .map(|error| error.remark(file))
                .collect();
            let version = compiler.version()?.to_owned();
            if !errors.is_empty() {
                return Err(Error::Rejected {
                    compiler: format!("rustc {version}"),
                    edition,
                    errors,
                });
            }
            compilations.push((edition, version));
        }
        Ok(Checked {
            compilations,
            folder,
        })
    }

    /// The judge's compiler, unless it is older than `edition`.
    fn compiler_for(&self, edition: Edition) -> Result<Compiler> {
        Ok(match self.judges_compiler {
            Some(compiler) if compiler.knows(edition)? => compiler.clone(),
            _ => Compiler::default(),
        })
    }

    /// What the compiler says of `file`. It has errors exactly if the compiler failed.
    fn run(
        &self,
        compiler: &Compiler,
        edition: Edition,
        file: &Text,
        flags: &[String],
        folder: &TempDir,
    ) -> Result<Vec<Diagnostic>> {
        let externs: Vec<OsString> = provided::flags(self.graph, file.as_str(), compiler)?;
        let cannot = |error| Error::Setup(format!("cannot compile with {compiler}: {error}"));
        std::fs::write(folder.path().join(SOURCE_NAME), file.as_str()).map_err(cannot)?;
        let mut command = compiler.command();
        command.args([
            SOURCE_NAME,
            "--error-format=json",
            &format!("--edition={edition}"),
        ]);
        command.args(&self.target.flags).args(flags).args(externs);
        let output = command
            .current_dir(folder.path())
            .stdin(Stdio::null())
            .output()
            .map_err(cannot)?;
        let messages = String::from_utf8_lossy(&output.stderr);
        let diagnostics = Diagnostic::all_in(&messages);
        // Errors with no place in the file are about the flags, the linker or the toolchain.
        if !output.status.success() && !diagnostics.iter().any(Diagnostic::is_about_the_code) {
            let said: Vec<_> = diagnostics
                .iter()
                .filter(|found| found.is_error())
                .map(|error| error.remark(file).to_string())
                .collect();
            let complaint = if said.is_empty() {
                messages.trim_end().to_owned()
            } else {
                said.join("\n")
            };
            return Err(Error::Setup(format!(
                "{compiler} failed ({}):\n{complaint}",
                output.status
            )));
        }
        Ok(diagnostics)
    }
}

fn scratch_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("nimkit-bundle-").tempdir();
    folder.map_err(|error| Error::Setup(format!("cannot make a temporary folder: {error}")))
}
