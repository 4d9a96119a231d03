//! The `problem.xml` of a package from Codeforces's Polygon.

use std::path::{Component, Path};

use judge::{FileName, Protocol};
use problem::Role;
use roxmltree::{Document, Node};

use super::files::{headers_in, text_of};
use super::terms::Terms;
use crate::setting::Setting;

pub(super) fn read(path: &Path, terms: &mut Terms) -> Result<(), String> {
    let (root, text) = (path.parent().unwrap_or(path), text_of(path)?);
    let document = Document::parse(&text).map_err(|error| format!("it is not XML: {error}"))?;
    let all = |tag| (document.descendants()).filter(move |node| node.has_tag_name(tag));

    let english = all("name").find(|name| name.attribute("language") == Some("english"));
    let name = english.or_else(|| all("name").next());
    terms.title(name.and_then(|name| name.attribute("value")));

    let judging = all("judging").next().ok_or("it has no <judging>")?;
    terms.draft.input_file = named_file(path, judging, "input-file", terms);
    terms.draft.output_file = named_file(path, judging, "output-file", terms);
    let sets = || judging.children().filter(|it| it.has_tag_name("testset"));
    let set = sets().find(|set| set.attribute("name") == Some("tests"));
    if let Some(set) = set.or_else(|| sets().next()) {
        read_test_set(path, set, terms);
    }

    for role in Role::REFEREES {
        let Some(asset) = all(role.stem()).next() else {
            continue;
        };
        let declared = |tag| child(asset, tag).and_then(|node| node.attribute("path"));
        // A package from a stranger must not have one of the user's own files copied.
        let within = |tag| {
            let path = Path::new(declared(tag)?);
            let is_plain = |part| matches!(part, Component::Normal(_));
            path.components().all(is_plain).then(|| root.join(path))
        };
        terms
            .seen
            .extend(["source", "binary", "copy"].into_iter().filter_map(within));
        let standard = asset
            .attribute("name")
            .and_then(|it| it.strip_prefix("std::"));
        if standard.is_some_and(|name| compare_as(name, path, terms)) {
            continue;
        }
        let sources = ["source", "copy"].into_iter().filter_map(within);
        match sources.reduce(|first, copy| if first.exists() { first } else { copy }) {
            Some(source) => {
                let headers = headers_in(&root.join("files"));
                terms.referee((role, Protocol::Testlib), &source, headers, &[]);
            }
            None => terms.leave_out(path, format!("its {role} has no source in the package")),
        }
    }
    Ok(())
}

/// The file that the attribute `key` puts in the place of a stream, if any.
fn named_file(path: &Path, judging: Node, key: &str, terms: &mut Terms) -> Option<FileName> {
    let is_file = |name: &&str| !["", "stdin", "stdout"].contains(name);
    let name = judging.attribute(key).filter(is_file)?;
    let leave_out = |error| terms.leave_out(path, format!("its {key} is `{name}`: {error}"));
    name.parse().map_err(leave_out).ok()
}

fn read_test_set(path: &Path, set: Node, terms: &mut Terms) {
    let figure = |tag| Some(child(set, tag)?.text()?.trim());
    if let Some(millis) = figure("time-limit") {
        terms.time_limit(path, &format!("{millis}ms"));
    }
    if let Some(bytes) = figure("memory-limit") {
        terms.memory_limit(path, &format!("{bytes}B"));
    }
    let tests = path.with_file_name("tests");
    let count = figure("test-count").and_then(|count| count.parse::<u16>().ok());
    let is_missing = |number: &u16| {
        let names = [
            format!("{number:02}"),
            format!("{number:03}"),
            number.to_string(),
        ];
        !names.iter().any(|name| tests.join(name).exists())
    };
    let count = count.unwrap_or_default();
    if let missing @ 1.. = (1..=count).filter(is_missing).count() {
        let advice = "download the full package, or run its doall.sh";
        terms.leave_out(
            path,
            format!("{missing} of its {count} tests are not in tests/: {advice}"),
        );
    }
}

/// Takes the settings that judge as the standard checker `name` does, if there are such.
fn compare_as(name: &str, path: &Path, terms: &mut Terms) -> bool {
    let (mode, error) = match name.trim_end_matches(".cpp") {
        "fcmp" | "lcmp" => ("lines", None),
        "hcmp" | "icmp" | "ncmp" | "wcmp" => ("tokens", None),
        "nyesno" | "yesno" => {
            terms.set(Setting::new("ignore-case", true));
            ("tokens", None)
        }
        "rcmp4" => ("tokens", Some("1e-4")),
        "dcmp" | "rcmp6" => ("tokens", Some("1e-6")),
        "rcmp9" => ("tokens", Some("1e-9")),
        _ => return false,
    };
    terms.set(Setting::new("compare", mode));
    terms.tolerance(path, [error; 2]);
    true
}

fn child<'a, 'text>(node: Node<'a, 'text>, tag: &str) -> Option<Node<'a, 'text>> {
    node.children().find(|child| child.has_tag_name(tag))
}
