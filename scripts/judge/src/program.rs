//! What to run, and where.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::Error;

/// An executable and its arguments. No shell is involved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    path: PathBuf,
    pub(crate) args: Vec<OsString>,
    /// Where it runs, if not where we do.
    folder: Option<PathBuf>,
    /// Whether the file is a product of ours, which we may change.
    is_built: bool,
}

impl Program {
    /// The executable at `path`. A bare name is looked up in `PATH`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            args: Vec::new(),
            folder: None,
            is_built: false,
        }
    }

    /// An executable that was compiled to be judged. On Windows a run writes its stack's size into it.
    pub fn built(path: impl Into<PathBuf>) -> Self {
        Self {
            is_built: true,
            ..Self::new(path)
        }
    }

    /// This program with further arguments.
    pub fn with_args(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.args.extend(args.into_iter().map(Into::into));
        program
    }

    /// This program, run in `folder`. Its own path should be absolute, or a bare name.
    pub fn in_folder(&self, folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: Some(folder.into()),
            ..self.clone()
        }
    }

    /// As [`Self::in_folder`], but `python3 a.py` still finds the `a.py` that it would have found.
    pub(crate) fn moved_to(&self, folder: &Path) -> Self {
        let home = self.folder.as_deref().unwrap_or(Path::new("."));
        let anchored = |word: &OsStr| match path::absolute(home.join(word)) {
            Ok(file) if file.is_file() => file.into_os_string(),
            _ => word.to_owned(),
        };
        let is_bare = self.path.components().count() == 1;
        Self {
            path: if is_bare {
                self.path.clone()
            } else {
                anchored(self.path.as_os_str()).into()
            },
            args: self.args.iter().map(|arg| anchored(arg)).collect(),
            ..self.in_folder(folder)
        }
    }

    /// Sees that it will start with this stack, if it is ours to change.
    #[cfg(windows)]
    pub(crate) fn reserve_stack(&self, stack: Option<crate::Bytes>) -> Result<(), Error> {
        if !self.is_built {
            return Ok(());
        }
        crate::os::reserve_stack(&self.path, stack).map_err(|source| Error::Start {
            path: self.path.clone(),
            source,
        })
    }

    /// A script that was downloaded is seldom ready to run, and the system's words do not say why.
    pub(crate) fn cannot_start(&self, mut source: io::Error) -> Error {
        if self.path.is_file() {
            let mut advice = "If it is a script, put its interpreter first, as in ".to_owned();
            advice += if cfg!(windows) {
                "`python judge.py`"
            } else {
                "`python3 judge.py`. If it is compiled, try `chmod +x` on it"
            };
            source = io::Error::new(source.kind(), format!("{source}. {advice}"));
        }
        let path = self.path.clone();
        Error::Start { path, source }
    }

    /// A command that runs it, under no limits.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
