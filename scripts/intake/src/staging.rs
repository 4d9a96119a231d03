//! Making a folder where cargo does not look, and moving it into place when it is whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use judge::TempFolder;
use problem::Workspace;

use crate::error::Error;

/// Each file's text, by its path within a folder.
pub(crate) type Files = BTreeMap<String, String>;

/// A hidden folder under `problems/`, which is removed when dropped, and before Ctrl-C ends nimkit.
pub(crate) fn scratch(workspace: &Workspace) -> Result<TempFolder, Error> {
    let problems = workspace.problems_dir();
    TempFolder::new_in(".incoming-", &problems).map_err(Error::at(&problems))
}

/// A folder that is not yet in its place under `problems/`.
pub(crate) struct Staged {
    pub(crate) dir: PathBuf,
    destination: PathBuf,
    _scratch: TempFolder,
}

impl Staged {
    pub(crate) fn new(workspace: &Workspace, name: &str, files: &Files) -> Result<Self, Error> {
        let scratch = scratch(workspace)?;
        let dir = scratch.path().join(name);
        for (name, text) in files {
            let path = dir.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&dir))
                .and_then(|()| fs::write(&path, text))
                .map_err(Error::at(&path))?;
        }
        Ok(Self {
            dir,
            destination: workspace.problems_dir().join(name),
            _scratch: scratch,
        })
    }

    /// No system lets a folder be renamed over a file, or over a folder that holds anything.
    pub(crate) fn publish(self) -> Result<PathBuf, Error> {
        fs::rename(&self.dir, &self.destination).map_err(Error::at(&self.destination))?;
        Ok(self.destination)
    }
}
