//! The READMEs say what the commands really print, and the manual's links lead somewhere.

use std::fs;
use std::path::Path;

use crate::support::{Sandbox, checkout};

/// The content of each block of code in `language`.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// `line` without what depends on the system or its compiler.
fn portable(line: &str) -> String {
    let words: Vec<_> = line.trim_end().split(' ').collect();
    let shown = words
        .iter()
        .enumerate()
        .map(|(index, &word)| match words[..index] {
            [.., "rustc"] => "VERSION",
            _ => word,
        });
    shown.collect::<Vec<_>>().join(" ").replace('\\', "/")
}

/// A line `...` stands for any lines.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..]))
        }
        ([first, shown @ ..], [line, printed @ ..]) => {
            portable(first) == portable(line) && fits(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn read(page: impl AsRef<Path>) -> String {
    fs::read_to_string(checkout().join(page)).unwrap()
}

#[test]
fn each_transcript_is_what_its_command_prints() {
    let sandbox = Sandbox::tested_workspace();
    for page in ["README.md", "README.ko.md"].map(read) {
        let transcripts = blocks(&page, "console");
        assert!(!transcripts.is_empty());
        for step in transcripts
            .iter()
            .flat_map(|block| block.split("$ ").skip(1))
        {
            let lines: Vec<_> = step.lines().collect();
            let ran = match &lines[0].split(' ').collect::<Vec<_>>()[..] {
                ["cargo", "nimkit", args @ ..] => sandbox.nimkit(args),
                ["cargo", args @ ..] => sandbox.cargo(args),
                _ => panic!("`{}` is not a cargo command", lines[0]),
            };
            let ran = ran.exits(0);
            let printed = ran.stdout + &ran.stderr;
            assert!(
                fits(&lines[1..], &Vec::from_iter(printed.lines())),
                "$ {step}\nprints:\n{printed}"
            );
        }
    }
}

#[test]
fn the_solution_shown_is_the_one_in_the_course() {
    assert_eq!(
        blocks(&read("README.md"), "rust"),
        [read("problems/boj-4342/main.rs")]
    );
}

#[test]
fn every_page_is_listed_and_every_link_leads_somewhere() {
    let docs = fs::read_dir(checkout().join("docs")).unwrap().flatten();
    let mut pages: Vec<_> = docs
        .map(|entry| format!("docs/{}", entry.file_name().display()))
        .collect();
    pages.retain(|page| page.ends_with(".md"));
    for page in &pages {
        assert!(
            read("README.md").contains(&format!("]({page})")),
            "{page} is not listed"
        );
    }
    for page in pages
        .iter()
        .map(String::as_str)
        .chain(["README.md", "README.ko.md"])
    {
        let text = read(page);
        let prose: String = text.split('`').step_by(2).collect();
        let links = prose
            .split("](")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let path = checkout().join(page);
            let target = if file.is_empty() {
                path
            } else {
                path.with_file_name(file)
            };
            assert!(target.exists(), "{page} links to {link}");
            assert!(
                heading.is_empty() || anchors(&read(target)).contains(&heading.to_owned()),
                "{page} links to {link}"
            );
        }
    }
}

fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#'));
    let anchor = |heading: &str| {
        let mut text = heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-");
        text.retain(|character| character.is_alphanumeric() || character == '-');
        text
    };
    headings.map(anchor).collect()
}
