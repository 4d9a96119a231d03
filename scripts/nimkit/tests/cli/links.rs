//! Every relative link in the repository's Markdown leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::checkout;
use crate::transcript::read;

/// The Markdown files in `folder` and below, without what is hidden, built or downloaded.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let pages = entries.flat_map(|entry| match &*entry.file_name().to_string_lossy() {
        "target" | "node_modules" | "archive" => vec![],
        name if name.starts_with('.') => vec![],
        name if name.ends_with(".md") => vec![entry.path()],
        _ if entry.path().is_dir() => pages(&entry.path()),
        _ => vec![],
    });
    pages.collect()
}

/// The text of `page` without its fenced blocks.
fn prose(page: &Path) -> String {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).collect()
}

fn relative_links(page: &Path) -> Vec<String> {
    let outside_code: String = prose(page).split('`').step_by(2).collect();
    let links = outside_code.split("](").skip(1);
    links
        .filter_map(|rest| Some(rest.split_once(')')?.0.to_owned()))
        .filter(|link| !link.contains("://"))
        .collect()
}

/// Whether a heading of `page` gets this anchor on GitHub.
fn has_anchor(page: &Path, anchor: &str) -> bool {
    let prose = prose(page);
    let mut headings = prose.lines().filter(|line| line.starts_with('#'));
    headings.any(|heading| {
        let mut text = heading.trim_start_matches('#').trim().replace(' ', "-");
        text.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
        text.to_lowercase() == anchor
    })
}

#[test]
fn every_link_leads_somewhere() {
    let (mut followed, mut broken) = (0, Vec::new());
    for page in pages(checkout()) {
        for link in relative_links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = match file {
                "" => page.clone(),
                file => page.with_file_name(file),
            };
            if !target.exists() || !(anchor.is_empty() || has_anchor(&target, anchor)) {
                broken.push(format!("{} links to {link}", page.display()));
            }
            followed += 1;
        }
    }
    assert!(followed > 0 && broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_readmes_list_every_page() {
    let docs = checkout().join("docs");
    for readme in ["README.md", "README.ko.md"] {
        let text = read(readme);
        for page in pages(&docs) {
            let name = page.file_name().unwrap().display();
            let is_listed = text.contains(&format!("](docs/{name})"));
            // The course lists the lessons.
            let is_lesson = page.parent() != Some(&docs);
            assert!(is_listed || is_lesson, "{readme} does not list {name}");
        }
    }
}
