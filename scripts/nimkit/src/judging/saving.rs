//! Writing the rules that were given as flags into a problem's manifest.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use problem::{CommandLine, Problem, Role, whole_file};
use toml_edit::{DocumentMut, Item, Table, Value};

use super::options::RuleFlags;
use crate::{locate, terminal};

/// Saves each rule that `flags` give, and leaves the rest of the manifest as it is written.
pub(crate) fn save(flags: &RuleFlags, problem: &Problem) -> Result<()> {
    let mut settings = flags.plain_settings();
    for (role, command) in [
        (Role::Checker, &flags.checker),
        (Role::Interactor, &flags.interactor),
    ] {
        let Some(command) = command else { continue };
        ensure!(
            !problem.has(role),
            "{} is the {role} already: remove it and its [[example]] table to save another",
            locate::relative(&problem.path_of(role))
        );
        settings.push((role.stem(), seen_from(&problem.dir, command)));
    }
    ensure!(
        !settings.is_empty(),
        "there is nothing to save: give a rule too, such as --checker or --time-limit"
    );

    let path = problem.manifest_path();
    let shown = locate::relative(&path);
    let before = fs::read_to_string(&path).with_context(|| format!("cannot read {shown}"))?;
    let mut manifest: DocumentMut = before.parse()?;
    let table = settings_table(&mut manifest);
    for (key, value) in &settings {
        table[*key] = Item::Value(value.clone());
    }
    let after = whole_file::with_line_ends_of(before, manifest.to_string());
    whole_file::replace(&path, after.as_bytes())?;
    for (key, value) in settings {
        terminal::note(format_args!("Saved in {shown}: {key} = {value}"));
    }
    Ok(())
}

/// `[package.metadata.problem]`, which is added if it is missing.
fn settings_table(manifest: &mut DocumentMut) -> &mut Item {
    let mut item = &mut manifest["package"];
    for key in ["metadata", "problem"] {
        let mut table = Table::new();
        table.set_implicit(true);
        let is_inline = item.is_inline_table();
        item = &mut item[key];
        if !is_inline {
            item.or_insert(Item::Table(table));
        }
    }
    item
}

/// The words of `command`, with the files that it names as they are reached from `dir`.
fn seen_from(dir: &Path, command: &CommandLine) -> Value {
    let rewritten = |word: &String| {
        let path = Path::new(word).is_file().then(|| route(dir, word.as_ref()));
        let path = path
            .flatten()
            // Windows takes a slash too, and the manifest may go to another system.
            .and_then(|path| Some(path.to_str()?.replace(path::MAIN_SEPARATOR, "/")));
        path.unwrap_or_else(|| word.clone())
    };
    command.words().iter().map(rewritten).collect()
}

/// A file in the workspace gets a relative path, so that the workspace can be moved.
fn route(problem_dir: &Path, file: &Path) -> Option<PathBuf> {
    // The file itself may be a link that must be run by its own name, as a venv's Python.
    let file = path::absolute(file).ok()?;
    let file = dunce::canonicalize(file.parent()?)
        .ok()?
        .join(file.file_name()?);
    let dir = dunce::canonicalize(problem_dir).ok()?;
    let mut ways_up = dir.ancestors().zip(["", "..", "../.."]);
    let relative =
        ways_up.find_map(|(base, up)| Some(Path::new(up).join(file.strip_prefix(base).ok()?)));
    Some(relative.unwrap_or(file))
}
