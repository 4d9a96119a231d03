//! A test suite of cargo-compete: one YAML file with the limit, the comparison and the cases.

use std::path::Path;

use judge::Seconds;
use yaml_rust2::Yaml;

use super::files::{scalar, text_of, yaml_of};
use super::terms::Terms;
use crate::samples::Sample;
use crate::setting::Setting;

/// Whether the file at `path` is meant as one, even if its YAML is wrong.
pub(super) fn is_suite(path: &Path) -> bool {
    let is_type = |line: &str| {
        let kind = line.strip_prefix("type:").unwrap_or_default();
        kind.contains("Batch") || kind.contains("Interactive")
    };
    is_yaml(path) && text_of(path).is_ok_and(|text| text.lines().any(is_type))
}

pub(super) fn is_yaml(path: &Path) -> bool {
    (path.extension()).is_some_and(|end| end == "yml" || end == "yaml")
}

pub(super) fn read(path: &Path, terms: &mut Terms) -> Result<(), String> {
    let suite = yaml_of(path)?;
    terms.draft.interactive = suite["type"].as_str() == Some("Interactive");
    if let Some(limit) = scalar(&suite["timelimit"]) {
        match total_time(&limit) {
            Some(total) => terms.draft.time_limit = Some(total),
            None => terms.time_limit(path, &limit),
        }
    }
    compare_as(&suite["match"], path, terms);

    for (case, number) in items(&suite["cases"]).iter().zip(1..) {
        let name = scalar(&case["name"]).unwrap_or_else(|| format!("{number}"));
        let Some(input) = scalar(&case["in"]) else {
            terms.leave_out(path, format!("its case `{name}` has no `in`"));
            continue;
        };
        if scalar(&case["timelimit"]).is_some() || !is_absent(&case["match"]) {
            let own = "a limit or a comparison of its own";
            terms.leave_out(path, format!("its case `{name}` has {own}"));
        }
        let answer = scalar(&case["out"]);
        let answer = answer.as_deref().map(str::as_bytes);
        (terms.samples).push(Sample::new(&name, input.as_bytes(), answer));
    }
    for extension in items(&suite["extend"]) {
        // Each new suite names a folder, whether or not there is one.
        let folder =
            scalar(&extension["path"]).filter(|_| extension["type"].as_str() == Some("Text"));
        match folder.map(|folder| path.with_file_name(folder)) {
            Some(folder) => terms.folders.extend(folder.is_dir().then_some(folder)),
            None => terms.leave_out(path, "it extends to cases that cargo-compete downloads"),
        }
    }
    Ok(())
}

fn items(list: &Yaml) -> &[Yaml] {
    list.as_vec().map_or(&[], Vec::as_slice)
}

fn is_absent(value: &Yaml) -> bool {
    value.is_null() || value.is_badvalue()
}

/// It writes 2.5 seconds as `2s 500ms`, and a minute as `1m`.
fn total_time(text: &str) -> Option<Seconds> {
    let part = |word: &str| match word.strip_suffix('m') {
        Some(minutes) => Some(format!("{minutes}s").parse::<Seconds>().ok()?.0 * 60),
        None => Some(word.parse::<Seconds>().ok()?.0),
    };
    let total = text
        .split_whitespace()
        .map(part)
        .sum::<Option<std::time::Duration>>()?;
    format!("{}ms", total.as_millis()).parse().ok()
}

fn compare_as(rule: &Yaml, path: &Path, terms: &mut Terms) {
    let float = Some(&rule["Float"]).filter(|float| !is_absent(float));
    let errors =
        ["absolute_error", "relative_error"].map(|key| scalar(&float.unwrap_or(rule)[key]));
    match rule.as_str() {
        Some("Lines") => {}
        Some("Exact") => terms.set(Setting::new("compare", "exact")),
        Some("SplitWhitespace") => terms.set(Setting::new("compare", "tokens")),
        _ if errors != [None, None] => {
            terms.tolerance(path, errors.each_ref().map(Option::as_deref));
        }
        _ if is_absent(rule) => {}
        _ => terms.leave_out(
            path,
            "its `match` has no setting here. Verdicts may be wrong until you set `checker`",
        ),
    }
}
