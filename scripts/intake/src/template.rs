//! The files that a new problem starts with: the user's own, else the built-in ones.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use judge::text;
use problem::Workspace;

use crate::{Draft, Error, folder};

/// Under `problems/`, where its `_` keeps it from cargo.
const FOLDER: &str = "_template";
pub(crate) const MANIFEST: &str = "Cargo.toml";
const SOLUTION: &str = "main.rs";
/// Takes the place of `main.rs` in an interactive problem.
const INTERACTIVE: &str = "interactive.rs";

const BUILT_IN: [(&str, &str); 3] = [
    (MANIFEST, include_str!("../templates/manifest.toml")),
    (SOLUTION, include_str!("../templates/main.rs")),
    (INTERACTIVE, include_str!("../templates/interactive.rs")),
];

/// Each file's text, by name.
pub(crate) type Files = BTreeMap<String, String>;

/// Copies the built-in template to where the user can edit it, unless the user has one.
/// Returns that folder, and whether it is new.
pub fn write_template(workspace: &Workspace) -> Result<(PathBuf, bool), Error> {
    let dir = dir(workspace);
    let is_new = !dir.exists();
    if is_new {
        folder::Staged::new(workspace, FOLDER, &built_in())?.publish()?;
    }
    Ok((dir, is_new))
}

pub(crate) fn dir(workspace: &Workspace) -> PathBuf {
    workspace.problems_dir().join(FOLDER)
}

/// The template's files, filled in for the problem `id`.
pub(crate) fn files(workspace: &Workspace, id: &str, draft: &Draft) -> Result<Files, Error> {
    let mut files = built_in();
    files.extend(own(workspace)?);
    let url = draft.url.as_deref().unwrap_or_default();
    for text in files.values_mut() {
        *text = text.replace("{{id}}", id).replace("{{url}}", url);
    }
    let [plain, interactive] = [SOLUTION, INTERACTIVE].map(|name| files.remove(name));
    let solution = if draft.interactive {
        interactive
    } else {
        plain
    };
    let comments = draft.cautions.iter().map(|line| format!("// {line}\n"));
    files.insert(SOLUTION.to_owned(), comments.chain(solution).collect());
    Ok(files)
}

fn built_in() -> Files {
    let owned = |(name, text): (&str, &str)| (name.to_owned(), text.to_owned());
    BUILT_IN.map(owned).into()
}

fn own(workspace: &Workspace) -> Result<Files, Error> {
    let (dir, mut files) = (dir(workspace), Files::new());
    if !dir.is_dir() {
        return Ok(files);
    }
    for entry in fs::read_dir(&dir).map_err(Error::at(&dir))? {
        let entry = entry.map_err(Error::at(&dir))?;
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        let is_an_editors = name.starts_with(['.', '#']) || name.ends_with('~');
        if path.is_file() && !is_an_editors {
            let saved = fs::read(&path).map_err(Error::at(&path))?;
            let text = String::from_utf8(text::clean(&saved).into()).map_err(|_| {
                let reason = "a template must be text in UTF-8; save it as that".to_owned();
                Error::Template { path, reason }
            })?;
            files.insert(name, text);
        }
    }
    Ok(files)
}
