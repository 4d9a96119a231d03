//! Putting what is known of a problem into a manifest.

use std::fs;

use problem::{Problem, Role, Workspace, letter_in_title, whole_file};
use toml_edit::{DocumentMut, Item, Table, Value, value};

use crate::draft::Draft;
use crate::error::Error;
use crate::setting::{Setting, is_assumed};
use crate::sites;

/// Every new problem depends on it, in the version that AtCoder has.
pub(crate) const AC_LIBRARY: &str = "ac-library-rs";
const AC_LIBRARY_VERSION: &str = "=0.2.0";
const SETTINGS: [&str; 3] = ["package", "metadata", "problem"];

/// What became of the settings that came with a problem. Each is written `key = value`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Adopted {
    /// Those that are in the manifest now, and were not before.
    pub taken: Vec<String>,
    /// Those for which the manifest has another value, which stays.
    pub passed_over: Vec<String>,
}

/// `template` with the problem's settings, and with a target for each of `roles`.
///
/// An attempt is judged as its model answer is, so it takes the settings in that one's manifest.
pub(crate) fn fill(
    template: &str,
    workspace: &Workspace,
    id: &str,
    draft: &Draft,
    model: Option<&str>,
    roles: &[Role],
) -> Result<(String, Adopted), String> {
    let mut manifest = parse(template)?;
    depend_on_ac_library(&mut manifest, workspace)?;
    let ours = table_at(&mut manifest, &SETTINGS)?;
    let has_referee = roles.iter().any(|role| role.is_referee());
    let adopted = if let Some(model) = model {
        ours.clear();
        ours.extend(table_at(&mut parse(model)?, &SETTINGS)?.clone());
        ours.remove("topics");
        // They say which letter of which contest the attempt is.
        let is_lettered = draft.title.as_deref().and_then(letter_in_title).is_some();
        let is_placing = |key: &str, _: &Value| is_lettered && matches!(key, "title" | "url");
        adopt(ours, draft, has_referee, is_placing)
    } else {
        adopt(ours, draft, has_referee, |_, _| true)
    };
    // It is what marks a model answer.
    ours.remove("difficulty");

    let mut text = manifest.to_string();
    for role in roles
        .iter()
        .filter(|role| !template.contains(&role.file_name()))
    {
        text = format!("{text}\n{}", role.manifest_entry(id));
    }
    Ok((text, adopted))
}

/// Gives an existing problem the settings that it lacks or has only assumed.
pub(crate) fn complete(problem: &Problem, draft: &Draft) -> Result<Adopted, Error> {
    let path = problem.manifest_path();
    let blame = |reason| problem::Error::Manifest {
        dir: problem.dir.clone(),
        reason,
    };
    let saved = fs::read_to_string(&path).map_err(Error::at(&path))?;
    let mut manifest = parse(&saved).map_err(blame)?;
    let ours = table_at(&mut manifest, &SETTINGS).map_err(blame)?;
    let is_guess = |key: &str, old: &Value| is_our_guess(&problem.id, key, old);
    let adopted = adopt(ours, draft, problem.has_rust_referee(), is_guess);
    if !adopted.taken.is_empty() {
        let text = whole_file::with_line_ends_of(saved, manifest.to_string());
        whole_file::replace(&path, text.as_bytes())?;
    }
    Ok(adopted)
}

pub(crate) fn has_assumed_url(problem: &Problem) -> bool {
    saved_setting(problem, "url").is_some_and(|url| is_our_guess(&problem.id, "url", &url))
}

/// Whether the manifest has the setting `key`, from the judge or the user and not as nimkit's guess.
pub fn is_stated(problem: &Problem, key: &str) -> bool {
    saved_setting(problem, key).is_some_and(|value| !is_our_guess(&problem.id, key, &value))
}

fn saved_setting(problem: &Problem, key: &str) -> Option<Value> {
    let mut manifest = parse(&fs::read_to_string(problem.manifest_path()).ok()?).ok()?;
    let setting = table_at(&mut manifest, &SETTINGS).ok()?.get(key)?;
    setting.as_value().cloned()
}

/// A user who mends a guess may leave its comment, so the value must be one that nimkit writes.
fn is_our_guess(id: &str, key: &str, value: &Value) -> bool {
    let is_ours = |text: &str| match key {
        "url" => sites::page_of(id).is_some_and(|page| page == text),
        _ => ["1s", "2s", "256MB", "1024MB"].contains(&text),
    };
    is_assumed(value) && value.as_str().is_some_and(is_ours)
}

/// Puts in each of the draft's settings that `table` lacks, or whose old value `gives_way`.
///
/// A problem that has a checker or an interactor, in Rust or not, takes no other, and no protocol.
fn adopt(
    table: &mut Table,
    draft: &Draft,
    has_rust_referee: bool,
    gives_way: impl Fn(&str, &Value) -> bool,
) -> Adopted {
    let is_named = |role: Role| table.contains_key(role.stem());
    let has_referee = has_rust_referee || Role::REFEREES.into_iter().any(is_named);
    let mut adopted = Adopted::default();
    for Setting { key, value: new } in draft.settings() {
        let line = format!("{key} = {}", bare(&new));
        match table.get(key).and_then(Item::as_value) {
            Some(old) if is_same(key, old, &new) && (is_assumed(&new) || !is_assumed(old)) => {}
            _ if has_referee && matches!(key, "checker" | "interactor" | "protocol") => {
                adopted.passed_over.push(line);
            }
            Some(old) if !gives_way(key, old) => {
                let judges_alike = matches!(key, "title" | "url") || is_assumed(&new);
                adopted.passed_over.extend((!judges_alike).then_some(line));
            }
            _ => {
                table[key] = value(new);
                adopted.taken.push(line);
            }
        }
    }
    let rank = |key: &str| (key != "title", key != "url");
    table.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
    adopted
}

fn is_same(key: &str, old: &Value, new: &Value) -> bool {
    fn read<T: std::str::FromStr>(value: &Value) -> Option<T> {
        value.as_str()?.trim().parse().ok()
    }
    match key {
        "time-limit" => read::<judge::Seconds>(old) == read(new),
        "memory-limit" => read::<judge::Bytes>(old) == read(new),
        _ if old.is_float() => old.as_float() == new.as_float(),
        _ if old.is_str() => old.as_str() == new.as_str(),
        _ => bare(old) == bare(new),
    }
}

fn bare(value: &Value) -> String {
    value.clone().decorated("", "").to_string()
}

/// A workspace from an older nimkit has no entry to inherit, and an older template asks for none.
fn depend_on_ac_library(manifest: &mut DocumentMut, workspace: &Workspace) -> Result<(), String> {
    let root = fs::read_to_string(workspace.root().join("Cargo.toml")).unwrap_or_default();
    let is_shared = parse(&root).is_ok_and(|mut root| {
        let shared = table_at(&mut root, &["workspace", "dependencies"]);
        shared.is_ok_and(|shared| shared.contains_key(AC_LIBRARY))
    });
    let dependencies = table_at(manifest, &["dependencies"])?;
    let is_renamed = |item: &Item| item.get("package").and_then(Item::as_str) == Some(AC_LIBRARY);
    if dependencies.iter().any(|(_, item)| is_renamed(item)) {
        return Ok(());
    }
    let entry = dependencies.entry(AC_LIBRARY).or_insert_with(|| {
        let mut inherited = Table::from_iter([("workspace", true)]);
        inherited.set_dotted(true);
        Item::Table(inherited)
    });
    if !is_shared && entry.get("workspace").is_some() {
        dependencies.insert(AC_LIBRARY, value(AC_LIBRARY_VERSION));
    }
    Ok(())
}

fn parse(text: &str) -> Result<DocumentMut, String> {
    let explain = |error: toml_edit::TomlError| error.to_string().trim_end().to_owned();
    text.parse().map_err(explain)
}

/// The table under these keys, which is added if it is missing.
fn table_at<'a>(manifest: &'a mut DocumentMut, keys: &[&str]) -> Result<&'a mut Table, String> {
    let mut table = manifest.as_table_mut();
    for key in keys {
        let item = table.entry(key).or_insert_with(|| {
            let mut empty = Table::new();
            empty.set_implicit(true);
            Item::Table(empty)
        });
        let spelt_out = std::mem::take(item).into_table();
        *item = Item::Table(spelt_out.map_err(|_| format!("`{key}` must be a table"))?);
        table = item.as_table_mut().expect("it was just made one");
    }
    Ok(table)
}
