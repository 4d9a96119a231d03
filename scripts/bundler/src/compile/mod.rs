//! Running the compiler on a bundle, as a judge would.

mod cache;
mod compiler;
mod diagnostic;
mod provided;
pub(crate) mod too_new;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::thread::ScopedJoinHandle;

use tempfile::TempDir;

use cache::Cache;
pub use compiler::{Compiler, Toolchains};
pub(crate) use diagnostic::Diagnostic;
pub use too_new::Assurance;

use crate::error::{Error, Remark, Result};
use crate::package::Graph;
use crate::target::{Edition, Target};
use crate::text::Text;

const SOURCE_NAME: &str = "main.rs";

/// A bundle that has been compiled. The programs are deleted when this is dropped.
#[derive(Debug)]
pub struct Checked {
    /// Each edition that it compiled as, oldest first, with the compiler's version.
    pub compilations: Vec<(Edition, String)>,
    folders: Vec<TempDir>,
}

impl Checked {
    /// The program, built as the first of the editions.
    pub fn program(&self) -> PathBuf {
        program_in(&self.folders[0])
    }

    /// The program as each of the editions, oldest first.
    pub fn programs(&self) -> impl Iterator<Item = (Edition, PathBuf)> {
        let editions = self.compilations.iter().map(|&(edition, _)| edition);
        editions.zip(self.folders.iter().map(program_in))
    }
}

fn program_in(folder: &TempDir) -> PathBuf {
    folder
        .path()
        .join(format!("main{}", std::env::consts::EXE_SUFFIX))
}

/// What came of compiling a program that may have errors.
pub(crate) type Compiled<T> = std::result::Result<T, Vec<Diagnostic>>;

/// The compiler, with the flags and crates of one judge.
pub(crate) struct Rustc<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) target: &'a Target,
    /// The judge's own compiler, if it is at hand.
    pub(crate) judges_compiler: Option<&'a Compiler>,
}

impl Rustc<'_> {
    /// Builds `file` as each of `editions`. It must compile as the first; for each other one that
    /// fails, this gives the compiler's first error.
    pub(crate) fn check(
        &self,
        file: &Text,
        editions: &[Edition],
    ) -> Result<(Checked, Vec<(Edition, Remark)>)> {
        let builds = std::thread::scope(|scope| {
            let start = |&edition| scope.spawn(move || self.build(file, edition));
            let threads: Vec<_> = editions.iter().map(start).collect();
            threads
                .into_iter()
                .map(result_of)
                .collect::<Result<Vec<_>>>()
        })?;
        let mut checked = Checked {
            compilations: Vec::new(),
            folders: Vec::new(),
        };
        let mut failures = Vec::new();
        for (&edition, (version, build)) in editions.iter().zip(builds) {
            match build {
                Ok(folder) => {
                    checked.compilations.push((edition, version));
                    checked.folders.push(folder);
                }
                Err(errors) if checked.folders.is_empty() => {
                    return Err(Error::Rejected {
                        compiler: format!("rustc {version}"),
                        edition,
                        errors: errors.iter().map(|error| error.remark(file)).collect(),
                    });
                }
                Err(errors) => failures.push((edition, errors[0].remark(file))),
            }
        }
        Ok((checked, failures))
    }

    /// The compiler's version, and the folder with the program.
    fn build(&self, file: &Text, edition: Edition) -> Result<(String, Compiled<TempDir>)> {
        let (compiler, folder) = (self.compiler_for(edition)?, scratch_folder()?);
        let diagnostics = self.run(&compiler, edition, file, &[], folder.path())?;
        Ok((
            compiler.version()?.to_owned(),
            errors_among(diagnostics).map(|()| folder),
        ))
    }

    /// What a compiler that knows the edition `newest` says of `program`, with `lints` forced on.
    pub(crate) fn lint(
        &self,
        program: &Text,
        edition: Edition,
        newest: Edition,
        lints: &[&str],
    ) -> Result<Vec<Diagnostic>> {
        let forced = lints.iter().map(|lint| format!("--force-warn={lint}"));
        let flags: Vec<_> = forced
            .chain(["--emit=metadata".into(), "--cap-lints=warn".into()])
            .collect();
        self.run(
            &self.compiler_for(newest)?,
            edition,
            program,
            &flags,
            scratch_folder()?.path(),
        )
    }

    /// `program` as LLVM IR, just as the compiler first writes it down.
    pub(crate) fn llvm_ir(&self, program: &Text, edition: Edition) -> Result<Compiled<String>> {
        self.llvm_ir_in(scratch_folder()?.path(), program, edition, None)
    }

    /// The same for a program that is mostly libraries. What was done for them before is reused.
    pub(crate) fn llvm_ir_of_whole(
        &self,
        program: &Text,
        edition: Edition,
    ) -> Result<Compiled<String>> {
        match Cache::for_program(self.graph, program) {
            Some(cache) => {
                self.llvm_ir_in(cache.folder(), program, edition, Some("-Cincremental=."))
            }
            None => self.llvm_ir(program, edition),
        }
    }

    fn llvm_ir_in(
        &self,
        folder: &Path,
        program: &Text,
        edition: Edition,
        extra_flag: Option<&str>,
    ) -> Result<Compiled<String>> {
        let flags = [
            "--emit=llvm-ir=main.ll",
            "--cap-lints=allow",
            "-Copt-level=0",
            // Otherwise that level would turn on the checks that the judge's turns off.
            "-Cdebug-assertions=off",
            "-Cdebuginfo=0",
            "-Ccodegen-units=1",
            "-Clto=off",
            "-Cno-prepopulate-passes",
        ];
        // An unshaken library may be too new for an old judge's compiler.
        let compiler = self.compiler_for(Edition::E2024)?;
        let flags: Vec<_> = flags
            .into_iter()
            .chain(extra_flag)
            .map(String::from)
            .collect();
        let diagnostics = self.run(&compiler, edition, program, &flags, folder)?;
        if let Err(errors) = errors_among(diagnostics) {
            return Ok(Err(errors));
        }
        let ir = std::fs::read_to_string(folder.join("main.ll"));
        ir.map(Ok)
            .map_err(|error| Error::Setup(format!("{compiler} wrote no LLVM IR: {error}")))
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
        folder: &Path,
    ) -> Result<Vec<Diagnostic>> {
        let externs: Vec<OsString> = provided::flags(self.graph, file.as_str(), compiler)?;
        let cannot = |error| Error::Setup(format!("cannot compile with {compiler}: {error}"));
        std::fs::write(folder.join(SOURCE_NAME), file.as_str()).map_err(cannot)?;
        let mut command = compiler.command();
        command.args([
            SOURCE_NAME,
            "--error-format=json",
            &format!("--edition={edition}"),
        ]);
        command.args(&self.target.flags).args(flags).args(externs);
        let output = command
            .current_dir(folder)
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

fn errors_among(mut diagnostics: Vec<Diagnostic>) -> Compiled<()> {
    diagnostics.retain(Diagnostic::is_error);
    if diagnostics.is_empty() {
        Ok(())
    } else {
        Err(diagnostics)
    }
}

/// Waits for `thread`, and passes its panic on.
pub(crate) fn result_of<T>(thread: ScopedJoinHandle<T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn scratch_folder() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("nimkit-bundle-").tempdir();
    folder.map_err(|error| Error::Setup(format!("cannot make a temporary folder: {error}")))
}
