//! Making a problem's folder.

use std::fs;
use std::path::{Path, PathBuf};

use problem::{Problem, Role, Workspace};

use crate::draft::{Attachment, Draft};
use crate::error::Error;
use crate::manifest::{self, Adopted};
use crate::samples::{self, Added, Sample};
use crate::staging::{Files, Staged};
use crate::template::{self, MANIFEST};

/// Makes the problem `id`. An attempt gets the settings, samples and jury of its `model`.
pub(crate) fn create(
    workspace: &Workspace,
    id: &str,
    draft: &Draft,
    model: Option<&Problem>,
    samples: impl IntoIterator<Item = Result<Sample, Error>>,
) -> Result<(Problem, Added, Adopted), Error> {
    let own_manifest = template::dir(workspace).join(MANIFEST);
    let blame = |reason| Error::Template {
        path: own_manifest.clone(),
        reason,
    };
    let mut files = files(workspace, id, draft, model)?;
    let model_manifest = model.map(|model| read(&model.manifest_path()));
    let model_manifest = model_manifest.transpose()?;
    let roles = Role::ALL.into_iter();
    let roles = roles.filter(|role| files.contains_key(&role.file_name()));
    let filled = manifest::fill(
        &files[MANIFEST],
        workspace,
        id,
        draft,
        model_manifest.as_deref(),
        &Vec::from_iter(roles),
    );
    let (filled, adopted) = filled.map_err(blame)?;
    files.insert(MANIFEST.to_owned(), filled);

    let staged = Staged::new(workspace, id, &files)?;
    attach(&staged.dir, &draft.attachments)?;
    attach(
        &staged.dir,
        &model.map(outside_referees).unwrap_or_default(),
    )?;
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
        && let Some(reason) = cargos_complaint(workspace, &dir)
    {
        fs::remove_dir_all(&dir).map_err(Error::at(&dir))?;
        return Err(blame(reason));
    }
    Ok((Problem::load(&dir)?, added, adopted))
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
    draft.interactive |= model.is_interactive();
    draft.url.clone_from(&model.settings.url);
    let mut files = template::files(workspace, id, &draft)?;
    for role in Role::REFEREES {
        if model.has(role) {
            files.insert(role.file_name(), read(&model.path_of(role))?);
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(Error::at(path))
}

/// What cargo has against the manifest in `dir`. One that it rejects stops the whole workspace.
fn cargos_complaint(workspace: &Workspace, dir: &Path) -> Option<String> {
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

/// The files in the folder of `model` that its manifest names as its checker and interactor.
fn outside_referees(model: &Problem) -> Vec<Attachment> {
    let commands = Role::REFEREES
        .into_iter()
        .filter_map(|role| model.command_of(role));
    let attachment = |source: PathBuf| {
        let within = source.strip_prefix(&model.dir).ok()?.to_owned();
        (!within.starts_with("..")).then_some(Attachment { within, source })
    };
    let files = commands.flat_map(|command| command.files(&model.dir));
    files.filter_map(attachment).collect()
}

/// Copies `attachments` into `dir`, but over no file.
pub(crate) fn attach(dir: &Path, attachments: &[Attachment]) -> Result<(), Error> {
    for Attachment { within, source } in attachments {
        let copy = dir.join(within);
        if !copy.exists() {
            fs::create_dir_all(copy.parent().unwrap_or(dir))
                .and_then(|()| fs::copy(source, &copy))
                .map_err(Error::at(&copy))?;
        }
    }
    Ok(())
}
