//! The little of Markdown that a lesson uses.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

/// What stands between two blank lines, or between two fences.
#[derive(Debug, PartialEq)]
pub(crate) enum Block<'a> {
    Heading(&'a str),
    /// A paragraph, a list or a block quote.
    Prose(&'a str),
    /// The cells of the header, and of each row after it.
    Table(Vec<Vec<&'a str>>),
    Code {
        language: &'a str,
        text: &'a str,
    },
}

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The text of a page, by its path in docs without `.md`.
pub(crate) fn read(page: &str) -> String {
    fs::read_to_string(root().join(format!("docs/{page}.md"))).expect(page)
}

pub(crate) fn blocks(markdown: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for (index, part) in markdown.split("```").enumerate() {
        if index % 2 == 0 {
            blocks.extend(part.trim().split_terminator("\n\n").map(unfenced));
        } else {
            let (language, text) = part.split_once('\n').unwrap();
            blocks.push(Block::Code { language, text });
        }
    }
    blocks
}

fn unfenced(text: &str) -> Block<'_> {
    if text.starts_with('#') {
        Block::Heading(text)
    } else if text.starts_with('|') {
        let rows = text.lines().filter(|row| !row.starts_with("|--"));
        let cells = rows.map(|row| row.trim_matches('|').split('|').map(str::trim).collect());
        Block::Table(cells.collect())
    } else {
        Block::Prose(text)
    }
}

/// The numbers in `text`, and the results W, L and D.
pub(crate) fn figures(text: &str) -> Vec<&str> {
    static FIGURE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"-?\d+(/\d+)?|\b[WLD]\b").unwrap());
    FIGURE.find_iter(text).map(|found| found.as_str()).collect()
}
