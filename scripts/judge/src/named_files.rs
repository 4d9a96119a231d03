//! Problems that read and write named files, such as `input.txt` and `output.txt`.

use std::fmt;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::str::FromStr;

use crate::process::Run;
use crate::spool::Spool;
use crate::{Error, Expected, Limits, Program, Report, TempFolder, Verdict, names};

/// The name of a file, with no folder in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName(String);

impl FromStr for FileName {
    type Err = Expected;

    fn from_str(name: &str) -> Result<Self, Expected> {
        let is_forbidden = |c: char| c.is_control() || r"/\:".contains(c);
        if ["stdin", "stdout"].contains(&name) {
            Err("a file's name: for stdin or stdout, leave this out".into())
        } else if name.trim_matches('.').is_empty() || name.contains(is_forbidden) {
            Err("a file's name with no folder, such as input.txt".into())
        } else if cfg!(windows) && names::is_windows_device(name) {
            Err("a name that Windows does not keep for a device".into())
        } else {
            Ok(Self(name.to_owned()))
        }
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The files that take the place of a solution's streams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedFiles {
    /// Holds the input. Stdin is then empty.
    pub input: Option<FileName>,
    /// Holds the output. Stdout is then not judged.
    pub output: Option<FileName>,
}

/// What a run produced.
pub(crate) enum Output {
    /// Its stdout or its output file, whichever the problem asks for.
    Made(Spool),
    /// It did not write its output file.
    Missing { report: Report, stdout: Spool },
}

impl Output {
    /// The output, or else what went to stdout.
    pub(crate) fn into_any(self) -> Spool {
        let (Self::Made(spool) | Self::Missing { stdout: spool, .. }) = self;
        spool
    }
}

impl NamedFiles {
    /// Whether neither stream is replaced.
    pub fn is_empty(&self) -> bool {
        self.input.is_none() && self.output.is_none()
    }

    /// A new folder for one run, which holds `input` if that has a file.
    pub fn folder(&self, input: &[u8]) -> Result<RunFolder, Error> {
        let folder = TempFolder::new()?;
        if let Some(FileName(name)) = &self.input {
            fs::write(folder.path().join(name), input)?;
        }
        let output = self.output.clone();
        Ok(RunFolder { folder, output })
    }

    /// Runs a solution on `input`.
    pub(crate) fn run(
        &self,
        program: &Program,
        input: &Spool,
        limits: Limits,
    ) -> Result<(Run, Output), Error> {
        let stdin = match self.input {
            Some(_) => Stdio::null(),
            None => input.stdio()?,
        };
        self.run_with(program, input, stdin, limits)
    }

    /// Runs a program that is not submitted, and so may use either the files or the streams.
    pub(crate) fn run_reference(
        &self,
        program: &Program,
        input: &Spool,
        limits: Limits,
    ) -> Result<(Run, Spool), Error> {
        let (run, output) = self.run_with(program, input, input.stdio()?, limits)?;
        Ok((run, output.into_any()))
    }

    fn run_with(
        &self,
        program: &Program,
        input: &Spool,
        stdin: Stdio,
        limits: Limits,
    ) -> Result<(Run, Output), Error> {
        if self.is_empty() {
            let (run, stdout) = program.run(stdin, limits)?;
            return Ok((run, Output::Made(stdout)));
        }
        let folder = self.folder(&input.read()?)?;
        // Reading has moved the position that `stdin` shares.
        input.rewind()?;
        let path = folder.output_path();
        let (run, stdout) = (folder.enter(program)).run_writing(stdin, path.as_deref(), limits)?;
        let output = match folder.output() {
            None => Output::Made(stdout),
            Some(Ok(path)) => Output::Made(Spool::copy_of(&path, limits.output)?),
            Some(Err(report)) => Output::Missing { report, stdout },
        };
        Ok((run, output))
    }
}

/// The folder in which a program finds its input file, and leaves its output file.
#[derive(Debug)]
pub struct RunFolder {
    folder: TempFolder,
    output: Option<FileName>,
}

impl RunFolder {
    /// `program`, set to run here.
    pub fn enter(&self, program: &Program) -> Program {
        program.moved_to(self.folder.path())
    }

    /// The output file, or the verdict on not writing it. `None` if the output is stdout.
    pub fn output(&self) -> Option<Result<PathBuf, Report>> {
        let (name, path) = (self.output.as_ref()?, self.output_path()?);
        Some(if path.is_file() {
            Ok(path)
        } else {
            let reason = format!("did not write {name}");
            Err(Report::new(Verdict::WrongAnswer, reason))
        })
    }

    fn output_path(&self) -> Option<PathBuf> {
        Some(self.folder.path().join(&self.output.as_ref()?.0))
    }
}
