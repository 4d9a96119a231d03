//! The package format of Kattis and the ICPC, which Code Jam's archive and DOMjudge use too.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use judge::Protocol;
use problem::Role;
use yaml_rust2::Yaml;

use super::files::{entries_of, files_below, scalar, text_of, yaml_of};
use super::terms::Terms;
use crate::setting::Setting;

/// Reads `problem.yaml`, and the files that go with it.
pub(super) fn read(path: &Path, terms: &mut Terms) -> Result<(), String> {
    let (root, config) = (path.parent().unwrap_or(path), yaml_of(path)?);
    let name = &config["name"];
    let in_any_language = || name.as_hash()?.values().next().and_then(scalar);
    let title = scalar(name).or_else(|| scalar(&name["en"]));
    terms.title(title.or_else(in_any_language).as_deref());

    let limits = &config["limits"];
    if let Some(seconds) = scalar(&limits["time_limit"]) {
        terms.time_limit(path, &format!("{seconds}s"));
    }
    if let Some(size) = scalar(&limits["memory"]) {
        terms.memory_limit(path, &format!("{size}MB"));
    }
    if let Some(size) = scalar(&limits["output"]) {
        terms.leave_out(path, format!("its output limit of {size}MB has no setting"));
    }
    if terms.draft.time_limit.is_none() {
        terms.leave_out(path, "it states no time limit: set `time-limit` yourself");
    }

    let kinds = [words(&config["validation"]), words(&config["type"])].concat();
    let is = |kind: &str| kinds.iter().any(|known| known == kind);
    if is("multi-pass") || is("submit-answer") {
        return Err("nimkit runs a solution once on each case, and this asks for more".into());
    }
    let flags = [words(&config["validator_flags"]), group_flags(root, terms)].concat();
    // The later format needs no `validation: custom`: the folder is enough.
    if is("custom") || is("interactive") || root.join("output_validator").exists() {
        let role = if is("interactive") {
            Role::Interactor
        } else {
            Role::Checker
        };
        terms.draft.interactive = role == Role::Interactor;
        let (source, beside) = validator(root)?;
        terms.referee((role, Protocol::Kattis), &source, beside, &flags);
    } else {
        compare_by_default(path, &flags, terms);
    }
    Ok(())
}

/// Reads `.timelimit`, which holds a number of seconds.
pub(super) fn read_time_limit(path: &Path, terms: &mut Terms) -> Result<(), String> {
    terms.time_limit(path, &format!("{}s", text_of(path)?.trim()));
    Ok(())
}

/// Reads `domjudge-problem.ini`.
pub(super) fn read_domjudge(path: &Path, terms: &mut Terms) -> Result<(), String> {
    let text = text_of(path)?;
    for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
        let value = value.trim().trim_matches(['\'', '"']);
        match key.trim() {
            "timelimit" => terms.time_limit(path, &format!("{value}s")),
            key @ ("special_run" | "special_compare") if !value.is_empty() => {
                terms.leave_out(
                    path,
                    format!("its {key} is `{value}`, a program of DOMjudge"),
                );
            }
            _ => {}
        }
    }
    Ok(())
}

/// A list, or a string of words.
fn words(value: &Yaml) -> Vec<String> {
    let texts = value
        .as_vec()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    let text = Vec::from_iter(texts.iter().filter_map(scalar)).join(" ");
    text.split_whitespace().map(str::to_owned).collect()
}

/// The validator's flags in the groups of tests, if all that have any agree.
fn group_flags(root: &Path, terms: &mut Terms) -> Vec<String> {
    let (data, mut all) = (root.join("data"), BTreeSet::new());
    let is_config = |path: &PathBuf| {
        let names = ["testdata.yaml", "test_group.yaml"];
        names.iter().any(|name| path.ends_with(name))
    };
    for path in files_below(&data).into_iter().filter(is_config) {
        match yaml_of(&path) {
            Ok(group) => all.extend(
                ["output_validator_flags", "output_validator_args"].map(|key| words(&group[key])),
            ),
            Err(reason) => terms.leave_out(&path, reason),
        }
        terms.seen.insert(path);
    }
    all.retain(|flags| !flags.is_empty());
    if all.len() > 1 {
        let flags = Vec::from_iter(all.iter().map(|flags| flags.join(" "))).join("`, `");
        terms.leave_out(&data, format!("its groups have different flags: `{flags}`"));
        return Vec::new();
    }
    all.pop_first().unwrap_or_default()
}

/// The main file of the output validator, and its other files.
fn validator(root: &Path) -> Result<(PathBuf, Vec<PathBuf>), &'static str> {
    let dirs = ["output_validator", "output_validators"].map(|name| root.join(name));
    let mut files = Vec::from_iter(dirs.iter().flat_map(|dir| entries_of(dir)));
    if let [only] = &files[..] {
        files = if only.is_dir() {
            entries_of(only)
        } else {
            files
        };
    }
    files.retain(|path| path.is_file());
    let is_source = |path: &&PathBuf| {
        let kinds = [
            "c", "cc", "cpp", "go", "java", "kt", "py", "py3", "rs", "sh",
        ];
        (path.extension()).is_some_and(|end| kinds.iter().any(|kind| end == *kind))
    };
    let sources = Vec::from_iter(files.iter().filter(is_source));
    let usual = [
        "__main__",
        "main",
        "validator",
        "validate",
        "output_validator",
    ];
    let main = match sources[..] {
        [only] => Some(only),
        _ => usual.into_iter().find_map(|stem| {
            (sources.iter().copied()).find(|path| path.file_stem().is_some_and(|it| it == stem))
        }),
    };
    let main = main.cloned().ok_or(
        "it asks for its own validator, but output_validators/ holds no single program. \
         Verdicts may be wrong until you set `checker` or `interactor`",
    )?;
    files.retain(|path| *path != main);
    Ok((main, files))
}

/// Kattis's own validator compares tokens and ignores case, unless a flag says otherwise.
fn compare_by_default(path: &Path, flags: &[String], terms: &mut Terms) {
    let (mut mode, mut ignores_case, mut errors) = ("tokens", true, [None; 2]);
    let mut flags = flags.iter().map(String::as_str);
    while let Some(flag) = flags.next() {
        match flag {
            "case_sensitive" => ignores_case = false,
            "space_change_sensitive" => mode = "exact",
            "float_tolerance" => errors = [Some(flags.next().unwrap_or_default()); 2],
            "float_absolute_tolerance" => errors[0] = Some(flags.next().unwrap_or_default()),
            "float_relative_tolerance" => errors[1] = Some(flags.next().unwrap_or_default()),
            other => terms.leave_out(path, format!("its flag `{other}` is unknown")),
        }
    }
    terms.set(Setting::new("compare", mode));
    terms.set(Setting::new("ignore-case", ignores_case));
    terms.tolerance(path, errors);
}
