//! Making a problem's folder where cargo does not look, and moving it into place when it is whole.

use std::fs;
use std::path::{Path, PathBuf};

use problem::{Problem, Role, Workspace};
use tempfile::TempDir;

use crate::template::{self, Files, MANIFEST};
use crate::{Added, Draft, Error, Sample, manifest, samples};

/// Makes the problem `id`. An attempt gets the settings, samples and jury of its `model`.
pub(crate) fn create(
    workspace: &Workspace,
    id: &str,
    draft: &Draft,
    model: Option<&Problem>,
    samples: impl IntoIterator<Item = Result<Sample, Error>>,
) -> Result<(Problem, Added), Error> {
    let own_manifest = template::dir(workspace).join(MANIFEST);
    let blame = |reason| Error::Template {
        path: own_manifest.clone(),
        reason,
    };
    let mut files = files(workspace, id, draft, model)?;
    let model_manifest = model.map(|model| read(&model.manifest_path()));
    let model_manifest = model_manifest.transpose()?;
    let roles = Role::ALL.into_iter();
    let roles = roles.filter(|role| files.contains_key(&format!("{}.rs", role.stem())));
    let filled = manifest::fill(
        &files[MANIFEST],
        id,
        draft,
        model_manifest.as_deref(),
        roles,
    );
    files.insert(MANIFEST.to_owned(), filled.map_err(blame)?);

    let staged = Staged::new(workspace, id, &files)?;
    let problem = Problem::load(&staged.dir).map_err(|error| match error {
        problem::Error::Manifest { reason, .. } => blame(reason),
        other => other.into(),
    })?;
    let inherited = model.map(Problem::cases).transpose()?.unwrap_or_default();
    let all = samples
        .into_iter()
        .chain(inherited.iter().map(Sample::read));
    let added = samples::add(&problem, all)?;
    let samples_dir = problem.samples_dir();
    fs::create_dir_all(&samples_dir).map_err(Error::at(&samples_dir))?;

    let dir = staged.publish()?;
    if own_manifest.exists()
        && let Some(reason) = objection(workspace, &dir)
    {
        fs::remove_dir_all(&dir).map_err(Error::at(&dir))?;
        return Err(blame(reason));
    }
    Ok((Problem::load(&dir)?, added))
}

fn files(
    workspace: &Workspace,
    id: &str,
    draft: &Draft,
    model: Option<&Problem>,
) -> Result<Files, Error> {
    let Some(model) = model else {
        return template::files(workspace, id, draft);
    };
    let mut draft = draft.clone();
    draft.interactive |= model.has(Role::Interactor);
    draft.url.clone_from(&model.settings.url);
    let mut files = template::files(workspace, id, &draft)?;
    for role in [Role::Checker, Role::Interactor] {
        if model.has(role) {
            files.insert(format!("{}.rs", role.stem()), read(&model.path_of(role))?);
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(Error::at(path))
}

/// What cargo has against the manifest in `dir`. One that it rejects stops the whole workspace.
fn objection(workspace: &Workspace, dir: &Path) -> Option<String> {
    workspace
        .faults()
        .into_iter()
        .find_map(|fault| match fault {
            problem::Error::Manifest {
                dir: blamed,
                reason,
            } if blamed == dir => Some(reason),
            _ => None,
        })
}

/// A hidden folder under `problems/`, which is removed when dropped.
pub(crate) fn scratch(workspace: &Workspace) -> Result<TempDir, Error> {
    let problems = workspace.problems_dir();
    TempDir::with_prefix_in(".incoming-", &problems).map_err(Error::at(&problems))
}

/// A folder that is not yet in its place under `problems/`.
pub(crate) struct Staged {
    dir: PathBuf,
    destination: PathBuf,
    _scratch: TempDir,
}

impl Staged {
    pub(crate) fn new(workspace: &Workspace, name: &str, files: &Files) -> Result<Self, Error> {
        let scratch = scratch(workspace)?;
        let dir = scratch.path().join(name);
        fs::create_dir(&dir).map_err(Error::at(&dir))?;
        for (name, text) in files {
            let path = dir.join(name);
            fs::write(&path, text).map_err(Error::at(&path))?;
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
