//! The files that a new problem starts with: the user's own, else the built-in ones.

use std::fs;
use std::path::{Path, PathBuf};

use judge::{FileName, text};
use problem::{Unknown, Workspace};

use crate::draft::Draft;
use crate::error::Error;
use crate::staging::{Files, Staged};

/// Under `problems/`, where its `_` keeps it from cargo.
const FOLDER: &str = "_template";
pub(crate) const MANIFEST: &str = "Cargo.toml";
const SOLUTION: &str = "main.rs";
/// Takes the place of `main.rs` in an interactive problem.
const INTERACTIVE: &str = "interactive.rs";
/// Holds the other files that can take its place.
const VARIANTS: &str = "variants/";

const BUILT_IN: [(&str, &str); 7] = [
    (MANIFEST, include_str!("../templates/manifest.toml")),
    (SOLUTION, include_str!("../templates/main.rs")),
    (INTERACTIVE, include_str!("../templates/interactive.rs")),
    ("variants/case.rs", include_str!("../templates/case.rs")),
    ("variants/count.rs", include_str!("../templates/count.rs")),
    ("variants/eof.rs", include_str!("../templates/eof.rs")),
    ("variants/files.rs", include_str!("../templates/files.rs")),
];

/// Copies the built-in template to where the user can edit it, unless the user has one.
/// Returns that folder, and whether it is new.
pub fn write_template(workspace: &Workspace) -> Result<(PathBuf, bool), Error> {
    let dir = dir(workspace);
    let is_new = !dir.exists();
    if is_new {
        Staged::new(workspace, FOLDER, &built_in())?.publish()?;
    }
    Ok((dir, is_new))
}

pub(crate) fn dir(workspace: &Workspace) -> PathBuf {
    workspace.problems_dir().join(FOLDER)
}

/// The template's files, filled in for the problem `id`.
pub(crate) fn files(workspace: &Workspace, id: &str, draft: &Draft) -> Result<Files, Error> {
    let mut all = built_in();
    for folder in ["", VARIANTS] {
        let own = own(&dir(workspace).join(folder))?.into_iter();
        all.extend(own.map(|(name, text)| (format!("{folder}{name}"), text)));
    }
    let quoted = |name: &Option<FileName>| Some(name.as_ref()?.to_string().replace('"', "\\\""));
    let blanks = [
        ("{{id}}", Some(id.to_owned())),
        ("{{url}}", draft.url.clone()),
        ("{{input-file}}", quoted(&draft.input_file)),
        ("{{output-file}}", quoted(&draft.output_file)),
    ];
    let (mut files, mut solutions) = (Files::new(), Files::new());
    for (path, mut text) in all {
        for (blank, filling) in &blanks {
            text = text.replace(blank, filling.as_deref().unwrap_or_default());
        }
        match name_of_solution(&path) {
            Some(name) => solutions.insert(name.to_lowercase(), text),
            None => files.insert(path, text),
        };
    }
    let usual = match (&draft.input_file, &draft.output_file) {
        _ if draft.interactive => "interactive",
        (Some(_), Some(_)) => "files",
        _ => "one",
    };
    let name = draft.template.as_deref().unwrap_or(usual);
    let solution = solutions.remove(&name.to_lowercase()).ok_or_else(|| {
        let names = solutions.keys().map(String::as_str);
        problem::Error::from(Unknown::among_few("template", name, names))
    })?;
    let comments = draft.cautions.iter().map(|line| format!("// {line}\n"));
    files.insert(SOLUTION.to_owned(), comments.chain([solution]).collect());
    Ok(files)
}

/// What users call the file at `path`, if it is one that a solution can start from.
fn name_of_solution(path: &str) -> Option<&str> {
    match path {
        SOLUTION => Some("one"),
        INTERACTIVE => Some("interactive"),
        _ => Some(path.strip_prefix(VARIANTS)?.trim_end_matches(".rs")),
    }
}

fn built_in() -> Files {
    let owned = |(name, text): (&str, &str)| (name.to_owned(), text.to_owned());
    BUILT_IN.map(owned).into()
}

fn own(dir: &Path) -> Result<Files, Error> {
    let mut files = Files::new();
    if !dir.is_dir() {
        return Ok(files);
    }
    for entry in fs::read_dir(dir).map_err(Error::at(dir))? {
        let entry = entry.map_err(Error::at(dir))?;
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
